#pragma once

#include <string>
#include <string_view>

namespace ludolog::workbench {

/// A shortcut as the toolkit reads it, such as "Ctrl+Shift+Z", with its keys named in the spoken language.
std::string spell_shortcut(std::string_view shortcut);

}  // namespace ludolog::workbench
