#include "tests/model/workspace_test.hpp"
#include "tests/support/play_lists.hpp"
#include "workbench/model/design_actions.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class SentPlays : public WorkspaceTest {
protected:
    SentPlays() {
        home.put("story/1.json", triangle_json);
        home.put("story/2.json", puzzle_json);
    }

    const std::vector<Playtest>& playtests() {
        loop.run_until([&] { return tab().analysis().playtests().has_value(); });
        return tab().analysis().playtests().value().tests;
    }

    const fs::path sent = home.put("sent.json", list_of_plays());
};

TEST_F(SentPlays, OpeningTheFileOnACampaignsPageCountsEachLevelsPlaysAndNotes) {
    open_file(workspace, sent);
    EXPECT_THAT(dialogs.shown, ElementsAre("sent.json cannot be opened."));
    open_file(workspace, home / "story");
    open_file(workspace, sent);
    CampaignAnalysis& analysis = workspace.current_campaign()->analysis();
    loop.run_until([&] { return analysis.is_done(); });
    EXPECT_EQ(analysis.plays(0).total, 1U);
    EXPECT_EQ(analysis.plays(1).notes, 3U);
}

TEST_F(SentPlays, AddedAtOneLevelTheyReachTheOthersAndOpenWithTheirNotes) {
    open_file(workspace, home / "story/1.json");
    add_playtests(tab(), {sent});
    EXPECT_THAT(playtests(), ElementsAre(Field(&Playtest::play, Optional(1U))));
    open_file(workspace, home / "story/2.json");
    ASSERT_THAT(playtests(), ElementsAre(Field(&Playtest::notes, SizeIs(3))));
    open_playtest(tab(), home / "story.plays/sent.json", 0);
    const StepTree& tree = tab().session().tree();
    EXPECT_EQ(tree.name_of(0), "Pretty");
    EXPECT_THAT(std::string(tree.name_of(1)), AllOf(StartsWith("After "), EndsWith(": Why not?")));
    EXPECT_EQ(tree.name_of(2), "Easy");
}

}  // namespace
}  // namespace ludolog::workbench
