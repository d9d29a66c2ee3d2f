#include "domain/games/treasure/places.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::treasure {
namespace {

constexpr auto every_column = [] {
    std::array<std::uint8_t, max_side> columns{};
    for (std::uint8_t x = 0; x < max_side; ++x) columns[x] = x;
    return columns;
}();

}  // namespace

Places::Places(int side, int field_width, int field_height)
    : side_(side),
      is_possible_(field_width - side + 1, field_height - side + 1, 1),
      count_(is_possible_.size()),
      cover_(field_width, field_height),
      steps_(static_cast<std::size_t>(field_height)),
      raised_weights_(is_possible_.width(), is_possible_.height()),
      is_row_raised_(steps_.size()) {
    const auto along = [side](int at, int places) {
        return std::min(at, places - 1) - std::max(0, at - side + 1) + 1;
    };
    for (int y = 0; y < field_height; ++y) {
        for (int x = 0; x < field_width; ++x)
            cover_[Cell{x, y}] = along(x, is_possible_.width()) * along(y, is_possible_.height());
    }
}

void Places::rule_out(Cell first, Cell last, const auto& is_impossible) {
    first = {std::max(0, first.x), std::max(0, first.y)};
    last = {std::min(is_possible_.width() - 1, last.x), std::min(is_possible_.height() - 1, last.y)};
    Grid<std::uint8_t> removed(last.x - first.x + 1, last.y - first.y + 1);
    const int count_before = count_;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (is_possible_[Cell{x, y}] == 0 || !is_impossible(Treasure{{x, y}, side_})) continue;
            is_possible_[Cell{x, y}] = 0;
            removed[Cell{x, y} - first] = 1;
            --count_;
            steps_[static_cast<std::size_t>(y)].is_stale = true;
        }
    }
    if (count_ != count_before) uncover(first, removed);
}

void Places::rule_out_nearer_than(int distance, Cell cell) {
    const Cell reach{distance - 1, distance - 1};
    rule_out(cell - reach - Cell{side_ - 1, side_ - 1}, cell + reach,
             [&](const Treasure& place) { return place.distance_to(cell) < distance; });
}

void Places::rule_out_overlaps(const Treasure& found) {
    rule_out(found.corner - Cell{side_ - 1, side_ - 1}, found.corner + Cell{found.side - 1, found.side - 1},
             [&](const Treasure& place) { return place.overlaps(found); });
}

/// Counts the removed places over each cell by two running sums, first down and then across.
void Places::uncover(Cell first, const Grid<std::uint8_t>& removed) {
    Grid<int> above(removed.width(), 1);
    for (int y = 0; y < removed.height() + side_ - 1; ++y) {
        for (int x = 0; x < removed.width() && y < removed.height(); ++x) above[x] += removed[Cell{x, y}];
        for (int x = 0; x < removed.width() && y >= side_; ++x) above[x] -= removed[Cell{x, y - side_}];
        int sum = 0;
        for (int x = 0; x < removed.width() + side_ - 1; ++x) {
            sum += (x < removed.width() ? above[x] : 0) - (x >= side_ ? above[x - side_] : 0);
            cover_[first + Cell{x, y}] -= sum;
        }
    }
}

void Places::share_out(int hidden) {
    share_ = hidden / std::max<double>(1, count_);
    for (const Cell place : raised_) {
        raised_weights_[place] = 0;
        is_row_raised_[static_cast<std::size_t>(place.y)] = 0;
    }
    raised_.clear();
}

void Places::raise(Cell place, double factor) {
    if (raised_weights_[place] == 0) raised_.push_back(place);
    // Capped, so that the running sums keep their small terms.
    raised_weights_[place] = std::min(1e9, weight_at(place) * factor);
    is_row_raised_[static_cast<std::size_t>(place.y)] = 1;
}

double Places::weight_at(Cell place) const {
    if (!is_possible(place)) return 0;
    return raised_weights_[place] == 0 ? share_ : raised_weights_[place];
}

// Two running sums, first along the rows and then down the columns that are asked for.
void Places::add_likelihoods(std::span<const Cell> cells, std::span<double> likelihoods) {
    if (side_ == 1 && raised_.empty()) {
        for (std::size_t index = 0; index < cells.size(); ++index)
            likelihoods[index] += weight_at(cells[index]);
        return;
    }
    std::array<bool, max_side> is_asked{};
    for (const Cell cell : cells) is_asked[static_cast<std::size_t>(cell.x)] = true;
    std::array<std::size_t, max_side> columns{};
    std::array<std::size_t, max_side> slot_of{};
    std::size_t count = 0;
    for (std::size_t x = 0; x < static_cast<std::size_t>(cover_.width()); ++x) {
        columns[count] = x;
        slot_of[x] = count;
        if (is_asked[x]) ++count;
    }
    // The sums of the last `side_` rows, in a ring.
    row_sums_.assign(count * static_cast<std::size_t>(side_), 0);
    RowSums row{};
    std::array<double, max_side> sums{};
    for (std::size_t next = 0, y = 0; next < cells.size(); ++y) {
        const std::span<const std::uint8_t> index_of = sum_along_row(static_cast<int>(y), row);
        double* const leaving = &row_sums_[y % static_cast<std::size_t>(side_) * count];
        for (std::size_t slot = 0; slot < count; ++slot) {
            const double entering = row[index_of[columns[slot]]];
            sums[slot] += entering - std::exchange(leaving[slot], entering);
        }
        for (; next < cells.size() && cells[next].y == static_cast<int>(y); ++next)
            likelihoods[next] += sums[slot_of[static_cast<std::size_t>(cells[next].x)]];
    }
}

std::span<const std::uint8_t> Places::sum_along_row(int y, RowSums& sums) {
    const auto width = static_cast<std::size_t>(cover_.width());
    double sum = 0;
    if (is_row_raised_[static_cast<std::size_t>(y)] != 0) {
        for (int x = 0; x < cover_.width(); ++x)
            sums[static_cast<std::size_t>(x)] = sum += weight_at({x, y}) - weight_at({x - side_, y});
        return every_column;
    }
    const Steps& steps = steps_of(y);
    sums[0] = 0;
    for (std::size_t step = 0; step < steps.passed[width - 1]; ++step)
        sums[step + 1] = sum += steps.changes[step] * share_;
    return steps.passed;
}

const Places::Steps& Places::steps_of(int y) {
    Steps& steps = steps_[static_cast<std::size_t>(y)];
    if (!std::exchange(steps.is_stale, false) || y >= is_possible_.height()) return steps;
    const auto row = is_possible_.begin() + is_possible_.index_of({0, y});
    std::uint8_t count = 0;
    for (int x = 0, places = is_possible_.width(), side = side_; x < places + side - 1; ++x) {
        const int change = (x < places ? row[x] : 0) - (x >= side ? row[x - side] : 0);
        steps.changes[count] = static_cast<std::int8_t>(change);
        if (change != 0) ++count;
        steps.passed[static_cast<std::size_t>(x)] = count;
    }
    return steps;
}

}  // namespace ludolog::treasure
