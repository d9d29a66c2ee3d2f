#include "domain/games/puzzlescript/controls.hpp"

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/play.hpp"

namespace ludolog::puzzlescript {
namespace {

std::string goal_of(const WinSyntax& condition, const Syntax& syntax) {
    const std::string subject = printable(syntax.symbols[condition.subject].spelling);
    const std::string place = condition.place ? printable(syntax.symbols[*condition.place].spelling) : "";
    if (condition.kind == WinCondition::Kind::No)
        return condition.place ? tr("no {subject} is on {place}", subject, place)
                               : tr("no {subject} is left", subject);
    if (!condition.place)
        return condition.kind == WinCondition::Kind::All ? "" : tr("there is some {subject}", subject);
    return condition.kind == WinCondition::Kind::All
               ? tr("each {subject} shares its cell with {place}", subject, place)
               : tr("some {subject} shares its cell with {place}", subject, place);
}

}  // namespace

Controls play_controls(const Script& script) {
    const Prelude& prelude = script.syntax.prelude;
    Controls all;
    all.rules.push_back(with_mouse(tr("Move with the arrows or W, A, S, D, or click beside the player.")));
    all.rules.push_back(by_touch(tr("Swipe to move, or tap beside the player.")));
    all.gesture = Gesture::Swipes;
    std::vector<std::string> goals;
    goals.reserve(script.syntax.win_conditions.size());
    for (const WinSyntax& condition : script.syntax.win_conditions)
        goals.push_back(goal_of(condition, script.syntax));
    std::erase(goals, "");
    if (!goals.empty()) all.rules.emplace_back(tr("You win when {conditions}.", list_all(goals)));

    all.keys = keys_to_move();
    if (prelude.has_action) {
        all.rules.push_back(with_mouse(tr("X, Enter or a click on the player is the action.")));
        all.rules.push_back(by_touch(tr("A tap on the player is the action.")));
        all.actions.push_back({tr("Action"), command_of(Input::Action), tr("X or Enter")});
        for (const KeyPress press : {KeyPress{.character = 'x'}, KeyPress{Key::Enter}})
            all.keys.push_back({press, command_of(Input::Action), tr_later("Action")});
        if (!prelude.tick_interval)
            all.keys.push_back({{Key::Space}, command_of(Input::Action), tr_later("Action")});
    }
    if (prelude.tick_interval) {
        all.rules.push_back(
            with_mouse(tr("Time runs from your first move. Space stops it, and T lets one tick pass.")));
        all.rules.push_back(by_touch(tr("Time runs from your first move.")));
        all.keys.push_back({{.character = 't'}, command_of(Input::Tick), tr_later("Wait")});
    }
    const bool has_checkpoints = (script.program.effects & Checkpoint) != 0;
    if (has_checkpoints)
        all.actions.push_back(
            {tr("Checkpoint"), command_of(Input::BackToCheckpoint), tr("Go back to the last one")});
    if (prelude.has_undo) all.rules.push_back(with_mouse(tr("Z takes a move back.")));
    if (prelude.has_undo) all.keys.push_back({{.character = 'z'}, "undo", tr_later("Undo")});
    if (prelude.has_restart) all.rules.push_back(with_mouse(tr("R starts over.")));
    if (prelude.has_restart && has_checkpoints) {
        all.keys.push_back(
            {{.character = 'r'}, command_of(Input::BackToCheckpoint), tr_later("Back to the checkpoint")});
    } else if (prelude.has_restart) {
        all.keys.push_back({{.character = 'r'}, "restart", tr_later("Restart")});
    }
    if (!prelude.title.empty() && !prelude.author.empty())
        all.rules.emplace_back(
            tr("{title}, by {author}.", printable(prelude.title), printable(prelude.author)));
    return all;
}

}  // namespace ludolog::puzzlescript
