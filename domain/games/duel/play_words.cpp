// A play's moves in words: as they are typed, advised and listed.

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/games/duel/play.hpp"

namespace ludolog::duel {
namespace {

std::uint8_t parse_place(CommandReader& words, std::string_view what) {
    return static_cast<std::uint8_t>(words.number(what, 1, static_cast<int>(slot_count)) - 1);
}

MakeMove parse_aim(CommandReader& words, Move move) {
    if (words.at_end()) return {move};
    words.choice({"on"});
    move.target = parse_place(words, tr("an enemy slot"));
    words.choice({"to"});
    move.slot = parse_place(words, tr("a slot"));
    return {move, true};
}

std::uint8_t parse_card(CommandReader& words) {
    return parse_place(words, tr("a card of the hand"));
}

MakeMove parse_set(CommandReader& words) {
    const std::uint8_t card = parse_card(words);
    words.choice({"to"});
    return {{Verb::Set, card, parse_place(words, tr("a slot"))}};
}

MakeMove parse_attack(CommandReader& words) {
    const auto target =
        static_cast<std::size_t>(words.number(tr("a target"), 0, static_cast<int>(slot_count)));
    words.choice({"with"});
    return {Move::of(Verb::Attack, 0, parse_place(words, tr("a slot")), target == 0 ? hero : target - 1)};
}

MakeMove parse_conjure(CommandReader& words) {
    const std::string name = words.word(tr("a spell"));
    const std::optional<Kind> spell = spell_named(name);
    if (!spell)
        throw CommandSyntaxError(no_such("There is no spell {word}, only {known}.", name, spell_names()));
    return parse_aim(words, {Verb::Conjure, static_cast<std::uint8_t>(*spell)});
}

Reprice parse_reprice(CommandReader& words) {
    const std::uint8_t card = parse_card(words);
    words.choice({"to"});
    return {card, words.number(tr("a mana cost"), cost_field.least, cost_field.most)};
}

bool is_aimed(const Table& table, Move move) {
    return move.verb == Verb::Cast && spell_of(table, move) == Kind::Traitor;
}

std::string advice_for(const Table& table, Move move) {
    const int card = move.card + 1;
    const int slot = move.slot + 1;
    const int target = move.target + 1;
    switch (move.verb) {
        case Verb::Set: return tr("The strong bot would set card {card} in slot {slot}.", card, slot);
        case Verb::Attack:
            if (move.target == hero)
                return tr("The strong bot would attack the enemy with slot {slot}.", slot);
            return tr("The strong bot would attack the enemy's slot {target} with slot {slot}.", target,
                      slot);
        case Verb::Cast:
            if (!is_aimed(table, move)) return tr("The strong bot would cast card {card}.", card);
            return tr(
                "The strong bot would cast card {card} on the enemy's slot {target} and bring it to slot "
                "{slot}.",
                card, target, slot);
        case Verb::Sacrifice: return tr("The strong bot would sacrifice card {card}.", card);
        default: return tr("The strong bot would end the turn.");
    }
}

std::string label_of(const MoveMade& made) {
    const int player = made.seat + 1;
    const std::string& card = made.card_name;
    const std::string& target = made.target_name;
    switch (made.move.verb) {
        case Verb::Set: return tr("P{player} sets {card}", player, card);
        case Verb::Attack:
            if (target.empty()) return tr("P{player}: {card} hits P{enemy}", player, card, 2 - made.seat);
            return tr("P{player}: {card} hits {target}", player, card, target);
        case Verb::Sacrifice: return tr("P{player} sacrifices a card", player);
        case Verb::Finish: return tr("P{player} ends the turn", player);
        case Verb::Resign: return tr("P{player} resigns", player);
        case Verb::Cast:
            if (target.empty()) return tr("P{player} casts {card}", player, card);
            return tr("P{player} casts {card} on {target}", player, card, target);
        default:
            if (target.empty()) return tr("P{player} conjures {card}", player, card);
            return tr("P{player} conjures {card} on {target}", player, card, target);
    }
}

}  // namespace

std::string command_for(Move move, bool is_aimed) {
    const std::string aim = is_aimed ? fmt::format(" on {} to {}", move.target + 1, move.slot + 1) : "";
    switch (move.verb) {
        case Verb::Set: return fmt::format("set {} to {}", move.card + 1, move.slot + 1);
        case Verb::Attack:
            return fmt::format("attack {} with {}", move.target == hero ? 0 : move.target + 1, move.slot + 1);
        case Verb::Cast: return fmt::format("cast {}{}", move.card + 1, aim);
        case Verb::Conjure:
            return fmt::format("conjure {}{}", lower_case(spell_card(static_cast<Kind>(move.card)).name),
                               aim);
        case Verb::Sacrifice: return fmt::format("sacrifice {}", move.card + 1);
        case Verb::Finish: return "finish";
        default: return "resign";
    }
}

std::string command_for(Reprice reprice) {
    return fmt::format("reprice {} to {}", reprice.card + 1, reprice.cost);
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {{"set X to Y", tr("Put card X of the hand in slot Y. Both count from 1.")}, parse_set},
        {{"attack X with Y",
          tr("Attack the enemy's slot X, or with 0 the enemy, with the creature in slot Y.")},
         parse_attack},
        {{"cast X [on Y to Z]", tr("Cast card X. Traitor takes the enemy's creature Y to slot Z.")},
         [](CommandReader& words) {
             return parse_aim(words, {Verb::Cast, parse_card(words)});
         }},
        {{"sacrifice X", tr("Give up card X for one life.")},
         [](CommandReader& words) {
             return MakeMove{{Verb::Sacrifice, parse_card(words)}};
         }},
        {{"finish", tr("End the turn.")}, always(MakeMove{{Verb::Finish}})},
        {{"resign", tr("Give up the game. Against a bot it is always you who does.")},
         always(MakeMove{{Verb::Resign}})},
        {{"opponent strong|random|person", tr("Before the first move: say who is player 2.")},
         [](CommandReader& words) {
             return OpponentSeated{static_cast<Player>(words.choice({"strong", "random", "person"}))};
         }},
        {{"conjure SPELL [on Y to Z]", tr("To try a spell out: cast it without a card and without mana.")},
         parse_conjure},
        {{"reprice X to COST", tr("To try a cost out: give it to card X of the hand.")}, parse_reprice}};
    return table;
}

std::string Play::label(std::span<const Event> events) {
    return match(
        events.front(), [](const MoveMade& made) { return label_of(made); },
        [](const Repriced& repriced) { return tr("P{player} changes a card's cost", repriced.seat + 1); },
        [](const Restarted& /*restarted*/) { return tr("Restart"); },
        [](const OpponentSeated& seated) {
            if (seated.opponent == Player::Person) return tr("P2 is a person");
            return seated.opponent == Player::Strong ? tr("P2 is the strong bot")
                                                     : tr("P2 is the random bot");
        });
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& /*budget*/) {
    const Duel& duel = history.state();
    const Table& table = duel.table();
    if (duel.has_bot() && table.active != 0) return Refusal{tr("It is the bot's turn.")};
    const Move move = strong_move(SeatView(table, table.active));
    const std::string command = command_for(move, is_aimed(table, move));
    return Hint{.command = command, .text = advice_for(table, move), .lasts = Hint::Lasts::ForOneMove};
}

bool Play::is_bots_turn(const Duel& duel) {
    return duel.has_bot() && duel.table().active != 0 && !duel.table().winner;
}

std::string Play::bots_move(const Duel& duel, Random& chance) {
    const Move move = bot_move(*duel.opponent(), duel.table(), chance);
    return command_for(move, is_aimed(duel.table(), move));
}

}  // namespace ludolog::duel
