#include "workbench/app/main_frame.hpp"

#include <wx/dnd.h>

#include "workbench/app/campaign_page.hpp"
#include "workbench/app/language_setting.hpp"
#include "workbench/app/layout_preferences.hpp"
#include "workbench/app/menus.hpp"
#include "workbench/app/preference_file.hpp"
#include "workbench/app/window_geometry.hpp"
#include "workbench/home/home_page.hpp"
#include "workbench/home/story_page.hpp"
#include "workbench/model/opening.hpp"
#include "workbench/widgets/icons.hpp"
#include "workbench/widgets/keys.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

class OpenDroppedFiles final : public wxFileDropTarget {
public:
    explicit OpenDroppedFiles(Workspace& workspace) : workspace_(workspace) {}

    bool OnDropFiles(wxCoord /*x*/, wxCoord /*y*/, const wxArrayString& files) override {
        // Later, because opening may show a dialog, and the other program waits for this answer.
        for (const wxString& file : files)
            workspace_.services().loop.post(
                [&workspace = workspace_, path = path_from_wx(file)] { open_file(workspace, path); });
        return true;
    }

private:
    Workspace& workspace_;
};

}  // namespace

MainFrame::MainFrame(const fs::path& state_folder, const fs::path& config_folder)
    : preferences_(preferences_in(config_folder)),
      dialogs_(this, preferences_),
      services_(loop_, dialogs_, preferences_, state_folder),
      workspace_(services_),
      remembered_tabs_(workspace_, state_folder) {
    choose_theme(static_cast<ThemeChoice>(preferences_.get(theme_preference)));
    read_shortcuts_in_any_layout();
    Create(nullptr, wxID_ANY, "Ludolog");
    wxIcon icon;
    icon.CopyFromBitmap(to_bitmap(emblem(), {128, 128}, 1));
    SetIcon(icon);

    book_ = new TabBook(
        this, [this](std::size_t index) { workspace_.select(index); },
        [this](std::size_t index) { workspace_.close(index); });
    book_->add(new HomePage(book_, workspace_));
    menu_commands_ = add_menus(*this);
    SetDropTarget(new OpenDroppedFiles(workspace_));
    restore_geometry(*this, preferences_);

    Bind(wxEVT_CLOSE_WINDOW, &MainFrame::on_close, this);
    Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
        if (event.GetActive()) workspace_.follow_files_soon();
        event.Skip();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        loop_.post([this] { apply_theme(); });
        event.Skip();
    });
    workspace_.set_listeners({.on_added = [this](std::size_t index) { add_page(index); },
                              .on_leaving = [this](std::size_t index) { page_at(index).put_aside(); },
                              .on_closing = [this](std::size_t index) { book_->remove(index); },
                              .on_selected = [this](std::size_t index) { show_page(index); }});
    workspace_.select(0);
}

MainFrame::~MainFrame() {
    // The pages use the model, which goes before a base class destroys its children.
    DestroyChildren();
}

void MainFrame::on_close(wxCloseEvent& event) {
    for (std::size_t index = 1; index < workspace_.size(); ++index) {
        if (!workspace_.may_close(index) && event.CanVeto()) return event.Veto();
    }
    remember_geometry(*this, preferences_);
    preferences_.store();
    Destroy();
}

void MainFrame::apply_theme() {
    choose_theme(static_cast<ThemeChoice>(preferences_.get(theme_preference)));
    page_at(workspace_.current()).show_state();
}

void MainFrame::choose_language(std::string_view code) {
    preferences_.set_text(language_preference, std::string(code));
    preferences_.store();
    const Language& chosen = preferred_language(preferences_);
    if (&chosen == &spoken_language()) return;
    // Whoever chooses a language may not read the present one.
    const Dialogs::Question question = [&]() -> Dialogs::Question {
        const InLanguage meanwhile(chosen);
        return {tr("Restart Ludolog in this language?"),
                tr("All your work is kept. Otherwise the language changes at the next start."),
                tr("Restart Now"), tr("Later")};
    }();
    if (dialogs_.ask(question) && Close() && on_restart) on_restart();
}

Page& MainFrame::page_at(std::size_t index) const {
    return dynamic_cast<Page&>(*book_->GetPage(index));
}

DocumentPage* MainFrame::current_page() const {
    return dynamic_cast<DocumentPage*>(book_->GetPage(workspace_.current()));
}

void MainFrame::add_page(std::size_t index) {
    if (OpenCampaign* campaign = workspace_.campaign_at(index))
        return book_->add(new CampaignPage(book_, workspace_, *campaign));
    OpenDocument* tab = workspace_.document_at(index);
    if (tab == nullptr) {
        book_->add(new StoryPage(book_, workspace_, workspace_.story_at(index)));
        return;
    }
    book_->add(new DocumentPage(book_, workspace_, *tab));
    tab->subscribe([this](UpdateKind update) {
        if (update != UpdateKind::Picture) show_tabs();
    });
}

void MainFrame::show_page(std::size_t index) {
    book_->bring_forward(index);
    page_at(index).bring_forward();
    page_at(index).show_state();
    if (!book_->is_choosing_by_key()) page_at(index).take_focus();
    show_tabs();
}

void MainFrame::show_tabs() {
    std::vector<TabLabel> tabs;
    for (std::size_t index = 0; index < book_->GetPageCount(); ++index)
        tabs.push_back(page_at(index).label());
    const std::size_t current = workspace_.current();
    const wxString title = to_wx(current == 0 ? "Ludolog" : tr("{title} – Ludolog", tabs[current].title));
    if (title != GetTitle()) SetTitle(title);
    book_->show_labels(tabs);
    remembered_tabs_.note();
}

}  // namespace ludolog::workbench
