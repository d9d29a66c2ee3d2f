#pragma once

// Erases the types of what a game's rules can do. Each function gives nothing if they lack it.

#include "domain/game/preview.hpp"
#include "domain/game/session_for.hpp"

namespace ludolog {

// The web player only plays, and a page is smaller without the editors.
#ifdef LUDOLOG_WITHOUT_EDITORS
constexpr bool has_editors = false;
#else
constexpr bool has_editors = true;
#endif

template <GameRules G>
std::optional<Generator> generator_for([[maybe_unused]] const Game& game) {
    // Otherwise a function with a wrong signature would count as absent, without a word.
    static_assert(Generates<G> || !requires { &G::generate; });
    if constexpr (Generates<G>) {
        return Generator{G::settings(),
                         [&game](const Settings& settings, Random& random) -> Result<AnyLevel> {
                             Result<typename G::Level> level = G::generate(settings, random);
                             if (!level) return level.refusal();
                             return AnyLevel(game, std::move(*level));
                         }};
    }
    return std::nullopt;
}

template <GameRules G>
std::optional<Scrambler> scrambler_for() {
    static_assert(Scrambles<G> || !requires { &G::scramble; });
    if constexpr (Scrambles<G>) {
        return Scrambler{[](const AnyLevel& level, Random& random) {
            return AnyLevel(level.game(), G::scramble(level.as<typename G::Level>(), random));
        }};
    }
    return std::nullopt;
}

template <GameRules G>
void explain_for([[maybe_unused]] const AnyLevel& level, [[maybe_unused]] const Budget& budget,
                 [[maybe_unused]] Verdict& verdict) {
    static_assert(Explains<G> || !requires { &G::explain; });
    if constexpr (Explains<G> && has_editors) G::explain(level.as<typename G::Level>(), budget, verdict);
}

template <GameRules G>
std::optional<Solver> solver_for() {
    using Play = typename G::Play;
    static_assert(Solves<G> || !(
                                   requires { &G::prove; } || requires { &Play::solution; }));
    if constexpr (Solves<G>) {
        return Solver{[](const AnyLevel& level, const Budget& budget, Verdict& verdict) {
                          G::prove(level.as<typename G::Level>(), budget, verdict);
                      },
                      explain_for<G>,
                      [](const Session& play, const Budget& budget) {
                          return Play::solution(SessionFor<Play>::of(play).history().state(), budget);
                      }};
    }
    return std::nullopt;
}

template <Machine M>
bool is_dead_end_for([[maybe_unused]] const Session& play, [[maybe_unused]] StepId step,
                     [[maybe_unused]] const Budget& budget) {
    if constexpr (DetectsDeadEnds<M>)
        return SessionFor<M>::of(play).at(step,
                                          [&](const auto& state) { return M::is_dead_end(state, budget); });
    return false;
}

template <Machine M>
std::function<std::vector<Choice>(const Session&)> choices_for() {
    static_assert(ListsChoices<M> || !requires { &M::choices; });
    if constexpr (ListsChoices<M>)
        return [](const Session& play) { return M::choices(SessionFor<M>::of(play).history().state()); };
    return nullptr;
}

template <Machine M>
std::optional<Hints> hints_for() {
    static_assert(GivesHints<M> || !requires { &M::hint; });
    static_assert(DetectsDeadEnds<M> || !requires { &M::is_dead_end; });
    if constexpr (GivesHints<M>) {
        return Hints{
            [](const Session& play, const Budget& budget) {
                return M::hint(SessionFor<M>::of(play).history(), budget);
            },
            is_dead_end_for<M>, choices_for<M>(),
            [](const Session& play, const Hint& hint) {
                return preview<M>(SessionFor<M>::of(play).history().state(), hint.command).has_value();
            }};
    }
    return std::nullopt;
}

template <Machine M>
std::optional<Opponent> opponent_for() {
    static_assert(HasOpponent<M> || !requires { &M::bots_move; });
    if constexpr (HasOpponent<M>) {
        return Opponent{[](const Session& play, StepId step) {
                            return SessionFor<M>::of(play).at(step, M::is_bots_turn);
                        },
                        [](const Session& play) {
                            Random chance = play.next_chance();
                            return M::bots_move(SessionFor<M>::of(play).history().state(), chance);
                        }};
    }
    return std::nullopt;
}

template <GameRules G>
Result<std::unique_ptr<Simulation>> simulate_for(const SimulationSetup<AnyLevel>& setup) {
    for (const AnyLevel* level : {&setup.level, setup.against}) {
        if (const Outcome complete = level == nullptr ? Done{} : level->complete(); !complete)
            return complete.refusal();
    }
    using Level = typename G::Level;
    return G::simulate({setup.level.as<Level>(),
                        setup.against == nullptr ? nullptr : &setup.against->as<Level>(), setup.seed,
                        setup.bot, setup.other_bot, setup.budget});
}

template <GameRules G>
std::optional<Bots> bots_for() {
    static_assert(Simulates<G> || !requires { &G::simulate; });
    if constexpr (Simulates<G>) return Bots{G::bot_names(), simulate_for<G>};
    return std::nullopt;
}

template <Machine M>
void trace_for(const Session& play, StepId first, StepId last, const Tracer::Visit& visit) {
    const History<M>& history = SessionFor<M>::of(play).history();
    std::optional<typename M::State> state;
    for (StepId step = first; step <= last; ++step) {
        const StepId parent = history.tree().parent(step);
        if (!state || parent != step - 1) state = history.state_at(parent);
        Traces traces;
        for (const typename M::Event& event : history.events(step)) {
            for (const Trace& each : M::traces(*state, event)) traces.push_back(each);
            M::apply(*state, event);
        }
        if (!traces.empty() && M::status(*state) == Status::Lost) {
            for (const Cell cell : M::stuck_at(*state)) traces.push_back({TraceKind::Stuck, cell});
        }
        visit(step, traces);
    }
}

template <Machine M>
std::optional<Tracer> tracer_for() {
    static_assert(LeavesTraces<M> || !(
                                         requires { &M::traces; } || requires { &M::stuck_at; }));
    if constexpr (LeavesTraces<M>) {
        return Tracer{trace_for<M>, [](const Session& play, StepId step) {
                          return SessionFor<M>::of(play).at(step, M::stuck_at);
                      }};
    }
    return std::nullopt;
}

template <Machine M>
std::optional<Canvas> canvas_for() {
    static_assert(HasCanvas<M> || !requires { &M::drawing; });
    if constexpr (HasCanvas<M> && has_editors) {
        using Level = typename M::Level;
        return Canvas{M::canvas_rules(), [](const AnyLevel& level) { return M::drawing(level.as<Level>()); },
                      [](const AnyLevel& level, const Drawing& drawing) -> Result<AnyLevel> {
                          Result<Level> next = M::redrawn(level.as<Level>(), drawing);
                          if (!next) return next.refusal();
                          return AnyLevel(level.game(), std::move(*next));
                      }};
    }
    return std::nullopt;
}

template <GameRules G>
std::optional<RuleSource> source_for() {
    static_assert(HasRuleSource<G> || !requires { &G::source; });
    if constexpr (HasRuleSource<G> && has_editors) return G::source();
    return std::nullopt;
}

template <GameRules G>
std::optional<Adviser> adviser_for() {
    static_assert(Advises<G> || !requires { &G::tweaks; });
    if constexpr (Advises<G> && has_editors) {
        return Adviser{G::goals(), [](const AnyLevel& level, const TweakRequest& request) {
                           return G::tweaks(level.as<typename G::Level>(), request);
                       }};
    }
    return std::nullopt;
}

template <GameRules G>
Capabilities capabilities_for(const Game& game) {
    using Play = typename G::Play;
    return {generator_for<G>(game), scrambler_for<G>(), solver_for<G>(),    hints_for<Play>(),
            opponent_for<Play>(),   bots_for<G>(),      tracer_for<Play>(), canvas_for<typename G::Edit>(),
            source_for<G>(),        adviser_for<G>()};
}

}  // namespace ludolog
