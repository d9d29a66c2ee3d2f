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
                           {"name STEP [TEXT]", "Give a step a name, or take it away."},
                           {restart_command, "Make a step that leads back to how things started."}});
    return all;
}

Outcome Session::execute(std::string_view line, Millis now) {
    if (!is_utf8(line)) return Refusal{"That command is not valid UTF-8."};
    Words words(line);
    if (known_commands_.empty()) known_commands_ = commands();
    const std::vector<CommandHelp>& known = known_commands_;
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

Outcome Session::execute_gesture(const Commands& commands, Millis now) {
    for (const std::string& command : commands) {
        Outcome outcome = execute(command, now);
        while (outcome && command == "undo" && automatic_command()) outcome = execute(command, now);
        if (!outcome) return outcome;
    }
    return Done{};
}

Outcome Session::dispatch(Words& words, Millis now) {
    const std::string& verb = words.verb();
    if (verb == restart_command) {
        words.finish();
        return restart(now);
    }
    if (verb == hint_command) {
        words.finish();
        return status(head()) == Status::Won ? Refusal{"The game is won."} : note_hint(now);
    }
    if (verb != "undo" && verb != "redo" && verb != "goto" && verb != "name") return execute_own(words, now);
    const Result<StepId> step = destination(words);
    const std::string text = verb == "name" ? words.rest() : "";
    words.finish();
    if (!step) return step.refusal();
    if (verb == "name") {
        name(*step, text, now);
        notify_sink();
    } else if (*step != head()) {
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
    if (!is_hopeless(head())) return hint();
    const std::optional<StepId> hopeful = last_hopeful_step();
    if (!hopeful) return Refusal{"This game could not be won from its start."};
    return Hint{cat("goto ", *hopeful),
                cat("This game can no longer be won. It could at ",
                    *hopeful == 0 ? "the start" : cat("step ", *hopeful), "."),
                {},
                true};
}

std::optional<StepId> Session::last_hopeful_step() const {
    std::vector<StepId> path = tree().path_to(head());
    std::erase_if(path, [this](StepId step) { return tree().command(step) == hint_command; });
    path.insert(path.begin(), 0);
    // One by one, since a reshuffle or a restart brings hope back. Only a very long play is bisected.
    constexpr std::ptrdiff_t tried_in_turn = 200;
    const auto early_end = path.end() - std::min(tried_in_turn, std::ssize(path));
    for (auto step = path.end(); step != early_end;) {
        if (!is_hopeless(*--step)) return *step;
    }
    const auto lost =
        std::partition_point(path.begin(), early_end, [this](StepId step) { return !is_hopeless(step); });
    return lost == path.begin() ? std::nullopt : std::optional(*(lost - 1));
}

void point_at(const Hint& hint, View& view) {
    if (hint.goes_back) return;
    view.suggest(hint.command);
    view.point_out(hint.cells);
}

Changes Session::changes(StepId from, StepId to) const {
    if (mode_ == Mode::Edit) return game().changes(level(from), level(to));
    Changes back;
    Changes on;
    while (from != to) {
        const bool goes_back = tree().depth(from) > tree().depth(to);
        StepId& step = goes_back ? from : to;
        Change& change =
            (goes_back ? back : on).emplace_back(Change{cat(goes_back ? "Undo: " : "", label(step))});
        trace(step, step, [&](StepId /*step*/, const Traces& traces) {
            for (const Trace& each : traces) {
                if (each.deed != Deed::Stuck) change.cells.push_back(each.cell);
            }
        });
        step = tree().parent(step);
    }
    back.insert(back.end(), on.rbegin(), on.rend());
    return back;
}

Scene Session::picture(StepId step, Look look, const std::vector<Cell>& marks) const {
    look.is_still = true;
    look.reveals = is_over();
    const std::unique_ptr<View> view = make_view();
    view->show(state(step));
    view->point_out(marks);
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
