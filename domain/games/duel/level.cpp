#include "domain/games/duel/level.hpp"

#include <functional>
#include <limits>
#include <map>
#include <tuple>

#include "domain/core/text.hpp"

namespace ludolog::duel {
namespace {

struct Spell {
    std::string_view name;
    int cost;
};
/// In the order of `all_spells`.
constexpr std::array<Spell, 5> spells{
    {{"Healer", 5}, {"Relief", 3}, {"Rebirth", 5}, {"Dracula", 2}, {"Traitor", 9}}};

/// A whole number outside the field's range is kept, so that the deck opens and can be mended.
int read_number(const Value& value, const NumberField& field, const std::string& title) {
    const auto* whole = value.get_if<std::int64_t>();
    if (whole != nullptr && *whole >= std::numeric_limits<int>::min() &&
        *whole <= std::numeric_limits<int>::max())
        return static_cast<int>(*whole);
    return value.as_number(fmt::format("{}: {}", title, field.key), field.least, field.most);
}

Card read_creature(Fields& fields, std::size_t index) {
    Card card{.name = fields.required("name").as_text(tr("A creature's name"))};
    const std::string title = creature_title(index, card.name);
    for (const NumberField& field : number_fields)
        card.*field.member = read_number(fields.required(field.key), field, title);
    for (const FlagField& field : flag_fields) {
        if (const Value* value = fields.optional(field.key))
            card.*field.member = value->as_flag(fmt::format("{}: {}", title, field.key));
    }
    return card;
}

Card read_spell(const Value& value) {
    const std::string& name = value.as_text(tr("A spell"));
    if (const std::optional<Kind> spell = spell_named(trimmed(name))) return spell_card(*spell);
    throw BadInput("bad-spell", no_such("There is no spell {word}, only {known}.", name, spell_names()),
                   value.offset());
}

const Value::List& list_or_none(Fields& fields, std::string_view key) {
    static const Value::List none;
    const Value* value = fields.optional(key);
    return value == nullptr ? none : value->as_list(in_quotes(key));
}

}  // namespace

Card spell_card(Kind spell) {
    const Spell& printed = spells.at(static_cast<std::size_t>(spell) - 1);
    return {spell, std::string(printed.name), printed.cost};
}

std::optional<Kind> spell_named(std::string_view name) {
    for (const Kind spell : all_spells) {
        if (same_ignoring_case(spell_card(spell).name, name)) return spell;
    }
    return std::nullopt;
}

std::vector<std::string> spell_names() {
    std::vector<std::string> names;
    names.reserve(spells.size());
    for (const Spell& spell : spells) names.emplace_back(spell.name);
    return names;
}

bool Card::is_sound() const {
    return is_creature() || (kind <= Kind::Traitor && *this == spell_card(kind));
}

std::size_t Level::creatures() const {
    return static_cast<std::size_t>(
        std::partition_point(cards.begin(), cards.end(), std::mem_fn(&Card::is_creature)) - cards.begin());
}

bool Level::is_sound() const {
    return cards.size() <= most_cards &&
           std::all_of(cards.begin(), cards.end(), std::mem_fn(&Card::is_sound)) &&
           std::is_partitioned(cards.begin(), cards.end(), std::mem_fn(&Card::is_creature));
}

std::vector<Pile> piles_of(const Level& level, std::vector<std::size_t>* pile_of) {
    const auto by_values = [](const Card* a, const Card* b) {
        const auto values = [](const Card* c) {
            return std::tie(c->kind, c->cost, c->damage, c->life, c->shield, c->drain, c->speedy);
        };
        return a->name != b->name ? a->name < b->name : values(a) < values(b);
    };
    std::map<const Card*, std::size_t, decltype(by_values)> places(by_values);
    std::vector<Pile> piles;
    for (const Card& card : level.cards) {
        const auto [place, is_new] = places.try_emplace(&card, piles.size());
        if (is_new) piles.push_back({card});
        ++piles[place->second].copies;
        if (pile_of != nullptr) pile_of->push_back(place->second);
    }
    return piles;
}

std::string describe(const Card& card, int life) {
    if (!card.is_creature()) return card.name;
    std::string text = fmt::format("{} {}/{}", printable(card.name), card.damage, life);
    for (const FlagField& field : flag_fields) {
        if (card.*field.member) text.append(", ").append(translated(field.noun));
    }
    return text;
}

std::string creature_title(std::size_t index, std::string_view name) {
    return tr("Creature {number}, {name}", index + 1, in_quotes(name));
}

void check_deck_size(std::size_t cards, std::size_t offset) {
    if (cards > most_cards)
        throw BadInput("too-large", tr("A deck has at most {most} cards, not {cards}.", most_cards, cards),
                       offset);
}

Value::Object write_creature(const Card& creature) {
    Value::Object object{{"name", creature.name}};
    for (const NumberField& field : number_fields)
        object.push_back({std::string(field.key), creature.*field.member});
    for (const FlagField& field : flag_fields)
        object.push_back({std::string(field.key), creature.*field.member});
    return object;
}

Level read_level(Fields& fields) {
    const Value::List& spell_list = list_or_none(fields, "spells");
    const Value::List& creature_list = list_or_none(fields, "creatures");
    check_deck_size(spell_list.size() + creature_list.size(), 0);
    Level level;
    for (const Value& value : creature_list) {
        Fields inner(value, tr("A creature"));
        level.cards.push_back(read_creature(inner, level.cards.size()));
        fields.take_unknown_of(inner, fmt::format("creatures/{}", level.cards.size() - 1));
    }
    for (const Value& value : spell_list) level.cards.push_back(read_spell(value));
    return level;
}

Value::Object write_level(const Level& level) {
    Value::List spell_list;
    Value::List creature_list;
    for (const Card& card : level.cards) {
        if (card.is_creature()) {
            creature_list.emplace_back(write_creature(card));
        } else {
            spell_list.emplace_back(card.name);
        }
    }
    return {{"spells", std::move(spell_list)}, {"creatures", std::move(creature_list)}};
}

}  // namespace ludolog::duel
