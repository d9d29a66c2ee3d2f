#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wx/window.h>

#include "domain/scene/scene.hpp"

// What a person finds in a window and all that it holds, be it native or drawn. What is hidden does not
// count.

namespace ludolog::workbench {

/// Where something is on the screen. It is the first of these that `label` names: a drawn spot, a wxWindow, a
/// control by its name for screen readers, a text such as a tab's, or the row of a list that starts so.
std::optional<wxRect> find_on_screen(wxWindow& window, const std::string& label);

/// Whether a label, a field, a row, a control's name or a drawn text contains `text`.
bool is_on_screen(wxWindow& window, std::string_view text);

/// The part of the screen to which the scrolled windows around a thing confine it.
wxRect visible_area_around(wxWindow& window, const std::string& label);

/// The texts that end in an ellipsis, or reach beyond a window that does not scroll that way. Each is given
/// as "names/of/its/windows: text".
std::vector<std::string> clipped_texts(wxWindow& window);
std::vector<std::string> clipped_texts(const Scene& scene);

}  // namespace ludolog::workbench
