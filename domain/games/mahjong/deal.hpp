#pragma once

#include <array>

#include "domain/games/mahjong/solve.hpp"

namespace ludolog::mahjong {

using FacePair = std::array<Face, 2>;

constexpr Face face_after(Face first, int steps) {
    return static_cast<Face>(static_cast<int>(first) + steps);
}

/// Gives each pair of `way` one pair of `faces`, at random.
void lay_along(std::vector<Tile>& tiles, const std::vector<Pair>& way, std::vector<FacePair> faces,
               Random& chance);

/// Gives each pair of some way to clear the tiles one pair of `faces`, which has one for every two
/// tiles. Unless the answer is Yes, the faces lie at random.
Solvable lay_faces(std::vector<Tile>& tiles, std::vector<FacePair> faces, Random& chance);

/// The same with whole groups of the usual set, and of further sets beyond 144 tiles.
Solvable deal_faces(std::vector<Tile>& tiles, Random& chance);

/// Likewise, along a way that is known already.
void deal_along(std::vector<Tile>& tiles, const std::vector<Pair>& way, Random& chance);

/// The same with the faces that the tiles have.
Solvable shuffle_faces(std::vector<Tile>& tiles, Random& chance);

std::vector<Face> faces_of(const std::vector<Tile>& tiles);

}  // namespace ludolog::mahjong
