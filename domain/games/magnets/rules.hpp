#pragma once

#include "domain/games/magnets/edit.hpp"
#include "domain/games/magnets/generate.hpp"
#include "domain/games/magnets/play.hpp"

namespace ludolog::magnets {

struct Rules {
    using Level = magnets::Level;
    using Edit = magnets::Edit;
    using Play = magnets::Play;
    static constexpr std::string_view name = "magnets";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank();
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& level);
    static Changes changes(const Level& before, const Level& after);
    static Settings settings() { return generator_settings(); }
    static Result<Level> generate(const Settings& settings, Random& random) {
        return magnets::generate(settings, random);
    }
    static Verdict check(const Level& level);
    static void prove(const Level& level, const Budget& budget, Verdict& verdict);
    static void explain(const Level& level, const Budget& budget, Verdict& verdict);
    static std::vector<Goal> goals() { return {Goal::Winnable, Goal::Harder, Goal::Simpler}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);
};

}  // namespace ludolog::magnets
