#include "domain/games/treasure/simulate.hpp"

#include "domain/core/message.hpp"
#include "domain/games/treasure/bot.hpp"

namespace ludolog::treasure {
namespace {

enum Count : std::size_t { Games, WinsWithoutHints, WinsWithHints, Found, Digs, Unscattered, Counts };

class HuntSimulation final : public Simulation {
public:
    explicit HuntSimulation(const SimulationSetup<Level>& setup)
        : level_(setup.level), seed_(setup.seed), budget_(setup.budget) {}

    Tally play(std::int64_t first, std::int64_t count) const override {
        Tally tally(Counts);
        for (std::int64_t game = first; game < first + count; ++game) {
            Random chance(seed_, static_cast<std::uint64_t>(game));
            Level level = level_;
            const std::optional<std::vector<Treasure>> places = scattered(level_, chance);
            level.treasures = places.value_or(level_.treasures);
            ++tally[Games];
            tally[Unscattered] += places ? 0 : 1;
            for (const bool hints : {false, true}) {
                level.hints = hints;
                Hunt hunt(std::make_shared<const Level>(level));
                for (Bot bot; hunt.status() == Status::Playing && !budget_.is_cancelled();)
                    hunt.dig(bot.next_dig(hunt.chart()));
                tally[hints ? WinsWithHints : WinsWithoutHints] += hunt.status() == Status::Won ? 1 : 0;
                if (hints != level_.hints) continue;
                tally[Found] += std::ssize(hunt.chart().found);
                tally[Digs] += hunt.chart().digs_spent;
            }
        }
        return tally;
    }

    SimulationReport report(const Tally& tally) const override {
        const auto mean = [&](Count count) {
            return static_cast<double>(tally[count]) / static_cast<double>(tally[Games]);
        };
        const SimulationReport::Bar with{tr("With hints"), {tally[WinsWithHints], tally[Games]}};
        const SimulationReport::Bar without{tr("No hints"), {tally[WinsWithoutHints], tally[Games]}};
        SimulationReport found{{trn("The bot finds {found} of {count} treasure in {digs} digs, on average.",
                                    "The bot finds {found} of {count} treasures in {digs} digs, on average.",
                                    level_.treasures.size(), in_tenths(mean(Found)), in_tenths(mean(Digs)))},
                               {{tr("Wins, with the treasures in fresh places"),
                                 {level_.hints ? with : without, level_.hints ? without : with}}},
                               {{"win_rate", (level_.hints ? with : without).rate.value()},
                                {"with_hints", with.rate.value()},
                                {"without_hints", without.rate.value()},
                                {"found", rounded(mean(Found))},
                                {"digs", rounded(mean(Digs))},
                                {"unscattered", tally[Unscattered]}}};
        if (tally[Unscattered] > 0)
            found.remarks.push_back(
                trn("The field is so crowded that in {count} game the treasures stayed where they are.",
                    "The field is so crowded that in {count} games the treasures stayed where they are.",
                    tally[Unscattered]));
        return found;
    }

private:
    Level level_;
    Seed seed_;
    Budget budget_;
};

}  // namespace

BotRecord try_bot(const Level& level, const Budget& budget) {
    constexpr int most_games = 32;
    std::int64_t cells_left = budget.share_of(5'000'000);
    BotRecord record;
    for (Random chance(0); record.games < most_games; ++record.games) {
        Level fresh = level;
        fresh.treasures = scattered(level, chance).value_or(level.treasures);
        Hunt hunt(std::make_shared<const Level>(std::move(fresh)));
        for (Bot bot; hunt.status() == Status::Playing && cells_left > 0 && !budget.is_cancelled();) {
            hunt.dig(bot.next_dig(hunt.chart()));
            cells_left -= hunt.chart().ground.size() + std::ssize(hunt.chart().misses);
        }
        if (hunt.status() == Status::Playing) break;
        record.wins += hunt.status() == Status::Won ? 1 : 0;
        record.digs += hunt.chart().digs_spent;
    }
    return record;
}

std::unique_ptr<Simulation> simulate(const SimulationSetup<Level>& setup) {
    return std::make_unique<HuntSimulation>(setup);
}

}  // namespace ludolog::treasure
