#include "tests/model/workspace_test.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "workbench/model/design_actions.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class Assisting : public WorkspaceTest {
protected:
    Assisting() {
        open_level(workspace,
                   home.put("game.txt", SmallGame{"", "P.#.#.O\n..#.#..", "some Player on Target"}.text()),
                   0);
    }

    const Suggestions& ask(Goal goal) {
        tab().assistant().ask(goal);
        return finished();
    }
    const Suggestions& finished() {
        loop.run_until([&] { return !tab().assistant().is_searching(); });
        return tab().assistant().suggestions();
    }
};

TEST_F(Assisting, NothingIsSuggestedUnaskedOrForAnotherStep) {
    loop.run_until([&] { return tab().analysis().verdict().has_value(); });
    EXPECT_FALSE(tab().assistant().is_searching());
    EXPECT_THAT(ask(Goal::Winnable), Not(IsEmpty()));
    tab().assistant().ask(Goal::Winnable);
    tab().player().run({"erase 2 0"});
    loop.run_until([&] { return tab().analysis().verdict().has_value(); });
    EXPECT_THAT(finished(), IsEmpty());
}

TEST_F(Assisting, TakingASuggestionOfSeveralCommandsIsOneStep) {
    ASSERT_THAT(ask(Goal::Winnable).at(0).commands, SizeIs(2));
    take_suggestion(tab(), 0);
    EXPECT_EQ(tab().session().tree().steps(), 1U);
    EXPECT_THAT(tab().session().label(1), StartsWith("Suggested: Removed Wall at"));
    loop.run_until([&] { return tab().analysis().verdict().has_value(); });
    EXPECT_EQ(tab().analysis().verdict().value().winnability(), Winnability::Winnable);
    EXPECT_THAT(ask(Goal::Winnable), IsEmpty());
    EXPECT_EQ(tab().assistant().refusal(), "The level can be won already.");
}

TEST_F(Assisting, LockingCellsStartsTheSearchAgainWithoutThem) {
    ask(Goal::Winnable);
    tab().assistant().lock({{2, 0}, {4, 1}});
    EXPECT_THAT(finished().at(0).commands, UnorderedElementsAre("put 2 1 .", "put 4 0 ."));
    for (const Suggestion& each : finished())
        EXPECT_THAT(each.cells, Each(Not(AnyOf(Cell{2, 0}, Cell{4, 1}))));
}

}  // namespace
}  // namespace ludolog::workbench
