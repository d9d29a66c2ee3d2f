#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "domain/core/cell.hpp"

namespace ludolog {

enum class Severity { Warning, Error };

/// Something wrong with a file or a level, with its place and cause.
struct Diagnostic {
    Severity severity = Severity::Error;
    /// Stable, and listed in the manual.
    std::string code{};
    std::string message{};
    /// The cells concerned, the most telling one first.
    std::vector<Cell> cells{};
    /// The place among the level's fields, as in "rows/3/2". A number after a text picks a character.
    std::string field{};
    /// Both from 1, in characters; 0 until a format has found the place in its text.
    int line = 0;
    int column = 0;
    /// A play that shows the fault.
    std::optional<std::vector<std::string>> commands{};
};

using Diagnostics = std::vector<Diagnostic>;

inline Diagnostic error(std::string code, std::string message, std::string field = {}) {
    return {Severity::Error, std::move(code), std::move(message), {}, std::move(field)};
}

inline Diagnostic warning(std::string code, std::string message, std::string field = {}) {
    return {Severity::Warning, std::move(code), std::move(message), {}, std::move(field)};
}

inline const Diagnostic* first_error(const Diagnostics& diagnostics) {
    const auto found = std::find_if(diagnostics.begin(), diagnostics.end(),
                                    [](const Diagnostic& d) { return d.severity == Severity::Error; });
    return found == diagnostics.end() ? nullptr : &*found;
}

inline void append(Diagnostics& diagnostics, const Diagnostics& more) {
    diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

/// Thrown by a reader that cannot go on.
class BadInput : public std::runtime_error {
public:
    /// The place is the diagnostic's field or cell.
    explicit BadInput(Diagnostic diagnostic)
        : std::runtime_error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

    /// The place is a byte offset into the text being read.
    BadInput(std::string code, const std::string& message, std::optional<std::size_t> offset = {},
             std::vector<Cell> cells = {})
        : std::runtime_error(message),
          diagnostic_{Severity::Error, std::move(code), message, std::move(cells)},
          offset_(offset) {}

    const Diagnostic& diagnostic() const { return diagnostic_; }
    std::optional<std::size_t> offset() const { return offset_; }

private:
    Diagnostic diagnostic_;
    std::optional<std::size_t> offset_;
};

}  // namespace ludolog
