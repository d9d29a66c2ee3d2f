#include "domain/games/mahjong/check.hpp"

#include <algorithm>
#include <array>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/deal.hpp"
#include "domain/games/mahjong/longest_play.hpp"
#include "domain/games/mahjong/surroundings.hpp"

namespace ludolog::mahjong {
namespace {

using Indices = std::vector<std::size_t>;

Indices tiles_where(const Level& level, const auto& wanted) {
    Indices found;
    for (std::size_t index = 0; index < level.tiles.size(); ++index) {
        if (wanted(index)) found.push_back(index);
    }
    return found;
}

/// Points a diagnostic at some tiles, and ends its message with the place of the first.
Diagnostic about(const Level& level, const Indices& tiles, Diagnostic diagnostic) {
    const std::string place = place_of(level.tiles[tiles.front()].spot);
    diagnostic.message =
        sentences({diagnostic.message, tiles.size() == 1 ? tr("It is at {place}.", place)
                                                         : tr("The first is at {place}.", place)});
    diagnostic.field = fmt::format("tiles/{}", tiles.front());
    for (const std::size_t index : tiles)
        diagnostic.cells.push_back({level.tiles[index].spot.x, level.tiles[index].spot.y});
    return diagnostic;
}

std::string explain_unmatched(Face face, std::size_t count) {
    if (face >= Face::Season1) {
        return trn("{count} tile shows a season, so one has no partner.",
                   "{count} tiles show a season, so one has no partner.", count);
    }
    if (face >= Face::Flower1) {
        return trn("{count} tile shows a flower, so one has no partner.",
                   "{count} tiles show a flower, so one has no partner.", count);
    }
    return trn("{count} tile shows {face}, so one has no partner.",
               "{count} tiles show {face}, so one has no partner.", count, word_for(face));
}

void check_faces(const Level& level, Diagnostics& diagnostics) {
    if (level.is_layout()) return;
    const Indices blank = tiles_where(level, [&](std::size_t index) { return !level.tiles[index].face; });
    if (!blank.empty()) {
        diagnostics.push_back(
            about(level, blank,
                  error("missing-faces",
                        trn("Give a face to every tile or to none: {count} tile lacks one.",
                            "Give a face to every tile or to none: {count} tiles lack one.", blank.size()))));
        return;
    }
    const auto group_at = [&](std::size_t index) {
        return static_cast<std::size_t>(group_of(*level.tiles[index].face));
    };
    std::array<int, group_count> sizes{};
    for (std::size_t index = 0; index < level.tiles.size(); ++index) ++sizes[group_at(index)];
    for (std::size_t group = 0; group < sizes.size(); ++group) {
        if (sizes[group] % 2 == 0) continue;
        const Indices members =
            tiles_where(level, [&](std::size_t index) { return group_at(index) == group; });
        const Face face = *level.tiles[members.front()].face;
        diagnostics.push_back(
            about(level, members, error("unmatched-face", explain_unmatched(face, members.size()))));
    }
}

/// Each pair is a decision. Where the solver has to guess and take back, so has a person.
Challenge challenge_of(const std::vector<Tile>& tiles, const Clearing& clearing) {
    // About what the solver spends on a pair that it need not think about.
    constexpr double work_for_a_pair = 32;
    return {static_cast<int>(tiles.size() / 2), static_cast<double>(clearing.work) / work_for_a_pair};
}

}  // namespace

Verdict check(const Level& level) {
    const std::vector<Tile>& tiles = level.tiles;
    const std::vector<Surroundings> around = surroundings_of(tiles, std::vector<bool>(tiles.size()));
    Verdict verdict;
    Diagnostics& diagnostics = verdict.diagnostics;

    if (tiles.empty())
        diagnostics.push_back(error("no-tiles", tr("There are no tiles. Place two or more."), "tiles"));
    const Indices overlapping =
        tiles_where(level, [&](std::size_t index) { return around[index].is_overlapped; });
    if (!overlapping.empty()) {
        diagnostics.push_back(about(
            level, overlapping,
            error("overlap", trn("{count} tile overlaps another on the same layer.",
                                 "{count} tiles overlap another on the same layer.", overlapping.size()))));
    }
    if (tiles.size() % 2 != 0) {
        const Spot last = tiles.back().spot;
        diagnostics.push_back(error("odd-count",
                                    trn("{count} tile cannot be paired. Add or remove one.",
                                        "{count} tiles cannot be paired. Add or remove one.", tiles.size()),
                                    fmt::format("tiles/{}", tiles.size() - 1)));
        diagnostics.back().cells = {{last.x, last.y}};
    }
    check_faces(level, diagnostics);
    const Indices floating = tiles_where(
        level, [&](std::size_t index) { return tiles[index].spot.layer > 0 && !around[index].is_supported; });
    if (!floating.empty()) {
        diagnostics.push_back(about(
            level, floating,
            warning("floating",
                    trn("{count} tile floats, with nothing on the layer just below.",
                        "{count} tiles float, with nothing on the layer just below.", floating.size()))));
    }

    const auto free =
        std::count_if(around.begin(), around.end(), [](Surroundings one) { return one.is_free(); });
    // Each tile that is in the way or lacks a face takes an edit, and so does each other fault.
    for (const Diagnostic& each : diagnostics) {
        const bool is_for_each_tile = each.code == "overlap" || each.code == "missing-faces";
        if (each.severity == Severity::Error)
            verdict.shortfall += is_for_each_tile ? std::ssize(each.cells) : 1;
    }
    verdict.facts = {{"tiles", tiles.size()}, {"layers", layers_of(tiles)}, {"free", free}};
    return verdict;
}

void prove(const Level& level, const Budget& budget, Verdict& verdict) {
    const bool is_layout = level.is_layout();
    Random chance(0);
    std::vector<Tile> dealt = level.tiles;
    Clearing clearing = is_layout ? take_apart(dealt, chance, budget) : solve_board(dealt, budget);
    verdict.solvable = clearing.solvable;
    if (budget.is_screening) {
        if (verdict.solvable == Solvable::No)
            verdict.shortfall = std::ssize(dealt) - 2 * std::ssize(longest_play(dealt, chance, budget));
        return;
    }
    if (verdict.solvable == Solvable::Yes) {
        if (is_layout) {
            verdict.proof = tr("Proved winnable in every deal that Ludolog makes.");
            deal_along(dealt, clearing.pairs, chance);
            clearing = solve_board(dealt, {std::max<std::int64_t>(1, budget.percent / 50), budget.cancelled});
        }
        verdict.challenge = challenge_of(dealt, clearing);
    } else if (verdict.solvable == Solvable::Unknown) {
        // The searches' memory grows with their work, so they go much further only when asked to.
        constexpr std::int64_t most_percent = 400;
        verdict.is_open = budget.is_timed || budget.percent < most_percent;
        verdict.diagnostics.push_back(warning(
            "undecided", is_layout ? tr("The search ran out of budget before it could decide this layout.")
                                   : tr("The search ran out of budget before it could decide this board.")));
    } else if (is_layout || take_apart(level.tiles, chance, budget).solvable == Solvable::No) {
        verdict.diagnostics.push_back(
            error("unsolvable",
                  tr("No choice of faces wins: however the tiles are taken, at some point only one is free."),
                  "tiles"));
    } else {
        verdict.diagnostics.push_back(error("unsolvable",
                                            tr("This board cannot be won: however the matching tiles are "
                                               "paired, some pairs block each other."),
                                            "tiles"));
    }
}

}  // namespace ludolog::mahjong
