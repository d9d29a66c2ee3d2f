#pragma once

#include <cstdint>
#include <vector>

namespace ludolog::puzzlescript {

/// The cheapest way to give each row a column of its own, by the Hungarian method. One row can be exchanged
/// at a fraction of the cost of starting over.
class Assignment {
public:
    explicit Assignment(std::size_t size);

    /// Takes away every row.
    void clear();
    /// `costs` has one for each column, and must last while it is the row's.
    void set_row(std::size_t row, const std::int32_t* costs);
    /// Once every row is set.
    std::int32_t cost() const;

private:
    struct Column {
        /// The number of rows stands for none.
        std::size_t row = 0;
        std::int32_t price = 0;
        // While a row is being placed: the cheapest way here, and the column before this on it.
        std::int32_t slack = 0;
        std::size_t previous = 0;
        bool is_reached = false;
    };

    struct Row {
        const std::int32_t* costs = nullptr;
        std::int32_t price = 0;
    };

    std::size_t reach_another_column(std::size_t from);

    std::vector<Row> rows_;
    /// The last is where a new row waits.
    std::vector<Column> columns_;
};

}  // namespace ludolog::puzzlescript
