#include "workbench/app/command_palette.hpp"

#include <gtk/gtk.h>
#include <wx/sizer.h>

#include "workbench/app/text_table.hpp"
#include "workbench/widgets/accessibility.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

CommandPalette::CommandPalette(wxWindow* parent, const std::vector<MenuCommand>& menus, OpenDocument* tab)
    : wxDialog(parent, wxID_ANY, to_wx(tr("Command Palette")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE, "command palette"),
      menus_(menus),
      tab_(tab),
      field_(new wxTextCtrl(this, wxID_ANY)),
      list_(
          make_text_table(this, tr("Matching commands"),
                          {{tr("Command"), 270}, {tr("What it does"), 340, true}, {tr("Keys"), 150, true}})),
      remark_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, {scaled(780), scaled(52)},
                               wxST_NO_AUTORESIZE)) {
    set_spoken_name(*field_, tr("Search the commands, or type one"));
    gtk_entry_set_icon_from_icon_name(GTK_ENTRY(field_->GetHandle()), GTK_ENTRY_ICON_PRIMARY,
                                      "edit-find-symbolic");
    gtk_label_set_selectable(GTK_LABEL(remark_->GetHandle()), TRUE);
    list_->SetMinSize({scaled(780), scaled(330)});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(field_, 0, wxEXPAND | wxALL, scaled(12));
    column->Add(list_, 1, wxEXPAND | wxLEFT | wxRIGHT, scaled(12));
    column->Add(remark_, 0, wxEXPAND | wxLEFT | wxRIGHT | wxTOP, scaled(12));
    SetSizerAndFit(column);
    CentreOnParent();

    field_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { search(); });
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { choose(); });
    Bind(wxEVT_CHAR_HOOK, &CommandPalette::on_key, this);
    field_->SetFocus();
}

void CommandPalette::ask_and_run() {
    if (tab_ != nullptr) tab_->hold_still();
    search();
    // An item may open a dialog of its own, so this one goes first.
    if (ShowModal() == wxID_OK && chosen_item_ != nullptr && chosen_item_->is_enabled()) chosen_item_->run();
}

void CommandPalette::search() {
    matches_ = search_commands(from_wx(field_->GetValue()), menus_, tab_);
    list_->DeleteAllItems();
    for (const CommandMatch& match : matches_)
        add_row(*list_, {match.title, match.detail, match.item == nullptr ? "" : match.item->shortcut});
    if (matches_.empty()) return show_remark(tr("No command has these words."), true);
    select(0);
}

void CommandPalette::select(int row) {
    if (matches_.empty()) return;
    const auto index = std::min(static_cast<std::size_t>(std::max(row, 0)), matches_.size() - 1);
    list_->SelectRow(static_cast<unsigned>(index));
    list_->EnsureVisible(list_->GetSelection());
    const CommandMatch& match = matches_[index];
    show_remark(
        match.item == nullptr ? match.detail : tr("Up and Down choose, Enter runs, and Escape closes."),
        false);
    // The keyboard stays in the field, so a screen reader would not notice.
    announce(*field_, summary_line({match.title, match.detail}));
}

void CommandPalette::on_key(wxKeyEvent& event) {
    constexpr int page = 10;
    const int row = list_->GetSelectedRow();
    switch (event.GetKeyCode()) {
        case WXK_ESCAPE: return EndModal(wxID_CANCEL);
        case WXK_RETURN:
        case WXK_NUMPAD_ENTER: return choose();
        case WXK_UP: return select(row - 1);
        case WXK_DOWN: return select(row + 1);
        case WXK_PAGEUP: return select(row - page);
        case WXK_PAGEDOWN: return select(row + page);
        default: event.Skip();
    }
}

void CommandPalette::choose() {
    if (list_->GetSelectedRow() == wxNOT_FOUND) return;
    const CommandMatch match = matches_.at(static_cast<std::size_t>(list_->GetSelectedRow()));
    if (match.kind == CommandMatch::Kind::Verb) {
        field_->SetFocus();
        field_->SetValue(to_wx(match.line + " "));
        return field_->SetInsertionPointEnd();
    }
    chosen_item_ = match.item;
    const Outcome outcome = match.item == nullptr ? run_typed_command(*tab_, match.line) : Done{};
    if (!outcome) return show_remark(outcome.refusal().reason, true);
    EndModal(wxID_OK);
}

void CommandPalette::show_remark(const std::string& text, bool is_refusal) {
    remark_->SetForegroundColour(to_wx(is_refusal ? theme().bad : theme().quiet_text));
    remark_->SetLabelText(to_wx(text));
    if (is_refusal) announce(*remark_, text);
}

}  // namespace ludolog::workbench
