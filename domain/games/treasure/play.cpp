#include "domain/games/treasure/play.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/game/rows.hpp"

namespace ludolog::treasure {
namespace {

constexpr std::string_view ground_glyphs = ".X$";

char glyph_of(Ground ground) {
    return ground_glyphs.at(static_cast<std::size_t>(ground));
}

}  // namespace

Result<Hunt> Play::begin(const Start& start) {
    if (!start.is_sound() || first_error(check(start).diagnostics) != nullptr)
        return Refusal{tr("This is not a level that can be played.")};
    return Hunt(std::make_shared<const Level>(start));
}

const CommandTable<Play::Command>& Play::commands() {
    static constexpr std::array<Cell, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    static const CommandTable<Command> table{
        {{"move up|down|left|right", tr("Take a step.")},
         [](CommandReader& words) {
             return Walk{steps.at(words.choice({"up", "down", "left", "right"}))};
         }},
        {{"dig [X Y]", tr("Dig where you stand, or go to a cell and dig there.")}, [](CommandReader& words) {
             return Dig{words.at_end() ? std::nullopt : std::optional(words.cell())};
         }}};
    return table;
}

Decision<Play::Event> Play::decide(const Hunt& hunt, const Command& command, Random& /*chance*/) {
    if (hunt.status() != Status::Playing) return Refusal{tr("The hunt is over. Undo or restart to go on.")};
    const Chart& chart = hunt.chart();
    return match(
        command,
        [&](const Walk& walk) {
            const Cell to{chart.player.x + walk.by.x, chart.player.y + walk.by.y};
            return chart.ground.contains(to) ? accept<Play::Event>(Walked{to})
                                             : Refusal{tr("The field ends here.")};
        },
        [&](const Dig& dig) {
            const Cell cell = dig.cell.value_or(chart.player);
            const Outcome inside = require_cell(chart.ground, cell);
            return inside ? accept<Play::Event>(Dug{cell, hunt.find_at(cell)}) : inside.refusal();
        });
}

bool Play::apply(Hunt& hunt, const Play::Event& event) {
    const auto may_go_to = [&](Cell cell) {
        return hunt.status() == Status::Playing && hunt.chart().ground.contains(cell);
    };
    return match(
        event,
        [&](const Walked& walked) {
            if (!may_go_to(walked.to)) return false;
            hunt.walk_to(walked.to);
            return true;
        },
        [&](const Dug& dug) {
            if (!may_go_to(dug.cell) || hunt.find_at(dug.cell) != dug.find) return false;
            hunt.dig(dug.cell);
            return true;
        },
        [&](const Restarted& /*restarted*/) {
            hunt = Hunt(hunt.level());
            return true;
        });
}

std::optional<std::string> Play::without_walking(const Event& event) {
    if (const auto* dug = std::get_if<Dug>(&event)) return fmt::format("dig {}", as_words({dug->cell}));
    return std::holds_alternative<Restarted>(event) ? std::optional<std::string>("restart") : std::nullopt;
}

std::string Play::label(std::span<const Play::Event> events) {
    return match(
        events.front(), [](const Walked& walked) { return tr("Walk to {cell}", describe(walked.to)); },
        [](const Dug& dug) {
            if (dug.find == Find::Nothing) return tr("Miss at {cell}", describe(dug.cell));
            if (dug.find == Find::Treasure) return tr("Treasure at {cell}", describe(dug.cell));
            return tr("Dig again at {cell}", describe(dug.cell));
        },
        [](const Restarted& /*restarted*/) { return tr("Restart"); });
}

std::string Play::summary(const Hunt& hunt) {
    const Chart& chart = hunt.chart();
    if (hunt.status() == Status::Won) {
        return hunt.level()->hints
                   ? trn("All found in {count} dig, with distances shown",
                         "All found in {count} digs, with distances shown", chart.digs_spent)
                   : trn("All found in {count} dig", "All found in {count} digs", chart.digs_spent);
    }
    const std::string found =
        tr("{found} of {total} found", chart.found.size(), hunt.level()->treasures.size());
    if (hunt.status() == Status::Lost) return summary_line({tr("Out of digs"), found});
    std::vector<std::string> phrases{
        found, chart.digs_left ? trn("{count} dig left", "{count} digs left", *chart.digs_left)
                               : trn("{count} dig", "{count} digs", chart.digs_spent)};
    for (const Miss& miss : chart.misses) {
        if (miss.cell == chart.player && miss.distance && !miss.is_explained)
            phrases.push_back(trn("treasure is {count} step from here", "treasure is {count} steps from here",
                                  *miss.distance));
    }
    return summary_line(phrases);
}

Position Play::position(const Hunt& hunt) {
    const Chart& chart = hunt.chart();
    Value::List hints;
    for (const Miss& miss : chart.misses) {
        if (miss.distance) hints.emplace_back(Value::List{miss.cell.x, miss.cell.y, *miss.distance});
    }
    return {summary(hunt),
            text_picture(hunt),
            {{"rows", Value::list_of(write_rows(chart.ground, glyph_of))},
             {"player", chart.player},
             {"digs", chart.digs_spent},
             {"digs_left", chart.digs_left ? Value(*chart.digs_left) : Value()},
             {"found", chart.found.size()},
             {"hidden", chart.hidden_sides.size()},
             {"hints", std::move(hints)}},
            {},
            hunt.status() == Status::Won,
            chart.digs_spent};
}

bool Play::is_dead_end(const Hunt& hunt, const Budget& /*budget*/) {
    return hunt.chart().digs_left.value_or(most_digs) < std::ssize(hunt.chart().hidden_sides);
}

Traces Play::traces(const Hunt& /*hunt*/, const Play::Event& event) {
    const auto* dug = std::get_if<Dug>(&event);
    return dug == nullptr ? Traces{} : Traces{{TraceKind::Dug, dug->cell}};
}

Result<Commands> Play::solution(const Hunt& hunt, const Budget& budget) {
    Commands commands;
    Hunt rest = hunt;
    if (is_dead_end(rest, budget)) {
        commands.emplace_back("restart");
        rest = Hunt(hunt.level());
    }
    if (is_dead_end(rest, budget)) return Refusal{tr("There are fewer digs than treasures.")};
    Cell at = rest.chart().player;
    for (const auto& [corner, side] : rest.hidden()) {
        const auto walk = [&](int& from, int to, const char* back, const char* on) {
            for (; from != to; from += from < to ? 1 : -1)
                commands.push_back(fmt::format("move {}", from < to ? on : back));
        };
        walk(at.x, std::clamp(at.x, corner.x, corner.x + side - 1), "left", "right");
        walk(at.y, std::clamp(at.y, corner.y, corner.y + side - 1), "up", "down");
        commands.emplace_back("dig");
    }
    return commands;
}

}  // namespace ludolog::treasure
