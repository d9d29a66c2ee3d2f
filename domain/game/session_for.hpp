#pragma once

#include "domain/game/editor.hpp"
#include "domain/game/machine.hpp"
#include "domain/game/own_key_editing.hpp"
#include "domain/game/session.hpp"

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

    /// The session must be one of this machine.
    static const SessionFor& of(const AnyHistory& session) { return static_cast<const SessionFor&>(session); }
    static SessionFor& of(AnyHistory& session) { return static_cast<SessionFor&>(session); }

    // For the code that is generated for each game, which deals in states and events rather than commands.
    const Start& start() const { return start_; }
    const History<M>& history() const { return history_; }
    History<M>& history() { return history_; }

    /// Asks about a step, without copying the state if that step is the head.
    auto at(StepId step, const auto& question) const {
        return step == head() ? question(history_.state()) : question(history_.state_at(step));
    }

    Outcome commit(std::string_view command, std::vector<Event> events, Millis now) {
        if (!history_.commit(command, events, now)) return Refusal{tr("The rules do not allow that.")};
        notify_sink();
        return Done{};
    }

    const StepTree& tree() const override { return history_.tree(); }
    Status status(StepId step) const override { return at(step, M::status); }
    Position position(StepId step) const override { return at(step, M::position); }
    std::string summary(StepId step) const override {
        if constexpr (requires { &M::summary; }) return at(step, M::summary);
        return position(step).summary;
    }
    AnyLevel level(StepId step) const override { return {game(), at(step, M::level)}; }
    std::any state(StepId step) const override { return history_.state_at(step); }
    std::unique_ptr<View> make_view() const override {
        if constexpr (requires { M::make_view(); }) {
            return M::make_view();
        } else {
            return at(0, M::make_view);
        }
    }
    bool is_idle([[maybe_unused]] StepId step) const override {
        if constexpr (HasIdleSteps<M>) {
            const std::span<const Event> events = history_.events(step);
            return std::all_of(events.begin(), events.end(), M::is_idle);
        }
        return is_hint(step);
    }
    std::unique_ptr<Session> clone() const override {
        return std::unique_ptr<Session>(new SessionFor(*this));
    }
    void name(StepId step, std::string_view text, Millis now) override { history_.name(step, text, now); }
    void move_head(StepId step, Millis now) override { history_.move_head(step, now); }

private:
    SessionFor(const Game& game, Start start, State state, Seed seed)
        : Session(game, M::mode, seed), start_(std::move(start)), history_(std::move(state)) {}
    SessionFor(const SessionFor&) = default;

    Outcome replace_level(const AnyLevel& level, std::string_view command, Millis now) override {
        if constexpr (ReplacesInParts<M>)
            return commit(command, M::replacement(history_.state(), level.as<typename M::Level>()), now);
        return commit(command, {M::reset(M::deal(level.as<typename M::Level>(), seed()))}, now);
    }
    Outcome restart(Millis now) override { return commit(restart_command, {M::reset(start_)}, now); }
    Outcome note_hint(Millis now) override { return commit(hint_command, {}, now); }

    std::string own_label(StepId first, StepId last) const override {
        const std::span<const Event> events = history_.events(first, last);
        return events.empty() ? tr("Change nothing") : M::label(events);
    }

    Outcome execute_own(std::size_t row, CommandReader& words, Millis now) override {
        if constexpr (std::constructible_from<Event, OwnKeysSet>) {
            if (words.verb() == "set" && words.takes("key")) {
                Result<OwnKey> key = read_own_key(words, history_.state().heading.own_keys, game());
                return key ? commit(words.finish(), {OwnKeysSet{{std::move(*key)}}}, now) : key.refusal();
            }
        }
        const typename M::Command command = M::commands()[row].parse(words);
        const std::string& spelling = words.finish();
        Random chance = next_chance();
        Decision<Event> decision = M::decide(history_.state(), command, chance);
        if (!decision) return decision.refusal();
        return commit(spelling, std::move(*decision), now);
    }

    Start start_;
    History<M> history_;
};

}  // namespace ludolog
