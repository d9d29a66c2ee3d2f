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
    std::string own_label(StepId step) const override { return M::label(history_.events(step)); }

    Outcome note_hint(Millis now) override { return commit(hint_command, {}, now); }

    Result<Hint> hint() const override {
        if constexpr (Hints<M>) {
            return M::hint(history_.state());
        } else {
            return Refusal{"There are no hints here."};
        }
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
