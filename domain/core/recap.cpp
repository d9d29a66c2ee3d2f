#include "domain/core/recap.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {

Recap::Recap(const StepTree& tree) : moves(tree.depth(tree.head())) {
    constexpr double longest_break = 5 * 60 * 1000;
    const Record* before = nullptr;
    for (const Record& record : tree.records()) {
        used_undo = used_undo || record.kind == Record::Kind::Move;
        // Not in whole numbers, since a file's times may be anything.
        if (before != nullptr)
            time += static_cast<Millis>(std::clamp(
                static_cast<double>(record.time) - static_cast<double>(before->time), 0.0, longest_break));
        before = &record;
    }
}

std::string Recap::clock() const {
    const Millis seconds = (time + 500) / 1000;
    return cat(seconds / 60, seconds % 60 < 10 ? ":0" : ":", seconds % 60);
}

}  // namespace ludolog
