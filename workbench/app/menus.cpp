#include "workbench/app/menus.hpp"

#include <gtk/gtk.h>
#include <wx/aboutdlg.h>
#include <wx/menu.h>

#include "domain/games/registry.hpp"
#include "domain/languages/languages.hpp"
#include "workbench/app/campaign_page.hpp"
#include "workbench/app/command_palette.hpp"
#include "workbench/app/edit_menu.hpp"
#include "workbench/app/keys_dialog.hpp"
#include "workbench/app/language_setting.hpp"
#include "workbench/app/layout_preferences.hpp"
#include "workbench/app/main_frame.hpp"
#include "workbench/app/manual_window.hpp"
#include "workbench/model/campaign_actions.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/model/game_flow.hpp"
#include "workbench/model/opening.hpp"
#include "workbench/model/saving.hpp"
#include "workbench/model/shortcut_names.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

/// A key that types or deletes is left to whatever has the focus.
bool is_key_of_board(std::string_view shortcut) {
    if (shortcut.starts_with("Shift+")) shortcut.remove_prefix(shortcut.find('+') + 1);
    return shortcut.size() == 1 || shortcut == "Delete";
}

std::string without_mnemonic(const std::string& label) {
    return from_wx(wxControl::RemoveMnemonics(to_wx(label)));
}

/// A menu in the making.
class MenuBuilder {
public:
    using Condition = std::function<bool()>;

    /// Each item is also added to `commands`.
    MenuBuilder(MainFrame& frame, std::string title, std::vector<MenuCommand>& commands)
        : frame_(frame), title_(std::move(title)), commands_(commands) {}

    wxMenu* menu() const { return menu_; }
    MenuBuilder submenu(const std::string& title) {
        MenuBuilder inner(frame_, title, commands_);
        menu_->AppendSubMenu(inner.menu_, to_wx(title));
        return inner;
    }
    void separate() { menu_->AppendSeparator(); }

    wxMenuItem* add(const std::string& label, const std::string& shortcut, std::function<void()> action,
                    Condition enabled = {}, Condition checked = {}) {
        const bool is_boards_key = is_key_of_board(shortcut);
        const wxString accelerator = shortcut.empty() || is_boards_key ? wxString() : "\t" + to_wx(shortcut);
        wxMenuItem* item =
            menu_->Append(wxID_ANY, to_wx(label) + accelerator, "", checked ? wxITEM_CHECK : wxITEM_NORMAL);
        if (is_boards_key) show_key(*item, shortcut);
        commands_.push_back({without_mnemonic(title_), without_mnemonic(label), spell_shortcut(shortcut),
                             action, [enabled] { return !enabled || enabled(); }});
        // Checked when it is chosen, too: a shortcut may come before the menu has been brought up to date.
        const auto choose = [action = std::move(action), enabled](wxCommandEvent&) {
            if (!enabled || enabled()) action();
        };
        const auto update = [enabled = std::move(enabled),
                             checked = std::move(checked)](wxUpdateUIEvent& event) {
            event.Enable(!enabled || enabled());
            if (checked) event.Check(checked());
        };
        frame_.Bind(wxEVT_MENU, choose, item->GetId());
        frame_.Bind(wxEVT_UPDATE_UI, update, item->GetId());
        return item;
    }

    /// An item that acts on the current document, and is off without one.
    wxMenuItem* add_for_tab(const std::string& label, const std::string& shortcut,
                            const std::function<void(OpenDocument&)>& action,
                            const std::function<bool(const OpenDocument&)>& enabled = {}) {
        const auto act = [&frame = frame_, action] {
            frame.current_page()->commit_typing();
            frame.current_page()->tab().player().set_running(false);
            action(frame.current_page()->tab());
        };
        return add(label, shortcut, act, [&frame = frame_, enabled] {
            const OpenDocument* tab = frame.workspace().current_document();
            return tab != nullptr && (!enabled || enabled(*tab));
        });
    }

    /// One that acts on the history of the current document or campaign.
    wxMenuItem* add_for_history(const std::string& label, const std::string& shortcut,
                                const std::function<void(TabHistory&, Playback&)>& action) {
        const auto act = [&frame = frame_, action] {
            if (DocumentPage* page = frame.current_page()) page->commit_typing();
            frame.workspace().current_history()->stop_running();
            action(*frame.workspace().current_history(), *frame.workspace().current_playback());
        };
        return add(label, shortcut, act,
                   [&frame = frame_] { return frame.workspace().current_history() != nullptr; });
    }

private:
    MainFrame& frame_;
    std::string title_;
    std::vector<MenuCommand>& commands_;
    wxMenu* menu_ = new wxMenu;
};

bool is_playing(const OpenDocument& tab) {
    return tab.document().mode() == Mode::Play;
}

void also_on_control(int key, wxMenuItem* item) {
    item->AddExtraAccel(wxAcceleratorEntry(wxACCEL_CTRL, key));
}

void fill_file_menu(MenuBuilder& items, MainFrame& frame) {
    Workspace& workspace = frame.workspace();
    items.add(tr("&New Level"), "Ctrl+N", [&] { edit_level(workspace, workspace.current_game().blank()); });
    MenuBuilder levels = items.submenu(tr("New &Level of"));
    MenuBuilder packs = items.submenu(tr("New &Pack of"));
    for (const Game* game : games()) {
        levels.add(game->info().title, "", [&workspace, game] { edit_level(workspace, game->blank()); });
        const auto start = [&workspace, game] { new_pack(workspace, *game); };
        if (game->source()) items.add(tr("New {game} &Game…", game->info().title), "", start);
        if (!game->source()) packs.add(tr("{game}…", game->info().title), "", start);
    }
    items.add(tr("&Open…"), "Ctrl+O", [&] { ask_and_open(workspace); });
    items.add(tr("Open &Folder…"), "Ctrl+Shift+O", [&] { ask_and_open_folder(workspace); });
    items.separate();
    items.add_for_tab(tr("&Save"), "Ctrl+S", save);
    items.add_for_tab(tr("Save &As…"), "Ctrl+Shift+S", save_as);
    const auto export_tab = [&] {
        if (OpenCampaign* campaign = workspace.current_campaign())
            return export_campaign(*campaign, theme().look);
        export_document(*workspace.current_document(), theme().look);
    };
    items.add(tr("&Export…"), "Ctrl+E", export_tab, [&] { return workspace.current_history() != nullptr; });
    items.separate();
    items.add(
        tr("&Close"), "Ctrl+W", [&] { workspace.close(workspace.current()); },
        [&] { return workspace.current() > 0; });
    items.add(tr("&Quit"), "Ctrl+Q", [&] { frame.Close(); });
}

void add_edit_item(MenuBuilder& items, MainFrame& frame, const EditItem& item) {
    const auto act = [&frame, item] {
        if (is_for_focused_text(item, frame)) return apply_to_focused_text(item, frame);
        frame.current_page()->commit_typing();
        // What is pasted or duplicated is then placed with the board's keys.
        frame.current_page()->take_focus();
        item.act(frame.current_page()->tab());
    };
    const auto enabled = [&frame, item] {
        const OpenDocument* tab = frame.workspace().current_document();
        return is_for_focused_text(item, frame) || (tab != nullptr && item.can(*tab));
    };
    items.add(item.label, item.shortcut, act, enabled);
}

void fill_edit_menu(MenuBuilder& items, MainFrame& frame) {
    Workspace& workspace = frame.workspace();
    items.add_for_history(tr("&Undo"), "Ctrl+Z", [](TabHistory& history, Playback&) { history.undo(); });
    also_on_control('Y', items.add_for_history(tr("&Redo"), "Ctrl+Shift+Z",
                                               [](TabHistory& history, Playback&) { history.redo(); }));
    for (const std::vector<EditItem>& group : edit_items()) {
        items.separate();
        for (const EditItem& item : group) add_edit_item(items, frame, item);
    }
    items.separate();
    items.add(
        tr("F&ind a Level"), "Ctrl+F",
        [&] { dynamic_cast<CampaignPage&>(frame.page_at(workspace.current())).focus_search(); },
        [&] { return workspace.current_campaign() != nullptr; });
    items.add_for_history(tr("&Name This Step…"), "Ctrl+M",
                          [](TabHistory& history, Playback&) { history.ask_and_name(history.shown_step()); });
    items.add_for_tab(tr("Compare &with This Step"), "Ctrl+K", [](OpenDocument& tab) {
        DocumentHistory& history = tab.history();
        history.compare_with(history.comparison() ? std::nullopt : std::optional(history.shown_step()));
    });
    items.add_for_history(tr("Play &Back the History"), "Ctrl+P",
                          [](TabHistory&, Playback& playback) { playback.toggle(); });
    items.add_for_history(tr("Look &Earlier"), "Alt+Left",
                          [](TabHistory&, Playback& playback) { playback.nudge(-1); });
    items.add_for_history(tr("Look &Later"), "Alt+Right",
                          [](TabHistory&, Playback& playback) { playback.nudge(1); });
}

void add_suggestions(MenuBuilder& items) {
    MenuBuilder goals = items.submenu(tr("S&uggest"));
    for (std::size_t index = 0; index < goal_names.size(); ++index) {
        const auto goal = static_cast<Goal>(index);
        goals.add_for_tab(
            label_of(goal), "", [goal](OpenDocument& tab) { tab.assistant().ask(goal); },
            [goal](const OpenDocument& tab) {
                return !is_playing(tab) && std::ranges::count(goals_of(tab.document().game()), goal) > 0;
            });
    }
}

void fill_game_menu(MenuBuilder& items, MainFrame& frame) {
    Workspace& workspace = frame.workspace();
    items.add_for_tab(tr("Switch &Edit and Play"), "F5", [&](OpenDocument& tab) {
        switch_mode(workspace, tab, is_playing(tab) ? Mode::Edit : Mode::Play);
    });
    items.add_for_tab(
        tr("Edit This &Position"), "",
        [](OpenDocument& tab) { tab.change_session(&Document::edit_this_position); }, is_playing);
    add_suggestions(items);
    items.separate();
    const auto new_game = [&] {
        OpenDocument* tab = workspace.current_document();
        if (tab != nullptr && is_playing(*tab) && !tab->document().is_test_play())
            return start_new_game(*tab);
        play_new(workspace, workspace.current_game());
    };
    items.add(tr("&New Game"), "F2", new_game,
              [&] { return workspace.current_game().generator().has_value(); });
    items.add_for_tab(
        tr("&Restart"), "Ctrl+R", [](OpenDocument& tab) { tab.player().run({std::string(restart_command)}); },
        is_playing);
    items.separate();
    items.add_for_tab(
        tr("Projector and &Camera"), "F7", [&](OpenDocument&) { frame.current_page()->camera().set_up(); },
        [&](const OpenDocument&) { return frame.current_page()->camera().is_possible(); });
    items.add(tr("&Settings…"), "Ctrl+,", [&] { change_settings(workspace, workspace.current_game()); });
}

void add_theme(MenuBuilder& items, MainFrame& frame, const std::string& label, ThemeChoice choice) {
    const int value = static_cast<int>(choice);
    const auto choose = [&frame, value] {
        frame.preferences().set(theme_preference, value);
        frame.preferences().store();
        frame.apply_theme();
    };
    const wxMenuItem* item = items.add(label, "", choose, {}, [&frame, value] {
        return frame.preferences().get(theme_preference) == value;
    });
    gtk_check_menu_item_set_draw_as_radio(GTK_CHECK_MENU_ITEM(item->GetMenuItem()), TRUE);
}

void add_languages(MenuBuilder& items, MainFrame& frame) {
    MenuBuilder languages = items.submenu(tr("L&anguage"));
    const auto add = [&](const std::string& label, std::string_view code) {
        const wxMenuItem* item = languages.add(
            label, "", [&frame, code] { frame.choose_language(code); }, {},
            [&frame, code] { return frame.preferences().text(language_preference) == code; });
        gtk_check_menu_item_set_draw_as_radio(GTK_CHECK_MENU_ITEM(item->GetMenuItem()), TRUE);
    };
    add(trc("language", "System"), "");
    for (const Language* language : all_languages()) add(std::string(language->name), language->code);
}

void fill_view_menu(MenuBuilder& items, MainFrame& frame) {
    Workspace& workspace = frame.workspace();
    Preferences& preferences = frame.preferences();
    items.add(tr("&Command Palette…"), "Ctrl+Shift+P", [&] {
        CommandPalette(&frame, frame.menu_commands(), workspace.current_document()).ask_and_run();
    });
    items.separate();
    items.add(tr("&Home"), "Alt+Home", [&] { workspace.select(0); });
    items.add(tr("&Next Tab"), "Ctrl+PageDown",
              [&] { workspace.select((workspace.current() + 1) % workspace.size()); });
    items.add(tr("&Previous Tab"), "Ctrl+PageUp",
              [&] { workspace.select((workspace.current() + workspace.size() - 1) % workspace.size()); });
    items.add_for_tab(tr("Go to the &Board"), "F6",
                      [&](OpenDocument&) { frame.current_page()->take_focus(); });
    items.separate();
    also_on_control('=', items.add_for_tab(tr("Zoom &In"), "Ctrl++",
                                           [](OpenDocument& tab) { tab.viewport().zoom_in(); }));
    items.add_for_tab(tr("Zoom &Out"), "Ctrl+-", [](OpenDocument& tab) { tab.viewport().zoom_out(); });
    items.add_for_tab(tr("&Fit the Window"), "Ctrl+0", [](OpenDocument& tab) { tab.viewport().fit(); });
    const auto toggle_panels = [&] {
        preferences.set(shows_side_panels, 1 - preferences.get(shows_side_panels));
        workspace.select(workspace.current());
    };
    items.add(tr("&Side Panels"), "F9", toggle_panels, {},
              [&] { return preferences.get(shows_side_panels) != 0; });
    items.add_for_tab(
        tr("Show or Hide the &Rules"), "F8",
        [&](OpenDocument&) { frame.current_page()->fold_or_unfold_rules(); },
        [](const OpenDocument& tab) { return tab.document().game().source().has_value(); });
    items.separate();
    add_theme(items, frame, tr("System &Theme"), ThemeChoice::System);
    add_theme(items, frame, tr("&Light Theme"), ThemeChoice::Light);
    add_theme(items, frame, tr("&Dark Theme"), ThemeChoice::Dark);
    items.separate();
    add_languages(items, frame);
}

void fill_help_menu(MenuBuilder& items, MainFrame& frame) {
    items.add(tr("&Manual"), "F1", [&] { show_manual(frame); });
    items.add(tr("&Keys"), "Ctrl+/", [&] {
        if (OpenDocument* tab = frame.workspace().current_document()) tab->hold_still();
        KeysDialog(&frame, list_keys(frame.menu_commands(), frame.workspace())).ShowModal();
    });
    items.separate();
    items.add(tr("&About Ludolog"), "", [&] {
        wxAboutDialogInfo about;
        about.SetName("Ludolog");
        about.SetVersion(LUDOLOG_VERSION);
        about.SetDescription(to_wx(tr("A level editor and game workbench that remembers every step.")));
        about.SetIcon(frame.GetIcon());
        wxAboutBox(about, &frame);
    });
}

}  // namespace

std::vector<MenuCommand> add_menus(MainFrame& frame) {
    std::vector<MenuCommand> commands;
    auto* bar = new wxMenuBar;
    const auto add = [&](const std::string& title, void (*fill)(MenuBuilder&, MainFrame&)) {
        MenuBuilder items(frame, title, commands);
        fill(items, frame);
        bar->Append(items.menu(), to_wx(title));
    };
    add(tr("&File"), fill_file_menu);
    add(tr("&Edit"), fill_edit_menu);
    add(tr("&Game"), fill_game_menu);
    add(tr("&View"), fill_view_menu);
    add(tr("&Help"), fill_help_menu);
    frame.SetMenuBar(bar);
    return commands;
}

}  // namespace ludolog::workbench
