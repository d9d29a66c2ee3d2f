#pragma once

#include "domain/games/magnets/edit.hpp"
#include "domain/games/magnets/play.hpp"
#include "domain/games/registry.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::magnets {

/// Rows parted by slashes.
inline Level level_from(std::string_view rows, std::optional<Counts> supply = {}) {
    return {{}, parse_patch(rows).value(), supply};
}

inline AnyLevel erased(const Level& level) {
    return {*find_game("magnets"), level};
}

/// The example of the manual: one red magnet in the gap wins it.
inline Level gap_level() {
    return level_from("........../........../........../.S......T./###...####/...^^^....",
                      Counts{{1, 0, 0, 0}});
}

/// 7×6, with three magnets. It may lack a start.
inline Level random_level(Random& random) {
    Level level{{}, {7, 6}, Counts{}};
    for (int index = 0; index < level.blocks.size(); ++index) {
        const int roll = random.below(100);
        const int cubes = index / 7 == 5 ? 60 : (index / 7 > 2 ? 22 : 4);
        if (roll < cubes) level.blocks[index] = Block::Cube;
        if (roll >= 91) level.blocks[index] = roll < 96 ? Block::Spike : Block::Cloud;
    }
    level.blocks[Cell{1 + random.below(6), 1 + random.below(4)}] = Block::Toilet;
    level.blocks[Cell{0, 3}] = Block::Empty;
    const Cell start{random.below(4), 2 + random.below(3)};
    if (level.blocks[start] != Block::Toilet) level.blocks[start] = Block::Start;
    for (int magnet = 0; magnet < 3; ++magnet) ++(*level.supply)[all_magnets.at(random.below(4))];
    return level;
}

/// Places and lifts near the runner at random, through the rules alone.
inline Course after_fiddling(const Level& level, Random& random) {
    Course course(level);
    for (int tick = 0; tick < 4000 && !course.is_won(); ++tick) {
        if (random.below(3) == 0) {
            const Cell near = cell_of(course.runner());
            const Placed what{{near.x + random.below(3) - 1, near.y + random.below(2)},
                              all_magnets.at(random.below(4))};
            if (course.may_place(what)) course.place(what);
        }
        for (const Placed what : course.placed()) {
            if (random.below(20) == 0) course.lift(what);
        }
        if (tick % 200 == 199) course.retry();
        course.tick();
    }
    return course;
}

inline std::unique_ptr<Session> play_on(const Level& level, const Commands& commands = {}) {
    std::unique_ptr<Session> session = std::move(*find_game("magnets")->play(erased(level), 0));
    test::run_all(*session, commands);
    return session;
}

inline Course course_in(const Session& play) {
    return std::any_cast<Course>(play.state(play.head()));
}

}  // namespace ludolog::magnets
