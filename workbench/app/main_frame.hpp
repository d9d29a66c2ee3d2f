#pragma once

#include <wx/frame.h>

#include "workbench/app/document_page.hpp"
#include "workbench/app/tab_book.hpp"
#include "workbench/app/window_dialogs.hpp"
#include "workbench/app/window_loop.hpp"
#include "workbench/model/menu_command.hpp"
#include "workbench/model/remembered_tabs.hpp"

namespace ludolog::workbench {

/// The window: it owns the model, and has a page for each of its tabs.
class MainFrame final : public wxFrame {
public:
    MainFrame(const fs::path& state_folder, const fs::path& config_folder);
    ~MainFrame() override;

    Workspace& workspace() { return workspace_; }
    Preferences& preferences() { return preferences_; }
    const std::vector<MenuCommand>& menu_commands() const { return menu_commands_; }
    /// Opens the tabs of the last run, and from then on remembers them for the next.
    void restore_tabs() { remembered_tabs_.restore(); }
    Page& page_at(std::size_t index) const;
    /// Null unless the current tab is a document.
    DocumentPage* current_page() const;
    /// After the preference or the desktop's theme has changed.
    void apply_theme();
    /// Remembers a language by its code, or the system's by none, and offers the restart that it takes.
    void choose_language(std::string_view code);

    /// Is called once the window has closed for that restart.
    std::function<void()> on_restart;

private:
    void add_page(std::size_t index);
    void show_page(std::size_t index);
    void show_tabs();
    void on_close(wxCloseEvent& event);

    WindowLoop loop_;
    Preferences preferences_;
    WindowDialogs dialogs_;
    Services services_;
    Workspace workspace_;
    RememberedTabs remembered_tabs_;
    std::vector<MenuCommand> menu_commands_;
    TabBook* book_ = nullptr;
};

}  // namespace ludolog::workbench
