#pragma once

#include <memory>
#include <optional>
#include <string>

#include "domain/design/heat.hpp"
#include "domain/design/notes.hpp"
#include "domain/design/retest.hpp"
#include "domain/design/versions/likeness.hpp"
#include "persistence/campaigns/play_files.hpp"
#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// The plays of a journal, a transcript or a list of plays. Throws FileError.
class RecordedPlays {
public:
    explicit RecordedPlays(const fs::path& path) : file_(path) {}

    /// It is 1 for a file of any other kind.
    std::size_t size() const;
    /// Refuses what is no play.
    Result<std::unique_ptr<Session>> read(std::size_t index) const;

private:
    LevelFile file_;
};

/// How a recorded play fares on its level.
struct Playtest {
    fs::path file;
    /// Why it could not be run at all.
    std::string trouble{};
    bool is_path_unreadable = false;
    /// The index of its level, if that was found.
    std::optional<std::size_t> level{};
    /// It was not run, since only another level of its campaign is asked about.
    bool is_of_a_sibling = false;
    /// Its level in words, if that is another one than was asked about, and was run for sharing its rules.
    std::string other_level{};
    Status recorded = Status::Playing;
    Status status = Status::Playing;
    std::optional<StepId> failed_step{};
    std::string reason{};
    std::optional<Retest::WrongTurn> wrong_turn{};
    /// Which of its file's plays it is, if there are several.
    std::optional<std::size_t> play{};
    std::vector<Note> notes{};

    /// On a level that it is known to be of. Also adds the play to `heat`, unless that is null.
    static Playtest run(const fs::path& file, const Session& play, const AnyLevel& level,
                        Heat* heat = nullptr);

    bool is_broken() const { return trouble.empty() && recorded == Status::Won && status != Status::Won; }
    bool is_ok() const { return trouble.empty() && !is_broken(); }
    /// "No longer wins: step 4 is refused. Walls do not turn."
    std::string text() const;
    /// One sentence for each.
    std::vector<std::string> notes_in_words() const;
};

using TestOfAPlay = std::function<Playtest(const Session& play)>;

/// Tests each play of a file. One that cannot be read has its trouble instead.
std::vector<Playtest> test_each_play(const fs::path& file, const TestOfAPlay& test);

/// Finds each play's level in a campaign, and runs it there. Any thread may use it.
class Playtester {
public:
    /// An empty level could not be read.
    explicit Playtester(std::vector<std::optional<AnyLevel>> levels)
        : levels_(std::move(levels)), finder_(levels_) {}

    /// From now on, only plays of that level are run, and on this version of it.
    void restrict_to(std::size_t index, const AnyLevel& version);

    /// One for each play in the file.
    std::vector<Playtest> run(const PlayFile& file, Heat* heat = nullptr) const;

private:
    Playtest run_one(const PlayFile& file, const Session& play, Heat* heat) const;
    std::optional<std::size_t> level_of(const AnyLevel& played, std::optional<std::size_t> owner) const;
    std::string why_not_run(const AnyLevel& played) const;

    std::vector<std::optional<AnyLevel>> levels_;
    LevelFinder finder_;
    std::optional<std::size_t> only_;
};

}  // namespace ludolog
