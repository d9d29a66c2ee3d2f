#include "workbench/widgets/message_list.hpp"

#include <algorithm>

#include <gtk/gtk.h>
#include <wx/clipbrd.h>
#include <wx/menu.h>

#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/icon_view.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

constexpr double room_around_an_icon = 22;

std::string as_markup(const std::string& text) {
    gchar* escaped = g_markup_escape_text(printable(text).c_str(), -1);
    std::string markup = escaped;
    g_free(escaped);
    return markup;
}

}  // namespace

MessageList::MessageList(wxWindow* parent, const std::string& spoken_name, wxSize picture_size)
    : wxDataViewListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                         long{wxDV_NO_HEADER} | wxDV_VARIABLE_LINE_HEIGHT | wxBORDER_NONE),
      picture_size_(picture_size),
      words_(new wxDataViewTextRenderer) {
    auto* icons =
        new wxDataViewBitmapRenderer("wxBitmapBundle", wxDATAVIEW_CELL_INERT, wxALIGN_RIGHT | wxALIGN_TOP);
    words_->EnableMarkup();
    words_->DisableEllipsize();
    AppendColumn(
        new wxDataViewColumn("", icons, 0, scaled(picture_size.x + room_around_an_icon), wxALIGN_RIGHT, 0),
        "wxBitmapBundle");
    AppendColumn(new wxDataViewColumn("", words_, 1, 1, wxALIGN_LEFT, 0));
    gtk_cell_renderer_set_padding(icons->GetGtkHandle(), scaled(9), scaled(4));
    gtk_cell_renderer_set_padding(words_->GetGtkHandle(), 2, scaled(4));
    gtk_tree_view_set_enable_search(GTK_TREE_VIEW(GtkGetTreeView()), FALSE);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(GetHandle()), GTK_POLICY_EXTERNAL,
                                   GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_shadow_type(GTK_SCROLLED_WINDOW(GetHandle()), GTK_SHADOW_NONE);
    gtk_widget_set_can_focus(GetHandle(), FALSE);
    keep_scrollbar_in_sight(*this);
    set_style(*this, "messages");
    set_spoken_name(*this, spoken_name);

    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        wrap_to_width();
        event.Skip();
    });
    Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) {
        if (!is_updating_) on_select();
    });
    Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) {
        if (const std::optional<std::size_t> row = selected()) on_activate(*row);
    });
    Bind(wxEVT_DATAVIEW_ITEM_CONTEXT_MENU, [this](wxDataViewEvent&) {
        wxMenu menu;
        menu.Append(wxID_COPY)->Enable(selected().has_value());
        if (GetPopupMenuSelectionFromUser(menu) == wxID_COPY) copy();
    });
}

wxVector<wxVariant> MessageList::cells_of(const Row& row) const {
    std::string markup = as_markup(row.text);
    if (!row.detail.empty())
        markup += fmt::format("\n<span size='94%' alpha='72%'>{}</span>", as_markup(row.detail));
    wxVector<wxVariant> cells(2);
    cells[0] << bitmaps_of(row.picture ? *row.picture : icon_scene(row.icon, row.colour, 16), picture_size_.x,
                           picture_size_.y);
    cells[1] = wxString::FromUTF8(markup);
    return cells;
}

void MessageList::wrap_to_width() {
    const int width =
        std::max(1, GetSize().x - scaled(picture_size_.x + room_around_an_icon + 8) - scrollbar_width);
    if (std::exchange(wrap_width_, width) == width) return;
    g_object_set(words_->GetGtkHandle(), "wrap-mode", PANGO_WRAP_WORD_CHAR, "wrap-width", width, nullptr);
    // GTK measures a row again only when it has changed.
    for (unsigned row = 0; row < rows_.size(); ++row) GetStore()->RowChanged(row);
}

void MessageList::show(std::vector<Row> rows) {
    is_updating_ = true;
    for (std::size_t count = rows_.size(); count > rows.size(); --count)
        DeleteItem(static_cast<unsigned>(count - 1));
    for (unsigned index = 0; index < rows.size(); ++index) {
        if (index >= rows_.size()) {
            AppendItem(cells_of(rows[index]));
        } else if (rows[index] != rows_[index]) {
            const wxVector<wxVariant> cells = cells_of(rows[index]);
            for (unsigned column = 0; column < cells.size(); ++column)
                GetStore()->SetValueByRow(cells[column], index, column);
            GetStore()->RowChanged(index);
        }
    }
    rows_ = std::move(rows);
    is_updating_ = false;
}

std::optional<std::size_t> MessageList::selected() const {
    const int row = GetSelectedRow();
    return row == wxNOT_FOUND ? std::nullopt : std::optional(static_cast<std::size_t>(row));
}

void MessageList::select(std::optional<std::size_t> row) {
    if (row == selected()) return;
    if (row) {
        SelectRow(static_cast<unsigned>(*row));
    } else {
        UnselectAll();
    }
}

void MessageList::copy() const {
    const std::optional<std::size_t> row = selected();
    if (!row) return;
    const Row& copied = rows_.at(*row);
    const wxClipboardLocker open;
    wxTheClipboard->SetData(new wxTextDataObject(to_wx(copied.text) + (copied.detail.empty() ? "" : "\n") +
                                                 to_wx(copied.detail)));
}

}  // namespace ludolog::workbench
