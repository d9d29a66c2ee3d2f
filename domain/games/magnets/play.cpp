#include "domain/games/magnets/play.hpp"

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/game/rows.hpp"
#include "domain/game/simulation.hpp"
#include "domain/games/magnets/solve.hpp"

namespace ludolog::magnets {
namespace {

Placed parse_placed(CommandReader& words) {
    const Cell cell = words.cell();
    return {cell, static_cast<Magnet>(words.choice({"red", "yellow", "blue", "green"}))};
}

/// Of one stretch of time, or of several in a row.
std::string label_of_run(std::span<const Play::Event> events) {
    std::int64_t ticks = 0;
    std::int64_t deaths = 0;
    bool wins = false;
    for (const Play::Event& event : events) {
        if (const auto* ran = std::get_if<Ran>(&event)) {
            ticks += ran->ticks;
            deaths += ran->deaths;
            wins = ran->won;
        }
    }
    const std::string time = in_seconds(ticks);
    if (deaths == 0) return wins ? tr("Run {time} and win", time) : tr("Run {time}", time);
    if (wins)
        return trn("Run {time} and die and win", "Run {time} and die {count} times and win", deaths, time);
    return trn("Run {time} and die", "Run {time} and die {count} times", deaths, time);
}

}  // namespace

std::string in_seconds(std::int64_t ticks) {
    const std::int64_t tenths = (ticks * 10 + ticks_per_second / 2) / ticks_per_second;
    return tr("{seconds} s", in_tenths(static_cast<double>(tenths) / 10));
}

Ran run_for(Course& course, int ticks) {
    const std::int64_t ticks_before = course.ticks();
    const int deaths_before = course.deaths();
    course.run(ticks);
    return {static_cast<int>(course.ticks() - ticks_before), course.deaths() - deaths_before,
            course.is_won()};
}

Result<Course> Play::begin(const Start& start) {
    if (!start.is_sound() || first_error(check(start).diagnostics) != nullptr)
        return Refusal{tr("This is not a level that can be played.")};
    return Course(start);
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {{"place X Y COLOUR", tr("Put a red, yellow, blue or green magnet on an empty cell.")},
         [](CommandReader& words) { return PlaceMagnet{parse_placed(words)}; }},
        {{"lift X Y COLOUR", tr("Take a magnet off.")},
         [](CommandReader& words) { return LiftMagnet{parse_placed(words)}; }},
        {{.usage = "run TICKS",
          .summary = tr("Let time pass, at 60 ticks a second. It stops early at a win."),
          .passes_time = true},
         [](CommandReader& words) { return Run{words.number(tr("a number of ticks"), 1, Run::most_ticks)}; }},
        {{"retry", tr("Start the runner again, and leave the magnets in place.")}, always(Retry{})}};
    return table;
}

Decision<Play::Event> Play::decide(const Course& course, const Command& command, Random& /*chance*/) {
    if (course.is_won()) return Refusal{tr("The game is won. Undo or restart to go on.")};
    const auto if_allowed = [](const Outcome& allowed, Play::Event event) {
        return allowed ? accept(event) : allowed.refusal();
    };
    return match(
        command,
        [&](const PlaceMagnet& place) {
            return if_allowed(course.may_place(place.what), MagnetPlaced{place.what});
        },
        [&](const LiftMagnet& lift) {
            return if_allowed(course.may_lift(lift.what), MagnetLifted{lift.what});
        },
        [&](const Run& run) {
            Course ahead = course;
            return accept<Play::Event>(run_for(ahead, run.ticks));
        },
        [](const Retry& /*retry*/) { return accept<Play::Event>(Retried{}); });
}

bool Play::apply(Course& course, const Play::Event& event) {
    return match(
        event,
        [&](const MagnetPlaced& placed) {
            if (!is_valid(placed.what.magnet) || !course.may_place(placed.what)) return false;
            course.place(placed.what);
            return true;
        },
        [&](const MagnetLifted& lifted) {
            if (!is_valid(lifted.what.magnet) || !course.may_lift(lifted.what)) return false;
            course.lift(lifted.what);
            return true;
        },
        [&](const Ran& ran) { return ran.ticks <= Run::most_ticks && run_for(course, ran.ticks) == ran; },
        [&](const Retried& /*retried*/) {
            course.retry();
            return !course.is_won();
        },
        [&](const Restarted& /*restarted*/) {
            course = Course(course.level());
            return true;
        });
}

std::string Play::label(std::span<const Play::Event> events) {
    return match(
        events.front(),
        [](const MagnetPlaced& placed) {
            return tr("Place {colour} at {cell}", word_for(placed.what.magnet), describe(placed.what.cell));
        },
        [](const MagnetLifted& lifted) {
            return tr("Lift {colour} from {cell}", word_for(lifted.what.magnet), describe(lifted.what.cell));
        },
        [&](const Ran& /*first*/) { return label_of_run(events); },
        [](const Retried& /*retried*/) { return tr("Try again"); },
        [](const Restarted& /*restarted*/) { return tr("Restart"); });
}

std::string Play::summary(const Course& course) {
    return summary_line({course.is_won() ? tr("Made it") : "",
                         trn("{count} death", "{count} deaths", course.deaths()),
                         trn("{count} magnet", "{count} magnets", course.placed().size())});
}

Position Play::position(const Course& course) {
    const std::vector<Placed> placed = course.placed();
    Position position{summary(course), text_picture(course.level(), &course), {}, {}, course.is_won()};
    // Fewer deaths count first.
    position.cost = std::int64_t{course.deaths()} * 4 * max_width * max_height + std::ssize(placed);

    Value::List magnets;
    for (const auto [cell, magnet] : placed)
        magnets.emplace_back(Value::List{cell.x, cell.y, name_of(magnet)});
    Value::Object left;
    for (const Magnet magnet : all_magnets) {
        if (const auto count = course.left_of(magnet)) left.push_back({std::string(name_of(magnet)), *count});
    }
    const Runner& runner = course.runner();
    position.fields = {{"rows", Value::list_of(rows_of(course.level().blocks))},
                       {"tick", course.ticks()},
                       {"deaths", course.deaths()},
                       {"stuck", course.is_stuck()},
                       {"runner", Value::Object{{"cell", cell_of(runner)},
                                                {"x", runner.x},
                                                {"y", runner.y},
                                                {"direction", runner.direction},
                                                {"fall", runner.fall},
                                                {"boost", runner.boost}}},
                       {"magnets", std::move(magnets)},
                       {"supply", left.empty() ? Value() : Value(std::move(left))}};
    if (!placed.empty()) {
        position.beyond_level.push_back(
            warning("lost-magnets",
                    trn("A level has no place for magnets: {count} magnet left out.",
                        "A level has no place for magnets: {count} magnets left out.", placed.size())));
    }
    return position;
}

Result<Commands> Play::solution(const Course& course, const Budget& budget) {
    if (course.is_won()) return Commands{};
    const Solution found = solve(course.level(), budget);
    if (found.solvable != Solvable::Yes) return Refusal{explain_failure(course.level(), found).message};
    Commands commands;
    if (course.ticks() > 0 || !course.placed().empty()) commands.emplace_back("restart");
    for (std::string& command : commands_of(course.level(), found.plan))
        commands.push_back(std::move(command));
    return commands;
}

}  // namespace ludolog::magnets
