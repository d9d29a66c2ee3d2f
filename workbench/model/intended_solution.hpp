#pragma once

#include "workbench/model/open_document.hpp"

namespace ludolog::workbench {

/// Whether the editor that is in front lets the designer try out a solution.
bool has_trial_play(const OpenDocument& tab);
/// Whether what the designer is trying out in the editor wins.
bool can_keep_solution(const OpenDocument& tab);
/// Keeps that among the level's playtests, as its intended solution.
void keep_solution(OpenDocument& tab);

}  // namespace ludolog::workbench
