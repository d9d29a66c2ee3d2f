#pragma once

#include <string_view>

#include "persistence/formats/format.hpp"

namespace ludolog::duel {

constexpr std::string_view creatures_key = "Creatures";
constexpr std::string_view spells_key = "Spells";
/// The one key that a deck may leave out, if it does so on every creature.
constexpr std::string_view speedy_key = "speedy";

/// The first member of exactly that name, or null.
const Value* find_exactly(const Value& object, std::string_view key);

/// A deck of the right shape is read even if `check` will fault it, so that it opens and can be
/// mended. Any other gets no level, and an error for each of its faults. Throws BadInput.
void read_course_deck(Entry& entry);

}  // namespace ludolog::duel
