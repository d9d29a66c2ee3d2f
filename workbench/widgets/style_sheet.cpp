#include "workbench/widgets/style_sheet.hpp"

#include <gtk/gtk.h>

#include "domain/core/message.hpp"

namespace ludolog::workbench {
namespace {

/// wxWidgets paints no borders around a pane, so those are inset shadows.
constexpr std::string_view style_rules = R"(
.side { background-color: @panel; color: @ink; }
.rule-above { box-shadow: inset 0 1px @line; }
.rule-below { box-shadow: inset 0 -1px @line; }
.rule-left { box-shadow: inset 1px 0 @line; }
.notice { background-color: @card; color: @ink; border-radius: 12px; box-shadow: inset 0 0 0 1px @line; }
.track { background-color: alpha(@ink, 0.07); border-radius: 7px; }
label.quiet { color: @quiet; }

button.plain { min-width: 0; min-height: 0; padding: 0; border: 1px solid transparent; border-radius: 7px;
    background: none; box-shadow: none; text-shadow: none; -gtk-icon-shadow: none; color: @ink; transition: none;
    outline: 2px solid @accent; outline-offset: -2px; -gtk-outline-radius: 7px; }
button.plain label { color: inherit; }
button.plain:hover { background-color: alpha(@ink, 0.08); }
button.plain:active { background-color: alpha(@ink, 0.16); }
button.plain:disabled { color: alpha(@ink, 0.35); }
button.plain.with-icon image { margin-right: 4px; }
button.outlined { background-color: @card; border-color: @line; }
button.outlined:hover { background-color: mix(@card, @ink, 0.08); }
button.outlined:active { background-color: mix(@card, @ink, 0.16); }
button.plain.lit { background-color: @accent; border-color: @accent; color: @on_accent; font-weight: 600;
    outline-color: @on_accent; outline-offset: -4px; }
button.plain.lit:hover { background-color: mix(@accent, @ink, 0.12); }
button.small { font-size: 92%; }
button.small:not(.radio) { border-color: @line; }
button.tile { font-size: 86%; color: @quiet; }
button.plain.small:checked, button.plain.tile:checked {
    background-color: alpha(@accent, 0.13); border-color: @accent; color: @ink; }
button.plain.small:checked:disabled { background-color: alpha(@ink, 0.05); border-color: @line; color: alpha(@ink, 0.35); }
button.heading { font-size: 94%; font-weight: 600; color: @quiet; padding: 0 3px; }

entry.compact, spinbutton.compact { min-height: 0; border-radius: 6px; box-shadow: none; color: @ink;
    background: @field; border-color: @line; }
entry.compact:focus, spinbutton.compact:focus { border-color: @accent; box-shadow: inset 0 0 0 1px @accent; }
spinbutton entry { min-height: 0; }
spinbutton.compact entry { min-width: 0; background: none; box-shadow: none; }
spinbutton.compact button { min-height: 0; min-width: 0; padding: 0 5px; border-color: alpha(@line, 0.6); }
combobox.compact button { min-height: 0; padding: 0 8px; border-radius: 6px; box-shadow: none; color: @ink;
    background: @field; border-color: @line; }
spinbutton.compact.narrow button { padding: 0; }
spinbutton.compact.narrow entry { padding-left: 4px; padding-right: 0; }

.slim scrollbar, scrollbar.slim { background: none; border: none; }
.slim scrollbar slider, scrollbar.slim slider { min-width: 6px; min-height: 28px; margin: 2px; border: none;
    border-radius: 3px; background-color: alpha(@quiet, 0.5); }
.slim scrollbar slider:hover, scrollbar.slim slider:hover { background-color: @quiet; }
scrollbar.slim slider:disabled { background-color: transparent; }
scrolledwindow.slim { border: none; }

scale.timeline { padding: 9px 10px; min-height: 0; outline: 2px solid @accent; outline-offset: -1px; }
scale.timeline trough { min-height: 4px; border: none; border-radius: 2px; background: @line; outline: inherit;
    outline-offset: 6px; }
scale.timeline highlight { margin: 0; border: none; border-radius: 2px; background: @accent; }
scale.timeline slider { min-width: 12px; min-height: 12px; margin: -8px; border: 2px solid @accent;
    border-radius: 8px; background: @card; box-shadow: none; transition: none; }
scale.timeline slider:disabled { background: none; border-color: transparent; }

notebook.records, notebook.records > stack, notebook.records > header { background: @panel; border: none; }
notebook.records > header { padding: 2px 0 4px 5px; }
notebook.records > header > tabs > tab { min-height: 0; min-width: 0; margin: 0 9px; padding: 2px 0; color: @quiet;
    font-weight: 600; background: none; border: none; box-shadow: none; transition: none; }
notebook.records > header > tabs > tab:checked { color: @ink; box-shadow: inset 0 -2px @accent; }
notebook.records > header > tabs > tab label { color: inherit; font-weight: inherit; }

.messages treeview.view { background-color: @panel; color: @ink; outline: 2px solid @accent; outline-offset: -2px; }
.messages treeview.view:selected { background-color: mix(@panel, @accent, 0.14); color: @ink; }
)";

/// For the tabs, the pages of cards and the camera's set-up.
constexpr std::string_view frame_rules = R"(
.ground { background-color: @ground; color: @ink; }
.text-table treeview.view:not(:selected) { background-color: @field; color: @ink; }
.drop-mark { background-color: @accent; border-radius: 2px; }
.gallery label, .ground label { color: @ink; }
.gallery label.quiet, .ground label.quiet { color: @quiet; }
.gallery label.good { color: @good; }
.gallery label.amiss { color: @amiss; }
.gallery label.bad { color: @bad; }
.gallery button.plain label, .ground button.plain label { color: inherit; }
button.plain.card { background-color: @card; border-color: @line; border-radius: 12px; -gtk-outline-radius: 12px; }
button.plain.card:hover { background-color: mix(@card, @accent, 0.05); border-color: mix(@line, @accent, 0.6); }
button.plain.card:active { background-color: mix(@card, @accent, 0.12); }
.ground button.plain.lit:disabled { background-color: @card; border-color: @line; color: alpha(@ink, 0.35); }

notebook.documents > stack { background: @panel; }
notebook.documents > header { padding: 6px 8px 0; background: @ground; border: none; box-shadow: inset 0 -1px @line; }
notebook.documents > header > tabs { margin: 0; }
notebook.documents > header > tabs > tab { min-height: 32px; min-width: 0; margin: 0; padding: 0 5px 0 13px;
    color: @quiet; font-weight: normal; background: none; box-shadow: none; transition: none;
    border: 1px solid transparent; border-bottom: none; border-radius: 8px 8px 0 0;
    outline: 2px solid @accent; outline-offset: -3px; -gtk-outline-radius: 6px; }
notebook.documents > header > tabs > tab:hover { background-color: alpha(@ink, 0.06); }
notebook.documents > header > tabs > tab:checked { color: @ink; background-color: @panel; border-color: @line; }
notebook.documents > header > tabs > tab label { color: inherit; font-weight: inherit; }
notebook.documents > header > tabs > arrow { color: @ink; background: none; border: none; }
notebook.documents > header > tabs > arrow:disabled { color: alpha(@ink, 0.3); }
notebook.documents > header .home { margin-right: 6px; }
notebook.documents > header .home + label { margin-right: 9px; }
notebook.documents > header .dot { min-width: 7px; min-height: 7px; margin: 0 1px 0 6px; border-radius: 4px;
    background-color: @accent; }
notebook.documents > header button.close-tab { min-width: 20px; min-height: 20px; color: inherit; }
)";

}  // namespace

void load_style_sheet(const Theme& theme) {
    static GtkCssProvider* const provider = [] {
        GtkCssProvider* made = gtk_css_provider_new();
        gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(made),
                                                  GTK_STYLE_PROVIDER_PRIORITY_SETTINGS + 1);
        return made;
    }();
    std::string css;
    for (const auto& [name, colour] : {std::pair{"panel", theme.panel},
                                       {"card", theme.card},
                                       {"ground", theme.ground},
                                       {"good", theme.good},
                                       {"amiss", theme.warning},
                                       {"bad", theme.bad},
                                       {"field", theme.look.dark ? theme.ground : theme.card},
                                       {"line", theme.line},
                                       {"ink", theme.text},
                                       {"quiet", theme.quiet_text},
                                       {"accent", theme.accent},
                                       {"on_accent", theme.on_accent}}) {
        css += fmt::format("@define-color {} {};", name,
                           to_wx(colour).GetAsString(wxC2S_HTML_SYNTAX).utf8_string());
    }
    css += style_rules;
    css += frame_rules;
    gtk_css_provider_load_from_data(provider, css.c_str(), -1, nullptr);
}

void set_style(wxWindow& window, const char* name, bool is_on) {
    GtkStyleContext* style = gtk_widget_get_style_context(window.GetHandle());
    if (is_on) {
        gtk_style_context_add_class(style, name);
    } else {
        gtk_style_context_remove_class(style, name);
    }
}

void keep_scrollbar_in_sight(wxWindow& scrolled) {
    set_style(scrolled, "slim");
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(scrolled.GetHandle()), FALSE);
}

void keep_layout_changes_inside(wxWindow& page) {
    // GTK 3 has nothing in its place.
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_container_set_resize_mode(GTK_CONTAINER(page.GetHandle()), GTK_RESIZE_QUEUE);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

}  // namespace ludolog::workbench
