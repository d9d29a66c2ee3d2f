#pragma once

#include "domain/games/treasure/edit.hpp"
#include "domain/games/treasure/play.hpp"
#include "domain/games/treasure/simulate.hpp"

namespace ludolog::treasure {

struct Rules {
    using Level = treasure::Level;
    using Edit = treasure::Edit;
    using Play = treasure::Play;
    static constexpr std::string_view name = "treasure";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank() { return {.digs = 10, .treasures = {{{3, 4}, 4}}}; }
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& level);
    static Changes changes(const Level& before, const Level& after);
    static Verdict check(const Level& level) { return treasure::check(level); }
    static void prove(const Level& level, const Budget& budget, Verdict& verdict);
    static void explain(const Level& level, const Budget& budget, Verdict& verdict);
    static std::vector<Goal> goals() { return {Goal::Winnable, Goal::Harder}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);
    static Settings settings();
    static Result<Level> generate(const Settings& settings, Random& random);
    static std::vector<std::string_view> bot_names() { return {"careful"}; }
    static std::unique_ptr<Simulation> simulate(const SimulationSetup<Level>& setup) {
        return treasure::simulate(setup);
    }
};

}  // namespace ludolog::treasure
