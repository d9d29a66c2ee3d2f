#include "domain/player/play_stats.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/history/save_marks.hpp"

namespace ludolog {

PlayStats::PlayStats(const Session& play, std::optional<Millis> seen_at)
    : moves(play.tree().depth(play.head())) {
    constexpr double longest_break = 5 * 60 * 1000;
    if (play.has_hints()) used_hints = false;
    std::optional<Millis> before = seen_at;
    for (std::size_t index = 0; index < play.tree().records().size(); ++index) {
        // Saving a game that is over must not add to its time.
        if (step_marked_by(play.tree(), index)) continue;
        const Record& record = play.tree().records()[index];
        used_undo = used_undo || record.kind == Record::Kind::Move;
        if (record.kind == Record::Kind::Step && play.is_hint(record.step)) {
            used_hints = true;
            if (play.tree().leads_to_head(record.step)) --moves;
        }
        // Not in whole numbers, since a file's times may be anything.
        const double pause =
            static_cast<double>(record.time) - static_cast<double>(before.value_or(record.time));
        time += static_cast<Millis>(std::clamp(pause, 0.0, longest_break));
        before = record.time;
    }
}

std::string PlayStats::moves_text() const {
    return trn("{count} move", "{count} moves", moves);
}

std::string PlayStats::text() const {
    const Millis seconds = (time + 500) / 1000;
    std::vector<std::string> phrases{fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                                     used_undo ? tr("with undo") : tr("no undo")};
    if (used_hints) phrases.push_back(*used_hints ? tr("with hints") : tr("no hints"));
    return summary_line(phrases);
}

}  // namespace ludolog
