#pragma once

#include "domain/games/puzzlescript/engine/cells.hpp"
#include "domain/games/puzzlescript/engine/change_log.hpp"

namespace ludolog::puzzlescript {

/// The motions of one layer of one cell. A slot is `cell * layers + layer`.
struct Movement {
    std::uint32_t slot = 0;
    Motions motions = 0;

    bool operator==(const Movement&) const = default;
};

/// The board that the rules work on. It keeps the planes in step with the cells, and can take changes back.
class Board {
public:
    /// The program must outlive it.
    Board(const Program& program, int width, int height);

    const Program& program() const { return *program_; }
    const Cells& cells() const { return cells_; }
    std::uint32_t row_of(std::uint32_t cell) const { return places_[cell].row; }
    std::uint32_t column_of(std::uint32_t cell) const { return places_[cell].column; }

    /// A plane has one word more, which is 0, so that a shifted read may run over its end.
    std::uint32_t plane_words() const { return stride_ - 1; }
    const Word* plane(Plane plane) const { return planes_.data() + std::size_t{plane} * stride_; }
    std::uint32_t count(Plane plane) const { return counts_[plane]; }
    bool is_in(Plane which, std::uint32_t cell) const {
        return (plane(which)[cell / word_bits] >> (cell % word_bits) & 1U) != 0;
    }
    /// One word of the cells that are in all of these.
    Word in_all(const std::vector<Plane>& planes, std::uint32_t word) const {
        Word bits = plane(full_plane)[word];
        for (const Plane each : planes) bits &= plane(each)[word];
        return bits;
    }

    Word word(std::uint32_t cell, std::uint32_t word) const {
        return cells_.masks[cell * cells_.words + word];
    }
    /// Says whether that changed anything.
    bool write(std::uint32_t cell, std::uint32_t word, Word value) {
        if (value == this->word(cell, word)) return false;
        turn_log_.note(cell * cells_.words + word, this->word(cell, word));
        store(cell, word, value);
        return true;
    }
    /// Between steps. It is not logged.
    void toggle(std::uint32_t cell, std::uint32_t object) {
        store(cell, object / word_bits, word(cell, object / word_bits) ^ Word{1} << (object % word_bits));
    }
    /// They have its size.
    void write(const Cells& cells);
    bool holds_any(std::uint32_t cell, Slice<MaskPart> mask) const {
        for (const MaskPart& part : mask.of(program_->mask_parts)) {
            if ((word(cell, part.word) & part.bits) != 0) return true;
        }
        return false;
    }

    std::uint32_t slot_of(std::uint32_t cell, std::uint32_t layer) const { return cell * layers_ + layer; }
    Motions motions(std::uint32_t slot) const { return motions_[slot] & all_motions; }
    bool set_motions(std::uint32_t cell, std::uint32_t layer, Motions motions);
    /// Every slot that has motions, and some that have had.
    const std::vector<std::uint32_t>& moving_slots() const { return moving_slots_; }
    void copy_movements(std::vector<Movement>& movements) const;
    /// In place of all others.
    void set_movements(std::span<const Movement> movements);

    // A step is made of turns, and the objects' changes in either can be taken back.

    void begin_turn();
    bool has_turn_changed() const;
    void undo_turn();
    void begin_step();
    /// The words that the step has written so far. It ends the turn.
    const ChangeLog& step_log();
    void undo_step();

private:
    struct Place {
        std::uint16_t column = 0;
        std::uint16_t row = 0;
    };

    void store(std::uint32_t cell, std::uint32_t word, Word value);
    void restore(ChangeLog& log);
    void put_in_plane(Plane plane, std::uint32_t cell, bool is_member);

    const Program* program_;
    Cells cells_;
    std::uint32_t layers_;
    std::uint32_t stride_;
    std::vector<Place> places_;
    std::vector<Word> planes_;
    std::vector<std::uint32_t> counts_;
    /// The bit above the motions says that the slot is listed.
    std::vector<Motions> motions_;
    std::vector<std::uint32_t> moving_slots_;
    ChangeLog turn_log_;
    ChangeLog step_log_;
};

}  // namespace ludolog::puzzlescript
