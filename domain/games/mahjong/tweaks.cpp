// The edits that make a table winnable, or harder. A mend deals with the first fault only, and `shortfall`
// leads the search on to the next.

#include <algorithm>
#include <numeric>

#include "domain/games/mahjong/longest_play.hpp"
#include "domain/games/mahjong/outline.hpp"
#include "domain/games/mahjong/rules.hpp"

namespace ludolog::mahjong {
namespace {

using TileNumbers = std::vector<std::size_t>;

/// Of the tiles or the spots that one kind of edit is tried with.
constexpr std::size_t most_tried = 8;

template <class T>
std::vector<T> first_few(std::vector<T> items, std::size_t most = most_tried) {
    items.resize(std::min(items.size(), most));
    return items;
}

std::string face_command(std::size_t tile, std::optional<Face> face) {
    return fmt::format("set {}.face {}", tile, face ? name_of(*face) : "none");
}

std::string move_command(Spot from, Spot to) {
    return fmt::format("move {} by {} {} {}", words_of(std::vector{from}), to.x - from.x, to.y - from.y,
                       to.layer - from.layer);
}

Tweak tweak_of(Commands commands) {
    const auto size = static_cast<int>(commands.size());
    return {std::move(commands), size};
}

class Tweaker {
public:
    Tweaker(const Level& level, const TweakRequest& request)
        : level_(level),
          tiles_(level.tiles),
          outline_(level.tiles),
          request_(request),
          random_(request.random) {}

    std::vector<Tweak> mends() && {
        const Diagnostic* fault = first_error(request_.verdict.diagnostics);
        if (fault == nullptr || tiles_.empty()) return {};
        const TileNumbers blank = tiles_where([&](std::size_t tile) { return !tiles_[tile].face; });
        if (fault->code == "overlap") {
            part_overlapping_tiles();
        } else if (tiles_.size() % 2 != 0) {
            even_the_count(blank);
        } else if (!blank.empty() && !level_.is_layout()) {
            complete_the_faces(blank);
        } else if (const std::vector<Face> odd = unmatched_faces(); !odd.empty()) {
            match_the_faces(odd);
        } else {
            break_the_deadlock();
        }
        return std::move(found_);
    }

    /// Tiles on top hold others back. On a board, other partners also make for more wrong moves.
    std::vector<Tweak> hardenings() && {
        // The size of an edit that spoils the symmetry, so that it ranks after those that do not.
        constexpr int lopsided = 3;
        std::vector<Spot> tops = outline_.vacancies();
        std::erase_if(tops, [](Spot spot) { return spot.layer == 0; });
        if (!level_.is_layout()) swap_at_random();
        for (const Spot spot : first_few(tops, 2 * most_tried)) {
            const Spot mirror = outline_.mirror_of(spot);
            const Spot other =
                outline_.is_vacant(mirror) && !overlaps(mirror, spot) ? mirror : random_.pick(tops);
            const std::optional<Face> face = random_.pick(tiles_).face;
            found_.push_back({{"put " + words_of(std::vector<Tile>{{spot, face}, {other, face}})},
                              other == mirror ? 2 : lopsided});
        }
        const Board board(level_);
        const TileNumbers free = board.free_tiles();
        for (const std::size_t tile : first_few(misfits_first(free))) {
            for (const Spot spot : first_few(tops)) {
                Board next = board;
                next.level.tiles[tile].spot = spot;
                if (!covers(spot, tiles_[tile].spot) && next.free_tiles().size() < free.size())
                    found_.push_back({{move_command(tiles_[tile].spot, spot)}, lopsided});
            }
        }
        return std::move(found_);
    }

private:
    TileNumbers tiles_where(const auto& wanted) const {
        TileNumbers all(tiles_.size());
        std::iota(all.begin(), all.end(), std::size_t{0});
        std::erase_if(all, [&](std::size_t tile) { return !wanted(tile); });
        return all;
    }

    TileNumbers tiles_like(std::optional<Face> face) const {
        return tiles_where([&](std::size_t tile) {
            const std::optional<Face> own = tiles_[tile].face;
            return own && face ? group_of(*own) == group_of(*face) : own == face;
        });
    }

    TileNumbers misfits_first(TileNumbers tiles) {
        random_.shuffle(tiles);
        std::vector<int> fits(tiles_.size());
        for (const std::size_t tile : tiles) fits[tile] = outline_.fit_of(tiles_[tile].spot);
        std::stable_sort(tiles.begin(), tiles.end(),
                         [&](std::size_t a, std::size_t b) { return fits[a] < fits[b]; });
        return tiles;
    }

    /// One of each group that has an odd number of tiles.
    std::vector<Face> unmatched_faces() const {
        std::array<std::optional<Face>, group_count> odd{};
        for (const Tile& tile : tiles_) {
            if (!tile.face) continue;
            std::optional<Face>& own = odd.at(static_cast<std::size_t>(group_of(*tile.face)));
            own = own ? std::nullopt : tile.face;
        }
        std::vector<Face> faces;
        for (const std::optional<Face> face : odd) {
            if (face) faces.push_back(*face);
        }
        return faces;
    }

    // An edit that goes against the outline is the more noticeable, so it counts double.
    void erase(std::size_t tile) {
        const Spot spot = tiles_[tile].spot;
        found_.push_back({{"erase " + words_of(std::vector{spot})}, outline_.is_called_for(spot) ? 2 : 1});
    }

    void put(const Tile& tile) {
        found_.push_back({{"put " + words_of(std::vector{tile})}, outline_.is_called_for(tile.spot) ? 1 : 2});
    }

    void move_elsewhere(const TileNumbers& tiles, const std::vector<Spot>& spots) {
        for (const Spot spot : spots) {
            for (const std::size_t tile : tiles) {
                const Spot from = tiles_[tile].spot;
                if (covers(spot, from)) continue;
                const bool fits_better = outline_.is_called_for(spot) && !outline_.is_called_for(from);
                found_.push_back({{move_command(from, spot)}, fits_better ? 1 : 2});
            }
        }
    }

    void part_overlapping_tiles() {
        const TileNumbers tiles = first_few(misfits_first(tiles_where([&](std::size_t tile) {
            const auto is_in_the_way = [&](const Tile& other) {
                return overlaps(other.spot, tiles_[tile].spot);
            };
            return std::count_if(tiles_.begin(), tiles_.end(), is_in_the_way) > 1;
        })));
        for (const std::size_t tile : tiles) {
            if (tiles_.size() % 2 != 0) erase(tile);
            std::vector<Tile> others = tiles_;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(tile));
            move_elsewhere({tile}, first_few(Outline(others).vacancies(), most_tried / 2));
        }
    }

    /// By a tile more or less, of the kind that lacks a partner.
    void even_the_count(const TileNumbers& blank) {
        const std::vector<Face> odd = unmatched_faces();
        const bool is_blank_odd = blank.size() % 2 != 0;
        const std::optional<Face> face = is_blank_odd ? std::nullopt : std::optional(odd.front());
        const TileNumbers tiles = first_few(misfits_first(tiles_like(face)));
        const std::vector<Spot> spots = first_few(outline_.vacancies());
        for (std::size_t rank = 0; rank < most_tried; ++rank) {
            if (rank < spots.size()) put({spots[rank], face});
            if (rank < tiles.size() && tiles_.size() > 1) erase(tiles[rank]);
        }
    }

    /// Or takes them off, if a layout is nearer than a board.
    void complete_the_faces(TileNumbers blank) {
        if (2 * blank.size() > tiles_.size()) {
            found_.push_back({{"clear faces"}, static_cast<int>(tiles_.size() - blank.size())});
            return;
        }
        for (std::size_t tries = 0; tries < most_tried; ++tries) {
            std::vector<Face> faces = unmatched_faces();
            while (faces.size() < blank.size()) {
                if (const std::optional<Face> face = random_.pick(tiles_).face)
                    faces.insert(faces.end(), 2, *face);
            }
            random_.shuffle(blank);
            Commands commands;
            for (const std::size_t tile : blank)
                commands.push_back(face_command(tile, faces[commands.size()]));
            found_.push_back(tweak_of(std::move(commands)));
        }
    }

    /// A tile of one odd group joins another. There is an even number of those.
    void match_the_faces(std::vector<Face> odd) {
        for (const auto& [from, to] : {std::pair(odd[0], odd[1]), std::pair(odd[1], odd[0])}) {
            for (const std::size_t tile : first_few(tiles_like(from)))
                found_.push_back({{face_command(tile, to)}});
        }
        for (std::size_t tries = 0; tries < most_tried && odd.size() > 2; ++tries) {
            random_.shuffle(odd);
            Commands commands;
            for (std::size_t next = 0; next < odd.size(); next += 2)
                commands.push_back(face_command(random_.pick(tiles_like(odd[next])), odd[next + 1]));
            found_.push_back(tweak_of(std::move(commands)));
        }
    }

    void swap_faces(std::size_t first, std::size_t second) {
        if (group_of(*tiles_[first].face) == group_of(*tiles_[second].face)) return;
        found_.push_back(
            tweak_of({face_command(first, tiles_[second].face), face_command(second, tiles_[first].face)}));
    }

    void swap_at_random() {
        constexpr int swaps = 60;
        for (int swap = 0; swap < swaps; ++swap) {
            const std::size_t first = random_.index_below(tiles_.size());
            swap_faces(first, random_.index_below(tiles_.size()));
        }
    }

    /// Where the best play is stuck, a free tile gets another's partner, or a tile is moved out of the way.
    void break_the_deadlock() {
        constexpr std::int64_t percent = 10;
        const Board stuck =
            after_taking(level_, longest_play(tiles_, random_, request_.budget.scaled(percent)));
        const TileNumbers free = first_few(misfits_first(stuck.free_tiles()));
        for (const std::size_t tile : level_.is_layout() ? TileNumbers() : free) {
            for (const std::size_t mate : first_few(tiles_like(tiles_[tile].face))) {
                if (mate == tile || stuck.is_gone[mate]) continue;
                for (const std::size_t other : free) swap_faces(mate, other);
                swap_faces(mate, random_.index_below(tiles_.size()));
            }
        }
        const std::vector<Spot> spots = outline_.vacancies();
        std::vector<Spot> lowest = spots;
        std::erase_if(lowest, [](Spot spot) { return spot.layer > 0; });
        move_elsewhere(free, first_few(spots, 2));
        move_elsewhere(free, first_few(lowest, most_tried / 2));
    }

    const Level& level_;
    const std::vector<Tile>& tiles_;
    Outline outline_;
    const TweakRequest& request_;
    Random& random_;
    std::vector<Tweak> found_;
};

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    if (request.goal == Goal::Harder && request.verdict.solvable == Solvable::Yes)
        return Tweaker(level, request).hardenings();
    return Tweaker(level, request).mends();
}

}  // namespace ludolog::mahjong
