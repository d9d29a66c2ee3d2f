#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace ludolog::cli {

/// Worse is greater.
enum class Exit { Fine = 0, Refused = 1, Misuse = 2 };

/// Ends a command. An empty message means that the cause has been printed.
class ExitError : public std::runtime_error {
public:
    ExitError(Exit status, const std::string& message) : std::runtime_error(message), status_(status) {}
    Exit status() const { return status_; }

private:
    Exit status_;
};

/// How a command declares itself. CLI11 stays behind this, since each file that includes it takes
/// a quarter of a minute to compile.
class Syntax {
public:
    virtual ~Syntax() = default;

    virtual void describe(const std::string& name, const std::string& summary,
                          const std::string& examples) = 0;
    virtual void argument(const std::string& name, std::string& target, const std::string& help) = 0;
    virtual void arguments(const std::string& name, std::vector<std::string>& target,
                           const std::string& help) = 0;
    virtual void optional_arguments(const std::string& name, std::vector<std::string>& target,
                                    const std::string& help) = 0;
    virtual void flag(const std::string& name, bool& target, const std::string& help) = 0;
    virtual void option(const std::string& name, const std::string& value, std::string& target,
                        const std::string& help) = 0;
    virtual void repeated(const std::string& name, const std::string& value, std::vector<std::string>& target,
                          const std::string& help) = 0;
    /// An option that takes all the words up to the next option.
    virtual void list(const std::string& name, const std::string& value, std::vector<std::string>& target,
                      const std::string& help) = 0;
    /// A whole number from `least` on.
    virtual void number(const std::string& name, std::optional<std::uint64_t>& target, std::int64_t least,
                        const std::string& help) = 0;
};

class Command {
public:
    virtual ~Command() = default;
    /// Calls `describe` first.
    virtual void declare(Syntax& syntax) = 0;
    /// May throw ExitError and FileError.
    virtual Exit run() = 0;
};

std::unique_ptr<Command> validate_command();
std::unique_ptr<Command> convert_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> suggest_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> edit_command();
std::unique_ptr<Command> replay_command();
std::unique_ptr<Command> log_command();
std::unique_ptr<Command> recover_command();
std::unique_ptr<Command> simulate_command();
std::unique_ptr<Command> render_command();
std::unique_ptr<Command> export_web_command();
std::unique_ptr<Command> retest_command();
std::unique_ptr<Command> diff_command();
std::unique_ptr<Command> merge_command();
std::unique_ptr<Command> git_setup_command();

}  // namespace ludolog::cli
