#include "cli/support/input.hpp"
#include "cli/support/terminal.hpp"
#include "cli/support/time_limit.hpp"

namespace ludolog::cli {
namespace {

class Solve final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("solve", tr("Print commands that win"),
                        "  ludolog solve level.json\n"
                        "  ludolog solve level.json | ludolog play level.json");
        input_.declare(syntax, "FILE", tr("A level, or a play to win from where it stands"));
        syntax.number("--seed", seed_, 0, tr("The seed that play will be given (default: 0)"));
        time_limit_.declare(syntax);
    }

    Exit run() override {
        time_limit_.check();
        Loaded loaded = input_.load();
        const Game& game = loaded.level.game();
        if (!game.solver()) throw ExitError(Exit::Misuse, tr("{game} has no solver.", game.info().title));
        const std::unique_ptr<Session> play = loaded.take_play(seed_.value_or(0));
        Result<Commands> found = Refusal{};
        time_limit_.search([&](const Budget& budget) {
            return static_cast<bool>(found = game.solver()->solution(*play, budget));
        });
        const Commands commands = or_stop(std::move(found));
        if (commands.empty()) notice(tr("The game is won already."));
        for (const std::string& command : commands) output().write(command + "\n");
        return Exit::Fine;
    }

private:
    Input input_;
    TimeLimit time_limit_;
    std::optional<std::uint64_t> seed_;
};

}  // namespace

std::unique_ptr<Command> solve_command() {
    return std::make_unique<Solve>();
}

}  // namespace ludolog::cli
