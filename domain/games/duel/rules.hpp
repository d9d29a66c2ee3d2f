#pragma once

#include "domain/games/duel/edit.hpp"
#include "domain/games/duel/play.hpp"
#include "domain/games/duel/simulate.hpp"
#include "domain/games/duel/tweaks.hpp"

namespace ludolog::duel {

struct Rules {
    using Level = duel::Level;
    using Edit = duel::Edit;
    using Play = duel::Play;
    static constexpr std::string_view name = "duel";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank();
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& /*level*/) { return {}; }
    static Changes changes(const Level& before, const Level& after);
    static Verdict check(const Level& level) { return duel::check(level); }
    static std::vector<std::string_view> bot_names() { return {player_names[0], player_names[1]}; }
    static std::unique_ptr<Simulation> simulate(const SimulationSetup<Level>& setup) {
        return duel::simulate(setup);
    }
    static std::vector<Goal> goals() { return {Goal::Balanced}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request) {
        return duel::tweaks(level, request);
    }
};

}  // namespace ludolog::duel
