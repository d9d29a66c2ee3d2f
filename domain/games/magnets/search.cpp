#include "domain/games/magnets/search.hpp"

#include "domain/core/random.hpp"

namespace ludolog::magnets {
namespace {

constexpr Colours undecided = 0xFF;
constexpr std::size_t failures_per_bucket = 4;
/// Most levels are decided early, and need not pay for a large table.
constexpr std::size_t first_failures = 1 << 10;
constexpr std::size_t most_failures = 1 << 20;
/// Each decided cell is a level of recursion.
constexpr std::size_t most_decided_cells = 3000;

/// Single colours first, so that of two equally small solutions the plainer is found.
constexpr std::array<Colours, 15> choices{1, 2, 8, 4, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15};

constexpr int count_of(Colours colours) {
    return (colours & 1) + (colours >> 1 & 1) + (colours >> 2 & 1) + (colours >> 3 & 1);
}

std::uint64_t mixed(std::uint64_t hash, int high, int low) {
    return Random::mix(
        hash ^ (std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low)));
}

}  // namespace

Search::Search(const Level& level, const std::optional<Counts>& supply, Colours usable, std::int64_t ticks,
               const Budget& budget, const LowerBound* bound)
    : level_(level),
      supply_(supply),
      usable_(usable),
      ticks_left_(ticks),
      budget_(budget),
      bound_(bound),
      start_(Runner::standing_in(level.cells_of(Block::Start).at(0))),
      decided_(level.blocks.width(), level.blocks.height(), undecided),
      failures_(first_failures) {}

void Search::Reach::include(const Reach& other) {
    left = std::min(left, other.left);
    top = std::min(top, other.top);
    right = std::max(right, other.right);
    bottom = std::max(bottom, other.bottom);
    first_seen_column = std::min(first_seen_column, other.first_seen_column);
    was_cut_short = was_cut_short || other.was_cut_short;
}

Colours Search::magnets_at(Cell cell) {
    const auto x = static_cast<std::uint8_t>(cell.x);
    const auto y = static_cast<std::uint8_t>(cell.y);
    reach_.include({x, y, x, y});
    if (decided_[cell] != undecided) return decided_[cell];
    if (!asked_) asked_ = cell;
    return 0;
}

Search::Answer Search::with_at_most(int magnets) {
    reach_ = {};
    if (run({start_, magnets, bound_ == nullptr ? LowerBound::Trace{} : bound_->start(start_)}))
        return Answer::Found;
    if (is_spent()) return Answer::OutOfBudget;
    return reach_.was_cut_short ? Answer::NotWithSoFew : Answer::Never;
}

std::vector<Placed> Search::placement() const {
    std::vector<Placed> placed;
    for (const auto [cell, colours] : piles_) {
        for (const Magnet magnet : all_magnets) {
            if (has(colours, magnet)) placed.push_back({cell, magnet});
        }
    }
    return placed;
}

/// Until the runner's fate is known, or a cell has to be decided. A death ends it: with the same
/// magnets, the next life would be the same.
bool Search::run(Node node) {
    Runner& runner = node.runner;
    const bool has_supply = is_available(1) || is_available(2) || is_available(4) || is_available(8);
    for (LoopFinder loop(runner);;) {
        Runner next = runner;
        asked_.reset();
        --ticks_left_;
        const Fate fate = advance(next, *this);
        if (asked_ && has_supply) {
            if (node.allowance > 0) return branch(node, *asked_);
            reach_.was_cut_short = true;
        }
        if (fate != Fate::Alive) return fate == Fate::Won;
        if (next == runner || loop.repeats(next) || ticks_left_ < 0) return false;
        runner = next;
        if (bound_ != nullptr) bound_->after_tick(node.trace, runner);
    }
}

bool Search::branch(const Node& node, Cell cell) {
    if (decided_in_order_.size() == most_decided_cells) ticks_left_ = -1;
    if (is_spent() || is_hopeless(node)) return false;
    const std::uint64_t situation = situation_of(node);
    for (const Failure& known : bucket_of(situation)) {
        const bool covers =
            known.situation == situation && (known.allowance >= node.allowance || !known.reach.was_cut_short);
        if (!covers || known.surroundings != surroundings_within(known.reach)) continue;
        reach_.include(known.reach);
        return false;
    }
    const Reach outer = std::exchange(reach_, {});
    if (try_each_choice(node, cell)) return true;
    if (++failures_seen_ > failures_.size() && failures_.size() < most_failures) grow_table();
    remember({situation, surroundings_within(reach_), node.allowance, reach_});
    reach_.include(outer);
    return false;
}

std::span<Search::Failure> Search::bucket_of(std::uint64_t situation) {
    const auto bucket = static_cast<std::size_t>(situation % (failures_.size() / failures_per_bucket));
    return {&failures_[bucket * failures_per_bucket], failures_per_bucket};
}

void Search::remember(const Failure& failure) {
    const std::span<Failure> bucket = bucket_of(failure.situation);
    // The failure with the least allowance was the cheapest to find, and so gives way.
    *std::min_element(bucket.begin(), bucket.end(),
                      [](const Failure& a, const Failure& b) { return a.allowance < b.allowance; }) = failure;
}

void Search::grow_table() {
    for (const Failure& failure : std::exchange(failures_, std::vector<Failure>(4 * failures_.size()))) {
        if (failure.allowance > 0) remember(failure);
    }
}

/// The tick that asked is run again for each answer.
bool Search::try_each_choice(const Node& node, Cell cell) {
    decided_in_order_.push_back(cell);
    decided_[cell] = 0;
    if (run(node)) return true;
    for (const Colours colours : choices) {
        if (!is_available(colours)) continue;
        if (count_of(colours) > node.allowance) {
            reach_.was_cut_short = true;
            break;
        }
        decided_[cell] = colours;
        take(colours, 1);
        piles_.push_back({cell, colours});
        Node next = node;
        next.allowance -= count_of(colours);
        if (bound_ != nullptr) bound_->after_placing(next.trace, piles_.back());
        if (!is_hopeless(next) && run(next)) return true;
        piles_.pop_back();
        take(colours, -1);
    }
    decided_[cell] = undecided;
    decided_in_order_.pop_back();
    return false;
}

bool Search::is_hopeless(const Node& node) {
    if (bound_ == nullptr) return false;
    --ticks_left_;
    const auto column = static_cast<std::uint8_t>(OnwardBound::first_column_for(node.runner));
    reach_.first_seen_column = std::min(reach_.first_seen_column, column);
    const int blues = supply_ ? (*supply_)[Magnet::Blue] : max_supply;
    const int needed =
        bound_->needed(node.trace, node.runner, piles_, has(usable_, Magnet::Blue) ? blues : 0);
    if (needed <= node.allowance) return false;
    if (needed < impossible && (!supply_ || needed <= supply_->total())) reach_.was_cut_short = true;
    return true;
}

bool Search::is_available(Colours colours) const {
    const auto is_lacking = [&](Magnet magnet) { return has(colours, magnet) && (*supply_)[magnet] == 0; };
    return (colours & usable_) == colours &&
           (!supply_ || std::none_of(all_magnets.begin(), all_magnets.end(), is_lacking));
}

void Search::take(Colours colours, int count) {
    for (const Magnet magnet : all_magnets) {
        if (supply_ && has(colours, magnet)) (*supply_)[magnet] -= count;
    }
}

std::uint64_t Search::situation_of(const Node& node) const {
    const Runner& runner = node.runner;
    const int rest = runner.boost * 4 + (runner.direction > 0 ? 2 : 0) + (runner.is_on_blue ? 1 : 0);
    const std::array<int, 4> left = supply_.value_or(Counts{}).by_colour;
    // The lower bound cuts by this summary, so a failure holds only for the same one.
    const TurningBound::Summary& placed = node.trace.placed;
    std::uint64_t hash = mixed(1, placed.blues, placed.has_yellow ? 1 : 0);
    for (const auto& needs : placed.needs) hash = mixed(mixed(hash, needs[0], needs[1]), needs[2], needs[3]);
    return mixed(mixed(mixed(hash, runner.x, runner.y), runner.fall, rest), left[0] << 16 | left[1],
                 left[2] << 16 | left[3]);
}

std::uint64_t Search::surroundings_within(const Reach& reach) {
    // Looking through the cells is work too, at about eight to a tick.
    ticks_left_ -= std::ssize(decided_in_order_) / 8;
    std::uint64_t hash = 0;
    for (const Cell cell : decided_in_order_) {
        const bool was_seen = cell.x >= reach.first_seen_column && decided_[cell] != 0;
        if (was_seen || reach.contains(cell)) hash += mixed(0, decided_.index_of(cell) + 1, decided_[cell]);
    }
    return hash;
}

}  // namespace ludolog::magnets
