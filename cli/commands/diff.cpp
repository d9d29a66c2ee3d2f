#include "domain/design/diff.hpp"

#include <cstdlib>
#include <map>

#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "domain/design/campaign_diff.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"

namespace ludolog::cli {
namespace {

/// One of the two things that are compared.
struct Side {
    /// Empty for git's /dev/null.
    std::optional<Story> story{};
    /// As `--from` or `--to` gives it.
    std::string step{};

    std::size_t size() const { return story ? story->size() : 0; }

    Loaded load(std::size_t index, bool wants_history = false) const {
        const Story::Place place = story->place(index);
        Loaded loaded = Loaded::from(place.file, story->read(index));
        if (wants_history || !step.empty())
            loaded.find_history(place.file, story->file_of(index), place.index);
        if (!loaded.session && (wants_history || !step.empty())) {
            throw ExitError(Exit::Misuse,
                            sentences({tr("{file} holds no steps, and no history is kept for it.",
                                          printable(place.file.string())),
                                       wants_history ? tr("Name a second file.") : ""}));
        }
        if (!step.empty()) loaded.level = loaded.session->level(chosen_step(*loaded.session, step));
        return loaded;
    }

    /// All of its levels, or only that one. Each is loaded once, so that its warnings are printed once.
    LevelSequence levels(std::optional<std::size_t> only, std::map<std::size_t, Loaded>& cache) const {
        const std::size_t first = only.value_or(0);
        LevelSequence sequence{{}, [this, first, &cache](std::size_t index) -> std::optional<AnyLevel> {
                                   if (!cache.contains(index)) cache.emplace(index, load(first + index));
                                   return cache.at(index).level;
                               }};
        for (std::size_t index = first; index < (only ? std::min(size(), first + 1) : size()); ++index) {
            // A line says all about its level. Any other text may name other files, or hold several.
            const LevelFile& file = story->file_of(index);
            const bool is_line = step.empty() && file.format() != nullptr &&
                                 file.format()->holds == Format::Holds::LevelPerLine;
            sequence.keys.push_back(is_line ? std::string(file.text_of(story->place(index).index))
                                            : to_json_line(level_to_json(*sequence.read(index - first))));
        }
        return sequence;
    }
};

Side side_of(const std::string& path, std::string step = {}) {
    return {path == "/dev/null" ? std::nullopt : std::optional(Story(path)), std::move(step)};
}

/// Git hands over copies in a folder of its own, where the files that a map names are not.
Side side_from_git(const std::string& copy, const fs::path& name, std::string_view prefix) {
    if (copy == "/dev/null") return {};
    return {Story(
        fmt::format("{}{}", prefix, name.string()),
        std::make_shared<const LevelFile>(FileBytes::rest_of(open_for_reading(copy), copy), copy, name))};
}

/// How two plays stand, if they differ in that.
Changes between_plays(const Loaded& before, const Side& a, const Loaded& after, const Side& b) {
    if (!before.holds(Mode::Play) || !after.holds(Mode::Play) || &before.level.game() != &after.level.game())
        return {};
    const std::string was = before.session->summary(chosen_step(*before.session, a.step));
    const std::string is = after.session->summary(chosen_step(*after.session, b.step));
    return was == is ? Changes() : Changes{{tr("Play: {before} → {after}", was, is)}};
}

class Diff final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("diff", tr("Say what changed between two levels, campaigns or steps"),
                        "  ludolog diff old.json new.json\n"
                        "  ludolog diff work.ludolog --from 12 --to 15\n"
                        "  ludolog diff level.json --from 'First draft'");
        syntax.arguments(
            "FILE", paths_,
            tr("Two files or folders, one journal or level, or the arguments that git gives a diff driver"));
        syntax.option("--from", "STEP", from_,
                      tr("The first file's step (for one file, default: the parent of the other)"));
        syntax.option("--to", "STEP", to_, tr("The second file's step (default: the current one)"));
        syntax.number("--level", level_, 0, tr("Compare only this level of each file, from 0"));
        syntax.flag("--json", json_, tr("Print one line of JSON for each change"));
        syntax.flag("--exit-code", exit_code_, tr("Exit with 1 if anything has changed"));
    }

    Exit run() override {
        if (paths_.size() == 7 || paths_.size() == 9) return run_for_git();
        if (paths_.size() == 1 && std::getenv("GIT_DIFF_PATH_COUNTER") != nullptr) {
            output().write(fmt::format("* {}\n", tr("Unmerged path {path}", printable(paths_[0]))));
            return Exit::Fine;
        }
        if (paths_.size() > 2) throw ExitError(Exit::Misuse, tr("Name two files, or one journal."));
        if (paths_.size() == 1 ||
            (paths_[0] != "-" && is_same_file(paths_[0], paths_[1]) && (!from_.empty() || !to_.empty()))) {
            compare_steps();
        } else {
            compare(side_of(paths_[0], from_), side_of(paths_[1], to_));
        }
        if (!has_changed_ && !json_) notice(tr("Nothing has changed."));
        return exit_code_ && has_changed_ ? Exit::Refused : Exit::Fine;
    }

private:
    /// Git gives up on all files at a failure, so a file that cannot be read is only reported.
    Exit run_for_git() {
        const std::string& name = paths_[0];
        const std::string& new_name = paths_.size() == 9 ? paths_[7] : name;
        output().write(
            output().style().paint(fmt::format("diff {}{}", printable(name),
                                               new_name == name ? "" : " → " + printable(new_name)),
                                   Ink::Yellow) +
            "\n");
        try {
            output().flush();
            compare(side_from_git(paths_[1], name, "a/"), side_from_git(paths_[4], new_name, "b/"));
            if (!has_changed_) output().write(tr("The level is the same.") + "\n");
        } catch (const std::runtime_error& fault) {
            if (*fault.what() != '\0') report_error(fault.what());
            output().write(tr("It cannot be read as a level. See: git diff --no-ext-diff") + "\n");
        }
        return Exit::Fine;
    }

    void compare_steps() {
        const Side side = side_of(paths_[0]);
        if (level_.value_or(side.size() > 1 ? side.size() : 0) >= side.size())
            throw ExitError(Exit::Misuse,
                            tr("Name a second file, or pick one level of this one with --level."));
        const Loaded loaded = side.load(level_.value_or(0), true);
        const Session& session = *loaded.session;
        const StepId to = chosen_step(session, to_);
        print(changes_between(session,
                              from_.empty() ? session.tree().parent(to) : chosen_step(session, from_), to),
              side.size() > 1 ? level_ : std::nullopt);
    }

    void compare(const Side& a, const Side& b) {
        const std::size_t count = std::max(a.size(), b.size());
        if (level_ && *level_ >= count)
            throw ExitError(Exit::Misuse, tr("There is no level {level} in either file.", *level_));
        std::map<std::size_t, Loaded> before;
        std::map<std::size_t, Loaded> after;
        const LevelSequence old_levels = a.levels(level_, before);
        for (const auto& [level, change] : changes_between(old_levels, b.levels(level_, after)))
            print({change}, count > 1 ? std::optional(level + level_.value_or(0)) : std::nullopt);
        if (count == 1 && !before.empty() && !after.empty())
            print(between_plays(before.at(0), a, after.at(0), b), {});
    }

    void print(const Changes& changes, std::optional<std::size_t> level) {
        has_changed_ = has_changed_ || !changes.empty();
        for (const Change& change : changes) {
            if (json_) {
                output().write_json(Value::Object{{"level", level.value_or(0)},
                                                  {"change", change.text},
                                                  {"cells", Value::list_of(change.cells)}});
            } else {
                const std::string text = printable(change.text);
                output().write(
                    (level && !change.is_shared ? tr("Level {level}: {message}", *level, text) : text) +
                    "\n");
            }
        }
    }

    std::vector<std::string> paths_;
    std::string from_;
    std::string to_;
    std::optional<std::uint64_t> level_;
    bool json_ = false;
    bool exit_code_ = false;
    bool has_changed_ = false;
};

}  // namespace

std::unique_ptr<Command> diff_command() {
    return std::make_unique<Diff>();
}

}  // namespace ludolog::cli
