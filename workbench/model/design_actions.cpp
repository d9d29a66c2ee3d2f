#include "workbench/model/design_actions.hpp"

#include "domain/core/language.hpp"
#include "domain/game/changes_in_words.hpp"
#include "persistence/documents/playtest_folders.hpp"
#include "persistence/system/host.hpp"
#include "workbench/model/opening.hpp"
#include "workbench/model/saving.hpp"

namespace ludolog::workbench {
namespace {

Result<std::unique_ptr<Session>> after_commands(std::unique_ptr<Session> play, const Commands& commands,
                                                Millis now) {
    for (const std::string& command : commands) {
        if (const Outcome outcome = play->execute(command, now); !outcome) return outcome.refusal();
    }
    return play;
}

Result<std::unique_ptr<Session>> won_play(const AnyLevel& level, Seed seed, Millis now,
                                          const Budget& budget) {
    Result<std::unique_ptr<Session>> play = level.game().play(level, seed);
    const Result<Commands> solution = play ? level.game().solver()->solution(**play, budget) : play.refusal();
    return solution ? after_commands(std::move(*play), *solution, now) : solution.refusal();
}

void play_back(OpenDocument& tab, Result<std::unique_ptr<Session>>& play) {
    const bool is_shown = tab.change_session([&](Document& document) {
        return play ? document.take_test_play(std::move(*play)) : play.refusal();
    });
    if (is_shown) tab.playback().toggle();
}

void change_playtests(OpenDocument& tab, const std::function<void()>& change) {
    try {
        change();
    } catch (const FileError& failure) {
        tab.status().tell(Tone::Bad, failure.what());
    }
    tab.notify(UpdateKind::Step);
}

}  // namespace

void show_solution(OpenDocument& tab) {
    tab.go_to_shown_step();
    Random chance(fresh_seed());
    const AnyLevel level = for_test_play(tab.document().level(), chance);
    tab.start_job([&tab, level, seed = fresh_seed(), now = tab.services().loop.now(),
                   win = tab.analysis().last_win()](Budget budget, const HandBack& hand_back) {
        budget.earlier_win = win;
        hand_back([&tab, won = std::make_shared<Result<std::unique_ptr<Session>>>(
                             won_play(level, seed, now, budget))] { play_back(tab, *won); });
    });
}

void show_play(OpenDocument& tab, const Commands& commands) {
    tab.go_to_shown_step();
    // The solvers prove what they do with this seed.
    Result<std::unique_ptr<Session>> play = tab.document().game().play(tab.document().level(), 0);
    if (play) play = after_commands(std::move(*play), commands, tab.services().loop.now());
    play_back(tab, play);
}

void take_suggestion(OpenDocument& tab, std::size_t index) {
    tab.hold_still();
    // What was being typed may have become a step, for which it does not hold.
    if (index >= tab.assistant().suggestions().size()) return;
    const Suggestion taken = tab.assistant().suggestions()[index];
    if (tab.document().read_only())
        return tab.status().tell(Tone::Bad, tr("This journal is open for reading only."));
    tab.go_to_shown_step();
    Session& edit = tab.document().session();
    const std::string command = [&] {
        const InEnglish stored;
        return fmt::format("{} {}", suggestion_command,
                           in_words(edit.game().changes(edit.level(edit.head()), taken.level)));
    }();
    const Outcome outcome = edit.import(taken.level, tab.services().loop.now(), command);
    if (!outcome) return tab.status().tell(Tone::Bad, outcome.refusal().reason);
    tab.show_new_records();
    tab.mark(taken.cells);
}

std::vector<Cell> selected_cells(const OpenDocument& tab) {
    const auto* tools = tab.player().view().capability<EditingTools>();
    return tools == nullptr ? std::vector<Cell>() : tools->selected_cells();
}

std::string label_of(Goal goal) {
    switch (goal) {
        case Goal::Winnable: return tr("Winnable");
        case Goal::Harder: return tr("Harder");
        case Goal::Simpler: return tr("Simpler");
        case Goal::Unique: return tr("One solution");
        default: return tr("Balanced");
    }
}

void open_playtest(OpenDocument& tab, const fs::path& file, std::size_t index) try {
    tab.go_to_shown_step();
    const Result<std::unique_ptr<Session>> recorded = RecordedPlays(file).read(index);
    if (!recorded) return tab.status().tell(Tone::Bad, recorded.refusal().reason);
    const Session& play = **recorded;
    if (&play.game() != &tab.document().game())
        return tab.status().tell(Tone::Bad, tr("This is a play of another level."));
    Result<Retest> test = retest(play, tab.document().level());
    if (!test) return tab.status().tell(Tone::Bad, test.refusal().reason);
    carry_notes_over(play, test->rerun);
    if (!tab.change_session(
            [&](Document& document) { return document.take_test_play(std::move(test->rerun.play)); }))
        return;
    if (test->wrong_turn) tab.mark(test->wrong_turn->cells);
    if (const std::optional<StepId> step = test->rerun.failed_step) {
        tab.status().warn(
            sentences({tr("The next step was {step}.", in_quotes(play.label(*step))), test->rerun.reason}));
    } else if (test->wrong_turn) {
        tab.status().warn(sentences({tr("Every step is still allowed. This is where the play used to win."),
                                     tr("It goes wrong at step {step}.", test->wrong_turn->step)}));
    }
} catch (const FileError& failure) {
    tab.status().tell(Tone::Bad, failure.what());
}

void open_playtest_of_level(Workspace& workspace, OpenDocument& tab, std::size_t index, const fs::path& file,
                            std::size_t play) {
    tab.go_to_shown_step();
    // The other level gets the rules through the file.
    if (save_to_its_campaign(tab)) return;
    open_level(workspace, tab.document().file().path(), index);
    if (OpenDocument* other = workspace.current_document(); other != nullptr && other != &tab)
        open_playtest(*other, file, play);
}

void add_playtests(OpenDocument& tab, const std::vector<fs::path>& files) {
    for (const fs::path& file : files)
        change_playtests(tab, [&] { add_playtest(tab.document().journals(), file); });
}

void ask_and_add_playtests(OpenDocument& tab) {
    const fs::path folder = tab.document().file().path().parent_path();
    add_playtests(tab, tab.services().dialogs.choose_files_to_open(folder));
}

void remove_playtest(OpenDocument& tab, const fs::path& file) {
    change_playtests(tab, [&] { ludolog::remove_playtest(tab.document().journals(), file); });
}

bool can_resize(const OpenDocument& tab) {
    const std::optional<Canvas>& canvas = tab.document().game().canvas();
    return tab.document().mode() == Mode::Edit && canvas && canvas->rules.resizing;
}

void ask_and_resize(OpenDocument& tab) {
    tab.hold_still();
    const std::optional<std::string> command =
        tab.services().dialogs.ask_resize(tab.session().level(tab.player().shown_step()));
    if (command) tab.player().run({*command});
}

}  // namespace ludolog::workbench
