#include <set>

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/board.hpp"
#include "domain/games/mahjong/faces.hpp"
#include "domain/games/mahjong/generate.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::mahjong {
namespace {

using namespace testing;
using namespace test;

std::string board_of(std::string_view tiles) {
    return fmt::format("{}{}{}", R"({"ludolog": 1, "game": "mahjong", "tiles": [)", tiles, "]}");
}

/// Taking the outer reds leaves each green behind a white, and the other way round.
const char* const row =
    R"([0,0,0,"red"], [2,0,0,"green"], [4,0,0,"white"], [6,0,0,"green"], [8,0,0,"white"], [10,0,0,"red"])";

TEST(MahjongPlay, OnlyAFreeMatchingPairIsTaken) {
    const auto play = play_of(board_of(
        R"([0,0,0,"red"], [2,0,0,"red"], [4,0,0,"flower-1"], [8,0,0,"season-1"], [8,1,1,"flower-3"], [12,0,0,"season-4"])"));
    EXPECT_THAT(refusal_of(*play, "take 0 1"), HasSubstr("both of its sides are blocked"));
    EXPECT_THAT(refusal_of(*play, "take 3 5"), HasSubstr("another lies on it"));
    EXPECT_THAT(refusal_of(*play, "take 2 5"), HasSubstr("do not match"));
    EXPECT_THAT(refusal_of(*play, "take 0 0"), HasSubstr("two different tiles"));
    EXPECT_THAT(refusal_of(*play, "take 0 6"), HasSubstr("no tile 6"));
    run_all(*play, {"take 2 4", "take 5 3"});
    EXPECT_THAT(refusal_of(*play, "take 2 4"), HasSubstr("has been taken"));
    run_all(*play, {"take 0 1"});
    EXPECT_EQ(play->status(play->head()), Status::Won);
    EXPECT_THAT(refusal_of(*play, "reshuffle"), HasSubstr("won"));
}

TEST(MahjongPlay, WithNoMoveLeftAReshuffleIsOfferedThatCanBeWon) {
    const auto play = play_of(board_of(row), {"take 0 5"});
    EXPECT_EQ(play->status(1), Status::Lost);
    const auto view = play->make_view();
    view->show(play->state(1));
    run_all(*play, {view->controls().offer.value().action.command});
    run_all(*play, *test::solution_of(*play));
    EXPECT_EQ(play->status(play->head()), Status::Won);
}

TEST(MahjongPlay, AStackCannotBeReshuffledIntoAWin) {
    const auto play = play_of(board_of(R"([0,0,0,"red"], [0,0,1,"red"])"));
    EXPECT_THAT(refusal_of(*play, "reshuffle"), HasSubstr("No reshuffle can be won"));
}

TEST(MahjongPlay, ClicksSelectOnlyFreeTiles) {
    const auto play = play_of(board_of(row));
    const auto view = play->make_view();
    view->show(play->state(0));
    const auto click = [&](int x) {
        return view->on_pointer({Pointer::Phase::Down, view->box_of({x, 0}).centre()});
    };
    EXPECT_THAT(click(2), IsEmpty());
    EXPECT_THAT(click(6), IsEmpty());
    EXPECT_THAT(click(0), IsEmpty());
    EXPECT_THAT(click(4), IsEmpty());
    EXPECT_THAT(click(10), ElementsAre("take 0 5"));
}

TEST(MahjongPlay, TheKeyboardTakesAPair) {
    const auto play = play_of(board_of(row));
    const auto view = play->make_view();
    view->show(play->state(0));
    for (const Key key : {Key::Left, Key::Enter, Key::Right})
        EXPECT_THAT(view->on_key({key}), Optional(IsEmpty()));
    EXPECT_THAT(view->on_key({Key::Enter}), Optional(ElementsAre("take 0 5")));
}

TEST(MahjongFaces, AllDifferAndUseNoFont) {
    for (int first = 0; first < face_count; ++first) {
        const Scene& picture = picture_of(static_cast<Face>(first));
        picture.for_each_shape(
            [&](const Shape& shape) { EXPECT_TRUE(std::holds_alternative<Figure>(shape.content)); });
        for (int second = 0; second < first; ++second)
            EXPECT_THAT(differences(picture, picture_of(static_cast<Face>(second))), Not(IsEmpty()));
    }
}

TEST(MahjongGenerator, FollowsTheAgeWithLayeredBoardsThatCanBeWon) {
    const std::map<int, std::size_t> counts{{0, 20},  {3, 20},  {4, 24},  {5, 26},
                                            {12, 40}, {19, 54}, {20, 56}, {99, 56}};
    for (const auto& [age, count] : counts) EXPECT_EQ(tiles_for_age(age), count);
    for (int age = 3; age <= 20; ++age) {
        std::set<std::string> shapes;
        for (Seed seed = 0; seed < 8; ++seed) {
            const AnyLevel level = generated("mahjong", seed, {{"age", fmt::format("{}", age)}});
            const std::vector<Tile>& tiles = level.as<Level>().tiles;
            ASSERT_EQ(tiles.size(), tiles_for_age(age));
            const Verdict verdict = level.judge({});
            EXPECT_EQ(verdict.solvable, Solvable::Yes);
            EXPECT_THAT(verdict.diagnostics, IsEmpty());
            EXPECT_GT(tiles.back().spot.layer, 0);
            std::string shape;
            for (const Tile& tile : tiles) {
                EXPECT_LT(tile.face, Face::Flower1);
                shape += fmt::format("{},{} ", tile.spot.x, tile.spot.y);
            }
            shapes.insert(shape);
        }
        EXPECT_GE(shapes.size(), 4U) << age;
    }
}

/// By the rules of a play, which share nothing with the generator's own player.
bool is_won_at_random(const Level& level, Random& chance) {
    Board board(level);
    for (std::vector<Pair> moves = board.moves(); !moves.empty(); moves = board.moves()) {
        const auto [first, second] = chance.pick(moves);
        board.is_gone[first] = board.is_gone[second] = true;
    }
    return board.remaining().empty();
}

TEST(MahjongGenerator, RandomPlayWinsLessOftenWithAge) {
    for (const auto& [age, percent] : {std::pair(5, 100), {8, 82}, {12, 58}, {16, 34}, {20, 10}}) {
        int wins = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            Random chance(seed);
            const Level level = *generate(age, chance);
            for (int game = 0; game < 40; ++game) wins += is_won_at_random(level, chance) ? 1 : 0;
        }
        EXPECT_NEAR(wins / 4.0, percent, age == 5 ? 0 : 8) << age;
    }
}

}  // namespace
}  // namespace ludolog::mahjong
