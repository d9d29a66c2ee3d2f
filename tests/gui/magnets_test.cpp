#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/magnets/level.hpp"
#include "tests/gui/window_test.hpp"
#include "tests/support/process.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class Platformer : public WindowTest {
protected:
    Platformer() { frame->preferences().set_text("camera/mouse", "1"); }

    std::string state(std::string_view key) const {
        return json_at(tab().session().position(tab().session().head()).fields, key);
    }
};

TEST_F(Platformer, TheStoryIsPlayedWithTheMouseAndProgressIsKept) {
    click("home", "Levels magnets");
    click("story", "Story");
    drag({point_of("palette", "green"), point_of({3, 2}), point_of({7, 6})});
    quit();
    start();
    click("home", "resume 0");
    click("toolbar", "Run");
    ASSERT_TRUE(eventually([&] { return shows("board", "Next level"); }));
    EXPECT_TRUE(shows("board", "0 deaths"));
    click("board", "Next level");
    EXPECT_EQ(tab().document().journals().name(), "Take a leap");
    quit();
    start();
    click("home", "Levels magnets");
    EXPECT_TRUE(shows("story", "Made it · 0 deaths · 1 magnet"));
    keys("Return");
    EXPECT_EQ(tab().document().journals().name(), "Take a leap");
}

TEST_F(Platformer, MagnetsArePlacedDuringTheRunAndPauseAndRewindStopIt) {
    click("home", "sample 3");
    keys("space");
    ASSERT_TRUE(eventually([&] { return state("deaths") != "0"; }));
    click(Cell{2, 2});
    keys("space");
    EXPECT_THAT(steps(), Contains("place 2 2 green"));
    EXPECT_FALSE(tab().player().clock().is_running);
    const std::string paused_at = state("tick");
    keys("s space r r r");
    EXPECT_TRUE(tab().player().clock().is_slow);
    EXPECT_FALSE(tab().player().clock().is_running);
    EXPECT_LT(std::stoi(state("tick")), std::stoi(paused_at));
}

TEST_F(Platformer, AStuckRunnerIsOfferedARestartAndAWinLeadsToANewLevel) {
    play(level_of(R"({"ludolog": 1, "game": "magnets", "rows": ["......", "S..T..", "######"]})"));
    ASSERT_TRUE(eventually([&] { return shows("board", "Space runs"); }));
    click(Cell{2, 1});
    keys("space");
    ASSERT_TRUE(eventually([&] { return shows("board", "The runner is stuck"); }));
    click("board", "Restart the run");
    ASSERT_TRUE(eventually([&] { return shows("board", "The runner is stuck"); }));
    EXPECT_THAT(steps(), ElementsAre("place 2 1 red", "run 19", "retry", "run 19"));
    click(Cell{2, 1}, 3);
    ASSERT_TRUE(eventually([&] { return shows("board", "A new game starts"); }));
    EXPECT_TRUE(eventually([&] { return state("tick") == "0"; }));
    EXPECT_EQ(tab().session().level(0).as<magnets::Level>().intent.fewest, 3);
}

TEST_F(Platformer, TheEditorDropsMovesPaintsCopiesAndPastes) {
    click("home", "Create magnets");
    drag({point_of("palette", "spike"), point_of({2, 2}), point_of({5, 9})});
    drag({point_of({5, 9}), point_of({7, 9})});
    drag({point_of({6, 8}), point_of({8, 10})});
    keys("ctrl+c");
    xdotool(fmt::format("mousemove {} {}", point_of({10, 2}).x, point_of({10, 2}).y));
    keys("ctrl+v");
    click(Cell{10, 2});
    click("palette", "cube");
    drag({point_of({14, 10}), point_of({16, 10})}, 3);
    EXPECT_THAT(steps(),
                ElementsAre("put 5 9 spike", "shift 2 0 5 9 1 1",
                            "stamp 9 1 3 3 with 3 3 spike 1 1 cube 0 2 1 2 2 2", "erase 14 10 15 10 16 10"));
    click("palette", "red");
    click(Cell{14, 10});
    EXPECT_TRUE(shows("palette", ", 0 left"));
    keys("F5 F5");
    EXPECT_EQ(test::stock_of(tab().player().view(), "red"), 0);
    EXPECT_THAT(steps(), SizeIs(4));
}

TEST_F(Platformer, APackIsAStripToAddToReorderEditAndPlayThrough) {
    const auto titles = [&] {
        const LevelFile pack(home / "pack.jsonl");
        std::string all;
        for (std::size_t index = 0; index < pack.size(); ++index)
            all += pack.read(index).level.value().heading().title + ";";
        return all;
    };
    open(fmt::format("{}\n{}{}\n",
                     R"({"title": "A", "ludolog": 1, "game": "magnets", "rows": ["...", "ST.", "###"]})",
                     R"({"title": "B", )", puzzle_json.substr(1)),
         "pack.jsonl");
    drag({point_of("campaign", "level 0"), point_of("campaign", "level 1")});
    EXPECT_EQ(titles(), "B;A;");
    click("campaign", "Add a level");
    window("title").SetFocus();
    keys("ctrl+a C ctrl+w");
    EXPECT_EQ(titles(), "B;A;C;");
    click("campaign", "Move earlier 2");
    click("campaign", "Remove 0");
    EXPECT_EQ(titles(), "C;A;");
    keys("ctrl+z ctrl+z");

    click("campaign", "Story");
    click(Cell{0, 0});
    click(Cell{2, 1}, 3);
    ASSERT_TRUE(eventually([&] { return shows("board", "Next level"); }));
    keys("Return");
    EXPECT_EQ(tab().document().journals().name(), "A");
}

}  // namespace
}  // namespace ludolog::workbench
