#include "workbench/app/keys_dialog.hpp"

#include <wx/sizer.h>

#include "workbench/app/text_table.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

KeysDialog::KeysDialog(wxWindow* parent, const std::vector<KeyRow>& rows)
    : wxDialog(parent, wxID_ANY, to_wx(tr("Keys")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER, "keys") {
    wxDataViewListCtrl* table = make_text_table(
        this, tr("Keys"),
        {{tr("Where"), 180, true}, {tr("Keys"), 160}, {trc("what a key does", "Action"), 440}});
    std::string_view place;
    for (const KeyRow& row : rows) {
        add_row(*table, {row.place == place ? "" : row.place, row.keys, row.action});
        place = row.place;
    }
    table->SetMinSize({scaled(800), scaled(520)});
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(table, 1, wxEXPAND | wxALL, scaled(12));
    column->Add(CreateStdDialogButtonSizer(wxCLOSE), 0, wxEXPAND | wxBOTTOM, scaled(12));
    SetEscapeId(wxID_CLOSE);
    SetSizerAndFit(column);
    CentreOnParent();
    table->SetFocus();
}

}  // namespace ludolog::workbench
