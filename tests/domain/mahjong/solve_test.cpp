#include "domain/games/mahjong/solve.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "domain/games/mahjong/board.hpp"

namespace ludolog::mahjong {
namespace {

using namespace testing;
using Tiles = std::vector<Tile>;

constexpr Face a = Face::Circle1;
constexpr Face b = Face::Bamboo1;

bool do_match(const Tile& one, const Tile& other) {
    return !one.face || group_of(*one.face) == group_of(*other.face);
}

/// The reference: tries every move in every position.
bool can_be_cleared(const Tiles& tiles, std::vector<bool> is_gone, std::set<std::vector<bool>>& seen) {
    if (!seen.insert(is_gone).second) return false;
    std::vector<std::size_t> free;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        if (is_free(tiles, is_gone, tile)) free.push_back(tile);
    }
    for (const std::size_t one : free) {
        for (const std::size_t other : free) {
            if (one >= other || !do_match(tiles[one], tiles[other])) continue;
            is_gone[one] = is_gone[other] = true;
            if (can_be_cleared(tiles, is_gone, seen)) return true;
            is_gone[one] = is_gone[other] = false;
        }
    }
    return free.empty();
}

Solvable by_brute_force(const Tiles& tiles) {
    std::set<std::vector<bool>> seen;
    return can_be_cleared(tiles, std::vector<bool>(tiles.size()), seen) ? Solvable::Yes : Solvable::No;
}

/// The solver's answer, after playing its proof.
Solvable decided(const Tiles& tiles, const Budget& budget = {}) {
    Random chance(1);
    const Clearing clearing =
        tiles.front().face ? solve_board(tiles, budget) : take_apart(tiles, chance, budget);
    std::vector<bool> is_gone(tiles.size());
    for (const auto& [one, other] : clearing.pairs) {
        EXPECT_TRUE(one != other && is_free(tiles, is_gone, one) && is_free(tiles, is_gone, other) &&
                    do_match(tiles[one], tiles[other]));
        is_gone[one] = is_gone[other] = true;
    }
    EXPECT_EQ(2 * clearing.pairs.size(), clearing.solvable == Solvable::Yes ? tiles.size() : 0);
    return clearing.solvable;
}

/// Within a box, with gaps and floating tiles.
Tiles scattered(Random& random, std::size_t count, Spot box) {
    Tiles tiles;
    while (tiles.size() < count) {
        const Spot spot{random.below(box.x), random.below(box.y), random.below(box.layer)};
        if (std::none_of(tiles.begin(), tiles.end(),
                         [&](const Tile& tile) { return overlaps(tile.spot, spot); }))
            tiles.push_back({spot});
    }
    return tiles;
}

Tiles block(int columns, int rows, int layers) {
    Tiles tiles;
    for (int index = 0; index < columns * rows * layers; ++index)
        tiles.push_back({{2 * (index % columns), 2 * (index / columns % rows), index / columns / rows}});
    return tiles;
}

Tiles dealt(Tiles tiles, Random& random, const auto& group_of_pair) {
    random.shuffle(tiles);
    for (std::size_t tile = 0; tile < tiles.size(); tile += 2)
        tiles[tile].face = tiles[tile + 1].face = static_cast<Face>(group_of_pair(tile / 2));
    random.shuffle(tiles);
    return tiles;
}

TEST(MahjongBoard, OneSweepAgreesWithTheRuleForEachTile) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        Board board({{}, scattered(random, 30, {12, 8, 4})});
        for (std::size_t tile = 0; tile < 30; ++tile) board.is_gone[tile] = random.below(3) == 0;
        std::vector<std::size_t> free;
        for (const std::size_t tile : board.remaining()) {
            if (board.is_free(tile)) free.push_back(tile);
            ASSERT_EQ(board.surroundings()[tile].is_covered, board.is_covered(tile));
        }
        ASSERT_EQ(board.free_tiles(), free);
    }
}

TEST(MahjongSolver, DecidesTheSmallCases) {
    EXPECT_EQ(decided({{{0, 0, 0}, a}, {{0, 0, 2}, a}}), Solvable::No);
    EXPECT_EQ(decided({{{0, 0, 0}, a}, {{2, 0, 0}, b}, {{4, 0, 0}, a}, {{6, 0, 0}, b}}), Solvable::No);
    EXPECT_EQ(decided({{{0, 0, 0}, a}, {{2, 0, 0}, b}, {{4, 0, 0}, b}, {{6, 0, 0}, a}}), Solvable::Yes);
    EXPECT_EQ(decided({{{0, 0, 0}}, {{0, 0, 1}}}), Solvable::No);
    // Pairing the two lone tiles loses.
    EXPECT_EQ(decided({{{0, 0, 0}, a}, {{0, 0, 1}, a}, {{4, 0, 0}, a}, {{8, 0, 0}, a}}), Solvable::Yes);
}

TEST(MahjongSolver, AFlowerMatchesAnyFlowerAndNoSeason) {
    const Face flower = *face_named("flower-4");
    const Face season = *face_named("season-2");
    const auto row_of = [](std::vector<Face> faces) {
        Tiles tiles = block(4, 1, 1);
        for (std::size_t tile = 0; tile < 4; ++tile) tiles[tile].face = faces[tile];
        return tiles;
    };
    EXPECT_EQ(decided(row_of({Face::Flower1, season, Face::Season1, flower})), Solvable::Yes);
    EXPECT_EQ(decided(row_of({Face::Flower1, season, flower, Face::Season1})), Solvable::No);
}

TEST(MahjongSolver, AgreesWithBruteForceOnBoardsWithGroupsOfAnySize) {
    Random random(1);
    std::map<Solvable, int> counts;
    for (int round = 0; round < 3000; ++round) {
        const int groups = 2 + random.below(5);
        const Tiles layout = scattered(random, 8 + 2 * random.index_below(9), {12, 3 + random.below(3), 5});
        const Tiles board = dealt(layout, random, [&](std::size_t /*pair*/) { return random.below(groups); });
        const Solvable answer = decided(board);
        ASSERT_EQ(answer, by_brute_force(board)) << "round " << round;
        ++counts[answer];
    }
    EXPECT_GT(counts[Solvable::Yes], 500);
    EXPECT_GT(counts[Solvable::No], 500);
}

TEST(MahjongSolver, AgreesWithBruteForceOnLayouts) {
    Random random(2);
    std::map<Solvable, int> counts;
    for (int round = 0; round < 3000; ++round) {
        const Tiles layout =
            scattered(random, 6 + 2 * random.index_below(6), {3 + random.below(4), 2 + random.below(2), 16});
        const Solvable answer = decided(layout);
        ASSERT_EQ(answer, by_brute_force(layout)) << "round " << round;
        ++counts[answer];
    }
    EXPECT_GT(counts[Solvable::Yes], 500);
    EXPECT_GT(counts[Solvable::No], 500);
}

TEST(MahjongSolver, ATowerNeedsALooseTileForEachOfItsOwn) {
    for (const int loose : {62, 64}) {
        Tiles tiles = block(1, 1, 64);
        for (int index = 0; index < loose; ++index)
            tiles.push_back({{4 + 2 * (index % 8), 2 * (index / 8), 0}});
        const Solvable expected = loose == 64 ? Solvable::Yes : Solvable::No;
        EXPECT_EQ(decided(tiles), expected);
        for (Tile& tile : tiles) tile.face = a;
        EXPECT_EQ(decided(tiles), expected);
    }
}

TEST(MahjongSolver, ClearsTheLargestBoards) {
    Random random(3);
    const Tiles layout = block(10, 40, 5);
    EXPECT_EQ(decided(layout), Solvable::Yes);
    EXPECT_EQ(decided(dealt(layout, random, [](std::size_t pair) { return pair % 34; })), Solvable::Yes);
    EXPECT_EQ(decided(dealt(layout, random, [](std::size_t /*pair*/) { return 0; })), Solvable::Yes);
}

TEST(MahjongSolver, ChancePicksAmongTheWaysToTakeALayoutApart) {
    std::set<std::vector<Pair>> ways;
    for (Seed seed = 0; seed < 20; ++seed) {
        Random chance(seed);
        ways.insert(take_apart(block(4, 3, 2), chance, {}).pairs);
    }
    EXPECT_EQ(ways.size(), 20U);
}

TEST(MahjongSolver, GivesUpWithoutABudgetOrWhenCancelled) {
    const Tiles board{{{0, 0, 0}, a}, {{2, 0, 0}, a}};
    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(decided(board, {.percent = 0}), Solvable::Unknown);
    EXPECT_EQ(decided(board, {.cancelled = &cancelled}), Solvable::Unknown);
}

}  // namespace
}  // namespace ludolog::mahjong
