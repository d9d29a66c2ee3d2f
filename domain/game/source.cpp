#include "domain/game/source.hpp"

#include "domain/core/text.hpp"

namespace ludolog {

std::optional<Diagnostic> placed_in_rules(Diagnostic diagnostic) {
    const std::vector<std::string_view> parts = split(diagnostic.field, '/');
    if (parts.size() != 3 || parts[0] != "rules") return std::nullopt;
    diagnostic.line = static_cast<int>(parse_integer(parts[1]).value_or(0)) + 1;
    diagnostic.column = static_cast<int>(parse_integer(parts[2]).value_or(0)) + 1;
    return diagnostic;
}

Diagnostic in_rules(Diagnostic diagnostic) {
    diagnostic.field = fmt::format("rules/{}/{}", diagnostic.line - 1, diagnostic.column - 1);
    diagnostic.line = diagnostic.column = 0;
    return diagnostic;
}

}  // namespace ludolog
