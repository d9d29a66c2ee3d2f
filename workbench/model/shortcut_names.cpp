#include "workbench/model/shortcut_names.hpp"

#include <map>

#include "domain/core/text.hpp"

namespace ludolog::workbench {

std::string spell_shortcut(std::string_view shortcut) {
    static const std::map<std::string_view, std::string> names{
        {"Alt", trc("key", "Alt")},       {"Ctrl", trc("key", "Ctrl")},
        {"Delete", trc("key", "Delete")}, {"Home", trc("key", "Home")},
        {"Left", trc("key", "Left")},     {"PageDown", trc("key", "PageDown")},
        {"PageUp", trc("key", "PageUp")}, {"Right", trc("key", "Right")},
        {"Shift", trc("key", "Shift")}};
    std::string spelt;
    for (const std::string_view key : split(shortcut, '+')) {
        const auto named = names.find(key);
        spelt.append(named == names.end() ? key : named->second) += '+';
    }
    if (!spelt.empty()) spelt.pop_back();
    return spelt;
}

}  // namespace ludolog::workbench
