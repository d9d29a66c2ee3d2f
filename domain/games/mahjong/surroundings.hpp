#pragma once

#include <vector>

#include "domain/games/mahjong/level.hpp"

namespace ludolog::mahjong {

/// What the other tiles do to one.
struct Surroundings {
    bool is_overlapped = false;
    bool is_covered = false;
    bool is_supported = false;
    bool has_left = false;
    bool has_right = false;

    bool is_free() const { return !is_covered && !(has_left && has_right); }
};

/// Of every tile, in one sweep. Those that are gone do nothing to others, and nothing is done to them.
std::vector<Surroundings> surroundings_of(const std::vector<Tile>& tiles, const std::vector<bool>& is_gone);

}  // namespace ludolog::mahjong
