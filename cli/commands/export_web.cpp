#include <algorithm>
#include <cctype>

#include "cli/support/campaign.hpp"
#include "cli/support/force.hpp"
#include "cli/support/input.hpp"
#include "cli/support/language.hpp"
#include "cli/support/parallel.hpp"
#include "cli/support/settings.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/formats/overwriting.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/web/package.hpp"
#include "persistence/web/page.hpp"

namespace ludolog::cli {
namespace {

bool has_age_setting(const Game& game) {
    const std::vector<Property> settings = settings_of(game).properties();
    return std::any_of(settings.begin(), settings.end(),
                       [](const Property& each) { return each.key == "age"; });
}

class ExportWeb final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe(
            "export-web",
            tr("Write a page that plays a level or a campaign in a browser, or a task server's package"),
            "  ludolog export-web level.json -o level.html\n"
            "  ludolog export-web levels/ -o campaign.html\n"
            "  ludolog export-web mahjong --set age=6 -o mahjong.html\n"
            "  ludolog export-web onetouch --task tasks/euler-path --lang pl\n\n" +
                tr("--lang also sets the language of the page. Without it, a page follows its browser, and a "
                   "task is English."));
        input_.declare(syntax, "FILE|GAME",
                       tr("A file in any format, a folder of levels, or a game that has a generator"));
        syntax.option("-o,--output", "OUT.html", out_, tr("The page to write"));
        syntax.number("--seed", seed_, 0, tr("Deal the same game on every visit"));
        syntax.repeated("--set", "KEY=VALUE", assignments_, tr("Fix a setting of GAME's generator"));
        syntax.option("--task", "DIR", task_folder_,
                      tr("Write a package, named after this folder, instead of a page"));
        syntax.option("--config-url", "PATH", task_.config_address,
                      tr("Where the task gets the age (default: /NAME/config)"));
        syntax.option(
            "--end-url", "PATH", task_.end_address,
            tr("Where it posts the result (default: /NAME/end, the only place where InFun counts it)"));
        force_.declare(syntax, tr("Write even an unwinnable level, or over a file of another kind"));
    }

    Exit run() override {
        if (out_.empty() == task_folder_.empty())
            throw ExitError(Exit::Misuse,
                            tr("Name either a page, with -o OUT.html, or a package, with --task DIR."));
        const Game* game = generator_named(input_.path(), assignments_);
        if (task_folder_.empty()) {
            write_page(game);
        } else {
            write_task(game);
        }
        return Exit::Fine;
    }

private:
    static std::string player() {
        Result<std::string> script = read_web_player();
        if (!script) throw ExitError(Exit::Misuse, script.refusal().reason);
        return std::move(*script);
    }

    void write_page(const Game* game) {
        if (!task_.config_address.empty() || !task_.end_address.empty())
            throw ExitError(Exit::Misuse, tr("--config-url and --end-url go with --task."));
        force_.or_else([&] { return may_replace(out_, FileKind::Page); });
        if (game != nullptr) {
            std::vector<Property> fixed = chosen_settings(*game, assignments_).properties();
            std::erase_if(fixed, [&](const Property& each) { return !is_assigned(each.key, assignments_); });
            return write_file(out_, generator_page(player(), *game, fixed, {seed_, asked_language()}));
        }
        if (input_.is_campaign()) return write_campaign(input_.story());
        const AnyLevel level = input_.load().designed_level();
        or_stop(level.complete());
        const Verdict verdict = level.judge({});
        report(input_.path(), verdict.diagnostics);
        force_.or_else([&] {
            return verdict.solvable == Solvable::No ? Refusal{tr("Nobody can win this level.")}
                                                    : Outcome(Done{});
        });
        write_file(out_, level_page(player(), level, {seed_, asked_language()}));
    }

    void write_campaign(const Story& story) {
        const std::vector<AnyLevel> levels = load_all(story);
        std::vector<std::size_t> unfinished;
        std::vector<std::size_t> unwinnable;
        std::size_t index = 0;
        for_each_in_order(
            levels.size(), Jobs().count(), [&](std::size_t each) { return levels[each].judge({}); },
            [&](const Verdict& verdict) {
                report_level(story, index, verdict.diagnostics);
                if (!levels[index].complete()) unfinished.push_back(index);
                if (verdict.solvable == Solvable::No) unwinnable.push_back(index);
                ++index;
            });
        const auto listed = [](const std::vector<std::size_t>& indices) {
            return list_all(first_names(8, indices, [](std::size_t each) { return std::to_string(each); }));
        };
        if (!unfinished.empty())
            throw ExitError(Exit::Refused,
                            trn("Level {levels} cannot be played.", "Levels {levels} cannot be played.",
                                unfinished.size(), listed(unfinished)));
        force_.or_else([&]() -> Outcome {
            if (unwinnable.empty()) return Done{};
            return Refusal{trn("Nobody can win level {levels}.", "Nobody can win levels {levels}.",
                               unwinnable.size(), listed(unwinnable))};
        });
        write_file(out_, campaign_page(player(), fs::path(story.title()).stem().string(), levels,
                                       {seed_, asked_language()}));
    }

    void write_task(const Game* game) {
        if (game == nullptr || !has_age_setting(*game) || seed_ || !assignments_.empty())
            throw ExitError(Exit::Misuse,
                            tr("--task takes a game that goes by age, and no --seed or --set."));
        const fs::path folder = (fs::absolute(task_folder_) / "").lexically_normal().parent_path();
        task_.name = folder.filename().string();
        const auto is_plain = [](unsigned char c) {
            return (c < 128 && std::isalnum(c) != 0) || c == '-' || c == '_' || c == '.';
        };
        if (task_.name.empty() || !std::all_of(task_.name.begin(), task_.name.end(), is_plain)) {
            throw ExitError(Exit::Misuse, tr("The folder's name, {name}, goes into the task's addresses. Use "
                                             "only a to z, digits, '.', '-' and '_'.",
                                             in_quotes(task_.name)));
        }
        for (const auto& [address, usual] :
             {std::pair{&task_.config_address, "config"}, {&task_.end_address, "end"}}) {
            if (address->empty()) *address = fmt::format("/{}/{}", task_.name, usual);
            if (!address->starts_with('/') || address->starts_with("//"))
                throw ExitError(Exit::Misuse,
                                tr("{address} is not a path on the task's own server, such as {example}.",
                                   in_quotes(*address), fmt::format("/{}/{}", task_.name, usual)));
        }
        if (const std::string infun_address = fmt::format("/{}/end", task_.name);
            task_.end_address != infun_address) {
            notice(tr("This task is not for an InFun server, which counts a result only at {address}.",
                      infun_address));
        }
        if (asked_language() != nullptr) task_.language = asked_language();
        const Package package(folder, task_.files(player(), *game));
        force_.or_else([&] { return package.check_harmless(); });
        package.write();
    }

    Input input_;
    std::string out_;
    std::optional<std::uint64_t> seed_;
    std::vector<std::string> assignments_;
    std::string task_folder_;
    Task task_;
    Force force_;
};

}  // namespace

std::unique_ptr<Command> export_web_command() {
    return std::make_unique<ExportWeb>();
}

}  // namespace ludolog::cli
