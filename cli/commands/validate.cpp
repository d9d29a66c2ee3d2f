#include <algorithm>

#include "cli/support/each_level.hpp"
#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "cli/support/time_limit.hpp"
#include "domain/core/text.hpp"
#include "persistence/campaigns/campaign_folder.hpp"
#include "persistence/text/json.hpp"

namespace ludolog::cli {
namespace {

struct Target {
    fs::path path;
    /// Found in a folder, rather than named.
    bool was_found = false;
    /// Why a folder could not be searched.
    std::string failure{};
};

struct Tally {
    std::size_t levels = 0;
    std::size_t failed = 0;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    std::size_t skipped = 0;
    bool has_bad_path = false;
};

/// What there is to print of one level, and to count.
struct Report {
    std::string text;
    Tally tally;
};

/// A file's one report or, if it has several levels, the file itself, to be spread over the cores.
struct FileReport {
    const Target* target = nullptr;
    Report report;
    std::unique_ptr<LevelStream> stream;
};

Value to_json(const std::vector<Remark>& remarks) {
    Value::List list;
    for (const auto& [code, text, cells, commands] : remarks) {
        Value::Object object{{"code", code}, {"message", text}};
        if (!cells.empty()) object.push_back({"cells", Value::list_of(cells)});
        if (!commands.empty()) object.push_back({"commands", Value::list_of(commands)});
        list.emplace_back(std::move(object));
    }
    return list;
}

Value to_json(std::optional<Solvable> solvable) {
    if (!solvable) return {};
    if (*solvable == Solvable::Unknown) return "unknown";
    return *solvable == Solvable::Yes ? "yes" : "no";
}

/// What is wrong with the rules at the top of a file is wrong with all its levels, and is said once.
bool has_faulty_rules(const LevelFile& file) {
    if (file.shared_lines() == 0) return false;
    const Entry entry = file.read(0);
    const bool has_rules = entry.level && entry.game->source();
    const Diagnostics faults = has_rules ? entry.game->source()->faults(*entry.level) : entry.diagnostics;
    return first_error(faults) != nullptr && first_error(faults)->line <= file.shared_lines();
}

class Validate final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("validate", tr("Check files and folders, and prove each level winnable"),
                        "  ludolog validate levels/\n"
                        "  ludolog validate --strict --json pack.jsonl\n"
                        "  sgt-net --generate 100 15x15 | ludolog validate -");
        syntax.arguments("PATH", paths_, tr("Files in any format, and folders to search"));
        syntax.flag("--json", json_, tr("Print one line of JSON for each level"));
        syntax.flag("--strict", strict_, tr("Count warnings as errors"));
        syntax.flag("--no-solve", no_solve_, tr("Do not search for solutions"));
        syntax.flag("--skip-others", skips_others_,
                    tr("Pass over named files of another kind, as in a folder"));
        time_limit_.declare(syntax);
        jobs_.declare(syntax);
        syntax.number("--level", level_, 0, tr("Check only this level of each file, from 0"));
    }

    Exit run() override {
        time_limit_.check();
        const std::vector<Target> targets = find_targets();
        const std::size_t jobs = jobs_.count();
        {
            Progress progress(tr_later("Checking file {number}"), targets.size());
            for_each_in_order(
                targets.size(), jobs, [&](std::size_t index) { return check_file(targets[index]); },
                [&](const FileReport& file) {
                    if (file.stream) {
                        check_levels(*file.target, *file.stream, jobs);
                    } else {
                        print(file.report);
                    }
                    progress.advance();
                });
        }
        print_summary(targets.size());
        if (total_.has_bad_path) return Exit::Misuse;
        return total_.failed > 0 ? Exit::Refused : Exit::Fine;
    }

private:
    std::vector<Target> find_targets() const {
        std::vector<Target> targets;
        for (const std::string& path : paths_) {
            if (std::error_code ignored; !fs::is_directory(path, ignored)) {
                targets.push_back({path});
                continue;
            }
            try {
                std::vector<fs::path> files = find_level_files(path);
                std::erase_if(files, [&](const fs::path& file) {
                    return is_among_plays(file.lexically_relative(path));
                });
                if (files.empty()) notice(tr("There are no level files in {folder}.", printable(path)));
                for (const fs::path& found : files) targets.push_back({found, true});
            } catch (const FileError& failure) {
                targets.push_back({path, false, failure.what()});
            }
        }
        return targets;
    }

    FileReport check_file(const Target& target) const {
        if (!target.failure.empty()) return bad_path(target, "unreadable", target.failure);
        try {
            auto stream = std::make_unique<LevelStream>(target.path);
            if ((target.was_found || skips_others_) && stream->part().is_something_else())
                return {&target, {{}, {.skipped = 1}}, {}};
            if (has_faulty_rules(stream->part()))
                return {&target, check(target, 0, stream->part().read(0)), {}};
            if (!level_ && stream->part().size() > 1) return {&target, {}, std::move(stream)};
            const std::size_t index = stream->part().format() == nullptr ? 0 : level_.value_or(0);
            const auto end = [&] { return stream->first_index() + stream->part().size(); };
            while (index >= end()) {
                if (!stream->next_part())
                    return bad_path(target, "no-such-level",
                                    trn("The file holds only {count} level.",
                                        "The file holds only {count} levels.", end()));
            }
            return {&target, check(target, index, stream->part().read(index - stream->first_index())), {}};
        } catch (const FileError& failure) {
            return bad_path(target, "unreadable", failure.what());
        }
    }

    FileReport bad_path(const Target& target, const std::string& code, const std::string& message) const {
        Entry entry;
        entry.diagnostics.push_back(error(code, message));
        Report report = check(target, level_.value_or(0), entry);
        report.tally.has_bad_path = true;
        return {&target, std::move(report), {}};
    }

    void check_levels(const Target& target, LevelStream& stream, std::size_t jobs) {
        Progress progress(tr_later("Checking level {number}"), stream.has_more() ? 0 : stream.part().size());
        const int shared_lines = stream.part().shared_lines();
        for_each_level(
            stream, jobs,
            [&](std::size_t index, const Entry& entry) {
                return check(target, index, entry, index == 0 ? 0 : shared_lines);
            },
            [&](const Report& report) {
                print(report);
                progress.advance();
            });
    }

    Verdict judge(const Entry& entry) const {
        if (!entry.level) return {};
        // A play is judged by the level that it began with: losing is no fault of the file.
        const bool is_play = entry.session && entry.session->mode() == Mode::Play;
        const AnyLevel level = is_play ? entry.session->level(0) : *entry.level;
        if (no_solve_) return level.game().check(level);
        Verdict verdict;
        time_limit_.search([&](const Budget& budget) {
            Verdict deeper = level.judge(budget);
            // One that was cut short may know less than the one before it.
            if (!budget.is_cancelled() || verdict.solvable != Solvable::Yes) verdict = std::move(deeper);
            if (verdict.is_open && verdict.is_undecided() && budget.is_timed) return false;
            // Of a level that can be won, the plain output says nothing.
            if (json_ || verdict.solvable != Solvable::Yes)
                level.explain({.cancelled = budget.cancelled}, verdict);
            return true;
        });
        return verdict;
    }

    /// Warnings of the first `told_lines` are left out.
    Report check(const Target& target, std::size_t index, const Entry& entry, int told_lines = 0) const {
        Verdict verdict = judge(entry);
        for (Diagnostic& diagnostic : verdict.diagnostics) entry.place(diagnostic);
        verdict.diagnostics.insert(verdict.diagnostics.begin(), entry.diagnostics.begin(),
                                   entry.diagnostics.end());
        std::erase_if(verdict.diagnostics, [&](const Diagnostic& each) {
            return each.severity == Severity::Warning && each.line > 0 && each.line <= told_lines;
        });

        Report report{{}, {.levels = 1}};
        Value::List diagnostics;
        for (const Diagnostic& diagnostic : verdict.diagnostics) {
            if (diagnostic.severity == Severity::Error) {
                ++report.tally.errors;
            } else {
                ++report.tally.warnings;
            }
            if (json_) {
                diagnostics.push_back(diagnostic_json(diagnostic));
            } else {
                report.text += output().style().format(target.path, diagnostic);
            }
        }
        const bool ok = report.tally.errors == 0 && (!strict_ || report.tally.warnings == 0);
        report.tally.failed = ok ? 0 : 1;
        if (!json_) {
            for (const Remark& remark : verdict.remarks)
                report.text += output().style().paint("  " + printable(remark.text), Ink::Faint) + "\n";
            return report;
        }
        const bool has_title = entry.level && !entry.level->heading().title.empty();
        Value::Object line{{"file", target.path.string()},
                           {"level", index},
                           {"game", entry.game != nullptr ? Value(entry.game->info().name) : Value()},
                           {"title", has_title ? Value(entry.level->heading().title) : Value()},
                           {"ok", ok},
                           {"solvable", to_json(verdict.solvable)},
                           {"diagnostics", std::move(diagnostics)},
                           {"facts", std::move(verdict.facts)}};
        if (!verdict.remarks.empty()) line.push_back({"remarks", to_json(verdict.remarks)});
        report.text = to_json_line(std::move(line)) + "\n";
        return report;
    }

    void print(const Report& report) {
        output().write(report.text);
        total_.levels += report.tally.levels;
        total_.failed += report.tally.failed;
        total_.errors += report.tally.errors;
        total_.warnings += report.tally.warnings;
        total_.skipped += report.tally.skipped;
        total_.has_bad_path = total_.has_bad_path || report.tally.has_bad_path;
    }

    void print_summary(std::size_t files) const {
        std::string summary =
            tr("{levels} in {files}: {ok} ok, {failed} failed ({errors}, {warnings}).",
               trn("{count} level", "{count} levels", total_.levels),
               trn("{count} file", "{count} files", files - total_.skipped), total_.levels - total_.failed,
               total_.failed, trn("{count} error", "{count} errors", total_.errors),
               trn("{count} warning", "{count} warnings", total_.warnings));
        if (total_.skipped > 0)
            summary = sentences({summary, trn("{count} file of another kind skipped.",
                                              "{count} files of another kind skipped.", total_.skipped)});
        if (json_) {
            output().flush();
            notice(summary);
        } else {
            output().write(output().style().paint(summary, total_.failed > 0 ? Ink::Red : Ink::Green) + "\n");
        }
    }

    std::vector<std::string> paths_;
    bool json_ = false;
    bool strict_ = false;
    bool no_solve_ = false;
    bool skips_others_ = false;
    TimeLimit time_limit_;
    Jobs jobs_;
    std::optional<std::uint64_t> level_;
    Tally total_;
};

}  // namespace

std::unique_ptr<Command> validate_command() {
    return std::make_unique<Validate>();
}

}  // namespace ludolog::cli
