#include "domain/games/mahjong/generate.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/deal.hpp"
#include "domain/games/mahjong/risk.hpp"

namespace ludolog::mahjong {
namespace {

/// The x of a tile in the middle of a row of seven.
constexpr int middle = 6;
constexpr int most_layers = 4;

/// Bottom layers. Each row is centred, so one of even length lies half a tile off one of odd length.
constexpr std::array silhouettes{
    "##/####/####/##",
    "####/#..#/#..#/####",
    "##/###/####/###/##",
    "####/###/##/###/####",
    "#/##/###/####/#####",
    "#/###/#####/###/#",
    "##.##/#####/###/#",
    "#...#/#####/#####/#...#",
    "###/##.##/##.##/###",
    "#/###/#####/##.##/##.##",
    "###/####/#####/####/###",
    "##.##/#####/###/#####/##.##",
    "#.#.#/#####/#####/##.##",
    "##/####/######/####/##",
    "####/######/######/##/##",
    "##..##/######/######/####/##",
    "##/##/######/######/##/##",
    "####/##..##/##..##/##..##/####",
    "#/###/#####/#######/#####/###/#",
    "#####/####/###/##/###/####/#####",
    "##/####/######/####/######/##",
    "##.##/#######/#######/#####/###/#",
    "##...##/###.###/#####/###.###/##...##",
    "####/#####/######/#####/####",
    "#..#..#/##.#.##/#######/#######/#####",
    "#/##/###/####/#####/######/#######",
    "##..##/######/####/####/######/##..##",
    "###/###/#######/#######/###/###",
    "###/#####/###.###/##...##/###.###/#####/###",
    "#.###.#/#####/#######/#######/#####/#.###.#",
};

struct Shape {
    std::vector<Tile> tiles;
    /// The y of the lowest row, which is twice that of the middle.
    int last_row = 0;
    bool mirrors_downwards = false;
};

Shape shape_of(std::string_view silhouette) {
    const std::vector<std::string_view> rows = split(silhouette, '/');
    Shape shape{
        {}, 2 * static_cast<int>(rows.size() - 1), std::equal(rows.begin(), rows.end(), rows.rbegin())};
    int y = 0;
    for (const std::string_view row : rows) {
        int x = middle + 1 - static_cast<int>(row.size());
        for (const char mark : row) {
            if (mark == '#') shape.tiles.push_back({{x, y, 0}});
            x += 2;
        }
        y += 2;
    }
    return shape;
}

bool is_fully_supported(const Shape& shape, Spot spot) {
    int cells = 0;
    for (const Tile& tile : shape.tiles) {
        if (tile.spot.layer + 1 == spot.layer && share_a_cell(tile.spot, spot))
            cells += (2 - std::abs(tile.spot.x - spot.x)) * (2 - std::abs(tile.spot.y - spot.y));
    }
    return cells == 4;
}

/// A spot and its mirror images.
std::vector<Spot> images_of(const Shape& shape, Spot spot) {
    std::vector<Spot> images{spot};
    if (spot.x != middle) images.push_back({2 * middle - spot.x, spot.y, spot.layer});
    if (shape.mirrors_downwards && 2 * spot.y != shape.last_row) {
        for (const Spot image : std::vector(images))
            images.push_back({image.x, shape.last_row - image.y, image.layer});
    }
    return images;
}

/// Adds up to `most` tiles on one lattice, as a mound in the middle, a ridge, or towers at the rim.
void add_layer(Shape& shape, int layer, std::size_t most, Random& random) {
    std::vector<Spot> spots;
    const int first_x = random.below(2);
    const int last_y = shape.mirrors_downwards ? shape.last_row / 2 : shape.last_row;
    for (int y = random.below(2); y <= last_y; y += 2) {
        for (int x = first_x; x <= middle; x += 2) {
            if (is_fully_supported(shape, {x, y, layer})) spots.push_back({x, y, layer});
        }
    }
    const int across = random.below(5) == 0 ? -2 : 1 + random.below(3);
    const int down = 1 + random.below(3);
    const auto remoteness = [&](Spot spot) {
        const int dx = 2 * (middle - spot.x);
        const int dy = shape.last_row - 2 * spot.y;
        return across * dx * dx + down * dy * dy;
    };
    std::stable_sort(spots.begin(), spots.end(),
                     [&](Spot a, Spot b) { return remoteness(a) < remoteness(b); });
    for (const Spot spot : spots) {
        const std::vector<Spot> images = images_of(shape, spot);
        if (images.size() > most) return;
        most -= images.size();
        for (const Spot image : images) shape.tiles.push_back({image});
    }
}

/// Empty unless the layers happen to come to the count exactly.
std::vector<Tile> try_layout(Shape shape, std::size_t count, Random& random) {
    for (int layer = 1; layer < most_layers && shape.tiles.size() < count; ++layer) {
        const std::size_t missing = count - shape.tiles.size();
        add_layer(shape, layer, missing <= 4 ? missing : missing * (60 + random.index_below(40)) / 100,
                  random);
    }
    if (shape.tiles.size() != count) return {};
    int left = middle;
    for (const Tile& tile : shape.tiles) left = std::min(left, tile.spot.x);
    for (Tile& tile : shape.tiles) tile.spot.x -= left;
    const auto rank = [](const Tile& tile) {
        return (tile.spot.layer * 16 + tile.spot.y) * 16 + tile.spot.x;
    };
    std::sort(shape.tiles.begin(), shape.tiles.end(),
              [&](const Tile& a, const Tile& b) { return rank(a) < rank(b); });
    return shape.tiles;
}

/// Each shape gets many tries, or those that seldom come to the count would seldom be seen.
std::vector<Tile> layout_on(const Shape& shape, std::size_t count, Random& random) {
    constexpr int tries = 200;
    std::vector<Tile> tiles;
    for (int attempt = 0; attempt < tries && tiles.empty(); ++attempt)
        tiles = try_layout(shape, count, random);
    return tiles;
}

/// Pictures rather than counts, and no two of one colour and kind.
std::vector<Face> plainest_faces() {
    std::vector<Face> faces{Face::Circle1,
                            face_after(Face::Circle1, 3),
                            Face::Bamboo1,
                            face_after(Face::Bamboo1, 2),
                            face_after(Face::Character1, 1),
                            face_after(Face::Character1, 4),
                            face_after(Face::Character1, 6)};
    for (Face face = Face::East; face < Face::Flower1; face = face_after(face, 1)) faces.push_back(face);
    return faces;
}

std::vector<FacePair> faces_for_age(int age, std::size_t pairs, Random& random) {
    std::vector<Face> faces;
    for (Face face = Face::Circle1; face < Face::Flower1; face = face_after(face, 1)) faces.push_back(face);
    if (age <= 8) faces = plainest_faces();
    random.shuffle(faces);
    // Where each face has only one partner, no move is wrong, so the youngest cannot lose.
    const std::size_t pairs_of_a_face = random_wins_for_age(age) == 100 ? 1 : 2;
    std::vector<FacePair> chosen;
    for (std::size_t pair = 0; pair < pairs; ++pair)
        chosen.push_back({faces[pair / pairs_of_a_face], faces[pair / pairs_of_a_face]});
    return chosen;
}

}  // namespace

int tiles_for_age(int age) {
    return age <= 3 ? 20 : std::min(56, 24 + 2 * (age - 4));
}

int random_wins_for_age(int age) {
    return 100 - 6 * (std::clamp(age, 5, 20) - 5);
}

Result<Level> generate(int age, Random& random) {
    const auto count = static_cast<std::size_t>(tiles_for_age(age));
    std::vector<Shape> shapes;
    for (const std::string_view silhouette : silhouettes) {
        Shape shape = shape_of(silhouette);
        const std::size_t percent = 100 * shape.tiles.size() / count;
        if (percent >= 45 && percent <= 80) shapes.push_back(std::move(shape));
    }
    random.shuffle(shapes);
    std::vector<Tile> best;
    int least_miss = 100;
    for (auto shape = shapes.begin(); shape != shapes.end() && least_miss > negligible_miss; ++shape) {
        std::vector<Tile> tiles = layout_on(*shape, count, random);
        if (tiles.empty()) continue;
        const Clearing clearing = take_apart(tiles, random, {});
        if (clearing.solvable != Solvable::Yes) continue;
        lay_along(tiles, clearing.pairs, faces_for_age(age, count / 2, random), random);
        const int miss = tune_risk(tiles, clearing.pairs, random_wins_for_age(age), random);
        if (miss >= least_miss) continue;
        least_miss = miss;
        best = std::move(tiles);
    }
    if (!best.empty()) return Level{{}, std::move(best)};
    return Refusal{tr("No board was found. Try another seed.")};
}

}  // namespace ludolog::mahjong
