#pragma once

#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "domain/core/command_table.hpp"
#include "domain/game/game.hpp"
#include "domain/game/matching.hpp"
#include "domain/game/position.hpp"
#include "domain/history/history.hpp"

namespace ludolog {

/// The rules of an editor or of a play. `Start` is what a journal's first frame holds: the level,
/// and whatever was dealt. It and every alternative of `Event` have a `tag` and a `serialize`.
template <class M>
concept Machine =
    Replayable<M> &&
    requires(const typename M::Level& level, const typename M::Start& start, const typename M::State& state,
             const typename M::Command& command, std::span<const typename M::Event> events, Random& random) {
        { M::mode } -> std::convertible_to<Mode>;
        { M::deal(level, Seed{}) } -> std::same_as<typename M::Start>;
        // Refuses a stored start that makes no sense.
        { M::begin(start) } -> std::same_as<Result<typename M::State>>;
        { M::commands() } -> std::same_as<const CommandTable<typename M::Command>&>;
        { M::decide(state, command, random) } -> std::same_as<Decision<typename M::Event>>;
        // The event that leads from any state back to a start.
        { M::reset(start) } -> std::convertible_to<typename M::Event>;
        // What one step did, or several in a row.
        { M::label(events) } -> std::same_as<std::string>;
        { M::status(state) } -> std::same_as<Status>;
        { M::position(state) } -> std::same_as<Position>;
        { M::level(state) } -> std::convertible_to<typename M::Level>;
    } &&
    // The second is for a game whose levels differ in what a view must be able to do.
    (
        requires {
            { M::make_view() } -> std::same_as<std::unique_ptr<View>>;
        } ||
        requires(const typename M::State& start) {
            { M::make_view(start) } -> std::same_as<std::unique_ptr<View>>;
        });

/// What every game provides.
template <class G>
concept GameRules = Machine<typename G::Edit> && Machine<typename G::Play> &&
                    requires(const typename G::Level& level, Fields& fields, const Look& look) {
                        { G::name } -> std::convertible_to<std::string_view>;
                        { G::rules_version } -> std::convertible_to<int>;
                        { G::info() } -> std::same_as<GameInfo>;
                        { G::cover(look) } -> std::same_as<Scene>;
                        { G::blank() } -> std::same_as<typename G::Level>;
                        { G::read(fields) } -> std::same_as<typename G::Level>;
                        { G::write(level) } -> std::same_as<Value::Object>;
                        { G::properties(level) } -> std::same_as<std::vector<Property>>;
                        // The heading and the properties aside.
                        { G::changes(level, level) } -> std::same_as<Changes>;
                        { G::check(level) } -> std::same_as<Verdict>;
                        { level.heading } -> std::convertible_to<Heading>;
                    };

// What a game may provide. capabilities.hpp says what each is for.

template <class G>
concept Generates = requires(const Settings& settings, Random& random) {
    { G::settings() } -> std::same_as<Settings>;
    { G::generate(settings, random) } -> std::same_as<Result<typename G::Level>>;
};

template <class G>
concept Scrambles = requires(const typename G::Level& level, Random& random) {
    { G::scramble(level, random) } -> std::same_as<typename G::Level>;
};

template <class G>
concept Solves = requires(const typename G::Level& level, const typename G::Play::State& state,
                          const Budget& budget, Verdict& verdict) {
    G::prove(level, budget, verdict);
    { G::Play::solution(state, budget) } -> std::same_as<Result<Commands>>;
};

template <class G>
concept Explains = requires(const typename G::Level& level, const Budget& budget, Verdict& verdict) {
    G::explain(level, budget, verdict);
};

template <class G>
concept Advises = requires(const typename G::Level& level, const TweakRequest& request) {
    { G::goals() } -> std::same_as<std::vector<Goal>>;
    { G::tweaks(level, request) } -> std::same_as<std::vector<Tweak>>;
};

template <class G>
concept Simulates = requires(const SimulationSetup<typename G::Level>& setup) {
    { G::bot_names() } -> std::same_as<std::vector<std::string_view>>;
    { G::simulate(setup) } -> std::same_as<std::unique_ptr<Simulation>>;
};

template <class G>
concept HasRuleSource = requires {
    { G::source() } -> std::same_as<RuleSource>;
};

/// For levels that are large: the events that lead from one to another, in place of the whole of it.
template <class M>
concept ReplacesInParts = requires(const typename M::Level& level) {
    { M::replacement(level, level) } -> std::same_as<std::vector<typename M::Event>>;
};

/// Whether an event is nothing that a person would mean to undo.
template <class M>
concept HasIdleSteps = requires(const typename M::Event& event) {
    { M::is_idle(event) } -> std::same_as<bool>;
};

template <class M>
concept HasCanvas = requires(const typename M::Level& level, const Drawing& drawing) {
    { M::canvas_rules() } -> std::same_as<CanvasRules>;
    { M::drawing(level) } -> std::same_as<Drawing>;
    { M::redrawn(level, drawing) } -> std::same_as<Result<typename M::Level>>;
};

/// A hint gets the whole history, since the player remembers what other branches have shown.
template <class M>
concept GivesHints = requires(const History<M>& history, const Budget& budget) {
    { M::hint(history, budget) } -> std::same_as<Result<Hint>>;
};

template <class M>
concept DetectsDeadEnds = requires(const typename M::State& state, const Budget& budget) {
    { M::is_dead_end(state, budget) } -> std::same_as<bool>;
};

template <class M>
concept ListsChoices = requires(const typename M::State& state) {
    { M::choices(state) } -> std::same_as<std::vector<Choice>>;
};

template <class M>
concept HasOpponent = requires(const typename M::State& state, Random& random) {
    { M::is_bots_turn(state) } -> std::same_as<bool>;
    { M::bots_move(state, random) } -> std::same_as<std::string>;
};

/// Where on the board a step happened, and where a player is who gets no further. For heat maps.
template <class M>
concept LeavesTraces = requires(const typename M::State& state, const typename M::Event& event) {
    { M::traces(state, event) } -> std::same_as<Traces>;
    { M::stuck_at(state) } -> std::same_as<std::vector<Cell>>;
};

/// Deals an edited level as a recorded play was dealt, as far as that can be done. Its cells have moved by
/// the shift since.
template <class M>
concept Redeals = requires(const typename M::Level& level, const typename M::Start& recorded) {
    { M::redeal(level, recorded, Cell{}) } -> std::same_as<typename M::Start>;
};

/// For a game that moves by itself: the command that wins if the player only waits.
template <class M>
concept WinsByWaiting = requires(const typename M::State& state) {
    { M::wait_for_win(state) } -> std::same_as<std::optional<std::string>>;
};

/// For a player who walks from a fixed place: the command that has an event's effect from anywhere, if it has
/// one.
template <class M>
concept Walks = requires(const typename M::Event& event) {
    { M::without_walking(event) } -> std::same_as<std::optional<std::string>>;
};

/// For commands that name things by index. `repeat` makes an event of `then` in the edited level's `now`.
template <class M>
concept NamesByIndex =
    requires(const typename M::State& state, const typename M::Event& event, const Matching& matching) {
        { M::places(state) } -> std::same_as<std::vector<Location>>;
        { M::repeat(state, event, state, matching) } -> std::same_as<Result<RepeatedStep<typename M::Event>>>;
    };

}  // namespace ludolog
