#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <wx/frame.h>
#include <wx/simplebook.h>

#include "workbench/desk/document_page.hpp"
#include "workbench/shell/shell.hpp"
#include "workbench/shell/tab_strip.hpp"

namespace ludolog::workbench {

/// The window: menus, tabs, and the opening, saving and closing of documents.
class MainFrame final : public wxFrame, public Shell {
public:
    MainFrame(const fs::path& state_folder, const fs::path& config_folder);
    ~MainFrame() override;

    Preferences& preferences() override { return preferences_; }
    const Shelf& shelf() const override { return shelf_; }
    BestResults& best_results() override { return best_results_; }
    AnyLevel starter_level(const Game& game) override;
    void open(const fs::path& path) override;
    void open_level(const fs::path& path, std::size_t index) override;
    void show_story(const std::shared_ptr<Story>& story) override;
    void play_story(const std::shared_ptr<Story>& story, std::size_t index) override;
    void go_home() override;
    void quit() override { Close(); }
    void ask_and_open() override;
    void resume(const Note& note) override;
    void edit(const AnyLevel& level) override;
    void play(const AnyLevel& level) override;
    void play_new(const Game& game) override;
    void save_as() override;
    void show_settings(const Game& game) override;

    /// Null unless the current tab is a document.
    DocumentPage* current_page() const;

private:
    // main_frame.cpp: the window and its tabs.
    Page& page_at(std::size_t index) const;
    DocumentPage* document_at(std::size_t index) const;
    std::size_t current_index() const { return static_cast<std::size_t>(book_->GetSelection()); }
    const Game& current_game() const;
    DocumentPage& add_page(std::unique_ptr<Document> document, const Diagnostics& warnings = {});
    void select(std::size_t index);
    bool may_close(std::size_t index);
    void close_tab(std::size_t index);
    void show_tabs();
    void restore_geometry();
    void notice_outside_change() const;
    void on_close(wxCloseEvent& event);
    void apply_theme(ThemeChoice choice);

    // main_frame_files.cpp
    fs::path usual_folder() const;
    void rejoin_story(Desk& desk);
    void offer_recovery(const fs::path& path, const Diagnostic& damage);
    void new_pack(const Game& game);
    void save();
    void export_current();
    /// Runs something that writes, and tells how it went.
    void write_and_tell(const std::function<Result<std::string>()>& write);

    // main_frame_menus.cpp
    using Condition = std::function<bool()>;
    wxMenuItem* add_item(wxMenu* menu, const wxString& label, std::function<void()> action,
                         Condition enabled = {}, Condition checked = {});
    /// An item that acts on the current document, and is off without one.
    wxMenuItem* add_page_item(wxMenu* menu, const wxString& label,
                              const std::function<void(DocumentPage&)>& action,
                              const std::function<bool(const Desk&)>& enabled = {});
    wxMenu* file_menu();
    wxMenu* edit_menu();
    wxMenu* game_menu();
    wxMenu* view_menu();
    wxMenu* help_menu();

    Preferences preferences_;
    Shelf shelf_;
    BestResults best_results_;
    fs::path removed_levels_;
    TabStrip* tabs_ = nullptr;
    wxSimplebook* book_ = nullptr;
};

}  // namespace ludolog::workbench
