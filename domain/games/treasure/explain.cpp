// What too few digs come to, and how many are more than anyone could spend.

#include "domain/games/treasure/rules.hpp"

namespace ludolog::treasure {
namespace {

void explain_lack_of_digs(const Level& level, int digs, Verdict& verdict) {
    const int needed = static_cast<int>(level.treasures.size());
    Remark reach{"reach", trn("Without a dig, the treasure cannot be found.",
                              "At most {found} of the {count} treasures can be found.", needed, digs)};
    for (const Treasure& treasure : level.treasures) {
        if (std::ssize(reach.commands) == digs) {
            reach.cells.push_back(treasure.corner);
            continue;
        }
        reach.commands.push_back("dig " + as_words({treasure.corner}));
        treasure.for_each_cell([&](Cell cell) { verdict.reached.push_back(cell); });
    }
    verdict.remarks.push_back(std::move(reach));
    verdict.remarks.push_back(
        {"more-supply", trn("{count} more dig would do, for a player who never misses.",
                            "{count} more digs would do, for a player who never misses.", needed - digs)});
}

void explain_spare_digs(const Level& level, int digs, Verdict& verdict) {
    // Every bare cell, and one of each treasure.
    int most = level.width * level.height;
    for (const Treasure& treasure : level.treasures) most -= treasure.side * treasure.side - 1;
    if (digs <= most) return;
    verdict.remarks.push_back(
        {"spare",
         trn("{count} dig is never needed: {most} would turn the whole field over.",
             "{count} digs are never needed: {most} would turn the whole field over.", digs - most, most)});
}

}  // namespace

void Rules::explain(const Level& level, const Budget& /*budget*/, Verdict& verdict) {
    if (level.digs && verdict.solvable == Solvable::No) explain_lack_of_digs(level, *level.digs, verdict);
    if (level.digs && verdict.solvable == Solvable::Yes) explain_spare_digs(level, *level.digs, verdict);
}

}  // namespace ludolog::treasure
