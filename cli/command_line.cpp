#include "cli/command_line.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/completion.hpp"
#include "cli/support/command_help.hpp"
#include "cli/support/language.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/system/file.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/language_choice.hpp"

namespace ludolog::cli {
namespace {

constexpr std::array command_factories{
    validate_command,  convert_command, new_command,      solve_command,   suggest_command,   play_command,
    edit_command,      replay_command,  log_command,      recover_command, diff_command,      merge_command,
    git_setup_command, retest_command,  simulate_command, render_command,  export_web_command};

class Cli11Syntax final : public Syntax {
public:
    /// A program that is one command has no subcommands.
    Cli11Syntax(CLI::App& program, bool has_subcommands)
        : program_(program), has_subcommands_(has_subcommands) {
        program_.ignore_case()->option_defaults()->ignore_case()->group(tr("Options"));
        program_.group(tr("Subcommands"));
        for (const char* label : {tr_later("Usage"), tr_later("Positionals"), tr_later("OPTIONS"),
                                  tr_later("SUBCOMMAND"), tr_later("REQUIRED")})
            program_.get_formatter()->label(label, std::string(translated(label)));
        add_common_options(program_);
    }

    void describe(const std::string& name, const std::string& summary, const std::string& examples) override {
        command_ = has_subcommands_ ? program_.add_subcommand(name) : program_.name(name);
        if (has_subcommands_) add_common_options(*command_);
        command_->description(summary)->footer(tr("Examples:") + "\n" + examples);
    }
    void argument(const std::string& name, std::string& target, const std::string& help) override {
        command_->add_option(name, target, help)->required()->type_name("");
    }
    void arguments(const std::string& name, std::vector<std::string>& target,
                   const std::string& help) override {
        command_->add_option(name, target, help)->required()->type_name("");
    }
    void optional_arguments(const std::string& name, std::vector<std::string>& target,
                            const std::string& help) override {
        command_->add_option(name, target, help)->type_name("");
    }
    void flag(const std::string& name, bool& target, const std::string& help) override {
        command_->add_flag(name, target, help);
    }
    void option(const std::string& name, const std::string& value, std::string& target,
                const std::string& help) override {
        command_->add_option(name, target, help)->type_name(value);
    }
    void repeated(const std::string& name, const std::string& value, std::vector<std::string>& target,
                  const std::string& help) override {
        command_->add_option(name, target, help)->type_name(value)->allow_extra_args(false);
    }
    void list(const std::string& name, const std::string& value, std::vector<std::string>& target,
              const std::string& help) override {
        command_->add_option(name, target, help)->type_name(value);
    }
    void number(const std::string& name, std::optional<std::uint64_t>& target, std::int64_t least,
                const std::string& help) override {
        // Read here, because CLI11 takes "010" for octal and lets "-1" wrap around.
        const auto read = [&target, name, least](const std::string& text) {
            const auto parsed = parse_whole_number(text);
            if (!parsed || *parsed < least) {
                throw CLI::ValidationError(
                    tr("{option} takes a whole number from {least} to 2^63 - 1, not {text}.", name, least,
                       in_quotes(text)));
            }
            target = *parsed;
        };
        command_->add_option_function<std::string>(name, read, help)->type_name("N");
    }

    const CLI::App* latest() const { return command_; }

private:
    static void add_common_options(CLI::App& command) {
        command.set_help_flag("-h,--help", tr("Print this help message and exit"));
        // Only for the help: `choose_language` has taken it already.
        command.add_option("--lang", CLI::callback_t(), tr("The language (default: the system's)"))
            ->type_name(language_choices());
    }

    CLI::App& program_;
    bool has_subcommands_;
    CLI::App* command_ = nullptr;
};

/// False if the help or the version was asked for, and has been given.
bool parse(CLI::App& program, const std::vector<std::string>& arguments) {
    program.set_version_flag("--version", program.get_name() + " " LUDOLOG_VERSION,
                             tr("Display program version information and exit"));
    try {
        program.parse(std::vector(arguments.rbegin(), arguments.rend()));
        return true;
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text, text);
        output().write(text.str());
        return false;
    }
}

std::string with_see_help(const std::string& cause, const std::string& command) {
    return cause + "\n" + tr("See: {command} --help", command);
}

/// CLI11 tells of these faults in English, and only its text names the option.
std::string reworded(const CLI::ParseError& fault, const CLI::App& command) {
    const std::string_view text = fault.what();
    const std::string name = printable(text.substr(0, text.find_first_of(": ")));
    if (dynamic_cast<const CLI::RequiredError*>(&fault) != nullptr)
        return tr("{argument} is required.", name);
    if (dynamic_cast<const CLI::ExtrasError*>(&fault) != nullptr && !command.remaining().empty())
        return tr("The argument {argument} was not expected.", in_quotes(command.remaining().front()));
    if (text.ends_with(" missing") || text.find(": At least ") != std::string_view::npos)
        return tr("{option} needs a value.", name);
    if (text.find(": At Most ") != std::string_view::npos)
        return tr("{option} may be given only once.", name);
    return printable(text);
}

/// Names the option that was most likely meant.
std::string explain(const CLI::ParseError& fault, const CLI::App& command) {
    std::vector<std::string> known;
    for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    const std::vector<std::string> extras = command.remaining();
    if (extras.empty() || !extras.front().starts_with("--")) return reworded(fault, command);
    // CLI11 would list what follows the option too, and backwards.
    return sentences(
        {tr("There is no option {option}.", in_quotes(extras.front())), suggestion(extras.front(), known)});
}

Exit parse_and_run(Command& command, const std::vector<std::string>& arguments) {
    CLI::App program;
    Cli11Syntax syntax(program, false);
    command.declare(syntax);
    try {
        if (!parse(program, arguments)) return Exit::Fine;
    } catch (const CLI::ParseError& fault) {
        throw ExitError(Exit::Misuse, with_see_help(explain(fault, program), program.get_name()));
    }
    return command.run();
}

Exit parse_and_run(const std::vector<std::string>& arguments) {
    CLI::App program(tr("Validate, convert, generate, solve, play and replay Ludolog levels."), "ludolog");
    program.require_subcommand(1);
    program.footer(fmt::format(
        "{}\n"
        "  ludolog new floodpipe --seed 7 -o level.json\n"
        "  ludolog validate level.json\n"
        "  ludolog solve level.json | ludolog play level.json --journal won.ludolog\n"
        "  ludolog COMMAND --help\n"
        "  ludolog help GAME\n\n"
        "{}\n\n{}",
        tr("Examples:"), tr("Games: {games}.", list_all(game_names())),
        tr("Exit status: 0 all is well; 1 a file, level or command is at fault; 2 wrong usage, or a path\n"
           "cannot be read or written. - stands for standard input or output.")));
    Cli11Syntax syntax(program, true);
    std::map<std::string, std::unique_ptr<Command>> commands;
    std::vector<std::string> names;
    for (const auto make : command_factories) {
        std::unique_ptr<Command> command = make();
        command->declare(syntax);
        names.push_back(syntax.latest()->get_name());
        commands[names.back()] = std::move(command);
    }
    if (arguments.size() > 2 && arguments[0] == completion_command && arguments[1] == "--") {
        output().write(completions(program, std::span(arguments).subspan(2)));
        return Exit::Fine;
    }
    const bool asks_for_help = !arguments.empty() && same_ignoring_case(arguments.front(), "help");
    if (const Game* game = asks_for_help && arguments.size() == 2 ? find_game(arguments.back()) : nullptr) {
        show_game_help(*game);
        return Exit::Fine;
    }
    // "help COMMAND" is "COMMAND --help".
    std::vector<std::string> words = arguments;
    if (asks_for_help) {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    try {
        if (!parse(program, words)) return Exit::Fine;
    } catch (const CLI::ParseError& fault) {
        if (!program.get_subcommands().empty()) {
            const std::string& name = program.get_subcommands().front()->get_name();
            throw ExitError(Exit::Misuse, with_see_help(explain(fault, *program.get_subcommands().front()),
                                                        "ludolog " + name));
        }
        const std::string cause = !arguments.empty() ? no_such("There is no command {word}, only {known}.",
                                                               arguments.front(), names)
                                                     : tr("Name a command: {commands}.", list_any(names));
        throw ExitError(Exit::Misuse, with_see_help(cause, "ludolog"));
    }
    return commands.at(program.get_subcommands().front()->get_name())->run();
}

/// Runs `work`, and turns whatever it throws into a message and a status.
Exit guarded(const auto& work) {
    try {
        return work();
    } catch (const ExitError& stop) {
        if (*stop.what() != '\0') report_error(stop.what());
        return stop.status();
    } catch (const FileError& failure) {
        report_error(failure.what());
        return Exit::Misuse;
    } catch (const std::exception& failure) {
        report_error(failure.what());
        return Exit::Refused;
    }
}

int status_of(const auto& work) {
    survive_size_limits();
    const Exit of_command = guarded(work);
    const Exit of_output = guarded([] {
        output().flush();
        return Exit::Fine;
    });
    return static_cast<int>(std::max(of_command, of_output));
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    return status_of([&] { return parse_and_run(choose_language(argc, argv)); });
}

int run_program(Command& command, int argc, const char* const* argv) {
    return status_of([&] { return parse_and_run(command, choose_language(argc, argv)); });
}

}  // namespace ludolog::cli
