// How far the water gets on a board that cannot be won, and which barriers do nothing.

#include "domain/games/floodpipe/check.hpp"
#include "domain/games/floodpipe/nearest_network.hpp"
#include "domain/games/floodpipe/rules.hpp"
#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

/// The level with each pipe turned as near as it comes to a network's.
Level turned_towards(Level level, const Level& network) {
    for (int index = 0; index < level.pieces.size(); ++index) {
        const Piece own = level.pieces[index];
        const auto fit = [&](Piece piece) { return openings(piece & network.pieces[index]); };
        for (int quarters = 1; quarters < 4; ++quarters) {
            if (fit(turned(own, quarters)) > fit(level.pieces[index]))
                level.pieces[index] = turned(own, quarters);
        }
    }
    return level;
}

/// Less is better.
std::pair<std::size_t, std::size_t> faults_in(const Progress& progress) {
    return {progress.dry_pipes.size(), progress.leaks.size()};
}

/// Turns one pipe, or two that then meet, for as long as that floods more or leaks less.
class Climb {
public:
    Climb(Level position, Revision& revision)
        : position_(std::move(position)), progress_(progress_of(position_)), revision_(revision) {}

    Level run() {
        for (bool has_gained = true; has_gained;) {
            has_gained = false;
            const Water water = flood(position_);
            for (const Cell cell : water.cells_where([&](Cell at) { return water[at] != dry; })) {
                for (const Side side : sides) {
                    const std::optional<Cell> other = position_.beyond(cell, side);
                    if (other && position_.is_pipe(*other) && water[*other] == dry)
                        has_gained = joins(cell, side, *other) || has_gained;
                }
            }
        }
        return position_;
    }

private:
    bool joins(Cell cell, Side side, Cell other) {
        for (int turns = 0; turns < 16 && !revision_.is_spent(); ++turns) {
            const Piece own = turned(position_.pieces[cell], turns / 4);
            const Piece facing = turned(position_.pieces[other], turns % 4);
            if (!opens(own, side) || !opens(facing, opposite(side))) continue;
            Level next = position_;
            next.pieces[cell] = own;
            next.pieces[other] = facing;
            revision_.spend(next.pieces.size());
            if (Progress progress = progress_of(next); faults_in(progress) < faults_in(progress_)) {
                position_ = std::move(next);
                progress_ = std::move(progress);
                return true;
            }
        }
        return false;
    }

    Level position_;
    Progress progress_;
    Revision& revision_;
};

Level best_position(const Level& level, std::size_t least_dry, const Budget& budget) {
    constexpr std::int64_t work = 1'000'000;
    constexpr int most_tries = 8;
    constexpr int work_for_a_cell = 200;
    Revision revision(level, budget);
    revision.allow(work);
    Random random(0);
    Level best = level;
    for (int tries = 0; tries < most_tries && !revision.is_spent(); ++tries) {
        const Level network = with_parts_joined(revision, nearest_closed_board(revision, random), random);
        Level position = Climb(turned_towards(level, network), revision).run();
        revision.spend(std::int64_t{work_for_a_cell} * level.pieces.size());
        if (faults_in(progress_of(position)) < faults_in(progress_of(best))) best = std::move(position);
        if (progress_of(best).dry_pipes.size() == least_dry) break;
    }
    return best;
}

Commands turns_between(const Level& level, const Level& position) {
    Commands commands;
    for (int index = 0; index < level.pieces.size(); ++index) {
        int quarters = 0;
        while (turned(level.pieces[index], quarters) != position.pieces[index]) ++quarters;
        if (quarters > 0) commands.push_back(RotatePipe{level.pieces.cell_at(index), quarters}.text());
    }
    return commands;
}

void explain_reach(const Level& level, const Budget& budget, Verdict& verdict) {
    const std::size_t least_dry = walled_off(level).size();
    const Level best = best_position(level, least_dry, budget);
    const Water water = flood(best);
    verdict.reached = water.cells_where([&](Cell cell) { return water[cell] != dry; });
    const Progress progress = progress_of(best);
    const std::size_t flooded = verdict.reached.size();
    Remark remark{"reach", {}, progress.dry_pipes, turns_between(level, best)};
    if (progress.dry_pipes.empty()) {
        remark.cells = progress.leaks;
        remark.text = tr("Every pipe can be flooded, but the best play found leaks at {cells}.",
                         describe(progress.leaks));
    } else if (progress.dry_pipes.size() == least_dry) {
        remark.text = tr("The water reaches at most {flooded} of the {all} pipes.", flooded, progress.pipes);
    } else {
        remark.text = tr("The best play found floods {flooded} of the {all} pipes.", flooded, progress.pipes);
    }
    verdict.remarks.push_back(std::move(remark));
}

void explain_spare_barriers(const Level& level, Verdict& verdict) {
    const Level unbarred{{}, level.pieces, level.overflow};
    std::vector<Cell> cells;
    for (const auto& [cell, side] : level.barriers) {
        const std::optional<Cell> other = unbarred.beyond(cell, side);
        if (!other || !level.is_pipe(cell) || !level.is_pipe(*other)) cells.push_back(cell);
    }
    if (cells.empty()) return;
    verdict.remarks.push_back({"spare",
                               trn("{count} barrier parts no two pipes, so it does nothing: at {cells}.",
                                   "{count} barriers part no two pipes, so they do nothing: at {cells}.",
                                   cells.size(), describe(cells)),
                               cells});
}

}  // namespace

void Rules::explain(const Level& level, const Budget& budget, Verdict& verdict) {
    if (verdict.solvable == Solvable::No) explain_reach(level, budget, verdict);
    if (verdict.solvable == Solvable::Yes) explain_spare_barriers(level, verdict);
}

}  // namespace ludolog::floodpipe
