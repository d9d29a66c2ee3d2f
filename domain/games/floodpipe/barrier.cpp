#include "domain/games/floodpipe/barrier.hpp"

#include <bit>

#include "domain/core/text.hpp"

namespace ludolog::floodpipe {
namespace {

std::size_t index_of(Side side) {
    return static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(side)));
}

}  // namespace

std::string_view word_for(Side side) {
    // Translators: a side of a cell, as in "open {side}" and "barrier {side}".
    constexpr std::array words{tr_later("up"), tr_later("right"), tr_later("down"), tr_later("left")};
    return words.at(index_of(side));
}

std::optional<Side> side_of_word(std::string_view word) {
    for (const Side side : sides) {
        if (same_ignoring_case(word, word_for(side))) return side;
    }
    return std::nullopt;
}

std::string text_for(Side side, const std::array<std::string, 4>& texts) {
    return texts.at(index_of(side));
}

}  // namespace ludolog::floodpipe
