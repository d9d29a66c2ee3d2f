#include "cli/support/input.hpp"
#include "cli/support/parallel.hpp"
#include "cli/support/plays.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "persistence/campaigns/playtest.hpp"

namespace ludolog::cli {
namespace {

Value to_json(const Playtest& test) {
    const bool has_run = test.trouble.empty();
    Value::Object line{{"file", test.file.string()},
                       {"level", test.level ? Value(*test.level) : Value()},
                       {"ok", test.is_ok()},
                       {"status", has_run ? Value(name_of(test.status)) : Value()}};
    if (has_run) line.push_back({"recorded", name_of(test.recorded)});
    if (test.failed_step) line.push_back({"failed_step", *test.failed_step});
    if (test.wrong_turn) {
        line.push_back({"wrong_step", test.wrong_turn->step});
        line.push_back({"cells", Value::list_of(test.wrong_turn->cells)});
    }
    if (!has_run || !test.reason.empty()) line.push_back({"error", has_run ? test.reason : test.trouble});
    if (test.play) line.push_back({"play", *test.play});
    Value::List notes;
    for (const auto& [step, text] : test.notes)
        notes.emplace_back(Value::Object{{"step", step}, {"text", text}});
    if (!notes.empty()) line.push_back({"notes", std::move(notes)});
    return line;
}

class Retest final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("retest", tr("Run recorded plays on an edited level or campaign"),
                        "  ludolog retest levels/\n"
                        "  ludolog retest level.json won.ludolog tester.json\n"
                        "  ludolog retest story.jsonl inbox/ --json");
        input_.declare(syntax, "CAMPAIGN", tr("The level, pack or folder as it is now"));
        syntax.optional_arguments(
            "PLAY", paths_,
            tr("Journals and transcripts of plays, and folders of them (default: those in NAME.plays)"));
        syntax.flag("--json", json_, tr("Print one line of JSON for each play"));
        jobs_.declare(syntax);
    }

    Exit run() override {
        if (input_.is_campaign()) {
            const Story story = input_.story();
            const std::vector<std::optional<AnyLevel>> levels = story.read_all();
            for (std::size_t index = 0; index < levels.size(); ++index) {
                if (levels[index]) continue;
                report(story.place(index).file, story.read(index).diagnostics);
                status_ = Exit::Refused;
            }
            return run_all(Playtester(levels),
                           paths_.empty() ? plays_beside(story) : play_files(paths_, input_.path()), true);
        }
        const Playtester tester = tester_of_level(input_, input_.load().designed_level());
        return run_all(
            tester, paths_.empty() ? plays_beside(input_.story()) : play_files(paths_, input_.path()), false);
    }

private:
    void print(const Playtest& test, bool names_level) const {
        if (json_) return output().write_json(to_json(test));
        const std::string text = names_level && test.level
                                     ? tr("Level {level}: {message}", *test.level, test.text())
                                     : test.text();
        const std::string file = printable(test.file.string());
        output().write(
            fmt::format("{}: {}\n", test.play ? tr("{file}, play {number}", file, *test.play) : file,
                        output().style().paint(printable(text), test.is_ok() ? Ink::Plain : Ink::Red)));
        for (const std::string& note : test.notes_in_words())
            output().write(fmt::format("  {}\n", printable(note)));
    }

    Exit run_all(const Playtester& tester, const std::vector<PlayFile>& files, bool is_campaign) {
        std::size_t count = 0;
        std::size_t broken = 0;
        std::size_t not_run = 0;
        std::size_t left_behind = 0;
        const auto take = [&](const Playtest& test, bool is_stray) {
            // Nobody has said that these are plays of what is being tested.
            left_behind += is_stray && !test.level && !test.is_of_a_sibling ? 1U : 0U;
            if (!test.level && (is_stray || ((paths_.empty() || test.play) && test.is_of_a_sibling))) return;
            ++count;
            broken += test.is_broken() ? 1U : 0U;
            not_run += test.trouble.empty() ? 0U : 1U;
            if (!test.is_ok())
                status_ = std::max(status_, test.is_path_unreadable ? Exit::Misuse : Exit::Refused);
            print(test, is_campaign);
        };
        for_each_in_order(
            files.size(), jobs_.count(),
            [&](std::size_t index) { return std::pair(tester.run(files[index]), files[index].is_stray); },
            [&](const std::pair<std::vector<Playtest>, bool>& result) {
                for (const Playtest& test : result.first) take(test, result.second);
            });
        output().flush();
        if (left_behind > 0)
            notice(
                trn("Passed over {count} play that fits no level, in a *.plays folder whose file has gone.",
                    "Passed over {count} plays that fit no level, in *.plays folders whose files have gone.",
                    left_behind));
        const std::size_t ok = count - broken - not_run;
        const std::string summary = not_run == 0
                                        ? trn("{count} play: {ok} ok, {broken} broken.",
                                              "{count} plays: {ok} ok, {broken} broken.", count, ok, broken)
                                        : trn("{count} play: {ok} ok, {broken} broken, {not_run} not run.",
                                              "{count} plays: {ok} ok, {broken} broken, {not_run} not run.",
                                              count, ok, broken, not_run);
        if (json_) {
            notice(summary);
        } else {
            output().write(summary + "\n");
        }
        return status_;
    }

    Input input_;
    std::vector<std::string> paths_;
    bool json_ = false;
    Jobs jobs_;
    Exit status_ = Exit::Fine;
};

}  // namespace

std::unique_ptr<Command> retest_command() {
    return std::make_unique<Retest>();
}

}  // namespace ludolog::cli
