#include "domain/games/magnets/art.hpp"

#include <cmath>

#include "domain/game/projection.hpp"

namespace ludolog::magnets {
namespace {

struct Scenery {
    Colour sky;
    Colour far_hills;
    Colour near_hills;
    Colour grid;
    Colour cube;
    Colour cube_joint;
    Colour cube_top;
    Colour spike;
    Colour spike_shade;
    Colour cloud;
    Colour cloud_edge;
};

constexpr Scenery by_day{rgb(0xD9EEFF), rgb(0xCDE6FA), rgb(0xC0DEF4), rgb(0x5B7C99).faded(0.13),
                         rgb(0x8A97B3), rgb(0x76839F), rgb(0xB4C0D8), rgb(0x626C85),
                         rgb(0x424A60), rgb(0xFFFFFF), rgb(0x5E8BB8)};
constexpr Scenery by_night{rgb(0x1B2540), rgb(0x1F2B4A), rgb(0x243254), rgb(0xB8C8F0).faded(0.08),
                           rgb(0x5A6788), rgb(0x495575), rgb(0x8593B8), rgb(0xC4CCDF),
                           rgb(0x8E98B3), rgb(0xDCE6FA), rgb(0x8FA9D6)};
constexpr std::array magnet_colours{rgb(0xE5383B), rgb(0xFFC53D), rgb(0x2478E5), rgb(0x23A455)};

const Scenery& scenery_for(const Look& look) {
    return is_night(look) ? by_night : by_day;
}

void draw_hills(Scene& scene, double share, double wavelength, Colour colour) {
    const int waves = std::max(1, static_cast<int>(scene.width() / wavelength));
    const double width = scene.width() / waves;
    const double base = scene.height() * (1 - share);
    Path hills;
    hills.move_to({0, scene.height()}).line_to({0, base});
    for (int wave = 0; wave < waves; ++wave) {
        const double rise = std::min(base, width * (0.3 + 0.09 * (wave * 7 % 3)));
        const double x = width * wave;
        hills.curve_to({x + width * 0.35, base - rise}, {x + width * 0.6, base - rise * 0.7},
                       {x + width, base});
    }
    scene.fill(hills.line_to({scene.width(), scene.height()}).close(), colour);
}

void draw_grid(Scene& scene, const GridLayout& layout, Colour colour) {
    for (int x = 1; x < layout.columns; ++x)
        scene.fill(Path::rectangle({x * drawn_cell - 0.5, 0, 1, scene.height()}), colour);
    for (int y = 1; y < layout.rows; ++y)
        scene.fill(Path::rectangle({0, y * drawn_cell - 0.5, scene.width(), 1}), colour);
}

void draw_cube(Scene& scene, const Box& cell, bool is_uncovered, const Scenery& scenery) {
    scene.fill(Path::rectangle(cell.inset(-0.3)), scenery.cube_joint);
    scene.fill(Path::rectangle(cell.inset(1.5), 5), scenery.cube);
    if (is_uncovered)
        scene.fill(Path::rectangle({cell.x - 0.3, cell.y - 0.3, cell.width + 0.6, 8}), scenery.cube_top);
}

void draw_spikes(Scene& scene, const Box& cell, bool hangs, const Scenery& scenery) {
    const double base = hangs ? cell.y : cell.bottom();
    Path faces;
    Path shades;
    for (int tooth = 0; tooth < 3; ++tooth) {
        const double left = cell.x + 16 * tooth;
        const Point tip{left + 8, base + (hangs ? 1 : -1) * (tooth == 1 ? 42 : 34)};
        faces.add(Path::polygon({{left, base}, tip, {left + 16, base}}));
        shades.add(Path::polygon({{left + 9, base}, tip, {left + 16, base}}));
    }
    scene.fill(std::move(faces), scenery.spike);
    scene.fill(std::move(shades), scenery.spike_shade);
}

void draw_cloud(Scene& scene, const Box& cell, bool is_solid, const Scenery& scenery) {
    Path outline;
    outline.move_to({12, 36}).curve_to({-2, 36}, {-2, 16}, {10, 15}).curve_to({9, 0}, {27, -3}, {31, 8});
    outline.curve_to({38, 3}, {45, 10}, {42, 17})
        .curve_to({51, 22}, {48, 36}, {37, 36})
        .close()
        .place({1, cell.corner()});
    scene.add({std::move(outline), scenery.cloud.faded(is_solid ? 1 : 0.55),
               scenery.cloud_edge.faded(is_solid ? 1 : 0.75), is_solid ? 3 : 1.5});
}

void draw_door(Scene& scene, const Box& cell, const Scenery& scenery) {
    Path door;
    door.move_to({7, 48})
        .line_to({7, 19})
        .bend_to({7, 2}, {24, 2})
        .bend_to({41, 2}, {41, 19})
        .line_to({41, 48})
        .place({1, cell.corner()});
    scene.add({std::move(door), scenery.cube.faded(0.22), scenery.cube, 2.5, Cap::Flat});
}

struct Neighbours {
    Block above = Block::Empty;
    Block below = Block::Empty;
};

void draw_in_cell(Scene& scene, Block block, const Box& cell, Neighbours around, const Scenery& scenery,
                  bool clouds_are_solid) {
    switch (block) {
        case Block::Empty: break;
        case Block::Cube: draw_cube(scene, cell, around.above != Block::Cube, scenery); break;
        case Block::Spike:
            draw_spikes(scene, cell, around.above == Block::Cube && around.below == Block::Empty, scenery);
            break;
        case Block::Cloud: draw_cloud(scene, cell, clouds_are_solid, scenery); break;
        case Block::Toilet: draw_toilet(scene, cell); break;
        case Block::Start: draw_door(scene, cell, scenery); break;
    }
}

/// An arrow up, a flash, a turn and a ladder, in a square from -10 to 10.
void draw_symbol(Scene& scene, Magnet magnet, Point centre, double size, Colour ink) {
    Path path;
    switch (magnet) {
        case Magnet::Red:
            path = Path::line({{-7, -2}, {0, -9}, {7, -2}}).add(Path::line({{0, -8}, {0, 9}}));
            break;
        case Magnet::Yellow:
            path = Path::polygon({{3, -10}, {-6, 2}, {-0.5, 2}, {-3, 10}, {6, -2}, {0.5, -2}});
            break;
        case Magnet::Blue:
            path.move_to({-4, -7})
                .line_to({2, -7})
                .bend_to({8, -7}, {8, -1.5})
                .bend_to({8, 4}, {2, 4})
                .line_to({-8, 4});
            path.add(Path::line({{-3.5, -0.5}, {-8, 4}, {-3.5, 8.5}}));
            break;
        case Magnet::Green:
            for (const double side : {-5.5, 5.5}) path.add(Path::line({{side, -9.5}, {side, 9.5}}));
            for (const double rung : {-5.5, 0.0, 5.5}) path.add(Path::line({{-5.5, rung}, {5.5, rung}}));
            break;
    }
    const bool is_flash = magnet == Magnet::Yellow;
    scene.add(
        {path.place({size / 20, centre}), is_flash ? ink : Colour{}, ink, size * (is_flash ? 0.05 : 0.13)});
}

std::vector<Magnet> colours_in(Colours colours) {
    std::vector<Magnet> present;
    std::copy_if(all_magnets.begin(), all_magnets.end(), std::back_inserter(present),
                 [&](Magnet each) { return has(colours, each); });
    return present;
}

/// Several colours share the cell: side by side if they are two, and otherwise in quarters.
void draw_magnets_in(Scene& scene, Colours colours, const Box& cell, double opacity) {
    const std::vector<Magnet> present = colours_in(colours);
    const Box face = cell.inset(2);
    scene.fill(Path::rectangle(cell.inset(0.5), 10), rgb(0x273043).faded(0.85 * opacity));
    for (std::size_t index = 0; index < present.size(); ++index) {
        const bool is_wide = index % 2 == 0 && index + 1 == present.size();
        const Box part{face.x + (index % 2 == 0 ? 0 : face.width / 2),
                       face.y + (index < 2 ? 0 : face.height / 2), face.width / (is_wide ? 1 : 2),
                       face.height / (present.size() > 2 ? 2 : 1)};
        scene.fill(Path::rectangle(part.inset(0.4), present.size() == 1 ? 8.5 : 6.5),
                   colour_of(present[index]).faded(opacity));
        draw_symbol(scene, present[index], part.centre(), 0.62 * std::min(part.width, part.height) + 1.5,
                    (present[index] == Magnet::Yellow ? rgb(0x4A3200) : rgb(0xFFFFFF)).faded(opacity));
    }
}

Scene lone_cell() {
    return {drawn_cell, drawn_cell};
}

}  // namespace

Colour colour_of(Magnet magnet) {
    return magnet_colours.at(static_cast<std::size_t>(magnet));
}

GridLayout layout_of(const Level& level) {
    return {level.blocks.width(), level.blocks.height(), drawn_cell, 0};
}

Point point_of(const Runner& runner) {
    return Point{1.0 * runner.x, 1.0 * runner.y} * (drawn_cell / cell_size);
}

Scene draw_level(const Level& level, const Look& look, bool clouds_are_solid) {
    const Scenery& scenery = scenery_for(look);
    const GridLayout layout = layout_of(level);
    Scene scene = layout.empty_scene();
    // The projector leaves empty cells white, so that real magnets show in their own colours.
    const bool is_projected = look.projection != Projection::None;
    scene.fill(Path::rectangle(scene.box()), is_projected ? rgb(0xFFFFFF) : scenery.sky);
    if (!is_projected) {
        draw_hills(scene, 0.42, 430, scenery.far_hills);
        draw_hills(scene, 0.22, 290, scenery.near_hills);
    }
    draw_grid(scene, layout, scenery.grid);
    const auto block_at = [&](Cell cell) {
        return level.blocks.contains(cell) ? level.blocks[cell] : Block::Cube;
    };
    for (const Cell cell :
         level.blocks.cells_where([&](Cell at) { return level.blocks[at] != Block::Empty; })) {
        draw_in_cell(scene, level.blocks[cell], layout.box_of(cell),
                     {block_at({cell.x, cell.y - 1}), block_at({cell.x, cell.y + 1})}, scenery,
                     clouds_are_solid);
    }
    return scene;
}

void draw_magnets(Scene& scene, const Grid<Colours>& magnets, double opacity) {
    const GridLayout layout{magnets.width(), magnets.height(), drawn_cell, 0};
    for (const Cell cell : magnets.cells_where([&](Cell at) { return magnets[at] != 0; })) {
        draw_magnets_in(scene, magnets[cell], layout.box_of(cell), opacity);
    }
}

Scene draw_calibration(const Level& level) {
    return ludolog::draw_calibration(level.blocks.width() * drawn_cell, level.blocks.height() * drawn_cell);
}

void draw_projected_magnets(Scene& scene, const Grid<Colours>& magnets) {
    const GridLayout layout{magnets.width(), magnets.height(), drawn_cell, 0};
    for (const Cell cell : magnets.cells_where([&](Cell at) { return magnets[at] != 0; })) {
        const Box frame = layout.box_of(cell).inset(1.5);
        const std::vector<Magnet> present = colours_in(magnets[cell]);
        const std::array corners{frame.corner(), Point{frame.right(), frame.y},
                                 Point{frame.right(), frame.bottom()}, Point{frame.x, frame.bottom()}};
        scene.fill(Path::rectangle(frame), rgb(0xD8D8D8));
        for (std::size_t side = 0; side < corners.size(); ++side) {
            scene.stroke(Path::line({corners.at(side), corners.at((side + 1) % corners.size())}),
                         colour_of(present[side % present.size()]), 3);
        }
    }
}

void draw_projected_badge(Scene& scene, Magnet magnet, const Box& box) {
    scene.stroke(Path::rectangle(box, box.width / 8), colour_of(magnet), std::min(3.0, box.width / 10));
    draw_symbol(scene, magnet, box.centre(), 0.58 * box.width, rgb(0x606060));
}

void draw_ignored_mark(Scene& scene, const Box& cell) {
    const Box box = cell.inset(3);
    scene.fill(Path::rectangle(box, 9), rgb(0xFFFFFF).faded(0.8));
    scene.stroke(Path::rectangle(box, 9)
                     .add(Path::line({box.corner() + Point{4, 4}, {box.right() - 4, box.bottom() - 4}}))
                     .add(Path::line({{box.right() - 4, box.y + 4}, {box.x + 4, box.bottom() - 4}})),
                 rgb(0x606060), 3);
}

Scene draw_block(Block block, const Look& look) {
    const Scenery& scenery = scenery_for(look);
    Scene scene = lone_cell();
    draw_in_cell(scene, block, scene.box().moved({0, block == Block::Cloud ? 5.0 : 0.0}), {}, scenery, true);
    if (block == Block::Start) draw_runner(scene, {}, {drawn_cell / 2, drawn_cell - 1}, Mood::Hurried, look);
    if (block == Block::Empty) {
        scene.add({Path::polygon({{6, 29}, {27, 8}, {42, 23}, {25, 40}, {17, 40}}), scenery.cloud,
                   scenery.spike, 2.5});
        scene.add(
            {Path::polygon({{16, 19}, {27, 8}, {42, 23}, {31, 34}}), rgb(0xF48FB1), scenery.spike, 2.5});
    }
    return scene;
}

Scene draw_magnet(Colours colours) {
    Scene scene = lone_cell();
    draw_magnets_in(scene, colours, scene.box(), 1);
    return scene;
}

}  // namespace ludolog::magnets
