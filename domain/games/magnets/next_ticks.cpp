#include "domain/games/magnets/next_ticks.hpp"

namespace ludolog::magnets {
namespace {

/// A colour that has no effect is worth adding only alone, to make the cell solid, and worth lifting
/// only with all the others, to make it empty. Anything else wastes a magnet.
bool is_sensible(Colours colours, Colours kept, Colours effective) {
    const bool is_at_most_one = (colours & (colours - 1)) == 0;
    return (colours & ~effective) == (kept & ~effective) || colours == 0 ||
           (is_at_most_one && (kept & ~effective) == 0);
}

}  // namespace

void NextTicks::begin(const Runner& runner, const Stock& stock) {
    before_ = runner;
    stock_ = &stock;
    decisions_.clear();
    run();
}

bool NextTicks::next() {
    while (!decisions_.empty() && !choose_again(decisions_.back())) decisions_.pop_back();
    if (decisions_.empty()) return false;
    run();
    return true;
}

void NextTicks::run() {
    for (Decision& decision : decisions_) decision.is_touched = false;
    after_ = before_;
    fate_ = advance(after_, *this);
}

Colours NextTicks::magnets_at(Cell cell) {
    for (const Decision& decision : decisions_) {
        if (decision.cell == cell) return decision.colours;
    }
    const Colours kept = stock_->kept_at(cell);
    decisions_.push_back({cell, kept, kept, static_cast<std::uint16_t>(1U << kept)});
    return kept;
}

void NextTicks::touch(Cell cell) {
    for (Decision& decision : decisions_) decision.is_touched = decision.is_touched || decision.cell == cell;
}

bool NextTicks::choose_again(Decision& last) const {
    const Colours available = last.kept | spare_beside(last);
    const Colours effective = effective_at(last.cell);
    for (Colours colours = 0; colours <= available; ++colours) {
        const auto bit = static_cast<std::uint16_t>(1U << colours);
        if ((last.tried & bit) != 0 || (colours & ~available) != 0) continue;
        if (!is_sensible(colours, last.kept, effective)) continue;
        last.tried |= bit;
        last.colours = colours;
        return true;
    }
    return false;
}

/// The colours that the earlier decisions of this tick have left over.
Colours NextTicks::spare_beside(const Decision& last) const {
    const bool may_climb = std::any_of(decisions_.data(), &last,
                                       [](const Decision& each) { return has(each.colours, Magnet::Green); });
    Colours spare = 0;
    for (const Magnet magnet : all_magnets) {
        const auto taken = std::count_if(decisions_.data(), &last, [&](const Decision& each) {
            return has(each.colours, magnet) && !has(each.kept, magnet);
        });
        if (stock_->spare()[magnet] + (may_climb ? reserve_[magnet] : 0) > taken) spare |= bit_of(magnet);
    }
    return spare;
}

/// The colours that are more than a plain block, in a cell below, beside or above the runner.
Colours NextTicks::effective_at(Cell cell) const {
    if (cell.y > foot_row_of(before_)) return every_colour ^ bit_of(Magnet::Green);
    if (cell.y < head_row_of(before_)) return bit_of(Magnet::Green);
    return bit_of(Magnet::Green) | bit_of(Magnet::Blue);
}

std::optional<Stock> NextTicks::stock() const {
    Stock after = *stock_;
    for (const Decision& decision : decisions_) {
        if (decision.colours == decision.kept) continue;
        after.lift_if([&](Stock::Kept each) {
            return each.cell() == decision.cell && !has(decision.colours, each.magnet);
        });
        for (const Magnet magnet : all_magnets) {
            if (!decision.is_touched || !has(decision.colours, magnet) || has(decision.kept, magnet))
                continue;
            if (after.is_full()) return std::nullopt;
            after.spend(magnet);
            after.keep(Stock::Kept::at(decision.cell, magnet));
        }
    }
    return after;
}

std::vector<Placed> NextTicks::magnets() const {
    std::vector<Placed> all;
    for (const Stock::Kept each : stock_->kept()) all.push_back({each.cell(), each.magnet});
    for (const Decision& decision : decisions_) {
        std::erase_if(all, [&](const Placed& each) { return each.cell == decision.cell; });
        for (const Magnet magnet : all_magnets) {
            if (has(decision.colours, magnet)) all.push_back({decision.cell, magnet});
        }
    }
    return all;
}

}  // namespace ludolog::magnets
