#include <gmock/gmock.h>

#include "persistence/journal/encoding.hpp"
#include "tests/model/workspace_test.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "workbench/model/campaign_actions.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/model/saving.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class OwnGameTab : public WorkspaceTest {
protected:
    OwnGameTab() {
        const std::string second = "(ludolog title Down)\n.P.\n.*.\n.O.";
        home.put("game.plays/down.ludolog",
                 JournalEncoder(*play_of(SmallGame{.levels = second}.text(), {"move down"})).whole());
        open_file(workspace, home.put("game.txt", SmallGame{.levels = "P*O\n\n" + second}.text()));
        edit_campaign_level(workspace, game(), 0);
    }
    OpenCampaign& game() const { return *workspace.campaign_at(1); }
    std::vector<Playtest> await_playtests() {
        loop.run_until([this] { return tab().analysis().playtests().has_value(); });
        return tab().analysis().playtests()->tests;
    }

    const std::string sideways_only = fmt::format("rules {} 1 horizontal {}", first_rule_line, push_rule);
};

TEST_F(OwnGameTab, AChangeOfTheRulesShowsWhichPlaysOfOtherLevelsItBreaks) {
    EXPECT_THAT(await_playtests(), ElementsAre(testing::Property(&Playtest::is_ok, true)));
    tab().player().run({sideways_only});
    const Playtest broken = await_playtests().at(0);
    EXPECT_TRUE(broken.is_broken());
    EXPECT_EQ(broken.other_level, "Level 2, Down");

    open_playtest_of_level(workspace, tab(), *broken.level, broken.file);
    EXPECT_EQ(tab().session().level(0).heading().title, "Down");
    EXPECT_EQ(tab().session().label(1), "Down, to no effect");
    workspace.select(1);
    loop.run_until([this] { return game().analysis().is_done(); });
    EXPECT_EQ(game().listing().summary(), "2 levels · 1 unwinnable · 1 broken play");
}

TEST_F(OwnGameTab, GoesOnSearchingWhileNothingChangesAndShowsWhatItHasFound) {
    const std::string board = "........\n.P*...O.\n..*...O.\n..*...O.\n........";
    open_level(workspace, home.put("room.txt", SmallGame{.levels = board}.text()), 0);
    loop.run_until([this] { return tab().analysis().verdict().has_value(); });
    EXPECT_TRUE(tab().analysis().is_deepening());
    EXPECT_THAT(tab().analysis().verdict()->proof, Not(HasSubstr("no fewer")));
    loop.run_until([this] { return !tab().analysis().is_deepening(); });
    EXPECT_THAT(tab().analysis().verdict()->proof, HasSubstr("no fewer"));

    const Commands win = tab().analysis().last_win();
    show_solution(tab());
    loop.run_until([this] { return tab().document().mode() == Mode::Play; });
    EXPECT_EQ(tab().session().tree().steps(), win.size());
}

TEST_F(OwnGameTab, AnotherLevelsTabTakesTheRulesAndKeepsItsHistory) {
    edit_campaign_level(workspace, game(), 1);
    tab().player().run({"put 0 0 #"});
    edit_campaign_level(workspace, game(), 0);
    tab().player().run({sideways_only});
    workspace.select(1);
    edit_campaign_level(workspace, game(), 1);
    EXPECT_EQ(workspace.size(), 4U);
    EXPECT_EQ(tab().session().tree().steps(), 2U);
    workspace.close(workspace.current());
    workspace.select(2);
    tab().player().run({"undo"});
    workspace.select(1);
    edit_campaign_level(workspace, game(), 1);
    EXPECT_EQ(tab().session().label(1), "Put Wall at (0, 0)");
    EXPECT_THAT(read_file(home / "game.txt"), AllOf(HasSubstr("#P.\n"), Not(HasSubstr("horizontal"))));
}

TEST_F(OwnGameTab, ANewLevelHasTheGamesRulesAndANewGameItsTemplate) {
    workspace.select(1);
    add_new_level(workspace, game(), workspace.current_game());
    EXPECT_EQ(tab().session().level(0).heading().title, "Level 3");
    EXPECT_EQ(LevelFile(home / "game.txt").size(), 3U);

    dialogs.file = home / "mine";
    new_pack(workspace, workspace.current_game());
    tab().player().run({"put 1 1 E"});
    save(tab());
    EXPECT_THAT(read_file(home / "mine.txt"), AllOf(StartsWith("title My Game"), HasSubstr("#E..#..#")));
}

}  // namespace
}  // namespace ludolog::workbench
