#include "workbench/widgets/label.hpp"

#include <algorithm>
#include <memory>

#include <gtk/gtk.h>

#include "domain/core/text.hpp"
#include "workbench/widgets/style_sheet.hpp"

namespace ludolog::workbench {
namespace {

using TextAttributes = std::unique_ptr<PangoAttrList, decltype(&pango_attr_list_unref)>;

/// Not in the style sheet, which GTK applies only at its next frame: too late for measuring.
TextAttributes attributes_of(Lettering lettering, std::string_view text) {
    TextAttributes list(pango_attr_list_new(), pango_attr_list_unref);
    pango_attr_list_insert(list.get(), pango_attr_scale_new(lettering.scale));
    if (lettering.is_bold) pango_attr_list_insert(list.get(), pango_attr_weight_new(PANGO_WEIGHT_SEMIBOLD));
    for (std::size_t at = text.find("\n\n"); at != std::string_view::npos; at = text.find("\n\n", at + 2)) {
        PangoAttribute* low_line = pango_attr_scale_new(0.45);
        low_line->start_index = static_cast<guint>(at + 1);
        low_line->end_index = static_cast<guint>(at + 2);
        pango_attr_list_insert(list.get(), low_line);
    }
    return list;
}

/// A negative width wraps nothing.
wxSize lettered_size(const wxWindow& window, const char* text, Lettering lettering, int width) {
    PangoLayout* layout = gtk_widget_create_pango_layout(window.GetHandle(), text);
    pango_layout_set_attributes(layout, attributes_of(lettering, text).get());
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width < 0 ? -1 : width * PANGO_SCALE);
    wxSize size;
    pango_layout_get_pixel_size(layout, &size.x, &size.y);
    g_object_unref(layout);
    return size + wxSize(1, 0);
}

}  // namespace

int lettered_width(const wxWindow& window, const std::string& text, Lettering lettering) {
    return lettered_size(window, printable(text).c_str(), lettering, -1).x;
}

Label::Label(wxWindow* parent, Kind kind, Lettering lettering)
    : wxStaticText(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE),
      kind_(kind),
      lettering_(lettering) {
    GtkLabel* label = GTK_LABEL(GetHandle());
    gtk_label_set_line_wrap(label, wraps() ? TRUE : FALSE);
    gtk_label_set_line_wrap_mode(label, PANGO_WRAP_WORD_CHAR);
    gtk_label_set_selectable(label, kind == Kind::Message ? TRUE : FALSE);
    gtk_label_set_ellipsize(label, wraps() ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    gtk_label_set_xalign(label, kind == Kind::RightCaption ? 1.0F : 0.0F);
    gtk_label_set_yalign(label, 0.5F);
    set_style(*this, "quiet", lettering.is_quiet);
}

void Label::show_paragraphs(const std::vector<std::string>& paragraphs) {
    if (paragraphs == paragraphs_) return;
    paragraphs_ = paragraphs;
    sizes_.clear();
    std::string text;
    for (const std::string& paragraph : paragraphs)
        text += (text.empty() ? "" : "\n\n") + printable(paragraph);
    gtk_label_set_text(GTK_LABEL(GetHandle()), text.c_str());
    gtk_label_set_attributes(GTK_LABEL(GetHandle()), attributes_of(lettering_, text).get());
}

wxSize Label::measure(int width) const {
    constexpr std::size_t most_remembered = 16;
    if (sizes_.size() > most_remembered) sizes_.clear();
    const auto [entry, is_new] = sizes_.try_emplace(width);
    if (is_new)
        entry->second = lettered_size(*this, gtk_label_get_text(GTK_LABEL(GetHandle())), lettering_, width);
    return entry->second;
}

int Label::height_for(int width) const {
    const wxSize whole = measure(-1);
    return !wraps() || whole.x <= width ? whole.y : measure(std::max(1, width)).y;
}

}  // namespace ludolog::workbench
