#include "domain/games/puzzlescript/language/report.hpp"

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {

void Report::dialect(std::size_t offset, std::string_view word) {
    error(offset, "dialect",
          tr("{word} belongs to a dialect, PuzzleScript Plus or Next. Ludolog takes plain PuzzleScript, so "
             "write the game without it.",
             in_quotes(word)));
}

void Report::add(Severity severity, std::size_t offset, const char* code, std::string message) {
    std::size_t& count = severity == Severity::Error ? errors_ : warnings_;
    if (count == most) return;
    const std::string_view before = text_.substr(0, offset);
    const int line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    // One rule stands for many, which all have its fault. Even those count, so that the work stays bounded.
    if (std::any_of(all_.begin(), all_.end(),
                    [&](const Diagnostic& each) { return each.line == line && each.message == message; })) {
        if (++repeats_ % most == 0) ++count;
        return;
    }
    all_.push_back({.severity = severity,
                    .code = code,
                    .message = std::move(message),
                    .line = line,
                    .column = 1 + count_characters(before.substr(before.rfind('\n') + 1))});
    ++count;
}

Diagnostics Report::sorted() const {
    Diagnostics all = all_;
    std::stable_sort(all.begin(), all.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::pair(a.line, a.column) < std::pair(b.line, b.column);
    });
    return all;
}

}  // namespace ludolog::puzzlescript
