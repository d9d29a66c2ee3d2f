#include <gmock/gmock.h>

#include "persistence/text/json.hpp"
#include "tests/domain/duel/tables.hpp"
#include "tests/support/process.hpp"

namespace ludolog::duel {
namespace {

using namespace testing;
using test::json_at;

constexpr auto strong = static_cast<std::size_t>(Player::Strong);
constexpr auto random = static_cast<std::size_t>(Player::Random);

SimulationReport findings_of(const SimulationSetup<Level>& setup, std::int64_t games) {
    const auto simulation = simulate(setup);
    Tally tally = simulation->play(0, games);
    add_to(tally, simulation->study(0, simulation->games_to_study(games)));
    return simulation->report(tally);
}

TEST(DuelBots, MakeOnlyLegalMovesAndNoCardIsLost) {
    Random chance(1);
    for (const AnyLevel& deck : sample_decks()) {
        for (Seed seed = 0; seed < 30; ++seed) {
            Duel duel(Play::deal(deck.as<Level>(), seed));
            while (!duel.table().winner) {
                const Move move =
                    bot_move(static_cast<Player>((seed >> duel.table().active) & 1U), duel.table(), chance);
                ASSERT_EQ(objection_to(duel.table(), move), Objection::None);
                duel.make(move);
            }
            std::size_t creatures = 0;
            const auto count = [&](CardId id) { creatures += duel.table().card(id).is_creature() ? 1 : 0; };
            for (const Side& side : duel.table().sides) {
                std::for_each(side.stack.begin(), side.stack.end(), count);
                std::for_each_n(side.hand.begin(), side.hand_size, count);
                creatures += side.graveyard.size() + std::popcount(side.occupied);
            }
            EXPECT_EQ(creatures, 2 * deck.as<Level>().creatures());
        }
    }
}

TEST(DuelBots, TheRandomOneMakesEveryLegalMoveAboutEquallyOften) {
    Random chance(2);
    Duel duel(Play::deal(sample_deck("3-night-court.json").as<Level>(), 0));
    const auto is_rich = [&] {
        const Options options = options_at(duel.table());
        return options.traitors != 0 && options.enemies != 0 && options.attackers != 0 &&
               options.creatures != 0;
    };
    while (!is_rich())
        duel.table().winner ? duel.restart() : duel.make(random_move(options_at(duel.table()), chance));
    const auto typed = [&](Move move) {
        return command_for(move, move.verb == Verb::Cast && spell_of(duel.table(), move) == Kind::Traitor);
    };
    std::map<std::string, int> counts;
    for (const Move move : conceivable_moves()) {
        if (objection_to(duel.table(), move) == Objection::None) counts[typed(move)] = 0;
    }
    for (std::size_t draw = 0; draw < 400 * counts.size(); ++draw)
        ++counts.at(typed(random_move(options_at(duel.table()), chance)));
    for (const auto& [command, count] : counts) EXPECT_NEAR(count, 400, 90) << command;
}

TEST(DuelBots, TheStrongOneBeatsTheRandomOneWithEveryDeck) {
    std::vector<Level> decks{Rules::blank()};
    for (const AnyLevel& deck : sample_decks()) decks.push_back(deck.as<Level>());
    for (const Level& deck : decks) {
        const auto simulation = simulate({deck, nullptr, 3, strong, random});
        EXPECT_GT(simulation->report(simulation->play(0, 200)).charts.at(0).bars.at(1).rate.low(), 0.9)
            << deck.heading.title;
    }
}

TEST(DuelSimulation, IsTheSameHoweverItIsSplit) {
    const Level first = sample_deck("1-stampede.json").as<Level>();
    const Level second = sample_deck("2-stonewall.json").as<Level>();
    const auto simulation = simulate({first, &second, 5, random, strong});
    Tally parts = simulation->play(37, 63);
    add_to(parts, simulation->play(0, 37));
    EXPECT_EQ(parts, simulation->play(0, 100));
    EXPECT_NE(parts, simulate({first, &second, 6, random, strong})->play(0, 100));
    Tally studied = simulation->study(7, 13);
    add_to(studied, simulation->study(0, 7));
    EXPECT_EQ(studied, simulation->study(0, 20));
}

TEST(DuelSimulation, FindsTheBetterDeckInEitherSeatAndTheCardThatWins) {
    const Card dud{.name = "Dud", .cost = 1, .damage = 0, .life = 1};
    const Level duds{{}, std::vector<Card>(40, dud)};
    Level with_giant = duds;
    with_giant.cards.back() = {.name = "Giant", .cost = 1, .damage = 9, .life = 9, .speedy = true};
    const Level giants{{}, std::vector<Card>(10, with_giant.cards.back())};
    const SimulationReport unequal = findings_of({duds, &giants}, 100);
    EXPECT_EQ(unequal.charts[0].bars[0].rate.wins, 50);
    EXPECT_EQ(unequal.charts[0].bars[2].rate.wins, 100);
    const SimulationReport mirror = findings_of({with_giant}, 100);
    EXPECT_EQ(mirror.charts[1].effects[0].label, "Giant");
    EXPECT_GT(mirror.charts[1].effects[0].difference.share, mirror.charts[1].effects[0].difference.margin);
    EXPECT_EQ(json_at(mirror.fields, "sides/0/cards/0/played/games"), "200");
}

// The Idol does next to nothing, and is so dear that only a player with mana to spare ever sets it.
TEST(DuelSimulation, ValuesACardByPlayingWithoutItAndNotByWhoGetsToPlayIt) {
    const Level deck = deck_of({{{.name = "Leech", .cost = 2, .damage = 4, .life = 4, .drain = true}, 10},
                                {{.name = "Imp", .cost = 2, .damage = 1, .life = 1}, 16},
                                {{.name = "Idol", .cost = 15, .damage = 0, .life = 1}, 4}});
    const SimulationReport report = findings_of({deck}, 400);
    const auto number_at = [&](const std::string& path) {
        return std::stod(json_at(report.fields, "sides/0/cards/" + path));
    };
    EXPECT_GT(number_at("2/played/low"), number_at("0/played/high"));
    EXPECT_GT(number_at("0/worth/low"), 0.2);
    EXPECT_LT(number_at("2/worth/high"), 0);
    EXPECT_EQ(report.charts[1].effects.front().label, "Leech");
}

// Whoever first draws a Bolt kills with it, and the others can do no harm.
TEST(DuelSimulation, FindsTheCardThatFavoursTheFirstPlayer) {
    const Level deck = deck_of({{{.name = "Dud", .cost = 1, .damage = 0, .life = 1}, 10},
                                {{.name = "Bolt", .cost = 1, .damage = 9, .life = 1, .speedy = true}, 10}});
    const SimulationReport::Chart chart = findings_of({deck}, 200).charts.at(2);
    EXPECT_EQ(chart.effects.at(0).label, "Bolt");
    EXPECT_GT(chart.effects.at(0).difference.share, 0.4);
    EXPECT_LT(chart.effects.at(1).difference.share, 0);
}

TEST(DuelSimulation, WarnsOfEitherSeatOnceTheGamesLeaveNoDoubt) {
    const Level race = deck_of({{{.name = "Bolt", .cost = 1, .damage = 9, .life = 1, .speedy = true}, 10}});
    // Nobody can do harm, and the first player is the first to run out of cards.
    const Level stalemate = deck_of({{{.name = "Dud", .cost = 1, .damage = 0, .life = 1}, 10}});
    const auto warns_of = [](const char* seat) {
        return ElementsAre(
            AllOf(Field(&Diagnostic::code, "unbalanced"), Field(&Diagnostic::message, HasSubstr(seat))));
    };
    EXPECT_THAT(findings_of({race}, 20).diagnostics, warns_of("first player wins 100.0%"));
    EXPECT_THAT(findings_of({stalemate}, 20).diagnostics, warns_of("second player wins 100.0%"));
    EXPECT_THAT(findings_of({race}, 3).diagnostics, IsEmpty());
}

TEST(Difference, OfPairsCountsOnlyTheGamesThatWentOtherwise) {
    EXPECT_EQ(Difference::of_pairs(30, 10, 100).text(), "+20.0 points (+7.9 to +32.1)");
    EXPECT_FALSE(Difference::of_pairs(1, 0, 1).is_clear());
    EXPECT_EQ(Difference::between({40, 100}, {60, 100}).text(), "-20.0 points (-33.3 to -6.7)");
}

TEST(Rate, HasWilsonsInterval) {
    EXPECT_EQ((Rate{50, 100}).text(), "50.0% (40.4 to 59.6)");
    EXPECT_EQ((Rate{10, 10}).text(), "100.0% (72.2 to 100.0)");
    EXPECT_EQ(to_json_line(Rate{}.value()), R"({"wins": 0, "games": 0, "rate": null, "low": 0, "high": 1})");
}

}  // namespace
}  // namespace ludolog::duel
