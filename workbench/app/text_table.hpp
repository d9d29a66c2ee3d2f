#pragma once

#include <string>
#include <vector>

#include <wx/dataview.h>

namespace ludolog::workbench {

struct TextColumn {
    std::string title;
    int width = 0;
    bool is_quiet = false;
};

/// A native list whose rows are texts, which wrap. Only screen readers get the titles.
wxDataViewListCtrl* make_text_table(wxWindow* parent, const std::string& name,
                                    const std::vector<TextColumn>& columns);
void add_row(wxDataViewListCtrl& table, const std::vector<std::string>& texts);

}  // namespace ludolog::workbench
