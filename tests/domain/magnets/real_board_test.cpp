#include <gmock/gmock.h>

#include "domain/game/projection.hpp"
#include "domain/game/real_time.hpp"
#include "tests/domain/magnets/levels.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;

/// A play before a camera, in which the runner waits. A green magnet in each gap wins.
class AtARealBoard : public Test {
protected:
    static constexpr Cell door{1, 5};
    static constexpr Placed first{{4, 6}, Magnet::Green};
    static constexpr Placed second{{8, 6}, Magnet::Green};
    static constexpr Placed astray{{8, 2}, Magnet::Green};

    void begin(std::optional<Counts> supply = Counts{{0, 0, 0, 2}}, const std::vector<Placed>& there = {}) {
        const std::string sky = "............../";
        play = play_on(
            level_from(sky + sky + sky + sky + sky + ".S..........T./####.###.#####/####^###^#####", supply));
        view = play->make_view();
        view->show(play->state(0));
        board = RealBoard(14, 8);
        for (const Placed what : there) board[what.cell] |= bit_of(what.magnet);
        look();
        pieces().wait_for_players(true);
    }

    RealPieces& pieces() const { return *view->capability<RealPieces>(); }
    Course course() const { return course_in(*play); }
    void record(const Commands& commands) const {
        test::run_all(*play, commands);
        if (!commands.empty()) view->show(play->state(play->head()));
    }
    void look() const {
        pieces().see(board);
        record(pieces().catch_up());
    }
    /// Puts it on, or takes it off.
    void move(Placed what) {
        board[what.cell] ^= bit_of(what.magnet);
        look();
    }
    void wait(double seconds) const {
        RealTime& game = *view->capability<RealTime>();
        for (int tick = 0; tick < seconds * ticks_per_second && game.can_tick(); ++tick) record(game.tick());
        record(game.end_stretch());
    }
    std::vector<Text> writing() const {
        std::vector<Text> all;
        view->draw({.projection = Projection::Level}, 0).for_each_shape([&](const Shape& shape) {
            if (const auto* text = std::get_if<Text>(&shape.content)) all.push_back(*text);
        });
        return all;
    }
    std::string words() const {
        std::string all;
        for (const Text& text : writing()) all += text.text + " ";
        return all;
    }

    std::unique_ptr<Session> play;
    std::unique_ptr<View> view;
    RealBoard board;
};

TEST_F(AtARealBoard, PeopleThinkAsLongAsTheyLikeAndWinWithoutADeath) {
    begin();
    wait(60);
    EXPECT_THAT(words(), HasSubstr("To start, place all your magnets"));
    move(first);
    wait(60);
    move(second);
    wait(1.5);
    EXPECT_EQ(course().ticks(), 0);
    EXPECT_THAT(words(), EndsWith(" 2 "));
    wait(60);
    EXPECT_TRUE(course().is_won());
    EXPECT_EQ(course().deaths(), 0);
}

TEST_F(AtARealBoard, AWrongTryCostsOneDeath) {
    begin();
    move(first);
    move(astray);
    wait(60);
    EXPECT_EQ(course().deaths(), 1);
    EXPECT_FALSE(view->capability<RealTime>()->can_tick());
    EXPECT_THAT(words(), AllOf(HasSubstr("Deaths: 1"), HasSubstr("move a magnet")));
    move(astray);
    wait(60);
    move(second);
    wait(60);
    EXPECT_TRUE(course().is_won());
    EXPECT_EQ(course().deaths(), 1);
}

TEST_F(AtARealBoard, TheCountdownStopsForAHandAndForASecondThought) {
    begin();
    move(first);
    move(astray);
    wait(2.5);
    pieces().set_piece_covered(true);
    wait(60);
    EXPECT_THAT(words(), HasSubstr("Step back"));
    pieces().set_piece_covered(false);
    wait(2.5);
    move(astray);
    wait(60);
    EXPECT_EQ(course().ticks(), 0);
}

TEST_F(AtARealBoard, AMagnetOnTheDoorStartsOneRunWhateverTheSupply) {
    begin(std::nullopt);
    move(first);
    move({door, Magnet::Blue});
    EXPECT_EQ(pieces().why_ignored(), "");
    wait(60);
    move(second);
    wait(60);
    EXPECT_EQ(course().deaths(), 1);
    EXPECT_THAT(words(), HasSubstr("take this magnet off"));
    move({door, Magnet::Blue});
    move({door, Magnet::Blue});
    wait(60);
    EXPECT_TRUE(course().is_won());
}

TEST_F(AtARealBoard, AMagnetOnTheDoorCallsAStuckRunnerBackAlive) {
    begin(std::nullopt);
    move({{3, 5}, Magnet::Red});
    view->on_key({.key = Key::Enter});
    wait(2);
    EXPECT_THAT(words(), HasSubstr("Stuck?"));
    move({door, Magnet::Blue});
    EXPECT_FALSE(course().has_set_off());
    EXPECT_EQ(course().deaths(), 0);
}

TEST_F(AtARealBoard, WhatIsLeftFromTheLastLevelStartsNoRun) {
    const Placed another{{10, 1}, Magnet::Green};
    const Placed third{{11, 3}, Magnet::Green};
    begin(Counts{{0, 0, 0, 2}}, {astray, another, third, {door, Magnet::Red}});
    wait(60);
    move(astray);
    wait(60);
    // Beyond the supply, so it does not count yet.
    move(first);
    wait(60);
    EXPECT_EQ(course().ticks(), 0);
}

TEST_F(AtARealBoard, AMagnetThatCameTooLateGetsItsRun) {
    begin();
    move(second);
    view->on_key({.key = Key::Enter});
    wait(0.9);
    ASSERT_GT(course().runner().fall, 0);
    ASSERT_EQ(course().deaths(), 0);
    move(first);
    wait(60);
    EXPECT_TRUE(course().is_won());
    EXPECT_EQ(course().deaths(), 1);
}

TEST_F(AtARealBoard, TheRunnerCanBeLeftToRunWithoutABreak) {
    begin();
    pieces().wait_for_players(false);
    wait(10);
    EXPECT_GT(course().deaths(), 4);
    EXPECT_THAT(words(), Not(HasSubstr("To start")));
}

TEST_F(AtARealBoard, TheProjectorShowsTheSupplyAndWhyAMagnetDoesNotCount) {
    begin();
    EXPECT_THAT(words(), StartsWith("Green: 2 Deaths: 0 "));
    for (const auto& [what, reason] : {std::pair(Placed{{2, 7}, Magnet::Green}, "needs an empty cell"),
                                       std::pair(Placed{{2, 2}, Magnet::Red}, "does not use this colour")}) {
        move(what);
        EXPECT_THAT(words(), HasSubstr(reason));
        move(what);
        EXPECT_THAT(words(), Not(HasSubstr(reason)));
    }
    move(first);
    move(second);
    move(astray);
    EXPECT_THAT(words(), AllOf(StartsWith("Green: 0 "), HasSubstr("No green magnet is left.")));
    wait(4.2);
    move(first);
    EXPECT_THAT(words(), HasSubstr("The runner has used this magnet."));
}

TEST_F(AtARealBoard, TheProjectorPointsAtAHint) {
    begin();
    const Scene before = view->draw({.projection = Projection::Level}, 0);
    const Hint hint = *play->game().hints()->hint(*play, {});
    pieces().show_hint(&hint);
    EXPECT_THAT(words(), HasSubstr("Hint: put a green magnet here."));
    const Point middle = view->box_of(hint.cells.front()).centre();
    EXPECT_THAT(differences(before, view->draw({.projection = Projection::Level}, 0)),
                Contains(Truly([&](const Box& box) { return box.contains(middle); })));
    pieces().show_hint(nullptr);
    EXPECT_THAT(differences(before, view->draw({.projection = Projection::Level}, 0)), IsEmpty());
}

TEST_F(AtARealBoard, WritingStaysOnThePictureAndClearOfItselfAndOfWhatMatters) {
    Random random(4);
    for (int round = 0; round < 40; ++round) {
        begin();
        std::vector<Cell> cells{door, {12, 5}};
        for (int count = 0; count < 4; ++count) {
            cells.push_back(board.cell_at(14 + random.below(board.size() - 14)));
            move({cells.back(), all_magnets.at(random.below(4))});
        }
        const std::vector<Text> all = writing();
        for (const Text& text : all) {
            const Box box = text.box.inset(1);
            EXPECT_TRUE(box.x > 0 && box.y > 0 && box.right() < 14 * 48 && box.bottom() < 8 * 48)
                << text.text;
            for (const Cell cell : cells) EXPECT_FALSE(box.touches(view->box_of(cell))) << text.text;
            for (const Text& other : all)
                EXPECT_TRUE(&other == &text || !box.touches(other.box)) << text.text;
        }
    }
}

}  // namespace
}  // namespace ludolog::magnets
