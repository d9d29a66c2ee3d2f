#include "domain/games/floodpipe/generate.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/floodpipe/solve.hpp"
#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

/// Whether pipes lead from one cell to another. Both ends spread by turns, so it costs only as much as the
/// smaller part, or as the loop is long.
bool are_connected(const Level& level, Cell first, Cell second) {
    Grid<std::uint8_t> reached_from(level.pieces.width(), level.pieces.height());
    std::array<std::vector<Cell>, 2> fronts{{{first}, {second}}};
    reached_from[first] = 1;
    reached_from[second] = 2;
    for (std::size_t next = 0; next < std::min(fronts[0].size(), fronts[1].size()); ++next) {
        for (const std::uint8_t end : {std::uint8_t{1}, std::uint8_t{2}}) {
            const Cell cell = fronts[end - 1U][next];
            for (const Side side : sides) {
                if (!opens(level.pieces[cell], side)) continue;
                const Cell other = *level.beyond(cell, side);
                const std::uint8_t earlier = std::exchange(reached_from[other], end);
                if (earlier == 0) fronts[end - 1U].push_back(other);
                if (earlier != 0 && earlier != end) return true;
            }
        }
    }
    return false;
}

/// Closes an edge of a solved board if it lies on a loop, so that the board stays solved.
bool close_if_spare(Level& level, Cell cell, Side side) {
    const auto other = level.beyond(cell, side);
    if (!other || !opens(level.pieces[cell], side)) return false;
    switch_edge(level, cell, side, *other);
    if (are_connected(level, cell, *other)) return true;
    switch_edge(level, cell, side, *other);
    return false;
}

/// The positions of straight, curve and T-piece that have some openings and no others but some more.
struct Fitting {
    struct Positions {
        std::array<Piece, 4> pieces{};
        std::uint8_t count = 0;
    };
    std::array<Positions, 3> kinds{};
    std::uint8_t count = 0;
};

/// By the openings that are promised, and then those that are allowed.
constexpr auto fitting_pieces = [] {
    std::array<std::array<Fitting, 16>, 16> table{};
    for (std::size_t promised = 0; promised < table.size(); ++promised) {
        for (std::size_t allowed = 0; allowed < table.size(); ++allowed) {
            Fitting& fitting = table[promised][allowed];
            for (const Piece model : std::array<Piece, 3>{Left | Right, Up | Right, Left | Up | Right}) {
                Fitting::Positions& kind = fitting.kinds[fitting.count];
                for (int quarters = 0; quarters < 4; ++quarters) {
                    const Piece piece = turned(model, quarters);
                    if ((piece & promised) == promised && (piece | allowed) == allowed)
                        kind.pieces[kind.count++] = piece;
                }
                if (kind.count > 0) ++fitting.count;
            }
        }
    }
    return table;
}();

/// Grows one network from a random cell. A cell that a pipe points at holds the openings promised
/// to it, and gets the rest of its piece when its turn comes.
class Growth {
public:
    Growth(const Recipe& recipe, Random& random)
        : level_{{}, {recipe.width, recipe.height, wall}, recipe.overflow, {}},
          finished_(recipe.width, recipe.height),
          walls_(level_.pieces.size()),
          most_walls_(walls_ * recipe.wall_percent / 100),
          is_hard_(recipe.unique),
          random_(random) {}

    std::optional<Level> run() {
        grow_from(level_.pieces.cell_at(random_.below(level_.pieces.size())));
        while (walls_ > most_walls_) {
            const int before = walls_;
            join_leftovers(false);
            if (walls_ == before) join_leftovers(true);
            if (walls_ == before) return std::nullopt;
        }
        return level_;
    }

private:
    void grow_from(Cell start) {
        std::vector<Cell> waiting{start};
        while (!waiting.empty()) {
            std::swap(waiting[random_.index_below(waiting.size())], waiting.back());
            const Cell cell = waiting.back();
            waiting.pop_back();
            const Piece added = choose_piece(cell) ^ level_.pieces[cell];
            finished_[cell] = 1;
            --walls_;
            for (const Side side : sides) {
                if (!opens(added, side)) continue;
                const Cell other = *level_.beyond(cell, side);
                if (level_.pieces[other] == wall) waiting.push_back(other);
                switch_edge(level_, cell, side, other);
            }
        }
    }

    /// The sides on which a cell can still open: towards cells whose pieces are yet to be chosen.
    Piece free_sides(Cell cell) const {
        Piece free = 0;
        for (const Side side : sides) {
            const auto other = level_.beyond(cell, side);
            if (!other || finished_[*other] != 0 || (is_hard_ && level_.pieces[*other] != wall)) continue;
            // Two cells across with overflow, both sides lead to the same neighbour.
            const bool twice = opens(free, opposite(side)) && level_.beyond(cell, opposite(side)) == other;
            if (openings(level_.pieces[*other]) + (twice ? 1 : 0) < 3) free |= side;
        }
        return free;
    }

    /// Each kind that fits has the same chance, unless the board is to be hard. An end is what remains if
    /// none does.
    Piece choose_piece(Cell cell) {
        const Piece promised = level_.pieces[cell];
        const Fitting& fitting = fitting_pieces[promised][promised | free_sides(cell)];
        if (fitting.count == 0) return promised;
        // The last kind is the T-piece, wherever one fits.
        const Fitting::Positions& kind =
            fitting.kinds[is_hard_ ? fitting.count - 1U : random_.index_below(fitting.count)];
        return kind.pieces[random_.index_below(kind.count)];
    }

    void join_leftovers(bool may_open_loops) {
        std::vector<Cell> leftovers = finished_.cells_where([&](Cell cell) { return finished_[cell] == 0; });
        random_.shuffle(leftovers);
        for (const Cell cell : leftovers) {
            if (walls_ <= most_walls_) return;
            if (finished_[cell] == 0 && join(cell, may_open_loops)) grow_from(cell);
        }
    }

    /// A T-piece has no opening to give, unless it gives up one that lies on a loop.
    bool join(Cell cell, bool may_open_loops) {
        const int first = random_.below(4);
        for (int i = 0; i < 4; ++i) {
            const auto side = static_cast<Side>(turned(Up, (first + i) % 4));
            const auto other = level_.beyond(cell, side);
            if (!other || finished_[*other] == 0) continue;
            const auto gives_up = [&](Side spare) { return close_if_spare(level_, *other, spare); };
            if (has_room(level_.pieces[*other]) ||
                (may_open_loops && std::any_of(sides.begin(), sides.end(), gives_up))) {
                switch_edge(level_, cell, side, *other);
                return true;
            }
        }
        return false;
    }

    Level level_;
    Grid<std::uint8_t> finished_;
    int walls_;
    int most_walls_;
    /// No loops and many T-pieces, and so many ends: these are what take looking ahead.
    bool is_hard_;
    Random& random_;
};

/// The side on which the pipes from another cell first reach a cell.
Side arrival_at(const Level& level, Cell cell, Cell from) {
    Grid<std::uint8_t> is_reached(level.pieces.width(), level.pieces.height());
    std::vector<Cell> reached;
    reached.reserve(static_cast<std::size_t>(level.pieces.size()));
    reached.push_back(from);
    is_reached[from] = 1;
    for (std::size_t next = 0;; ++next) {
        for (const Side side : sides) {
            if (!opens(level.pieces[reached[next]], side)) continue;
            const Cell other = *level.beyond(reached[next], side);
            if (other == cell) return opposite(side);
            if (std::exchange(is_reached[other], 1) == 0) reached.push_back(other);
        }
    }
}

/// Joins a pipe to another neighbour, and cuts the loop that this makes. False if none has room.
bool reroute(Level& level, Cell cell, Random& random) {
    const int first = random.below(4);
    for (int turn = 0; turn < 4; ++turn) {
        const auto side = static_cast<Side>(turned(Up, (first + turn) % 4));
        const std::optional<Cell> other = level.beyond(cell, side);
        if (!other || opens(level.pieces[cell], side) || !level.is_pipe(*other) ||
            !has_room(level.pieces[*other]))
            continue;
        const Side old_side = arrival_at(level, cell, *other);
        const Cell old = *level.beyond(cell, old_side);
        switch_edge(level, cell, side, *other);
        switch_edge(level, cell, old_side, old);
        return true;
    }
    return false;
}

/// Reroutes one pipe in each place that is in doubt.
void mend(Level& level, std::vector<Cell> doubtful, Random& random) {
    constexpr int reach = 3;
    random.shuffle(doubtful);
    std::vector<Cell> places;
    for (const Cell cell : doubtful) {
        const auto is_near = [&](Cell place) {
            return std::abs(place.x - cell.x) + std::abs(place.y - cell.y) <= reach;
        };
        if (std::none_of(places.begin(), places.end(), is_near) && reroute(level, cell, random))
            places.push_back(cell);
    }
}

std::vector<Cell> pipes_of(const Level& level) {
    return level.pieces.cells_where([&](Cell cell) { return level.is_pipe(cell); });
}

}  // namespace

bool make_unique(Level& level, Random& random) {
    constexpr int most_rounds = 50;
    for (int round = 0; round < most_rounds; ++round) {
        std::vector<Cell> doubtful = doubtful_pipes(level);
        if (doubtful.empty()) return true;
        mend(level, std::move(doubtful), random);
    }
    return false;
}

Result<Level> generate_solved(const Recipe& recipe, Random& random) {
    if (recipe.unique && recipe.overflow && std::min(recipe.width, recipe.height) == 2) {
        return Refusal{tr(
            "With overflow, a unique board needs at least 3 columns and 3 rows: two cells that meet on both "
            "sides could be joined on either.")};
    }
    // Nearly every attempt succeeds. The limit guarantees that generation ends.
    constexpr int most_attempts = 100;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        std::optional<Level> level = Growth(recipe, random).run();
        if (!level || (recipe.unique && !make_unique(*level, random))) continue;
        level->source = random.pick(pipes_of(*level));
        return std::move(*level);
    }
    return Refusal{tr("No board with these settings was found. Try another seed, or allow more walls.")};
}

Level scrambled(Level level, Random& random) {
    for (Piece& piece : level.pieces) piece = turned(piece, random.below(4));
    if (is_solved(level)) {
        // A quarter turn changes every piece's openings, and its neighbours stay as they are.
        const Cell cell = random.pick(pipes_of(level));
        level.pieces[cell] = turned(level.pieces[cell], 1);
    }
    return level;
}

}  // namespace ludolog::floodpipe
