#include "tests/support/advice.hpp"

#include <gmock/gmock.h>

#include "domain/games/onetouch/solve.hpp"
#include "tests/domain/onetouch/figures.hpp"

namespace ludolog::onetouch {
namespace {

using namespace testing;
using test::suggested_levels;

/// Some of the edges among eight points, of which no three are in a row.
Level tangle(Random& random, std::size_t edges) {
    Level level{{},
                {{300, 0}, {700, 0}, {1000, 300}, {1000, 700}, {700, 1000}, {300, 1000}, {0, 700}, {0, 300}}};
    for (PointId to = 0; to < level.points.size(); ++to) {
        for (PointId from = 0; from < to; ++from) level.edges.push_back({from, to});
    }
    random.shuffle(level.edges);
    level.edges.resize(edges);
    return level;
}

std::size_t edges_switched(const Level& before, const Level& after) {
    std::size_t kept = 0;
    for (const Edge edge : before.edges) kept += after.edge_between(edge.from, edge.to) ? 1U : 0U;
    return before.edges.size() + after.edges.size() - 2 * kept;
}

std::size_t longest_from(const Line& line) {
    std::size_t longest = line.edges_drawn();
    for (const PointId point : line.choices()) {
        Line next = line;
        next.go(point);
        longest = std::max(longest, longest_from(next));
    }
    return longest;
}

TEST(OneTouchAdvice, AMendTakesOneEditForEachLineTooMany) {
    Random random(1);
    for (int figure = 0; figure < 40; ++figure) {
        const Level level = tangle(random, 4 + random.index_below(8));
        const std::size_t lines = Survey(Line(level)).lines_needed();
        if (lines == 1) continue;
        const Level mended = suggested_levels(any(level), Goal::Winnable).front().as<Level>();
        EXPECT_EQ(edges_switched(level, mended), lines - 1) << figure;
        EXPECT_EQ(mended.points, level.points);
        EXPECT_GE(3 * mended.edges.size(), 2 * level.edges.size());
    }
}

TEST(OneTouchAdvice, ALatticeWithManyOddPointsIsMended) {
    constexpr PointId side = 10;
    Level level;
    for (PointId point = 0; point < side * side; ++point) {
        level.points.push_back({static_cast<int>(point % side * 100), static_cast<int>(point / side * 100)});
        if (point % side > 0) level.edges.push_back({point - 1, point});
        if (point >= side) level.edges.push_back({point - side, point});
    }
    EXPECT_EQ(edges_switched(level, suggested_levels(any(level), Goal::Winnable, 1).front().as<Level>()),
              15U);
}

TEST(OneTouchAdvice, LoopsAndRepeatedEdgesAreCut) {
    const Level house = test::level_of(house_json).as<Level>();
    Level faulty = house;
    faulty.edges.insert(faulty.edges.end(), {{3, 3}, {2, 1}});
    EXPECT_EQ(suggested_levels(any(faulty), Goal::Winnable).front().as<Level>(), house);
}

TEST(OneTouchAdvice, AHarderFigureKeepsAllOfItsPointsInUse) {
    const AnyLevel level = test::generated("onetouch", 1, {{"age", "10"}});
    for (const AnyLevel& each : suggested_levels(level, Goal::Harder)) {
        const Verdict verdict = each.judge({});
        EXPECT_GT(verdict.difficulty(), level.judge({}).difficulty());
        EXPECT_THAT(verdict.diagnostics, IsEmpty());
        EXPECT_EQ(each.as<Level>().points, level.as<Level>().points);
    }
}

TEST(OneTouchAdvice, AtMostIsSaidOnlyOfTheLongestLine) {
    Random random(2);
    int proved = 0;
    for (int figure = 0; figure < 40; ++figure) {
        const Level level = tangle(random, 8);
        const Remark reach = test::remark_of(test::explained(any(level)), "reach");
        ASSERT_EQ(reach.text.empty(), Survey(Line(level)).can_be_drawn());
        if (reach.text.empty()) continue;
        const std::size_t drawn = test::after_moves(any(level), reach.commands)->head() - 1;
        EXPECT_THAT(reach.text, HasSubstr(fmt::format(" {} of the 8 edges.", drawn)));
        if (!reach.text.starts_with("One line covers at most")) continue;
        ++proved;
        EXPECT_EQ(drawn, longest_from(Line(level))) << figure;
    }
    EXPECT_GT(proved, 10);
}

TEST(OneTouchAdvice, ChoicesAreTheStartsAndThenTheEdgesLeft) {
    const auto choices = find_game("onetouch")->hints()->choices;
    EXPECT_THAT(choices(*test::play_of(house_json)),
                AllOf(SizeIs(5), Contains(FieldsAre("go 0", Cell{500, 0}, Cell{500, 0}))));
    EXPECT_THAT(choices(*test::play_of(house_json, {"go 1", "go 0"})),
                ElementsAre(FieldsAre("go 2", Cell{500, 0}, Cell{900, 400})));
}

}  // namespace
}  // namespace ludolog::onetouch
