#include "domain/games/puzzlescript/engine/matcher.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {
namespace {

/// The 64 bits of a plane from any bit on.
Word bits_from(const Word* plane, std::uint32_t bit) {
    const Word* words = plane + bit / word_bits;
    const std::uint32_t shift = bit % word_bits;
    return words[0] >> shift | words[1] << 1U << (word_bits - 1 - shift);
}

}  // namespace

Matcher::Matcher(const Board& board)
    : board_(&board), program_(&board.program()), by_rows_(board.plane_words()) {
    starts_.reserve(board.cells().size());
    matches_.reserve(2 * std::size_t{board.cells().size()});
}

bool Matcher::find(const Rule& rule, std::int64_t& work) {
    matches_.clear();
    ends_.resize(1);
    for (const Pattern& pattern : rule.patterns.of(program_->patterns)) {
        find_starts(rule, pattern.segments[0], work);
        for (const std::uint32_t start : starts_) {
            Match match{start};
            if (pattern.segment_count == 1) {
                matches_.push_back(match);
            } else {
                add_rest(rule, pattern, match, 1, work);
            }
        }
        if (matches_.size() == ends_.back() || has_overflowed()) return false;
        ends_.push_back(matches_.size());
    }
    return true;
}

void Matcher::find_starts(const Rule& rule, const Segment& segment, std::int64_t& work) {
    starts_.clear();
    const std::uint32_t step = step_of(rule);
    const std::uint32_t span = (segment.length - 1) * step;
    if (span >= board_->cells().size()) return;
    const std::uint32_t end = board_->cells().size() - span;
    const auto height = static_cast<std::uint32_t>(board_->cells().height);
    const std::uint32_t reach_down = is_horizontal(rule) ? 0 : span;

    // The rarest thing goes first, since most words end there.
    const std::span<const Test> tests = segment.tests.of(program_->tests);
    Test rarest;
    for (const Test& test : tests) {
        if (!test.is_negated && board_->count(test.plane) < board_->count(rarest.plane)) rarest = test;
    }
    const Word* first = board_->plane(rarest.plane);
    for (std::uint32_t base = 0; base < end; base += word_bits) {
        Word found = bits_from(first, base + rarest.offset * step);
        for (auto test = tests.begin(); found != 0 && test != tests.end(); ++test, ++work)
            found &= bits_from(board_->plane(test->plane), base + test->offset * step) ^
                     (test->is_negated ? ~Word{0} : 0);
        for_each_bit(found, [&](std::uint32_t bit) {
            if (base + bit < end && board_->row_of(base + bit) + reach_down < height)
                starts_.push_back(base + bit);
        });
    }
    work += end / word_bits + 1 + std::ssize(starts_);
    if (starts_.size() > 1 && is_horizontal(rule)) order_starts_by_rows();
}

void Matcher::order_starts_by_rows() {
    const auto width = static_cast<std::uint32_t>(board_->cells().width);
    const auto height = static_cast<std::uint32_t>(board_->cells().height);
    for (const std::uint32_t cell : starts_) {
        const std::uint32_t place = board_->row_of(cell) * width + board_->column_of(cell);
        by_rows_[place / word_bits] |= Word{1} << (place % word_bits);
    }
    starts_.clear();
    for (std::uint32_t word = 0; word < by_rows_.size(); ++word) {
        for_each_bit(std::exchange(by_rows_[word], 0), [&](std::uint32_t bit) {
            const std::uint32_t place = word * word_bits + bit;
            starts_.push_back(place % width * height + place / width);
        });
    }
}

/// Tries the segments after an ellipsis at every distance, the nearest first.
void Matcher::add_rest(const Rule& rule, const Pattern& pattern, Match& match, std::size_t next,
                       std::int64_t& work) {
    if (has_overflowed()) return;
    if (next == pattern.segment_count) return matches_.push_back(match);
    const std::uint32_t previous = match[next - 1];
    const std::uint32_t step = step_of(rule);
    const Segment& segment = pattern.segments[next];
    const auto side = is_horizontal(rule) ? board_->cells().width : board_->cells().height;
    const auto from =
        static_cast<int>(is_horizontal(rule) ? board_->column_of(previous) : board_->row_of(previous));
    const auto length = static_cast<int>(segment.length);
    const bool goes_back = rule.direction == Motion::Up || rule.direction == Motion::Left;
    for (int at = goes_back ? from - length : from + static_cast<int>(pattern.segments[next - 1].length);
         at >= 0 && at + length <= side; at += goes_back ? -1 : 1, ++work) {
        match[next] = previous + static_cast<std::uint32_t>(at - from) * step;
        if (holds(segment, match[next], step)) add_rest(rule, pattern, match, next + 1, work);
    }
}

bool Matcher::holds(const Segment& segment, std::uint32_t start, std::uint32_t step) const {
    const std::span<const Test> tests = segment.tests.of(program_->tests);
    return std::all_of(tests.begin(), tests.end(), [&](const Test& test) {
        return board_->is_in(test.plane, start + test.offset * step) != test.is_negated;
    });
}

bool Matcher::holds(const Rule& rule, const Pattern& pattern, const Match& match) const {
    for (std::size_t index = 0; index < pattern.segment_count; ++index) {
        if (!holds(pattern.segments[index], match[index], step_of(rule))) return false;
    }
    return true;
}

}  // namespace ludolog::puzzlescript
