#include "domain/game/session.hpp"

#include <algorithm>

#include "domain/core/language.hpp"
#include "domain/core/text.hpp"
#include "domain/game/canvas_commands.hpp"
#include "domain/game/changes_in_words.hpp"

namespace ludolog {
namespace {

std::optional<std::size_t> row_of(const std::vector<CommandHelp>& commands, std::string_view verb) {
    for (std::size_t row = 0; row < commands.size(); ++row) {
        if (commands[row].verb() == verb) return row;
    }
    return std::nullopt;
}

bool can_pick(const Game& game, Mode mode) {
    return mode == Mode::Edit && game.picker();
}

}  // namespace

std::vector<CommandHelp> commands_of(const Game& game, Mode mode) {
    std::vector<CommandHelp> all = game.own_commands(mode);
    if (mode == Mode::Edit) {
        for (CommandHelp& each : canvas_commands(game)) all.push_back(std::move(each));
    }
    if (mode == Mode::Play && game.hints())
        all.push_back({hint_command, tr("Ask for a good next move. The result will say so.")});
    all.insert(all.end(), AnyHistory::navigation_commands().begin(), AnyHistory::navigation_commands().end());
    if (can_pick(game, mode))
        all.push_back({"pick STEP", tr("Make that step's change again here, from any branch.")});
    all.push_back({restart_command, tr("Make a step that leads back to how things started.")});
    return all;
}

Outcome Session::execute(std::string_view line, Millis now) {
    if (!is_utf8(line)) return Refusal{tr("That command is not valid UTF-8.")};
    CommandReader words(line);
    try {
        return dispatch(words, now);
    } catch (const CommandSyntaxError& fault) {
        const std::vector<CommandHelp> all = commands_of(*game_, mode_);
        return Refusal{
            sentences({fault.what(), tr("Usage: {usage}", all.at(*row_of(all, words.verb())).usage)})};
    }
}

Outcome Session::dispatch(CommandReader& words, Millis now) {
    if (const auto row = row_of(game_->own_commands(mode_), words.verb()))
        return execute_own(*row, words, now);
    if (std::optional<Outcome> outcome = navigate(words, now)) return std::move(*outcome);
    if (words.verb() == pick_command && can_pick(*game_, mode_)) return pick(read_step(words), now);
    if (words.verb() == restart_command) {
        words.finish();
        return restart(now);
    }
    if (words.verb() == hint_command && has_hints()) {
        words.finish();
        return status(head()) == Status::Won ? Refusal{tr("The game is won.")} : note_hint(now);
    }
    if (mode_ == Mode::Edit && row_of(canvas_commands(*game_), words.verb())) {
        const Result<AnyLevel> next = rearranged(level(head()), words, seed_ + tree().steps());
        return next ? replace_level(*next, words.finish(), now) : next.refusal();
    }
    std::vector<std::string> verbs;
    for (const CommandHelp& command : commands_of(*game_, mode_)) verbs.emplace_back(command.verb());
    return Refusal{no_such("There is no command {word}, only {known}.", words.verb(), verbs)};
}

Outcome Session::import(const AnyLevel& level, Millis now, std::string_view command) {
    if (mode_ != Mode::Edit || &level.game() != game_) return Refusal{tr("That level does not belong here.")};
    return replace_level(level, command, now);
}

Outcome Session::pick(std::string_view step, Millis now) {
    const Result<StepId> found = find_step(tree(), step);
    if (!found) return found.refusal();
    if (*found == 0) return Refusal{tr("The start is no change. To go back to it, use restart.")};
    const Result<AnyLevel> next =
        game_->picker()->pick(level(tree().parent(*found)), level(*found), level(head()));
    return next ? replace_level(*next, fmt::format("{} {}", pick_command, *found), now) : next.refusal();
}

std::string Session::label(StepId step) const {
    if (step == 0) return tr("Start");
    if (tree().command(step) == restart_command) return tr("Restart");
    if (tree().command(step) == hint_command) return tr("Ask for a hint");
    if (tree().command(step) == import_command) return tr("Take over another version");
    if (tree().command(step) == merged_import_command) return tr("Merge another version");
    if (const std::string_view command = tree().command(step); command.starts_with(suggestion_command)) {
        // The command tells the change in English.
        return tr("Suggested: {change}",
                  &spoken_language() == &english()
                      ? std::string(trimmed(command.substr(suggestion_command.size())))
                      : in_words(game_->changes(level(tree().parent(step)), level(step))));
    }
    if (const std::optional<std::int64_t> picked = picked_step(step)) return tr("Pick step {step}", *picked);
    if (mode_ == Mode::Edit && game_->canvas()) {
        if (std::optional<std::string> label = label_of_rearranging(tree().command(step)))
            return std::move(*label);
    }
    return own_label(step, step);
}

std::optional<std::int64_t> Session::picked_step(StepId step) const {
    const std::string_view command = tree().command(step);
    if (!can_pick(*game_, mode_) || !command.starts_with(pick_command)) return std::nullopt;
    return parse_integer(trimmed(command.substr(pick_command.size())));
}

bool Session::passes_time(StepId step) const {
    const std::string_view command = tree().command(step);
    const std::vector<CommandHelp>& own = game_->own_commands(mode_);
    return std::any_of(own.begin(), own.end(), [&](const CommandHelp& each) {
        return each.passes_time && each.verb() == command.substr(0, command.find(' '));
    });
}

bool Session::is_bots_turn(StepId step) const {
    return mode_ == Mode::Play && game_->opponent() && game_->opponent()->is_to_move(*this, step);
}

Scene Session::picture(StepId step, Look look, const std::vector<Cell>& marks) const {
    look.is_still = true;
    look.reveals = is_over();
    const std::unique_ptr<View> view = make_view();
    view->show(state(step));
    view->mark(marks);
    return view->draw(look, 0);
}

Random Session::next_chance() const {
    // A play seeds by depth, so that each branch replays alone and undo gives no second roll. An edit
    // seeds by step count, so that scrambling again after an undo gives another result.
    return Random(seed_, 1 + (mode_ == Mode::Play ? tree().depth(head()) : tree().steps()));
}

}  // namespace ludolog
