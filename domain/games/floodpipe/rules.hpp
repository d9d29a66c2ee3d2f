#pragma once

#include "domain/games/floodpipe/edit.hpp"
#include "domain/games/floodpipe/play.hpp"

namespace ludolog::floodpipe {

struct Rules {
    using Level = floodpipe::Level;
    using Edit = floodpipe::Edit;
    using Play = floodpipe::Play;
    static constexpr std::string_view name = "floodpipe";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank();
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& level);
    static Changes changes(const Level& before, const Level& after);
    static Verdict check(const Level& level);
    static void prove(const Level& level, const Budget& budget, Verdict& verdict);
    static void explain(const Level& level, const Budget& budget, Verdict& verdict);
    static std::vector<Goal> goals() { return {Goal::Winnable, Goal::Unique, Goal::Harder}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);
    static Settings settings();
    static Result<Level> generate(const Settings& settings, Random& random);
    static Level scramble(const Level& level, Random& random);
};

}  // namespace ludolog::floodpipe
