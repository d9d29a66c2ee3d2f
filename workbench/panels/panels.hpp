#pragma once

#include "workbench/model/workspace.hpp"
#include "workbench/room/camera_session.hpp"
#include "workbench/widgets/pane.hpp"

namespace ludolog::workbench {

// The panels around the board. Each shows a tab and acts on it, and none knows another: the page gives them
// what they need of their neighbours.

/// Is told where on the screen the picked tool is being dragged, and when it is let go.
using DragTool = std::function<void(wxPoint, bool released)>;

Pane* make_palette(wxWindow* parent, OpenDocument& tab, DragTool drag_tool);
/// The view's options.
Pane* make_options_bar(wxWindow* parent, OpenDocument& tab);
Pane* make_balance(wxWindow* parent, OpenDocument& tab);
Pane* make_problems(wxWindow* parent, OpenDocument& tab);
Pane* make_history(wxWindow* parent, TabHistory& history);
/// Another step beside the board, while the two are compared.
Pane* make_comparison(wxWindow* parent, OpenDocument& tab);
Pane* make_playtests(wxWindow* parent, Workspace& workspace, OpenDocument& tab);
Pane* make_suggestions(wxWindow* parent, OpenDocument& tab);
/// A notebook of the history, the playtests and the suggestions.
Pane* make_record_tabs(wxWindow* parent, Workspace& workspace, OpenDocument& tab);
/// The problems, the balance and the record tabs.
Pane* make_findings_panel(wxWindow* parent, Workspace& workspace, OpenDocument& tab);
Pane* make_timeline(wxWindow* parent, const TabHistory& history, Playback& playback);

}  // namespace ludolog::workbench
