#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <wx/strconv.h>
#include <wx/string.h>

#include "domain/core/text.hpp"

namespace ludolog::workbench {

inline wxString to_wx(std::string_view text) {
    return wxString::FromUTF8(printable(text));
}

inline std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

inline std::filesystem::path path_from_wx(const wxString& text) {
    const wxCharBuffer bytes = text.fn_str();
    return bytes.length() > 0 ? std::string(bytes.data()) : from_wx(text);
}

}  // namespace ludolog::workbench
