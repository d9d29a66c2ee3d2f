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

}  // namespace ludolog::puzzlescript
