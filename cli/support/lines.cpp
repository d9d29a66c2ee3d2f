#include "cli/support/lines.hpp"

#include <cstdio>
#include <sstream>

#include "cli/support/terminal.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog::cli {
namespace {

/// With its line end. The streams of C++ would fetch each byte on its own.
bool read_bytes(std::string& line) {
    static char* buffer = nullptr;
    static std::size_t room = 0;
    const ssize_t length = ::getline(&buffer, &room, stdin);
    if (length > 0) line.assign(buffer, static_cast<std::size_t>(length));
    return length > 0;
}

}  // namespace

bool read_line(std::string& line) {
    static int number = 0;
    static std::optional<std::istringstream> whole;
    if (!whole) {
        if (!read_bytes(line)) return false;
        // UTF-16 cannot be cut into lines before it is decoded.
        const bool is_wide = ++number == 1 && looks_like_utf16(line);
        for (std::string more; is_wide && read_bytes(more);) line += more;
        Diagnostics warnings;
        line = decode_text(std::move(line), warnings);
        for (Diagnostic& warning : warnings) warning.line = number;
        if (!warnings.empty()) report("-", warnings);
        if (line.ends_with('\n')) line.pop_back();
        if (line.find('\n') == std::string::npos) return true;
        whole.emplace(line);
    }
    return static_cast<bool>(std::getline(*whole, line));
}

}  // namespace ludolog::cli
