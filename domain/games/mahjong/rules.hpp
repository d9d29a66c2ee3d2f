#pragma once

#include "domain/games/mahjong/edit.hpp"
#include "domain/games/mahjong/play.hpp"

namespace ludolog::mahjong {

struct Rules {
    using Level = mahjong::Level;
    using Edit = mahjong::Edit;
    using Play = mahjong::Play;
    static constexpr std::string_view name = "mahjong";
    static constexpr int rules_version = 1;

    static GameInfo info();
    static Scene cover(const Look& look);
    static Level blank() { return {}; }
    static Level read(Fields& fields) { return read_level(fields); }
    static Value::Object write(const Level& level) { return write_level(level); }
    static std::vector<Property> properties(const Level& /*level*/) { return {}; }
    static Changes changes(const Level& before, const Level& after);
    static Verdict check(const Level& level);
    static void prove(const Level& level, const Budget& budget, Verdict& verdict);
    static void explain(const Level& level, const Budget& budget, Verdict& verdict);
    static std::vector<Goal> goals() { return {Goal::Winnable, Goal::Harder}; }
    static std::vector<Tweak> tweaks(const Level& level, const TweakRequest& request);
    static Settings settings();
    static Result<Level> generate(const Settings& settings, Random& random);
};

}  // namespace ludolog::mahjong
