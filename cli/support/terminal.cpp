#include "cli/support/terminal.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include <unistd.h>

#include "cli/command.hpp"
#include "domain/core/text.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/text/json.hpp"

namespace ludolog::cli {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

bool progress_is_showing = false;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool is_smart_terminal(int descriptor) {
    return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

void clear_progress() {
    if (std::exchange(progress_is_showing, false)) std::fputs("\r\033[K", stderr);
}

void write_error_stream(std::string_view text) {
    clear_progress();
    std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

Style::Style(int descriptor) : coloured_(is_smart_terminal(descriptor) && environment("NO_COLOR").empty()) {}

std::string Style::paint(std::string_view text, Ink ink) const {
    constexpr std::array codes{"", "2", "1;31", "32", "1;33", "1;36"};
    if (!coloured_ || ink == Ink::Plain) return std::string(text);
    return fmt::format("\033[{}m{}\033[0m", codes.at(static_cast<std::size_t>(ink)), text);
}

std::string Style::format(const fs::path& file, const Diagnostic& diagnostic) const {
    const bool is_error = diagnostic.severity == Severity::Error;
    return fmt::format("{}: {} {} {}\n", place_of(file, diagnostic),
                       is_error ? paint(tr("error:"), Ink::Red) : paint(tr("warning:"), Ink::Yellow),
                       printable(diagnostic.message),
                       paint(fmt::format("[{}]", diagnostic.code), Ink::Faint));
}

std::string Style::format(const TextPicture& picture) const {
    std::string text;
    for (const std::vector<TextSpan>& line : picture) {
        for (const TextSpan& span : line) text += paint(printable(span.text), span.ink);
        text += '\n';
    }
    return text;
}

Value diagnostic_json(const Diagnostic& diagnostic) {
    Value::Object object{{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                         {"code", diagnostic.code},
                         {"message", diagnostic.message}};
    if (diagnostic.line > 0)
        object.insert(object.end(), {{"line", diagnostic.line}, {"column", diagnostic.column}});
    if (!diagnostic.cells.empty()) object.push_back({"cell", diagnostic.cells.front()});
    if (diagnostic.cells.size() > 1) object.push_back({"cells", Value::list_of(diagnostic.cells)});
    if (diagnostic.commands) object.push_back({"commands", Value::list_of(*diagnostic.commands)});
    return object;
}

Output::Output() : style_(STDOUT_FILENO), is_terminal_(::isatty(STDOUT_FILENO) == 1) {}

Output& output() {
    static Output the_output;
    return the_output;
}

void Output::write(std::string_view text) {
    constexpr std::size_t buffer_size = 1U << 16U;
    buffer_ += text;
    if (is_terminal_ || buffer_.size() >= buffer_size) flush();
}

void Output::write_json(const Value& value) {
    write(to_json_line(value) + "\n");
}

void Output::flush() {
    if (buffer_.empty()) return;
    if (is_terminal_) clear_progress();
    write_file("-", std::exchange(buffer_, {}));
}

void keep_off_the_terminal(const fs::path& path) {
    if ((path == "-" || path == "/dev/stdout") && ::isatty(STDOUT_FILENO) == 1)
        throw ExitError(Exit::Misuse,
                        tr("This is not text, so it is not written to a terminal. Name a file."));
}

void notice(std::string_view message) {
    write_error_stream(fmt::format("{}\n", message));
}

void report_error(std::string_view message) {
    notice(fmt::format("ludolog: {} {}", Style(STDERR_FILENO).paint(tr("error:"), Ink::Red), message));
}

void report(const fs::path& file, const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics)
        write_error_stream(Style(STDERR_FILENO).format(file, diagnostic));
}

Progress::Progress(Message<1> activity, std::size_t total)
    : activity_(activity),
      total_(total),
      wanted_(is_smart_terminal(STDERR_FILENO)),
      next_showing_(steady_clock::now() + milliseconds(400)) {}

Progress::~Progress() {
    clear_progress();
}

void Progress::advance(std::size_t count) {
    done_ += count;
    if (!wanted_ || steady_clock::now() < next_showing_) return;
    next_showing_ = steady_clock::now() + milliseconds(100);
    write_error_stream(tr(
        activity_, total_ == 0 ? std::to_string(done_)
                               : tr("{done} of {total} ({percent}%)", done_, total_, 100 * done_ / total_)));
    progress_is_showing = true;
}

}  // namespace ludolog::cli
