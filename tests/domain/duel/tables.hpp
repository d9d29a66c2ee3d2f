#pragma once

#include "domain/games/duel/rules.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::duel {

inline AnyLevel sample_deck(const std::string& name) {
    return test::level_of(read_file(test::source_folder() / "samples/duel" / name));
}

inline std::vector<AnyLevel> sample_decks() {
    return {sample_deck("1-stampede.json"), sample_deck("2-stonewall.json"),
            sample_deck("3-night-court.json")};
}

/// The creatures come first.
inline Level deck_of(const std::vector<Pile>& piles) {
    Level deck;
    for (const Pile& pile : piles)
        deck.cards.insert(deck.cards.end(), static_cast<std::size_t>(pile.copies), pile.card);
    return deck;
}

inline Duel duel_of(const Session& play) {
    return std::any_cast<Duel>(play.state(play.head()));
}

/// Every move that can be typed, legal or not.
inline std::vector<Move> conceivable_moves() {
    std::vector<Move> moves{{Verb::Finish}};
    for (std::size_t first = 0; first < slot_count; ++first) {
        moves.push_back(Move::of(Verb::Sacrifice, first));
        moves.push_back(Move::of(Verb::Attack, 0, first, hero));
        for (std::size_t second = 0; second < slot_count; ++second) {
            moves.push_back(Move::of(Verb::Set, first, second));
            moves.push_back(Move::of(Verb::Attack, 0, first, second));
            for (std::size_t third = 0; third < slot_count; ++third)
                moves.push_back(Move::of(Verb::Cast, first, second, third));
        }
    }
    return moves;
}

}  // namespace ludolog::duel
