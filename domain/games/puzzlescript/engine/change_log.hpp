#pragma once

#include "domain/games/puzzlescript/engine/program.hpp"

namespace ludolog::puzzlescript {

/// What some words held when the log was last cleared. Each is noted once, so the log has room for them all.
class ChangeLog {
public:
    struct Entry {
        std::uint32_t index = 0;
        Word before = 0;
    };

    explicit ChangeLog(std::size_t words) : is_noted_(words) { entries_.reserve(words); }

    const std::vector<Entry>& entries() const { return entries_; }
    void note(std::uint32_t index, Word before) {
        if (is_noted_[index] != 0) return;
        is_noted_[index] = 1;
        entries_.push_back({index, before});
    }
    void clear() {
        for (const Entry& entry : entries_) is_noted_[entry.index] = 0;
        entries_.clear();
    }

private:
    std::vector<Entry> entries_;
    std::vector<std::uint8_t> is_noted_;
};

}  // namespace ludolog::puzzlescript
