#include "workbench/app/edit_menu.hpp"

#include <gtk/gtk.h>
#include <wx/clipbrd.h>

#include "workbench/model/design_actions.hpp"
#include "workbench/model/intended_solution.hpp"
#include "workbench/widgets/code_editor.hpp"
#include "workbench/widgets/message_list.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

using ForText = EditItem::ForText;

bool copy_selection(OpenDocument& tab) {
    const std::optional<std::string> text = tab.player().copy();
    const wxClipboardLocker clipboard;
    // Not `to_wx`, which would spell out the line breaks.
    return text && !!clipboard && wxTheClipboard->SetData(new wxTextDataObject(wxString::FromUTF8(*text)));
}

void cut_selection(OpenDocument& tab) {
    if (copy_selection(tab)) tab.player().perform(EditAction::Delete);
}

std::optional<std::string> clipboard_text() {
    const wxClipboardLocker clipboard;
    wxTextDataObject data;
    if (!clipboard || !wxTheClipboard->GetData(data)) return std::nullopt;
    return from_wx(data.GetText());
}

void paste_clipboard(OpenDocument& tab) {
    const std::optional<std::string> text = clipboard_text();
    if (!text)
        return tab.status().tell(Tone::Warning, tr("There is nothing to paste. Copy something first."));
    tab.player().paste(*text);
}

EditItem item_for(EditAction action, std::string label, std::string shortcut,
                  ForText for_text = ForText::Nothing) {
    return {std::move(label), std::move(shortcut),
            [action](OpenDocument& tab) { tab.player().perform(action); },
            [action](const OpenDocument& tab) { return tab.player().can(action); }, for_text};
}

GtkWidget* focus_of(const wxWindow& window) {
    return gtk_window_get_focus(GTK_WINDOW(gtk_widget_get_toplevel(window.GetHandle())));
}

void apply_to_code(ForText action, CodeEditor& code) {
    if (action == ForText::Cut) code.Cut();
    if (action == ForText::Copy) code.Copy();
    if (action == ForText::Paste) code.Paste();
    if (action == ForText::SelectAll) code.SelectAll();
}

void select_all_text(GtkWidget* text) {
    if (GTK_IS_ENTRY(text)) return gtk_editable_select_region(GTK_EDITABLE(text), 0, -1);
    if (GTK_IS_LABEL(text)) return gtk_label_select_region(GTK_LABEL(text), 0, -1);
    g_signal_emit_by_name(text, "select-all", TRUE);
}

}  // namespace

std::vector<std::vector<EditItem>> edit_items() {
    const auto has_selection = [](const OpenDocument& tab) { return tab.player().can(EditAction::Delete); };
    const auto can_paste = [](const OpenDocument& tab) { return tab.player().can_paste(); };
    return {{{tr("Cu&t"), "Ctrl+X", cut_selection, has_selection, ForText::Cut},
             {tr("&Copy"), "Ctrl+C", copy_selection, has_selection, ForText::Copy},
             {tr("&Paste"), "Ctrl+V", paste_clipboard, can_paste, ForText::Paste},
             item_for(EditAction::Duplicate, tr("Dupl&icate"), "Ctrl+D"),
             item_for(EditAction::Delete, tr("&Delete"), "Delete")},
            {item_for(EditAction::SelectAll, tr("Select &All"), "Ctrl+A", ForText::SelectAll),
             item_for(EditAction::SelectNone, tr("Select N&one"), "Ctrl+Shift+A"),
             item_for(EditAction::UseAsStamp, tr("Use as Sta&mp"), "Ctrl+B")},
            {item_for(EditAction::FlipHorizontal, tr("Flip &Horizontally"), "X"),
             item_for(EditAction::FlipVertical, tr("Flip &Vertically"), "Y"),
             item_for(EditAction::TurnClockwise, tr("Turn Cloc&kwise"), "Z"),
             item_for(EditAction::TurnAnticlockwise, tr("Turn Anticlock&wise"), "Shift+Z"),
             {tr("Resi&ze…"), "", ask_and_resize, can_resize}},
            {{tr("Keep as Intended &Solution"), "", keep_solution, can_keep_solution}}};
}

void show_key(const wxMenuItem& item, const std::string& key) {
    // GTK spells Ctrl+Shift+A as <Ctrl><Shift>A.
    const std::vector<std::string_view> parts = split(key, '+');
    std::string spelt;
    for (const std::string_view& part : parts)
        spelt += &part == &parts.back() ? std::string(part) : fmt::format("<{}>", part);
    guint keyval = 0;
    GdkModifierType held{};
    gtk_accelerator_parse(spelt.c_str(), &keyval, &held);
    gtk_accel_label_set_accel(GTK_ACCEL_LABEL(gtk_bin_get_child(GTK_BIN(item.GetMenuItem()))), keyval, held);
}

bool is_for_focused_text(const EditItem& item, const wxWindow& window) {
    GtkWidget* focus = focus_of(window);
    return item.for_text != ForText::Nothing &&
           (GTK_IS_ENTRY(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_LABEL(focus) ||
            dynamic_cast<CodeEditor*>(wxWindow::FindFocus()) != nullptr ||
            (dynamic_cast<MessageList*>(wxWindow::FindFocus()) != nullptr && item.for_text == ForText::Copy));
}

void apply_to_focused_text(const EditItem& item, const wxWindow& window) {
    GtkWidget* text = focus_of(window);
    if (auto* list = dynamic_cast<MessageList*>(wxWindow::FindFocus())) return list->copy();
    if (auto* code = dynamic_cast<CodeEditor*>(wxWindow::FindFocus()))
        return apply_to_code(item.for_text, *code);
    if (item.for_text == ForText::SelectAll) return select_all_text(text);
    if (item.for_text == ForText::Copy) return g_signal_emit_by_name(text, "copy-clipboard");
    if (!GTK_IS_LABEL(text))
        g_signal_emit_by_name(text, item.for_text == ForText::Cut ? "cut-clipboard" : "paste-clipboard");
}

std::unique_ptr<wxMenu> make_context_menu(OpenDocument& tab) {
    auto menu = std::make_unique<wxMenu>();
    for (const std::vector<EditItem>& group : edit_items()) {
        if (menu->GetMenuItemCount() > 0) menu->AppendSeparator();
        for (const EditItem& item : group) {
            wxMenuItem* added = menu->Append(wxID_ANY, to_wx(item.label));
            added->Enable(item.can(tab));
            show_key(*added, item.shortcut);
            menu->Bind(
                wxEVT_MENU, [&tab, act = item.act](wxCommandEvent&) { act(tab); }, added->GetId());
        }
    }
    return menu;
}

}  // namespace ludolog::workbench
