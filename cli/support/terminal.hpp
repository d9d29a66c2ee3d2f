#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "domain/core/message.hpp"
#include "domain/game/position.hpp"
#include "persistence/system/file.hpp"

namespace ludolog::cli {

/// Colours text if a stream is a terminal that wants it (see NO_COLOR).
class Style {
public:
    explicit Style(int descriptor);

    std::string paint(std::string_view text, Ink ink) const;
    /// "file:3:7: error: message [code]", and a line end.
    std::string format(const fs::path& file, const Diagnostic& diagnostic) const;
    std::string format(const TextPicture& picture) const;

private:
    bool coloured_;
};

Value diagnostic_json(const Diagnostic& diagnostic);

/// Standard output, buffered unless it is a terminal. A failed write throws FileError.
class Output {
public:
    const Style& style() const { return style_; }
    void write(std::string_view text);
    void write_json(const Value& value);
    void flush();

private:
    friend Output& output();
    Output();

    Style style_;
    bool is_terminal_;
    std::string buffer_;
};

Output& output();

/// For bytes that are no text, and could steer a terminal. Stops if the path leads to one.
void keep_off_the_terminal(const fs::path& path);

// These go to standard error.
void notice(std::string_view message);
void report_error(std::string_view message);
void report(const fs::path& file, const Diagnostics& diagnostics);

/// A counter on standard error, if that is a terminal, that appears once a run turns out to be long.
class Progress {
public:
    /// `activity` is like "Checking file {number}". A `total` of 0 is not known yet.
    Progress(Message<1> activity, std::size_t total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void advance(std::size_t count = 1);

private:
    Message<1> activity_;
    std::size_t total_;
    std::size_t done_ = 0;
    bool wanted_;
    std::chrono::steady_clock::time_point next_showing_;
};

}  // namespace ludolog::cli
