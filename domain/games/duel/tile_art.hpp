#pragma once

// The parts of a compact table. They fill any box, and their text keeps a size that can be read.

#include "domain/games/duel/art.hpp"
#include "domain/games/duel/table.hpp"

namespace ludolog::duel {

constexpr double smallest_text = 11;

void draw_tile(Scene& scene, const Box& box, const Card& card, const Condition& condition,
               double opacity = 1);
/// A name, life and mana in one line.
void draw_strip(Scene& scene, const Box& box, const Side& side, const std::string& name);
/// Face-down cards, fanned out or not, and their number.
void draw_count(Scene& scene, const Box& box, std::size_t count, bool is_fanned);

}  // namespace ludolog::duel
