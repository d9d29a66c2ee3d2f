#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wx/dataview.h>

#include "workbench/widgets/icons.hpp"

namespace ludolog::workbench {

/// A native list of wrapped messages, each with an icon. Its context menu copies the selected one.
class MessageList final : public wxDataViewListCtrl {
public:
    struct Row {
        Icon icon = Icon::None;
        Colour colour;
        std::string text;
        /// Smaller, below the text.
        std::string detail{};
        /// In place of the icon, in a list that has room for pictures.
        std::shared_ptr<const Scene> picture{};

        bool operator==(const Row&) const = default;
    };

    MessageList(wxWindow* parent, const std::string& spoken_name, wxSize picture_size = {16, 16});

    /// Touches only the rows that differ.
    void show(std::vector<Row> rows);
    std::optional<std::size_t> selected() const;
    void select(std::optional<std::size_t> row);

    /// Puts the selected row on the clipboard.
    void copy() const;

    /// For the user's choices only.
    std::function<void()> on_select = [] {};
    /// For Enter and a double click.
    std::function<void(std::size_t row)> on_activate = [](std::size_t /*row*/) {};

private:
    wxVector<wxVariant> cells_of(const Row& row) const;
    void wrap_to_width();

    wxSize picture_size_;
    std::vector<Row> rows_;
    wxDataViewTextRenderer* words_;
    int wrap_width_ = 0;
    bool is_updating_ = false;
};

}  // namespace ludolog::workbench
