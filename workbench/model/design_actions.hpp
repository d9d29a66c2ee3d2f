#pragma once

#include "workbench/model/open_document.hpp"
#include "workbench/model/workspace.hpp"

namespace ludolog::workbench {

// What a designer does with an edit besides drawing.

/// Starts a test play, and plays the solver's proof back in it.
void show_solution(OpenDocument& tab);
/// The same for a play that a verdict has brought, such as a shortcut.
void show_play(OpenDocument& tab, const Commands& commands);
/// Makes one of the assistant's suggestions, as one step.
void take_suggestion(OpenDocument& tab, std::size_t index);
std::vector<Cell> selected_cells(const OpenDocument& tab);
std::string label_of(Goal goal);

/// Opens a recorded play on the level as it is now, where it goes wrong, and with its notes.
void open_playtest(OpenDocument& tab, const fs::path& file, std::size_t index = 0);
/// The same for a play of another level of its file, in the tab of that level.
void open_playtest_of_level(Workspace& workspace, OpenDocument& tab, std::size_t index, const fs::path& file,
                            std::size_t play = 0);
void add_playtests(OpenDocument& tab, const std::vector<fs::path>& files);
void ask_and_add_playtests(OpenDocument& tab);
void remove_playtest(OpenDocument& tab, const fs::path& file);

bool can_resize(const OpenDocument& tab);
void ask_and_resize(OpenDocument& tab);

}  // namespace ludolog::workbench
