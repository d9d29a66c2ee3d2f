#pragma once

#include "workbench/model/open_document.hpp"

namespace ludolog::workbench {

/// A file to write, and its format. No format means a page or a picture.
struct Destination {
    fs::path path;
    const Format* format = nullptr;
};

/// That of the tab's file, if there is a tab and it has one, or else of the latest that was opened.
fs::path usual_folder(const Services& services, const OpenDocument* tab);

// These ask before a file is replaced.
std::optional<Destination> ask_where_to_save(const OpenDocument& tab);
std::optional<Destination> ask_where_to_export(const OpenDocument& tab);
std::optional<Destination> ask_where_to_export_campaign(Dialogs& dialogs, const fs::path& campaign);
std::optional<Destination> ask_for_new_pack(Dialogs& dialogs, const Game& game, const fs::path& folder);

}  // namespace ludolog::workbench
