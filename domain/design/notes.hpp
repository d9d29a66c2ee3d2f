#pragma once

// A tester's notes are the names of a play's steps.

#include "domain/game/session.hpp"

namespace ludolog {

struct Note {
    StepId step = 0;
    std::string text;
};

std::vector<Note> notes_of(const Session& play);

/// Names the steps of a rerun after those that they repeat. A note at a step that it lacks, because that was
/// undone or is now refused, goes to the last step on the way there.
void carry_notes_over(const Session& recorded, Rerun& rerun);

}  // namespace ludolog
