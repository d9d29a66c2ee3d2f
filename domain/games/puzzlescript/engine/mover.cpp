#include "domain/games/puzzlescript/engine/mover.hpp"

#include <algorithm>
#include <utility>

namespace ludolog::puzzlescript {

Mover::Mover(Board& board)
    : board_(&board),
      layers_(static_cast<std::uint32_t>(board.program().layers.size())),
      rigid_groups_(board.program().has_rigid_rules ? std::size_t{board.cells().size()} * layers_ : 0) {
    waiting_.reserve(board.cells().size());
}

bool Mover::bind(std::uint32_t cell, std::span<const MotionEdit> edits, std::uint8_t rigid_group) {
    const auto is_free = [&](const MotionEdit& edit) {
        return edit.clear == all_motions && rigid_groups_[board_->slot_of(cell, edit.layer)] == 0;
    };
    if (std::none_of(edits.begin(), edits.end(), is_free)) return false;
    for (const MotionEdit& edit : edits) {
        if (edit.clear != all_motions) continue;
        const std::uint32_t slot = board_->slot_of(cell, edit.layer);
        if (rigid_groups_[slot] == 0) bound_slots_.push_back(slot);
        rigid_groups_[slot] |= rigid_group;
    }
    return true;
}

bool Mover::try_move(std::uint32_t slot) {
    const std::uint32_t cell = slot / layers_;
    const auto width = static_cast<std::uint32_t>(board_->cells().width);
    const auto height = static_cast<std::uint32_t>(board_->cells().height);
    std::uint32_t target = cell;
    switch (board_->motions(slot)) {
        case bit_of(Motion::Action): return true;
        case bit_of(Motion::Up): target -= board_->row_of(cell) > 0 ? 1U : 0U; break;
        case bit_of(Motion::Down): target += board_->row_of(cell) + 1 < height ? 1U : 0U; break;
        case bit_of(Motion::Left): target -= board_->column_of(cell) > 0 ? height : 0; break;
        case bit_of(Motion::Right): target += board_->column_of(cell) + 1 < width ? height : 0; break;
        default: break;
    }
    const Slice<MaskPart> layer = board_->program().layers[slot % layers_].mask;
    if (target == cell || board_->holds_any(target, layer)) return false;
    for (const auto [word, bits] : layer.of(board_->program().mask_parts)) {
        board_->write(target, word, board_->word(target, word) | (board_->word(cell, word) & bits));
        board_->write(cell, word, board_->word(cell, word) & ~bits);
    }
    return true;
}

RigidGroups Mover::move_all(std::int64_t& work) {
    waiting_.clear();
    for (const std::uint32_t slot : board_->moving_slots()) {
        if (board_->motions(slot) != 0) waiting_.push_back(slot);
    }
    std::sort(waiting_.begin(), waiting_.end());
    // One thing's move may make room for another, so the rest is tried again until nothing moves.
    for (std::size_t before = 0; before != waiting_.size();) {
        before = waiting_.size();
        work += 2 * static_cast<std::int64_t>(before);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < before; ++index) {
            if (!try_move(waiting_[index])) waiting_[kept++] = waiting_[index];
        }
        waiting_.resize(kept);
    }
    board_->set_movements({});
    if (bound_slots_.empty()) return 0;

    RigidGroups failed = 0;
    std::optional<std::uint32_t> blamed_cell;
    for (const std::uint32_t slot : waiting_) {
        // Only a cell's lowest layer counts.
        if (rigid_groups_[slot] == 0 || std::exchange(blamed_cell, slot / layers_) == slot / layers_)
            continue;
        failed |= RigidGroups{1} << rigid_groups_[slot];
    }
    for (const std::uint32_t slot : bound_slots_) rigid_groups_[slot] = 0;
    bound_slots_.clear();
    return failed;
}

}  // namespace ludolog::puzzlescript
