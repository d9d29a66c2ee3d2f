#include "domain/core/session.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {

std::vector<CommandHelp> Session::commands() const {
    std::vector<CommandHelp> all = own_commands();
    if (has_hints()) all.push_back({hint_command, "Ask for a good next move. The result will say so."});
    all.insert(all.end(), {{"undo", "Go back to the parent step."},
                           {"redo", "Go on to the child last visited."},
                           {"goto STEP", "Go to any step; 0 is the start."},
                           {restart_command, "Make a step that leads back to how things started."}});
    return all;
}

Outcome Session::execute(std::string_view line, Millis now) {
    if (!is_utf8(line)) return Refusal{"That command is not valid UTF-8."};
    Words words(line);
    const std::vector<CommandHelp> known = commands();
    const auto help = std::find_if(known.begin(), known.end(), [&](const CommandHelp& command) {
        return command.verb() == words.verb();
    });
    if (help == known.end()) {
        std::vector<std::string> verbs;
        verbs.reserve(known.size());
        for (const CommandHelp& command : known) verbs.emplace_back(command.verb());
        return Refusal{no_such("command", words.verb(), verbs)};
    }
    try {
        return dispatch(words, now);
    } catch (const BadWords& fault) {
        return Refusal{cat(fault.what(), " Usage: ", help->usage)};
    }
}

Outcome Session::dispatch(Words& words, Millis now) {
    const std::string& verb = words.verb();
    if (verb == restart_command) {
        words.finish();
        return restart(now);
    }
    if (verb == hint_command) {
        words.finish();
        return is_over() ? Refusal{"The game is over."} : note_hint(now);
    }
    if (verb != "undo" && verb != "redo" && verb != "goto") return execute_own(words, now);
    const Result<StepId> step = destination(words);
    words.finish();
    if (!step) return step.refusal();
    if (*step != head()) {
        move_head(*step, now);
        notify_sink();
    }
    return Done{};
}

Result<StepId> Session::destination(Words& words) const {
    if (words.verb() == "undo") {
        if (head() == 0) return Refusal{"There is nothing to undo."};
        return tree().parent(head());
    }
    if (words.verb() == "redo") {
        if (const auto child = tree().redo_target()) return *child;
        return Refusal{"There is nothing to redo."};
    }
    const int step = words.number("a step number");
    if (step < 0 || static_cast<StepId>(step) > tree().steps()) {
        return Refusal{cat("There is no step ", step, ": the steps run from 0 to ", tree().steps(), ".")};
    }
    return static_cast<StepId>(step);
}

std::string Session::label(StepId step) const {
    if (step == 0) return "Start";
    if (tree().command(step) == restart_command) return "Restart";
    if (tree().command(step) == hint_command) return "Ask for a hint";
    if (tree().command(step) == import_command) return "Take over another version";
    return own_label(step);
}

std::optional<Result<Hint>> Session::latest_hint() const {
    if (head() == 0 || tree().command(head()) != hint_command) return std::nullopt;
    return hint();
}

Scene Session::picture(StepId step, Look look) const {
    look.is_still = true;
    look.reveals = is_over();
    const std::unique_ptr<View> view = make_view();
    view->show(state(step));
    return view->draw(look, 0);
}

Random Session::next_chance() const {
    // In a play, chance follows the depth: one branch then replays without the others, and undo
    // buys no second roll. An editor that undoes a scramble does want another.
    return Random(seed_, 1 + (mode_ == Mode::Play ? tree().depth(head()) : tree().steps()));
}

void Session::notify_sink() const {
    if (sink_) sink_();
}

}  // namespace ludolog
