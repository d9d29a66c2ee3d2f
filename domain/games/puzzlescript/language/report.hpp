#pragma once

#include <string>
#include <string_view>

#include "domain/core/diagnostic.hpp"

namespace ludolog::puzzlescript {

/// Collects what is wrong with a text. Places are offsets into it.
class Report {
public:
    /// Of errors, and of warnings.
    static constexpr std::size_t most = 50;

    explicit Report(std::string_view text) : text_(text) {}

    void error(std::size_t offset, const char* code, std::string message) {
        add(Severity::Error, offset, code, std::move(message));
    }
    void warning(std::size_t offset, const char* code, std::string message) {
        add(Severity::Warning, offset, code, std::move(message));
    }
    /// For what only PuzzleScript Plus or Next has.
    void dialect(std::size_t offset, std::string_view word);
    /// Further errors would be dropped, so no effort should go into wording them.
    bool is_full() const { return errors_ == most; }
    /// For a parse that only wants to know where things are.
    void close() { errors_ = warnings_ = most; }

    /// In the order of their places.
    Diagnostics sorted() const;

private:
    void add(Severity severity, std::size_t offset, const char* code, std::string message);

    std::string_view text_;
    Diagnostics all_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    std::size_t repeats_ = 0;
};

}  // namespace ludolog::puzzlescript
