#include "domain/player/player.hpp"

#include <set>

#include <gmock/gmock.h>

#include "domain/games/duel/play.hpp"
#include "domain/games/duel/table_layout.hpp"
#include "domain/games/registry.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

constexpr std::string_view corridor =
    R"({"ludolog": 1, "game": "magnets", "rows": ["..............................", "S...........................T.",
                                                  "##############################"]})";
constexpr std::string_view one_gap = R"({"ludolog": 1, "game": "magnets", "magnets": {"red": 1, "green": 1},
    "rows": ["..........", "..........", "S.......T.", "####.#####"]})";

/// A player without a host: the test turns its clock, and runs its jobs.
class PlayerTest : public Test {
protected:
    void start(std::unique_ptr<Session> play, bool has_threads = false) {
        player.reset();
        session = std::move(play);
        PlayerHost host{
            .clock = [this] { return now; },
            .on_command =
                [this](const Outcome& outcome) { refusal = outcome ? "" : outcome.refusal().reason; },
            .may_change = [this]() -> Outcome { return is_read_only ? Outcome(Refusal{"No."}) : Done{}; }};
        if (has_threads) host.start_job = [this](Job next) { job = std::move(next); };
        player = std::make_unique<Player>(*session, host);
    }

    void start_duel() {
        start(std::move(*find_game("duel")->play(find_game("duel")->blank(), 1)));
        player->run({"opponent strong"});
    }

    /// As a host does, up to that much later or until nothing is left to do.
    void let_pass(Millis time) {
        const Millis end = now + time;
        while (const std::optional<Millis> wait = player->time_to_next_update()) {
            if (now + *wait > end) break;
            now += std::max<Millis>(*wait, 1);
            player->update();
        }
        now = end;
    }

    void finish_job() {
        std::exchange(job, {})({}, [](const std::function<void()>& result) { result(); });
    }

    std::string ask_for_hint() {
        player->run({"hint"});
        return player->hint().answer().value()->command;
    }

    std::string last_command() const { return std::string(session->tree().command(session->head())); }

    void click(Point at) {
        player->point({Pointer::Phase::Down, at});
        player->point({Pointer::Phase::Up, at});
    }

    Millis now = 1'000'000;
    bool is_read_only = false;
    std::string refusal;
    Job job;
    std::unique_ptr<Session> session;
    std::unique_ptr<Player> player;
};

TEST_F(PlayerTest, UndoTakesAMoveBackAndNotJustAHint) {
    start(play_of(puzzle_json));
    player->run({"lock 1 0", "lock 1 1", "hint", "hint"});
    player->run({"undo"});
    EXPECT_EQ(session->head(), 1U);
    player->run({"hint", "lock 0 0", "goto 1", "redo"});
    EXPECT_EQ(last_command(), "lock 0 0");
}

TEST_F(PlayerTest, TheTimeCountsFromWhenTheBoardIsFirstSeen) {
    start(play_of(puzzle_json));
    now += 60'000;
    player->draw({});
    now += 20'000;
    player->run({"rotate 0 0 ccw"});
    now += 3000;
    player->draw({});
    player->run({"rotate 2 1 cw"});
    EXPECT_EQ(player->stats().text(), "0:23 · no undo · no hints");
}

TEST_F(PlayerTest, TheResultWaitsForTheLastAnimationAndComesOnlyAfterAMove) {
    start(play_of(puzzle_json));
    player->run({"rotate 2 1 cw", "rotate 0 0 ccw"});
    EXPECT_FALSE(player->is_result_due());
    let_pass(2000);
    EXPECT_TRUE(player->is_result_due());
    EXPECT_EQ(player->time_to_next_update(), std::nullopt);
    player->run({"undo", "redo"});
    EXPECT_FALSE(player->has_just_ended());
}

TEST_F(PlayerTest, AHostThatDrawsSlowlyIsStillWokenForTheLastFrame) {
    start(play_of(puzzle_json));
    player->run({"rotate 2 1 cw", "rotate 0 0 ccw"});
    player->draw({});
    now += 5000;
    EXPECT_FALSE(player->is_result_due());
    EXPECT_EQ(player->time_to_next_update(), 0);
    player->update();
    EXPECT_TRUE(player->is_result_due());
}

TEST_F(PlayerTest, ABotMovesByItselfAndUndoTakesItsWholeTurnBack) {
    start_duel();
    player->run({"finish"});
    EXPECT_TRUE(session->is_bots_turn(session->head()));
    let_pass(60'000);
    EXPECT_FALSE(session->is_bots_turn(session->head()));
    EXPECT_GT(session->head(), 2U);
    player->run({"undo"});
    EXPECT_EQ(session->head(), 1U);
}

TEST_F(PlayerTest, ABotWaitsAtAStepThatThePersonHasGoneBackTo) {
    start_duel();
    player->run({"finish"});
    let_pass(60'000);
    player->run({"goto 2"});
    player->run({"hint"});
    EXPECT_EQ(refusal, "It is the bot's turn.");
    let_pass(60'000);
    EXPECT_EQ(session->head(), 2U);
    player->run({player->controls().offer.value().action.command});
    let_pass(60'000);
    EXPECT_FALSE(session->is_bots_turn(session->head()));
}

TEST_F(PlayerTest, AfterALossToABotTheWayBackLeadsToTheStartOfThePersonsOwnTurn) {
    start_duel();
    StepId turn_began = 0;
    while (!session->is_over()) {
        turn_began = session->head();
        player->run({"sacrifice 1"});
        player->run({"finish"});
        let_pass(600'000);
    }
    ASSERT_EQ(session->status(session->head()), Status::Lost);
    player->run({"hint"});
    EXPECT_FALSE(player->has_just_ended());
    player->run({player->controls().offer.value().action.command});
    let_pass(600'000);
    EXPECT_EQ(session->head(), turn_began);
    EXPECT_FALSE(session->is_bots_turn(session->head()));
}

TEST_F(PlayerTest, HintsInAHuntNeverLeadToTheSameMissTwice) {
    for (const char* distances : {"true", "false"}) {
        start(play_of(fmt::format(R"({{"ludolog": 1, "game": "treasure", "width": 9, "height": 9, "digs": 3,
                                       "hints": {}, "treasures": [[0,7,1], [8,2,1]]}})",
                                  distances)));
        for (int left = 400; left > 0 && session->status(session->head()) != Status::Won; --left)
            player->run({ask_for_hint()});
        EXPECT_EQ(session->status(session->head()), Status::Won);
        std::set<std::string> misses;
        for (StepId step = 1; step <= session->tree().steps(); ++step) {
            const std::string label = session->label(step);
            EXPECT_TRUE(!label.starts_with("Miss") || misses.insert(label).second) << label;
        }
        EXPECT_THAT(misses, SizeIs(Gt(1U)));
    }
}

TEST_F(PlayerTest, AHintStaysMarkedUntilItIsFollowed) {
    start(play_of(puzzle_json));
    const std::string hint = ask_for_hint();
    const Box place = player->take_box_to_reveal().value();
    EXPECT_EQ(place, player->view().box_of({0, 0}));
    player->run({"lock 1 1"});
    let_pass(60'000);
    ASSERT_NE(player->hint().move(), nullptr);
    const Scene marked = player->draw({});
    EXPECT_THAT(differences(marked, session->picture(session->head(), {})),
                Contains(Truly([&](const Box& box) { return box.contains(place.centre()); })));
    EXPECT_EQ(player->take_box_to_reveal(), std::nullopt);
    player->run({hint});
    EXPECT_EQ(player->hint().move(), nullptr);
}

TEST_F(PlayerTest, AHintOnAPipeStaysUntilThePipeIsRight) {
    start(play_of(puzzle_json));
    EXPECT_EQ(ask_for_hint(), "rotate 0 0 ccw");
    for (int turns = 0; turns < 3; ++turns) {
        ASSERT_NE(player->hint().move(), nullptr);
        EXPECT_THAT(player->hint().move()->cells, ElementsAre(Cell{0, 0}));
        player->run({"rotate 0 0 cw"});
    }
    EXPECT_FALSE(player->hint().answer());
}

TEST_F(PlayerTest, AHintToRunGoesWithAMagnetThatItCountedOn) {
    start(play_of(one_gap));
    const std::string place = ask_for_hint();
    player->run({place});
    ASSERT_THAT(ask_for_hint(), StartsWith("run"));
    player->run({"lift" + place.substr(place.find(' '))});
    EXPECT_FALSE(player->hint().answer());
}

TEST_F(PlayerTest, APlayThatWasLeftAtAHintShowsItAgain) {
    start(play_of(puzzle_json, {"hint"}));
    EXPECT_NE(player->hint().move(), nullptr);
}

TEST_F(PlayerTest, NamingAStepThatIsLookedAtLeavesTheHeadWhereItIs) {
    start(play_of(puzzle_json, {"lock 0 0", "lock 1 0"}));
    player->look_at(1);
    player->run({"name 1 Locked"});
    EXPECT_EQ(session->tree().name_of(1), "Locked");
    EXPECT_EQ(session->head(), 2U);
    EXPECT_EQ(player->shown_step(), 1U);
}

TEST_F(PlayerTest, AHintPicksItsToolAndOutlastsTheRunningClock) {
    start(play_of(one_gap));
    player->pick_tool("blue");
    const std::string hint = ask_for_hint();
    EXPECT_THAT(hint, EndsWith(player->tool()));
    player->set_running(true);
    let_pass(5000);
    player->run({"undo"});
    ASSERT_NE(player->hint().move(), nullptr);
    player->run({"retry"});
    click(player->view().box_of(player->hint().move()->cells.at(0)).centre());
    EXPECT_EQ(last_command(), hint);
    EXPECT_EQ(player->hint().move(), nullptr);
}

TEST_F(PlayerTest, AHintGoesOnceAnotherMoveHasMadeItMeaningless) {
    start(play_of(
        R"({"ludolog": 1, "game": "onetouch", "points": [[0,0],[0,200],[200,100]], "edges": [[0,1],[1,2],[2,0]]})"));
    player->run({ask_for_hint() == "go 0" ? "go 1" : "go 0"});
    EXPECT_EQ(player->hint().move(), nullptr);
}

TEST_F(PlayerTest, AHintInADuelDoesNotSwallowTheClickThatFollowsIt) {
    using duel::Place;
    start_duel();
    int followed = 0;
    while (!session->is_over() && followed < 3) {
        const std::string hint = ask_for_hint();
        const duel::Move move = std::get<duel::MakeMove>(parse_command(duel::Play::commands(), hint)).move;
        if (move.verb == duel::Verb::Set) {
            click(duel::TableLayout().box_of({Place::What::Hand, true, move.card}).centre());
            click(duel::TableLayout().box_of({Place::What::Slot, true, move.slot}).centre());
            ASSERT_EQ(last_command(), hint);
            ++followed;
        } else {
            player->run({hint});
        }
        let_pass(60'000);
    }
    EXPECT_EQ(followed, 3);
}

TEST_F(PlayerTest, AHintIsWorkedOutByAJobThatTheNextMoveCancels) {
    start(play_of(puzzle_json), true);
    player->run({"hint"});
    EXPECT_TRUE(player->hint().is_pending());
    finish_job();
    EXPECT_EQ(player->hint().move()->command, "rotate 0 0 ccw");
    player->run({"hint"});
    player->run({"lock 1 1"});
    EXPECT_FALSE(job);
    EXPECT_FALSE(player->hint().is_pending());
}

TEST_F(PlayerTest, TheClockRecordsAStretchForEachSecondAndBeforeEachCommand) {
    start(play_of(corridor));
    EXPECT_EQ(player->time_to_next_update(), std::nullopt);
    player->press({Key::Space});
    let_pass(1510);
    player->run({"place 20 0 red"});
    EXPECT_EQ(session->tree().command(1), "run 60");
    EXPECT_EQ(session->tree().command(2), "run 30");
    player->press({.character = 's'});
    let_pass(1000);
    player->press({.character = 'r'});
    EXPECT_THAT(session->tree().command(4), AnyOf("run 14", "run 15"));
    EXPECT_EQ(session->head(), 3U);
    EXPECT_FALSE(player->clock().is_running);
}

TEST_F(PlayerTest, AWinIsNotAnnouncedWhileItsRunIsStillBeingShown) {
    start(play_of(corridor, {"run 9999"}));
    player->look_at(0);
    player->look_at(std::nullopt, true);
    let_pass(player->real_time()->replay_length() - 100);
    EXPECT_FALSE(player->position().is_solved);
    let_pass(200);
    EXPECT_TRUE(player->position().is_solved);
}

TEST_F(PlayerTest, ACommandGoesOnFromTheStepThatIsLookedAt) {
    start(play_of(puzzle_json, {"lock 0 0", "lock 1 0"}));
    player->look_at(1);
    EXPECT_EQ(session->head(), 2U);
    player->run({"lock 1 1"});
    EXPECT_EQ(session->tree().parent(3), 1U);
    EXPECT_FALSE(player->is_looking_back());
}

TEST_F(PlayerTest, NothingChangesASessionThatMustStayAsItIs) {
    is_read_only = true;
    start(play_of(corridor));
    player->run({"retry"});
    player->set_running(true);
    let_pass(3000);
    EXPECT_EQ(refusal, "No.");
    EXPECT_THAT(session->tree().records(), IsEmpty());
}

}  // namespace
}  // namespace ludolog
