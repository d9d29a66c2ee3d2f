#include "domain/games/magnets/rules.hpp"

#include "domain/core/text.hpp"
#include "domain/games/magnets/art.hpp"
#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {

GameInfo Rules::info() {
    return {.name = name,
            .title = trc("game's title", "Magnets"),
            .tagline = tr("The runner cannot stop. Build the way to the toilet out of magnets."),
            .moves_on_after_a_win = true};
}

Scene Rules::cover(const Look& look) {
    const Level level{{}, parse_patch("~.../..../...T/#.^#").value_or(Grid<Block>())};
    Scene scene = draw_level(level, look, true);
    scene.embed(draw_magnet(bit_of(Magnet::Red)), layout_of(level).box_of({1, 3}));
    draw_runner(scene, {.gait = Gait::Airborne}, {2.1 * drawn_cell, 1.7 * drawn_cell}, Mood::Hurried, look);
    return scene;
}

Level Rules::blank() {
    constexpr int floor = 10;
    Level level{{}, {24, 14}, one_of_each};
    for (int x = 0; x < level.blocks.width(); ++x) level.blocks[Cell{x, floor}] = Block::Cube;
    level.blocks[Cell{1, floor - 1}] = Block::Start;
    level.blocks[Cell{level.blocks.width() - 2, floor - 1}] = Block::Toilet;
    return level;
}

std::vector<Property> Rules::properties(const Level& level) {
    const std::array labels{tr("Red"), tr("Yellow"), tr("Blue"), tr("Green")};
    std::vector<Property> all{
        Property::number("width", tr("Columns"), level.blocks.width(), min_side, max_width),
        Property::number("height", tr("Rows"), level.blocks.height(), min_side, max_height),
        Property::toggle("unlimited", tr("Unlimited"), !level.supply)};
    for (const Magnet magnet : all_magnets) {
        all.push_back(Property::number(std::string(name_of(magnet)),
                                       labels.at(static_cast<std::size_t>(magnet)),
                                       level.supply.value_or(Counts{})[magnet], 0, max_supply));
    }
    for (Property& each : properties_of(level.intent, tr("Fewest"), tr("Needs")))
        all.push_back(std::move(each));
    return all;
}

Verdict Rules::check(const Level& level) {
    return magnets::check(level);
}

void Rules::prove(const Level& level, const Budget& budget, Verdict& verdict) {
    magnets::prove(level, budget, verdict);
}

}  // namespace ludolog::magnets
