#include "domain/games/floodpipe/art.hpp"

#include "domain/scene/stamps.hpp"

namespace ludolog::floodpipe {
namespace {

constexpr double cell_side = 64;
constexpr double half = cell_side / 2;
constexpr double rim = 26;
constexpr double casing_width = 22;
constexpr double channel_width = 14;

struct Colours {
    Colour frame;
    Colour tile;
    Colour wet_tile;
    Colour solved_tile;
    Colour casing;
    Colour wet_casing;
    Colour channel;
    Colour water;
    Colour glint;
    Colour mortar;
    Colour brick;
    Colour source;
    Colour barrier;
};

constexpr Colours by_day{rgb(0xD9E1EA), rgb(0xF7F9FC), rgb(0xE6F3FD), rgb(0xDDF6EA), rgb(0x5B6B80),
                         rgb(0x14568C), rgb(0xE4E9F0), rgb(0x2FA8F5), rgb(0xA5DCFF), rgb(0xC3CAD3),
                         rgb(0xAEB6C1), rgb(0xF59E0B), rgb(0xC62828)};
constexpr Colours by_night{rgb(0x11161D), rgb(0x252D38), rgb(0x1F3245), rgb(0x1B3B38), rgb(0x8593A6),
                           rgb(0xB4DDF8), rgb(0x1A2029), rgb(0x1E93E6), rgb(0x6CC4FB), rgb(0x2B2F35),
                           rgb(0x3D424A), rgb(0xFBBF24), rgb(0xF87171)};

const Colours& colours_for(const Look& look) {
    return look.dark ? by_night : by_day;
}

Point direction_of(Side side) {
    const Cell step = step_towards({}, side);
    return {1.0 * step.x, 1.0 * step.y};
}

Point across(Point direction) {
    return {-direction.y, direction.x};
}

Path centre_line(Piece piece, Point centre, double reach) {
    Path path;
    for (const Side side : sides) {
        if (!opens(piece, side)) continue;
        const Point mouth = centre + direction_of(side) * reach;
        const auto next = static_cast<Side>(turned(side, 1));
        if (kind_of(piece) == Kind::Curve) {
            if (!opens(piece, next)) continue;
            constexpr double radius = 22;
            path.move_to(mouth).line_to(centre + direction_of(side) * radius);
            path.bend_to(centre, centre + direction_of(next) * radius)
                .line_to(centre + direction_of(next) * reach);
        } else if (!opens(piece, opposite(side))) {
            path.move_to(mouth).line_to(centre);
        } else if (side < opposite(side)) {
            path.move_to(mouth).line_to(centre - direction_of(side) * reach);
        }
    }
    return path;
}

/// The collars at a piece's mouths. Two that meet make one coupling.
Path collars(Piece piece, Point centre) {
    Path path;
    for (const Side side : sides) {
        if (!opens(piece, side)) continue;
        const bool level = side == Left || side == Right;
        const Point at = centre + direction_of(side) * (half - 2.2);
        path.add(Path::rectangle(Box::around(at, level ? 5 : 29, level ? 29 : 5)));
    }
    return path;
}

void draw_pipe(Scene& scene, Piece piece, Point centre, bool wet, const Colours& colours) {
    const Colour casing = wet ? colours.wet_casing : colours.casing;
    const Colour inside = wet ? colours.water : colours.channel;
    const bool is_end = kind_of(piece) == Kind::End;
    // The channel overlaps the next cell a little, or antialiasing would leave a seam across it.
    const Path line = centre_line(piece, centre, half + 1);
    Path fittings = collars(piece, centre);
    if (is_end) fittings.add(Path::circle(centre, 18));
    scene.fill(std::move(fittings), casing);
    scene.stroke(centre_line(piece, centre, half), casing, casing_width, Cap::Flat);
    scene.stroke(line, inside, channel_width, Cap::Flat);
    if (is_end) scene.fill(Path::circle(centre, 14), inside);
    if (!wet) return;
    scene.stroke(line, colours.glint, 2.5, Cap::Flat);
    if (is_end) scene.fill(Path::circle(centre, 5), colours.glint);
}

void stamp_pipe(Scene& scene, Piece piece, Point centre, bool wet, const Look& look) {
    constexpr int pieces = all_sides + 1;
    static const Stamps pipes(4 * pieces, [](Scene& own, int number) {
        draw_pipe(own, static_cast<Piece>(number % pieces), {}, number / pieces % 2 == 1,
                  number < 2 * pieces ? by_day : by_night);
    });
    pipes.put(scene, piece + (wet ? pieces : 0) + (look.dark ? 2 * pieces : 0), centre);
}

void draw_wall(Scene& scene, const Box& cell, const Colours& colours) {
    scene.fill(Path::rectangle(cell.inset(1), 5), colours.mortar);
    Path bricks;
    for (int course = 0; course < 3; ++course) {
        const double top = cell.y + 5 + 19 * course;
        const auto lay = [&](double left, double width) {
            bricks.add(Path::rectangle({cell.x + left, top, width, 16}));
        };
        if (course == 1) {
            lay(5, 11);
            lay(19, 26);
            lay(48, 11);
        } else {
            lay(5, 25.5);
            lay(33.5, 25.5);
        }
    }
    scene.fill(std::move(bricks), colours.brick);
}

void draw_source(Scene& scene, Point centre, const Colours& colours) {
    scene.stroke(Path::circle(centre, 22), colours.source, 5.5);
    scene.fill(Path::circle(centre, 6), colours.source);
}

Path barrier_bar(Point centre, Side side) {
    constexpr double thickness = 8;
    constexpr double length = cell_side + thickness;
    const bool is_upright = side == Left || side == Right;
    return Path::rectangle(Box::around(centre + direction_of(side) * half, is_upright ? thickness : length,
                                       is_upright ? length : thickness),
                           thickness / 2);
}

/// One on a rim is shown on the opposite rim too.
void draw_barriers(Scene& scene, const Level& level, const Colours& colours) {
    const GridLayout layout = layout_of(level);
    for (const auto [cell, side] : level.barriers) {
        scene.fill(barrier_bar(layout.box_of(cell).centre(), side), colours.barrier);
        if (level.pieces.contains(step_towards(cell, side))) continue;
        const Cell other = side == Right ? Cell{0, cell.y} : Cell{cell.x, 0};
        scene.fill(barrier_bar(layout.box_of(other).centre(), opposite(side)), colours.barrier);
    }
}

/// Drops at the mouths where water runs out. At a barrier they splash back.
void draw_leaks(Scene& scene, const Level& level, Cell cell, const Colours& colours) {
    const Piece ends = open_ends(level, cell);
    const Point centre = layout_of(level).box_of(cell).centre();
    Path drops;
    for (const Side side : sides) {
        if (!opens(ends, side)) continue;
        const Point out = direction_of(side);
        const Point mouth = centre + out * half;
        if (level.has_barrier({cell, side})) {
            drops.add(Path::circle(mouth - out * 9 + across(out) * 19, 3));
            drops.add(Path::circle(mouth - out * 9 - across(out) * 19, 3));
            continue;
        }
        drops.add(Path::circle(mouth + out * 5.5, 3.6));
        drops.add(Path::circle(mouth + out * 7 + across(out) * 8.5, 2.2));
        drops.add(Path::circle(mouth + out * 7 - across(out) * 8.5, 2.2));
    }
    scene.fill(std::move(drops), colours.water);
}

/// Shows, outside each rim, what comes in from the opposite one, and an arrow where nothing does.
void draw_overflow(Scene& scene, const Level& level, const auto& is_wet, const Colours& colours) {
    const GridLayout layout = layout_of(level);
    for (int index = 0; index < level.pieces.size(); ++index) {
        const Cell cell = level.pieces.cell_at(index);
        for (const Side side : sides) {
            const auto other = level.beyond(cell, side);
            if (!other || level.pieces.contains(step_towards(cell, side))) continue;
            const Point out = direction_of(side);
            const Point mouth = layout.box_of(cell).centre() + out * half;
            if (opens(level.pieces[*other], opposite(side))) {
                const Path stub = Path::line({mouth, mouth + out * (rim - 8)});
                scene.stroke(stub, colours.casing.faded(0.45), casing_width, Cap::Flat);
                scene.stroke(stub, is_wet(*other) ? colours.water : colours.channel, channel_width,
                             Cap::Flat);
            } else {
                const Point tip = mouth + out * 15;
                scene.stroke(
                    Path::line({tip - out * 6 + across(out) * 7, tip, tip - out * 6 - across(out) * 7}),
                    colours.water.faded(0.75), 2.5);
            }
        }
    }
}

Scene lone_tile(const Colours& colours) {
    Scene scene(cell_side, cell_side);
    scene.add({Path::rectangle(scene.box().inset(1), 5), colours.tile, colours.frame, 1.5});
    return scene;
}

}  // namespace

GridLayout layout_of(const Level& level) {
    return {level.pieces.width(), level.pieces.height(), cell_side, rim};
}

Scene draw_board(const Level& level, const Water& water, int beat, const Look& look) {
    const Colours& colours = colours_for(look);
    const GridLayout layout = layout_of(level);
    const auto is_wet = [&](Cell cell) { return water[cell] != dry && water[cell] <= beat; };
    const std::vector<Cell> pipes = water.cells_where([&](Cell cell) { return level.is_pipe(cell); });
    const bool solved = std::all_of(pipes.begin(), pipes.end(), is_wet) && is_solved(level);

    Scene scene = layout.empty_scene();
    if (level.overflow) {
        scene.add({Path::rectangle(scene.box().inset(4), 16), colours.frame, colours.water.faded(0.6), 2});
        draw_overflow(scene, level, is_wet, colours);
    } else {
        scene.fill(Path::rectangle(layout.board().inset(-12), 16), colours.frame);
    }
    for (const Cell cell : water.cells_where([&](Cell at) { return !level.is_pipe(at); })) {
        draw_wall(scene, layout.box_of(cell), colours);
    }
    for (const Cell cell : pipes) {
        const Colour wet_tile = solved ? colours.solved_tile : colours.wet_tile;
        scene.fill(Path::rectangle(layout.box_of(cell).inset(1), 5), is_wet(cell) ? wet_tile : colours.tile);
    }
    for (const Cell cell : pipes)
        stamp_pipe(scene, level.pieces[cell], layout.box_of(cell).centre(), is_wet(cell), look);
    draw_barriers(scene, level, colours);
    for (const Cell cell : pipes) {
        if (is_wet(cell)) draw_leaks(scene, level, cell, colours);
    }
    if (level.source) draw_source(scene, layout.box_of(*level.source).centre(), colours);
    return scene;
}

void draw_lock(Scene& scene, const Box& cell, const Look& look) {
    const Colour colour = colours_for(look).casing;
    const Point at = cell.corner() + Point{10.5, 12.5};
    scene.fill(Path::rectangle(cell.inset(1), 5), colour.faded(0.2));
    scene.stroke(Path::rectangle(Box::around(at - Point{0, 3.5}, 6.5, 9), 3.25), colour, 1.8);
    scene.fill(Path::rectangle(Box::around(at + Point{0, 1}, 11, 8.5), 1.5), colour);
}

void draw_barrier_preview(Scene& scene, const Box& cell, Side side, const Look& look) {
    scene.fill(barrier_bar(cell.centre(), side), colours_for(look).barrier.faded(0.5));
}

Scene draw_piece(Piece piece, const Look& look) {
    const Colours& colours = colours_for(look);
    Scene scene = lone_tile(colours);
    if (piece == wall) {
        draw_wall(scene, scene.box(), colours);
    } else {
        draw_pipe(scene, piece, scene.box().centre(), false, colours);
    }
    return scene;
}

Scene draw_source_icon(const Look& look) {
    const Colours& colours = colours_for(look);
    Scene scene = lone_tile(colours);
    draw_pipe(scene, Left | Right, scene.box().centre(), true, colours);
    draw_source(scene, scene.box().centre(), colours);
    return scene;
}

Scene draw_barrier_icon(const Look& look) {
    const Colours& colours = colours_for(look);
    Scene scene = lone_tile(colours);
    draw_pipe(scene, Left | Right, scene.box().centre(), false, colours);
    scene.fill(Path::rectangle(Box::around(scene.box().centre(), 10, 54), 5), colours.barrier);
    return scene;
}

Scene draw_pencil_icon(const Look& look) {
    const Colours& colours = colours_for(look);
    Scene scene = lone_tile(colours);
    Path line;
    line.move_to({13, 16}).line_to({13, 38}).bend_to({13, 50}, {25, 50});
    scene.stroke(line, colours.water, 8);
    scene.fill(Path::polygon({{28, 48}, {30, 36}, {48, 12}, {57, 19}, {39, 43}}), colours.source);
    scene.fill(Path::polygon({{28, 48}, {30, 36}, {39, 43}}), colours.casing);
    return scene;
}

}  // namespace ludolog::floodpipe
