#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/level.hpp"
#include "domain/games/puzzlescript/situation.hpp"
#include "domain/games/puzzlescript/solver/search.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/text/json.hpp"
#include "tests/support/places.hpp"
#include "tests/support/puzzlescript_reference.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

Value reference_suite(const char* name) {
    return parse_json(read_file(shared_data() / "puzzlescript/suite" / name));
}

TEST(PuzzleScriptData, EveryRecordingOfTheReferenceEndsOnItsBoard) {
    SKIP_WITHOUT_SHARED_DATA();
    const Value all = reference_suite("recordings.json");
    ASSERT_EQ(all.as_list("").size(), 470U);
    for (const Value& each : all.as_list(""))
        EXPECT_EQ(replay_recording(each), each.find("expected")->as_text(""))
            << each.find("name")->as_text("");
}

TEST(PuzzleScriptData, EveryPlayHasTheBoardsOfTheReference) {
    SKIP_WITHOUT_SHARED_DATA();
    const Value suite = reference_suite("recordings.json");
    const std::string lines = read_file(shared_data() / "puzzlescript/plays.jsonl");
    ASSERT_GT(filled_lines(lines).size(), 700U);
    for (const Excerpt& line : filled_lines(lines)) {
        const Value play = parse_json(line.text);
        const Value* file = play.find("file");
        const std::string game =
            file != nullptr ? read_file(shared_data() / "puzzlescript" / file->as_text(""))
                            : suite.as_list("")
                                  .at(static_cast<std::size_t>(play.find("suite")->as_number("", 0, 469)))
                                  .find("source")
                                  ->as_text("");
        EXPECT_EQ(first_difference(play, game), "") << line.first_line;
    }
}

std::set<int> lines_with_errors(const std::string& text) {
    std::set<int> lines;
    const LevelFile file(text, ".txt");
    for (std::size_t index = 0; index < file.size(); ++index) {
        Entry entry = file.read(index);
        if (entry.level) append(entry.diagnostics, entry.game->check(*entry.level).diagnostics);
        for (Diagnostic& each : entry.diagnostics) {
            entry.place(each);
            // The reference's suite only compiles, so it never meets a rule that runs without end.
            if (each.severity == Severity::Error && each.code != "endless-rule") lines.insert(each.line);
        }
    }
    return lines;
}

TEST(PuzzleScriptData, EveryFaultyGameHasAnErrorWhereTheReferenceHasOne) {
    SKIP_WITHOUT_SHARED_DATA();
    const Value all = reference_suite("errors.json");
    ASSERT_EQ(all.as_list("").size(), 300U);
    for (const Value& game : all.as_list("")) {
        SCOPED_TRACE(game.find("name")->as_text(""));
        const std::set<int> ours = lines_with_errors(game.find("source")->as_text(""));
        EXPECT_EQ(ours.empty(), game.find("error_count")->as_number("", 0, 1000) == 0);
        std::set<int> theirs;
        for (const Value& message : game.find("messages")->as_list("")) {
            if (message.as_text("").starts_with("line "))
                theirs.insert(std::stoi(message.as_text("").substr(5)));
        }
        theirs.erase(0);
        if (ours.empty() || theirs.empty()) continue;
        EXPECT_THAT(ours, Contains(AnyOfArray(theirs)));
    }
}

TEST(PuzzleScriptData, AllOfMicrobanButOneIsSolvedWithinTheUsualBudget) {
    SKIP_WITHOUT_SHARED_DATA();
    constexpr std::size_t too_hard = 152;
    const LevelFile file(shared_data() / "sokoban/microban.xsb");
    ASSERT_EQ(file.size(), 155U);
    for (std::size_t index = 0; index < file.size(); ++index) {
        using namespace puzzlescript;
        const Situation start =
            Situation::start(std::make_shared<const Level>(file.read(index).level.value().as<Level>()), 0);
        if (index == too_hard) continue;
        EXPECT_EQ(
            find_win(
                {start.script().program, *start.now, {Input::Up, Input::Down, Input::Left, Input::Right}}, {})
                .solvable,
            Solvable::Yes)
            << index;
    }
}

TEST(PuzzleScriptData, InEveryPublicGameOnePaintedCellIsOneChangedLine) {
    SKIP_WITHOUT_SHARED_DATA();
    int saved = 0;
    for (const fs::path& path : find_level_files(shared_data() / "puzzlescript/games")) {
        const LevelFile file(path);
        const AnyLevel level = file.read(file.size() / 2).level.value();
        if (!level.complete()) continue;
        const auto edit = level.game().edit(level, 0);
        run_all(*edit, {"put 0 0 " +
                        puzzlescript::spelt(level.as<puzzlescript::Level>().source->glyphs.rbegin()->first)});
        const Result<std::string> text = file.with_level(file.size() / 2, edit->level(1));
        ASSERT_TRUE(text) << path << text.refusal().reason;
        const std::string original = read_file(path);
        const std::vector<std::string_view> before = split(original, '\n');
        const std::vector<std::string_view> after = split(*text, '\n');
        ASSERT_EQ(after.size(), before.size()) << path;
        EXPECT_LE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                     std::not_equal_to()),
                  1)
            << path;
        ++saved;
    }
    EXPECT_GT(saved, 180);
}

TEST(PuzzleScriptData, MicrobanOpensWhole) {
    SKIP_WITHOUT_SHARED_DATA();
    const LevelFile file(shared_data() / "sokoban/microban.xsb");
    ASSERT_EQ(file.size(), 155U);
    for (std::size_t index = 0; index < file.size(); ++index) {
        const AnyLevel level = file.read(index).level.value();
        EXPECT_THAT(level.heading().title, StartsWith(std::to_string(index + 1)));
        EXPECT_THAT(level.game().check(level).diagnostics, IsEmpty());
    }
}

}  // namespace
}  // namespace ludolog::test
