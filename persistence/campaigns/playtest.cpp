#include "persistence/campaigns/playtest.hpp"

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

std::string why_broken(const Playtest& test) {
    if (test.reason.empty())
        return test.status == Status::Lost ? tr("No longer wins: it ends in a loss.")
                                           : tr("No longer wins: it ends before the win.");
    return test.failed_step ? tr("No longer wins: step {step} is refused.", *test.failed_step)
                            : tr("No longer wins: the level cannot be played.");
}

std::string why_still_lost(const Playtest& test) {
    if (test.failed_step) return tr("Was lost: step {step} is refused.", *test.failed_step);
    return test.reason.empty() ? tr("Was lost.") : tr("Was lost: the level cannot be played.");
}

std::string why_still_unfinished(const Playtest& test) {
    if (test.failed_step) return tr("Was not finished: step {step} is refused.", *test.failed_step);
    return test.reason.empty() ? tr("Was not finished.")
                               : tr("Was not finished: the level cannot be played.");
}

std::string where_it_goes_wrong(const Playtest& test) {
    if (!test.wrong_turn || test.failed_step) return "";
    const auto& [step, cells] = *test.wrong_turn;
    return cells.empty() ? tr("It goes wrong at step {step}.", step)
                         : tr("It goes wrong at step {step}, at {cells}.", step, describe(cells));
}

}  // namespace

std::size_t RecordedPlays::size() const {
    return file_.format() != nullptr && file_.format()->holds == Format::Holds::History ? file_.size() : 1;
}

Result<std::unique_ptr<Session>> RecordedPlays::read(std::size_t index) const {
    if (index >= size()) return Refusal{tr("The file no longer holds that play.")};
    Entry entry = file_.read(index);
    if (const Diagnostic* fault = first_error(entry.diagnostics))
        return Refusal{fault->line > 0 ? tr("Line {line}: {message}", fault->line, fault->message)
                                       : fault->message};
    if (!entry.session || entry.session->mode() != Mode::Play)
        return Refusal{entry.session ? tr("This is an edit, not a play.")
                                     : tr("This is a level, not a play.")};
    return std::move(entry.session);
}

Playtest Playtest::run(const fs::path& file, const Session& play, const AnyLevel& level, Heat* heat) {
    Playtest test{.file = file, .recorded = play.status(play.head())};
    const Result<Retest> again = retest(play, level);
    if (heat != nullptr) heat->add(play, again ? again->shift : Cell{});
    test.reason = again ? again->rerun.reason : again.refusal().reason;
    if (!again) return test;
    test.status = again->rerun.play->status(again->rerun.play->head());
    test.failed_step = again->rerun.failed_step;
    test.wrong_turn = again->wrong_turn;
    return test;
}

std::string Playtest::text() const {
    if (!trouble.empty()) return trouble;
    if (status == Status::Won) return recorded == Status::Won ? tr("Still wins.") : tr("Wins now.");
    if (is_broken()) return sentences({why_broken(*this), reason, where_it_goes_wrong(*this)});
    return sentences(
        {recorded == Status::Lost ? why_still_lost(*this) : why_still_unfinished(*this), reason});
}

std::vector<std::string> Playtest::notes_in_words() const {
    std::vector<std::string> lines;
    lines.reserve(notes.size());
    for (const auto& [step, note] : notes) lines.push_back(tr("Note at step {step}: {note}", step, note));
    return lines;
}

std::vector<Playtest> test_each_play(const fs::path& file, const TestOfAPlay& test) try {
    const RecordedPlays plays(file);
    std::vector<Playtest> tests;
    for (std::size_t index = 0; index < plays.size(); ++index) {
        const Result<std::unique_ptr<Session>> play = plays.read(index);
        Playtest& last = tests.emplace_back(play ? test(**play) : Playtest{file, play.refusal().reason});
        if (play) last.notes = notes_of(**play);
        if (plays.size() > 1) last.play = index;
    }
    return tests;
} catch (const FileError& failure) {
    return {{file, failure.what(), true}};
}

void Playtester::restrict_to(std::size_t index, const AnyLevel& version) {
    only_ = index;
    levels_.at(index) = version;
}

std::optional<std::size_t> Playtester::level_of(const AnyLevel& played,
                                                std::optional<std::size_t> owner) const {
    std::optional<std::size_t> found =
        owner && finder_.is_surely(played, *owner) ? owner : finder_.find(played, owner ? owner : only_);
    if (!only_) return found;
    const AnyLevel& version = *levels_[*only_];
    if (found == only_ && &version.game() != &played.game()) return std::nullopt;
    // The version in hand may have come far from the one in the file.
    return !found && LevelTraits(played).match(LevelTraits(version)) ? only_ : found;
}

std::string Playtester::why_not_run(const AnyLevel& played) const {
    const std::string& title = played.heading().title;
    const std::string& game = played.game().info().title;
    if (!only_)
        return title.empty()
                   ? tr("This is a play of a level of {game} that is not in the campaign.", game)
                   : tr("This is a play of {title}, which is not in the campaign.", in_quotes(title));
    if (const Game& expected = levels_[*only_]->game(); &expected != &played.game())
        return tr("This is a play of {game}, not of {expected}.", game, expected.info().title);
    return title.empty() ? tr("This is a play of another level.")
                         : tr("This is a play of another level, {title}.", in_quotes(title));
}

std::vector<Playtest> Playtester::run(const PlayFile& file, Heat* heat) const {
    return test_each_play(file.path, [&](const Session& play) { return run_one(file, play, heat); });
}

Playtest Playtester::run_one(const PlayFile& file, const Session& play, Heat* heat) const {
    const AnyLevel played = play.level(0);
    const std::optional<std::size_t> index = level_of(played, file.level);
    if (!index || only_.value_or(*index) != index)
        return {.file = file.path, .trouble = why_not_run(played), .is_of_a_sibling = index.has_value()};
    Playtest test = Playtest::run(file.path, play, *levels_[*index], heat);
    test.level = index;
    return test;
}

}  // namespace ludolog
