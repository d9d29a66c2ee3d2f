#include "domain/games/floodpipe/check.hpp"

#include "domain/core/text.hpp"
#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

Diagnostic unsolvable(const std::string& message, std::vector<Cell> cells) {
    return at_cells(error("unsolvable", message), std::move(cells));
}

/// Says whether walls, barriers or both keep the water from these pipes.
std::string explain_cut_off(Level level, const std::vector<Cell>& cut_off) {
    level.barriers.clear();
    const std::size_t by_walls = walled_off(std::move(level)).size();
    if (by_walls == cut_off.size()) {
        return trn("This board cannot be won: walls cut {count} pipe off from the source, at {cells}.",
                   "This board cannot be won: walls cut {count} pipes off from the source, at {cells}.",
                   cut_off.size(), describe(cut_off));
    }
    if (by_walls == 0) {
        return trn("This board cannot be won: barriers cut {count} pipe off from the source, at {cells}.",
                   "This board cannot be won: barriers cut {count} pipes off from the source, at {cells}.",
                   cut_off.size(), describe(cut_off));
    }
    return trn(
        "This board cannot be won: walls and barriers cut {count} pipe off from the source, at {cells}.",
        "This board cannot be won: walls and barriers cut {count} pipes off from the source, at {cells}.",
        cut_off.size(), describe(cut_off));
}

int openings_in(const Level& level) {
    int total = 0;
    for (const Piece piece : level.pieces) total += openings(piece);
    return total;
}

std::string counting_argument(const Level& level) {
    const int total = openings_in(level);
    if (total % 2 != 0) {
        return trn("The pieces have {count} opening in all, so one is always left over.",
                   "The pieces have {count} openings in all, so one is always left over.", total);
    }
    const int needed = 2 * (level.pipe_count() - 1);
    if (total >= needed) return {};
    return trn("Joining all pipes takes {count} opening, and they have {total}.",
               "Joining all pipes takes {count} openings, and they have {total}.", needed, total);
}

}  // namespace

std::vector<Cell> walled_off(Level level) {
    for (Piece& piece : level.pieces) piece = piece == wall ? wall : all_sides;
    return progress_of(level).dry_pipes;
}

bool has_fitting_count(const Level& level) {
    const int total = openings_in(level);
    return total % 2 == 0 && total >= 2 * (level.pipe_count() - 1);
}

Challenge challenge_of(const Level& level, const Solutions& found) {
    const Grid<Piece>& pieces = level.pieces;
    const auto pipes =
        std::count_if(pieces.begin(), pieces.end(), [](Piece piece) { return piece != Piece(); });
    const int edges = 2 * pieces.size() - (level.overflow ? 0 : pieces.width() + pieces.height());
    return {static_cast<int>(pipes), static_cast<double>(pipes * found.work) / std::max(1, edges)};
}

Verdict check(const Level& level) {
    Verdict verdict;
    if (!level.source) {
        verdict.diagnostics.push_back(
            error("no-source", tr("The board has no source. Put one on a pipe."), "source"));
    } else if (is_solved(level)) {
        verdict.diagnostics.push_back(
            warning("already-solved",
                    tr("The board is already solved. Scramble it before you hand it to a player."), "rows"));
    }
    return verdict;
}

Diagnostic explain_failure(const Level& level, const Solutions& found, const Budget& budget) {
    if (found.gave_up)
        return warning("undecided", tr("The search ran out of budget before it could decide this board."));
    if (const std::vector<Cell> cut_off = walled_off(level); !cut_off.empty())
        return unsolvable(explain_cut_off(level, cut_off), cut_off);
    Level closed = level;
    if (!progress_of(level).leaks.empty()) {
        const Solutions positions = close_all_ends(level, budget);
        if (positions.boards.empty() && positions.gave_up)
            return unsolvable(sentences({tr("This board cannot be won: no way of turning joins every pipe."),
                                         counting_argument(level)}),
                              {found.conflict});
        if (positions.boards.empty()) {
            const Cell cell = positions.conflict;
            const std::string cause =
                tr("This board cannot be won: however the pipes around it are turned, the {piece} at {cell} "
                   "does not fit.",
                   name_of(kind_of(level.pieces[cell])), describe(cell));
            return unsolvable(sentences({cause, counting_argument(level)}), {cell});
        }
        closed.pieces = positions.boards.front();
    }
    const std::vector<Cell> dry_pipes = progress_of(closed).dry_pipes;
    const std::string cause =
        trn("This board cannot be won: with every end closed, the water misses {count} pipe, at {cells}.",
            "This board cannot be won: with every end closed, the water misses {count} pipes, at {cells}.",
            dry_pipes.size(), describe(dry_pipes));
    return unsolvable(sentences({cause, counting_argument(level)}), dry_pipes);
}

void prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const bool is_hopeless = budget.is_screening && !has_fitting_count(level);
    const Solutions found = is_hopeless ? Solutions() : solve(level, budget, 2);
    if (!found.gave_up) verdict.facts.push_back({"solutions", found.boards.size()});
    if (found.boards.empty()) {
        verdict.solvable = found.gave_up ? Solvable::Unknown : Solvable::No;
        verdict.is_open = found.gave_up;
        if (!budget.is_screening) verdict.diagnostics.push_back(explain_failure(level, found, budget));
        return;
    }
    verdict.solvable = Solvable::Yes;
    verdict.challenge = challenge_of(level, found);
    verdict.is_open = found.gave_up;
    if (found.gave_up) {
        verdict.diagnostics.push_back(
            warning("undecided",
                    tr("The board can be won, but the search for a second solution ran out of budget.")));
    } else if (found.boards.size() == 1) {
        verdict.proof = tr("Proved winnable in exactly one way.");
    } else {
        const std::vector<Cell> differing = level.pieces.cells_where(
            [&](Cell cell) { return found.boards[0][cell] != found.boards[1][cell]; });
        verdict.diagnostics.push_back(at_cells(
            warning("ambiguous", tr("The board has more than one solution. Two of them differ at {cells}.",
                                    describe(differing))),
            differing));
    }
}

}  // namespace ludolog::floodpipe
