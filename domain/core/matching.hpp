#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ludolog {

/// x, y and a layer.
using Whereabouts = std::array<int, 3>;

/// For each thing of a level, its index in another version of that level, if it is still there.
using Matching = std::vector<std::optional<std::size_t>>;

/// By position, also if everything has been shifted together. If as many things are left over on both
/// sides, they have been moved, and are matched in order.
Matching match_by_place(const std::vector<Whereabouts>& before, const std::vector<Whereabouts>& after);

/// A recorded step, as it is made in an edited level.
template <class Event>
struct Echo {
    std::string command;
    /// What chance produced then, if it should not be asked again.
    std::optional<Event> event{};
};

}  // namespace ludolog
