#pragma once

#include <optional>
#include <string>

#include <wx/window.h>

namespace ludolog::workbench {

void tell_failure(wxWindow* parent, const std::string& headline, const std::string& detail);
/// True for `yes`. The safe answer, `no`, is the default.
bool ask(wxWindow* parent, const std::string& question, const std::string& detail, const wxString& yes,
         const wxString& no);

std::optional<std::string> ask_text(wxWindow* parent, const std::string& question, std::string_view usual);

}  // namespace ludolog::workbench
