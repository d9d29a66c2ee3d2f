#include "domain/player/undo.hpp"

namespace ludolog {
namespace {

StepId before_last_move(const Session& session) {
    const StepTree& tree = session.tree();
    StepId step = session.head();
    while (step != 0 && session.is_idle(step)) step = tree.parent(step);
    step = tree.parent(step);
    while (step != 0 && session.is_bots_turn(step)) step = tree.parent(step);
    return step;
}

}  // namespace

Outcome execute_as_meant(Session& session, std::string_view command, Millis now) {
    const CommandReader words(command);
    if (words.verb() == "undo" && words.at_end() && session.head() != 0)
        return session.execute(fmt::format("goto {}", before_last_move(session)), now);
    // Its step would end the waiting of a bot that the person has gone back from.
    if (words.verb() == hint_command && session.is_bots_turn(session.head()))
        return Refusal{tr("It is the bot's turn.")};
    Outcome outcome = session.execute(command, now);
    while (outcome && words.verb() == "redo" && session.is_idle(session.head()) &&
           session.tree().redo_target())
        outcome = session.execute(command, now);
    return outcome;
}

bool travels_in_time(std::string_view command) {
    const std::string verb = CommandReader(command).verb();
    return verb == "undo" || verb == "redo" || verb == "goto" || verb == restart_command;
}

}  // namespace ludolog
