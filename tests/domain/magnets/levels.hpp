#pragma once

#include "domain/games.hpp"
#include "domain/magnets/edit.hpp"
#include "domain/magnets/play.hpp"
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

inline std::unique_ptr<Session> play_on(const Level& level, const Commands& commands = {}) {
    std::unique_ptr<Session> session = std::move(*find_game("magnets")->play(erased(level), 0));
    test::run_all(*session, commands);
    return session;
}

inline Course course_in(const Session& play) {
    return std::any_cast<Course>(play.state(play.head()));
}

}  // namespace ludolog::magnets
