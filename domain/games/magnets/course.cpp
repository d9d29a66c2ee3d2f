#include "domain/games/magnets/course.hpp"

#include <limits>

#include "domain/core/text.hpp"
#include "domain/game/rows.hpp"

namespace ludolog::magnets {
namespace {

template <class OnTouch>
struct FixedWorld {
    const Level& level;
    const Grid<Colours>& magnets;
    OnTouch touch;

    const Grid<Block>& blocks() const { return level.blocks; }
    Colours magnets_at(Cell cell) const { return magnets[cell]; }
};

template <class OnTouch>
Fate advance_in(Runner& runner, const Level& level, const Grid<Colours>& magnets, OnTouch touch) {
    FixedWorld<OnTouch> world{level, magnets, touch};
    return advance(runner, world);
}

void ignore_touch(Cell /*cell*/) {}

std::string explain_occupied(Cell cell, Block block) {
    const std::string place = describe(cell);
    switch (block) {
        case Block::Cube: return tr("A magnet needs an empty cell, and {cell} holds a cube.", place);
        case Block::Spike: return tr("A magnet needs an empty cell, and {cell} holds a spike.", place);
        case Block::Cloud: return tr("A magnet needs an empty cell, and {cell} holds a cloud.", place);
        case Block::Toilet: return tr("A magnet needs an empty cell, and {cell} holds a toilet.", place);
        default: return tr("A magnet needs an empty cell, and {cell} holds the start.", place);
    }
}

}  // namespace

std::string Placed::words() const {
    return fmt::format("{} {} {}", cell.x, cell.y, name_of(magnet));
}

Course::Course(const Level& level)
    : level_(std::make_shared<const Level>(level)),
      start_(Runner::standing_in(level.cells_of(Block::Start).at(0))),
      runner_(start_),
      magnets_(level.blocks.width(), level.blocks.height()) {}

std::vector<Placed> magnets_in(const Grid<Colours>& grid) {
    std::vector<Placed> all;
    for (const Cell cell : grid.cells_where([&](Cell at) { return grid[at] != 0; })) {
        for (const Magnet magnet : all_magnets) {
            if (has(grid[cell], magnet)) all.push_back({cell, magnet});
        }
    }
    return all;
}

std::optional<int> Course::left_of(Magnet magnet) const {
    if (!level_->supply) return std::nullopt;
    return (*level_->supply)[magnet] - on_board_[magnet] - spent_[magnet];
}

Counts Course::touched() const {
    Counts counts = spent_;
    for (const Touched& each : touched_) {
        for (const Magnet magnet : all_magnets) counts[magnet] += has(each.colours, magnet) ? 1 : 0;
    }
    return counts;
}

int Course::period_on_the_spot() const {
    constexpr int longer_than_any_jump = 2 * ticks_per_second;
    Runner next = runner_;
    for (int ticks = 1; ticks <= longer_than_any_jump && !is_won_; ++ticks) {
        if (advance_in(next, *level_, magnets_, ignore_touch) != Fate::Alive || next.x != runner_.x) break;
        if (next == runner_) return ticks;
    }
    return 0;
}

Outcome Course::may_place(Placed what) const {
    const auto [cell, magnet] = what;
    if (Outcome inside = require_cell(magnets_, cell); !inside) return inside;
    if (const Block block = level_->blocks[cell]; block != Block::Empty)
        return Refusal{explain_occupied(cell, block)};
    if (has(magnets_[cell], magnet))
        return Refusal{tr("There is a {colour} magnet at {cell} already.", word_for(magnet), describe(cell))};
    if (left_of(magnet).value_or(1) > 0) return Done{};
    return Refusal{sentences(
        {tr("No {colour} magnet is left.", word_for(magnet)),
         spent_[magnet] > 0 ? tr("One that the runner has touched returns at the next death or restart.")
                            : ""})};
}

Outcome Course::may_lift(Placed what) const {
    if (Outcome inside = require_cell(magnets_, what.cell); !inside) return inside;
    if (has(magnets_[what.cell], what.magnet)) return Done{};
    return Refusal{tr("There is no {colour} magnet at {cell}.", word_for(what.magnet), describe(what.cell))};
}

void Course::place(Placed what) {
    magnets_[what.cell] |= bit_of(what.magnet);
    ++on_board_[what.magnet];
}

void Course::lift(Placed what) {
    magnets_[what.cell] ^= bit_of(what.magnet);
    --on_board_[what.magnet];
    for (Touched& touched : touched_) {
        if (touched.cell != what.cell || !has(touched.colours, what.magnet)) continue;
        touched.colours ^= bit_of(what.magnet);
        ++spent_[what.magnet];
    }
}

Fate Course::tick() {
    const auto touch = [this](Cell cell) {
        const auto known = std::find_if(touched_.rbegin(), touched_.rend(),
                                        [&](const Touched& each) { return each.cell == cell; });
        if (known == touched_.rend()) return touched_.push_back({cell, magnets_[cell]});
        known->colours = magnets_[cell];
    };
    ++ticks_;
    has_set_off_ = true;
    const Fate fate = advance_in(runner_, *level_, magnets_, touch);
    is_won_ = fate == Fate::Won;
    if (fate == Fate::Dead) {
        if (deaths_ < std::numeric_limits<int>::max()) ++deaths_;
        last_death_ = runner_;
        died_at_ = ticks_;
        retry();
    }
    return fate;
}

void Course::run(int ticks) {
    const std::int64_t end = ticks_ + ticks;
    LoopFinder loop(runner_);
    bool repeats = false;
    while (ticks_ < end && !is_won_ && !repeats) repeats = tick() != Fate::Won && loop.repeats(runner_);

    const Runner mark = runner_;
    const std::int64_t marked_at = ticks_;
    std::int64_t deaths_per_round = 0;
    while (ticks_ < end && repeats && (ticks_ == marked_at || runner_ != mark))
        deaths_per_round += tick() == Fate::Dead ? 1 : 0;
    if (ticks_ == end || !repeats) return;

    const std::int64_t period = ticks_ - marked_at;
    const std::int64_t rounds = (end - ticks_) / period;
    ticks_ += rounds * period;
    died_at_ += deaths_per_round > 0 ? rounds * period : 0;
    deaths_ = static_cast<int>(
        std::min<std::int64_t>(deaths_ + rounds * deaths_per_round, std::numeric_limits<int>::max()));
    while (ticks_ < end) tick();
}

void Course::retry() {
    runner_ = start_;
    has_set_off_ = false;
    touched_.clear();
    spent_ = {};
}

Trail trail_of(const Level& level, const Grid<Colours>& magnets, Cell start) {
    constexpr std::size_t longest = 30'000;
    Runner runner = Runner::standing_in(start);
    LoopFinder loop(runner);
    Trail trail{{runner}};
    do {
        trail.fate = advance_in(runner, level, magnets, ignore_touch);
        trail.steps.push_back(runner);
    } while (trail.fate == Fate::Alive && !loop.repeats(runner) && trail.steps.size() < longest);
    return trail;
}

}  // namespace ludolog::magnets
