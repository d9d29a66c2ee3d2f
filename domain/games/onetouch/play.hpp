#pragma once

#include <variant>

#include "domain/core/text.hpp"
#include "domain/game/machine.hpp"
#include "domain/games/onetouch/line.hpp"

namespace ludolog::onetouch {

struct Go {
    PointId point = 0;

    std::string text() const { return fmt::format("go {}", point); }
};

struct Started {
    static constexpr std::uint16_t tag = 1;
    PointId point = 0;
    void serialize(auto& archive, unsigned /*version*/) { archive(point); }
};

struct EdgeDrawn {
    static constexpr std::uint16_t tag = 2;
    PointId from = 0;
    PointId to = 0;
    void serialize(auto& archive, unsigned /*version*/) { archive(from, to); }
};

struct RubbedOut {
    static constexpr std::uint16_t tag = 3;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Play {
    using Level = onetouch::Level;
    using Start = Level;
    using State = Line;
    using Command = Go;
    using Event = std::variant<Started, EdgeDrawn, RubbedOut>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed /*seed*/) { return level; }
    static Result<Line> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Line& line, const Go& command, Random& chance);
    static bool apply(Line& line, const Event& event);
    static Event reset(const Start& /*start*/) { return RubbedOut{}; }
    static std::string label(std::span<const Event> events);
    static Status status(const Line& line);
    static std::string summary(const Line& line);
    static Position position(const Line& line);
    static Level level(const Line& line) { return line.level(); }
    static std::unique_ptr<View> make_view();
    static bool is_dead_end(const Line& line, const Budget& budget);
    static std::vector<Choice> choices(const Line& line);
    static Traces traces(const Line& line, const Event& event);
    static std::vector<Cell> stuck_at(const Line& line);
    static std::vector<Location> places(const Line& line);
    static Result<RepeatedStep<Event>> repeat(const Line& then, const Event& event, const Line& now,
                                              const Matching& matching);
    static Result<Commands> solution(const Line& line, const Budget& budget);
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
};

}  // namespace ludolog::onetouch
