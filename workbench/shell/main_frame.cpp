#include "workbench/shell/main_frame.hpp"

#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/menu.h>
#include <wx/sizer.h>

#include "domain/games.hpp"
#include "persistence/system/host.hpp"
#include "workbench/shell/file_dialogs.hpp"
#include "workbench/shell/settings_dialog.hpp"
#include "workbench/widgets/icons.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

class OpenDroppedFiles final : public wxFileDropTarget {
public:
    explicit OpenDroppedFiles(MainFrame& frame) : frame_(frame) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override {
        // Later, because opening may show a dialog, and the other program waits for this answer.
        for (const wxString& file : files)
            frame_.CallAfter([&frame = frame_, path = path_from_wx(file)] { frame.open(path); });
        return true;
    }

private:
    MainFrame& frame_;
};

}  // namespace

MainFrame::MainFrame(const fs::path& state_folder, const fs::path& config_folder)
    : preferences_(config_folder), shelf_(state_folder) {
    choose_theme(preferences_.theme);
    Create(nullptr, wxID_ANY, "Ludolog");
    restore_geometry();
    wxIcon icon;
    icon.CopyFromBitmap(to_bitmap(emblem(), {128, 128}, 1));
    SetIcon(icon);

    auto* content = new wxPanel(this);
    tabs_ = new TabStrip(
        content, [this](std::size_t index) { select(index); },
        [this](std::size_t index) { close_tab(index); });
    book_ = new wxSimplebook(content);
    home_ = new HomePage(book_, *this);
    book_->AddPage(home_, "", true);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(tabs_, 0, wxEXPAND);
    column->Add(book_, 1, wxEXPAND);
    content->SetSizer(column);

    auto* menus = new wxMenuBar;
    menus->Append(file_menu(), "&File");
    menus->Append(edit_menu(), "&Edit");
    menus->Append(game_menu(), "&Game");
    menus->Append(view_menu(), "&View");
    menus->Append(help_menu(), "&Help");
    SetMenuBar(menus);
    SetDropTarget(new OpenDroppedFiles(*this));

    Bind(wxEVT_CLOSE_WINDOW, &MainFrame::on_close, this);
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        CallAfter([this] { apply_theme(preferences_.theme); });
        event.Skip();
    });
    select(0);
}

MainFrame::~MainFrame() {
    // The pages use the preferences and the shelf, which go before a base class destroys its children.
    DestroyChildren();
}

void MainFrame::restore_geometry() {
    const wxSize screen = wxDisplay().GetClientArea().GetSize();
    wxSize smallest(scaled(860), scaled(660));
    wxSize size = preferences_.window ? preferences_.window->GetSize() : wxSize(scaled(1280), scaled(840));
    smallest.DecTo(screen);
    size.DecTo(screen);
    size.IncTo(smallest);
    SetMinSize(smallest);
    SetSize(size);
    // The display that it was on may have been unplugged.
    const bool is_reachable =
        preferences_.window &&
        wxDisplay::GetFromPoint(preferences_.window->GetPosition() + wxPoint(40, 10)) != wxNOT_FOUND;
    is_reachable ? Move(preferences_.window->GetPosition()) : Centre();
    if (preferences_.is_maximised) Maximize();
}

void MainFrame::on_close(wxCloseEvent& event) {
    for (std::size_t index = 1; index < book_->GetPageCount(); ++index) {
        if (!may_close(index) && event.CanVeto()) return event.Veto();
    }
    preferences_.is_maximised = IsMaximized();
    if (!IsMaximized()) preferences_.window = GetRect();
    preferences_.store();
    Destroy();
}

void MainFrame::apply_theme(ThemeChoice choice) {
    preferences_.theme = choice;
    choose_theme(choice);
    for (std::size_t index = 1; index < book_->GetPageCount(); ++index) page_at(index)->show_state();
    home_->reload();
    recompose_surfaces(*this);
}

DocumentPage* MainFrame::page_at(std::size_t index) const {
    return index < book_->GetPageCount() ? dynamic_cast<DocumentPage*>(book_->GetPage(index)) : nullptr;
}

DocumentPage* MainFrame::current_page() const {
    return page_at(current_index());
}

const Game& MainFrame::current_game() const {
    return current_page() == nullptr ? *games().front() : current_page()->desk().document().game();
}

DocumentPage& MainFrame::add_page(std::unique_ptr<Document> document, const Diagnostics& warnings) {
    auto* page = new DocumentPage(book_, *this, std::move(document));
    page->desk().add_listener([this] { show_tabs(); });
    book_->AddPage(page, "");
    select(book_->GetPageCount() - 1);
    page->desk().tell_warnings(warnings);
    return *page;
}

void MainFrame::select(std::size_t index) {
    if (index >= book_->GetPageCount()) return;
    if (DocumentPage* left = current_page(); left != nullptr && index != current_index()) left->put_aside();
    book_->ChangeSelection(index);
    if (DocumentPage* page = current_page()) {
        page->show_state();
        page->focus_board();
    } else {
        home_->reload();
        home_->SetFocus();
    }
    show_tabs();
}

/// Closing loses nothing, and so asks nothing, unless the disk has refused some of the work.
bool MainFrame::may_close(std::size_t index) {
    DocumentPage* page = page_at(index);
    page->put_aside();
    Document& document = page->desk().document();
    const std::optional<std::string> trouble = document.flush();
    if (!trouble) return true;
    select(index);
    return ask(this, cat("The latest steps of ", document.name(), " are only in memory."),
               cat(*trouble, " Save As can write them elsewhere."), "Close and Lose Them", "Keep Open");
}

void MainFrame::close_tab(std::size_t index) {
    if (page_at(index) == nullptr || !may_close(index)) return;
    const std::size_t current = current_index();
    book_->DeletePage(index);
    select(current >= index ? current - 1 : current);
}

void MainFrame::show_tabs() {
    std::vector<TabStrip::Tab> tabs{{"Home", "Alt+Home"}};
    for (std::size_t index = 1; index < book_->GetPageCount(); ++index) {
        const Document& document = page_at(index)->desk().document();
        const bool is_unsaved = document.is_unsaved();
        tabs.push_back({document.name(),
                        is_unsaved ? "Kept safe, but not in a file of yours" : document.file().string(),
                        is_unsaved});
    }
    const wxString title =
        to_wx(current_page() == nullptr ? "Ludolog" : cat(tabs[current_index()].title, " – Ludolog"));
    if (title != GetTitle()) SetTitle(title);
    tabs_->show(std::move(tabs), current_index());
}

void MainFrame::edit(const AnyLevel& level) {
    add_page(Document::for_editing(shelf_, level));
}

void MainFrame::play(const AnyLevel& level) {
    add_page(level.complete() ? Document::for_playing(shelf_, level) : Document::for_editing(shelf_, level));
}

void MainFrame::play_new(const Game& game) {
    Random random(fresh_seed());
    const Result<AnyLevel> level = game.generate(preferences_.settings_of(game), random);
    level ? play(*level)
          : tell_failure(this, "There is no game with these settings.", level.refusal().reason);
}

void MainFrame::show_settings(const Game& game) {
    DocumentPage* page = current_page();
    const bool is_running = page != nullptr && page->desk().document().mode() == Mode::Play &&
                            !page->desk().document().is_test_play();
    if (SettingsDialog(this, game, preferences_).run(is_running) && page != nullptr)
        page->desk().start_new_game();
}

}  // namespace ludolog::workbench
