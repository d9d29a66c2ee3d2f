#pragma once

#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/magnets/course.hpp"

namespace ludolog::magnets {

struct PlaceMagnet {
    Placed what;
};

struct LiftMagnet {
    Placed what;
};

struct Run {
    /// Nineteen days.
    static constexpr int most_ticks = 100'000'000;
    int ticks = 0;
};

struct Retry {};

struct MagnetPlaced {
    static constexpr std::uint16_t tag = 1;
    Placed what;
    void serialize(auto& archive, unsigned /*version*/) { archive(what.cell, what.magnet); }
};

struct MagnetLifted {
    static constexpr std::uint16_t tag = 2;
    Placed what;
    void serialize(auto& archive, unsigned /*version*/) { archive(what.cell, what.magnet); }
};

/// The ticks are simulated again on replay, and must come out the same.
struct Ran {
    static constexpr std::uint16_t tag = 3;
    int ticks = 0;
    int deaths = 0;
    bool won = false;

    bool operator==(const Ran&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { archive(ticks, deaths, won); }
};

struct Retried {
    static constexpr std::uint16_t tag = 4;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Restarted {
    static constexpr std::uint16_t tag = 5;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Play {
    using Level = magnets::Level;
    using Start = Level;
    using State = Course;
    using Command = std::variant<PlaceMagnet, LiftMagnet, Run, Retry>;
    using Event = std::variant<MagnetPlaced, MagnetLifted, Ran, Retried, Restarted>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed /*seed*/) { return level; }
    static Result<Course> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Course& course, const Command& command, Random& chance);
    static bool apply(Course& course, const Event& event);
    static Event reset(const Start& /*start*/) { return Restarted{}; }
    static std::string label(std::span<const Event> events);
    static Status status(const Course& course) { return course.is_won() ? Status::Won : Status::Playing; }
    static std::string summary(const Course& course);
    static Position position(const Course& course);
    static Level level(const Course& course) { return course.level(); }
    static std::unique_ptr<View> make_view();
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    /// Only if the runner does not die first.
    static std::optional<std::string> wait_for_win(const Course& course);
    static Traces traces(const Course& course, const Event& event);
    static std::vector<Cell> stuck_at(const Course& course);
    static Result<Commands> solution(const Course& course, const Budget& budget);
};

/// "1.5 s", for messages.
std::string in_seconds(std::int64_t ticks);

/// Runs up to `ticks`, stopping early at a win.
Ran run_for(Course& course, int ticks);

/// The level for a terminal: `@` is the runner, a colour's initial a magnet, and `*` several.
TextPicture text_picture(const Level& level, const Course* course);

}  // namespace ludolog::magnets
