#include "domain/games/magnets/signs.hpp"

#include <gmock/gmock.h>

#include "domain/game/capabilities.hpp"
#include "domain/game/game.hpp"
#include "tests/camera/studio.hpp"
#include "workbench/camera/reader.hpp"
#include "workbench/camera/slide.hpp"

namespace ludolog::camera {
namespace {

using namespace testing;
using namespace test;

/// The story's last level with all that is ever written on it, before a sharp camera and a coarse one.
class ProjectedSigns : public TestWithParam<int> {
protected:
    ProjectedSigns() {
        EXPECT_TRUE(play->execute("run 300", 0));
        EXPECT_TRUE(play->execute("retry", 0));
        view->show(play->state(play->head()));
        RealBoard board(24, 14);
        board[Cell{6, 6}] = bit_of(Magnet::Red);
        board[Cell{14, 1}] = board[Cell{18, 8}] = bit_of(Magnet::Green);
        RealPieces& pieces = *view->capability<RealPieces>();
        pieces.see(board);
        pieces.wait_for_players(true);
        const Hint hint{"place 5 11 yellow", "", {{5, 11}}, "yellow"};
        pieces.show_hint(&hint);
        picture = view->draw({.projection = Projection::Level}, 0);
    }

    Reading read(const Scene& expected) const {
        return reader.read(studio.photograph(picture), SlideMaker(reader.sheet_size())(expected), {});
    }

    Studio studio{.frame = {GetParam(), GetParam() * 9 / 16}, .grid = {24, 14}};
    std::unique_ptr<Session> play = story_play(14);
    std::unique_ptr<View> view = play->make_view();
    Scene picture;
    Reader reader{
        survey(studio.photograph(studio.calibration_picture()), studio.aspect()).calibration.value(),
        studio.grid};
};

TEST_P(ProjectedSigns, AreNoMagnetsAndHideNoCell) {
    const Reading reading = read(picture);
    EXPECT_THAT(reading.discs, IsEmpty());
    EXPECT_EQ(reading.occluded, Grid<std::uint8_t>(24, 14));
}

TEST_P(ProjectedSigns, AreNoMagnetsEvenInAFrameThatIsNotExpectedToShowThem) {
    const Reading reading = read(projected(*play));
    EXPECT_TRUE(reading.is_in_line);
    EXPECT_THAT(reading.discs, IsEmpty());
}

TEST_P(ProjectedSigns, LeaveTheMagnetsOnThemReadable) {
    // The runner stands in the door, where the magnet that starts it goes.
    std::vector<Cell> cells{{1, 3}};
    picture.for_each_shape([&](const Shape& shape) {
        const Box& box = shape.bounds;
        for (int x = static_cast<int>(box.x) / 48;
             std::holds_alternative<Text>(shape.content) && x * 48 < box.right(); x += 2)
            cells.push_back({x, static_cast<int>(box.centre().y) / 48});
    });
    ASSERT_GT(cells.size(), 20U);
    for (int turn = 0; turn < 4; ++turn) {
        RealBoard wanted(24, 14);
        for (const Cell cell : cells) wanted[cell] = bit_of(static_cast<Magnet>((cell.x / 2 + turn) % 4));
        studio.tokens.clear();
        for (const magnets::Placed what : magnets::magnets_in(wanted))
            studio.tokens.push_back(token_of(what));
        EXPECT_EQ(read(picture).magnets, wanted) << turn;
    }
}

INSTANTIATE_TEST_SUITE_P(FrameWidth, ProjectedSigns, Values(1280, 704), PrintToStringParamName());

TEST(ProjectedCallout, ShowsALongTranslationWholeOnALevelOfAnyShape) {
    for (const cv::Size grid : {cv::Size(16, 9), cv::Size(8, 30), cv::Size(128, 7), cv::Size(128, 72)}) {
        for (const char* words :
             {"Zum Starten nehmt diesen Magneten ab, wartet einen Augenblick und setzt ihn dann wieder "
              "darauf.",
              "Pour démarrer, déplacez un aimant ou posez ici même un aimant dont vous n’avez pas besoin.",
              "Wskazówka: zdejmij ten żółty magnes, ponieważ biegacz już go wykorzystał w tej próbie."}) {
            Scene scene(48.0 * grid.width, 48.0 * grid.height);
            const magnets::Level level{{}, {grid.width, grid.height}};
            magnets::Signs(scene, level).draw_callouts({{{1, 5}, words}}, RealBoard(grid.width, grid.height));
            std::string written;
            scene.for_each_shape([&](const Shape& shape) {
                const auto* text = std::get_if<Text>(&shape.content);
                if (text == nullptr) return;
                written += (written.empty() ? "" : " ") + text->text;
                EXPECT_EQ(scene.box().united(text->box), scene.box()) << text->text;
                const auto painted = [&](double width) {
                    Scene line(text->box.width, text->box.height);
                    line.fill(Path::rectangle(line.box()), rgb(0xFFFFFF));
                    line.write(text->text, {0, 0, width, line.height()},
                               {text->style.size, text->style.colour});
                    return SlideMaker({400, 30})(line);
                };
                EXPECT_EQ(cv::norm(painted(text->box.width), painted(1e4)), 0) << text->text;
            });
            EXPECT_EQ(written, words);
        }
    }
}

}  // namespace
}  // namespace ludolog::camera
