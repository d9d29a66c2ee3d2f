#include "cli/support/console.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include <fcntl.h>
#include <unistd.h>

#include "cli/support/command_help.hpp"
#include "cli/support/keyboard.hpp"
#include "cli/support/lines.hpp"
#include "cli/support/position.hpp"
#include "cli/support/terminal.hpp"
#include "domain/player/player.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::cli {
namespace {

/// Ctrl-C then merely ends the input, so that what was typed is still saved. Interrupting the read would
/// miss one that comes between two reads, so an empty file takes the input's place.
void let_interrupt_end_input() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) {
        const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
        ::dup2(nothing, STDIN_FILENO);
        ::close(nothing);
    };
    ::sigaction(SIGINT, &action, nullptr);
}

class Console {
public:
    explicit Console(Dialogue& dialogue)
        : dialogue_(dialogue),
          player_(dialogue.journal().session(),
                  {.clock = wall_clock,
                   .on_command = [this](const Outcome& outcome) { outcome_ = outcome; },
                   .animation_speed = [] { return 0.0; }}) {}

    /// A game's first command is its main one, and none that lacks a key takes a place or a number.
    bool is_played_by_keys() const {
        const std::vector<KeyBinding> keys = player_.controls().keys;
        const std::vector<CommandHelp>& commands = session().game().own_commands(session().mode());
        return std::all_of(commands.begin(), commands.end(), [&](const CommandHelp& command) {
            const bool is_dispensable = &command != &commands.front() && command.usage == command.verb();
            return is_dispensable || std::any_of(keys.begin(), keys.end(), [&](const KeyBinding& key) {
                       return CommandReader(key.command).verb() == command.verb();
                   });
        });
    }

    void read_lines() {
        show_board();
        notice(tr("Type help for the commands."));
        for (std::string line;;) {
            let_bot_move();
            output().write(output().style().paint("> ", Ink::Blue));
            if (!read_line(line)) return;
            if (same_ignoring_case(trimmed(line), "quit") || same_ignoring_case(trimmed(line), "exit"))
                return;
            if (asks_for_help(line)) {
                std::vector<CommandHelp> commands = commands_of(session().game(), session().mode());
                commands.push_back({"quit", tr("Leave. So do Ctrl-D and Ctrl-C.")});
                show_commands(commands);
            } else if (!is_blank_or_comment(line)) {
                carry_out(line);
            }
        }
    }

    void read_keys() {
        const Keyboard keyboard;
        while (!session().is_over()) {
            Keyboard::clear_screen();
            show_board();
            output().write(
                fmt::format("{}\n{}\n", key_help(), output().style().paint(printable(remark()), Ink::Red)));
            if (run_until_a_key()) continue;
            const std::optional<KeyPress> press = Keyboard::next();
            if (!press || press->character == 'q') return;
            outcome_ = Done{};
            if (player_.press(*press)) continue;
            if (press->character == 'u') player_.run({"undo"});
            if (press->character == 'r' || press->character == 'y') player_.run({"redo"});
            if (const auto offer = player_.controls().offer; offer && press->character == 'g')
                player_.run({offer->action.command});
        }
    }

    void show_board() {
        show_position(session(), session().head(),
                      session().is_over() ? std::optional(player_.stats()) : std::nullopt);
    }

private:
    const Session& session() const { return player_.session(); }

    /// Lets a game that moves by itself do so. Says whether it has made a step before any key came.
    bool run_until_a_key() {
        for (const StepId head = session().head(); player_.clock().is_running; player_.update()) {
            if (session().head() != head) return true;
            if (Keyboard::has_key_within(frame_length)) return false;
        }
        return session().is_over();
    }

    /// A person may free some space, and the next command then catches up.
    std::optional<std::string> write_error() const {
        const std::optional<std::string> error = dialogue_.write_error();
        return error ? sentences({*error, tr("The latest steps are only in memory.")}) : error;
    }

    void carry_out(const std::string& line) {
        const StepId steps = session().tree().steps();
        outcome_ = dialogue_.allows(line);
        if (outcome_) player_.run({line});
        dialogue_.tell_of_journal();
        const bool has_asked = session().tree().steps() > steps && session().is_hint(session().head());
        if (outcome_ && !has_asked) show_board();
        if (!outcome_) notice(outcome_.refusal().reason);
        if (outcome_ && player_.hint().answer())
            notice(printable(text_with_command(*player_.hint().answer())));
        if (const auto error = write_error()) report_error(*error);
    }

    void let_bot_move() {
        const StepId before = session().head();
        for (StepId last = before; player_.time_to_next_update() == 0; last = session().head()) {
            player_.update();
            if (session().head() == last) break;
            output().write(output().style().paint(printable(session().label(session().head())), Ink::Yellow) +
                           "\n");
        }
        if (session().head() != before) show_board();
        if (const std::optional<Offer> offer = player_.controls().offer;
            offer && session().is_bots_turn(session().head()))
            notice(fmt::format("{} ({})", offer->text, offer->action.command));
    }

    std::string remark() {
        if (const auto error = write_error()) return *error;
        if (const auto moved = dialogue_.journal().take_relocation_notice()) return *moved;
        if (!outcome_) return outcome_.refusal().reason;
        const std::optional<Result<Hint>>& hint = player_.hint().answer();
        if (!hint) return {};
        return *hint ? (*hint)->text : hint->refusal().reason;
    }

    /// The first key of each command.
    std::string key_help() const {
        std::vector<KeyBinding> keys = player_.controls().keys;
        const bool is_r_taken = std::any_of(keys.begin(), keys.end(),
                                            [](const KeyBinding& key) { return key.press.character == 'r'; });
        const auto add = [&](char32_t letter, std::string command) {
            keys.push_back({{.character = letter}, std::move(command), {}});
        };
        add('h', "hint");
        add('u', "undo");
        add(is_r_taken ? U'y' : U'r', "redo");
        add('q', "quit");
        if (const auto offer = player_.controls().offer) add('g', offer->action.command);
        std::set<std::string> listed;
        std::string help;
        for (const KeyBinding& key : keys) {
            if (!listed.insert(key.command).second) continue;
            help += fmt::format("{}{} {}", help.empty() ? "" : "  ", Keyboard::name_of(key.press),
                                output().style().paint(key.command, Ink::Faint));
        }
        return help;
    }

    Dialogue& dialogue_;
    /// Of the person's last command.
    Outcome outcome_ = Done{};
    Player player_;
};

}  // namespace

void run_console(Dialogue& dialogue) {
    let_interrupt_end_input();
    Console console(dialogue);
    if (!console.is_played_by_keys()) return console.read_lines();
    console.read_keys();
    console.show_board();
}

}  // namespace ludolog::cli
