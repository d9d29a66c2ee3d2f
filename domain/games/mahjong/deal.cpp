#include "domain/games/mahjong/deal.hpp"

#include <algorithm>
#include <numeric>

namespace ludolog::mahjong {
namespace {

/// The 72 pairs of one set, with the two of each group side by side.
std::vector<FacePair> shuffled_set(Random& chance) {
    std::vector<Face> groups{Face::Flower1, Face::Season1};
    for (Face face = Face::Circle1; face < Face::Flower1; face = face_after(face, 1)) groups.push_back(face);
    chance.shuffle(groups);
    std::vector<FacePair> pairs;
    for (const Face first : groups) {
        std::vector<Face> four(4, first);
        if (first >= Face::Flower1) {
            four = {first, face_after(first, 1), face_after(first, 2), face_after(first, 3)};
            chance.shuffle(four);
        }
        pairs.push_back({four[0], four[1]});
        pairs.push_back({four[2], four[3]});
    }
    return pairs;
}

std::vector<Pair> pairs_at_random(std::size_t tiles, Random& chance) {
    std::vector<std::size_t> order(tiles);
    std::iota(order.begin(), order.end(), std::size_t{0});
    chance.shuffle(order);
    std::vector<Pair> pairs;
    for (std::size_t next = 0; next + 1 < tiles; next += 2) pairs.emplace_back(order[next], order[next + 1]);
    return pairs;
}

std::vector<FacePair> from_sets(std::size_t tiles, Random& chance) {
    std::vector<FacePair> faces;
    while (faces.size() < tiles / 2) {
        for (const FacePair& pair : shuffled_set(chance)) faces.push_back(pair);
    }
    faces.resize(tiles / 2);
    return faces;
}

}  // namespace

void lay_along(std::vector<Tile>& tiles, const std::vector<Pair>& way, std::vector<FacePair> faces,
               Random& chance) {
    chance.shuffle(faces);
    for (std::size_t pair = 0; pair < way.size(); ++pair) {
        tiles[way[pair].first].face = faces[pair][0];
        tiles[way[pair].second].face = faces[pair][1];
    }
}

Solvable lay_faces(std::vector<Tile>& tiles, std::vector<FacePair> faces, Random& chance) {
    Clearing clearing = take_apart(tiles, chance, {});
    if (clearing.solvable != Solvable::Yes) clearing.pairs = pairs_at_random(tiles.size(), chance);
    lay_along(tiles, clearing.pairs, std::move(faces), chance);
    return clearing.solvable;
}

Solvable deal_faces(std::vector<Tile>& tiles, Random& chance) {
    return lay_faces(tiles, from_sets(tiles.size(), chance), chance);
}

void deal_along(std::vector<Tile>& tiles, const std::vector<Pair>& way, Random& chance) {
    lay_along(tiles, way, from_sets(tiles.size(), chance), chance);
}

Solvable shuffle_faces(std::vector<Tile>& tiles, Random& chance) {
    // Sorted, the faces of a group stand together, and every group has an even number.
    std::vector<Face> sorted = faces_of(tiles);
    std::sort(sorted.begin(), sorted.end());
    std::vector<FacePair> faces;
    for (std::size_t next = 0; next + 1 < sorted.size(); next += 2)
        faces.push_back({sorted[next], sorted[next + 1]});
    return lay_faces(tiles, std::move(faces), chance);
}

std::vector<Face> faces_of(const std::vector<Tile>& tiles) {
    std::vector<Face> faces;
    faces.reserve(tiles.size());
    for (const Tile& tile : tiles) faces.push_back(*tile.face);
    return faces;
}

}  // namespace ludolog::mahjong
