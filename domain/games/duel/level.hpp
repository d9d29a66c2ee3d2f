#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/message.hpp"
#include "domain/core/value.hpp"
#include "domain/game/heading.hpp"
#include "domain/game/verdict.hpp"

namespace ludolog::duel {

constexpr std::size_t fewest_cards = 10;
constexpr std::size_t most_cards = 1'000'000;
/// In bytes, since the console pads names by them.
constexpr std::size_t longest_name = 8;

/// Journals store these numbers.
enum class Kind : std::uint8_t { Creature, Healer, Relief, Rebirth, Dracula, Traitor };
constexpr std::array<Kind, 5> all_spells{Kind::Healer, Kind::Relief, Kind::Rebirth, Kind::Dracula,
                                         Kind::Traitor};

/// A creature or a spell, as printed. A creature's values may be out of range: `check` reports that.
struct Card {
    Kind kind = Kind::Creature;
    std::string name{};
    int cost = 1;
    int damage = 0;
    int life = 0;
    bool shield = false;
    bool drain = false;
    bool speedy = false;

    bool is_creature() const { return kind == Kind::Creature; }
    bool is_sound() const;

    bool operator==(const Card&) const = default;
    void serialize(auto& archive, unsigned /*version*/) {
        archive(kind, name, cost, damage, life, shield, drain, speedy);
    }
};

Card spell_card(Kind spell);
/// By its name in any letter case.
std::optional<Kind> spell_named(std::string_view name);
std::vector<std::string> spell_names();

/// One of a creature's numbers, under its key in files and commands.
struct NumberField {
    std::string_view key;
    /// Both are still to be translated. The noun stands inside a sentence.
    std::string_view label;
    std::string_view noun;
    int Card::*member;
    int least;
    int most;

    bool allows(int value) const { return value >= least && value <= most; }
};
constexpr NumberField cost_field{"mana_cost", tr_later("Mana cost"), tr_later("mana cost"), &Card::cost, 1,
                                 15};
constexpr NumberField damage_field{
    "damage_points", tr_later("Damage"), tr_later("damage"), &Card::damage, 0, 9};
constexpr NumberField life_field{"life_points", tr_later("Life"), tr_later("life"), &Card::life, 1, 9};
inline constexpr std::array number_fields{cost_field, damage_field, life_field};

struct FlagField {
    std::string_view key;
    std::string_view label;
    std::string_view noun;
    bool Card::*member;
};
constexpr std::array<FlagField, 3> flag_fields{
    {{"shield", tr_later("Shield"), tr_later("shield"), &Card::shield},
     {"mana_drain", tr_later("Mana drain"), tr_later("mana drain"), &Card::drain},
     {"speedy", tr_later("Speedy"), tr_later("speedy"), &Card::speedy}}};

/// The deck that both players play with.
struct Level {
    static constexpr std::uint16_t tag = 1;

    Heading heading{};
    /// The creatures, and then the spells. Their order decides what a seed deals.
    std::vector<Card> cards{};

    std::size_t creatures() const;
    bool is_sound() const;

    bool operator==(const Level&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(heading, cards); }
};

/// The copies of one card.
struct Pile {
    Card card;
    int copies = 0;
};

/// In the order of their first copies. `pile_of` gets each card's pile.
std::vector<Pile> piles_of(const Level& level, std::vector<std::size_t>* pile_of = nullptr);

/// "Owl 1/3, shield", for a terminal.
std::string describe(const Card& card, int life);
/// `Creature 3, "Owl"`, to start a message with. `index` counts from 0.
std::string creature_title(std::size_t index, std::string_view name);
/// What is wrong with a creature's own values, by the keys of the fields.
Diagnostics faults_of(const Card& creature, const std::string& title);
Verdict check(const Level& level);

/// Throws BadInput before a deck of that size is built.
void check_deck_size(std::size_t cards, std::size_t offset);
Value::Object write_creature(const Card& creature);
Level read_level(Fields& fields);
Value::Object write_level(const Level& level);

}  // namespace ludolog::duel
