#include "cli/duel/dialogue.hpp"

#include "cli/duel/board.hpp"
#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"

namespace ludolog::console {
namespace {

using duel::Kind;
using duel::Move;
using duel::Objection;
using duel::Verb;
using Oop::Interface;

const std::string& message_for(Objection objection) {
    if (objection == Objection::ShieldsFirst) return Interface::WARNING_SHIELD_MONSTER;
    if (objection == Objection::NotEnoughMana) return Interface::WARNING_NOT_ENOUGH_MANA;
    return Interface::WARNING_EXECUTION_NOT_POSSIBLE;
}

/// Whether only Traitor's creature and slot, which are yet to be asked for, could stand in the way.
bool allows_asking(Objection objection) {
    return objection == Objection::None || objection == Objection::NothingToTake ||
           objection == Objection::NoRoomForTaken;
}

bool is_slot(int number) {
    return number >= 1 && number <= Interface::NUM_OF_GAMEFIELD_CARDS;
}

}  // namespace

void Dialogue::run() {
    match_.name(0, io_.readPlayerName(false));
    match_.name(1, io_.readPlayerName(true));
    announce_turn();
    while (!match_.table().winner) {
        io_.printCommandPrompt(match_.current().getName());
        match(
            parse_request(io_.in()), [&](Show what) { show(what); },
            [&](const Refusal& refusal) { say(refusal.reason); },
            [&](Move move) {
                // Also when the turn's draw has been fatal.
                if (attempt(move) && move.verb == Verb::Finish) announce_turn();
            });
    }
    say(fmt::format("{}{}{}", Interface::ENDLINE_PART_ONE,
                    masked(match_.player(*match_.table().winner).getName()), Interface::ENDLINE_PART_TWO));
}

void Dialogue::show(Show what) const {
    if (what == Show::Board) io_.out(&match_.current(), &match_.opponent());
    if (what != Show::Help) return;
    for (const std::string& line : Interface::INFO_HELP_MSGS) say(line);
}

void Dialogue::announce_turn() const {
    if (match_.table().active == 0) say(fmt::format("{}{}", Interface::INFO_ROUND, match_.table().round));
    say(fmt::format("{}{}", Interface::INFO_CURRENT_PLAYER, masked(match_.current().getName())));
    show(Show::Board);
}

/// An answer that is no number ends the questions. One out of range does so only after both.
std::optional<Move> Dialogue::aim(Move move) {
    const std::optional<int> target = parse_answer(io_.askPlayer(Interface::TARGET_TRAITOR_SPELL));
    if (!target) return std::nullopt;
    const std::optional<int> slot = parse_answer(io_.askPlayer(Interface::SET_TRAITOR_SPELL));
    if (!slot || !is_slot(*target) || !is_slot(*slot)) return std::nullopt;
    return Move::of(move.verb, move.card, static_cast<std::size_t>(*slot - 1),
                    static_cast<std::size_t>(*target - 1));
}

bool Dialogue::attempt(Move move) {
    match_.take_over_costs();
    const duel::Table& table = match_.table();
    Objection objection = duel::objection_to(table, move);
    const bool casts = (move.verb == Verb::Cast || move.verb == Verb::Conjure) && allows_asking(objection);
    const Kind spell = casts ? duel::spell_of(table, move) : Kind::Creature;
    if (spell == Kind::Traitor) {
        const std::optional<Move> aimed = aim(move);
        move = aimed.value_or(move);
        objection = aimed ? duel::objection_to(table, move) : Objection::OutOfRange;
    }
    if (objection != Objection::None) {
        say(message_for(objection));
        return false;
    }
    const bool is_in_vain = spell == Kind::Rebirth && !duel::can_revive(table.own());
    match_.make(move, spell == Kind::Traitor);
    if (is_in_vain) say(Interface::WARNING_REBIRTH_UNSUCCESSFUL);
    return !is_in_vain;
}

}  // namespace ludolog::console
