#include "domain/game/rows.hpp"
#include "domain/game/source.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/situation.hpp"
#include "domain/games/puzzlescript/starters.hpp"

namespace ludolog::puzzlescript {
namespace {

void check_glyphs(const Level& level, Diagnostics& faults) {
    constexpr std::size_t most_reported = 20;
    const Script& script = *level.source;
    std::map<char32_t, std::vector<Cell>> unknown;
    for (int index = 0; index < level.rows.size(); ++index) {
        const char32_t glyph = level.rows[index];
        if (!script.glyphs.contains(glyph) && (unknown.size() < most_reported || unknown.contains(glyph)))
            unknown[glyph].push_back(level.rows.cell_at(index));
    }
    for (auto& [glyph, cells] : unknown) {
        const std::string name = in_quotes(spelt(glyph));
        std::string message =
            tr("{glyph} at {cell} is not in the LEGEND. Define it there, or use another glyph.", name,
               describe(cells.front()));
        if (glyph > 0xFFFF) {
            message = tr("PuzzleScript takes {glyph} at {cell} for two characters. Use another glyph.", name,
                         describe(cells.front()));
        } else if (script.syntax.find(spelt(glyph))) {
            message =
                tr("{glyph} at {cell} is defined with \"or\", so it is not clear what stands there. Define "
                   "it with \"and\".",
                   name, describe(cells.front()));
        }
        faults.push_back(at_cells(error("unknown-glyph", std::move(message)), std::move(cells)));
    }
}

void check_sokoban(const Level& level, Diagnostics& faults) {
    const auto cells_with = [&](std::u32string_view glyphs) {
        return level.rows.cells_where(
            [&](Cell cell) { return glyphs.find(level.rows[cell]) != std::u32string_view::npos; });
    };
    const std::vector<Cell> players = cells_with(U"@+");
    if (players.empty())
        faults.push_back(error("no-player", tr("The board has no player. Put one on it."), "rows"));
    if (players.size() > 1)
        faults.push_back(
            at_cells(error("several-players",
                           tr("A board has one player, and this has them at {cells}.", describe(players))),
                     players));
    const std::size_t boxes = cells_with(U"$*").size();
    const std::size_t goals = cells_with(U".*+").size();
    if (boxes != goals)
        faults.push_back(
            error("box-count",
                  tr("The board has {boxes} and {goals}, but needs as many of each.",
                     trn("{count} box", "{count} boxes", boxes), trn("{count} goal", "{count} goals", goals)),
                  "rows"));
}

bool is_bare(const Level& level) {
    const Script& script = *level.source;
    const auto is_ground = [&](ObjectId object) { return script.is_in_background(object); };
    return !script.program.runs_rules_at_start &&
           std::all_of(level.rows.begin(), level.rows.end(), [&](char32_t glyph) {
               const Mix mix = script.mix_of(glyph);
               return !mix.empty() && std::all_of(mix.begin(), mix.end(), is_ground);
           });
}

}  // namespace

Verdict check(const Level& level) {
    Verdict verdict;
    for (const Diagnostic& fault : level.source->diagnostics) verdict.diagnostics.push_back(in_rules(fault));
    // A faulty legend would make every glyph an error too.
    if (level.source->has_errors()) return verdict;
    check_glyphs(level, verdict.diagnostics);
    if (is_sokoban(*level.source)) check_sokoban(level, verdict.diagnostics);
    if (level.captions.is_endless() && !intent_of(level.captions).empty())
        verdict.diagnostics.push_back(warning(
            "bad-intent", tr("An endless level is not proved, and so neither is its intent."), "intent"));
    verdict.is_empty = level.captions.is_endless() || is_bare(level);
    if (first_error(verdict.diagnostics) != nullptr || !level.source->program.runs_rules_at_start)
        return verdict;
    const std::optional<Runaway> runaway = Situation::start(std::make_shared<const Level>(level), 0).runaway;
    if (runaway) verdict.diagnostics.push_back(in_rules(describe(*runaway, *level.source)));
    return verdict;
}

}  // namespace ludolog::puzzlescript
