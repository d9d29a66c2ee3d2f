#pragma once

#include <memory>
#include <utility>

#include "domain/core/machine.hpp"
#include "domain/core/session.hpp"

namespace ludolog {

/// The Session of one machine.
template <Machine M>
class SessionFor final : public Session {
public:
    using Start = typename M::Start;
    using State = typename M::State;
    using Event = typename M::Event;

    static Result<std::unique_ptr<Session>> begin(const Game& game, Start start, Seed seed) {
        Result<State> state = M::begin(start);
        if (!state) return state.refusal();
        return std::unique_ptr<Session>(new SessionFor(game, std::move(start), std::move(*state), seed));
    }

    /// For readers and writers of files, which deal in events rather than commands.
    const Start& start() const { return start_; }
    const History<M>& history() const { return history_; }
    History<M>& history() { return history_; }

    const StepTree& tree() const override { return history_.tree(); }
    Status status(StepId step) const override { return at(step, M::status); }
    Position position(StepId step) const override { return at(step, M::position); }
    AnyLevel level(StepId step) const override { return {game(), at(step, M::level)}; }
    std::any state(StepId step) const override { return history_.state_at(step); }
    std::unique_ptr<View> make_view() const override { return M::make_view(); }

    Outcome import(const AnyLevel& level, Millis now) override {
        if (mode() != Mode::Edit || &level.game() != &game())
            return Refusal{"That level does not belong here."};
        return commit(import_command, {M::reset(M::deal(level.as<typename M::Level>(), seed()))}, now);
    }

    void name(StepId step, std::string_view text, Millis now) override { history_.name(step, text, now); }

    Result<Rerun> rerun_on(const AnyLevel& level) const override {
        if constexpr (M::mode == Mode::Play) {
            if (const Outcome complete = level.complete(); !complete) return complete.refusal();
            Result<std::unique_ptr<Session>> begun =
                begin(game(), start_like_ours(level.as<typename M::Level>()), seed());
            if (!begun) return begun.refusal();
            Rerun rerun{std::move(*begun)};
            static_cast<SessionFor&>(*rerun.play).follow(*this, rerun);
            return rerun;
        } else {
            return Refusal{"This is an edit, not a play."};
        }
    }

    bool leaves_traces() const override { return LeavesTraces<M>; }

    void trace([[maybe_unused]] StepId first, [[maybe_unused]] StepId last,
               [[maybe_unused]] const std::function<void(StepId, const Traces&)>& visit) const override {
        if constexpr (LeavesTraces<M>) {
            std::optional<State> state;
            for (StepId step = first; step <= last; ++step) {
                if (!state || tree().parent(step) != step - 1) state = history_.state_at(tree().parent(step));
                Traces traces;
                for (const Event& event : history_.events(step)) {
                    for (const Trace& each : M::traces(*state, event)) traces.push_back(each);
                    M::apply(*state, event);
                }
                if (!traces.empty() && M::status(*state) == Status::Lost) {
                    for (const Cell cell : M::stuck_at(*state)) traces.push_back({Deed::Stuck, cell});
                }
                visit(step, traces);
            }
        }
    }

    std::vector<Cell> stuck_at([[maybe_unused]] StepId step) const override {
        if constexpr (LeavesTraces<M>) {
            return at(step, M::stuck_at);
        } else {
            return {};
        }
    }

    bool has_hints() const override { return Hints<M>; }

    std::optional<std::string> automatic_command() const override {
        if constexpr (MovesByItself<M>) {
            Random chance = next_chance();
            return M::automatic_command(history_.state(), chance);
        } else {
            return std::nullopt;
        }
    }

    Result<std::vector<std::string>> solution([[maybe_unused]] const Budget& budget) const override {
        if constexpr (Solves<M>) {
            return M::solution(history_.state(), budget);
        } else {
            return Refusal{"There is nothing to solve here."};
        }
    }

private:
    SessionFor(const Game& game, Start start, State state, Seed seed)
        : Session(game, M::mode, seed), start_(std::move(start)), history_(std::move(state)) {}

    std::vector<CommandHelp> own_commands() const override { return M::commands(); }
    Outcome restart(Millis now) override { return commit(restart_command, {M::reset(start_)}, now); }
    void move_head(StepId step, Millis now) override { history_.move_head(step, now); }
    std::string own_label(StepId step) const override {
        const std::span<const Event> events = history_.events(step);
        return events.empty() ? "Change nothing" : M::label(events);
    }

    Outcome note_hint(Millis now) override { return commit(hint_command, {}, now); }

    Result<Hint> hint() const override {
        if constexpr (Hints<M>) {
            return M::hint(history_.state());
        } else {
            return Refusal{"There are no hints here."};
        }
    }

    bool is_hopeless(StepId step) const override {
        if constexpr (Despairs<M>) {
            if (at(step, M::is_hopeless)) return true;
        }
        return status(step) == Status::Lost;
    }

    Start start_like_ours(const typename M::Level& level) const {
        if constexpr (Redeals<M>) {
            return M::redeal(level, start_);
        } else {
            return M::deal(level, seed());
        }
    }

    /// Makes the steps of a recorded branch, as far as they are accepted and needed.
    void follow(const SessionFor& recorded, Rerun& rerun) {
        State then = recorded.history_.state_at(0);
        Matching matching;
        if constexpr (NamesByIndex<M>)
            matching = match_by_place(M::places(then), M::places(history_.state()));
        for (const StepId step : recorded.tree().path_to(recorded.head())) {
            const std::string_view command = recorded.tree().command(step);
            if (status(head()) == Status::Won && command != restart_command) return;
            const Outcome outcome = repeat(command, then, recorded.history_.events(step), matching);
            if (outcome) continue;
            rerun.failed_step = step;
            rerun.reason = outcome.refusal().reason;
            return;
        }
        if constexpr (Coasts<M>) {
            // The recording ends at the old moment of the win, which an edit may have put off.
            if (is_over() || recorded.status(recorded.head()) != Status::Won) return;
            if (const std::optional<std::string> wait = M::coast(history_.state()))
                std::ignore = execute(*wait, 0);
        }
    }

    Outcome repeat(std::string_view command, [[maybe_unused]] State& then,
                   [[maybe_unused]] std::span<const Event> events,
                   [[maybe_unused]] const Matching& matching) {
        if constexpr (NamesByIndex<M>) {
            if (events.size() == 1) {
                const Result<Echo<Event>> echo = M::echo(then, events.front(), history_.state(), matching);
                M::apply(then, events.front());
                if (!echo) return echo.refusal();
                if (echo->event && commit(echo->command, {*echo->event}, 0)) return Done{};
                return execute(echo->command, 0);
            }
        }
        return execute(command, 0);
    }

    Outcome execute_own(Words& words, Millis now) override {
        const typename M::Command command = M::parse(words);
        const std::string& spelling = words.finish();
        Random chance = next_chance();
        Decision<Event> decision = M::decide(history_.state(), command, chance);
        if (!decision) return decision.refusal();
        return commit(spelling, std::move(*decision), now);
    }

    Outcome commit(std::string_view command, std::vector<Event> events, Millis now) {
        if (!history_.commit(command, events, now)) return Refusal{"The rules do not allow that."};
        notify_sink();
        return Done{};
    }

    /// Asks about a step, without copying the state if that step is the head.
    auto at(StepId step, const auto& question) const {
        return step == head() ? question(history_.state()) : question(history_.state_at(step));
    }

    Start start_;
    History<M> history_;
};

}  // namespace ludolog
