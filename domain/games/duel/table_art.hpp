#pragma once

#include "domain/games/duel/table_layout.hpp"

namespace ludolog::duel {

/// A table, the seat from which it is seen, and how it is laid out.
struct Outlook {
    const Table& table;
    const TableLayout& layout;
    Seat near = 0;

    const Side& side(bool is_near) const { return table.sides.at(is_near ? near : 1 - near); }
};

Scene draw_felt(const TableLayout& layout, const Look& look);
/// `lifted` is a card that is being drawn elsewhere.
void draw_side(Scene& scene, const Outlook& outlook, bool is_near, const std::string& name,
               std::optional<Place> lifted, const Look& look);
/// The card of a hand or a slot, in any box.
void draw_card_of(Scene& scene, const Outlook& outlook, Place place, const Box& box, const Look& look,
                  double opacity = 1);
void draw_button(Scene& scene, const Box& box, const std::string& label, bool is_lit);
/// `lit` is the index of a button.
void draw_panel(Scene& scene, const TableLayout::Panel& panel, const std::string& title,
                const std::vector<std::string>& labels, std::size_t lit);
void draw_advice(Scene& scene, const TableLayout& layout, const std::string& advice);

// motion.cpp: what a move looks like. `progress` goes from 0 to 1.

Millis length_of(Move move);
/// The place whose card is on its way.
std::optional<Place> place_in_motion(const Outlook& before, Move move, double progress);
/// Until then, the table is drawn as it was before.
bool has_struck(Move move, double progress);
void draw_motion(Scene& scene, const Outlook& before, const Outlook& after, Move move, double progress,
                 const Look& look);

}  // namespace ludolog::duel
