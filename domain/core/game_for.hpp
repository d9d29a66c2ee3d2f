#pragma once

#include "domain/core/changes.hpp"
#include "domain/core/session_for.hpp"
#include "domain/core/text.hpp"

namespace ludolog {

/// The Game of one set of rules.
template <GameRules G>
class GameFor final : public Game {
    using Play = typename G::Play;

    // Otherwise an optional function with a wrong signature would count as absent, without a word.
    static_assert(Generates<G> || !requires { &G::generate; });
    static_assert(Proves<G> || !requires { &G::prove; });
    static_assert(PreparesTestPlay<G> || !requires { &G::for_test_play; });
    static_assert(Simulates<G> || !requires { &G::simulate; });
    static_assert(Hints<Play> || !requires { &Play::hint; });
    static_assert(Despairs<Play> || !requires { &Play::is_hopeless; });
    static_assert(LeavesTraces<Play> || !(
                                            requires { &Play::traces; } || requires { &Play::stuck_at; }));
    static_assert(Redeals<Play> || !requires { &Play::redeal; });
    static_assert(Coasts<Play> || !requires { &Play::coast; });
    static_assert(NamesByIndex<Play> || !(
                                            requires { &Play::places; } || requires { &Play::echo; }));
    static_assert(MovesByItself<Play> || !requires { &Play::automatic_command; });
    static_assert(Solves<Play> || !requires { &Play::solution; });

public:
    const GameInfo& info() const override { return info_; }
    Scene cover(const Look& look) const override { return G::cover(look); }
    Scene tool_icon(std::string_view tool, const Look& look) const override {
        return G::tool_icon(tool, look);
    }
    AnyLevel blank() const override { return {*this, G::blank()}; }
    bool can_generate() const override { return Generates<G>; }
    bool can_solve() const override { return Solves<Play>; }
    Value::Object write(const AnyLevel& level) const override { return G::write(own(level)); }
    const Heading& heading(const AnyLevel& level) const override { return own(level).heading; }
    Verdict check(const AnyLevel& level) const override { return G::check(own(level)); }

    Result<AnyLevel> generate([[maybe_unused]] const Settings& settings,
                              [[maybe_unused]] Random& random) const override {
        if constexpr (Generates<G>) {
            Result<Level> level = G::generate(settings, random);
            if (!level) return level.refusal();
            return AnyLevel(*this, std::move(*level));
        } else {
            return Refusal{cat(info_.title, " has no generator.")};
        }
    }

    AnyLevel read(Fields& fields, Heading heading) const override {
        Level level = G::read(fields);
        level.heading = std::move(heading);
        return {*this, std::move(level)};
    }

    std::vector<Property> properties(const AnyLevel& level) const override {
        std::vector<Property> all = G::properties(own(level));
        all.insert(all.begin(), {Property::text("title", "Title", heading(level).title),
                                 Property::text("author", "Author", heading(level).author)});
        return all;
    }

    Changes changes(const AnyLevel& before, const AnyLevel& after) const override {
        Changes all = property_changes(properties(before), properties(after));
        for (Change& change : G::changes(own(before), own(after))) all.push_back(std::move(change));
        return all;
    }

    void prove([[maybe_unused]] const AnyLevel& level, [[maybe_unused]] const Budget& budget,
               [[maybe_unused]] Verdict& verdict) const override {
        if constexpr (Proves<G>) G::prove(own(level), budget, verdict);
    }

    Result<std::unique_ptr<Simulation>> simulate(
        [[maybe_unused]] const Trial<AnyLevel>& trial) const override {
        if constexpr (Simulates<G>) {
            for (const AnyLevel* level : {&trial.level, trial.against}) {
                if (const Outcome complete = level == nullptr ? Done{} : level->complete(); !complete)
                    return complete.refusal();
            }
            return G::simulate({own(trial.level), trial.against == nullptr ? nullptr : &own(*trial.against),
                                trial.seed, trial.bot, trial.other_bot, trial.budget});
        } else {
            return Refusal{cat(info_.title, " has no bots.")};
        }
    }

    std::unique_ptr<Session> edit(const AnyLevel& level, Seed seed) const override {
        return std::move(*begin<typename G::Edit>(level, seed));
    }

    Result<std::unique_ptr<Session>> play(const AnyLevel& level, Seed seed) const override {
        if (const Outcome complete = level.complete(); !complete) return complete.refusal();
        return begin<Play>(level, seed);
    }

    AnyLevel for_test_play(const AnyLevel& level, [[maybe_unused]] Random& random) const override {
        if constexpr (PreparesTestPlay<G>) {
            return {*this, G::for_test_play(own(level), random)};
        } else {
            return level;
        }
    }

private:
    using Level = typename G::Level;

    static const Level& own(const AnyLevel& level) { return level.as<Level>(); }

    template <Machine M>
    Result<std::unique_ptr<Session>> begin(const AnyLevel& level, Seed seed) const {
        return SessionFor<M>::begin(*this, M::deal(own(level), seed), seed);
    }

    GameInfo info_ = G::info();
};

}  // namespace ludolog
