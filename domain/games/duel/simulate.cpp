#include "domain/games/duel/simulate.hpp"

#include <cmath>
#include <numeric>

#include "domain/core/text.hpp"
#include "domain/games/duel/bots.hpp"

namespace ludolog::duel {
namespace {

/// The places in a tally. Those of each pile follow.
enum Count : std::size_t {
    Games,
    FirstPlayerWins,
    FirstSideWins,
    Turns,
    SquaredTurns,
    StudiedGames,
    OfPiles
};

enum PileCount : std::size_t {
    Played,
    PlayedAndWon,
    /// By its side, in the studied games.
    WonOnlyWith,
    WonOnlyWithout,
    /// By the first player, where both sides have it or neither has.
    FirstWonOnlyWith,
    FirstWonOnlyWithout,
    PileCounts
};

constexpr std::size_t place_of(std::size_t pile, PileCount count) {
    return OfPiles + PileCounts * pile + count;
}

/// Warns if the games leave no doubt that one seat wins too often.
Diagnostics judge_seats(const Rate& first_player) {
    constexpr int most_percent = 60;
    const Rate second_player{first_player.games - first_player.wins, first_player.games};
    const bool is_first = first_player.wins > second_player.wins;
    const Rate& favoured = is_first ? first_player : second_player;
    if (100 * favoured.low() <= most_percent) return {};
    const std::string percent = in_tenths(100 * favoured.share());
    return {warning(
        "unbalanced",
        is_first
            ? tr("The first player wins {percent}% of the bots' games. Neither seat should win over {most}%.",
                 percent, most_percent)
            : tr("The second player wins {percent}% of the bots' games. Neither seat should win over "
                 "{most}%.",
                 percent, most_percent))};
}

void add_sorted(std::vector<SimulationReport::Chart>& charts, SimulationReport::Chart chart) {
    if (chart.effects.empty()) return;
    std::stable_sort(chart.effects.begin(), chart.effects.end(),
                     [](const auto& a, const auto& b) { return a.difference.share > b.difference.share; });
    charts.push_back(std::move(chart));
}

std::string deck_name(const SimulationSetup<Level>& setup, std::size_t side) {
    if (setup.against == nullptr) return side == 0 ? tr("This deck") : tr("The same deck");
    const std::string& title = (side == 0 ? setup.level : *setup.against).heading.title;
    if (!title.empty()) return title;
    return side == 0 ? tr("This deck") : tr("The other deck");
}

/// It names the bot only if the two differ.
std::string side_name(const SimulationSetup<Level>& setup, std::size_t side) {
    std::string deck = deck_name(setup, side);
    if (setup.bot == setup.other_bot) return deck;
    const auto bot = static_cast<Player>(side == 0 ? setup.bot : setup.other_bot);
    return bot == Player::Strong ? tr("{deck}, strong bot", deck) : tr("{deck}, random bot", deck);
}

/// A card's worth is found by experiment: a game is played again from the same shuffles, with every copy
/// taken out of one side's stack. How often its player wins when it is played would not do, since a dear card
/// is played only by those who live long, whether it helps them or not.
class DuelSimulation final : public Simulation {
public:
    explicit DuelSimulation(const SimulationSetup<Level>& setup)
        : cards_(setup.level, setup.against == nullptr ? setup.level : *setup.against),
          bots_{static_cast<Player>(setup.bot), static_cast<Player>(setup.other_bot)},
          is_mirror_(setup.against == nullptr && setup.bot == setup.other_bot),
          seed_(setup.seed),
          budget_(setup.budget),
          pile_of_{0} {
        for (std::size_t side = 0; side < 2; ++side) {
            const Level& deck = side == 1 && setup.against != nullptr ? *setup.against : setup.level;
            const std::size_t first = piles_.size();
            std::vector<std::size_t> own_piles;
            for (Pile& pile : piles_of(deck, &own_piles)) piles_.push_back(std::move(pile));
            for (const std::size_t pile : own_piles) pile_of_.push_back(first + pile);
            if (side == 0) second_sides_piles_ = piles_.size();
            if (side == 0 || !is_mirror_) choose_piles_to_study(first);
            names_.at(side) = side_name(setup, side);
        }
    }

    Tally play(std::int64_t first, std::int64_t count) const override {
        Tally tally(place_of(piles_.size(), Played));
        Table table{.cards = &cards_};
        SeatView view(table, 0);
        // For each pile, the last game in which its side played it.
        std::vector<std::int64_t> played_in(piles_.size(), -1);
        for (std::int64_t game = first; game < first + count && !budget_.is_cancelled(); ++game) {
            const Random chance = deal(table, game);
            play_out(table, view, game, chance, [&](CardId card) { played_in[pile_of_[card]] = game; });
            const std::size_t winning_side = side_in(*table.winner, game);
            const std::int64_t turns =
                2 * std::int64_t{table.round} + 1 + static_cast<std::int64_t>(table.active);
            ++tally[Games];
            tally[FirstPlayerWins] += *table.winner == 0 ? 1 : 0;
            tally[FirstSideWins] += winning_side == 0 ? 1 : 0;
            tally[Turns] += turns;
            tally[SquaredTurns] += turns * turns;
            for (std::size_t pile = 0; pile < piles_.size(); ++pile) {
                const auto was_played = static_cast<std::int64_t>(played_in[pile] == game);
                tally[place_of(pile, Played)] += was_played;
                tally[place_of(pile, PlayedAndWon)] += side_of(pile) == winning_side ? was_played : 0;
            }
        }
        return tally;
    }

    /// Enough for a margin of about two points, and one game in a hundred of a very long run. A large deck
    /// gets fewer, since its games take longer.
    std::int64_t games_to_study(std::int64_t games) const override {
        constexpr std::int64_t usual = 2000;
        constexpr std::int64_t usual_work = 4000;
        const auto work = static_cast<std::int64_t>(studied_.size() * cards_.size());
        const std::int64_t wanted = std::max(std::min(games, usual), games / 100);
        return work <= usual_work ? wanted : wanted / (1 + work / usual_work);
    }

    Tally study(std::int64_t first, std::int64_t count) const override {
        Tally tally(place_of(piles_.size(), Played));
        Table dealt{.cards = &cards_};
        Table table;
        SeatView view(dealt, 0);
        for (std::int64_t game = first; game < first + count && !budget_.is_cancelled(); ++game) {
            const Random chance = deal(dealt, game);
            const auto winner_without = [&](std::initializer_list<std::size_t> piles) {
                table = dealt;
                for (const std::size_t pile : piles)
                    std::erase_if(table.sides[side_in(side_of(pile), game)].stack,
                                  [&](CardId card) { return pile_of_[card] == pile; });
                play_out(table, view, game, chance, [](CardId /*card*/) {});
                return *table.winner;
            };
            const Seat winner = winner_without({});
            ++tally[StudiedGames];
            for (const std::size_t pile : studied_) {
                if (winner_without({pile}) != winner)
                    ++tally[place_of(pile,
                                     side_in(winner, game) == side_of(pile) ? WonOnlyWith : WonOnlyWithout)];
                if (is_mirror_ && winner_without({pile, twin_of(pile)}) != winner)
                    ++tally[place_of(pile, winner == 0 ? FirstWonOnlyWith : FirstWonOnlyWithout)];
            }
        }
        return tally;
    }

    SimulationReport report(const Tally& tally) const override {
        const std::int64_t games = tally[Games];
        const Rate first_player{tally[FirstPlayerWins], games};
        const double turns = static_cast<double>(tally[Turns]) / static_cast<double>(games);
        const double deviation = std::sqrt(std::max(
            0.0, static_cast<double>(tally[SquaredTurns]) / static_cast<double>(games) - turns * turns));
        SimulationReport found{
            {tr("Going first is worth {points} points of win rate.",
                in_tenths(100 * first_player.share() - 50)),
             tr("A game lasts {turns} turns, give or take {deviation}.", in_tenths(turns),
                in_tenths(deviation))},
            {{tr("Wins"), {{tr("First player"), first_player}}}},
            {{"first_player", first_player.value()},
             {"first_player_advantage", rounded(first_player.share() - 0.5)},
             {"turns", Value::Object{{"mean", rounded(turns)}, {"deviation", rounded(deviation)}}}},
            judge_seats(first_player)};
        Value::List sides;
        for (std::size_t side = 0; side < 2; ++side) {
            const Rate wins{side == 0 ? tally[FirstSideWins] : games - tally[FirstSideWins], games};
            if (!is_mirror_) found.charts.front().bars.push_back({names_.at(side), wins});
            sides.emplace_back(
                Value::Object{{"name", names_.at(side)},
                              {"bot", player_names.at(static_cast<std::size_t>(bots_.at(side)))},
                              {"win_rate", wins.value()},
                              {"cards", cards_of(side, tally, is_mirror_ ? Rate{games, 2 * games} : wins)}});
        }
        found.fields.push_back({"sides", std::move(sides)});
        add_effects(tally, found.charts);
        return found;
    }

private:
    /// The sides change seats after every game. It also gives the seat of a side.
    static std::size_t side_in(Seat seat, std::int64_t game) {
        return seat ^ static_cast<std::size_t>(game % 2);
    }
    std::size_t side_of(std::size_t pile) const { return pile < second_sides_piles_ ? 0 : 1; }
    /// The other side's pile of the same card, where the decks are the same.
    std::size_t twin_of(std::size_t pile) const { return (pile + second_sides_piles_) % piles_.size(); }

    /// Of those from `first` on. A deck of very many different cards has only its commonest studied.
    void choose_piles_to_study(std::size_t first) {
        constexpr std::size_t most = 64;
        std::vector<std::size_t> piles(piles_.size() - first);
        std::iota(piles.begin(), piles.end(), first);
        std::stable_sort(piles.begin(), piles.end(), [this](std::size_t a, std::size_t b) {
            return piles_[a].copies > piles_[b].copies;
        });
        piles.resize(std::min(piles.size(), most));
        studied_.insert(studied_.end(), piles.begin(), piles.end());
    }

    /// Gives the chance that is left for the bots.
    Random deal(Table& table, std::int64_t game) const {
        Random chance(seed_, static_cast<std::uint64_t>(game));
        for (Seat seat = 0; seat < 2; ++seat) {
            table.sides[seat].stack = cards_.deck(side_in(seat, game));
            chance.shuffle(table.sides[seat].stack);
        }
        return chance;
    }

    void play_out(Table& table, SeatView& view, std::int64_t game, Random chance,
                  const auto& on_played) const {
        start_game(table);
        while (!table.winner) {
            const Move move = bot_move(bots_[side_in(table.active, game)], table, view, chance);
            if (move.verb == Verb::Set || move.verb == Verb::Cast) on_played(table.own().hand[move.card]);
            perform(table, move);
        }
    }

    /// `with` is `WonOnlyWith` or `FirstWonOnlyWith`. Nothing, if that was not studied.
    std::optional<Difference> effect_of(std::size_t pile, PileCount with, const Tally& tally) const {
        if (is_mirror_ && side_of(pile) == 1) pile = twin_of(pile);
        if (tally[StudiedGames] == 0 || (with == FirstWonOnlyWith && !is_mirror_) ||
            std::find(studied_.begin(), studied_.end(), pile) == studied_.end())
            return std::nullopt;
        return Difference::of_pairs(tally[place_of(pile, with)], tally[place_of(pile, with) + 1],
                                    tally[StudiedGames]);
    }

    void add_effects(const Tally& tally, std::vector<SimulationReport::Chart>& charts) const {
        const auto effects_of = [&](std::size_t side, PileCount with) {
            std::vector<SimulationReport::Effect> effects;
            for (const std::size_t pile : studied_) {
                const std::optional<Difference> effect = effect_of(pile, with, tally);
                if (effect && side_of(pile) == side) effects.push_back({piles_[pile].card.name, *effect});
            }
            return effects;
        };
        for (std::size_t side = 0; side < 2; ++side)
            add_sorted(charts, {is_mirror_ ? tr("What a card is worth")
                                           : tr("{side}: what a card is worth", names_.at(side)),
                                {},
                                effects_of(side, WonOnlyWith),
                                tr("A player who goes without the card wins that much less often.")});
        add_sorted(charts, {tr("What a card adds to going first"),
                            {},
                            effects_of(0, FirstWonOnlyWith),
                            tr("If neither player has the card, the first wins that much less often.")});
    }

    /// Where the two sides are the same, their games are counted together.
    Value::List cards_of(std::size_t side, const Tally& tally, Rate overall) const {
        const auto rate_of = [&](std::size_t pile) {
            return Rate{tally[place_of(pile, PlayedAndWon)], tally[place_of(pile, Played)]};
        };
        const auto value_of = [](const std::optional<Difference>& effect) {
            return effect ? effect->value() : Value();
        };
        Value::List cards;
        for (std::size_t pile = 0; pile < piles_.size(); ++pile) {
            if (side_of(pile) != side) continue;
            const Rate twin = is_mirror_ ? rate_of(twin_of(pile)) : Rate{};
            const Rate played{rate_of(pile).wins + twin.wins, rate_of(pile).games + twin.games};
            cards.emplace_back(Value::Object{
                {"name", piles_[pile].card.name},
                {"copies", piles_[pile].copies},
                {"played", played.value()},
                {"not_played", Rate{overall.wins - played.wins, overall.games - played.games}.value()},
                {"worth", value_of(effect_of(pile, WonOnlyWith, tally))},
                {"first_player_effect", value_of(effect_of(pile, FirstWonOnlyWith, tally))}});
        }
        return cards;
    }

    Catalogue cards_;
    std::array<Player, 2> bots_;
    bool is_mirror_;
    Seed seed_;
    Budget budget_;
    std::array<std::string, 2> names_;
    /// The first side's, and then the second's.
    std::vector<Pile> piles_;
    std::size_t second_sides_piles_ = 0;
    /// By CardId.
    std::vector<std::size_t> pile_of_;
    std::vector<std::size_t> studied_;
};

}  // namespace

std::unique_ptr<Simulation> simulate(const SimulationSetup<Level>& setup) {
    return std::make_unique<DuelSimulation>(setup);
}

}  // namespace ludolog::duel
