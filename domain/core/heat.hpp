#pragma once

#include <array>
#include <map>

#include "domain/core/session.hpp"

namespace ludolog {

/// By `Deed`.
constexpr std::array<std::string_view, 6> deed_names{"Clicked",   "Dug",       "Died",
                                                     "Got stuck", "Hesitated", "Undid"};

/// What many plays did where, on all their branches. Its size does not grow with their number.
class Heat {
public:
    /// By row and column.
    using Counts = std::map<std::pair<int, int>, std::int64_t>;

    void add(const Session& play);

    const Counts& of(Deed deed) const { return counts_.at(static_cast<std::size_t>(deed)); }
    /// Those that have happened at all.
    std::vector<Deed> deeds() const;
    std::int64_t plays() const { return plays_; }
    /// "4 plays · 75% won · 12.5 steps and 1.3 undos a play".
    std::string summary() const;

private:
    void count(Deed deed, Cell cell) { ++counts_.at(static_cast<std::size_t>(deed))[{cell.y, cell.x}]; }

    std::array<Counts, deed_names.size()> counts_;
    std::int64_t plays_ = 0;
    std::int64_t wins_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t undos_ = 0;
};

}  // namespace ludolog
