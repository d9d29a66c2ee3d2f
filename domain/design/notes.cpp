#include "domain/design/notes.hpp"

#include <algorithm>

#include "domain/core/language.hpp"
#include "domain/core/text.hpp"

namespace ludolog {

std::vector<Note> notes_of(const Session& play) {
    std::vector<Note> notes;
    for (const StepId step : play.tree().named_steps())
        notes.push_back({step, std::string(play.tree().name_of(step))});
    std::sort(notes.begin(), notes.end(), [](const Note& a, const Note& b) { return a.step < b.step; });
    return notes;
}

void carry_notes_over(const Session& recorded, Rerun& rerun) {
    // The names become part of a journal.
    const InEnglish stored;
    const std::vector<StepId>& sources = rerun.sources;
    for (const auto& [step, text] : notes_of(recorded)) {
        // The sources are one branch, so they are in order.
        StepId kept = step;
        while (kept != 0 && !std::binary_search(sources.begin(), sources.end(), kept))
            kept = recorded.tree().parent(kept);
        const auto place =
            static_cast<StepId>(std::upper_bound(sources.begin(), sources.end(), kept) - sources.begin());
        const std::string told =
            kept == step ? text : tr("After {step}: {note}", in_quotes(recorded.label(step)), text);
        rerun.play->name(place, summary_line({std::string(rerun.play->tree().name_of(place)), told}), 0);
    }
}

}  // namespace ludolog
