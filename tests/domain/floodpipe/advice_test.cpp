#include "tests/support/advice.hpp"

#include <gmock/gmock.h>

#include "domain/games/floodpipe/solve.hpp"
#include "domain/games/floodpipe/water.hpp"
#include "tests/domain/floodpipe/boards.hpp"

namespace ludolog::floodpipe {
namespace {

using namespace testing;
using test::after_edits;
using test::suggested_levels;

AnyLevel square_board(Seed seed, int side, bool unique, bool overflow = false) {
    return test::generated("floodpipe", seed,
                           {{"width", std::to_string(side)},
                            {"height", std::to_string(side)},
                            {"walls", "0"},
                            {"unique", unique ? "true" : "false"},
                            {"overflow", overflow ? "true" : "false"}});
}

AnyLevel drawn_solved(const AnyLevel& scrambled) {
    Level level = scrambled.as<Level>();
    level.pieces = solve(level, {}, 1).boards.front();
    return {scrambled.game(), level};
}

/// Another kind of piece in a cell, with one opening more or less.
AnyLevel with_a_wrong_piece(const AnyLevel& level, Cell cell) {
    const bool has_two = openings(level.as<Level>().pieces[cell]) == 2;
    return after_edits(level, {fmt::format("put {} {}", as_words({cell}), has_two ? "tee" : "curve")});
}

std::vector<Cell> cells_changed(const Level& before, const Level& after) {
    return before.pieces.cells_where([&](Cell cell) { return before.pieces[cell] != after.pieces[cell]; });
}

std::size_t solutions_of(const AnyLevel& level) {
    return solve(level.as<Level>(), {}, 2).boards.size();
}

/// The source stays, a drawn board stays solved, and on a scrambled one no pipe is turned.
void expect_the_same_puzzle(const Level& before, const Level& after, bool is_drawn) {
    EXPECT_EQ(after.source, before.source);
    EXPECT_EQ(is_solved(after), is_drawn);
    for (const Cell cell : is_drawn ? std::vector<Cell>() : cells_changed(before, after))
        EXPECT_NE(kind_of(after.pieces[cell]), kind_of(before.pieces[cell])) << describe(cell);
}

TEST(FloodPipeAdvice, OneWrongPieceIsMendedByOneEditThatLeavesOneSolution) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const bool is_drawn = seed % 2 == 1;
        const AnyLevel whole = square_board(seed, 6, true, seed >= 4);
        const AnyLevel broken = with_a_wrong_piece(is_drawn ? drawn_solved(whole) : whole, {2, 3});
        const std::vector<AnyLevel> mends = suggested_levels(broken, Goal::Winnable);
        EXPECT_THAT(cells_changed(broken.as<Level>(), mends.front().as<Level>()), SizeIs(1)) << seed;
        EXPECT_EQ(solutions_of(mends.front()), 1U) << seed;
        for (const AnyLevel& each : mends)
            expect_the_same_puzzle(broken.as<Level>(), each.as<Level>(), is_drawn);
    }
}

TEST(FloodPipeAdvice, ANewPieceIsNotInItsSolvedPosition) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const AnyLevel broken = with_a_wrong_piece(square_board(seed, 5, true), {2, 2});
        const Level mended = suggested_levels(broken, Goal::Winnable, 1).front().as<Level>();
        const Cell cell = cells_changed(broken.as<Level>(), mended).at(0);
        EXPECT_TRUE(!mended.is_pipe(cell) ||
                    mended.pieces[cell] != solve(mended, {}, 1).boards.front()[cell]);
    }
}

TEST(FloodPipeAdvice, ManyFaultsAreMendedAtOnce) {
    for (const bool is_drawn : {false, true}) {
        const AnyLevel whole = after_edits(square_board(3, 12, true), {"source 0 0"});
        const AnyLevel cropped = after_edits(is_drawn ? drawn_solved(whole) : whole, {"set width 11"});
        const Level mended = suggested_levels(cropped, Goal::Winnable, 1).front().as<Level>();
        expect_the_same_puzzle(cropped.as<Level>(), mended, is_drawn);
        EXPECT_THAT(cells_changed(cropped.as<Level>(), mended), SizeIs(AllOf(Gt(1U), Le(16U))));
    }
}

TEST(FloodPipeAdvice, PipesAreLaidThroughWallsToAPartThatIsCutOff) {
    const AnyLevel parted =
        test::level_of(R"({"ludolog": 1, "game": "floodpipe", "source": [0, 0], "rows": ["╶─╴##╶─╴"]})");
    EXPECT_THAT(rows_of(suggested_levels(parted, Goal::Winnable).back().as<Level>().pieces),
                Not(ElementsAre("╶─╴#####")));
    EXPECT_EQ(test::remark_of(test::explained(parted), "reach").text,
              "The water reaches at most 3 of the 6 pipes.");
}

TEST(FloodPipeAdvice, ASettingABarrierOrTheSourceIsPutRight) {
    const AnyLevel whole = after_edits(square_board(1, 6, true, true), {"source 2 2"});
    EXPECT_EQ(
        suggested_levels(after_edits(whole, {"set overflow false"}), Goal::Winnable).front().as<Level>(),
        whole.as<Level>());
    const AnyLevel line = test::level_of(test::solved_json);
    for (const char* edit : {"barrier 1 0 down", "erase 0 0"})
        EXPECT_TRUE(
            is_solved(suggested_levels(after_edits(line, {edit}), Goal::Winnable).front().as<Level>()));
}

TEST(FloodPipeAdvice, AmbiguousBoardsAreMadeUniqueByFewEdits) {
    int ambiguous = 0;
    for (Seed seed = 0; ambiguous < 8; ++seed) {
        const AnyLevel scrambled = square_board(seed, 8, false, ambiguous >= 4);
        if (solutions_of(scrambled) == 1) continue;
        const bool is_drawn = ++ambiguous % 2 == 0;
        const AnyLevel level = is_drawn ? drawn_solved(scrambled) : scrambled;
        for (const AnyLevel& each : suggested_levels(level, Goal::Unique)) {
            EXPECT_EQ(solutions_of(each), 1U) << seed;
            EXPECT_THAT(cells_changed(level.as<Level>(), each.as<Level>()), SizeIs(Le(10U))) << seed;
            expect_the_same_puzzle(level.as<Level>(), each.as<Level>(), is_drawn);
        }
    }
}

TEST(FloodPipeAdvice, AHarderBoardStillHasOneSolution) {
    const AnyLevel scrambled = square_board(2, 5, true);
    // One turn from solved is a puzzle, and must not be taken for a drawing with a fault.
    const AnyLevel nearly = after_edits(drawn_solved(scrambled), {"rotate 2 2 cw"});
    for (const AnyLevel& level : {scrambled, drawn_solved(scrambled), nearly}) {
        for (const AnyLevel& each : suggested_levels(level, Goal::Harder, 2)) {
            EXPECT_GT(each.judge({}).difficulty(), level.judge({}).difficulty());
            EXPECT_EQ(solutions_of(each), 1U);
            expect_the_same_puzzle(level.as<Level>(), each.as<Level>(), is_solved(level.as<Level>()));
        }
    }
}

TEST(FloodPipeAdvice, TheBestPlayFloodsTheCellsThatAreSaidToBeReached) {
    for (Seed seed = 0; seed < 6; ++seed) {
        const AnyLevel broken = with_a_wrong_piece(square_board(seed, 7, true), {3, 3});
        const Verdict verdict = test::explained(broken);
        const Water water =
            flood(level_in(*test::after_moves(broken, test::remark_of(verdict, "reach").commands)));
        EXPECT_EQ(water.cells_where([&](Cell cell) { return water[cell] != dry; }), verdict.reached);
        EXPECT_THAT(verdict.reached, SizeIs(Ge(40U))) << seed;
    }
}

TEST(FloodPipeAdvice, OnlyABarrierThatPartsNoPipesIsSpare) {
    const AnyLevel level = test::level_of(test::puzzle_json);
    EXPECT_THAT(test::explained(level).remarks, IsEmpty());
    EXPECT_THAT(test::remark_of(test::explained(after_edits(level, {"barrier 1 0 right"})), "spare").cells,
                ElementsAre(Cell{1, 0}));
}

}  // namespace
}  // namespace ludolog::floodpipe
