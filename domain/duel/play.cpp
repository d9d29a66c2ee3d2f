#include "domain/duel/play.hpp"

#include <numeric>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/duel/course_random.hpp"

namespace ludolog::duel {
namespace {

using Event = Play::Event;

std::uint8_t parse_place(Words& words, std::string_view what) {
    return static_cast<std::uint8_t>(words.number(what, 1, static_cast<int>(slot_count)) - 1);
}

MakeMove parse_aim(Words& words, Move move) {
    if (words.at_end()) return {move};
    words.choice({"on"});
    move.target = parse_place(words, "an enemy slot");
    words.choice({"to"});
    move.slot = parse_place(words, "a slot");
    return {move, true};
}

std::string explain(const Table& table, Move move, Objection objection) {
    const auto in_slot = [&](const Side& side, std::size_t slot) {
        return printable(table.card(side.field.at(slot).card).name);
    };
    const auto in_hand = [&] { return printable(table.in_hand(move.card).name); };
    switch (objection) {
        case Objection::GameOver: return "The game is over. Undo or restart to go on.";
        case Objection::NoSuchCard:
            return cat("There is no card ", move.card + 1, ": the hand holds ", table.own().hand_size, ".");
        case Objection::IsASpell: return cat(in_hand(), " is a spell. It is cast, not set.");
        case Objection::IsACreature: return cat(in_hand(), " is a creature. It is set in a slot, not cast.");
        case Objection::SlotTaken:
        case Objection::NoRoomForTaken:
            return cat("Slot ", move.slot + 1, " is taken by ", in_slot(table.own(), move.slot), ".");
        case Objection::NoAttacker:
            return cat("There is no creature in slot ", move.slot + 1, " to attack with.");
        case Objection::AttackerAsleep:
            return cat(in_slot(table.own(), move.slot), " is asleep until your next turn.");
        case Objection::AlreadyAttacked:
            return cat(in_slot(table.own(), move.slot), " has attacked already.");
        case Objection::NoTarget:
        case Objection::NothingToTake: return cat("The enemy's slot ", move.target + 1, " is empty.");
        case Objection::TargetAsleep:
            return cat(in_slot(table.enemy(), move.target), " is asleep, and cannot be attacked yet.");
        case Objection::ShieldsFirst: return "Destroy all shields first.";
        case Objection::NotEnoughMana:
            return cat(in_hand(), " costs ", table.in_hand(move.card).cost, " mana, and you have ",
                       table.own().mana, ".");
        default: return "That is no move.";
    }
}

bool is_spell(Move move) {
    return move.verb == Verb::Cast || move.verb == Verb::Conjure;
}

MoveMade report_of(const Table& table, Move move) {
    MoveMade made{static_cast<std::uint8_t>(table.active), move, {}, {}};
    if (move.verb == Verb::Set) made.card_name = table.in_hand(move.card).name;
    if (move.verb == Verb::Attack) made.card_name = table.card(table.own().field.at(move.slot).card).name;
    const Kind spell = is_spell(move) ? spell_of(table, move) : Kind::Creature;
    if (is_spell(move)) made.card_name = spell_card(spell).name;
    if ((move.verb == Verb::Attack && move.target != hero) || spell == Kind::Traitor)
        made.target_name = table.card(table.enemy().field.at(move.target).card).name;
    if (spell == Kind::Rebirth && can_revive(table.own()))
        made.target_name = table.card(table.own().graveyard.back().card).name;
    return made;
}

Decision<Event> decide_move(const Table& table, const MakeMove& command) {
    const Objection objection = objection_to(table, command.move);
    const bool knows_spell =
        is_spell(command.move) && (objection == Objection::None || objection > Objection::NotEnoughMana);
    if (knows_spell && (spell_of(table, command.move) == Kind::Traitor) != command.is_aimed) {
        return Refusal{command.is_aimed
                           ? "Only Traitor is cast on a creature."
                           : "Traitor needs an enemy creature and a free slot: cast X on Y to Z."};
    }
    if (objection != Objection::None) return Refusal{explain(table, command.move, objection)};
    return accept<Event>(report_of(table, command.move));
}

std::string advice_for(Move move) {
    switch (move.verb) {
        case Verb::Set: return cat("set card ", move.card + 1, " in slot ", move.slot + 1);
        case Verb::Attack:
            return cat("attack ",
                       move.target == hero ? "the enemy" : cat("the enemy's slot ", move.target + 1),
                       " with slot ", move.slot + 1);
        case Verb::Cast: return cat("cast card ", move.card + 1);
        case Verb::Sacrifice: return cat("sacrifice card ", move.card + 1);
        default: return "end the turn";
    }
}

std::string label_of(const MoveMade& made) {
    const std::string who = cat("P", made.seat + 1);
    switch (made.move.verb) {
        case Verb::Set: return cat(who, " sets ", made.card_name);
        case Verb::Attack:
            return cat(who, ": ", made.card_name, " hits ",
                       made.target_name.empty() ? cat("P", 2 - made.seat) : made.target_name);
        case Verb::Sacrifice: return cat(who, " sacrifices a card");
        case Verb::Finish: return cat(who, " ends the turn");
        case Verb::Resign: return cat(who, " resigns");
        default:
            return cat(who, made.move.verb == Verb::Cast ? " casts " : " conjures ", made.card_name,
                       made.target_name.empty() ? "" : " on ", made.target_name);
    }
}

}  // namespace

std::shared_ptr<const Duel::Dealt> Duel::lay_out(const Deal& deal) {
    Dealt dealt{deal.level, Catalogue(deal.level, deal.level), {}};
    for (Seat seat = 0; seat < dealt.stacks.size(); ++seat) {
        for (const std::uint32_t index : deal.stacks.at(seat))
            dealt.stacks.at(seat).push_back(dealt.cards.deck(seat).at(index));
    }
    return std::make_shared<const Dealt>(std::move(dealt));
}

Duel::Duel(const Deal& deal) : Duel(lay_out(deal)) {}

Duel::Duel(std::shared_ptr<const Dealt> dealt) : dealt_(std::move(dealt)) {
    table_.cards = &dealt_->cards;
    for (Seat seat = 0; seat < table_.sides.size(); ++seat)
        table_.sides.at(seat).stack = dealt_->stacks.at(seat);
    start_game(table_);
}

std::string Duel::name_of(Seat seat) const {
    if (!has_bot()) return cat("Player ", seat + 1);
    return seat == 0 ? "You" : "The bot";
}

void Duel::make(Move move) {
    perform(table_, move);
    ++moves_;
    last_move_ = move;
}

std::string command_for(Move move, bool is_aimed) {
    const std::string aim = is_aimed ? cat(" on ", move.target + 1, " to ", move.slot + 1) : "";
    switch (move.verb) {
        case Verb::Set: return cat("set ", move.card + 1, " to ", move.slot + 1);
        case Verb::Attack:
            return cat("attack ", move.target == hero ? 0 : move.target + 1, " with ", move.slot + 1);
        case Verb::Cast: return cat("cast ", move.card + 1, aim);
        case Verb::Conjure:
            return cat("conjure ", lower_case(spell_card(static_cast<Kind>(move.card)).name), aim);
        case Verb::Sacrifice: return cat("sacrifice ", move.card + 1);
        case Verb::Finish: return "finish";
        default: return "resign";
    }
}

Deal Play::deal(const Level& level, Seed seed) {
    CourseRandom chance(static_cast<std::uint32_t>(seed));
    Deal deal{level, {}};
    for (std::vector<std::uint32_t>& stack : deal.stacks) {
        stack.resize(level.cards.size());
        std::iota(stack.begin(), stack.end(), 0U);
        chance.shuffle(stack);
    }
    return deal;
}

Result<Duel> Play::begin(const Deal& deal) {
    const auto is_the_deck = [&](std::vector<std::uint32_t> stack) {
        std::sort(stack.begin(), stack.end());
        return stack.size() == deal.level.cards.size() && stack.back() < stack.size() &&
               std::adjacent_find(stack.begin(), stack.end()) == stack.end();
    };
    if (!deal.level.is_sound() || first_error(check(deal.level).diagnostics) != nullptr ||
        !std::all_of(deal.stacks.begin(), deal.stacks.end(), is_the_deck))
        return Refusal{"This is not a deal of a deck that can be played."};
    return Duel(deal);
}

std::vector<CommandHelp> Play::commands() {
    return {
        {"set X to Y", "Put card X of the hand in slot Y. Both count from 1."},
        {"attack X with Y", "Attack the enemy's slot X, or with 0 the enemy, with the creature in slot Y."},
        {"cast X [on Y to Z]", "Cast card X. Traitor takes the enemy's creature Y to slot Z."},
        {"sacrifice X", "Give up card X for one life."},
        {"finish", "End the turn."},
        {"resign", "Give up the game."},
        {"opponent strong|random|person", "Before the first move: say who is player 2."},
        {"conjure SPELL [on Y to Z]", "To try a spell out: cast it without a card and without mana."}};
}

Play::Command Play::parse(Words& words) {
    const std::string& verb = words.verb();
    if (verb == "opponent")
        return OpponentSeated{static_cast<Player>(words.choice({"strong", "random", "person"}))};
    if (verb == "finish" || verb == "resign")
        return MakeMove{{verb == "finish" ? Verb::Finish : Verb::Resign}};
    if (verb == "conjure") {
        const std::string name = words.word("a spell");
        const std::optional<Kind> spell = spell_named(name);
        if (!spell) throw BadWords(no_such("spell", name, spell_names()));
        return parse_aim(words, {Verb::Conjure, static_cast<std::uint8_t>(*spell)});
    }
    if (verb == "attack") {
        const auto target =
            static_cast<std::size_t>(words.number("a target", 0, static_cast<int>(slot_count)));
        words.choice({"with"});
        return MakeMove{
            Move::of(Verb::Attack, 0, parse_place(words, "a slot"), target == 0 ? hero : target - 1)};
    }
    const std::uint8_t card = parse_place(words, "a card of the hand");
    if (verb == "sacrifice") return MakeMove{{Verb::Sacrifice, card}};
    if (verb == "cast") return parse_aim(words, {Verb::Cast, card});
    words.choice({"to"});
    return MakeMove{{Verb::Set, card, parse_place(words, "a slot")}};
}

Decision<Event> Play::decide(const Duel& duel, const Command& command, Random& /*chance*/) {
    return match(
        command, [&](const MakeMove& move) { return decide_move(duel.table(), move); },
        [&](const OpponentSeated& seated) {
            return duel.moves() == 0 ? accept<Event>(seated)
                                     : Refusal{"The opponent is chosen before the first move."};
        });
}

bool Play::apply(Duel& duel, const Event& event) {
    return match(
        event,
        [&](const OpponentSeated& seated) {
            duel.seat(seated.opponent);
            return seated.opponent <= Player::Person && duel.moves() == 0;
        },
        [&](const MoveMade& made) {
            if (made.seat != duel.table().active || objection_to(duel.table(), made.move) != Objection::None)
                return false;
            duel.make(made.move);
            return true;
        },
        [&](const Restarted& /*restarted*/) {
            duel.restart();
            return true;
        });
}

std::string Play::label(std::span<const Event> events) {
    if (events.empty()) return "Change nothing";
    return match(
        events.front(), [](const MoveMade& made) { return label_of(made); },
        [](const Restarted& /*restarted*/) { return cat("Restart"); },
        [](const OpponentSeated& seated) {
            const std::string_view name = player_names.at(static_cast<std::size_t>(seated.opponent));
            return seated.opponent == Player::Person ? cat("P2 is a ", name)
                                                     : cat("P2 is the ", name, " bot");
        });
}

Status Play::status(const Duel& duel) {
    if (!duel.table().winner) return Status::Playing;
    return duel.table().winner == 0U ? Status::Won : Status::Lost;
}

Result<Hint> Play::hint(const Duel& duel) {
    const Table& table = duel.table();
    if (duel.has_bot() && table.active != 0) return Refusal{"It is the bot's turn."};
    const Move move = strong_move(SeatView(table, table.active));
    const std::string command =
        command_for(move, move.verb == Verb::Cast && spell_of(table, move) == Kind::Traitor);
    return Hint{command, cat("The strong bot would ", advice_for(move), ".")};
}

std::optional<std::string> Play::automatic_command(const Duel& duel, Random& chance) {
    const Table& table = duel.table();
    if (!duel.has_bot() || table.active == 0 || table.winner) return std::nullopt;
    const Move move = bot_move(*duel.opponent(), table, chance);
    return command_for(move, move.verb == Verb::Cast && spell_of(table, move) == Kind::Traitor);
}

}  // namespace ludolog::duel
