#pragma once

#include "domain/game/view.hpp"
#include "domain/games/duel/level.hpp"

namespace ludolog::duel {

constexpr double card_width = 96;
constexpr double card_height = 132;

constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour card_ink = rgb(0x252A3A);
constexpr Colour mana_colour = rgb(0x2F7DE1);
constexpr Colour life_colour = rgb(0xD93A4A);
constexpr Colour damage_colour = rgb(0xD98214);
/// Of whatever can be picked or aimed at.
constexpr Colour glow_colour = rgb(0xFFD24A);

/// How a card on the table differs from its print.
struct Condition {
    /// On the field a creature has its current life, and no cost.
    std::optional<int> life{};
    bool is_asleep = false;
    /// It has attacked, or there is no mana for it.
    bool is_dimmed = false;
};

void draw_card(Scene& scene, const Box& box, const Card& card, const Condition& condition, const Look& look,
               double opacity = 1);
Colour paper_of(const Card& card);
Colour edge_of(const Card& card);
/// Indices into `flag_fields`.
std::vector<std::size_t> abilities_of(const Card& card);
/// Their symbols, side by side.
void draw_abilities(Scene& scene, const Box& box, const Card& card);
void draw_card_back(Scene& scene, const Box& box);
/// A ring round a card's box.
void draw_glow(Scene& scene, const Box& box, Colour colour, double width = 3.5);
/// A number in a disc.
void draw_badge(Scene& scene, Point centre, double radius, int number, Colour colour);
/// A card's picture or ability alone, for the palette.
Scene draw_emblem(const Card& card);

/// What a spell does, in a few words.
std::string effect_of(Kind spell);

// pictures.cpp: square pictures.

/// Every creature has a face of its own, which follows from its name and its values.
Scene draw_creature(const Card& creature);
Scene draw_spell(Kind spell);
/// The symbol of `flag_fields[index]`.
Scene draw_ability(std::size_t index);
Path heart_at(Point centre, double size);
/// The ground behind a card's picture.
Colour ground_of(const Card& card);

}  // namespace ludolog::duel
