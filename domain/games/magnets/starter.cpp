#include "domain/games/magnets/starter.hpp"

#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {

bool is_used_up(const Course& course) {
    return std::all_of(all_magnets.begin(), all_magnets.end(),
                       [&](Magnet magnet) { return course.left_of(magnet) == 0; });
}

void Starter::see(const Course& course, const Grid<Colours>& before, const Grid<Colours>& after) {
    const Cell door = course.door();
    is_door_taken_ = after[door] != 0;
    is_door_new_ = is_door_taken_ && (is_door_new_ || (after[door] & ~before[door]) != 0);
    ticks_left_ = countdown;
    std::erase_if(new_magnets_, [&](Placed what) { return !has(after[what.cell], what.magnet); });
    if (course.has_set_off()) return;
    for (const Placed what : magnets_in(after)) {
        if (!has(before[what.cell], what.magnet)) new_magnets_.push_back(what);
    }
}

void Starter::set_covered(bool is_covered) {
    is_covered_ = is_covered;
    if (is_covered) ticks_left_ = countdown;
}

bool Starter::is_ready(const Course& course) const {
    if (is_door_new_) return true;
    const auto counts = [&](Placed what) { return has(course.magnets()[what.cell], what.magnet); };
    // Magnets that came too late for the last run, and would win the next, leave nothing to think about.
    if (std::none_of(new_magnets_.begin(), new_magnets_.end(), counts))
        return ticks_to_win(course, {}).has_value();
    return is_used_up(course);
}

Starter::State Starter::state(const Course& course) const {
    if (course.has_set_off() || is_sent_off_) return State::Running;
    if (is_ready(course)) return is_covered_ ? State::Held : State::CountingDown;
    return is_door_taken_ ? State::DoorIsTaken : State::Waiting;
}

bool Starter::calls_back(const Course& course) const {
    return is_door_new_ && course.has_set_off() && !course.is_won();
}

bool Starter::tick(const Course& course) {
    if (course.has_set_off()) return true;
    const State now = state(course);
    if (now != State::Running && (now != State::CountingDown || --ticks_left_ > 0)) return false;
    new_magnets_.clear();
    is_door_new_ = is_sent_off_ = false;
    ticks_left_ = countdown;
    return true;
}

}  // namespace ludolog::magnets
