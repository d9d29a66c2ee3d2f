#include "tests/support/advice.hpp"

#include <gmock/gmock.h>

#include "domain/games/mahjong/deal.hpp"
#include "domain/games/mahjong/longest_play.hpp"
#include "domain/games/mahjong/rules.hpp"
#include "domain/games/registry.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::mahjong {
namespace {

using namespace testing;
using test::after_edits;
using test::suggested_levels;

AnyLevel table_of(std::vector<Tile> tiles) {
    return {*find_game("mahjong"), Level{{}, std::move(tiles)}};
}

AnyLevel table_with(const std::string& tiles) {
    return after_edits(table_of({}), {"put " + tiles});
}

/// Of those that either has and the other lacks, whichever are more.
std::size_t tiles_changed(const AnyLevel& before, const AnyLevel& after) {
    const auto missing = [](std::vector<Tile> tiles, const std::vector<Tile>& others) {
        for (const Tile& other : others) std::erase(tiles, other);
        return tiles.size();
    };
    return std::max(missing(before.as<Level>().tiles, after.as<Level>().tiles),
                    missing(after.as<Level>().tiles, before.as<Level>().tiles));
}

std::size_t most_by_trying_all(Board& board) {
    std::size_t most = 0;
    for (const auto& [first, second] : board.moves()) {
        board.is_gone[first] = board.is_gone[second] = true;
        most = std::max(most, 2 + most_by_trying_all(board));
        board.is_gone[first] = board.is_gone[second] = false;
    }
    return most;
}

TEST(MahjongAdvice, EachKindOfSlipIsMendedByOneTile) {
    for (Seed seed = 0; seed < 4; ++seed) {
        const AnyLevel board = test::generated("mahjong", seed, {{"age", "12"}});
        const AnyLevel layout = after_edits(board, {"clear faces"});
        const std::string erase = "erase " + words_of(std::vector{board.as<Level>().tiles[5].spot});
        for (const AnyLevel& broken :
             {after_edits(board, {erase}), after_edits(layout, {erase}), after_edits(board, {"put 40 0 0"}),
              after_edits(board, {"set 3.face none"}), after_edits(board, {"set 3.face flower-1"}),
              after_edits(layout, {"set 3.face red"})})
            EXPECT_EQ(tiles_changed(broken, suggested_levels(broken, Goal::Winnable).front()), 1U) << seed;
    }
}

TEST(MahjongAdvice, AMendRestoresTheSymmetry) {
    const AnyLevel level = table_with("0 0 0 2 0 0 4 0 0 6 0 0 2 2 0 4 2 0 2 0 1");
    const std::vector<Tile> tiles = suggested_levels(level, Goal::Winnable).front().as<Level>().tiles;
    for (const Tile& tile : tiles)
        EXPECT_THAT(tiles, Contains(Tile{{6 - tile.spot.x, tile.spot.y, tile.spot.layer}}));
}

TEST(MahjongAdvice, DeadlocksTowersAndOverlapsAreMended) {
    const AnyLevel crossed = table_with("0 0 0 red 2 0 0 east 4 0 0 red 6 0 0 east");
    const AnyLevel tower = table_with("0 0 0 0 0 1 0 0 2 0 0 3 0 0 4 0 0 5");
    const AnyLevel overlapping = table_of({{{0, 0, 0}}, {{1, 0, 0}}, {{4, 0, 0}}, {{6, 0, 0}}});
    const AnyLevel several = table_with("0 0 0 red 0 0 1 east 4 0 0 4 0 1 north 8 0 0 red");
    for (const AnyLevel& level : {crossed, tower, overlapping, several}) {
        const AnyLevel mended = suggested_levels(level, Goal::Winnable).front();
        EXPECT_LE(tiles_changed(level, mended), 3U);
        EXPECT_THAT(mended.as<Level>().tiles, SizeIs(Ge(4U)));
    }
}

TEST(MahjongAdvice, BoardsAndLayoutsAreMadeHarder) {
    const AnyLevel board = test::generated("mahjong", 1, {{"age", "12"}});
    for (const AnyLevel& level : {board, after_edits(board, {"clear faces"})}) {
        for (const AnyLevel& each : suggested_levels(level, Goal::Harder)) {
            EXPECT_GT(each.judge({}).difficulty(), level.judge({}).difficulty());
            EXPECT_EQ(each.as<Level>().is_layout(), level.as<Level>().is_layout());
            EXPECT_GE(each.as<Level>().tiles.size(), level.as<Level>().tiles.size());
        }
    }
}

TEST(MahjongAdvice, TheLongestPlayAndItsBoundAgreeWithTryingEveryPlay) {
    Random random(1);
    int unwinnable = 0;
    for (int deal = 0; deal < 60; ++deal) {
        std::vector<int> faces{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3};
        random.shuffle(faces);
        std::vector<Tile> tiles;
        tiles.reserve(faces.size());
        for (int tile = 0; const int face : faces) {
            tiles.push_back(
                {{2 * (tile % 3), 2 * (tile / 3 % 2), tile / 6}, face_after(Face::Circle1, face)});
            ++tile;
        }
        Board board(Level{{}, tiles});
        const std::size_t most = most_by_trying_all(board);
        EXPECT_GE(most_tiles_taken(tiles), most);
        if (most == tiles.size()) continue;
        ++unwinnable;
        const Verdict verdict = test::explained(table_of(tiles));
        const auto play = test::after_moves(table_of(tiles), test::remark_of(verdict, "reach").commands);
        EXPECT_THAT(verdict.reached, SizeIs(most));
        EXPECT_THAT(play->level(play->head()).as<Level>().tiles, SizeIs(tiles.size() - most));
    }
    EXPECT_GT(unwinnable, 10);
}

TEST(MahjongAdvice, AReshuffleIsOfferedOnlyWhereItHelps) {
    const Verdict crossed =
        test::explained(table_with("0 0 0 red 2 0 0 east 4 0 0 red 6 0 0 east 0 4 0 north 4 4 0 north"));
    EXPECT_EQ(test::remark_of(crossed, "reach").text, "At most 2 of the 6 tiles can be taken.");
    EXPECT_THAT(test::remark_of(crossed, "more-supply").commands, ElementsAre("reshuffle"));
    EXPECT_THAT(test::explained(table_with("0 0 0 red 0 0 1 red")).remarks,
                ElementsAre(Field(&Remark::code, "reach")));
    const Remark odd =
        test::remark_of(test::explained(table_with("0 0 0 red 2 0 0 east 4 0 0 red")), "reach");
    EXPECT_EQ(odd.text, "At most 2 of the 3 tiles can be taken.");
    EXPECT_THAT(odd.commands, IsEmpty());
    EXPECT_THAT(test::explained(table_with("0 0 0 2 0 0")).remarks, IsEmpty());
}

TEST(MahjongAdvice, ChoicesAreTheFreePairsByTheirCorners) {
    const AnyLevel level = table_with("0 0 0 red 2 0 0 east 4 0 0 red 2 4 0 east");
    const auto choices = level.game().hints()->choices;
    EXPECT_THAT(choices(*test::after_moves(level, {})),
                ElementsAre(FieldsAre("take 0 2", Cell{0, 0}, Cell{4, 0})));
    EXPECT_THAT(choices(*test::after_moves(level, {"take 0 2"})),
                ElementsAre(FieldsAre("take 1 3", Cell{2, 0}, Cell{2, 4})));
}

}  // namespace
}  // namespace ludolog::mahjong
