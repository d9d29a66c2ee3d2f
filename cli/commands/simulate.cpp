#include "cli/support/input.hpp"
#include "cli/support/parallel.hpp"
#include "cli/support/terminal.hpp"
#include "domain/core/text.hpp"

namespace ludolog::cli {
namespace {

constexpr int bar_length = 20;

struct ChartRow {
    std::string label;
    /// The bar runs between these shares of its length.
    double from;
    double to;
    std::string text;
    std::int64_t games;
};

std::vector<ChartRow> rows_of(const SimulationReport::Chart& chart) {
    std::vector<ChartRow> rows;
    rows.reserve(chart.bars.size() + chart.effects.size());
    for (const auto& [label, rate] : chart.bars)
        rows.push_back({printable(label), 0, rate.share(), rate.text(), rate.games});
    // Effects start from the middle, and the largest reaches the end.
    double largest = 0.1;
    for (const auto& effect : chart.effects) largest = std::max(largest, std::abs(effect.difference.share));
    for (const auto& [label, difference] : chart.effects) {
        const double end = 0.5 + difference.share / largest / 2;
        rows.push_back(
            {printable(label), std::min(0.5, end), std::max(0.5, end), difference.text(), difference.games});
    }
    return rows;
}

void print(const SimulationReport::Chart& chart) {
    const Style& style = output().style();
    output().write(fmt::format("\n{}{}\n", printable(chart.title),
                               style.paint(", " + tr("with 95% intervals"), Ink::Faint)));
    if (!chart.method.empty()) output().write(style.paint(chart.method, Ink::Faint) + "\n");
    const std::vector<ChartRow> rows = rows_of(chart);
    int widest = 0;
    for (const ChartRow& row : rows) widest = std::max(widest, count_characters(row.label));
    for (const ChartRow& row : rows) {
        std::string drawn;
        for (int part = 0; part < bar_length; ++part) {
            const double middle = (part + 0.5) / bar_length;
            drawn += middle > row.from && middle < row.to ? "█" : "·";
        }
        const std::string gap(static_cast<std::size_t>(widest + 2 - count_characters(row.label)), ' ');
        output().write(fmt::format("  {}{}{}  {}{}\n", row.label, gap, style.paint(drawn, Ink::Blue),
                                   row.text, style.paint(" " + tr("of {games}", row.games), Ink::Faint)));
    }
}

void print(const fs::path& file, const SimulationReport& results) {
    for (const Diagnostic& each : results.diagnostics) output().write(output().style().format(file, each));
    for (const std::string& remark : results.remarks) output().write(printable(remark) + "\n");
    for (const SimulationReport::Chart& chart : results.charts) print(chart);
}

class Simulate final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.describe("simulate", tr("Have bots play, and report win rates"),
                        "  ludolog simulate deck.json --games 10000\n"
                        "  ludolog simulate deck.json --against other.json --json\n"
                        "  ludolog simulate deck.json --bots strong,random");
        input_.declare(syntax, "FILE", tr("A level of a game that has bots"));
        syntax.number("--games", games_, 1,
                      tr("How many to play (default: {games})", Simulation::usual_games));
        syntax.number("--seed", seed_, 0, tr("The same seed gives the same report (default: 0)"));
        against_.declare_options(syntax, "--against", "--against-level",
                                 tr("The other side's deck; the sides change seats"));
        syntax.option("--bots", "NAME[,NAME]", bots_, tr("Who plays each side (default: the best bot)"));
        jobs_.declare(syntax);
        syntax.flag("--json", json_, tr("Print one line of JSON"));
    }

    Exit run() override {
        const AnyLevel level = input_.load().level;
        const Game& game = level.game();
        const GameInfo& info = game.info();
        if (!game.bots()) throw ExitError(Exit::Misuse, tr("{game} has no bots.", info.title));
        const std::optional<AnyLevel> other =
            against_.path().empty() ? std::nullopt : std::optional(against_.load().level);
        if (other && (!game.opponent() || &other->game() != &level.game()))
            throw ExitError(Exit::Misuse,
                            tr("--against takes a level of the same game, and only of a game for two."));
        const std::vector<std::string_view> bots =
            split(bots_.empty() ? game.bots()->names.front() : bots_, ',');
        if (bots.size() > (game.opponent() ? 2U : 1U))
            throw ExitError(Exit::Misuse, tr("--bots names more bots than the game has players."));
        const std::unique_ptr<Simulation> simulation = or_stop(game.bots()->simulate(
            {level, other ? &*other : nullptr, seed_.value_or(0), index_of(game.bots()->names, bots.front()),
             index_of(game.bots()->names, bots.back())}));

        const auto games = static_cast<std::int64_t>(games_.value_or(Simulation::usual_games));
        Tally tally = play(tr_later("Playing game {number}"), games, *simulation, &Simulation::play);
        add_to(tally, play(tr_later("Studying game {number}"), simulation->games_to_study(games), *simulation,
                           &Simulation::study));
        const SimulationReport results = simulation->report(tally);
        if (!json_) {
            const Seed seed = seed_.value_or(0);
            output().write(bots.size() == 1
                               ? trn("{count} game of the {bot} bot, seed {seed}.",
                                     "{count} games of the {bot} bot, seed {seed}.", games, bots.front(),
                                     seed)
                               : trn("{count} game of the {bot} against the {other} bot, seed {seed}.",
                                     "{count} games of the {bot} against the {other} bot, seed {seed}.",
                                     games, bots.front(), bots.back(), seed));
            output().write("\n");
            print(input_.path(), results);
            return Exit::Fine;
        }
        Value::Object answer{{"game", info.name}, {"games", games}, {"seed", seed_.value_or(0)}};
        answer.insert(answer.end(), results.fields.begin(), results.fields.end());
        Value::List diagnostics;
        for (const Diagnostic& each : results.diagnostics) diagnostics.push_back(diagnostic_json(each));
        answer.push_back({"diagnostics", std::move(diagnostics)});
        output().write_json(answer);
        return Exit::Fine;
    }

private:
    static std::size_t index_of(const std::vector<std::string_view>& names, std::string_view bot) {
        const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(bot)));
        if (found == names.end())
            throw ExitError(Exit::Misuse, no_such("There is no bot {word}, only {known}.", bot,
                                                  {names.begin(), names.end()}));
        return static_cast<std::size_t>(found - names.begin());
    }

    Tally play(Message<1> activity, std::int64_t games, const Simulation& simulation,
               decltype(&Simulation::play) way) const {
        // Small enough for the progress to keep moving where a game takes long.
        const std::int64_t batch = std::clamp<std::int64_t>(games / 1000, 1, 250);
        Progress progress(activity, static_cast<std::size_t>(games));
        Tally total;
        std::int64_t next = 0;
        run_in_order(jobs_.count(), [&]() -> WorkItem {
            if (next == games) return {};
            const std::int64_t count = std::min(batch, games - next);
            return [&, count, first = std::exchange(next, next + count)]() -> Delivery {
                return [&, count, tally = (simulation.*way)(first, count)] {
                    add_to(total, tally);
                    progress.advance(static_cast<std::size_t>(count));
                };
            };
        });
        return total;
    }

    Input input_;
    Input against_;
    std::optional<std::uint64_t> games_;
    std::optional<std::uint64_t> seed_;
    Jobs jobs_;
    std::string bots_;
    bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> simulate_command() {
    return std::make_unique<Simulate>();
}

}  // namespace ludolog::cli
