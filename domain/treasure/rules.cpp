#include "domain/treasure/rules.hpp"

#include "domain/core/text.hpp"
#include "domain/treasure/art.hpp"

namespace ludolog::treasure {
namespace {

struct Difficulty {
    std::string_view key;
    std::string_view label;
    std::size_t treasures;
    int side;
    std::optional<int> digs;
    bool hints;
};

constexpr std::array<Difficulty, 4> difficulties{{{"easy", "Easy", 1, 8, {}, false},
                                                  {"medium", "Medium", 2, 4, 10, false},
                                                  {"hard", "Hard", 5, 2, 15, true},
                                                  {"hardcore", "Hardcore", 10, 1, 20, true}}};

Settings settings() {
    std::vector<Property::Option> options;
    options.reserve(difficulties.size());
    for (const Difficulty& each : difficulties) {
        options.push_back({std::string(each.key),
                           cat(each.label, ": ", describe_sides(std::vector(each.treasures, each.side)), ", ",
                               each.digs ? counted(*each.digs, "dig") : "unlimited digs")});
    }
    return Settings({Property::choice("difficulty", "Difficulty", std::move(options)).asked(),
                     Property::choice("hints", "Hints",
                                      {{"auto", "For hard and hardcore"}, {"true", "On"}, {"false", "Off"}})
                         .restarting()});
}

std::vector<Tool> edit_tools() {
    std::vector<Tool> tools;
    for (const int side : {1, 2, 4, 8})
        tools.push_back({cat(side), cat(side, "×", side),
                         "A click buries a treasure of this size, and a drag one of any."});
    tools.push_back({"erase", "Erase", "So does the right button, with any tool."});
    return tools;
}

}  // namespace

GameInfo Rules::info() {
    return {.name = name,
            .title = "Treasure Hunt",
            .tagline = "Find every buried treasure before your digs run out.",
            .play_rules =
                {"Find every treasure before your digs run out. One hit uncovers the whole of a treasure.",
                 "With hints, a hole shows how many steps away the nearest hidden treasure is. It pales once "
                 "you have found one at that distance.",
                 "Click a cell to dig there. Or walk with W, A, S, D or the arrows, and dig with Enter."},
            .edit_rules =
                {"Click to bury a treasure, or drag a square. Drag a treasure to move it, and the handle at "
                 "its corner to size it.",
                 "Keys: arrows move, Space buries, Shift+arrows carry, G grows, S shrinks, Delete erases."},
            .edit_tools = edit_tools(),
            .edit_actions = {{"Scatter", "scatter", "Move every treasure to a random place"}},
            .settings = settings(),
            .bots = {"careful"},
            .terminal_keys = {{'w', "move up"},
                              {'a', "move left"},
                              {'s', "move down"},
                              {'d', "move right"},
                              {'\n', "dig"}},
            .level_is_secret = true};
}

Scene Rules::cover(const Look& look) {
    const GridLayout layout{3, 3, layout_of(3, 3).side, 26};
    Scene scene = draw_island(layout, look);
    draw_treasure(scene, box_of(layout, {{1, 0}, 2}), 2);
    draw_miss(scene, layout.box_of({0, 2}), {{}, 2});
    draw_miss(scene, layout.box_of({2, 2}), {});
    draw_player(scene, layout.box_of({0, 2}));
    return scene;
}

Scene Rules::tool_icon(std::string_view tool, const Look& /*look*/) {
    Scene scene(44, 44);
    const auto side = static_cast<int>(parse_integer(tool).value_or(0));
    side == 0 ? draw_miss(scene, scene.box(), {})
              : draw_treasure(scene, scene.box().inset(8.0 / side - 1), side);
    return scene;
}

std::vector<Property> Rules::properties(const Level& level) {
    return {Property::number("width", "Columns", level.width, 1, max_side),
            Property::number("height", "Rows", level.height, 1, max_side),
            Property::number("digs", "Digs", usual_digs(level), 0, most_digs).offered_up_to(most_treasures),
            Property::toggle("unlimited", "Unlimited", !level.digs),
            Property::toggle("hints", "Hints", level.hints)};
}

Result<Level> Rules::generate(const Settings& settings, Random& random) {
    const Difficulty& chosen =
        *std::find_if(difficulties.begin(), difficulties.end(),
                      [&](const Difficulty& each) { return each.key == settings.value_of("difficulty"); });
    Level level{.digs = chosen.digs,
                .hints = settings.value_of("hints") == "auto" ? chosen.hints : settings.is_on("hints"),
                .treasures = std::vector<Treasure>(chosen.treasures, {{}, chosen.side})};
    std::optional<std::vector<Treasure>> places = scattered(level, random);
    if (!places) return Refusal{"The treasures do not fit."};
    level.treasures = std::move(*places);
    return level;
}

}  // namespace ludolog::treasure
