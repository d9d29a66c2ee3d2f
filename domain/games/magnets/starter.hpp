#pragma once

#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets {

/// Whether the supply is limited, and none of it is left.
bool is_used_up(const Course& course);

/// Keeps the runner at its door while the people at a real board think. They have no keyboard, so they send
/// it off with magnets: with the last one of the supply, or with any that they put on the door. Waiting is no
/// rule of the game: no tick passes, and so nothing is recorded.
class Starter {
public:
    enum class State {
        Running,
        Waiting,
        /// The magnet on the door was there before, and so says nothing.
        DoorIsTaken,
        /// It would count down, but a magnet is covered.
        Held,
        CountingDown
    };

    /// Whenever the magnets on the board have changed.
    void see(const Course& course, const Grid<Colours>& before, const Grid<Colours>& after);
    void set_covered(bool is_covered);
    /// Without a countdown.
    void send_off() { is_sent_off_ = true; }

    State state(const Course& course) const;
    int seconds_left() const { return (ticks_left_ + ticks_per_second - 1) / ticks_per_second; }
    /// Whether a magnet has been put on the door during a run, which is to start again.
    bool calls_back(const Course& course) const;
    /// Takes a tick of the clock, and says whether the runner has it too.
    bool tick(const Course& course);

private:
    static constexpr int countdown = 3 * ticks_per_second;

    bool is_ready(const Course& course) const;

    /// Put on the board since the runner came to its door, and still there.
    std::vector<Placed> new_magnets_;
    bool is_door_taken_ = false;
    bool is_door_new_ = false;
    bool is_covered_ = false;
    bool is_sent_off_ = false;
    int ticks_left_ = countdown;
};

}  // namespace ludolog::magnets
