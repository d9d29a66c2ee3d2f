#include "workbench/app/text_table.hpp"

#include <gtk/gtk.h>

#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/style_sheet.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

wxDataViewListCtrl* make_text_table(wxWindow* parent, const std::string& name,
                                    const std::vector<TextColumn>& columns) {
    auto* table = new wxDataViewListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                         wxDV_NO_HEADER | wxDV_VARIABLE_LINE_HEIGHT);
    set_spoken_name(*table, name);
    set_style(*table, "text-table");
    // The list takes the keyboard, and the scrolled window around it need not.
    gtk_widget_set_can_focus(table->GetHandle(), FALSE);
    keep_scrollbar_in_sight(*table);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(table->GetHandle()), GTK_POLICY_EXTERNAL,
                                   GTK_POLICY_AUTOMATIC);
    for (const TextColumn& column : columns) {
        wxDataViewRenderer* renderer =
            table->AppendTextColumn(to_wx(column.title), wxDATAVIEW_CELL_INERT, scaled(column.width))
                ->GetRenderer();
        renderer->DisableEllipsize();
        g_object_set(renderer->GetGtkHandle(), "wrap-width", scaled(column.width - 20), "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, nullptr);
        gtk_cell_renderer_set_padding(renderer->GetGtkHandle(), scaled(8), scaled(5));
        if (!column.is_quiet) continue;
        // Fainter rather than grey, so that it can be read on the selected row too.
        constexpr guint16 two_thirds = 0xAAAA;
        PangoAttrList* faint = pango_attr_list_new();
        pango_attr_list_insert(faint, pango_attr_foreground_alpha_new(two_thirds));
        g_object_set(renderer->GetGtkHandle(), "attributes", faint, nullptr);
        pango_attr_list_unref(faint);
    }
    return table;
}

void add_row(wxDataViewListCtrl& table, const std::vector<std::string>& texts) {
    wxVector<wxVariant> values;
    for (const std::string& text : texts) values.push_back(to_wx(text));
    table.AppendItem(values);
}

}  // namespace ludolog::workbench
