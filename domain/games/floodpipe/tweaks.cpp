// The edits that make a board winnable, unique or harder. The solver is so quick that each is tried here, and
// only those that work are handed on.

#include <cstdlib>

#include "domain/games/floodpipe/generate.hpp"
#include "domain/games/floodpipe/nearest_network.hpp"
#include "domain/games/floodpipe/rules.hpp"

namespace ludolog::floodpipe {
namespace {

using Variants = std::vector<Variant>;

/// For one stage of a search: about a tenth of a second.
constexpr std::int64_t stage_work = 3'000'000;
constexpr std::size_t most_variants = 16;

void add_to(Variants& variants, std::optional<Variant> variant) {
    if (variant && variant->size > 0) variants.push_back(std::move(*variant));
}

std::vector<Cell> shuffled_cells(const Level& level, Random& random) {
    std::vector<Cell> cells = level.pieces.cells_where([](Cell /*cell*/) { return true; });
    random.shuffle(cells);
    return cells;
}

/// The board with each other piece in a cell, or each other kind if its position does not count.
std::vector<Level> replacements(const Revision& revision, const Level& board, Cell cell) {
    std::vector<Level> boards;
    unsigned kinds_met = 1U << static_cast<unsigned>(kind_of(board.pieces[cell]));
    for (Piece piece = 0; piece < all_sides; ++piece) {
        const unsigned kind = 1U << static_cast<unsigned>(kind_of(piece));
        if (revision.is_drawn_solved() ? piece == board.pieces[cell] : (kinds_met & kind) != 0) continue;
        kinds_met |= kind;
        boards.emplace_back(board).pieces[cell] = piece;
    }
    return boards;
}

/// Those, and the network with one or two of the cell's edges switched. No pipe becomes a wall.
std::vector<Level> rewirings(const Revision& revision, const Level& network, Cell cell) {
    std::vector<Level> boards;
    if (!revision.is_drawn_solved()) boards = replacements(revision, network, cell);
    for (Piece switched = 1; switched < all_sides; ++switched) {
        if (openings(switched) > 2) continue;
        Level board = network;
        bool is_possible = true;
        for (const Side side : sides) {
            if (!opens(switched, side)) continue;
            const std::optional<Cell> other = network.beyond(cell, side);
            if (other) switch_edge(board, cell, side, *other);
            is_possible = is_possible && other && network.is_pipe(*other) && board.is_pipe(*other) &&
                          is_piece(board.pieces[*other]);
        }
        if (is_possible && is_piece(board.pieces[cell])) boards.push_back(std::move(board));
    }
    std::erase_if(boards, [&](const Level& board) { return !board.is_pipe(cell); });
    return boards;
}

/// The board without the barrier right of a cell, and without the one below it.
std::vector<Level> barrier_removals(const Level& board, Cell cell) {
    std::vector<Level> boards;
    for (const Side side : {Right, Down}) {
        if (board.has_barrier({cell, side})) boards.emplace_back(board).set_barrier({cell, side}, false);
    }
    return boards;
}

Level with_overflow(Level board) {
    board.overflow = true;
    return board;
}

// Unique

/// The edits at a place where two solutions differ. A barrier goes where only another solution passes.
std::vector<Level> tie_breakers(const Revision& revision, const Variant& variant, bool by_barriers,
                                Random& random) {
    constexpr std::size_t most_cells = 8;
    const Level& network = variant.network;
    const Grid<Piece>& first = variant.solutions.front();
    const Grid<Piece>& second = variant.solutions.back();
    std::vector<Cell> cells = first.cells_where([&](Cell cell) { return first[cell] != second[cell]; });
    random.shuffle(cells);
    cells.resize(std::min(cells.size(), most_cells));
    std::vector<Level> boards;
    for (const Cell cell : cells) {
        if (!by_barriers) {
            for (Level& board : rewirings(revision, network, cell)) boards.push_back(std::move(board));
            continue;
        }
        for (const Side side : sides) {
            if (opens(first[cell] | second[cell], side) && !opens(network.pieces[cell], side))
                boards.emplace_back(network).set_barrier({cell, side}, true);
        }
    }
    random.shuffle(boards);
    return boards;
}

double doubt_in(Revision& revision, const Variant& variant) {
    if (variant.is_unique()) return 0;
    revision.spend(2 * static_cast<std::int64_t>(variant.challenge.tries));
    return static_cast<double>(doubtful_pipes(variant.network).size());
}

/// Takes the edit that settles the most pipes for its size, again and again.
std::optional<Variant> made_unique(Revision& revision, Variant variant, bool by_barriers, Random& random) {
    constexpr int most_steps = 40;
    for (int step = 0; step < most_steps && !variant.is_unique(); ++step) {
        const double doubt = doubt_in(revision, variant);
        std::optional<Variant> best;
        double best_gain = 0;
        for (Level& board : tie_breakers(revision, variant, by_barriers, random)) {
            if (revision.is_spent()) return std::nullopt;
            std::optional<Variant> next = revision.attempt(std::move(board));
            if (!next) continue;
            const double gain =
                (doubt - doubt_in(revision, *next)) / std::max(0.5, 1.0 * (next->size - variant.size));
            if (best && gain <= best_gain) continue;
            best_gain = gain;
            best = std::move(next);
        }
        if (!best) return std::nullopt;
        variant = std::move(*best);
    }
    if (!variant.is_unique()) return std::nullopt;
    return revision.shrunk(std::move(variant));
}

Variants unique_variants(Revision& revision, const Variant& start, Random& random) {
    constexpr int most_tries = 8;
    Variants found;
    for (const bool by_barriers : {false, true}) {
        revision.allow(by_barriers ? stage_work : 2 * stage_work);
        for (int tries = 0; tries < (by_barriers ? 2 : most_tries) && !revision.is_spent(); ++tries)
            add_to(found, made_unique(revision, start, by_barriers, random));
    }
    if (!found.empty() || revision.is_cancelled()) return found;
    // A large board has too many doubtful places to weigh each. The generator reroutes nearly all at once.
    Level network = start.network;
    make_unique(network, random);
    revision.allow(8 * stage_work);
    if (std::optional<Variant> nearly = revision.attempt(std::move(network)))
        add_to(found, made_unique(revision, std::move(*nearly), true, random));
    return found;
}

// Winnable

/// Tries every edit of one cell or barrier, the nearest to the suspects first.
Variants single_mends(Revision& revision, const std::vector<Cell>& suspects, Random& random) {
    const Level& level = revision.level();
    Grid<int> distances(level.pieces.width(), level.pieces.height(), 2 * max_side);
    std::vector<Cell> cells = shuffled_cells(level, random);
    for (const Cell cell : cells) {
        for (const Cell suspect : suspects)
            distances[cell] =
                std::min(distances[cell], std::abs(cell.x - suspect.x) + std::abs(cell.y - suspect.y));
    }
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) { return distances[a] < distances[b]; });

    Variants found;
    if (!level.source) add_to(found, revision.attempt(level));
    if (!level.overflow) add_to(found, revision.attempt(with_overflow(level)));
    for (const Cell cell : cells) {
        if (revision.is_spent()) break;
        for (Level& board : barrier_removals(level, cell)) add_to(found, revision.attempt(std::move(board)));
        for (Level& board : replacements(revision, level, cell))
            add_to(found, revision.attempt(std::move(board)));
    }
    return found;
}

std::optional<Variant> joined_up(Revision& revision, const Level& closed, Random& random) {
    // The solver may find another way to turn the same pieces, in which they are one part.
    std::optional<Variant> variant = revision.attempt(closed);
    if (!variant) variant = revision.attempt(with_parts_joined(revision, closed, random));
    if (!variant) return std::nullopt;
    return revision.shrunk(std::move(*variant));
}

Variants mended_variants(Revision& revision, Random& random) {
    constexpr std::size_t enough = 5;
    constexpr int most_tries = 12;
    // About what belief propagation spends on a cell.
    constexpr int work_for_a_cell = 200;
    Level closed = nearest_closed_board(revision, random);
    std::vector<Cell> suspects = revision.changed_cells(closed);
    if (suspects.empty()) suspects = revision.changed_cells(with_parts_joined(revision, closed, random));
    revision.allow(2 * stage_work);
    Variants found = single_mends(revision, suspects, random);
    if (found.size() >= enough || (!found.empty() && revision.is_spent())) return found;

    revision.allow(2 * stage_work);
    for (int tries = 1; !revision.is_cancelled(); ++tries) {
        add_to(found, joined_up(revision, closed, random));
        revision.spend(std::int64_t{work_for_a_cell} * closed.pieces.size());
        if (tries == most_tries || (revision.is_spent() && !found.empty())) break;
        closed = nearest_closed_board(revision, random);
    }
    const auto is_unique = [](const Variant& variant) { return variant.is_unique(); };
    if (!found.empty() && std::none_of(found.begin(), found.end(), is_unique)) {
        const auto is_smaller = [](const Variant& a, const Variant& b) { return a.size < b.size; };
        revision.allow(stage_work / 2);
        add_to(found, made_unique(revision, *std::min_element(found.begin(), found.end(), is_smaller), false,
                                  random));
    }
    return found;
}

// Harder

/// Those that are one edit away, and no more ambiguous.
Variants neighbours_of(Revision& revision, const Variant& variant, Random& random) {
    Variants found;
    if (!variant.network.overflow) {
        std::optional<Variant> open = revision.attempt(with_overflow(variant.network));
        if (open && variant.is_unique()) open = made_unique(revision, std::move(*open), false, random);
        add_to(found, std::move(open));
    }
    for (const Cell cell : shuffled_cells(variant.network, random)) {
        if (revision.is_spent()) break;
        for (Level& board : barrier_removals(variant.network, cell))
            add_to(found, revision.attempt(std::move(board)));
        for (Level& board : rewirings(revision, variant.network, cell))
            add_to(found, revision.attempt(std::move(board)));
    }
    std::erase_if(found, [&](const Variant& each) { return variant.is_unique() && !each.is_unique(); });
    return found;
}

/// Difficulty is told in tenths, which one edit may not add up to. So this climbs on the solver's work, and
/// also goes on where that stays the same, as it does among boards that take no looking ahead.
Variants climb_from(Revision& revision, Variant variant, Random& random) {
    constexpr int most_steps = 4;
    const double start = variant.challenge.difficulty();
    const auto is_easier = [](const Variant& a, const Variant& b) {
        return a.challenge.tries < b.challenge.tries;
    };
    for (int step = 0; step < most_steps; ++step) {
        revision.allow(stage_work / 2);
        Variants found = neighbours_of(revision, variant, random);
        random.shuffle(found);
        const auto hardest = std::max_element(found.begin(), found.end(), is_easier);
        if (hardest == found.end()) break;
        variant = *hardest;
        std::erase_if(found, [&](const Variant& each) { return each.challenge.difficulty() <= start; });
        if (!found.empty()) return found;
    }
    return {};
}

Variants harder_variants(Revision& revision, const Variant& start, Random& random) {
    constexpr int most_climbs = 5;
    Variants found;
    for (int climb = 0; climb < most_climbs && found.empty() && !revision.is_cancelled(); ++climb)
        found = climb_from(revision, start, random);
    return found;
}

Variants variants_for(const TweakRequest& request, Revision& revision) {
    if (request.verdict.solvable != Solvable::Yes) return mended_variants(revision, request.random);
    const std::optional<Variant> start = revision.attempt(revision.level());
    if (start && request.goal == Goal::Harder) return harder_variants(revision, *start, request.random);
    if (start && request.goal == Goal::Unique) return unique_variants(revision, *start, request.random);
    return {};
}

}  // namespace

std::vector<Tweak> Rules::tweaks(const Level& level, const TweakRequest& request) {
    if (level.pipe_count() == 0) return {};
    Revision revision(level, request.budget);
    Variants variants = variants_for(request, revision);
    const auto rank = [](const Variant& each) {
        return std::tuple(each.size, !each.is_unique(), -each.challenge.tries);
    };
    std::stable_sort(variants.begin(), variants.end(),
                     [&](const Variant& a, const Variant& b) { return rank(a) < rank(b); });
    std::vector<Tweak> all;
    for (auto each = variants.begin(); each != variants.end() && all.size() < most_variants; ++each) {
        const auto is_same = [&](const Variant& other) { return other.network == each->network; };
        if (std::none_of(variants.begin(), each, is_same))
            all.push_back(revision.tweak_for(*each, request.random));
    }
    return all;
}

}  // namespace ludolog::floodpipe
