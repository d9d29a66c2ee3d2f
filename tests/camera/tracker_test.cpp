#include "workbench/camera/tracker.hpp"

#include <gmock/gmock.h>

#include "domain/game/real_time.hpp"
#include "tests/camera/studio.hpp"

namespace ludolog::camera {
namespace {

using namespace testing;
using namespace test;

/// The whole loop, at 15 frames a second: game, projector, a camera that lags, tracker, game.
class Live : public Test {
protected:
    Live() {
        studio.frame = {640, 360};
        view->show(play->state(0));
        report = tracker.step(studio.photograph(studio.calibration_picture()), nullptr, {}, now);
        tracker.start(report.board);
        on_their_way.push_back(studio.calibration_picture());
    }

    void carry_out(const Commands& commands) {
        for (const std::string& command : commands) {
            EXPECT_TRUE(play->execute(command, now)) << command;
            if (!command.starts_with("run")) changes.push_back(command);
        }
        view->show(play->state(play->head()));
    }

    void film(int frames) {
        for (int frame = 0; frame < frames; ++frame, now += 66) {
            const bool shows_level = report.phase != Phase::Realigning;
            if (runs && shows_level && play->status(play->head()) == Status::Playing) carry_out({"run 4"});
            const Scene shown =
                shows_level ? view->draw({.projection = Projection::Level}, 0) : studio.calibration_picture();
            on_their_way.push_back(shown);
            while (on_their_way.size() > lag + 1) on_their_way.pop_front();
            report = tracker.step(studio.photograph(on_their_way.front()), shows_level ? &shown : nullptr, {},
                                  now);
            view->capability<RealPieces>()->see(report.board);
            carry_out(view->capability<RealPieces>()->catch_up());
        }
    }

    Studio studio;
    std::unique_ptr<Session> play = story_play(1);
    std::unique_ptr<View> view = play->make_view();
    Tracker tracker{studio.aspect(), RealBoard(16, 9)};
    Report report;
    std::deque<Scene> on_their_way;
    std::size_t lag = 2;
    bool runs = false;
    Millis now = 0;
    Commands changes;
};

TEST_F(Live, AChangeCountsOnceItHasHeldAndAnArmChangesNothing) {
    film(14);
    studio.tokens = {token_of({{7, 3}, Magnet::Green})};
    film(SteadyBoard::frames_to_hold - 1);
    studio.tokens.clear();
    film(1);
    studio.tokens = {token_of({{7, 3}, Magnet::Green})};
    film(SteadyBoard::frames_to_hold - 1);
    EXPECT_THAT(changes, IsEmpty());
    film(1);
    EXPECT_THAT(changes, ElementsAre("place 7 3 green"));

    studio.arm = Point{7.3, 2.2};
    studio.tokens.clear();
    film(12);
    EXPECT_THAT(changes, SizeIs(1));
    EXPECT_TRUE(report.is_magnet_covered);
    studio.arm.reset();
    film(20);
    EXPECT_FALSE(report.is_magnet_covered);
    EXPECT_THAT(changes, ElementsAre("place 7 3 green", "lift 7 3 green"));
}

TEST_F(Live, TheRunnerCausesNoFlickerEvenHalfASecondLate) {
    lag = 8;
    // On the runner's way, where they do not count: the supply is one green.
    studio.tokens = {token_of({{3, 5}, Magnet::Yellow}), token_of({{5, 5}, Magnet::Blue}),
                     token_of({{7, 6}, Magnet::Green}, {0, -0.28}), token_of({{10, 5}, Magnet::Red})};
    film(22);
    const RealBoard board = report.board;
    EXPECT_THAT(magnets::magnets_in(board), SizeIs(4));
    runs = true;
    for (int frame = 0; frame < 62; ++frame) {
        film(1);
        ASSERT_EQ(report.board, board) << frame;
    }
    EXPECT_EQ(play->status(play->head()), Status::Won);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, AMagnetIsNoticedWhileTheRunnerKeepsPassingItsCell) {
    lag = 5;
    runs = true;
    film(20);
    studio.tokens = {token_of({{7, 6}, Magnet::Green})};
    film(18);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, AMagnetOnALineKeepsToOneCell) {
    film(14);
    for (int frame = 0; frame < 30; ++frame) {
        studio.tokens = {token_of({{7, 3}, Magnet::Green}, {frame % 2 == 0 || frame > 12 ? 0.54 : 0.46, 0})};
        film(1);
    }
    EXPECT_THAT(changes, ElementsAre("place 8 3 green"));
}

TEST_F(Live, AKnockedCameraFindsThePictureAgainWithNothingLost) {
    studio.tokens = {token_of({{7, 6}, Magnet::Green}), token_of({{0, 1}, Magnet::Blue})};
    film(20);
    const RealBoard board = report.board;
    studio = studio.moved({0.046, -0.02});
    film(12);
    EXPECT_EQ(report.phase, Phase::Realigning);
    film(26);
    EXPECT_EQ(report.phase, Phase::Watching);
    EXPECT_EQ(report.reading.magnets, board);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, ACameraThatIsTurnedOverMovesNoMagnet) {
    studio.tokens = {token_of({{7, 6}, Magnet::Green})};
    film(20);
    for (const Orientation orientation : {Orientation{false, true, true}, Orientation{true, false, true}}) {
        studio.orientation = orientation;
        film(12);
        ASSERT_EQ(report.phase, Phase::Realigning);
        film(40);
        EXPECT_TRUE(report.is_settled);
    }
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, AMagnetThatANoticeHasJustCoveredIsReadBeforeTheBoardIsSettled) {
    studio.tokens = {token_of({{7, 6}, Magnet::Green})};
    Scene notice = view->draw({.projection = Projection::Level}, 0);
    notice.fill(Path::rectangle(notice.box()), rgb(0x808080));
    report = tracker.step(studio.photograph(notice), &notice, {}, now);
    now += 500;
    for (int frame = 0; frame < 40 && !report.is_settled; ++frame) film(1);
    EXPECT_TRUE(report.is_settled);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, NothingCountsUntilTheLevelShowsWhichWayUpTheCameraIs) {
    studio.tokens = {token_of({{7, 6}, Magnet::Green})};
    Scene blank(16, 9);
    blank.fill(Path::rectangle(blank.box()), rgb(0xFFFFFF));
    const Image frame = studio.photograph(blank);
    for (; now < 2000; now += 66) report = tracker.step(frame, &blank, {}, now);
    EXPECT_TRUE(report.is_disoriented);
    EXPECT_FALSE(report.is_settled);
    EXPECT_THAT(magnets::magnets_in(report.board), IsEmpty());
    film(24);
    EXPECT_FALSE(report.is_disoriented);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

TEST_F(Live, ChevronsThatLingerAreNoMagnets) {
    lag = 1000;
    film(26);
    EXPECT_THAT(magnets::magnets_in(report.board), IsEmpty());
    EXPECT_FALSE(report.is_settled);
    lag = 0;
    film(SteadyBoard::frames_to_hold);
    EXPECT_TRUE(report.is_settled);
}

TEST_F(Live, ACoveredLensLiftsNothing) {
    studio.tokens = {token_of({{7, 6}, Magnet::Green})};
    film(20);
    const double exposure = std::exchange(studio.exposure, 0.001);
    film(14);
    EXPECT_EQ(report.phase, Phase::Realigning);
    EXPECT_EQ(report.survey.fault, Fault::TooDark);
    studio.exposure = exposure;
    film(24);
    EXPECT_EQ(report.phase, Phase::Watching);
    EXPECT_THAT(changes, ElementsAre("place 7 6 green"));
}

}  // namespace
}  // namespace ludolog::camera
