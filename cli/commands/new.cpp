#include "cli/support/force.hpp"
#include "cli/support/input.hpp"
#include "cli/support/level_series.hpp"
#include "cli/support/output_format.hpp"
#include "cli/support/parallel.hpp"
#include "cli/support/settings.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/level_output.hpp"
#include "persistence/formats/overwriting.hpp"
#include "persistence/system/host.hpp"

namespace ludolog::cli {
namespace {

std::string settings_help() {
    std::string help;
    for (const Game* game : games()) {
        if (!game->generator()) continue;
        help += fmt::format("\n  {}:", game->info().name);
        for (const Property& property : game->generator()->settings.properties())
            help += fmt::format(" {}={}", property.key, property.value);
    }
    return help;
}

std::vector<std::string> generating_games() {
    std::vector<std::string> names = game_names();
    std::erase_if(names, [](const std::string& name) {
        return !find_game(name)->generator() && !find_game(name)->source();
    });
    return names;
}

class New final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("new", tr("Generate a level or a pack, or start a game of your own"),
                        "  ludolog new floodpipe --seed 7 -o level.json\n"
                        "  ludolog new floodpipe --count 100 --set width=15 --set unique=true -o pack.jsonl\n"
                        "  ludolog new puzzlescript -o game.txt\n\n" +
                            tr("Settings, with their defaults:") + settings_help());
        syntax.argument("GAME", game_, list_any(generating_games()));
        syntax.number("--seed", seed_, 0, tr("The same seed gives the same levels (default: a fresh one)"));
        syntax.number("--count", count_, 1, tr("Make a pack of this many levels, all different if it can"));
        syntax.repeated("--set", "KEY=VALUE", assignments_, tr("Change a setting"));
        syntax.option("-o,--output", "OUT", out_, tr("Where to write (default: standard output)"));
        jobs_.declare(syntax);
        syntax.option("--to", "NAME", to_, tr("The format, whatever the extension"));
        force_.declare(syntax);
    }

    Exit run() override {
        const Game& game = chosen_game();
        if (!game.generator()) return write_template(game);
        const Settings settings = chosen_settings(game, assignments_);
        const Format& format = output_format(to_, out_, count_.has_value());
        const std::size_t count = count_.value_or(1);
        if (count > 1 && !format.holds_several()) {
            throw ExitError(
                Exit::Misuse,
                tr("The format {format} holds one level. A pack, *.jsonl, holds several.", format.name));
        }
        const Seed seed = seed_.value_or(fresh_seed());
        if (!seed_) notice(tr("Seed: {seed}", seed));

        // A new level has no steps, so no bytes are needed to tell whether an old history would lose any.
        force_.or_else(
            [&] { return count > 1 ? may_replace(out_, FileKind::Levels) : may_replace(out_, format, {}); });
        LevelOutput file(format, out_);
        Diagnostics first_losses;
        Progress progress(tr_later("Generating level {number}"), count);
        const auto write = [&](const std::string& part, const Diagnostics& losses) {
            if (first_losses.empty()) first_losses = losses;
            file.write(part);
            progress.advance();
        };
        const std::size_t different =
            generate_series({game, settings, format, seed, count, jobs_.count()}, write);
        if (different < count) {
            notice(
                trn("Found only {count} different level with these settings, so the {total} repeat from "
                    "level {count} on.",
                    "Found only {count} different levels with these settings, so the {total} repeat from "
                    "level {count} on.",
                    different, count));
        }
        report(out_, first_losses);
        or_stop(file.finish());
        return Exit::Fine;
    }

private:
    Exit write_template(const Game& game) {
        if (count_ || !assignments_.empty())
            throw ExitError(
                Exit::Misuse,
                tr("A game of {game} starts from one template, so --count and --set do not apply.",
                   game.info().title));
        const Format& format = output_format(
            to_.empty() && out_ == "-" ? std::string(campaign_format_for(game).name) : to_, out_, false);
        // Whatever is there is somebody's own game.
        force_.or_else([&]() -> Outcome {
            if (out_ == "-" || !holds_anything(out_)) return Done{};
            return Refusal{tr("{file} holds {content} already.", printable(out_), content_of(out_))};
        });
        Diagnostics losses;
        LevelOutput file(format, out_);
        file.write(or_stop(write_as(format, {game.blank()}, losses)));
        or_stop(file.finish());
        return Exit::Fine;
    }

    const Game& chosen_game() const {
        const Game* game = find_game(game_);
        if (game == nullptr) throw ExitError(Exit::Misuse, no_such_game(game_));
        if (!game->generator() && !game->source())
            throw ExitError(Exit::Misuse, tr("{game} has no generator.", game->info().title));
        return *game;
    }

    std::string game_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::uint64_t> count_;
    Jobs jobs_;
    std::vector<std::string> assignments_;
    std::string out_ = "-";
    std::string to_;
    Force force_;
};

}  // namespace

std::unique_ptr<Command> new_command() {
    return std::make_unique<New>();
}

}  // namespace ludolog::cli
