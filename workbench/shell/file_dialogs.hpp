#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wx/window.h>

#include "persistence/documents/document.hpp"

namespace ludolog::workbench {

/// A file to write, and its format. No format means a picture.
struct Destination {
    fs::path path;
    const Format* format = nullptr;
};

std::vector<fs::path> ask_files_to_open(wxWindow* parent, const fs::path& folder);
std::optional<Destination> ask_where_to_save(wxWindow* parent, const Document& document,
                                             const fs::path& folder);
std::optional<Destination> ask_where_to_export(wxWindow* parent, const Document& document,
                                               const fs::path& folder);
std::optional<fs::path> ask_name_of_pack(wxWindow* parent, const fs::path& folder);

/// A video file, or a folder of pictures, to stand in for a camera.
std::optional<fs::path> ask_for_recording(wxWindow* parent, bool is_folder);

}  // namespace ludolog::workbench
