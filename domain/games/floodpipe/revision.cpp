#include "domain/games/floodpipe/revision.hpp"

#include <cstdlib>
#include <iterator>

#include "domain/games/floodpipe/check.hpp"
#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

/// On a scrambled board, about half of the openings meet another.
bool is_mostly_joined(const Level& level) {
    int all = 0;
    int loose = 0;
    for (int index = 0; index < level.pieces.size(); ++index) {
        all += openings(level.pieces[index]);
        loose += openings(open_ends(level, level.pieces.cell_at(index)));
    }
    return 5 * loose <= all;
}

/// One that a few turns would solve is a puzzle as it stands.
bool looks_drawn_solved(Level level, const Budget& budget) {
    if (!is_mostly_joined(level)) return false;
    if (!level.source) level.source = place_for_source(level, {});
    return is_solved(level) || !has_fitting_count(level) || solve(level, budget.scaled(1), 1).boards.empty();
}

std::vector<Barrier> barriers_only_in(const Level& level, const Level& other) {
    std::vector<Barrier> own;
    std::set_difference(level.barriers.begin(), level.barriers.end(), other.barriers.begin(),
                        other.barriers.end(), std::back_inserter(own));
    return own;
}

/// Any position but the given one.
Piece turned_away(Piece piece, Random& random) {
    return turned(piece, kind_of(piece) == Kind::Straight ? 1 : 1 + random.below(3));
}

}  // namespace

Revision::Revision(const Level& level, const Budget& budget)
    : level_(level), budget_(budget), is_drawn_solved_(looks_drawn_solved(level, budget)) {}

bool Revision::differs(Cell cell, Piece piece) const {
    const Piece own = level_.pieces[cell];
    return own != piece && (is_drawn_solved_ || kind_of(own) != kind_of(piece));
}

std::vector<Cell> Revision::changed_cells(const Level& board) const {
    return board.pieces.cells_where([&](Cell cell) { return differs(cell, board.pieces[cell]); });
}

int Revision::size_of(const Level& network) const {
    // A board that has no barriers is more changed by one, so it counts for both of its cells.
    const std::size_t barrier_size = level_.barriers.empty() ? 2 : 1;
    return static_cast<int>(changed_cells(network).size() + barriers_only_in(level_, network).size() +
                            barrier_size * barriers_only_in(network, level_).size()) +
           (network.overflow == level_.overflow ? 0 : 1) + (level_.source ? 0 : 1);
}

std::optional<Variant> Revision::attempt(Level board) {
    spend(1 + board.pieces.size() / 16);
    if (!has_fitting_count(board) || 3 * board.pipe_count() < 2 * level_.pipe_count()) return std::nullopt;
    if (!level_.source) board.source = place_for_source(board, changed_cells(board));
    if (!board.source || !board.is_pipe(*board.source)) return std::nullopt;
    const bool is_network = is_solved(board);
    if (is_drawn_solved_ && !is_network) return std::nullopt;

    constexpr int cells_for_a_percent = 400;
    Solutions found = solve(board, {1 + board.pieces.size() / cells_for_a_percent, budget_.cancelled}, 2);
    spend(board.pieces.size() + found.work);
    if (found.boards.empty() || found.gave_up) return std::nullopt;
    if (!is_network) board.pieces = found.boards.front();
    const int size = size_of(board);
    const Challenge challenge = challenge_of(board, found);
    return Variant{std::move(board), size, std::move(found.boards), challenge};
}

Variant Revision::shrunk(Variant variant) {
    // An edge has two ends, so needless changes mostly come in pairs.
    constexpr int reach = 2;
    const std::vector<Cell> cells = changed_cells(variant.network);
    const auto is_changed = [&](Cell cell) { return differs(cell, variant.network.pieces[cell]); };
    for (auto first = cells.begin(); first != cells.end(); ++first) {
        for (auto second = first; second != cells.end() && is_changed(*first) && !is_spent(); ++second) {
            const Cell apart = *second - *first;
            if (std::abs(apart.x) + std::abs(apart.y) > reach || !is_changed(*second)) continue;
            Level board = variant.network;
            for (const Cell cell : {*first, *second}) board.pieces[cell] = level_.pieces[cell];
            std::optional<Variant> smaller = attempt(std::move(board));
            if (smaller && (smaller->is_unique() || !variant.is_unique())) variant = std::move(*smaller);
        }
    }
    return variant;
}

Tweak Revision::tweak_for(const Variant& variant, Random& random) const {
    const Level& network = variant.network;
    Commands commands;
    if (network.overflow != level_.overflow)
        commands.push_back(fmt::format("set overflow {}", network.overflow));
    for (const Cell cell : changed_cells(network)) {
        const Piece piece =
            is_drawn_solved_ ? network.pieces[cell] : turned_away(network.pieces[cell], random);
        commands.push_back(piece == wall ? "erase " + as_words({cell})
                                         : fmt::format("put {} {}", as_words({cell}), glyph_of(piece)));
    }
    const auto set_barriers = [&](const std::vector<Barrier>& barriers, std::string_view state) {
        for (const auto& [cell, side] : barriers)
            commands.push_back(fmt::format("barrier {} {} {}", as_words({cell}), word_for(side), state));
    };
    set_barriers(barriers_only_in(level_, network), "off");
    set_barriers(barriers_only_in(network, level_), "on");
    if (!level_.source) commands.push_back("source " + as_words({*network.source}));
    return {std::move(commands), variant.size};
}

std::optional<Cell> place_for_source(const Level& board, std::vector<Cell> favourites) {
    std::erase_if(favourites, [&](Cell cell) { return !board.is_pipe(cell); });
    if (favourites.empty())
        favourites = board.pieces.cells_where([&](Cell cell) { return board.is_pipe(cell); });
    if (favourites.empty()) return std::nullopt;
    return favourites[favourites.size() / 2];
}

}  // namespace ludolog::floodpipe
