#pragma once

#include <bit>

#include "domain/core/cell.hpp"
#include "domain/games/puzzlescript/engine/program.hpp"

namespace ludolog::puzzlescript {

/// Calls `visit` with the position of each bit that is set, the lowest first.
void for_each_bit(Word bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

/// The objects on a board. Cells are numbered column by column, which is the order in which things move.
struct Cells {
    int width = 0;
    int height = 0;
    std::uint32_t words = 1;
    std::vector<Word> masks{};

    Cells() = default;
    Cells(int columns, int rows, std::uint32_t words_in_a_cell)
        : width(columns), height(rows), words(words_in_a_cell), masks(std::size_t{size()} * words) {}

    std::uint32_t size() const { return static_cast<std::uint32_t>(width * height); }
    std::uint32_t index_of(Cell cell) const { return static_cast<std::uint32_t>(cell.x * height + cell.y); }
    Cell cell_at(std::uint32_t index) const {
        return {static_cast<int>(index) / height, static_cast<int>(index) % height};
    }

    /// Up, down, left and right. One beyond the edge is `size()`.
    std::array<std::uint32_t, 4> neighbours_of(std::uint32_t index) const {
        const auto [x, y] = cell_at(index);
        const auto column = static_cast<std::uint32_t>(height);
        return {y > 0 ? index - 1 : size(), y + 1 < height ? index + 1 : size(),
                x > 0 ? index - column : size(), x + 1 < width ? index + column : size()};
    }

    std::span<const Word> mask(std::uint32_t index) const {
        return {masks.data() + std::size_t{index} * words, words};
    }
    bool has(std::uint32_t index, std::uint32_t object) const {
        return (mask(index)[object / word_bits] >> (object % word_bits) & 1U) != 0;
    }
    void add(std::uint32_t index, std::uint32_t object) {
        masks[index * words + object / word_bits] |= Word{1} << (object % word_bits);
    }
    void remove(std::uint32_t index, std::uint32_t object) {
        masks[index * words + object / word_bits] &= ~(Word{1} << (object % word_bits));
    }
    /// From the lowest layer up.
    void for_each_object(std::uint32_t index, const auto& visit) const {
        for (std::uint32_t word = 0; word < words; ++word)
            for_each_bit(mask(index)[word], [&](std::uint32_t bit) { visit(word * word_bits + bit); });
    }

    bool operator==(const Cells&) const = default;
};

}  // namespace ludolog::puzzlescript
