#include "persistence/formats/magnets/map_to_level.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "persistence/formats/magnets/footprint.hpp"
#include "persistence/formats/magnets/properties.hpp"
#include "persistence/formats/magnets/stamps.hpp"

namespace ludolog::magnets::tiled {
namespace {

/// A layer of the wrong tileset would otherwise bury everything else under thousands of errors.
constexpr int most_of_one_code = 50;

std::string why_unknown(const Map& map, const Stamp& stamp) {
    if (!stamp.type.empty())
        return no_such("There is no type {word}, only {known}.", stamp.type,
                       {std::next(block_names.begin()), block_names.end()});
    const auto number = static_cast<int>(stamp.gid & tile_bits);
    const Tileset* tileset = tileset_of(map, stamp.gid);
    if (tileset == nullptr) return tr("No tileset holds the number {number}.", number);
    const int id = number - tileset->first_gid;
    if (tileset->tile_count && id >= *tileset->tile_count && !tileset->types.contains(id)) {
        return trn("The number {number} is out of range: the tileset {name} has {count} tile, from {first}.",
                   "The number {number} is out of range: the tileset {name} has {count} tiles, from {first}.",
                   *tileset->tile_count, number, in_quotes(tileset->name), tileset->first_gid);
    }
    return tr("Tile {id} of the tileset {name} has no type.", id, in_quotes(tileset->name));
}

class LevelBuilder {
public:
    LevelBuilder(const Map& map, Entry& entry) : map_(map), entry_(entry) {}

    void build() {
        if (!same_ignoring_case(map_.orientation, "orthogonal")) {
            throw BadInput("not-orthogonal",
                           tr("The map is {orientation}, but only an orthogonal one can be read.",
                              in_quotes(map_.orientation)),
                           map_.orientation_offset);
        }
        if (!map_.is_infinite) level_.blocks = empty_grid(map_.width, map_.height, map_.size_offset);
        const FlatMap flat = flatten(map_);
        for (const Finding& finding : read_properties(map_, flat, level_))
            report(finding.offset, finding.diagnostic);
        for (const Finding& finding : flat.warnings) report(finding.offset, finding.diagnostic);
        if (map_.is_infinite) crop_to(flat.stamps);

        offsets_ = {level_.blocks.width(), level_.blocks.height(), map_.offset};
        for (const PlacedChunk& placed : flat.chunks) note_places(placed);
        for (const Stamp& stamp : flat.stamps) paint(stamp);
        warn_of_flips(flat.stamps);
        sum_up_unreported();

        entry_.offset_of = [offsets = std::move(offsets_),
                            start = map_.offset](const Diagnostic& diagnostic) {
            const bool has_cell = !diagnostic.cells.empty() && offsets.contains(diagnostic.cells.front());
            return has_cell ? offsets[diagnostic.cells.front()] : start;
        };
        if (first_error(entry_.diagnostics) == nullptr) entry_.level.emplace(*entry_.game, std::move(level_));
    }

private:
    void report(std::size_t offset, Diagnostic diagnostic, std::vector<Cell> cells = {}) {
        if (++counts_[diagnostic.code] > most_of_one_code) return;
        diagnostic.cells = std::move(cells);
        entry_.excerpt.place(diagnostic, offset);
        entry_.diagnostics.push_back(std::move(diagnostic));
    }

    void sum_up_unreported() {
        for (const auto& [code, count] : counts_) {
            if (count <= most_of_one_code) continue;
            const auto last =
                std::find_if(entry_.diagnostics.rbegin(), entry_.diagnostics.rend(),
                             [&wanted = code](const Diagnostic& said) { return said.code == wanted; });
            last->message = sentences(
                {last->message, trn("Not listed: {count} more of this kind.",
                                    "Not listed: {count} more of this kind.", count - most_of_one_code)});
        }
    }

    void crop_to(const std::vector<Stamp>& stamps) {
        if (stamps.empty())
            throw BadInput("too-small", tr("The infinite map has no tile to crop to."), map_.offset);
        corner_ = stamps.front().cell;
        Cell last = corner_;
        for (const Stamp& stamp : stamps) {
            corner_ = {std::min(corner_.x, stamp.cell.x), std::min(corner_.y, stamp.cell.y)};
            last = {std::max(last.x, stamp.cell.x), std::max(last.y, stamp.cell.y)};
        }
        level_.blocks = empty_grid(std::int64_t{last.x} - corner_.x + 1, std::int64_t{last.y} - corner_.y + 1,
                                   map_.offset);
        report(map_.offset, warning("shifted", tr("The infinite map is cropped to {width}×{height} and "
                                                  "shifted by {shift}: Tiled's cell {corner} is (0, 0) here.",
                                                  level_.blocks.width(), level_.blocks.height(),
                                                  describe(in_level({0, 0})), describe(corner_))));
    }

    Cell in_level(Cell cell) const { return {cell.x - corner_.x, cell.y - corner_.y}; }

    /// So that an empty cell has a place too.
    void note_places(const PlacedChunk& placed) {
        const Chunk& chunk = *placed.chunk;
        const Cell origin = in_level(placed.origin);
        for (int index = 0; index < chunk.width * chunk.height; ++index) {
            const Cell cell{origin.x + index % chunk.width, origin.y + index / chunk.width};
            if (offsets_.contains(cell)) offsets_[cell] = offset_of_tile(chunk, index);
        }
    }

    void paint(const Stamp& stamp) {
        const Cell cell = in_level(stamp.cell);
        const std::optional<Block> block = block_named(stamp.type);
        if (!block) {
            const std::string fault = cell == stamp.cell
                                          ? tr("The tile at {cell} is unknown.", describe(cell))
                                          : tr("The tile at {cell}, in Tiled {tiled_cell}, is unknown.",
                                               describe(cell), describe(stamp.cell));
            report(stamp.offset, error("unknown-tile", sentences({fault, why_unknown(map_, stamp)})), {cell});
        } else if (!level_.blocks.contains(cell)) {
            report(stamp.offset,
                   error("outside-map",
                         tr("The {block} at {cell} is outside the map, which is {width}×{height}.",
                            word_for(*block), describe(cell), map_.width, map_.height)),
                   {cell});
        } else {
            level_.blocks[cell] = *block;
            offsets_[cell] = stamp.offset;
        }
    }

    void warn_of_flips(const std::vector<Stamp>& stamps) {
        std::vector<Cell> cells;
        std::size_t first_offset = 0;
        for (const Stamp& stamp : stamps) {
            if (stamp.gid <= tile_bits) continue;
            if (cells.empty()) first_offset = stamp.offset;
            cells.push_back(in_level(stamp.cell));
        }
        if (cells.empty()) return;
        const std::string message =
            tr("Blocks do not flip or turn, so the flip is discarded at {cells}.", describe(cells));
        report(first_offset, warning("lost-flip", message), std::move(cells));
    }

    const Map& map_;
    Entry& entry_;
    Level level_;
    /// Tiled's name for the level's (0, 0).
    Cell corner_;
    Grid<std::size_t> offsets_;
    std::map<std::string, int> counts_;
};

}  // namespace

void read_level_from(const Map& map, Entry& entry) {
    LevelBuilder(map, entry).build();
}

}  // namespace ludolog::magnets::tiled
