#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/duel/table_layout.hpp"
#include "domain/games/registry.hpp"
#include "tests/gui/window_test.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using duel::Place;
using What = Place::What;

class CardDuel : public WindowTest {
protected:
    wxPoint at(Place place) const { return point_of_view(duel::TableLayout().box_of(place).centre()); }
};

TEST_F(CardDuel, IsPlayedAgainstABotTakenBackLostAndReplayed) {
    const duel::Card hare{.name = "Hare", .cost = 1, .damage = 2, .life = 1, .speedy = true};
    frame->preferences().set(Preferences::animation_speed, Preferences::animation_speed.most);
    play({*find_game("duel"), duel::Level{{}, std::vector(10, hare)}});
    keys("Return");
    drag({at({What::Hand}), at({What::Middle}), at({What::Slot, true, 2})});
    click(at({What::Slot, true, 2}));
    click(at({What::Hero, false}));
    drag({at({What::Hand}), at({What::Middle}), at({What::Slot, true, 3})});
    EXPECT_TRUE(shows("board", "Hare costs 1 mana, and you have 0"));
    click(at({What::EndTurn}));
    ASSERT_TRUE(eventually([&] { return shows("board", "Round 2 · Your turn"); }));
    EXPECT_THAT(steps(), ElementsAre("opponent strong", "set 1 to 3", "attack 0 with 3", "finish",
                                     EndsWith(" to 1"), "attack 3 with 1", "finish"));

    keys("ctrl+z");
    EXPECT_EQ(tab().session().head(), 3U);
    click("history", "step 5");
    click("board", "Let it move");
    ASSERT_TRUE(eventually([&] { return shows("board", "Round 2 · Your turn"); }));
    click("toolbar", "Resign");
    ASSERT_TRUE(eventually([&] { return shows("board", "with undo"); }));
    EXPECT_TRUE(shows("board", "The bot wins"));
    click("board", "Replay");
    EXPECT_TRUE(tab().player().is_looking_back());
    click("toolbar", "New deal");
    EXPECT_THAT(steps(), IsEmpty());
}

TEST_F(CardDuel, ResigningInTheBotsTurnLosesTheGame) {
    play(find_game("duel")->blank());
    // After a step back, the bot waits.
    tab().player().run({"opponent strong", "finish", "finish", "goto 2"});
    click("toolbar", "Resign");
    EXPECT_EQ(tab().session().label(tab().session().head()), "P1 resigns");
    EXPECT_TRUE(eventually([&] { return shows("board", "The bot wins"); }));
}

TEST_F(CardDuel, ADeckIsEditedThroughThePaletteAndTheFormWhileBotsPlayIt) {
    edit_level(frame->workspace(), find_game("duel")->blank());
    ASSERT_TRUE(eventually([&] { return shows("balance", "Golem"); }));
    const auto on_board = [&](double x, double y) { return point_of_view(Point{x, y}); };
    drag({point_of("palette", "shield"), on_board(500, 500), on_board(600, 500)});
    window("4.name").SetFocus();
    keys("ctrl+a B o b");
    // What was typed goes to its own card, although another is selected before it is confirmed.
    click(on_board(70, 340));
    keys("c Right Delete");
    EXPECT_THAT(steps(), ElementsAre("add shield", "set 4.name Bob", "copy 1", "remove 2"));
    EXPECT_TRUE(eventually([&] { return shows("balance", "Bob"); }));
    keys("Delete Delete");
    EXPECT_TRUE(eventually([&] { return shows("problems", "needs 10 cards"); }));
    EXPECT_TRUE(shows("balance", "once the errors are mended"));
}

TEST_F(CardDuel, TheWheelScrollsTheFormAndANameStopsAtItsLimit) {
    edit_level(frame->workspace(), find_game("duel")->blank());
    click(point_of_view(Point{70, 340}));
    // In a low window, the deck's properties leave the card's too little room.
    frame->SetSize(1280, 660);
    ASSERT_TRUE(eventually([&] { return !window("title").IsShownOnScreen(); }));
    click("left panel", "Properties");
    const wxWindow& cost = window("1.mana_cost");
    const wxPoint before = cost.GetScreenPosition();
    xdotool(fmt::format("mousemove {} {} click 5", before.x + 20, before.y + 10));
    EXPECT_TRUE(eventually([&] { return cost.GetScreenPosition().y < before.y; }));
    EXPECT_THAT(steps(), IsEmpty());

    window("1.name").SetFocus();
    keys("ctrl+a T h u n d e r b i r d Return");
    EXPECT_THAT(steps(), ElementsAre("set 1.name Thunderb"));
}

}  // namespace
}  // namespace ludolog::workbench
