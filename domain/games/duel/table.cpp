#include "domain/games/duel/table.hpp"

namespace ludolog::duel {

Catalogue::Catalogue(const Level& first, const Level& second) : cards_{Card{.cost = most_mana + 1}} {
    for (std::size_t index = 0; index < decks_.size(); ++index) {
        for (const Card& card : (index == 0 ? first : second).cards) {
            decks_.at(index).push_back(static_cast<CardId>(cards_.size()));
            cards_.push_back(card);
        }
    }
}

void SeatView::look_at(const Table& table, std::optional<Seat> seat) {
    table_ = table;
    for (Seat each = 0; each < table_.sides.size(); ++each) {
        Side& side = table_.sides.at(each);
        std::fill(side.stack.begin(), side.stack.end(), unknown_card);
        if (each == seat) continue;
        side.hand.fill(unknown_card);
        for (Grave& grave : side.graveyard) grave.card = grave.was_seen ? grave.card : unknown_card;
    }
}

}  // namespace ludolog::duel
