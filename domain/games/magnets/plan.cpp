#include "domain/games/magnets/plan.hpp"

#include "domain/core/text.hpp"

namespace ludolog::magnets {
namespace {

/// Simplifying replays the plan for each thing that it tries.
constexpr std::int64_t most_replayed_ticks = 2'000'000;

bool contains(const std::vector<Placed>& magnets, Placed what) {
    return std::find(magnets.begin(), magnets.end(), what) != magnets.end();
}

/// Says whether the rules allowed it.
bool make_move(Course& course, const Move& move) {
    if (!(move.is_lift ? course.may_lift(move.what) : course.may_place(move.what))) return false;
    if (move.is_lift) {
        course.lift(move.what);
    } else {
        course.place(move.what);
    }
    return true;
}

/// Plans that differ in one move, the simplest first: without it, without it and the move that
/// undoes it, and with it made at an earlier pause.
std::vector<Plan> variants_of(const Plan& plan, std::ptrdiff_t index) {
    const Move move = plan.begin()[index];
    Plan without = plan;
    without.erase(without.begin() + index);
    std::vector<Plan> variants{without};

    Plan without_pair = without;
    const auto undoing = std::find_if(without_pair.begin() + index, without_pair.end(),
                                      [&](const Move& each) { return each.what == move.what; });
    if (undoing != without_pair.end()) {
        without_pair.erase(undoing);
        variants.push_back(std::move(without_pair));
    }

    std::ptrdiff_t pause = index;
    while (pause > 0 && plan.begin()[pause - 1].tick == move.tick) --pause;
    for (const std::ptrdiff_t place : {std::ptrdiff_t{0}, pause}) {
        if (move.tick == 0) break;
        Plan earlier = without;
        const int tick = place == 0 ? 0 : plan.begin()[place - 1].tick;
        earlier.insert(earlier.begin() + place, {tick, move.is_lift, move.what});
        variants.push_back(std::move(earlier));
    }
    return variants;
}

}  // namespace

std::string Move::command() const {
    return fmt::format("{}{}", is_lift ? "lift " : "place ", what.words());
}

Plan placing(const std::vector<Placed>& magnets) {
    Plan plan;
    add_moves(plan, 0, {}, magnets);
    return plan;
}

std::vector<Placed> magnets_of(const Plan& moves) {
    std::vector<Placed> magnets;
    for (const Move& move : moves) {
        std::erase(magnets, move.what);
        if (!move.is_lift) magnets.push_back(move.what);
    }
    return magnets;
}

bool is_placement(const Plan& plan) {
    return plan.empty() || plan.back().tick == 0;
}

std::vector<Cell> cells_of(const Plan& plan) {
    std::vector<Cell> cells;
    for (const Move& move : plan) {
        if (std::find(cells.begin(), cells.end(), move.what.cell) == cells.end())
            cells.push_back(move.what.cell);
    }
    return cells;
}

void add_moves(Plan& plan, int tick, const std::vector<Placed>& from, const std::vector<Placed>& to) {
    for (const Placed what : from) {
        if (!contains(to, what)) plan.push_back({tick, true, what});
    }
    for (const Placed what : to) {
        if (!contains(from, what)) plan.push_back({tick, false, what});
    }
}

std::optional<int> ticks_until(Course course, const Plan& plan, const Aim& aim) {
    auto move = plan.begin();
    LoopFinder loop(course.runner());
    for (int tick = 0;; ++tick) {
        for (; move != plan.end() && move->tick == tick; ++move) {
            if (!make_move(course, *move)) return std::nullopt;
            loop = LoopFinder(course.runner());
        }
        const Fate fate = course.tick();
        if (fate != Fate::Dead && aim(course)) return tick + 1;
        if (fate != Fate::Alive || (move == plan.end() && loop.repeats(course.runner()))) return std::nullopt;
    }
}

std::optional<int> ticks_to_win(Course course, const Plan& plan) {
    return ticks_until(std::move(course), plan, &Course::is_won);
}

Usage usage_of(const Level& level, const Plan& plan) {
    Usage usage{{}, level.supply.value_or(Counts{})};
    ticks_until(Course(level), plan, [&](const Course& course) {
        for (const Magnet magnet : all_magnets)
            usage.spare[magnet] = std::min(usage.spare[magnet], course.left_of(magnet).value_or(0));
        if (course.is_won()) usage.touched = course.touched();
        return course.is_won();
    });
    return usage;
}

std::vector<Cell> path_of(const Level& level, const Plan& plan) {
    std::vector<Cell> path;
    ticks_until(Course(level), plan, [&](const Course& course) {
        if (path.empty() || path.back() != cell_of(course.runner())) path.push_back(cell_of(course.runner()));
        return false;
    });
    return path;
}

Plan simplified(const Level& level, Plan plan, const Aim& aim) {
    const Course start(level);
    const int length = ticks_until(start, plan, aim).value();
    std::int64_t replayed = 0;
    const auto meets_aim = [&](const Plan& variant) {
        replayed += length;
        return ticks_until(start, variant, aim).has_value();
    };
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::ptrdiff_t index = 0; index < std::ssize(plan) && replayed < most_replayed_ticks; ++index) {
            const std::vector<Plan> variants = variants_of(plan, index);
            const auto better = std::find_if(variants.begin(), variants.end(), meets_aim);
            if (better == variants.end()) continue;
            plan = *better;
            has_changed = true;
        }
    }
    return plan;
}

// The player may join the plan at a tick where its runner is the same. Since a person pauses a little
// early or late, they may also join it at any of its pauses. The latest that still wins is taken, so
// that following the advice never leads back.
std::optional<Plan> rest_of(const Plan& plan, const Course& course) {
    std::vector<int> joins;
    Course planned(course.level());
    auto move = plan.begin();
    for (int tick = 0; move != plan.end(); ++tick, planned.tick()) {
        if (move->tick == tick || planned.runner() == course.runner()) joins.push_back(tick);
        for (; move != plan.end() && move->tick == tick; ++move) make_move(planned, *move);
    }
    for (auto join = joins.rbegin(); join != joins.rend(); ++join) {
        auto later =
            std::find_if(plan.begin(), plan.end(), [&](const Move& each) { return each.tick > *join; });
        Plan rest;
        add_moves(rest, 0, course.placed(), magnets_of(Plan(plan.begin(), later)));
        for (; later != plan.end(); ++later)
            rest.push_back({later->tick - *join, later->is_lift, later->what});
        if (ticks_to_win(course, rest)) return rest;
    }
    return std::nullopt;
}

std::vector<std::string> commands_of(const Level& level, const Plan& plan, const Aim& aim) {
    const int length = ticks_until(Course(level), plan, aim).value();
    std::vector<std::string> commands;
    int now = 0;
    for (const Move& move : plan) {
        if (move.tick >= length) break;
        if (move.tick > now) commands.push_back(fmt::format("run {}", move.tick - now));
        now = move.tick;
        commands.push_back(move.command());
    }
    commands.push_back(fmt::format("run {}", length - now));
    return commands;
}

Plan plan_of(std::span<const std::string> commands) {
    constexpr std::int64_t an_hour = std::int64_t{3600} * ticks_per_second;
    const auto number = [&](std::string_view word) {
        return static_cast<int>(std::clamp<std::int64_t>(parse_integer(word).value_or(0), 0, an_hour));
    };
    Plan plan;
    int now = 0;
    for (const std::string& command : commands) {
        const std::vector<std::string_view> words = split(command, ' ');
        if (words.size() == 2 && words[0] == "run" && now < an_hour) now += number(words[1]);
        if (const std::optional<Magnet> magnet = words.size() == 4 ? magnet_of(words[3]) : std::nullopt)
            plan.push_back({now, words[0] == "lift", {{number(words[1]), number(words[2])}, *magnet}});
    }
    return plan;
}

}  // namespace ludolog::magnets
