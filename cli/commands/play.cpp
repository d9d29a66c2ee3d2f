#include "cli/support/dialogue.hpp"
#include "cli/support/settings.hpp"
#include "cli/support/terminal.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::cli {
namespace {

class Play final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("play", tr("Play a level, or go on with a journal"),
                        "  ludolog play level.json --journal game.ludolog\n"
                        "  ludolog play game.ludolog\n"
                        "  ludolog play treasure\n"
                        "  echo 'rotate 0 0 cw' | ludolog play level.json --json");
        input_.declare(syntax, "FILE|GAME",
                       tr("A level, a journal to append to, or a game's name for a generated level"));
        syntax.repeated("--set", "KEY=VALUE", assignments_,
                        tr("With a game's name: change a setting, as for new"));
        syntax.number("--seed", seed_, 0,
                      tr("Decides what is dealt (default: 0, or a fresh one on a terminal)"));
        dialogue_.declare(syntax);
    }

    Exit run() override {
        Loaded loaded = load();
        const bool resumes = loaded.holds(Mode::Play);
        const bool has_history = loaded.session != nullptr;
        dialogue_.begin(input_, loaded.take_play(resumes ? 0 : seed()), resumes);
        if (has_history && !dialogue_.is_recorded() && !dialogue_.has_journal_option()) {
            notice(tr("Only the journal of a play is appended to. To record this one, give --journal."));
        }
        return dialogue_.run();
    }

private:
    Seed seed() {
        if (!seed_ && dialogue_.is_interactive()) {
            seed_ = fresh_seed();
            notice(tr("Seed: {seed}", *seed_));
        }
        return seed_.value_or(0);
    }

    /// A game's name gives the level that `new` makes of the same seed.
    Loaded load() {
        const Game* game = generator_named(input_.path(), assignments_);
        if (game == nullptr) return input_.load();
        const Settings settings = chosen_settings(*game, assignments_, dialogue_.is_interactive());
        Random random(seed());
        return {or_stop(generate_level(*game, settings, random)), nullptr, {}};
    }

    std::vector<std::string> assignments_;
    Input input_;
    std::optional<std::uint64_t> seed_;
    Dialogue dialogue_;
};

}  // namespace

std::unique_ptr<Command> play_command() {
    return std::make_unique<Play>();
}

}  // namespace ludolog::cli
