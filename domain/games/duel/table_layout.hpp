#pragma once

#include "domain/games/duel/places.hpp"

namespace ludolog::duel {

/// Where things are on the table. The full one has whole cards, and is scaled to its room. Where that would
/// make their text too small, the compact one takes the room's own size, and has tiles for cards.
class TableLayout {
public:
    TableLayout() = default;
    TableLayout(double room_width, double room_height);

    bool operator==(const TableLayout&) const = default;
    bool is_compact() const { return columns_ > 0; }
    Box felt() const { return felt_; }
    Box box_of(Place place) const { return is_compact() ? compact_box_of(place) : full_box_of(place); }
    /// Of a card's size.
    Box card_at(Point centre) const { return Box::around(centre, card_.x, card_.y); }

    /// A heading over buttons.
    struct Panel {
        Box box;
        Box title;
        std::vector<Box> buttons;
    };
    /// Asks for the opponent.
    Panel chooser() const;
    /// Hides the hand between two people's turns.
    Panel cover() const;

private:
    static Box full_box_of(Place place);
    Box compact_box_of(Place place) const;

    Box felt_{0, 0, 1000, 690};
    Point card_{card_width, card_height};
    int columns_ = 0;
    /// The height of a player's strip.
    double bar_ = 0;
};

}  // namespace ludolog::duel
