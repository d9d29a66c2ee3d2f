#include "cli/support/lines.hpp"

#include <cstdio>
#include <sstream>

#include "cli/command.hpp"
#include "cli/support/terminal.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog::cli {
namespace {

/// Adds a line, with its end. Without a limit, /dev/zero would fill the memory.
bool add_line(std::string& bytes) {
    constexpr std::size_t longest = std::size_t{64} << 20U;
    const std::size_t before = bytes.size();
    for (int byte = 0; byte != '\n' && (byte = ::getc_unlocked(stdin)) != EOF;) {
        if (bytes.size() == longest) throw Stop(Exit::Refused, "A command may have 64 MiB.");
        bytes += static_cast<char>(byte);
    }
    return bytes.size() > before;
}

}  // namespace

bool read_line(std::string& line) {
    static int number = 0;
    static std::optional<std::istringstream> whole;
    if (!whole) {
        line.clear();
        if (!add_line(line)) return false;
        // UTF-16 cannot be cut into lines before it is decoded.
        const bool is_wide = ++number == 1 && looks_like_utf16(line);
        for (bool has_more = is_wide; has_more;) has_more = add_line(line);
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
