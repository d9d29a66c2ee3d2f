#include "cli/support/keyboard.hpp"

#include <array>
#include <cctype>
#include <csignal>
#include <string_view>
#include <tuple>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "cli/support/terminal.hpp"
#include "cli/support/waiting.hpp"
#include "domain/core/text.hpp"

namespace ludolog::cli {
namespace {

constexpr std::array leaving_signals{SIGINT, SIGHUP, SIGQUIT, SIGTERM, SIGPIPE, SIGABRT, SIGSEGV, SIGBUS,
                                     SIGFPE, SIGILL, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGTSTP};

// Not members, since signal handlers need them.
termios usual_mode;
bool has_screen = false;
volatile std::sig_atomic_t has_resumed = 0;
std::array<struct sigaction, leaving_signals.size()> usual_actions;

void write_control(std::string_view sequence) {
    if (has_screen) std::ignore = ::write(STDOUT_FILENO, sequence.data(), sequence.size());
}

void take_terminal() {
    termios mode = usual_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    write_control("\x1B[?1049h\x1B[?25l");
}

void give_terminal_back() {
    write_control("\x1B[?25h\x1B[?1049l");
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
}

void handle(int number, struct sigaction* before);

/// Lets the signal do what it would have done. Only a suspension comes back from that.
void on_signal(int number) {
    give_terminal_back();
    std::signal(number, SIG_DFL);
    // Not SA_NODEFER, which ThreadSanitizer ignores.
    sigset_t this_signal;
    ::sigemptyset(&this_signal);
    ::sigaddset(&this_signal, number);
    ::pthread_sigmask(SIG_UNBLOCK, &this_signal, nullptr);
    std::raise(number);
    handle(number, nullptr);
    take_terminal();
    has_resumed = 1;
}

void handle(int number, struct sigaction* before) {
    struct sigaction action {};
    action.sa_handler = on_signal;
    ::sigaction(number, &action, before);
}

std::optional<char> read_byte(int patience) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    char byte = 0;
    return ::poll(&input, 1, patience) == 1 && ::read(STDIN_FILENO, &byte, 1) == 1 ? std::optional(byte)
                                                                                   : std::nullopt;
}

}  // namespace

Keyboard::Keyboard() {
    ::tcgetattr(STDIN_FILENO, &usual_mode);
    has_screen = ::isatty(STDOUT_FILENO) == 1;
    for (std::size_t index = 0; index < leaving_signals.size(); ++index)
        handle(leaving_signals.at(index), &usual_actions.at(index));
    take_terminal();
}

Keyboard::~Keyboard() {
    give_terminal_back();
    for (std::size_t index = 0; index < leaving_signals.size(); ++index)
        ::sigaction(leaving_signals.at(index), &usual_actions.at(index), nullptr);
}

std::optional<KeyPress> Keyboard::next() {
    constexpr char end_of_input = 4;
    constexpr int within_a_sequence = 50;
    has_resumed = 0;
    const std::optional<char> byte = wait_for_input() ? read_byte(0) : std::nullopt;
    if (!byte) return has_resumed != 0 ? std::optional(KeyPress{}) : std::nullopt;
    if (*byte == end_of_input) return std::nullopt;
    if (*byte == '\r' || *byte == '\n') return KeyPress{Key::Enter};
    if (*byte == ' ') return KeyPress{Key::Space};
    if (*byte != '\x1B')
        return KeyPress{.character = static_cast<char32_t>(std::tolower(static_cast<unsigned char>(*byte)))};
    // The whole sequence is read, so that its last letter is not taken for a key. It ends with its first
    // letter after the bracket.
    std::optional<char> last = read_byte(within_a_sequence) ? read_byte(within_a_sequence) : std::nullopt;
    while (last && *last < '@') last = read_byte(within_a_sequence);
    const std::size_t arrow = std::string_view("ABCD").find(last.value_or(' '));
    constexpr std::array arrows{Key::Up, Key::Down, Key::Right, Key::Left};
    return arrow < arrows.size() ? KeyPress{arrows.at(arrow)} : KeyPress{};
}

bool Keyboard::has_key_within(Millis time) {
    output().flush();
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return ::poll(&input, 1, static_cast<int>(time)) != 0;
}

std::string Keyboard::name_of(const KeyPress& press) {
    switch (press.key) {
        case Key::Left: return "←";
        case Key::Right: return "→";
        case Key::Up: return "↑";
        case Key::Down: return "↓";
        case Key::Enter: return tr("Enter");
        case Key::Space: return tr("Space");
        default: break;
    }
    std::string name;
    append_character(name, press.character);
    return name;
}

void Keyboard::clear_screen() {
    if (has_screen) output().write("\x1B[H\x1B[J");
}

}  // namespace ludolog::cli
