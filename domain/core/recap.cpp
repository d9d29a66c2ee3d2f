#include "domain/core/recap.hpp"

#include <algorithm>

#include "domain/core/session.hpp"
#include "domain/core/text.hpp"

namespace ludolog {

Recap::Recap(const StepTree& tree) : moves(tree.depth(tree.head())) {
    constexpr double longest_break = 5 * 60 * 1000;
    const Record* before = nullptr;
    for (const Record& record : tree.records()) {
        used_undo = used_undo || record.kind == Record::Kind::Move;
        if (record.kind == Record::Kind::Step && tree.command(record.step) == Session::hint_command) {
            used_hints = true;
            moves -= tree.leads_to_head(record.step) ? 1U : 0U;
        }
        // Not in whole numbers, since a file's times may be anything.
        if (before != nullptr)
            time += static_cast<Millis>(std::clamp(
                static_cast<double>(record.time) - static_cast<double>(before->time), 0.0, longest_break));
        before = &record;
    }
}

std::string Recap::text(bool game_has_hints) const {
    const Millis seconds = (time + 500) / 1000;
    const char* const hints = used_hints ? " · with hints" : " · no hints";
    return cat(seconds / 60, seconds % 60 < 10 ? ":0" : ":", seconds % 60,
               used_undo ? " · with undo" : " · no undo", game_has_hints ? hints : "");
}

}  // namespace ludolog
