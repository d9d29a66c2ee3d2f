#pragma once

#include "domain/player/player.hpp"

namespace ludolog::web {

/// Rounded outwards to whole numbers, or null.
Value value_of(const std::optional<Box>& box);

/// One play in a page: its player, the page's time, and all that the page shows around the board.
class PagePlay {
public:
    PagePlay(std::unique_ptr<Session> play, Millis now);

    Player& player() { return player_; }
    Millis now() const { return now_; }
    /// Runs the game's clock and its bot up to `now`, which is also the time of what follows.
    void advance_to(Millis now);

    /// What stays the same throughout.
    Value::Object description() const;
    Value::Object report();
    /// The time and the command of each record from that one on, for the page to keep.
    Value::List entries_from(std::size_t first) const;
    bool would_lose(const std::string& command) const;
    /// Two boxes to tap for some move, or none if the game lists no choices.
    Value::List places_of_a_choice();

private:
    Value message() const;

    std::unique_ptr<Session> session_;
    Millis now_;
    /// Why the person's last command was not carried out.
    std::optional<std::string> refusal_;
    Player player_;
};

}  // namespace ludolog::web
