#include <gtk/gtk.h>
#include <wx/aboutdlg.h>
#include <wx/menu.h>

#include "domain/games.hpp"
#include "workbench/desk/panels.hpp"
#include "workbench/shell/main_frame.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

bool is_playing(const Desk& desk) {
    return desk.document().mode() == Mode::Play;
}

void also_on(wxMenuItem* item, int modifiers, int key) {
    item->AddExtraAccel(wxAcceleratorEntry(modifiers, key));
}

}  // namespace

wxMenuItem* MainFrame::add_item(wxMenu* menu, const wxString& label, std::function<void()> action,
                                Condition enabled, Condition checked) {
    wxMenuItem* item = menu->Append(wxID_ANY, label, "", checked ? wxITEM_CHECK : wxITEM_NORMAL);
    // Checked when it is chosen, too: a shortcut may come before the menu has been brought up to date.
    Bind(
        wxEVT_MENU,
        [action = std::move(action), enabled](wxCommandEvent&) {
            if (!enabled || enabled()) action();
        },
        item->GetId());
    Bind(
        wxEVT_UPDATE_UI,
        [enabled = std::move(enabled), checked = std::move(checked)](wxUpdateUIEvent& event) {
            event.Enable(!enabled || enabled());
            if (checked) event.Check(checked());
        },
        item->GetId());
    return item;
}

wxMenuItem* MainFrame::add_page_item(wxMenu* menu, const wxString& label,
                                     const std::function<void(DocumentPage&)>& action,
                                     const std::function<bool(const Desk&)>& enabled) {
    return add_item(
        menu, label,
        [this, action] {
            current_page()->commit_typing();
            current_page()->desk().pause();
            action(*current_page());
        },
        [this, enabled] {
            return current_page() != nullptr && (!enabled || enabled(current_page()->desk()));
        });
}

wxMenu* MainFrame::file_menu() {
    auto* menu = new wxMenu;
    add_item(menu, "&New Level\tCtrl+N", [this] { edit(current_game().blank()); });
    auto* levels = new wxMenu;
    auto* packs = new wxMenu;
    for (const Game* game : games()) {
        add_item(levels, to_wx(game->info().title), [this, game] { edit(game->blank()); });
        add_item(packs, to_wx(cat(game->info().title, "…")), [this, game] { new_pack(*game); });
    }
    menu->AppendSubMenu(levels, "New &Level of");
    menu->AppendSubMenu(packs, "New &Pack of");
    add_item(menu, to_wx("&Open…") + "\tCtrl+O", [this] { ask_and_open(); });
    menu->AppendSeparator();
    add_page_item(menu, "&Save\tCtrl+S", [this](DocumentPage&) { save(); });
    add_page_item(menu, to_wx("Save &As…") + "\tCtrl+Shift+S", [this](DocumentPage&) { save_as(); });
    add_page_item(menu, to_wx("&Export…") + "\tCtrl+E", [this](DocumentPage&) { export_current(); });
    menu->AppendSeparator();
    add_item(
        menu, "&Close\tCtrl+W", [this] { close_tab(current_index()); },
        [this] { return current_index() > 0; });
    add_item(menu, "&Quit\tCtrl+Q", [this] { Close(); });
    return menu;
}

wxMenu* MainFrame::edit_menu() {
    auto* menu = new wxMenu;
    add_item(
        menu, "&Undo\tCtrl+Z", [this] { page_at(current_index()).undo(); },
        [this] { return current_index() > 0; });
    also_on(add_page_item(menu, "&Redo\tCtrl+Shift+Z", [](DocumentPage& page) { page.desk().run({"redo"}); }),
            wxACCEL_CTRL, 'Y');
    add_page_item(menu, to_wx("&Name This Step…") + "\tCtrl+M",
                  [](DocumentPage& page) { name_step(&page, page.desk(), page.desk().shown_step()); });
    menu->AppendSeparator();
    add_page_item(menu, "&Play Back the History\tCtrl+P",
                  [](DocumentPage& page) { page.desk().playback().toggle(); });
    add_page_item(menu, "Look &Earlier\tAlt+Left",
                  [](DocumentPage& page) { page.desk().playback().nudge(-1); });
    add_page_item(menu, "Look &Later\tAlt+Right",
                  [](DocumentPage& page) { page.desk().playback().nudge(1); });
    return menu;
}

wxMenu* MainFrame::game_menu() {
    auto* menu = new wxMenu;
    add_page_item(menu, "Switch &Edit and Play\tF5", [](DocumentPage& page) {
        page.desk().switch_to(is_playing(page.desk()) ? Mode::Edit : Mode::Play);
    });
    add_page_item(
        menu, "Edit This &Position", [](DocumentPage& page) { page.desk().edit_this_position(); },
        is_playing);
    menu->AppendSeparator();
    add_item(
        menu, "&New Game\tF2",
        [this] {
            DocumentPage* page = current_page();
            const bool is_free_play =
                page != nullptr && is_playing(page->desk()) && !page->desk().document().is_test_play();
            is_free_play ? page->desk().start_new_game() : play_new(current_game());
        },
        [this] { return current_game().can_generate(); });
    add_page_item(
        menu, "&Restart\tCtrl+R", [](DocumentPage& page) { page.desk().run({"restart"}); }, is_playing);
    menu->AppendSeparator();
    add_page_item(
        menu, "Projector and &Camera\tF7", [](DocumentPage& page) { page.desk().room().set_up(); },
        [](const Desk& desk) { return is_playing(desk) && desk.document().game().info().is_projected; });
    add_item(menu, to_wx("&Settings…") + "\tCtrl+,", [this] { show_settings(current_game()); });
    return menu;
}

wxMenu* MainFrame::view_menu() {
    auto* menu = new wxMenu;
    const auto step_tab = [this](bool forwards) {
        const std::size_t count = book_->GetPageCount();
        select((current_index() + (forwards ? 1 : count - 1)) % count);
    };
    add_item(menu, "&Home\tAlt+Home", [this] { select(0); });
    add_item(menu, "&Next Tab\tCtrl+PageDown", [step_tab] { step_tab(true); });
    add_item(menu, "&Previous Tab\tCtrl+PageUp", [step_tab] { step_tab(false); });
    add_page_item(menu, "Go to the &Board\tF6", [](DocumentPage& page) { page.take_focus(); });
    menu->AppendSeparator();
    also_on(add_page_item(menu, "Zoom &In\tCtrl++", [](DocumentPage& page) { page.board().zoom_in(); }),
            wxACCEL_CTRL, '=');
    add_page_item(menu, "Zoom &Out\tCtrl+-", [](DocumentPage& page) { page.board().zoom_out(); });
    add_page_item(menu, "&Fit the Window\tCtrl+0", [](DocumentPage& page) { page.board().fit(); });
    add_item(
        menu, "&Side Panels\tF9",
        [this] {
            preferences_.shows_panels = !preferences_.shows_panels;
            select(current_index());
        },
        {}, [this] { return preferences_.shows_panels; });
    menu->AppendSeparator();
    for (const auto& entry :
         {std::pair("System &Theme", ThemeChoice::System), std::pair("&Light Theme", ThemeChoice::Light),
          std::pair("&Dark Theme", ThemeChoice::Dark)}) {
        const ThemeChoice choice = entry.second;
        const wxMenuItem* item = add_item(
            menu, entry.first,
            [this, choice] {
                apply_theme(choice);
                preferences_.store();
            },
            {}, [this, choice] { return preferences_.theme == choice; });
        gtk_check_menu_item_set_draw_as_radio(GTK_CHECK_MENU_ITEM(item->GetMenuItem()), TRUE);
    }
    return menu;
}

wxMenu* MainFrame::help_menu() {
    auto* menu = new wxMenu;
    add_item(menu, "&About Ludolog", [this] {
        wxAboutDialogInfo about;
        about.SetName("Ludolog");
        about.SetVersion(LUDOLOG_VERSION);
        about.SetDescription("A level editor and game workbench that remembers every step.");
        about.SetIcon(GetIcon());
        wxAboutBox(about, this);
    });
    return menu;
}

}  // namespace ludolog::workbench
