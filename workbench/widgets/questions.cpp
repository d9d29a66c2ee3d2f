#include "workbench/widgets/questions.hpp"

#include <wx/msgdlg.h>
#include <wx/textdlg.h>

#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {

void tell_failure(wxWindow* parent, const std::string& headline, const std::string& detail) {
    wxMessageDialog dialog(parent, to_wx(headline), "Ludolog", wxOK | wxICON_ERROR);
    dialog.SetExtendedMessage(to_wx(detail));
    dialog.ShowModal();
}

bool ask(wxWindow* parent, const std::string& question, const std::string& detail, const wxString& yes,
         const wxString& no) {
    wxMessageDialog dialog(parent, to_wx(question), "Ludolog", wxYES_NO | wxNO_DEFAULT | wxICON_WARNING);
    dialog.SetExtendedMessage(to_wx(detail));
    dialog.SetYesNoLabels(yes, no);
    return dialog.ShowModal() == wxID_YES;
}

std::optional<std::string> ask_text(wxWindow* parent, const std::string& question, std::string_view usual) {
    wxTextEntryDialog dialog(parent, to_wx(question), "Ludolog", to_wx(usual));
    return dialog.ShowModal() == wxID_OK ? std::optional(dialog.GetValue().utf8_string()) : std::nullopt;
}

}  // namespace ludolog::workbench
