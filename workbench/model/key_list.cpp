#include "workbench/model/key_list.hpp"

#include <algorithm>
#include <cctype>

namespace ludolog::workbench {
namespace {

std::string name_of_key(const KeyPress& press) {
    switch (press.key) {
        case Key::Left: return trc("key", "Left");
        case Key::Right: return trc("key", "Right");
        case Key::Up: return trc("key", "Up");
        case Key::Down: return trc("key", "Down");
        case Key::Enter: return tr("Enter");
        case Key::Space: return tr("Space");
        case Key::Delete: return trc("key", "Delete");
        case Key::Escape: return tr("Escape");
        case Key::Character: break;
    }
    return {static_cast<char>(std::toupper(static_cast<unsigned char>(press.character)))};
}

/// A tip ends in its key, as in "Fill an area (F)". A test holds every translation to that.
std::optional<KeyRow> row_of_tip(const std::string& place, std::string_view tip) {
    const std::size_t open = tip.rfind(" (");
    if (open == std::string_view::npos || !tip.ends_with(')')) return std::nullopt;
    return KeyRow{place, std::string(tip.substr(open + 2, tip.size() - open - 3)),
                  std::string(tip.substr(0, open))};
}

/// Keys that send the same command share a row.
std::vector<KeyRow> rows_of_bindings(const std::string& place, const std::vector<KeyBinding>& bindings) {
    std::vector<KeyRow> rows;
    for (const KeyBinding& binding : bindings) {
        const std::string action(translated(binding.label));
        const auto same = std::ranges::find(rows, action, &KeyRow::action);
        if (same == rows.end()) {
            rows.push_back({place, name_of_key(binding.press), action});
        } else {
            same->keys += ", " + name_of_key(binding.press);
        }
    }
    return rows;
}

std::vector<KeyRow> rows_of_board(const Session& session) {
    const std::unique_ptr<View> view = session.make_view();
    view->show(session.state(session.head()));
    const std::string& game = session.game().info().title;
    const std::string place =
        session.mode() == Mode::Edit ? tr("Editing {game}", game) : tr("Playing {game}", game);
    const Controls controls = view->controls();
    std::vector<KeyRow> rows = rows_of_bindings(place, controls.keys);
    // Each tool may have options of its own.
    for (const Tool& tool : controls.tools) {
        view->pick_tool(tool.id);
        for (const ViewOption& option : view->controls().options) {
            const std::optional<KeyRow> row = row_of_tip(place, option.tip);
            if (row && std::ranges::find(rows, *row) == rows.end()) rows.push_back(*row);
        }
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(9, controls.tools.size()); ++index)
        rows.push_back(
            {place, std::to_string(index + 1), tr("Pick the tool {name}", controls.tools[index].label)});
    if (session.has_hints()) rows.push_back({place, "H", tr("Ask for a hint")});
    for (const std::string& rule : controls.rules_for(Device::MouseAndKeys))
        rows.push_back({tr("About {game}", game), "", rule});
    return rows;
}

}  // namespace

std::vector<KeyRow> list_keys(const std::vector<MenuCommand>& menus, const Workspace& workspace) {
    const OpenDocument* tab = workspace.current_document();
    const Game& game = workspace.current_game();
    std::vector<KeyRow> rows =
        tab != nullptr ? rows_of_board(tab->session()) : rows_of_board(*game.edit(game.blank(), 0));
    for (const MenuCommand& item : menus) {
        if (!item.shortcut.empty()) rows.push_back({item.menu, item.shortcut, item.label});
    }
    return rows;
}

}  // namespace ludolog::workbench
