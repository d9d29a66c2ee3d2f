#include "domain/games/mahjong/faces.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "domain/core/message.hpp"

namespace ludolog::mahjong {
namespace {

constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour ink = rgb(0x2B2A44);
constexpr Colour red = rgb(0xE5323E);
constexpr Colour orange = rgb(0xF57F17);
constexpr Colour yellow = rgb(0xFFC51F);
constexpr Colour green = rgb(0x1A9E4B);
constexpr Colour teal = rgb(0x079AAB);
constexpr Colour blue = rgb(0x2463E0);
constexpr Colour violet = rgb(0x8A3FE0);
constexpr Colour pink = rgb(0xE83E9C);
constexpr Colour brown = rgb(0x96552B);
constexpr Point centre{tile_width / 2, tile_height / 2};

/// By rank, so that a child who cannot count to nine still sees the difference.
constexpr std::array rank_colours{red, blue, green, orange, violet, teal, pink, brown, ink};

/// A closed outline that rounds each corner off. A corner that is given twice stays sharp.
Path blob(const std::vector<Point>& corners) {
    Path path;
    path.move_to((corners.back() + corners.front()) * 0.5);
    for (std::size_t at = 0; at < corners.size(); ++at)
        path.bend_to(corners[at], (corners[at] + corners[(at + 1) % corners.size()]) * 0.5);
    return path.close();
}

/// The same, left open.
Path swoop(const std::vector<Point>& corners) {
    Path path;
    path.move_to(corners.front());
    for (std::size_t at = 1; at + 1 < corners.size(); ++at)
        path.bend_to(corners[at],
                     at + 2 == corners.size() ? corners.back() : (corners[at] + corners[at + 1]) * 0.5);
    return path;
}

void dot(Scene& scene, Point at, double radius, Colour colour) {
    scene.fill(Path::circle(at, radius), colour);
}

void rays(Scene& scene, Point from, int count, std::pair<double, double> reach, Colour colour, double width) {
    Path path;
    for (int ray = 0; ray < count; ++ray) {
        const double turns = 1.0 * ray / count;
        path.add(Path::line({from + towards(turns, reach.first), from + towards(turns, reach.second)}));
    }
    scene.stroke(path, colour, width);
}

/// As on dice, in steps from the middle.
std::vector<Point> pips(int count) {
    switch (count) {
        case 2: return {{0, -0.72}, {0, 0.72}};
        case 3: return {{-0.8, -1}, {0, 0}, {0.8, 1}};
        case 4: return {{-0.75, -0.68}, {0.75, -0.68}, {-0.75, 0.68}, {0.75, 0.68}};
        case 5: return {{-0.9, -1}, {0.9, -1}, {0, 0}, {-0.9, 1}, {0.9, 1}};
        case 6: return {{-0.7, -1}, {0.7, -1}, {-0.7, 0}, {0.7, 0}, {-0.7, 1}, {0.7, 1}};
        case 7: return {{-0.55, -1}, {0.55, -1}, {-1, 0}, {0, 0}, {1, 0}, {-0.55, 1}, {0.55, 1}};
        case 8: return {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
        default: return {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    }
}

Point place_of(Point pip) {
    return centre + Point{22 * pip.x, 28 * pip.y};
}

void draw_circles(Scene& scene, int count, Colour colour) {
    if (count == 1) {
        dot(scene, centre, 31, red);
        dot(scene, centre, 22, white);
        dot(scene, centre, 16, blue);
        return dot(scene, centre, 7, yellow);
    }
    constexpr std::array radii{17.5, 13.5, 14.5, 12.5, 12.0, 10.0, 10.0, 10.0};
    const double radius = radii.at(static_cast<std::size_t>(count - 2));
    for (const Point pip : pips(count)) {
        dot(scene, place_of(pip), radius, colour);
        dot(scene, place_of(pip), 0.36 * radius, white);
    }
}

void draw_bird(Scene& scene) {
    scene.stroke(Path::line({{36, 70}, {34, 84}}).add(Path::line({{47, 70}, {47, 84}})), orange, 3.5);
    scene.stroke(Path::line({{16, 86}, {66, 86}}), green, 6);
    scene.fill(Path::polygon({{28, 62}, {7, 50}, {13, 38}, {32, 50}}), blue);
    scene.fill(blob({{18, 42}, {44, 46}, {66, 30}, {68, 74}, {22, 78}}), teal);
    scene.fill(Path::polygon({{62, 26}, {75, 33}, {62, 39}}), orange);
    dot(scene, {51, 32}, 15, teal);
    scene.fill(blob({{24, 52}, {24, 52}, {50, 48}, {50, 70}, {32, 68}}), yellow);
    dot(scene, {55, 29}, 5, white);
    dot(scene, {56, 29}, 2.6, ink);
}

void draw_bamboos(Scene& scene, int count, Colour colour) {
    if (count == 1) return draw_bird(scene);
    const bool is_one_row = count <= 3;
    const double length = is_one_row ? 72 : (count == 4 ? 33 : 24);
    std::vector<Point> places = pips(count);
    if (is_one_row)
        places = count == 2 ? std::vector<Point>{{-0.6, 0}, {0.6, 0}}
                            : std::vector<Point>{{-1, 0}, {0, 0}, {1, 0}};
    for (const Point pip : places) {
        const Point at = place_of(pip);
        scene.fill(Path::rectangle(Box::around(at, 10, length), 3), colour);
        for (const double joint : {-0.5, 0.0, 0.5})
            scene.fill(Path::rectangle(Box::around(at + Point{0, joint * (length - 4)}, 15, 4.5), 2.2),
                       colour);
        scene.stroke(Path::line({at + Point{-1, 5 - length / 2}, at + Point{-1, length / 2 - 5}}),
                     white.faded(0.5), 2);
    }
}

Path numeral(int number) {
    switch (number) {
        case 1: return Path::line({{28, 33}, {44, 21}, {44, 79}});
        case 2: return swoop({{23, 35}, {25, 20}, {58, 20}, {58, 48}, {23, 79}}).line_to({58, 79});
        case 3:
            return swoop({{24, 28}, {32, 20}, {56, 21}, {56, 47}, {37, 48}})
                .add(swoop({{37, 48}, {58, 49}, {58, 80}, {30, 80}, {22, 70}}));
        case 4: return Path::line({{49, 80}, {49, 21}, {19, 63}, {62, 63}});
        case 5:
            return Path::line({{56, 21}, {27, 21}, {25, 47}})
                .add(swoop({{25, 47}, {34, 42}, {58, 44}, {58, 80}, {30, 80}, {23, 72}}));
        case 6: return swoop({{50, 20}, {22, 28}, {22, 61}}).add(Path::circle({40, 62}, 18));
        case 7: return Path::line({{22, 21}, {58, 21}, {34, 79}});
        case 8: return Path::circle({40, 33}, 14).add(Path::circle({40, 64}, 17));
        default: return swoop({{30, 80}, {58, 72}, {58, 39}}).add(Path::circle({40, 38}, 18));
    }
}

void draw_sun(Scene& scene, Point at) {
    rays(scene, at, 10, {23, 29}, orange, 5);
    dot(scene, at, 17.5, yellow);
    for (const double side : {-6.0, 6.0}) dot(scene, at + Point{side, -4}, 2.2, ink);
    scene.stroke(swoop({at + Point{-7, 5}, at + Point{0, 13}, at + Point{7, 5}}), ink, 2.2);
}

void draw_fish(Scene& scene) {
    scene.fill(Path::polygon({{52, 42}, {72, 26}, {72, 58}}), red);
    scene.fill(Path::polygon({{28, 28}, {44, 14}, {46, 32}}), red);
    scene.fill(blob({{6, 42}, {18, 22}, {46, 23}, {62, 42}, {46, 61}, {18, 62}}), orange);
    scene.stroke(swoop({{35, 27}, {44, 42}, {35, 57}}), white, 4.5);
    dot(scene, {22, 38}, 5, white);
    dot(scene, {21, 38}, 2.6, ink);
}

void draw_moon(Scene& scene) {
    scene.fill(
        blob({{48, 12}, {48, 12}, {12, 12}, {10, 70}, {52, 70}, {66, 54}, {66, 54}, {36, 60}, {28, 26}}),
        violet);
    rays(scene, {56, 31}, 4, {0, 8}, yellow, 4.5);
}

void draw_star(Scene& scene) {
    scene.add({Path::star({40, 44}, 29), blue, blue, 5});
    dot(scene, {40, 44}, 6, white);
}

/// A wind is a picture of its own, above an arrow that points its way on a map.
void draw_wind(Scene& scene, int wind) {
    if (wind == 0) draw_sun(scene, {40, 41});
    if (wind == 1) draw_fish(scene);
    if (wind == 2) draw_moon(scene);
    if (wind == 3) draw_star(scene);
    const double turns = (wind + 1) / 4.0;
    const Point at{40, 84};
    const Point tip = at + towards(turns, 7);
    scene.stroke(Path::line({at - towards(turns, 7), tip})
                     .add(Path::line({at + towards(turns + 0.25, 6), tip, at + towards(turns - 0.25, 6)})),
                 ink.faded(0.75), 3);
}

/// Its fire, its head and its egg.
void draw_dragon(Scene& scene, int dragon) {
    if (dragon == 0) {
        scene.fill(blob({{42, 8},
                         {42, 8},
                         {48, 30},
                         {72, 46},
                         {68, 90},
                         {12, 90},
                         {8, 56},
                         {22, 34},
                         {22, 34},
                         {28, 46},
                         {28, 46},
                         {26, 24}}),
                   red);
        scene.fill(blob({{42, 46}, {42, 46}, {58, 66}, {54, 85}, {26, 85}, {24, 66}}), yellow);
    } else if (dragon == 1) {
        for (const double side : {-1.0, 1.0}) {
            scene.fill(Path::polygon({{40 + 8 * side, 28}, {40 + 24 * side, 9}, {40 + 22 * side, 36}}),
                       orange);
            scene.fill(Path::polygon({{40 + 20 * side, 36}, {40 + 34 * side, 42}, {40 + 20 * side, 56}}),
                       teal);
        }
        scene.fill(blob({{16, 22}, {64, 22}, {64, 74}, {16, 74}}), green);
        scene.fill(blob({{13, 54}, {67, 54}, {67, 88}, {13, 88}}), rgb(0x7ED957));
        for (const double side : {-1.0, 1.0}) {
            dot(scene, {40 + 10 * side, 43}, 7, white);
            dot(scene, {40 + 9 * side, 44}, 3.6, ink);
            dot(scene, {40 + 9 * side, 65}, 2.6, ink);
        }
        scene.stroke(swoop({{28, 75}, {40, 84}, {52, 75}}), ink, 2.6);
    } else {
        scene.add({blob({{26, 12}, {54, 12}, {74, 88}, {6, 88}}), white, teal, 5});
        scene.stroke(Path::line({{18, 50}, {27, 58}, {35, 47}, {44, 58}, {53, 47}, {62, 54}}), teal, 4);
        for (const Point spot : {Point{38, 31}, Point{30, 72}, Point{50, 73}}) dot(scene, spot, 5, teal);
    }
}

void draw_flower(Scene& scene, int flower) {
    scene.fill(Path::rectangle(scene.box().inset(5), 8), rgb(0xFFD3E6));
    const Point head{40, 39};
    scene.stroke(Path::line({head, {40, 87}}), green, 4.5);
    scene.fill(blob({{40, 84}, {40, 84}, {46, 68}, {64, 66}, {64, 66}, {58, 82}}), green);
    if (flower == 1) {
        scene.fill(blob({{20, 17},
                         {20, 17},
                         {31, 29},
                         {31, 29},
                         {40, 13},
                         {40, 13},
                         {49, 29},
                         {49, 29},
                         {60, 17},
                         {60, 17},
                         {64, 62},
                         {16, 62}}),
                   violet);
        return;
    }
    if (flower == 0) rays(scene, head, 5, {14, 15}, pink, 20);
    if (flower == 2) rays(scene, head, 12, {8, 22}, orange, 7);
    if (flower == 3) rays(scene, head, 7, {8, 19}, white, 13);
    dot(scene, head, 8, yellow);
}

void draw_season(Scene& scene, int season) {
    scene.fill(Path::rectangle(scene.box().inset(5), 8), rgb(0xBFE3FF));
    if (season == 0) {
        scene.stroke(swoop({{40, 40}, {40, 72}, {40, 86}, {27, 86}, {27, 75}}), ink, 4);
        scene.fill(blob({{10, 50}, {10, 50}, {11, 18}, {69, 18}, {70, 50}, {70, 50}}), green);
    } else if (season == 1) {
        scene.fill(Path::polygon({{22, 46}, {58, 46}, {40, 90}}), rgb(0xD99040));
        dot(scene, {40, 32}, 18, pink);
        scene.stroke(Path::line({{24, 46}, {56, 46}}), white, 10);
    } else if (season == 2) {
        scene.fill(blob({{62, 14}, {62, 14}, {72, 62}, {24, 78}, {24, 78}, {8, 34}}), orange);
        scene.stroke(Path::line({{52, 32}, {18, 87}}).add(Path::line({{27, 44}, {36, 58}, {52, 57}})), brown,
                     3.5);
    } else {
        rays(scene, centre, 6, {0, 29}, blue, 5);
        for (int arm = 0; arm < 6; ++arm) {
            const Point fork = centre + towards(arm / 6.0, 16);
            scene.stroke(Path::line({fork + towards(arm / 6.0 - 0.13, 11), fork,
                                     fork + towards(arm / 6.0 + 0.13, 11)}),
                         blue, 3.5);
        }
    }
}

Scene draw(Face face) {
    Scene scene(tile_width, tile_height);
    const auto since = [face](Face first) { return static_cast<int>(face) - static_cast<int>(first); };
    const int rank = since(Face::Circle1) % 9;
    const auto colour = [rank](int shift) {
        return rank_colours.at(static_cast<std::size_t>((rank + shift) % 9));
    };
    if (face < Face::Bamboo1) {
        draw_circles(scene, rank + 1, colour(0));
    } else if (face < Face::Character1) {
        draw_bamboos(scene, rank + 1, colour(1));
    } else if (face < Face::East) {
        scene.stroke(numeral(rank + 1), colour(5), 11);
    } else if (face < Face::Red) {
        draw_wind(scene, since(Face::East));
    } else if (face < Face::Flower1) {
        draw_dragon(scene, since(Face::Red));
    } else if (face < Face::Season1) {
        draw_flower(scene, since(Face::Flower1));
    } else {
        draw_season(scene, since(Face::Season1));
    }
    return scene;
}

}  // namespace

std::string what_is_on(Face face) {
    const int rank = static_cast<int>(face) % 9 + 1;
    if (face < Face::Bamboo1) return trn("{count} circle", "{count} circles", rank);
    if (face == Face::Bamboo1) return tr("bird");
    if (face < Face::Character1) return trn("{count} bamboo stick", "{count} bamboo sticks", rank);
    if (face < Face::East) return tr("number {rank}", rank);
    if (face >= Face::Flower1) return face < Face::Season1 ? tr("flower") : tr("season");
    constexpr std::array honours{tr_later("sun"),  tr_later("fish"),   tr_later("moon"), tr_later("star"),
                                 tr_later("fire"), tr_later("dragon"), tr_later("egg")};
    return std::string(
        translated(honours.at(static_cast<std::size_t>(face) - static_cast<std::size_t>(Face::East))));
}

const Scene& picture_of(Face face) {
    static const std::vector<Scene> pictures = [] {
        std::vector<Scene> all;
        all.reserve(face_count);
        for (int each = 0; each < face_count; ++each) all.push_back(draw(static_cast<Face>(each)));
        return all;
    }();
    return pictures[static_cast<std::size_t>(face)];
}

}  // namespace ludolog::mahjong
