#pragma once

#include <array>
#include <span>

#include "domain/games/treasure/level.hpp"

namespace ludolog::treasure {

/// The places where treasures of one side may still lie, by their top-left cells, each with a weight: how
/// many treasures are to be expected there. What a dig rules out costs only as much as the area it touches.
class Places {
public:
    Places(int side, int field_width, int field_height);

    int side() const { return side_; }
    bool is_possible(Cell place) const { return is_possible_.contains(place) && is_possible_[place] != 0; }
    void rule_out_nearer_than(int distance, Cell cell);
    void rule_out_overlaps(const Treasure& found);
    /// For each cell of the field, how many possible places cover it.
    const Grid<int>& cover() const { return cover_; }

    /// Gives all possible places the same weight.
    void share_out(int hidden);
    double share() const { return share_; }
    /// The place must be possible.
    void raise(Cell place, double factor);
    const std::vector<Cell>& raised() const { return raised_; }
    double weight_at(Cell place) const;

    /// Adds to each cell's likelihood the weights of the places that cover it. The cells must be in reading
    /// order. What a cell gets, down to its rounding, does not depend on which others are asked for.
    void add_likelihoods(std::span<const Cell> cells, std::span<double> likelihoods);

private:
    /// Going along a row, the number of its possible places over a cell changes by one at some columns.
    struct Steps {
        bool is_stale = true;
        std::array<std::int8_t, max_side> changes{};
        /// For each column, how many of the changes have come by then.
        std::array<std::uint8_t, max_side> passed{};
    };
    using RowSums = std::array<double, max_side + 1>;

    /// Looks only at the places from `first` to `last`, which may stick out of the field.
    void rule_out(Cell first, Cell last, const auto& is_impossible);
    void uncover(Cell first, const Grid<std::uint8_t>& removed);
    const Steps& steps_of(int y);
    /// Gives, for each column, the index of its sum.
    std::span<const std::uint8_t> sum_along_row(int y, RowSums& sums);

    int side_;
    Grid<std::uint8_t> is_possible_;
    int count_;
    Grid<int> cover_;
    /// By row.
    std::vector<Steps> steps_;
    double share_ = 0;
    std::vector<Cell> raised_;
    /// 0 where the weight is the share.
    Grid<double> raised_weights_;
    std::vector<std::uint8_t> is_row_raised_;
    /// Kept only to save allocating it for each dig.
    std::vector<double> row_sums_;
};

}  // namespace ludolog::treasure
