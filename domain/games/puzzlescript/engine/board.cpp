#include "domain/games/puzzlescript/engine/board.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {
namespace {

constexpr Motions listed_mark = all_motions + 1;

}  // namespace

Board::Board(const Program& program, int width, int height)
    : program_(&program),
      cells_(width, height, program.words),
      layers_(static_cast<std::uint32_t>(program.layers.size())),
      stride_((cells_.size() + word_bits - 1) / word_bits + 1),
      planes_(std::size_t{program.plane_count} * stride_),
      counts_(program.plane_count),
      motions_(std::size_t{cells_.size()} * layers_),
      turn_log_(cells_.masks.size()),
      step_log_(cells_.masks.size()) {
    places_.reserve(cells_.size());
    moving_slots_.reserve(cells_.size());
    for (std::uint32_t cell = 0; cell < cells_.size(); ++cell) {
        const auto [x, y] = cells_.cell_at(cell);
        places_.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y)});
        put_in_plane(full_plane, cell, true);
    }
}

void Board::put_in_plane(Plane plane, std::uint32_t cell, bool is_member) {
    Word& bits = planes_[std::size_t{plane} * stride_ + cell / word_bits];
    const Word bit = Word{1} << (cell % word_bits);
    if (((bits & bit) != 0) == is_member) return;
    bits ^= bit;
    counts_[plane] += is_member ? 1U : ~0U;
}

void Board::store(std::uint32_t cell, std::uint32_t word, Word value) {
    const Word before = std::exchange(cells_.masks[cell * cells_.words + word], value);
    for_each_bit(before ^ value, [&](std::uint32_t bit) {
        const bool has_come = (value >> bit & 1U) != 0;
        for (const Selector& each : program_->selectors_of[word * word_bits + bit].of(program_->selectors))
            put_in_plane(each.plane, cell, has_come || holds_any(cell, each.mask));
    });
}

void Board::write(const Cells& cells) {
    for (std::uint32_t cell = 0; cell < cells_.size(); ++cell) {
        for (std::uint32_t word = 0; word < cells_.words; ++word) write(cell, word, cells.mask(cell)[word]);
    }
}

bool Board::set_motions(std::uint32_t cell, std::uint32_t layer, Motions motions) {
    const std::uint32_t slot = slot_of(cell, layer);
    const Motions before = this->motions(slot);
    if (before == motions) return false;
    if ((motions_[slot] & listed_mark) == 0) moving_slots_.push_back(slot);
    motions_[slot] = motions | listed_mark;
    const auto& planes = program_->layers[layer].motion_planes;
    for_each_bit(before ^ motions, [&](std::uint32_t bit) {
        if (planes[bit] != full_plane) put_in_plane(planes[bit], cell, (motions >> bit & 1U) != 0);
    });
    if (planes.back() != full_plane) put_in_plane(planes.back(), cell, motions != 0);
    return true;
}

void Board::copy_movements(std::vector<Movement>& movements) const {
    movements.clear();
    for (const std::uint32_t slot : moving_slots_) {
        if (motions(slot) != 0) movements.push_back({slot, motions(slot)});
    }
}

void Board::set_movements(std::span<const Movement> movements) {
    for (const std::uint32_t slot : moving_slots_) {
        if (motions(slot) != 0) set_motions(slot / layers_, slot % layers_, 0);
        motions_[slot] = 0;
    }
    moving_slots_.clear();
    for (const auto [slot, motions] : movements) set_motions(slot / layers_, slot % layers_, motions);
}

void Board::begin_turn() {
    for (const auto& [index, before] : turn_log_.entries()) step_log_.note(index, before);
    turn_log_.clear();
}

bool Board::has_turn_changed() const {
    return std::any_of(
        turn_log_.entries().begin(), turn_log_.entries().end(),
        [&](const ChangeLog::Entry& entry) { return cells_.masks[entry.index] != entry.before; });
}

void Board::restore(ChangeLog& log) {
    for (const auto& [index, before] : log.entries())
        store(index / cells_.words, index % cells_.words, before);
    log.clear();
}

void Board::undo_turn() {
    restore(turn_log_);
}

void Board::begin_step() {
    turn_log_.clear();
    step_log_.clear();
}

const ChangeLog& Board::step_log() {
    begin_turn();
    return step_log_;
}

void Board::undo_step() {
    begin_turn();
    restore(step_log_);
}

}  // namespace ludolog::puzzlescript
