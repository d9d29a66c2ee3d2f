#include "domain/games/puzzlescript/engine/program.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {

bool Program::is_in_plane(std::uint32_t object, Plane plane) const {
    const std::span<const Selector> own = selectors_of[object].of(selectors);
    return std::any_of(own.begin(), own.end(), [&](const Selector& each) { return each.plane == plane; });
}

bool Program::draws_by_chance(const Rule& rule) const {
    for (const Pattern& pattern : rule.patterns.of(patterns)) {
        for (const CellEdit& edit : pattern.edits.of(cell_edits)) {
            const std::span<const MotionEdit> motions = edit.motions.of(motion_edits);
            if (edit.choices.count != 0 ||
                std::any_of(motions.begin(), motions.end(), [](MotionEdit each) { return each.is_random; }))
                return true;
        }
    }
    return false;
}

void Program::ban(std::span<const int> lines) {
    constexpr std::uint32_t commands = Cancel | Restart | Win | Again | Checkpoint;
    for (Rule& rule : rules) {
        if (!std::binary_search(lines.begin(), lines.end(), rule.line)) continue;
        rule.ban = !rule.has_edits || (rule.effects & commands) != 0 ? Ban::OnMatch : Ban::OnChange;
        has_bans = true;
    }
}

}  // namespace ludolog::puzzlescript
