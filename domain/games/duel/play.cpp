#include "domain/games/duel/play.hpp"

#include <numeric>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/games/duel/course_random.hpp"

namespace ludolog::duel {
namespace {

std::string explain(const Table& table, Move move, Objection objection) {
    const auto in_slot = [&](const Side& side, std::size_t slot) {
        return printable(table.card(side.field.at(slot).card).name);
    };
    const auto in_hand = [&] { return printable(table.in_hand(move.card).name); };
    switch (objection) {
        case Objection::GameOver: return tr("The game is over. Undo or restart to go on.");
        case Objection::NoSuchCard:
            return tr("There is no card {number}: the hand holds {cards}.", move.card + 1,
                      table.own().hand_size);
        case Objection::IsASpell: return tr("{card} is a spell. It is cast, not set.", in_hand());
        case Objection::IsACreature:
            return tr("{card} is a creature. It is set in a slot, not cast.", in_hand());
        case Objection::SlotTaken:
        case Objection::NoRoomForTaken:
            return tr("Slot {slot} is taken by {card}.", move.slot + 1, in_slot(table.own(), move.slot));
        case Objection::NoAttacker:
            return tr("There is no creature in slot {slot} to attack with.", move.slot + 1);
        case Objection::AttackerAsleep:
            return tr("{card} is asleep until your next turn.", in_slot(table.own(), move.slot));
        case Objection::AlreadyAttacked:
            return tr("{card} has attacked already.", in_slot(table.own(), move.slot));
        case Objection::NoTarget:
        case Objection::NothingToTake: return tr("The enemy's slot {slot} is empty.", move.target + 1);
        case Objection::TargetAsleep:
            return tr("{card} is asleep, and cannot be attacked yet.", in_slot(table.enemy(), move.target));
        case Objection::ShieldsFirst: return tr("Destroy all shields first.");
        case Objection::NotEnoughMana:
            return tr("{card} costs {cost} mana, and you have {mana}.", in_hand(),
                      table.in_hand(move.card).cost, table.own().mana);
        default: return tr("That is no move.");
    }
}

bool is_spell(Move move) {
    return move.verb == Verb::Cast || move.verb == Verb::Conjure;
}

/// A bot never resigns, so against a bot a resignation is always the person's.
Seat maker_of(const Duel& duel, Move move) {
    return move.verb == Verb::Resign && duel.has_bot() ? 0 : duel.table().active;
}

MoveMade report_of(const Duel& duel, Move move) {
    const Table& table = duel.table();
    MoveMade made{static_cast<std::uint8_t>(maker_of(duel, move)), move, {}, {}};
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

Decision<Play::Event> decide_move(const Duel& duel, const MakeMove& command) {
    const Table& table = duel.table();
    const Objection objection = objection_to(table, command.move);
    const bool knows_spell =
        is_spell(command.move) && (objection == Objection::None || objection > Objection::NotEnoughMana);
    if (knows_spell && (spell_of(table, command.move) == Kind::Traitor) != command.is_aimed) {
        return Refusal{command.is_aimed
                           ? tr("Only Traitor is cast on a creature.")
                           : tr("Traitor needs an enemy creature and a free slot: cast X on Y to Z.")};
    }
    if (objection != Objection::None) return Refusal{explain(table, command.move, objection)};
    return accept<Play::Event>(report_of(duel, command.move));
}

/// Whatever can be sacrificed can be repriced: any card of the active hand, while the game lasts.
Move move_like(Reprice reprice) {
    return {Verb::Sacrifice, reprice.card};
}

Decision<Play::Event> decide_reprice(const Table& table, Reprice reprice) {
    if (const Objection objection = objection_to(table, move_like(reprice)); objection != Objection::None)
        return Refusal{explain(table, move_like(reprice), objection)};
    return accept<Play::Event>(Repriced{static_cast<std::uint8_t>(table.active), reprice.card, reprice.cost});
}

}  // namespace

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
        return Refusal{tr("This is not a deal of a deck that can be played.")};
    return Duel(deal);
}

Decision<Play::Event> Play::decide(const Duel& duel, const Command& command, Random& /*chance*/) {
    return match(
        command, [&](const MakeMove& move) { return decide_move(duel, move); },
        [&](const Reprice& reprice) { return decide_reprice(duel.table(), reprice); },
        [&](const OpponentSeated& seated) {
            return duel.moves() == 0 ? accept<Play::Event>(seated)
                                     : Refusal{tr("The opponent is chosen before the first move.")};
        });
}

bool Play::apply(Duel& duel, const Play::Event& event) {
    return match(
        event,
        [&](const OpponentSeated& seated) {
            duel.seat(seated.opponent);
            return seated.opponent <= Player::Person && duel.moves() == 0;
        },
        [&](const MoveMade& made) {
            if (objection_to(duel.table(), made.move) != Objection::None) return false;
            if (made.seat == duel.table().active) {
                duel.make(made.move);
            } else if (made.seat == maker_of(duel, made.move)) {
                duel.resign(made.seat);
            } else {
                return false;
            }
            return true;
        },
        [&](const Repriced& repriced) {
            if (repriced.seat != duel.table().active || !cost_field.allows(repriced.cost) ||
                objection_to(duel.table(), move_like({repriced.card})) != Objection::None)
                return false;
            duel.reprice(repriced.card, repriced.cost);
            return true;
        },
        [&](const Restarted& /*restarted*/) {
            duel.restart();
            return true;
        });
}

Status Play::status(const Duel& duel) {
    if (!duel.table().winner) return Status::Playing;
    return duel.table().winner == 0U ? Status::Won : Status::Lost;
}

}  // namespace ludolog::duel
