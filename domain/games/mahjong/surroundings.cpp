#include "domain/games/mahjong/surroundings.hpp"

#include "domain/games/mahjong/contacts.hpp"

namespace ludolog::mahjong {

std::vector<Surroundings> surroundings_of(const std::vector<Tile>& tiles, const std::vector<bool>& is_gone) {
    std::vector<Surroundings> all(tiles.size());
    const auto note = [](Surroundings& around, Spot own, Spot other) {
        around.is_overlapped |= overlaps(own, other);
        around.is_covered |= covers(other, own);
        around.is_supported |= covers(own, other) && other.layer + 1 == own.layer;
        around.has_left |= is_left_of(other, own);
        around.has_right |= is_left_of(own, other);
    };
    for_each_contact(tiles, [&](std::size_t a, std::size_t b) {
        if (is_gone[a] || is_gone[b]) return;
        note(all[a], tiles[a].spot, tiles[b].spot);
        note(all[b], tiles[b].spot, tiles[a].spot);
    });
    return all;
}

}  // namespace ludolog::mahjong
