#include "workbench/camera/reader.hpp"

#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>

#include "tests/camera/studio.hpp"
#include "tests/support/sessions.hpp"
#include "workbench/camera/slide.hpp"

namespace ludolog::camera {
namespace {

using namespace testing;
using namespace test;
using magnets::Placed;

class Reads : public Test {
protected:
    Image slide() const { return SlideMaker(reader.sheet_size())(projected(*play)); }
    Image frame() const { return studio.photograph(projected(*play)); }
    Reading read() const { return reader.read(frame(), slide(), shades); }
    std::vector<std::string> seen() const {
        std::vector<std::string> all;
        for (const Placed what : magnets::magnets_in(read().magnets)) all.push_back(what.words());
        return all;
    }
    static int count(const Grid<std::uint8_t>& grid) {
        return static_cast<int>(std::count(grid.begin(), grid.end(), 1));
    }

    Studio studio;
    std::unique_ptr<Session> play = story_play(5);
    Reader reader{
        survey(studio.photograph(studio.calibration_picture()), studio.aspect()).calibration.value(),
        studio.grid};
    Shades shades;
};

TEST_F(Reads, EveryColourInEveryCellAlsoOnBlocksAndInGlare) {
    Random random(9);
    for (int round = 0; round < 6; ++round) {
        RealBoard wanted(16, 9);
        studio.tokens.clear();
        for (int count = 0; count < 20; ++count)
            wanted[random.below(wanted.size())] = static_cast<std::uint8_t>(1 + random.below(15));
        for (const Placed what : magnets::magnets_in(wanted)) {
            const int quarter = (static_cast<int>(what.magnet) + what.cell.x) % 4;
            studio.tokens.push_back(
                token_of(what, {quarter % 2 == 0 ? -0.25 : 0.25, quarter < 2 ? -0.25 : 0.25}));
        }
        const Reading reading = read();
        EXPECT_EQ(reading.magnets, wanted) << round;
        EXPECT_EQ(count(reading.occluded), 0);
    }
}

TEST_F(Reads, LargeMagnetsAndOnesThatTouch) {
    for (int x = 3; x < 7; ++x) studio.tokens.push_back(token_of({{x, 2}, Magnet::Red}));
    studio.tokens.push_back(token_of({{4, 3}, Magnet::Green}));
    for (Token& token : studio.tokens) token.radius = 0.48;
    studio.tokens.push_back(token_of({{10, 2}, Magnet::Blue}, {0.3, 0}));
    studio.tokens.push_back(token_of({{11, 2}, Magnet::Blue}, {-0.3, 0}));
    EXPECT_THAT(seen(), ElementsAre("3 2 red", "4 2 red", "5 2 red", "6 2 red", "10 2 blue", "11 2 blue",
                                    "4 3 green"));
}

TEST_F(Reads, NothingButMagnetsWhateverTheLightDoesAfterCalibration) {
    studio.tokens = {
        token_of({{8, 4}, Magnet::Yellow}), {{3.5, 2.5}, rgb(0x202020)}, {{5.5, 2.5}, rgb(0xC8967D)}};
    for (const auto& [light, exposure] :
         {std::pair(cv::Scalar(0.3, 0.36, 0.42), 0.35), std::pair(cv::Scalar(0.3, 0.36, 0.42), 0.85),
          std::pair(cv::Scalar(0.3, 0.7, 1.1), 0.45), std::pair(cv::Scalar(0.9, 0.6, 0.3), 0.5),
          std::pair(cv::Scalar::all(0.05), 0.8)}) {
        studio.room_light = light;
        studio.exposure = exposure;
        EXPECT_THAT(seen(), ElementsAre("8 4 yellow")) << light;
        EXPECT_EQ(count(read().occluded), 0) << light;
    }
}

TEST_F(Reads, AnArmAsOccludedCellsAndNeverAsMagnets) {
    studio.tokens = {token_of({{2, 2}, Magnet::Green}), token_of({{8, 4}, Magnet::Blue})};
    studio.arm = Point{8.2, 2.5};
    const Reading reading = read();
    EXPECT_THAT(seen(), ElementsAre("2 2 green"));
    for (int y = 2; y < 9; ++y) EXPECT_EQ((reading.occluded[Cell{8, y}]), 1) << y;
    EXPECT_LT(count(reading.occluded), 24);
}

TEST_F(Reads, AnElbowAtAnyEdgeAsOccludedCellsAndNeverAsAMagnet) {
    const std::array<std::pair<Point, Cell>, 5> places{{{{0, 3.5}, {0, 3}},
                                                        {{16.1, 2.5}, {15, 2}},
                                                        {{5.5, 0.1}, {5, 0}},
                                                        {{12.5, 8.9}, {12, 8}},
                                                        {{0.2, 0.2}, {0, 0}}}};
    for (const auto& [centre, cell] : places) {
        for (const Colour colour : {rgb(0xCC3A36), rgb(0x3562BE), rgb(0xC8967D)}) {
            studio.elbow = {centre, colour, 0.42};
            const Reading reading = read();
            EXPECT_THAT(reading.discs, IsEmpty()) << cell.x;
            EXPECT_EQ(reading.occluded[cell], 1) << cell.x;
            EXPECT_LE(count(reading.occluded), 4) << cell.x;
        }
    }
    studio.room_light = cv::Scalar::all(0);
    studio.elbow = {{0, 3.5}, rgb(0xCC3A36), 0.42};
    EXPECT_THAT(seen(), IsEmpty());
}

TEST_F(Reads, MagnetsThatOverhangTheEdge) {
    studio.tokens = {token_of({{5, 0}, Magnet::Red}, {0, -0.3}), token_of({{0, 3}, Magnet::Blue}, {-0.2, 0}),
                     token_of({{15, 8}, Magnet::Green}, {0.2, 0.2})};
    for (Token& token : studio.tokens) token.radius = 0.42;
    EXPECT_THAT(seen(), ElementsAre("5 0 red", "0 3 blue", "15 8 green"));
    EXPECT_EQ(count(read().occluded), 0);
}

TEST_F(Reads, NoMagnetInWhatTheGameProjectsOntoOne) {
    const AnyLevel level = level_of(
        R"({"ludolog": 1, "game": "magnets", "rows": ["................", "................", "................", "................", "................", ".S............T.", "################", "################", "################"]})");
    play = std::move(*level.game().play(level, 0));
    const Image unaware = slide();
    RealBoard board(16, 9);
    for (int x = 0; x < 16; ++x) board[Cell{x, 1}] = board[Cell{x, 3}] = static_cast<std::uint8_t>(x);
    for (const Placed what : magnets::magnets_in(board))
        ASSERT_TRUE(play->execute("place " + what.words(), 0));
    // Under the frames of the second row stands one magnet each, and under those of the first none.
    RealBoard wanted(16, 9);
    for (int x = 0; x < 16; ++x) {
        studio.tokens.push_back(token_of({{x, 3}, static_cast<Magnet>(x % 4)}, {0.28, -0.28}));
        wanted[Cell{x, 3}] = bit_of(static_cast<Magnet>(x % 4));
    }
    EXPECT_EQ(read().magnets, wanted);
    const Reading early = reader.read(frame(), unaware, shades);
    for (const Placed what : magnets::magnets_in(early.magnets))
        EXPECT_TRUE(has(wanted[what.cell], what.magnet)) << what.words();
}

TEST_F(Reads, OnWhileTheCameraHasHardlyMovedAndStopsOnceItHas) {
    studio.tokens = {token_of({{8, 4}, Magnet::Red})};
    const Studio still = studio;
    for (const Point nudge : {Point{0.004, 0}, Point{0, -0.007}}) {
        studio = still.moved(nudge);
        EXPECT_THAT(seen(), ElementsAre("8 4 red"));
        EXPECT_EQ(count(read().occluded), 0);
    }
    for (const Point knock : {Point{0.012, 0}, Point{0, 0.02}, Point{-0.046, 0}, Point{0.05, 0.08}}) {
        studio = still.moved(knock);
        EXPECT_FALSE(read().is_in_line) << knock.x << " " << knock.y;
        EXPECT_EQ(count(read().occluded), 16 * 9);
    }
    studio = still;
    studio.projector_light = 0;
    EXPECT_FALSE(read().is_in_line);
}

TEST_F(Reads, AnUnusualShadeOnceItIsTaught) {
    studio.tokens = {
        {{4.5, 2.5}, rgb(0xA040B4)}, {{6.5, 2.5}, rgb(0xA040B4)}, token_of({{8, 2}, Magnet::Red})};
    EXPECT_THAT(seen(), ElementsAre("8 2 red"));
    const auto shade_in = [&](Point cell) {
        return reader.shade_at(frame(), slide(), studio.pixel_of({cell.x / 16, cell.y / 9}));
    };
    EXPECT_FALSE(shade_in({-1, 2}));
    EXPECT_THAT(shades.teach(Magnet::Blue, shade_in({1.5, 1.5}).value()).refusal().reason,
                HasSubstr("too pale"));
    EXPECT_THAT(shades.teach(Magnet::Blue, shade_in({8.5, 2.5}).value()).refusal().reason,
                HasSubstr("red and blue"));
    EXPECT_EQ(shades, Shades());
    ASSERT_TRUE(shades.teach(Magnet::Blue, shade_in({4.5, 2.5}).value()));
    EXPECT_THAT(seen(), ElementsAre("4 2 blue", "6 2 blue", "8 2 red"));
}

TEST(Specks, AreReadByTheirTintUnlessTheyHaveNone) {
    // A cell is 14 to 16 pixels across, and a magnet five.
    Studio studio{.frame = {352, 198}};
    const auto compressed = [&](const Scene& picture) {
        std::vector<uchar> bytes;
        cv::imencode(".jpg", studio.photograph(picture), bytes, {cv::IMWRITE_JPEG_QUALITY, 75});
        return Image(cv::imdecode(bytes, cv::IMREAD_COLOR));
    };
    const Reader reader(survey(compressed(studio.calibration_picture()), studio.aspect()).calibration.value(),
                        studio.grid);
    RealBoard wanted(16, 9);
    for (int x = 0; x < 16; ++x) {
        for (const int y : {1, 3, 7}) wanted[Cell{x, y}] = bit_of(static_cast<Magnet>((x + y) % 4));
    }
    for (const Placed what : magnets::magnets_in(wanted)) {
        studio.tokens.push_back(token_of(what));
        studio.tokens.back().radius = 0.16;
    }
    for (int x = 3; x < 13; ++x) studio.tokens.push_back({{x + 0.5, 5.3}, rgb(0x202020), 0.16});
    const Scene picture = projected(*story_play(1));
    EXPECT_EQ(reader.read(compressed(picture), SlideMaker(reader.sheet_size())(picture), {}).magnets, wanted);
}

TEST(SlideMaker, PaintingOnlyTheChangesGivesTheSameSlide) {
    const std::unique_ptr<Session> play = story_play(1);
    SlideMaker maker({384, 216});
    const Image first = maker(projected(*play));
    EXPECT_EQ(maker(projected(*play)).data, first.data);
    for (const char* command : {"run 9", "place 7 6 green", "run 30", "lift 7 6 green"}) {
        ASSERT_TRUE(play->execute(command, 0));
        EXPECT_LE(cv::norm(maker(projected(*play)), SlideMaker({384, 216})(projected(*play)), cv::NORM_INF),
                  3)
            << command;
    }
}

}  // namespace
}  // namespace ludolog::camera
