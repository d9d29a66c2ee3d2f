#include "tests/gui/on_screen.hpp"

#include <algorithm>
#include <map>

#include <gtk/gtk.h>

#include "domain/scene/text_layout.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/surface.hpp"

namespace ludolog::workbench {
namespace {

std::string text_or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

/// Parents come before their children.
std::vector<GtkWidget*> shown_widgets(const wxWindow& window) {
    std::vector<GtkWidget*> all{window.GetHandle()};
    const GtkCallback add = [](GtkWidget* child, gpointer list) {
        if (gtk_widget_get_visible(child) != 0 && gtk_widget_get_child_visible(child) != 0)
            static_cast<std::vector<GtkWidget*>*>(list)->push_back(child);
    };
    if (!window.IsShown()) return {};
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (GTK_IS_CONTAINER(all[index])) gtk_container_forall(GTK_CONTAINER(all[index]), add, &all);
    }
    return all;
}

std::vector<wxWindow*> shown_windows(wxWindow& window) {
    std::vector<wxWindow*> all{&window};
    if (!window.IsShown()) return {};
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (wxWindow* child : all[index]->GetChildren()) {
            if (child->IsShown() && gtk_widget_get_child_visible(child->GetHandle()) != 0)
                all.push_back(child);
        }
    }
    return all;
}

wxRect rect_of(GtkWidget* widget) {
    GtkWidget* top = gtk_widget_get_toplevel(widget);
    wxPoint origin;
    wxPoint inside;
    gdk_window_get_origin(gtk_widget_get_window(top), &origin.x, &origin.y);
    gtk_widget_translate_coordinates(widget, top, 0, 0, &inside.x, &inside.y);
    return {origin + inside,
            wxSize(gtk_widget_get_allocated_width(widget), gtk_widget_get_allocated_height(widget))};
}

std::string name_of(GtkWidget* widget) {
    return text_or_empty(atk_object_get_name(gtk_widget_get_accessible(widget)));
}

std::string text_of(GtkWidget* widget) {
    if (GTK_IS_LABEL(widget)) return gtk_label_get_text(GTK_LABEL(widget));
    return GTK_IS_ENTRY(widget) ? gtk_entry_get_text(GTK_ENTRY(widget)) : "";
}

/// The text of each row of a flat list, as its renderers are given it.
std::vector<std::string> rows_of(GtkWidget* widget) {
    std::vector<std::string> rows;
    GtkTreeModel* model = GTK_IS_TREE_VIEW(widget) ? gtk_tree_view_get_model(GTK_TREE_VIEW(widget)) : nullptr;
    GtkTreeIter row;
    const int count = model == nullptr ? 0 : gtk_tree_model_iter_n_children(model, nullptr);
    for (int index = 0; index < count; ++index) {
        gtk_tree_model_iter_nth_child(model, &row, nullptr, index);
        rows.emplace_back();
        for (int at = 0; GtkTreeViewColumn* column = gtk_tree_view_get_column(GTK_TREE_VIEW(widget), at);
             ++at) {
            gtk_tree_view_column_cell_set_cell_data(column, model, &row, FALSE, FALSE);
            GList* cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(column));
            for (GList* cell = cells; cell != nullptr; cell = cell->next) {
                gchar* text = nullptr;
                if (GTK_IS_CELL_RENDERER_TEXT(cell->data)) g_object_get(cell->data, "text", &text, nullptr);
                rows.back() += text_or_empty(text);
                g_free(text);
            }
            g_list_free(cells);
        }
    }
    return rows;
}

wxRect rect_of_row(GtkWidget* list, int index) {
    GtkTreePath* path = gtk_tree_path_new_from_indices(index, -1);
    GdkRectangle area;
    gtk_tree_view_get_background_area(GTK_TREE_VIEW(list), path, nullptr, &area);
    gtk_tree_path_free(path);
    gtk_tree_view_convert_bin_window_to_widget_coords(GTK_TREE_VIEW(list), 0, area.y, &area.x, &area.y);
    const wxRect whole = rect_of(list);
    return {whole.x, whole.y + area.y, whole.width, area.height};
}

struct FoundOnScreen {
    GtkWidget* widget;
    wxRect rect;
};

std::optional<FoundOnScreen> find_named_window(wxWindow& window, const std::string& label) {
    const std::vector<wxWindow*> windows = shown_windows(window);
    for (wxWindow* each : windows) {
        const auto* surface = dynamic_cast<Surface*>(each);
        if (const auto rect = surface == nullptr ? std::nullopt : surface->screen_rect(label))
            return FoundOnScreen{each->GetHandle(), *rect};
    }
    for (wxWindow* each : windows) {
        if (each->GetName().utf8_string() == label)
            return FoundOnScreen{each->GetHandle(), rect_of(each->GetHandle())};
    }
    return std::nullopt;
}

std::optional<FoundOnScreen> find_anything(wxWindow& window, const std::string& label) {
    if (const auto found = find_named_window(window, label)) return found;
    const std::vector<GtkWidget*> widgets = shown_widgets(window);
    for (GtkWidget* widget : widgets) {
        if (GTK_IS_BUTTON(widget) && name_of(widget) == label) return FoundOnScreen{widget, rect_of(widget)};
    }
    for (GtkWidget* widget : widgets) {
        if (name_of(widget) == label || text_of(widget) == label)
            return FoundOnScreen{widget, rect_of(widget)};
        int index = 0;
        for (const std::string& row : rows_of(widget)) {
            if (row.starts_with(label)) return FoundOnScreen{widget, rect_of_row(widget, index)};
            ++index;
        }
    }
    return std::nullopt;
}

bool is_label_clipped(GtkWidget* label) {
    PangoLayout* layout = gtk_label_get_layout(GTK_LABEL(label));
    if (pango_layout_is_ellipsized(layout) != 0) return true;
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, nullptr);
    wxPoint origin;
    gtk_label_get_layout_offsets(GTK_LABEL(label), &origin.x, &origin.y);
    GtkAllocation own;
    gtk_widget_get_allocation(label, &own);
    wxRect text(origin.x - own.x + ink.x, origin.y - own.y + ink.y, ink.width, ink.height);
    text.Offset(rect_of(label).GetPosition());
    // A letter may overhang by a pixel.
    text.Deflate(1);
    bool scrolls = false;
    for (GtkWidget* around = label; around != nullptr; around = gtk_widget_get_parent(around)) {
        const wxRect room = rect_of(around);
        if (text.GetLeft() < room.GetLeft() || text.GetRight() > room.GetRight()) return true;
        // wxWidgets scrolls the window directly inside a GtkScrolledWindow.
        GtkWidget* parent = gtk_widget_get_parent(around);
        scrolls = scrolls || (parent != nullptr && GTK_IS_SCROLLED_WINDOW(parent));
        if (!scrolls && (text.GetTop() < room.GetTop() || text.GetBottom() > room.GetBottom())) return true;
    }
    return false;
}

/// Of a list's cells, or of the choice that a closed box shows.
void add_clipped_cells(GtkCellLayout* layout, GtkWidget* widget, int room, std::vector<std::string>& texts) {
    GList* cells = gtk_cell_layout_get_cells(layout);
    for (GList* cell = cells; cell != nullptr; cell = cell->next) {
        if (!GTK_IS_CELL_RENDERER_TEXT(cell->data)) continue;
        int wanted = 0;
        gchar* text = nullptr;
        gtk_cell_renderer_get_preferred_width(GTK_CELL_RENDERER(cell->data), widget, nullptr, &wanted);
        int wrap_width = -1;
        int padding = 0;
        g_object_get(cell->data, "text", &text, "wrap-width", &wrap_width, "xpad", &padding, nullptr);
        if (wrap_width >= 0) wanted = std::min(wanted, wrap_width + padding);
        if (wanted > room) texts.push_back(text_or_empty(text));
        g_free(text);
    }
    g_list_free(cells);
}

void add_clipped_rows(GtkTreeView* list, std::vector<std::string>& texts) {
    GtkTreeModel* model = gtk_tree_view_get_model(list);
    GtkTreeIter row;
    const int count = model == nullptr ? 0 : gtk_tree_model_iter_n_children(model, nullptr);
    for (int index = 0; index < count; ++index) {
        gtk_tree_model_iter_nth_child(model, &row, nullptr, index);
        for (int at = 0; GtkTreeViewColumn* column = gtk_tree_view_get_column(list, at); ++at) {
            gtk_tree_view_column_cell_set_cell_data(column, model, &row, FALSE, FALSE);
            add_clipped_cells(GTK_CELL_LAYOUT(column), GTK_WIDGET(list),
                              gtk_tree_view_column_get_width(column), texts);
        }
    }
}

std::vector<std::string> clipped_in(GtkWidget* widget) {
    std::vector<std::string> texts;
    if (gtk_widget_get_mapped(widget) == 0) return texts;
    if (GTK_IS_LABEL(widget) && !text_of(widget).empty() && is_label_clipped(widget))
        texts.push_back(text_of(widget));
    if (GTK_IS_TREE_VIEW(widget)) add_clipped_rows(GTK_TREE_VIEW(widget), texts);
    if (GTK_IS_CELL_VIEW(widget))
        add_clipped_cells(GTK_CELL_LAYOUT(widget), widget, gtk_widget_get_allocated_width(widget), texts);
    return texts;
}

std::string path_of(const wxWindow* window) {
    std::string path;
    for (; window != nullptr && !window->IsTopLevel(); window = window->GetParent())
        path.insert(0, "/" + window->GetName().utf8_string());
    return path;
}

}  // namespace

std::vector<std::string> clipped_texts(const Scene& scene) {
    std::vector<std::string> texts;
    scene.for_each_shape([&](const Shape& shape) {
        const auto* text = std::get_if<Text>(&shape.content);
        if (text == nullptr) return;
        const Text painted = shrunk_to_fit(*text, text_width);
        if (!fits_its_box(painted, [&](const std::string& line) { return text_width(line, painted.style); }))
            texts.push_back(text->text);
    });
    return texts;
}

std::vector<std::string> clipped_texts(wxWindow& window) {
    std::vector<std::string> found;
    const auto note = [&](const wxWindow* owner, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) found.push_back(path_of(owner) + ": " + text);
    };
    std::map<GtkWidget*, wxWindow*> owners;
    for (wxWindow* each : shown_windows(window)) {
        owners[each->GetHandle()] = each;
        if (const auto* surface = dynamic_cast<Surface*>(each))
            note(each, clipped_texts(surface->composed()));
    }
    for (GtkWidget* widget : shown_widgets(window)) {
        // Parents come first, and keep the owner that they have.
        wxWindow* above = owners[gtk_widget_get_parent(widget)];
        note(owners.try_emplace(widget, above).first->second, clipped_in(widget));
    }
    return found;
}

std::optional<wxRect> find_on_screen(wxWindow& window, const std::string& label) {
    const std::optional<FoundOnScreen> found = find_anything(window, label);
    return found ? std::optional(found->rect) : std::nullopt;
}

bool is_on_screen(wxWindow& window, std::string_view text) {
    const auto has_it = [&](const std::string& whole) { return whole.find(text) != std::string::npos; };
    const auto draws_it = [&](wxWindow* each) {
        const auto* surface = dynamic_cast<Surface*>(each);
        return surface != nullptr && surface->shows(text);
    };
    const auto says_it = [&](GtkWidget* widget) {
        return has_it(text_of(widget)) || (GTK_IS_BUTTON(widget) && has_it(name_of(widget))) ||
               std::ranges::any_of(rows_of(widget), has_it);
    };
    return std::ranges::any_of(shown_windows(window), draws_it) ||
           std::ranges::any_of(shown_widgets(window), says_it);
}

wxRect visible_area_around(wxWindow& window, const std::string& label) {
    GtkWidget* widget = find_anything(window, label).value().widget;
    wxRect area = rect_of(window.GetHandle());
    for (; widget != nullptr; widget = gtk_widget_get_parent(widget)) {
        if (GTK_IS_SCROLLED_WINDOW(widget)) area.Intersect(rect_of(widget));
    }
    return area;
}

}  // namespace ludolog::workbench
