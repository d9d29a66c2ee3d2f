#pragma once

#include <memory>
#include <vector>

#include <wx/panel.h>

#include "workbench/desk/board_panel.hpp"
#include "workbench/widgets/property_form.hpp"

namespace ludolog::workbench {

/// One document's tab: lays the panels out around the board.
class DocumentPage final : public wxPanel {
public:
    DocumentPage(wxWindow* parent, Shell& shell, std::unique_ptr<Document> document);
    ~DocumentPage() override;

    Desk& desk() { return desk_; }
    const Desk& desk() const { return desk_; }
    BoardPanel& board() { return *board_; }

    /// Brings every panel up to date with the desk, the theme and the preferences.
    void show_state();
    void focus_board() { board_->SetFocus(); }
    /// Makes a step of a property that is still being typed.
    void commit_typing() { form_->commit(); }
    /// Before the page is hidden or closed.
    void put_aside();

private:
    void build_left_panel();
    void build_right_panel();
    void resize_panel(int& width, double by);
    void arrange_panels();

    Preferences& preferences_;
    Desk desk_;
    BoardPanel* board_ = nullptr;
    wxPanel* left_ = nullptr;
    wxPanel* right_ = nullptr;
    PropertyForm* form_ = nullptr;
    std::vector<wxWindow*> edit_only_;
    std::vector<wxWindow*> side_windows_;
};

}  // namespace ludolog::workbench
