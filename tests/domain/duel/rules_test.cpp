#include <numeric>

#include <gmock/gmock.h>

#include "domain/games/duel/course_random.hpp"
#include "tests/domain/duel/tables.hpp"

namespace ludolog::duel {
namespace {

using namespace testing;
using enum Objection;

enum : CardId { Wolf = 1, Wall, Leech, Hare, Healer, Relief, Rebirth, Dracula, Traitor };

/// Player 1 is to move with 15 mana, on an empty table.
class DuelRules : public Test {
protected:
    DuelRules() { own().mana = 15; }

    Side& own() { return table.own(); }
    Side& enemy() { return table.enemy(); }
    void hold(std::initializer_list<CardId> ids) {
        own().hand_size = 0;
        for (const CardId id : ids) own().hand.at(own().hand_size++) = id;
    }
    /// Awake.
    void put(Side& side, std::size_t slot, CardId id, std::optional<int> life = {}) const {
        side.field.at(slot - 1) = {id, life.value_or(cards[id].life)};
        side.occupied |= bit(slot - 1);
        side.ready |= bit(slot - 1);
        side.shields |= cards[id].shield ? bit(slot - 1) : 0;
    }
    /// Carries a typed command out, unless there is an objection.
    Objection send(const std::string& command) {
        const Move move = std::get<MakeMove>(parse_command(Play::commands(), command)).move;
        const Objection objection = objection_to(table, move);
        if (objection == None) perform(table, move);
        return objection;
    }

    Level deck{{},
               {{.name = "Wolf", .cost = 3, .damage = 3, .life = 2},
                {.name = "Wall", .cost = 4, .damage = 1, .life = 5, .shield = true},
                {.name = "Leech", .cost = 2, .damage = 0, .life = 1, .drain = true},
                {.name = "Hare", .cost = 1, .damage = 1, .life = 1, .speedy = true},
                spell_card(Kind::Healer),
                spell_card(Kind::Relief),
                spell_card(Kind::Rebirth),
                spell_card(Kind::Dracula),
                spell_card(Kind::Traitor)}};
    Catalogue cards{deck, deck};
    Table table{.cards = &cards};
};

TEST(CourseShuffle, GivesThePublishedOrders) {
    const auto two_shuffles = [](std::uint32_t seed, std::size_t count) {
        const Deal deal = Play::deal({{}, std::vector<Card>(count)}, seed);
        return std::vector(deal.stacks.begin(), deal.stacks.end());
    };
    EXPECT_THAT(two_shuffles(3236717796, 10), ElementsAre(ElementsAre(6, 9, 5, 3, 4, 2, 8, 1, 0, 7),
                                                          ElementsAre(2, 8, 4, 7, 5, 3, 9, 6, 1, 0)));
    EXPECT_THAT(two_shuffles(12345, 11), ElementsAre(ElementsAre(8, 9, 4, 3, 2, 1, 6, 5, 0, 10, 7),
                                                     ElementsAre(3, 0, 1, 10, 8, 9, 6, 5, 7, 4, 2)));
}

#ifdef __GLIBCXX__
TEST(CourseShuffle, EqualsTheStandardLibrarysAtAnySize) {
    for (const unsigned count : {0, 1, 2, 3, 48, 49, 65535, 65536, 70001}) {
        std::vector<unsigned> ours(count);
        std::iota(ours.begin(), ours.end(), 0);
        std::vector<unsigned> theirs = ours;
        CourseRandom(count).shuffle(ours);
        std::shuffle(theirs.begin(), theirs.end(), std::mt19937(count));
        EXPECT_TRUE(ours == theirs) << count;
    }
}
#endif

TEST_F(DuelRules, TurnsGiveManaAndACardUntilTheHandIsFull) {
    for (Side& side : table.sides) side.stack.assign(20, Wolf);
    start_game(table);
    std::vector<std::array<int, 3>> turns;
    for (int round = 0; round < 6; ++round) {
        turns.push_back({own().mana, static_cast<int>(own().hand_size), own().life});
        send("finish");
        send("finish");
    }
    EXPECT_EQ(turns, (std::vector<std::array<int, 3>>{
                         {1, 4, 30}, {3, 5, 30}, {7, 6, 30}, {15, 7, 30}, {15, 7, 29}, {15, 7, 28}}));
    EXPECT_THAT(own().stack, SizeIs(13));
}

TEST_F(DuelRules, AnEmptyStackCostsOneLifeAndCanEndTheGame) {
    enemy().life = 1;
    send("finish");
    EXPECT_EQ(table.winner, 0U);
    EXPECT_EQ(send("finish"), GameOver);
}

TEST_F(DuelRules, ObjectionsComeInTheirOrder) {
    hold({Wolf, Healer});
    put(own(), 1, Wolf);
    own().mana = 2;
    EXPECT_EQ(send("set 3 to 2"), NoSuchCard);
    EXPECT_EQ(send("sacrifice 3"), NoSuchCard);
    EXPECT_EQ(send("set 2 to 2"), IsASpell);
    EXPECT_EQ(send("set 1 to 1"), SlotTaken);
    EXPECT_EQ(send("set 1 to 2"), NotEnoughMana);
    EXPECT_EQ(send("cast 1"), IsACreature);
    EXPECT_EQ(send("cast 2"), NotEnoughMana);
    put(enemy(), 1, Wall);
    put(enemy(), 2, Wolf);
    put(enemy(), 3, Wolf);
    enemy().ready &= ~bit(2);
    EXPECT_EQ(send("attack 0 with 2"), NoAttacker);
    EXPECT_EQ(send("attack 4 with 1"), NoTarget);
    EXPECT_EQ(send("attack 3 with 1"), TargetAsleep);
    EXPECT_EQ(send("attack 2 with 1"), ShieldsFirst);
    EXPECT_EQ(send("attack 0 with 1"), ShieldsFirst);
    EXPECT_EQ(send("attack 1 with 1"), None);
    EXPECT_EQ(send("attack 1 with 1"), AlreadyAttacked);
}

TEST_F(DuelRules, NewCreaturesSleepButForShieldsAndTheSpeedy) {
    hold({Wolf, Wall, Hare});
    for (const char* command : {"set 1 to 1", "set 1 to 2", "set 1 to 3"}) ASSERT_EQ(send(command), None);
    EXPECT_EQ(own().mana, 7);
    EXPECT_EQ(send("attack 0 with 1"), AttackerAsleep);
    EXPECT_EQ(send("attack 0 with 2"), AttackerAsleep);
    EXPECT_EQ(send("attack 0 with 3"), None);
    send("finish");
    EXPECT_EQ(enemy().ready, 0b110U);
    EXPECT_EQ(enemy().attacked, 0b100U);
    send("finish");
    EXPECT_EQ(own().ready, 0b111U);
    EXPECT_EQ(own().attacked, 0U);
}

TEST_F(DuelRules, DamageStaysNothingStrikesBackAndTheDeadAreBuried) {
    put(own(), 1, Wolf);
    put(own(), 2, Wolf);
    put(enemy(), 5, Wall);
    send("attack 5 with 1");
    EXPECT_EQ(enemy().field[4].life, 2);
    send("attack 5 with 2");
    EXPECT_EQ(enemy().occupied | enemy().shields, 0U);
    EXPECT_EQ(enemy().graveyard.at(0).card, Wall);
    EXPECT_EQ(enemy().life, 30);
    EXPECT_EQ(own().field[0].life, 2);
}

TEST_F(DuelRules, OnlyAHitOnThePlayerDrainsAlsoWithoutDamage) {
    put(own(), 1, Leech);
    put(own(), 2, Leech);
    put(enemy(), 1, Wolf);
    own().mana = 3;
    enemy().mana = 9;
    send("attack 1 with 1");
    EXPECT_EQ(enemy().mana, 9);
    send("attack 0 with 2");
    EXPECT_EQ(enemy().mana, 0);
    EXPECT_EQ(own().mana, 3);
}

TEST_F(DuelRules, ASacrificeGivesALifeAndBuriesOnlyCreatures) {
    hold({Wolf, Healer, Hare});
    send("sacrifice 2");
    send("sacrifice 1");
    EXPECT_EQ(own().life, 32);
    EXPECT_EQ(own().hand[0], Hare);
    EXPECT_THAT(own().graveyard, SizeIs(1));
}

TEST_F(DuelRules, HealerGoesBeyondThePrintUpToNine) {
    hold({Healer});
    put(own(), 1, Wolf);
    put(own(), 2, Wall, 9);
    put(enemy(), 1, Wolf);
    send("cast 1");
    EXPECT_THAT((std::array{own().field[0].life, own().field[1].life, enemy().field[0].life, own().mana}),
                ElementsAre(3, 9, 2, 10));
}

TEST_F(DuelRules, ReliefFromAFullHandGivesOneCardAndMayKill) {
    hold({Relief, Relief, Wolf, Wolf, Wolf, Wolf, Wolf});
    own().stack.assign(5, Hare);
    own().life = 4;
    send("cast 1");
    EXPECT_EQ(own().life, 2);
    EXPECT_THAT(own().stack, SizeIs(4));
    send("cast 1");
    EXPECT_EQ(table.winner, 1U);
}

TEST_F(DuelRules, RebirthTakesTheTopToTheLowestSlotOrIsWasted) {
    hold({Rebirth, Rebirth, Rebirth});
    send("cast 1");
    EXPECT_EQ(own().mana, 10);
    own().graveyard = {{Wolf}, {Wall}};
    for (const std::size_t slot : {1, 2, 4, 5, 6, 7}) put(own(), slot, Wolf);
    send("cast 1");
    EXPECT_EQ(own().field[2].card, Wall);
    EXPECT_FALSE(has(own().ready, 2));
    EXPECT_EQ(send("cast 1"), None);
    EXPECT_THAT(own().graveyard, SizeIs(1));
    send("finish");
    EXPECT_TRUE(has(enemy().ready, 2));
}

TEST_F(DuelRules, DraculaPassesShieldsAndCanWin) {
    hold({Dracula});
    put(enemy(), 1, Wall);
    enemy().life = 2;
    send("cast 1");
    EXPECT_EQ(own().life, 32);
    EXPECT_EQ(table.winner, 0U);
}

TEST_F(DuelRules, TraitorMovesACreatureAsItIsAndItDiesOnItsNewSide) {
    hold({Traitor});
    put(own(), 1, Wolf);
    put(enemy(), 2, Wall, 1);
    put(enemy(), 3, Wolf);
    enemy().attacked = bit(1);
    EXPECT_EQ(send("cast 1 on 1 to 2"), NothingToTake);
    EXPECT_EQ(send("cast 1 on 2 to 1"), NoRoomForTaken);
    ASSERT_EQ(send("cast 1 on 2 to 7"), None);
    EXPECT_EQ(own().mana, 6);
    EXPECT_EQ(send("attack 0 with 7"), AlreadyAttacked);
    EXPECT_EQ(send("attack 0 with 1"), None);
    send("finish");
    EXPECT_EQ(send("attack 0 with 3"), ShieldsFirst);
    send("attack 7 with 3");
    EXPECT_EQ(enemy().graveyard.at(0).card, Wall);
}

TEST_F(DuelRules, AConjuredSpellCostsNothing) {
    own().mana = 0;
    EXPECT_EQ(send("conjure dracula"), None);
    EXPECT_EQ(enemy().life, 28);
    EXPECT_EQ(objection_to(table, {Verb::Conjure, 0}), IsACreature);
    EXPECT_EQ(objection_to(table, {Verb::Conjure, 6}), OutOfRange);
}

TEST(DuelPlay, ANewCostIsForOneCardOnOneBranchUntilARestart) {
    const AnyLevel deck = sample_deck("2-stonewall.json");
    const auto play = std::move(*deck.game().play(deck, 1));
    const auto costs_at = [&](StepId step) {
        const auto duel = std::any_cast<Duel>(play->state(step));
        std::vector<int> costs;
        for (CardId id = 0; id < duel.table().cards->size(); ++id)
            costs.push_back(duel.table().card(id).cost);
        return costs;
    };
    const std::vector<int> dealt = costs_at(0);
    std::vector<int> changed = dealt;
    changed.at(std::any_cast<Duel>(play->state(0)).table().own().hand[1]) = 15;
    EXPECT_THAT(test::refusal_of(*play, "reprice 5 to 1"), HasSubstr("the hand holds 4"));
    EXPECT_THAT(test::refusal_of(*play, "reprice 1 to 0"), HasSubstr("from 1 to 15"));
    test::run_all(*play, {"reprice 2 to 15", "finish", "restart", "resign"});
    EXPECT_EQ(play->label(1), "P1 changes a card's cost");
    EXPECT_EQ(std::tuple(costs_at(0), costs_at(2), costs_at(3)), std::tuple(dealt, changed, dealt));
    EXPECT_THAT(test::refusal_of(*play, "reprice 1 to 1"), HasSubstr("The game is over"));
}

TEST(DuelPlay, CommandsAreRefusedInWordsAndTheStatusIsPlayerOnes) {
    const AnyLevel deck = sample_deck("2-stonewall.json");
    const auto play = std::move(*deck.game().play(deck, 1));
    EXPECT_THAT(test::refusal_of(*play, "set 5 to 1"), HasSubstr("the hand holds 4"));
    EXPECT_THAT(test::refusal_of(*play, "attack 8 with 1"), HasSubstr("from 0 to 7"));
    EXPECT_THAT(test::refusal_of(*play, "conjure traitor"), HasSubstr("cast X on Y to Z"));
    EXPECT_THAT(test::refusal_of(*play, "conjure healer on 1 to 1"), HasSubstr("Only Traitor"));
    test::run_all(*play, {"FINISH", "resign"});
    EXPECT_EQ(play->status(play->head()), Status::Won);
    test::run_all(*play, {"restart", "resign"});
    EXPECT_EQ(play->status(play->head()), Status::Lost);
    EXPECT_THAT(test::refusal_of(*play, "opponent strong"), HasSubstr("before the first move"));
}

TEST(DuelPlay, AgainstABotThePersonResignsInEithersTurn) {
    const AnyLevel deck = sample_deck("2-stonewall.json");
    for (const char* opponent : {"opponent strong", "opponent random"}) {
        const auto play = std::move(*deck.game().play(deck, 1));
        test::run_all(*play, {opponent, "finish", "resign"});
        EXPECT_EQ(play->status(play->head()), Status::Lost);
        EXPECT_EQ(play->label(play->head()), "P1 resigns");
        EXPECT_EQ(play->position(play->head()).summary, "The bot wins in round 1");
        EXPECT_FALSE(play->is_bots_turn(play->head()));
        EXPECT_THAT(test::refusal_of(*play, "resign"), HasSubstr("over"));
    }
}

TEST(DuelPlay, AStoredMoveOutOfTurnCanOnlyBeThePersonsResignation) {
    const auto winner_after = [](Player opponent, const MoveMade& made) {
        Duel duel(Play::deal(Rules::blank(), 1));
        duel.seat(opponent);
        duel.make({Verb::Finish});
        return Play::apply(duel, made) ? fmt::format("{}", duel.table().winner.value_or(9)) : "refused";
    };
    EXPECT_EQ(winner_after(Player::Strong, {0, {Verb::Resign}, {}, {}}), "1");
    EXPECT_EQ(winner_after(Player::Strong, {1, {Verb::Resign}, {}, {}}), "0");
    EXPECT_EQ(winner_after(Player::Strong, {0, {Verb::Finish}, {}, {}}), "refused");
    EXPECT_EQ(winner_after(Player::Strong, {2, {Verb::Resign}, {}, {}}), "refused");
    EXPECT_EQ(winner_after(Player::Person, {0, {Verb::Resign}, {}, {}}), "refused");
}

TEST(DuelPlay, AStoredDealMustBeTheDeck) {
    Deal deal = Play::deal(Rules::blank(), 1);
    EXPECT_TRUE(Play::begin(deal));
    deal.stacks[1][0] = deal.stacks[1][1];
    EXPECT_FALSE(Play::begin(deal));
    deal.stacks[1].clear();
    EXPECT_FALSE(Play::begin(deal));
}

}  // namespace
}  // namespace ludolog::duel
