#include <gmock/gmock.h>

#include "domain/design/suggestions/suggest.hpp"
#include "domain/design/suggestions/tweak_odds.hpp"
#include "tests/domain/duel/tables.hpp"

namespace ludolog::duel {
namespace {

using namespace testing;

AnyLevel edited(const AnyLevel& deck, const Commands& commands) {
    const std::unique_ptr<Session> edit = deck.game().edit(deck, 0);
    test::run_all(*edit, commands);
    return edit->level(edit->head());
}

AnyLevel lopsided_deck() {
    return edited(sample_deck("1-stampede.json"),
                  {"set 4.life_points 4", "set 2.damage_points 2", "set 2.life_points 3"});
}

Rate first_player_in(const AnyLevel& deck, std::int64_t games) {
    const auto simulation = simulate({.level = deck.as<Level>(), .seed = 77});
    return simulation->report(simulation->play(0, games)).main_rate();
}

/// The search is cancelled at its first answer.
Result<Suggestions> first_balanced(const AnyLevel& deck, bool is_cancelled_at_once = false) {
    std::atomic<bool> cancelled = is_cancelled_at_once;
    return suggest(deck, {.goal = Goal::Balanced,
                          .budget = {.cancelled = &cancelled},
                          .on_found = [&](const Suggestions& /*found*/) { cancelled = true; }});
}

TEST(Balancing, FindsASmallEditThatHoldsOnOtherGames) {
    const AnyLevel deck = lopsided_deck();
    EXPECT_GT(first_player_in(deck, 2000).low(), 0.55);
    const Suggestion found = first_balanced(deck)->at(0);
    EXPECT_LE(found.size, 3);
    EXPECT_EQ(found.facts.back().key, "first_player");
    EXPECT_NEAR(first_player_in(edited(deck, found.commands), 6000).share(), 0.5, 0.05);
}

TEST(Balancing, SaysWhyItHasNothingToGive) {
    EXPECT_THAT(first_balanced(sample_deck("1-stampede.json")).refusal().reason,
                HasSubstr("balanced already"));
    EXPECT_THAT(first_balanced(lopsided_deck(), true).refusal().reason, HasSubstr("time ran out"));
    const AnyLevel tiny(lopsided_deck().game(), deck_of({{spell_card(Kind::Dracula), 3}}));
    EXPECT_THAT(first_balanced(tiny).refusal().reason, HasSubstr("needs 10 cards"));
}

TEST(Balancing, NoTweakRemovesACardOrChangesWhatItIs) {
    const auto natures_in = [](const AnyLevel& deck) {
        std::vector<std::string> natures;
        for (const auto& [card, copies] : piles_of(deck.as<Level>()))
            natures.push_back(fmt::format("{} {} {} {} {}", card.name, card.damage > 0, card.shield,
                                          card.drain, card.speedy));
        return natures;
    };
    Random random(0);
    for (const AnyLevel& deck : sample_decks()) {
        const std::vector<Tweak> all = tweaks(deck.as<Level>(), {Goal::Balanced, {}, random, {}});
        EXPECT_THAT(all, SizeIs(Gt(100U)));
        for (const Tweak& tweak : all) EXPECT_EQ(natures_in(edited(deck, tweak.commands)), natures_in(deck));
    }
}

// Each good tweak gains two points, and a trial is off by up to ten.
TEST(TweakOdds, FindsTheTweaksThatHelpThroughNoise) {
    std::vector<Tweak> all;
    for (int dial = 0; dial < 12; ++dial) {
        for (const char* way : {"up", "down"}) all.push_back({{fmt::format("set {} {}", dial, way)}});
    }
    const std::vector<Tweak> good{all[0], all[5], all[22]};
    TweakOdds odds(all, {all[1]});
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        for (int trial = 0; trial < 250; ++trial) {
            const TweakOdds::Draw drawn = odds.draw(random);
            int points = random.below(21) - 10;
            for (const Tweak& tweak : odds.tweaks_of(drawn)) points += has_tweak(good, tweak) ? 2 : 0;
            odds.record(drawn, points / 100.0);
        }
        odds.learn(0.01);
    }
    Commands chosen;
    for (const Tweak& tweak : odds.tweaks_of(odds.likeliest())) chosen.push_back(tweak.commands.at(0));
    EXPECT_THAT(chosen, ElementsAre("set 0 up", "set 2 down", "set 11 up"));
}

}  // namespace
}  // namespace ludolog::duel
