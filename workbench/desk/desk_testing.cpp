// The desk's part in the designer's loop: verdicts, solutions and playtests.

#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"
#include "workbench/desk/desk.hpp"

namespace ludolog::workbench {

void Desk::collect_work() {
    critic_.collect();
    solver_.collect();
    if (verdict()) point_out_cause();
    notify();
}

/// Unless the designer has picked another problem.
void Desk::point_out_cause() {
    view().point_out(marked_.empty() && verdict() ? verdict()->cause() : marked_);
}

void Desk::show_solution() {
    settle();
    Random chance(fresh_seed());
    const AnyLevel level = document_->game().for_test_play(document_->level(), chance);
    solver_.start(
        [this, level, seed = fresh_seed()](const Budget& budget, const Worker::HandBack& hand_back) {
            const Result<std::unique_ptr<Session>> trial = level.game().play(level, seed);
            hand_back([this, level, seed, solution = trial ? (*trial)->solution(budget) : trial.refusal()] {
                if (!solution) return tell(Tone::Bad, solution.refusal().reason);
                std::unique_ptr<Session> play = std::move(*level.game().play(level, seed));
                Outcome outcome = play->execute_gesture(*solution, 0);
                if (outcome) outcome = document_->take_test_play(std::move(play));
                after_switch(outcome);
                if (outcome) playback_.toggle();
            });
        });
}

void Desk::open_playtest(const fs::path& file) {
    settle();
    try {
        const Result<std::unique_ptr<Session>> recorded = read_play(file, document_->game());
        Result<Rerun> rerun = recorded ? (*recorded)->rerun_on(document_->level()) : recorded.refusal();
        if (!rerun) return tell(Tone::Bad, rerun.refusal().reason);
        const Session& play = **recorded;
        const bool falls_short = play.status(play.head()) == Status::Won &&
                                 rerun->play->status(rerun->play->head()) != Status::Won;
        const Outcome opened = document_->take_test_play(std::move(rerun->play));
        after_switch(opened);
        if (opened && rerun->failed_step) {
            const StepId step = *rerun->failed_step;
            for (const Change& change : play.changes(play.tree().parent(step), step)) mark(change.cells);
            tell_warnings({warning(
                "refused", cat("The next step was ", in_quotes(play.label(step)), ". ", rerun->reason))});
        } else if (opened && falls_short) {
            tell_warnings(
                {warning("unwon", "Every step is still allowed. This is where the play used to win.")});
        }
    } catch (const FileError& failure) {
        tell(Tone::Bad, failure.what());
    }
}

void Desk::change_playtests(const std::function<void()>& change) {
    try {
        change();
    } catch (const FileError& failure) {
        tell(Tone::Bad, failure.what());
    }
    show_step(false);
}

void Desk::add_playtests(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) change_playtests([&] { document_->add_playtest(file); });
}

void Desk::remove_playtest(const fs::path& file) {
    change_playtests([&] { document_->remove_playtest(file); });
}

void Desk::show_heat(std::optional<Deed> deed) {
    heat_shown_ = deed;
    notify();
}

}  // namespace ludolog::workbench
