#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "persistence/campaigns/story.hpp"
#include "persistence/formats/level_stream.hpp"

namespace ludolog::cli {

/// One level that was read without an error.
struct Loaded {
    AnyLevel level;
    /// Null unless the file holds a history.
    std::unique_ptr<Session> session;
    Diagnostics warnings;

    /// Prints the warnings, and stops at an error.
    static Loaded from(const fs::path& path, Entry entry);

    bool holds(Mode mode) const { return session && session->mode() == mode; }
    /// For a play, the level that it began with.
    AnyLevel designed_level() const { return holds(Mode::Play) ? session->level(0) : level; }
    /// Gives a level the history that is kept for it, if there is one.
    void find_history(const fs::path& path, const LevelFile& file, std::size_t index);
    /// The play that the file holds, or else a new one of its level.
    std::unique_ptr<Session> take_play(Seed seed);
    /// The history that the file holds, or else its level at step 0.
    std::unique_ptr<Session> take_history();
};

/// A command's FILE and its `--level`.
class Input {
public:
    void declare(Syntax& syntax, const std::string& name, const std::string& help);
    /// For a command that takes both as options, under these names.
    void declare_options(Syntax& syntax, const std::string& of_file, const std::string& of_index,
                         const std::string& help);

    const std::string& path() const { return path_; }
    /// The whole of it.
    const LevelFile& file();
    /// Its parts, for a command that needs only one level at a time. Call no `file` after a `next_part`.
    LevelStream& stream();
    bool is_journal() { return file().format() == find_format("journal"); }
    bool has_level_option() const { return level_.has_value(); }
    bool has_several() { return !level_ && stream().part().size() > 1; }
    /// Whether it is a folder or a file of several levels, of which none is picked.
    bool is_campaign();
    /// All of its levels, whether or not one is picked.
    Story story();

    /// The one level that is meant. Stops if there is none, or more than one.
    std::size_t index();

    Loaded load(std::size_t index);

    Loaded load() { return load(index()); }
    /// A level comes with the history that is kept for it, if there is one.
    Loaded load_with_history();

private:
    /// Turns a folder and an index into that level's file and its index there.
    void enter_folder();

    std::string path_;
    std::string folder_;
    std::string index_option_ = "--level";
    std::optional<std::uint64_t> level_;
    std::unique_ptr<LevelStream> stream_;
};

/// The value of a result, or a stop with its refusal.
template <class T>
T or_stop(Result<T> result) {
    if (!result) throw ExitError(Exit::Refused, result.refusal().reason);
    return std::move(*result);
}

/// The step with the number or the name of `--at`, or else the head.
StepId chosen_step(const AnyHistory& history, const std::string& at);

}  // namespace ludolog::cli
