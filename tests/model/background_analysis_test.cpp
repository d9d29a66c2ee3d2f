#include "workbench/model/background_analysis.hpp"

#include <condition_variable>

#include <gmock/gmock.h>

#include "persistence/journal/encoding.hpp"
#include "tests/model/manual_loop.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class AnalysisTest : public Test {
protected:
    void analyse() { analysis.analyse(*edit, edit->head(), {plays.path()}); }
    TempFolder plays;
    std::unique_ptr<Session> edit = edit_of(puzzle_json);
    ManualLoop loop;
    BackgroundAnalysis analysis{loop, [] {}};
};

TEST_F(AnalysisTest, FindsTheEditThatBrokeTheLevelAndEachStepsWinnability) {
    run_all(*edit, {"set title A", "put 1 0 straight", "set title B", "rotate 0 0 cw"});
    analyse();
    loop.run_until([&] { return analysis.culprit().has_value(); });
    EXPECT_EQ(analysis.culprit(), 2U);
    EXPECT_THAT(analysis.verdict()->cause(), Not(IsEmpty()));
    analysis.ask_for_steps(0, 4);
    loop.run_until([&] { return analysis.winnability_of(0).has_value(); });
    EXPECT_EQ(analysis.winnability_of(0), Winnability::Winnable);
    EXPECT_EQ(analysis.winnability_of(3), Winnability::Unwinnable);
}

TEST_F(AnalysisTest, NeverGivesOutAVerdictOnAnEarlierStep) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const bool is_broken = round % 2 == 0;
        run_all(*edit, {is_broken ? "put 1 0 straight" : "put 1 0 curve"});
        analyse();
        EXPECT_FALSE(analysis.verdict());
        if (random.below(3) == 0) loop.run_until([&] { return analysis.verdict().has_value(); });
        loop.run_posted();
        if (analysis.verdict()) {
            EXPECT_EQ(analysis.verdict()->solvable, is_broken ? Solvable::No : Solvable::Yes);
        }
    }
}

TEST_F(AnalysisTest, KnowsHowTheBotsFaredOneStepAgoAfterAnEditAndAfterAJump) {
    edit = edit_of(read_file(source_folder() / "tests/fixtures/format-1/duel.json"));
    const auto wins_now = [&] {
        analyse();
        loop.run_until([&] { return analysis.simulation().has_value(); });
        return analysis.simulation()->main_rate().share();
    };
    const double first = wins_now();
    EXPECT_EQ(analysis.simulation()->diagnostics.at(0).code, "unbalanced");
    run_all(*edit, {"set 3.copies 1"});
    EXPECT_LT(wins_now(), first);
    EXPECT_EQ(analysis.simulation_before()->main_rate().share(), first);
    analyse();
    EXPECT_FALSE(analysis.simulation_before());
    loop.run_until([&] { return analysis.simulation_before().has_value(); });
    EXPECT_NEAR(analysis.simulation_before()->main_rate().share(), first, 0.03);
}

TEST_F(AnalysisTest, RerunsThePlaysPastOneThatCannotBeRead) {
    plays.put("a.json", "{");
    plays.put("b.ludolog",
              JournalEncoder(*play_of(puzzle_json, {"rotate 0 0 ccw", "rotate 2 1 cw"})).whole());
    const auto texts = [&] {
        analyse();
        loop.run_until([&] { return analysis.playtests().has_value(); });
        std::vector<std::string> all;
        for (const Playtest& test : analysis.playtests()->tests) all.push_back(test.text());
        return all;
    };
    EXPECT_THAT(texts(), ElementsAre(StartsWith("Line 1"), "Still wins."));
    run_all(*edit, {"erase 2 1"});
    EXPECT_THAT(texts(),
                ElementsAre(_, "No longer wins: step 2 is refused. (2, 1) is a wall. Walls do not turn."));
    EXPECT_EQ(analysis.playtests()->heat.plays(), 1);
}

TEST(Worker, ANewJobCancelsOneThatWouldNeverEnd) {
    ManualLoop loop;
    Worker worker(loop);
    std::string done;
    std::atomic<bool> has_started = false;
    worker.start([&](const Budget& budget, const HandBack& hand_back) {
        hand_back([&] { done += "early "; });
        has_started = true;
        while (!budget.is_cancelled()) std::this_thread::yield();
        hand_back([&] { done += "late "; });
    });
    while (!has_started) std::this_thread::yield();
    worker.start(
        [&](const Budget& /*budget*/, const HandBack& hand_back) { hand_back([&] { done += "next"; }); });
    loop.run_until([&] { return !done.empty(); });
    EXPECT_EQ(done, "next");
}

}  // namespace
}  // namespace ludolog::workbench
