#include "workbench/model/intended_solution.hpp"

#include "persistence/documents/playtest_folders.hpp"
#include "tests/model/workspace_test.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;

class IntendedSolution : public WorkspaceTest {
protected:
    void toggle_red(Cell cell) {
        View& view = tab().player().view();
        view.pick_tool("red");
        for (const Pointer::Phase phase : {Pointer::Phase::Down, Pointer::Phase::Up})
            view.on_pointer({phase, view.box_of(cell).centre()});
    }

    std::vector<std::string> playtests() const {
        Heat heat;
        std::vector<std::string> rows;
        for (const Playtest& test :
             run_playtests(play_sources(tab().document().journals()), tab().document().level(), heat, {}))
            rows.push_back(fmt::format("{}: {}", test.file.filename().string(), test.text()));
        return rows;
    }
};

TEST_F(IntendedSolution, TrialMagnetsThatWinBecomeAPlaytest) {
    open(R"({"ludolog": 1, "game": "magnets", "magnets": {"red": 1},
             "rows": ["..........", "..........", "..........", ".S......T.", "###...####", "...^^^...."]})");
    ASSERT_TRUE(tab().change_session([](Document& document) { return document.switch_to(Mode::Edit); }));
    EXPECT_TRUE(has_trial_play(tab()));
    EXPECT_FALSE(can_keep_solution(tab()));
    toggle_red({3, 4});
    toggle_red({0, 0});
    EXPECT_FALSE(can_keep_solution(tab())) << "The supply has only one.";
    toggle_red({0, 0});
    ASSERT_TRUE(can_keep_solution(tab()));

    keep_solution(tab());
    keep_solution(tab());
    EXPECT_THAT(playtests(), ElementsAre("intended-solution.ludolog: Still wins."));
    EXPECT_TRUE(path_exists(home / "level.plays/intended-solution.ludolog"));
    tab().player().run({"put 2 3 spike"});
    EXPECT_THAT(playtests(), ElementsAre(HasSubstr("No longer wins")));
    EXPECT_FALSE(can_keep_solution(tab()));
}

TEST_F(IntendedSolution, AGameWithoutTrialsHasNone) {
    open(test::solved_json);
    EXPECT_FALSE(has_trial_play(tab()));
    EXPECT_FALSE(can_keep_solution(tab()));
}

}  // namespace
}  // namespace ludolog::workbench
