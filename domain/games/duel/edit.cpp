#include "domain/games/duel/edit.hpp"

#include <set>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"

namespace ludolog::duel {
namespace {

std::vector<std::string> field_keys() {
    std::vector<std::string> keys{"name", "copies"};
    for (const NumberField& field : number_fields) keys.emplace_back(field.key);
    for (const FlagField& field : flag_fields) keys.emplace_back(field.key);
    return keys;
}

Edit::Command parse_setting(CommandReader& words) {
    const std::string key = words.word(tr("title, author or CARD.FIELD"));
    if (std::optional<HeadingSet> heading = HeadingSet::parse(key, words)) return std::move(*heading);
    const std::vector<std::string_view> parts = split(key, '.');
    const std::int64_t pile = parse_integer(parts.front()).value_or(0);
    if (parts.size() != 2 || pile < 1 || pile > std::int64_t{most_cards})
        throw CommandSyntaxError(
            tr("Expected title, author, or a card's number and a field, as in 3.mana_cost, not {word}.",
               in_quotes(key)));
    SetField setting{static_cast<int>(pile), std::string(parts.back()), {}};
    const auto has_key = [&](const auto& field) { return field.key == setting.key; };
    if (setting.key == "name") {
        setting.value = words.rest();
    } else if (setting.key == "copies") {
        setting.value = words.number(tr("a number of copies"), 0, most_copies_set);
    } else if (const auto* field = std::find_if(number_fields.begin(), number_fields.end(), has_key);
               field != number_fields.end()) {
        setting.value = words.number(tr("a {field}", field->key), field->least, field->most);
    } else if (std::any_of(flag_fields.begin(), flag_fields.end(), has_key)) {
        setting.value = words.flag();
    } else {
        throw CommandSyntaxError(
            no_such("There is no field {word}, only {known}.", setting.key, field_keys()));
    }
    return setting;
}

AddCard parse_add(CommandReader& words) {
    const std::string word = words.word(tr("a kind of card"));
    std::optional<Card> card = card_for(word);
    if (!card) {
        throw CommandSyntaxError(tr("Expected creature, shield, mana_drain, speedy, {spells}, not {word}.",
                                    list_any(spell_names()), in_quotes(word)));
    }
    if (card->is_creature()) card->name = words.rest();
    return {std::move(*card)};
}

int parse_pile(CommandReader& words) {
    return words.number(tr("a card's number"));
}

/// `wanted` if it is free, or else as much of it as leaves room for a number.
std::string free_name(const Level& level, const std::string& wanted) {
    std::set<std::string_view> taken;
    for (const Card& card : level.cards) taken.insert(card.name);
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number) {
        std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
        while (stem.size() + fmt::format("{}", number).size() > longest_name || !is_utf8(stem))
            stem.pop_back();
        name = fmt::format("{}{}", stem, number);
    }
    return name;
}

Outcome check_name(const Level& level, const Card& creature) {
    for (const Diagnostic& fault : faults_of(creature, in_quotes(creature.name))) {
        if (fault.field == "name") return Refusal{fault.message};
    }
    const auto clashes = [&](const Card& other) {
        return other.is_creature() && other.name == creature.name && other != creature;
    };
    if (std::any_of(level.cards.begin(), level.cards.end(), clashes))
        return Refusal{tr("Another creature is called {name} already.", in_quotes(creature.name))};
    return Done{};
}

/// A file may hold a name of any length, and many copies of a huge one could exhaust memory.
bool is_safe_to_copy(const Card& card) {
    return card.name.size() <= 32 * longest_name;
}

Decision<Edit::Event> add_copies(const Level& level, Card card, int by) {
    if (by > 0 && !is_safe_to_copy(card)) return Refusal{tr("Shorten its name first.")};
    if (std::ssize(level.cards) + by > std::int64_t{most_cards})
        return Refusal{tr("A deck has at most {most} cards.", most_cards)};
    return accept<Edit::Event>(CopiesChanged{std::move(card), by});
}

/// Not translated: it is stored in the deck, where a name has only a few bytes.
std::string default_name(const Card& creature) {
    if (creature.shield) return "Guard";
    if (creature.drain) return "Leech";
    return creature.speedy ? "Scout" : "Beast";
}

Decision<Edit::Event> decide_add(const Level& level, Card card) {
    if (card.is_creature() && card.name.empty()) card.name = free_name(level, default_name(card));
    if (const Outcome named = card.is_creature() ? check_name(level, card) : Done{}; !named)
        return named.refusal();
    return add_copies(level, std::move(card), 1);
}

Decision<Edit::Event> decide_setting(const Level& level, const Pile& pile, const SetField& setting) {
    if (setting.key == "copies")
        return add_copies(level, pile.card, std::get<int>(setting.value) - pile.copies);
    if (!pile.card.is_creature())
        return Refusal{tr("{card} is a spell. Only its copies can be set.", pile.card.name)};
    Card changed = pile.card;
    for (const NumberField& field : number_fields) {
        if (field.key == setting.key) changed.*field.member = std::get<int>(setting.value);
    }
    for (const FlagField& field : flag_fields) {
        if (field.key == setting.key) changed.*field.member = std::get<bool>(setting.value);
    }
    if (setting.key == "name") {
        changed.name = std::get<std::string>(setting.value);
        if (const Outcome named = check_name(level, changed); !named) return named.refusal();
    }
    return accept<Edit::Event>(CreatureChanged{pile.card, std::move(changed)});
}

Decision<Edit::Event> with_pile(const Level& level, int number, const auto& decide) {
    const std::vector<Pile> piles = piles_of(level);
    if (number < 1 || number > std::ssize(piles))
        return Refusal{trn("There is no card {number}: the deck has {count} different card.",
                           "There is no card {number}: the deck has {count} different cards.", piles.size(),
                           number)};
    return decide(piles[static_cast<std::size_t>(number - 1)]);
}

bool change_copies(Level& level, const CopiesChanged& change) {
    std::vector<Card>& cards = level.cards;
    const std::int64_t count = std::count(cards.begin(), cards.end(), change.card);
    if (change.by > (is_safe_to_copy(change.card) ? most_copies_set : 0)) return false;
    if (!change.card.is_sound() || count + change.by < 0 ||
        std::ssize(cards) + change.by > std::int64_t{most_cards})
        return false;
    if (change.by < 0) {
        std::int64_t kept = count + change.by;
        std::erase_if(cards, [&](const Card& card) { return card == change.card && kept-- <= 0; });
        return true;
    }
    const auto group_end = change.card.is_creature()
                               ? cards.begin() + static_cast<std::ptrdiff_t>(level.creatures())
                               : cards.end();
    cards.insert(count > 0 ? std::find(cards.rbegin(), cards.rend(), change.card).base() : group_end,
                 static_cast<std::size_t>(change.by), change.card);
    return true;
}

std::string label_of(const CreatureChanged& change) {
    const auto& [before, after] = change;
    if (before.name != after.name) return tr("Rename {old} to {new}", before.name, after.name);
    for (const NumberField& field : number_fields) {
        if (before.*field.member != after.*field.member)
            return tr("{card}: {field} {value}", after.name, translated(field.noun), after.*field.member);
    }
    for (const FlagField& field : flag_fields) {
        if (before.*field.member == after.*field.member) continue;
        const std::string_view ability = translated(field.noun);
        return after.*field.member ? tr("{card} gains {ability}", after.name, ability)
                                   : tr("{card} loses {ability}", after.name, ability);
    }
    return tr("Change nothing");
}

std::string label_of(const CopiesChanged& change) {
    const std::int64_t count = std::abs(std::int64_t{change.by});
    if (count == 0) return tr("Change nothing");
    const std::string& name = change.card.name;
    if (count == 1) return change.by > 0 ? tr("Add {card}", name) : tr("Remove {card}", name);
    return change.by > 0 ? tr("Add {copies} × {card}", count, name)
                         : tr("Remove {copies} × {card}", count, name);
}

}  // namespace

std::optional<Card> card_for(std::string_view word) {
    if (const std::optional<Kind> spell = spell_named(word)) return spell_card(*spell);
    if (word == "creature") return Card{.cost = 3, .damage = 2, .life = 3};
    if (word == "shield") return Card{.cost = 4, .damage = 1, .life = 5, .shield = true};
    if (word == "mana_drain") return Card{.cost = 5, .damage = 2, .life = 2, .drain = true};
    if (word == "speedy") return Card{.cost = 3, .damage = 2, .life = 1, .speedy = true};
    return std::nullopt;
}

std::vector<Property> properties_of(const Pile& pile, std::size_t index) {
    const auto key = [&](std::string_view field) { return fmt::format("{}.{}", index + 1, field); };
    std::vector<Property> all;
    if (pile.card.is_creature()) {
        all.push_back(
            Property::text(key("name"), tr("Name"), pile.card.name).offered_up_to(int{longest_name}));
        for (const NumberField& field : number_fields)
            all.push_back(Property::number(key(field.key), std::string(translated(field.label)),
                                           pile.card.*field.member, field.least, field.most));
        for (const FlagField& field : flag_fields)
            all.push_back(Property::toggle(key(field.key), std::string(translated(field.label)),
                                           pile.card.*field.member));
    }
    all.push_back(Property::number(key("copies"), tr("Copies"), pile.copies, 1, most_copies_set));
    return all;
}

std::array<int, cost_field.most + 1> mana_curve(const Level& level) {
    std::array<int, cost_field.most + 1> curve{};
    for (const Card& card : level.cards)
        ++curve.at(static_cast<std::size_t>(std::clamp(card.cost, cost_field.least, cost_field.most)));
    return curve;
}

const CommandTable<Edit::Command>& Edit::commands() {
    static const CommandTable<Command> table{
        {{"add KIND [NAME]",
          tr("Add a spell by its name, or a new creature: creature, shield, mana_drain or speedy.")},
         parse_add},
        {{"copy CARD", tr("Add one more of a card. Different cards are numbered from 1.")},
         [](CommandReader& words) {
             return ChangeCopies{parse_pile(words), 1};
         }},
        {{"vary CARD", tr("Add a creature like this one, under a new name.")},
         [](CommandReader& words) { return VaryCreature{parse_pile(words)}; }},
        {{"remove CARD", tr("Take one copy of a card out.")},
         [](CommandReader& words) {
             return ChangeCopies{parse_pile(words), -1};
         }},
        {{"set KEY VALUE",
          with_own_keys_help(
              tr("Set the title, the author, or a field of every copy of a card, as in 3.mana_cost."))},
         parse_setting}};
    return table;
}

Decision<Edit::Event> Edit::decide(const Level& level, const Command& command, Random& /*chance*/) {
    return match(
        command, [&](const AddCard& add) { return decide_add(level, add.card); },
        [&](const ChangeCopies& change) {
            return with_pile(level, change.pile,
                             [&](const Pile& pile) { return add_copies(level, pile.card, change.by); });
        },
        [&](const VaryCreature& vary) {
            return with_pile(level, vary.pile, [&](Pile pile) -> Decision<Edit::Event> {
                if (!pile.card.is_creature()) return Refusal{tr("A spell has no variants.")};
                pile.card.name = free_name(level, pile.card.name);
                return add_copies(level, pile.card, 1);
            });
        },
        [&](const SetField& setting) {
            return with_pile(level, setting.pile,
                             [&](const Pile& pile) { return decide_setting(level, pile, setting); });
        },
        [](const HeadingSet& heading) { return accept<Edit::Event>(heading); });
}

bool Edit::apply(Level& level, const Edit::Event& event) {
    return match(
        event, [&](const CopiesChanged& change) { return change_copies(level, change); },
        [&](const CreatureChanged& change) {
            if (!change.before.is_creature() || !change.after.is_creature()) return false;
            if (change.after.name != change.before.name && !is_safe_to_copy(change.after)) return false;
            std::replace(level.cards.begin(), level.cards.end(), change.before, change.after);
            return true;
        },
        [&](const auto& other) { return change(level, other); });
}

std::string Edit::label(std::span<const Edit::Event> events) {
    return match(
        events.front(), [](const CopiesChanged& change) { return label_of(change); },
        [](const CreatureChanged& change) { return label_of(change); },
        [](const auto& other) { return other.label(); });
}

Position Edit::position(const Level& level) {
    const std::size_t creatures = level.creatures();
    Position position{summary_line({trn("{count} card", "{count} cards", level.cards.size()),
                                    trn("{count} creature", "{count} creatures", creatures),
                                    trn("{count} spell", "{count} spells", level.cards.size() - creatures)}),
                      {},
                      write_level(level),
                      {}};
    for (const Pile& pile : piles_of(level)) {
        position.picture.push_back(
            {{fmt::format("{}  ", position.picture.size() + 1), Ink::Faint},
             {tr("{copies} × {card}", pile.copies, describe(pile.card, pile.card.life))},
             {"  " + tr("{mana} mana", pile.card.cost), Ink::Blue}});
    }
    return position;
}

}  // namespace ludolog::duel
