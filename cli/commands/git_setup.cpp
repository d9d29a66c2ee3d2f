#include <set>

#include "cli/command.hpp"
#include "cli/support/git.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/campaigns/campaign_folder.hpp"
#include "persistence/system/file_update.hpp"

namespace ludolog::cli {
namespace {

std::string ask_git(std::vector<std::string> arguments) {
    GitAnswer answer = run_git(std::move(arguments));
    if (answer.status != 0)
        throw ExitError(Exit::Misuse, tr("Nothing is set up. Run this in a git repository."));
    return std::move(answer.out);
}

/// A path as a pattern of .gitattributes that matches only itself. A space would end it.
std::string pattern_for(const fs::path& path) {
    std::string pattern;
    for (const char c : path.string()) {
        if (std::string_view("*?[\\").find(c) != std::string_view::npos) pattern += '\\';
        pattern += c == ' ' || c == '\t' || c == '\n' ? std::string("[[:space:]]") : std::string(1, c);
    }
    return pattern;
}

/// One line for each kind of level file in each folder, so that new levels there need no more. Files beside
/// them that only share the extension are taken out again.
std::vector<std::string> attribute_lines(const fs::path& root) {
    const std::string listed =
        ask_git({"-C", root.string(), "ls-files", "-z", "--cached", "--others", "--exclude-standard"});
    std::set<std::string> kinds;
    std::map<std::string, std::string> others;
    for (const std::string_view name : split(listed, '\0')) {
        const fs::path path(name);
        if (format_for_extension(path.extension().string()) == nullptr || is_among_plays(path) ||
            !path_exists(root / path))
            continue;
        const LevelFile file(root / path);
        // Most texts that are added later will be no games.
        const std::string kind =
            is_plain_text_extension(path.extension().string())
                ? "/" + pattern_for(path)
                : fmt::format("/{}*{}", pattern_for(path.parent_path() / ""), path.extension().string());
        if (file.format() != nullptr && file.format()->holds != Format::Holds::History) {
            kinds.insert(kind);
        } else if (file.is_something_else() || file.format() != nullptr) {
            others[pattern_for(path)] = kind;
        }
    }
    std::vector<std::string> lines;
    lines.reserve(kinds.size());
    for (const std::string& kind : kinds) lines.push_back(kind + " diff=ludolog merge=ludolog");
    if (!kinds.empty()) lines.push_back(fmt::format("{} merge=ludolog", order_file_name));
    for (const auto& [pattern, kind] : others) {
        if (kinds.contains(kind)) lines.push_back(fmt::format("/{} !diff !merge", pattern));
    }
    return lines;
}

/// Gives those that were missing.
std::vector<std::string> add_attributes(const fs::path& file, const std::vector<std::string>& lines) {
    std::vector<std::string> added;
    std::ignore = update_file(file, [&](const std::string& present) {
        std::set<std::string_view> known;
        for (const Excerpt& line : filled_lines(present)) known.insert(trimmed(line.text));
        added = lines;
        std::erase_if(added, [&](const std::string& line) { return known.contains(line); });
        std::string text = present;
        const std::string_view end = line_end_in(present);
        if (!added.empty() && !text.empty() && !text.ends_with('\n')) text += end;
        for (const std::string& line : added) text.append(line).append(end);
        return text;
    });
    return added;
}

class GitSetup final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("git-setup",
                        tr("Have git compare and merge this repository's levels by their meaning"),
                        "  ludolog git-setup");
    }

    Exit run() override {
        std::string root = ask_git({"rev-parse", "--show-toplevel"});
        root.pop_back();
        for (const auto& [key, value] :
             {std::pair{"diff.ludolog.command", "ludolog diff"},
              {"merge.ludolog.name", "Ludolog levels"},
              {"merge.ludolog.driver", "ludolog merge %O %A %B -o %A --path=%P"},
              {"mergetool.ludolog.cmd", R"(ludolog-workbench --merge "$BASE" "$LOCAL" "$REMOTE" "$MERGED")"},
              {"mergetool.ludolog.trustExitCode", "true"}})
            ask_git({"config", "--local", key, value});
        const std::vector<std::string> lines = attribute_lines(root);
        for (const std::string& line : add_attributes(fs::path(root) / ".gitattributes", lines))
            output().write(tr("Added to .gitattributes: {line}", printable(line)) + "\n");
        output().write(
            (lines.empty()
                 ? tr("There are no levels here yet. Run this again once there are.")
                 : tr("Git now compares and merges these levels through Ludolog. Run this in each clone.")) +
            "\n");
        return Exit::Fine;
    }
};

}  // namespace

std::unique_ptr<Command> git_setup_command() {
    return std::make_unique<GitSetup>();
}

}  // namespace ludolog::cli
