#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

// The card duel behind the classes of the course that set it, whose names and signatures these are.
// A Game plays by Ludolog's rules, and shows what they did in its Players and Cards.

#define LUDOLOG_OOP_EXPORT __attribute__((visibility("default")))

namespace ludolog::console {
class Match;
}

namespace Oop {

class Game;
class Player;

/// The console: `std::cin` and `std::cout`.
class LUDOLOG_OOP_EXPORT Interface {
public:
    enum OutputType { DEBUG, ERROR, WARNING, INFO };

    static constexpr int MAX_NAME_LENGTH = 8;
    static constexpr int MIN_LETTERS_NAME = 1;
    static constexpr int MAX_LETTERS_NAME = 20;
    static constexpr int MAX_MANA = 15;
    static constexpr int MAX_MANA_GAIN = 8;
    static constexpr int MAX_HAND_CARDS = 7;
    static constexpr int NUM_OF_GAMEFIELD_CARDS = 7;
    static constexpr int NUM_OF_BOARD_LINES = 6;

    static const std::string STRING_HEALER, STRING_RELIEF, STRING_REBIRTH, STRING_DRACULA, STRING_TRAITOR;
    static const std::string COMMAND_HELP, COMMAND_ATTACK, COMMAND_SET, COMMAND_CAST, COMMAND_SACRIFICE,
        COMMAND_STATE, COMMAND_FINISH, COMMAND_QUIT;
    static const std::string ERROR_WRONG_ARGUMENTS, ERROR_INVALID_CONFIG, ERROR_BAD_ALLOC;
    /// All but the first are printed as INFO.
    static const std::string WARNING_INVALID_NAME, WARNING_UNKNOWN_COMMAND, WARNING_WRONG_PARAM_COUNT,
        WARNING_WRONG_PARAMETER, WARNING_EXECUTION_NOT_POSSIBLE, WARNING_SHIELD_MONSTER,
        WARNING_NOT_ENOUGH_MANA, WARNING_REBIRTH_UNSUCCESSFUL;
    static const std::vector<std::string> INFO_HELP_MSGS;
    static const std::string INFO_ROUND, INFO_CURRENT_PLAYER, ENDLINE_PART_ONE, ENDLINE_PART_TWO;
    static const std::string PLAYER_1_NAME, PLAYER_2_NAME, TARGET_TRAITOR_SPELL, SET_TRAITOR_SPELL;

    Interface() = default;
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    virtual ~Interface();

    /// A line. At the end of the input, and for a last line without its newline, "quit".
    std::string in() const;
    /// A line that starts with the type, as in "[INFO] ".
    void out(OutputType type, std::string message) const;
    /// The board, from the side of `current`. Throws std::invalid_argument if either is null.
    void out(const Player* current, const Player* opponent) const;
    /// Asks until it gets a name of an allowed length.
    std::string readPlayerName(bool second);
    /// These print no newline, and return the answer.
    std::string askPlayer(std::string question);
    std::string askPlayer(OutputType type, std::string question);
    void printCommandPrompt(std::string name);
    void error(std::string message);

    /// Silent in a program that is compiled with RELEASE defined.
    void log([[maybe_unused]] std::string message) const {
#ifndef RELEASE
        out(DEBUG, std::move(message));
#endif
    }
};

/// The constructors of all cards throw std::invalid_argument for a value out of its range.
class LUDOLOG_OOP_EXPORT Card {
public:
    enum CardType { CREATURE, SPELL };

    /// The name has 1 to 8 bytes, and the cost is from 1 to 15.
    Card(std::string name, int mana_cost, CardType type);
    Card(const Card&) = default;
    Card& operator=(const Card&) = delete;
    virtual ~Card();

    std::string getName() const { return name_; }
    CardType getType() const { return type_; }
    int getManaCost() const { return mana_cost_; }
    /// Throws like the constructor. A Game charges this cost for this card, and not for its copies.
    void setManaCost(int mana_cost);

private:
    const std::string name_;
    int mana_cost_;
    const CardType type_;
};

class LUDOLOG_OOP_EXPORT CreatureCard : public Card {
public:
    /// Damage is from 0 to 9, and life from 1 to 9.
    CreatureCard(std::string name, int mana_cost, int damage_points, int life_points, bool shield,
                 bool mana_drain, bool speedy);

    int getDamagePoints() const { return damage_points_; }
    int getLifePoints() const { return life_points_; }
    /// 0 in a graveyard.
    int getCurrentLifePoints() const { return current_life_points_; }
    bool getShield() const { return shield_; }
    bool getManaDrain() const { return mana_drain_; }
    bool getSpeedy() const { return speedy_; }
    bool getReadyToFight() const { return ready_to_fight_; }
    bool getAlreadyAttacked() const { return already_attacked_; }

private:
    friend class ludolog::console::Match;

    const int damage_points_;
    const int life_points_;
    int current_life_points_;
    const bool shield_;
    const bool mana_drain_;
    const bool speedy_;
    bool ready_to_fight_ = false;
    bool already_attacked_ = false;
};

class LUDOLOG_OOP_EXPORT SpellCard : public Card {
public:
    enum SpellType { HEALER, RELIEF, REBIRTH, DRACULA, TRAITOR };

    SpellCard(SpellType type);

    SpellType getSpellType() const { return spell_type_; }

    /// Casts the spell for the game's current player. If this very card is in that player's hand, it
    /// and its mana are spent; any other card works for free. Traitor asks its two questions.
    /// False if no game is under way, or if the spell cannot be carried out, which the Interface says.
    bool action(Game& game);

private:
    const SpellType spell_type_;
};

/// A Player owns no card: it points at those of its Game.
class LUDOLOG_OOP_EXPORT Player {
public:
    Player();
    Player(std::string name);

    std::string getName() const { return name_; }
    int getLifePoints() const { return life_points_; }
    void addLifePoints(int points);
    int getManaPoints() const { return mana_points_; }
    /// Both keep the mana from 0 to 15.
    void addMana(int mana);
    void reduceMana(int mana);

    const std::vector<Card*> getHandCards() const { return hand_; }
    int getHandSize() const { return static_cast<int>(hand_.size()); }
    /// Seven slots. An empty one is null.
    const CreatureCard* const* getGameField() const { return game_field_; }
    /// The top of each is its last element.
    const std::vector<Card*>& getPickUpStack() const { return pick_up_stack_; }
    const std::vector<CreatureCard*>& getGraveyard() const { return graveyard_; }

private:
    friend class ludolog::console::Match;

    std::string name_;
    int life_points_;
    int mana_points_ = 0;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): the course prescribes this very container.
    CreatureCard* game_field_[Interface::NUM_OF_GAMEFIELD_CARDS] = {};
    std::vector<Card*> pick_up_stack_;
    std::vector<Card*> hand_;
    std::vector<CreatureCard*> graveyard_;
};

/// Owns its Players and every Card that they point at, until it ends or loads another deck.
class LUDOLOG_OOP_EXPORT Game {
public:
    /// The Interface must outlive the Game.
    Game(Interface& io);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// Reads a deck and deals it by RAND_SEED, so that player 1's first turn has begun. The game is
    /// recorded where LUDOLOG_JOURNAL names a file. A bad deck prints the error and changes nothing.
    bool loadConfig(std::string config_file);
    /// Asks for the names, and plays to the end. Without a deck, it prints the same error.
    void run();

    /// Before a deck is loaded, both are a Player as newly constructed.
    const Player& getCurrentPlayer() const;
    const Player& getOpponent() const;

private:
    friend class SpellCard;

    Interface& io_;
    std::unique_ptr<ludolog::console::Match> match_;
};

/// The course's shuffle. Its one generator is seeded from RAND_SEED at first use. A Game deals with
/// the same shuffle from a generator of its own, so that its journal's seed gives its deal.
class LUDOLOG_OOP_EXPORT Random {
public:
    static Random& getInstance();
    Random(const Random&) = delete;
    Random& operator=(const Random&) = delete;

    void shufflePickupstack(std::vector<Card*>& stack);

private:
    struct Generator;

    Random();
    ~Random();

    std::unique_ptr<Generator> generator_;
};

}  // namespace Oop

#undef LUDOLOG_OOP_EXPORT
