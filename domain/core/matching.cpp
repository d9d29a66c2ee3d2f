#include "domain/core/matching.hpp"

#include <algorithm>
#include <map>

namespace ludolog {
namespace {

Matching match_shifted(const std::vector<Whereabouts>& before, const std::vector<Whereabouts>& after, int x,
                       int y) {
    std::multimap<Whereabouts, std::size_t> unmatched;
    for (std::size_t index = 0; index < after.size(); ++index) unmatched.emplace(after[index], index);
    Matching matching(before.size());
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Whereabouts wanted{before[index][0] + x, before[index][1] + y, before[index][2]};
        const auto found = unmatched.lower_bound(wanted);
        if (found == unmatched.end() || found->first != wanted) continue;
        matching[index] = found->second;
        unmatched.erase(found);
    }
    return matching;
}

bool is_whole(const Matching& matching) {
    return std::find(matching.begin(), matching.end(), std::nullopt) == matching.end();
}

}  // namespace

Matching match_by_place(const std::vector<Whereabouts>& before, const std::vector<Whereabouts>& after) {
    Matching matching = match_shifted(before, after, 0, 0);
    if (is_whole(matching) || before.size() != after.size()) return matching;
    const Whereabouts from = *std::min_element(before.begin(), before.end());
    const Whereabouts to = *std::min_element(after.begin(), after.end());
    if (Matching shifted = match_shifted(before, after, to[0] - from[0], to[1] - from[1]); is_whole(shifted))
        return shifted;

    std::vector<bool> is_taken(after.size(), false);
    for (const std::optional<std::size_t> index : matching) {
        if (index) is_taken[*index] = true;
    }
    std::size_t next = 0;
    for (std::optional<std::size_t>& index : matching) {
        while (!index && is_taken[next]) ++next;
        if (!index) index = next++;
    }
    return matching;
}

}  // namespace ludolog
