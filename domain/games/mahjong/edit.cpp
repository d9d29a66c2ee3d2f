#include "domain/games/mahjong/edit.hpp"

#include <algorithm>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/games/mahjong/board.hpp"
#include "domain/games/mahjong/deal.hpp"

namespace ludolog::mahjong {
namespace {

std::vector<Tile> without(const std::vector<Tile>& tiles, const std::vector<std::size_t>& indices) {
    std::vector<bool> is_left_out(tiles.size(), false);
    for (const std::size_t index : indices) is_left_out[index] = true;
    std::vector<Tile> rest;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (!is_left_out[index]) rest.push_back(tiles[index]);
    }
    return rest;
}

Result<std::vector<std::size_t>> require_tiles(const Level& level, const std::vector<Spot>& spots) {
    std::vector<std::size_t> indices = tiles_at(level, spots);
    for (std::size_t at = 0; at < spots.size(); ++at) {
        if (at == indices.size() || level.tiles[indices[at]].spot != spots[at])
            return Refusal{tr("No tile has its top-left corner at {place}.", place_of(spots[at]))};
    }
    return indices;
}

// Each of these gives the tiles as an event leaves them, or says why it is not legal.

using Tiles = Result<std::vector<Tile>>;

Tiles after(const Level& level, const TilesPut& put) {
    if (level.tiles.size() + put.tiles.size() > most_tiles)
        return Refusal{tr("A level has at most {most} tiles.", most_tiles)};
    std::vector<Tile> tiles = level.tiles;
    for (const Tile& tile : put.tiles) {
        if (!is_on_the_table(tile.spot) || !is_known(tile.face)) return Refusal{tr("There is no such tile.")};
        if (!has_room(tiles, tile.spot))
            return Refusal{tr("A tile at {place} would overlap another.", place_of(tile.spot))};
        tiles.push_back(tile);
    }
    return tiles;
}

Tiles after(const Level& level, const TilesErased& erased) {
    const auto indices = require_tiles(level, erased.spots);
    return indices ? Tiles(without(level.tiles, *indices)) : indices.refusal();
}

Tiles after(const Level& level, const TilesMoved& moved) {
    const auto indices = require_tiles(level, moved.spots);
    if (!indices) return indices.refusal();
    const Refusal off_the_table{tr("That would move a tile off the table.")};
    for (const int step : {moved.by.x, moved.by.y, moved.by.layer}) {
        if (step < -farthest || step > farthest) return off_the_table;
    }
    const std::vector<Tile> others = without(level.tiles, *indices);
    std::vector<Tile> tiles = level.tiles;
    for (const std::size_t index : *indices) {
        Spot& spot = tiles[index].spot;
        spot = shifted(spot, moved.by);
        if (!is_on_the_table(spot)) return off_the_table;
        if (!has_room(others, spot))
            return Refusal{tr("A tile at {place} would overlap another.", place_of(spot))};
    }
    return tiles;
}

Tiles after(const Level& level, const FacesSet& set) {
    if (!is_known(set.face)) return Refusal{tr("There is no such face.")};
    std::vector<Tile> tiles = level.tiles;
    for (const std::uint32_t index : set.indices) {
        if (index >= tiles.size()) return Refusal{tr("There is no tile {number}.", index)};
        tiles[index].face = set.face;
    }
    return tiles;
}

Tiles after(const Level& level, const FacesDealt& dealt) {
    if (dealt.faces.size() != level.tiles.size() ||
        !std::all_of(dealt.faces.begin(), dealt.faces.end(), is_known))
        return Refusal{tr("That deal does not fit.")};
    std::vector<Tile> tiles = level.tiles;
    for (std::size_t index = 0; index < tiles.size(); ++index) tiles[index].face = dealt.faces[index];
    return tiles;
}

Tiles after(const Level& level, const Cleared& cleared) {
    std::vector<Tile> tiles = cleared.only_faces ? level.tiles : std::vector<Tile>();
    for (Tile& tile : tiles) tile.face.reset();
    return tiles;
}

Decision<Edit::Event> deal_anew(const Level& level, Random& chance) {
    if (level.tiles.empty() || level.tiles.size() % 2 != 0)
        return Refusal{trn("Faces are dealt in pairs, and the level has {count} tile.",
                           "Faces are dealt in pairs, and the level has {count} tiles.", level.tiles.size())};
    std::vector<Tile> tiles;
    for (const Tile& tile : level.tiles) {
        if (!has_room(tiles, tile.spot)) return Refusal{tr("Tiles overlap at {place}.", place_of(tile.spot))};
        tiles.push_back(tile);
    }
    switch (deal_faces(tiles, chance)) {
        case Solvable::Yes: return accept<Edit::Event>(FacesDealt{faces_of(tiles)});
        case Solvable::No: return Refusal{tr("No deal can be won: no choice of faces clears these tiles.")};
        default: return Refusal{tr("No deal that can be won was found.")};
    }
}

std::string label_of(const TilesPut& put) {
    if (put.tiles.size() == 1) return tr("Place a tile at {place}", place_of(put.tiles.front().spot));
    return trn("Place {count} tile", "Place {count} tiles", put.tiles.size());
}

std::string label_of(const TilesErased& erased) {
    if (erased.spots.size() == 1) return tr("Erase a tile at {place}", place_of(erased.spots.front()));
    return trn("Erase {count} tile", "Erase {count} tiles", erased.spots.size());
}

std::string label_of(const FacesSet& set) {
    const std::size_t count = set.indices.size();
    if (!set.face) return trn("Take the face off {count} tile", "Take the face off {count} tiles", count);
    return trn("Give {count} tile the face {face}", "Give {count} tiles the face {face}", count,
               word_for(*set.face));
}

}  // namespace

bool has_room(const std::vector<Tile>& tiles, Spot spot) {
    return std::none_of(tiles.begin(), tiles.end(),
                        [&](const Tile& tile) { return overlaps(tile.spot, spot); });
}

std::vector<std::size_t> tiles_at(const Level& level, const std::vector<Spot>& spots) {
    std::vector<bool> is_named(level.tiles.size(), false);
    std::vector<std::size_t> indices;
    for (const Spot spot : spots) {
        std::size_t index = 0;
        while (index < is_named.size() && (level.tiles[index].spot != spot || is_named[index])) ++index;
        if (index == is_named.size()) continue;
        is_named[index] = true;
        indices.push_back(index);
    }
    return indices;
}

Decision<Edit::Event> Edit::decide(const Level& level, const Command& command, Random& chance) {
    return match(
        command, [&](const Deal& /*deal*/) { return deal_anew(level, chance); },
        [](const HeadingSet& heading) { return accept<Edit::Event>(heading); },
        [&](const auto& own) {
            const Tiles tiles = after(level, own);
            return tiles ? accept<Edit::Event>(own) : tiles.refusal();
        });
}

bool Edit::apply(Level& level, const Edit::Event& event) {
    return match(
        event, [&](const HeadingSet& heading) { return change(level, heading); },
        [&](const OwnKeysSet& keys) { return change(level, keys); },
        [&](const LevelReplaced<Level>& other) { return change(level, other); },
        [&](const auto& own) {
            Tiles tiles = after(level, own);
            if (tiles) level.tiles = std::move(*tiles);
            return static_cast<bool>(tiles);
        });
}

std::string Edit::label(std::span<const Edit::Event> events) {
    return match(
        events.back(), [](const TilesPut& put) { return label_of(put); },
        [](const TilesErased& erased) { return label_of(erased); },
        [](const TilesMoved& moved) {
            return trn("Move {count} tile", "Move {count} tiles", moved.spots.size());
        },
        [](const FacesSet& set) { return label_of(set); },
        [](const FacesDealt& /*dealt*/) { return tr("Deal faces"); },
        [](const Cleared& cleared) {
            return cleared.only_faces ? tr("Clear the faces") : tr("Clear the table");
        },
        [](const auto& shared) { return shared.label(); });
}

Position Edit::position(const Level& level) {
    const Board board(level);
    const std::size_t tiles = level.tiles.size();
    return {summary_line({tiles % 2 == 0 ? trn("{count} tile", "{count} tiles", tiles)
                                         : trn("{count} tile (odd)", "{count} tiles (odd)", tiles),
                          trn("{count} layer", "{count} layers", layers_of(level.tiles)),
                          trn("{count} free", "{count} free", board.free_tiles().size())}),
            text_picture(board),
            write_level(level),
            {}};
}

}  // namespace ludolog::mahjong
