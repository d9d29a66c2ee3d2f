#include "domain/games/duel/duel.hpp"

#include "domain/core/text.hpp"

namespace ludolog::duel {

std::shared_ptr<const Duel::Dealt> Duel::lay_out(const Deal& deal) {
    Dealt dealt{deal.level, Catalogue(deal.level, deal.level), {}};
    for (Seat seat = 0; seat < dealt.stacks.size(); ++seat) {
        for (const std::uint32_t index : deal.stacks.at(seat))
            dealt.stacks.at(seat).push_back(dealt.cards.deck(seat).at(index));
    }
    return std::make_shared<const Dealt>(std::move(dealt));
}

Duel::Duel(const Deal& deal) : Duel(lay_out(deal)) {}

Duel::Duel(std::shared_ptr<const Dealt> dealt) : dealt_(std::move(dealt)) {
    table_.cards = &dealt_->cards;
    for (Seat seat = 0; seat < table_.sides.size(); ++seat)
        table_.sides.at(seat).stack = dealt_->stacks.at(seat);
    start_game(table_);
}

std::string Duel::name_of(Seat seat) const {
    if (!has_bot()) return tr("Player {number}", seat + 1);
    return seat == 0 ? tr("You") : tr("The bot");
}

void Duel::make(Move move) {
    perform(table_, move);
    ++moves_;
    last_move_ = move;
}

void Duel::reprice(std::size_t place, int cost) {
    // A copy, since earlier states share the cards.
    auto cards = std::make_shared<Catalogue>(*table_.cards);
    cards->set_cost(table_.own().hand.at(place), cost);
    repriced_ = std::move(cards);
    table_.cards = repriced_.get();
}

void Duel::resign(Seat seat) {
    table_.winner = 1 - seat;
    ++moves_;
    last_move_ = {Verb::Resign};
}

}  // namespace ludolog::duel
