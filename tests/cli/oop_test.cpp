#include <climits>
#include <iostream>
#include <sstream>

#include <gmock/gmock.h>
#include <ludolog/oop.hpp>

#include "persistence/formats/level_file.hpp"
#include "tests/support/course_decks.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace {

using namespace testing;
using namespace ludolog::test;
using Oop::Card;
using Oop::CreatureCard;
using Oop::Interface;
using Oop::Player;
using Oop::SpellCard;

static_assert(!std::is_copy_constructible_v<Interface> && std::has_virtual_destructor_v<Interface>);
static_assert(!std::is_copy_constructible_v<Oop::Game> && std::has_virtual_destructor_v<Card>);
static_assert(std::is_same_v<decltype(&Player::getHandCards), const std::vector<Card*> (Player::*)() const>);
static_assert(
    std::is_same_v<decltype(&Player::getGameField), const CreatureCard* const* (Player::*)() const>);

/// A game whose console is two strings.
class OopGame : public Test {
protected:
    OopGame() : real_in_(std::cin.rdbuf(&typed_)), real_out_(std::cout.rdbuf(&printed_)) {
        ::setenv("RAND_SEED", "12345", 1);
        ::unsetenv("LUDOLOG_JOURNAL");
    }
    void TearDown() override {
        std::cin.rdbuf(real_in_);
        std::cout.rdbuf(real_out_);
        ::unsetenv("RAND_SEED");
    }

    bool load(const std::string& deck) { return game.loadConfig(folder_.put("deck.json", deck)); }
    void type(const std::string& text) { typed_.str(text); }
    std::string take_printed() {
        std::string text = printed_.str();
        printed_.str("");
        return text;
    }
    bool conjure(SpellCard::SpellType type) { return SpellCard(type).action(game); }
    const Player& own() const { return game.getCurrentPlayer(); }

    /// Plays up to the prompt after `commands`, and leaves `run` there with the game still going.
    void play(const std::string& commands) {
        type("a\nb\n" + commands);
        typed_.interrupts = true;
        EXPECT_THROW(game.run(), Interruption);
        typed_.interrupts = false;
        take_printed();
    }

    /// It outlives the game that records in it.
    TempFolder journals;
    Interface io;
    Oop::Game game{io};

private:
    struct Interruption : std::exception {};
    struct Keyboard : std::stringbuf {
        bool interrupts = false;
        int_type underflow() override {
            if (interrupts) throw Interruption();
            return std::stringbuf::underflow();
        }
    };

    TempFolder folder_;
    Keyboard typed_;
    std::stringbuf printed_;
    std::streambuf* real_in_;
    std::streambuf* real_out_;
};

TEST(OopCard, KeepsWhatItIsGiven) {
    const CreatureCard owl("Owl", 2, 1, 3, true, false, true);
    EXPECT_EQ(std::tuple(owl.getName(), owl.getType(), owl.getManaCost()),
              std::tuple("Owl", Card::CREATURE, 2));
    EXPECT_EQ(std::tuple(owl.getDamagePoints(), owl.getLifePoints(), owl.getCurrentLifePoints()),
              std::tuple(1, 3, 3));
    EXPECT_EQ(std::tuple(owl.getShield(), owl.getManaDrain(), owl.getSpeedy()),
              std::tuple(true, false, true));
    EXPECT_FALSE(owl.getReadyToFight() || owl.getAlreadyAttacked());
}

TEST(OopCard, ASpellHasItsNameAndCost) {
    for (const auto& [type, name, cost] :
         {std::tuple(SpellCard::HEALER, "Healer", 5), std::tuple(SpellCard::RELIEF, "Relief", 3),
          std::tuple(SpellCard::REBIRTH, "Rebirth", 5), std::tuple(SpellCard::DRACULA, "Dracula", 2),
          std::tuple(SpellCard::TRAITOR, "Traitor", 9)}) {
        const SpellCard spell(type);
        EXPECT_EQ(std::tuple(spell.getName(), spell.getManaCost(), spell.getType(), spell.getSpellType()),
                  std::tuple(name, cost, Card::SPELL, type));
    }
    EXPECT_EQ(Interface::STRING_TRAITOR, "Traitor");
}

TEST(OopCard, RefusesValuesOutOfRange) {
    const auto make = [](const char* name, int cost, int damage, int life) {
        return CreatureCard(name, cost, damage, life, false, false, false);
    };
    EXPECT_NO_THROW(make("A", 1, 0, 1));
    EXPECT_NO_THROW(make("Big Wall", 15, 9, 9));
    for (const char* name : {"", "Nine Owls"}) EXPECT_THROW(make(name, 1, 1, 1), std::invalid_argument);
    for (const int cost : {0, 16}) EXPECT_THROW(Card("Owl", cost, Card::SPELL), std::invalid_argument);
    for (const int damage : {-1, 10}) EXPECT_THROW(make("Owl", 1, damage, 1), std::invalid_argument);
    for (const int life : {0, 10}) EXPECT_THROW(make("Owl", 1, 1, life), std::invalid_argument);
    EXPECT_THROW(SpellCard(static_cast<SpellCard::SpellType>(5)).getName(), std::invalid_argument);

    Card card("Owl", 1, Card::CREATURE);
    card.setManaCost(15);
    EXPECT_THROW(card.setManaCost(16), std::invalid_argument);
    EXPECT_EQ(card.getManaCost(), 15);
}

TEST(OopPlayer, StartsWithNothingButLifeAndKeepsManaInRange) {
    Player player("Ada");
    EXPECT_EQ(Player().getName(), "");
    EXPECT_EQ(
        std::tuple(player.getName(), player.getLifePoints(), player.getManaPoints(), player.getHandSize()),
        std::tuple("Ada", 30, 0, 0));
    EXPECT_THAT(std::vector(player.getGameField(), player.getGameField() + 7), Each(nullptr));
    player.addLifePoints(100);
    EXPECT_EQ(player.getLifePoints(), 130);
    player.addLifePoints(INT_MAX);
    EXPECT_EQ(player.getLifePoints(), INT_MAX);
    player.addMana(9);
    player.reduceMana(2);
    EXPECT_EQ(player.getManaPoints(), 7);
    player.addMana(INT_MAX);
    EXPECT_EQ(player.getManaPoints(), 15);
    player.reduceMana(16);
    EXPECT_EQ(player.getManaPoints(), 0);
}

TEST_F(OopGame, RandomShufflesAsTheCourseDoesWithOneGenerator) {
    const auto shuffled = [] {
        std::vector<Card> cards(10, Card("Owl", 1, Card::CREATURE));
        std::vector<Card*> stack;
        stack.reserve(cards.size());
        for (Card& card : cards) stack.push_back(&card);
        Oop::Random::getInstance().shufflePickupstack(stack);
        std::string order;
        for (const Card* card : stack) order += std::to_string(card - cards.data());
        return order;
    };
    EXPECT_EQ(shuffled(), "6835129740");
    EXPECT_EQ(shuffled(), "5036821947");
    std::vector<Card*> none;
    Oop::Random::getInstance().shufflePickupstack(none);
}

TEST_F(OopGame, TheInterfacePrefixesAndAsks) {
    type("one\ntwo\nunfinished");
    io.log("a");
    io.error("b");
    io.out(Interface::WARNING, "c");
    EXPECT_EQ(io.askPlayer("d? "), "one");
    EXPECT_EQ(io.askPlayer(Interface::INFO, "e? "), "two");
    io.printCommandPrompt("f");
    EXPECT_EQ(io.in(), "quit");
    EXPECT_EQ(take_printed(), "[DEBUG] a\n[ERROR] b\n[WARNING] c\nd? [INFO] e? f > ");

    Player rich;
    Player poor;
    rich.addLifePoints(70);
    poor.addLifePoints(-33);
    io.out(&rich, &poor);
    EXPECT_THAT(take_printed(), ContainsRegex("= LP : -3 . MANA :  0/15 =.*= LP : 100 "));
    EXPECT_THROW(io.out(&rich, nullptr), std::invalid_argument);
}

TEST_F(OopGame, DoesNothingWithoutADeck) {
    EXPECT_FALSE(conjure(SpellCard::DRACULA));
    EXPECT_EQ(game.getOpponent().getLifePoints(), 30);
    EXPECT_FALSE(load("{}"));
    game.run();
    EXPECT_EQ(take_printed(), repeated("[ERROR] Invalid config file!\n", 2));
}

TEST_F(OopGame, LoadingDealsAndABadDeckChangesNothing) {
    ASSERT_TRUE(load(deck_of_spells("Healer")));
    ASSERT_TRUE(load(owls_and("Relief")));
    EXPECT_EQ(take_printed(), "");
    EXPECT_FALSE(load("{}"));
    EXPECT_EQ(std::tuple(own().getHandSize(), own().getManaPoints(), own().getPickUpStack().size()),
              std::tuple(4, 1, 6U));
    EXPECT_EQ(own().getHandCards().at(3)->getName(), "Relief");
    EXPECT_EQ(game.getOpponent().getHandSize(), 3);
}

TEST_F(OopGame, OneObjectFollowsItsCardFromStackToGraveyard) {
    ASSERT_TRUE(load(deck_of_creatures("Owl", "A")));
    const Player& first = own();
    const auto* owl = dynamic_cast<const CreatureCard*>(first.getPickUpStack().back());
    play("finish\nfinish\nset 5 to 2\nattack 0 with 2\nfinish\nset 1 to 1\nset 1 to 2\nattack 2 with 1\n");
    EXPECT_EQ(first.getName(), "a");
    EXPECT_EQ(first.getGameField()[1], owl);
    EXPECT_EQ(std::tuple(owl->getCurrentLifePoints(), owl->getReadyToFight(), owl->getAlreadyAttacked()),
              std::tuple(1, true, true));
    play("attack 2 with 2\nfinish\n");
    EXPECT_THAT(first.getGraveyard(), ElementsAre(owl));
    EXPECT_EQ(owl->getCurrentLifePoints(), 0);

    EXPECT_TRUE(conjure(SpellCard::REBIRTH));
    EXPECT_EQ(first.getGameField()[0], owl);
    EXPECT_TRUE(conjure(SpellCard::HEALER));
    EXPECT_EQ(owl->getCurrentLifePoints(), 4);
}

TEST_F(OopGame, ASpellFromTheHandIsPaidForAsTheDeckSays) {
    ASSERT_TRUE(load(owls_and("Dracula")));
    auto& dracula = dynamic_cast<SpellCard&>(*own().getHandCards().at(3));
    EXPECT_FALSE(dracula.action(game));
    EXPECT_EQ(take_printed(), "[INFO] Not enough mana for this move!\n");
    play("finish\nfinish\n");
    EXPECT_TRUE(dracula.action(game));
    EXPECT_THAT(own().getHandCards(), Not(Contains(&dracula)));
    EXPECT_EQ(std::tuple(own().getManaPoints(), own().getLifePoints(), game.getOpponent().getLifePoints()),
              std::tuple(1, 32, 28));
}

TEST_F(OopGame, ACostThatIsSetLastsIsChargedAndIsRecorded) {
    ::setenv("LUDOLOG_JOURNAL", (journals / "game.ludolog").c_str(), 1);
    ASSERT_TRUE(load(owls_and("Dracula")));
    ::unsetenv("LUDOLOG_JOURNAL");
    auto& dracula = dynamic_cast<SpellCard&>(*own().getHandCards().at(3));
    Card& next = *own().getPickUpStack().back();
    dracula.setManaCost(1);
    next.setManaCost(2);
    game.getOpponent().getHandCards().at(0)->setManaCost(15);
    EXPECT_TRUE(dracula.action(game));
    EXPECT_EQ(own().getManaPoints(), 0);

    play("finish\nset 1 to 1\n");
    EXPECT_EQ(own().getGameField()[0], nullptr);
    EXPECT_EQ(own().getHandCards().at(0)->getManaCost(), 15);
    play("finish\nset 4 to 1\n");
    EXPECT_EQ(own().getGameField()[0], &next);
    EXPECT_EQ(std::tuple(next.getManaCost(), own().getManaPoints()), std::tuple(2, 0));

    const ludolog::Entry recorded = ludolog::LevelFile(journals / "game.ludolog").read(0);
    ASSERT_NE(recorded.session, nullptr);
    const ludolog::Value state = recorded.session->position(recorded.session->head()).fields;
    EXPECT_THAT(json_at(state, "players"), StartsWith(R"([{"life": 32, "mana": 0,)"));
}

TEST_F(OopGame, AnyOtherSpellWorksForFreeUntilTheGameIsOver) {
    ASSERT_TRUE(load(deck_of_spells("Relief")));
    EXPECT_TRUE(conjure(SpellCard::RELIEF));
    EXPECT_EQ(std::tuple(own().getHandSize(), own().getManaPoints()), std::tuple(7, 1));
    EXPECT_FALSE(conjure(SpellCard::REBIRTH));
    EXPECT_EQ(take_printed(), "[INFO] Rebirth unsuccessful!\n");
    for (int casts = 0; casts < 15; ++casts) EXPECT_TRUE(conjure(SpellCard::DRACULA));
    EXPECT_EQ(game.getOpponent().getLifePoints(), 0);
    EXPECT_FALSE(conjure(SpellCard::DRACULA));
}

TEST_F(OopGame, TraitorAsksThroughTheInterface) {
    ASSERT_TRUE(load(deck_of_creatures("Owl")));
    play("set 1 to 4\nfinish\n");
    const CreatureCard* owl = game.getOpponent().getGameField()[3];
    type("5\n7\n4\n7\n");
    EXPECT_FALSE(conjure(SpellCard::TRAITOR));
    take_printed();
    EXPECT_TRUE(conjure(SpellCard::TRAITOR));
    EXPECT_EQ(take_printed(), Interface::TARGET_TRAITOR_SPELL + Interface::SET_TRAITOR_SPELL);
    EXPECT_EQ(own().getGameField()[6], owl);
    EXPECT_EQ(game.getOpponent().getGameField()[3], nullptr);
}

}  // namespace
