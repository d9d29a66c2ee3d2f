#include "domain/games/puzzlescript/pushing/assignment.hpp"

#include <limits>

namespace ludolog::puzzlescript {

Assignment::Assignment(std::size_t size) : rows_(size), columns_(size + 1, {size}) {}

void Assignment::clear() {
    columns_.assign(columns_.size(), {rows_.size()});
}

void Assignment::set_row(std::size_t row, const std::int32_t* costs) {
    const std::size_t none = rows_.size();
    rows_[row] = {costs};
    for (Column& column : columns_)
        column = {column.row == row ? none : column.row, column.price,
                  std::numeric_limits<std::int32_t>::max()};
    columns_[none] = {row};
    std::size_t last = none;
    while (columns_[last].row != none) last = reach_another_column(last);
    for (; last != none; last = columns_[last].previous)
        columns_[last].row = columns_[columns_[last].previous].row;
}

/// Takes in the ways on from a column's row, and changes the prices so that the nearest column costs nothing.
std::size_t Assignment::reach_another_column(std::size_t from) {
    columns_[from].is_reached = true;
    const Row row = rows_[columns_[from].row];
    std::size_t nearest = 0;
    std::int32_t least = std::numeric_limits<std::int32_t>::max();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Column& column = columns_[index];
        if (column.is_reached) continue;
        if (const std::int32_t extra = row.costs[index] - row.price - column.price; extra < column.slack) {
            column.slack = extra;
            column.previous = from;
        }
        if (column.slack < least) {
            least = column.slack;
            nearest = index;
        }
    }
    for (Column& column : columns_) {
        if (column.is_reached) rows_[column.row].price += least;
        (column.is_reached ? column.price : column.slack) -= least;
    }
    return nearest;
}

std::int32_t Assignment::cost() const {
    std::int32_t sum = 0;
    for (std::size_t column = 0; column < rows_.size(); ++column)
        sum += rows_[columns_[column].row].costs[column];
    return sum;
}

}  // namespace ludolog::puzzlescript
