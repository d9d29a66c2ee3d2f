#pragma once

#include "domain/games/puzzlescript/edit.hpp"
#include "domain/games/puzzlescript/play.hpp"
#include "domain/games/puzzlescript/starters.hpp"

namespace ludolog::puzzlescript {

struct Rules {
    using Level = puzzlescript::Level;
    using Edit = puzzlescript::Edit;
    using Play = puzzlescript::Play;
    static constexpr std::string_view name = "puzzlescript";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank() { return new_game(); }
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& level);
    static Changes changes(const Level& before, const Level& after);
    static Verdict check(const Level& level) { return puzzlescript::check(level); }
    static void prove(const Level& level, const Budget& budget, Verdict& verdict);
    static void explain(const Level& level, const Budget& budget, Verdict& verdict);
    static std::vector<Goal> goals() { return {Goal::Winnable, Goal::Harder, Goal::Simpler}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);
    static RuleSource source();
};

}  // namespace ludolog::puzzlescript
