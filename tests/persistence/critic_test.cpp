#include "persistence/documents/critic.hpp"

#include <condition_variable>

#include <gmock/gmock.h>

#include "persistence/journal/encoding.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

/// Counts its rings. GCC 12's semaphore can miss a wake-up.
class Bell {
public:
    void ring() {
        const std::lock_guard lock(mutex_);
        ++rings_;
        rung_.notify_one();
    }
    void wait() {
        std::unique_lock lock(mutex_);
        rung_.wait(lock, [this] { return rings_ > 0; });
        --rings_;
    }

private:
    std::mutex mutex_;
    std::condition_variable rung_;
    int rings_ = 0;
};

class CriticTest : public Test {
protected:
    void review() { critic.review(*edit, edit->head(), {plays.path()}); }
    void wait_until(const std::function<bool()>& holds) {
        while (!holds()) {
            ready.wait();
            critic.collect();
        }
    }

    TempFolder plays;
    std::unique_ptr<Session> edit = edit_of(puzzle_json);
    Bell ready;
    Critic critic{[this] { ready.ring(); }};
};

TEST_F(CriticTest, FindsTheEditThatBrokeTheLevelAndEachStepsStanding) {
    run_all(*edit, {"set title A", "put 1 0 straight", "set title B", "rotate 0 0 cw"});
    review();
    wait_until([&] { return critic.culprit().has_value(); });
    EXPECT_EQ(critic.culprit(), 2U);
    EXPECT_THAT(critic.verdict()->cause(), Not(IsEmpty()));
    critic.want(0, 4);
    wait_until([&] { return critic.standing_of(0).has_value(); });
    EXPECT_EQ(critic.standing_of(0), Standing::Winnable);
    EXPECT_EQ(critic.standing_of(3), Standing::Unwinnable);
}

TEST_F(CriticTest, NeverGivesOutAVerdictOnAnEarlierStep) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const bool is_broken = round % 2 == 0;
        run_all(*edit, {is_broken ? "put 1 0 straight" : "put 1 0 curve"});
        review();
        EXPECT_FALSE(critic.verdict());
        if (random.below(3) == 0) wait_until([&] { return critic.verdict().has_value(); });
        critic.collect();
        if (critic.verdict()) {
            EXPECT_EQ(critic.verdict()->solvable, is_broken ? Solvable::No : Solvable::Yes);
        }
    }
}

TEST_F(CriticTest, RerunsThePlaysPastOneThatCannotBeRead) {
    plays.put("a.json", "{");
    plays.put("b.ludolog",
              JournalEncoder(*play_of(puzzle_json, {"rotate 0 0 ccw", "rotate 2 1 cw"})).whole());
    const auto texts = [&] {
        review();
        wait_until([&] { return critic.playtests().has_value(); });
        std::vector<std::string> all;
        for (const Playtest& test : critic.playtests()->tests) all.push_back(test.text());
        return all;
    };
    EXPECT_THAT(texts(), ElementsAre(StartsWith("Line 1"), "Still wins."));
    run_all(*edit, {"erase 2 1"});
    EXPECT_THAT(texts(),
                ElementsAre(_, "No longer wins: step 2 is refused. (2, 1) is a wall. Walls do not turn."));
    EXPECT_EQ(critic.playtests()->heat.plays(), 1);
}

TEST(Worker, ANewJobCancelsOneThatWouldNeverEnd) {
    Bell ready;
    Worker worker([&] { ready.ring(); });
    std::string done;
    worker.start([&](const Budget& budget, const Worker::HandBack& hand_back) {
        hand_back([&] { done += "early "; });
        while (!budget.is_cancelled()) std::this_thread::yield();
        hand_back([&] { done += "late "; });
    });
    ready.wait();
    worker.start([&](const Budget& /*budget*/, const Worker::HandBack& hand_back) {
        hand_back([&] { done += "next"; });
    });
    ready.wait();
    worker.collect();
    EXPECT_EQ(done, "next");
}

}  // namespace
}  // namespace ludolog
