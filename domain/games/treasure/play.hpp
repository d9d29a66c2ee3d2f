#pragma once

#include <functional>
#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/treasure/hunt.hpp"

namespace ludolog::treasure {

struct Walk {
    /// One step.
    Cell by;
};

struct Dig {
    /// Without one, where the player stands.
    std::optional<Cell> cell;
};

struct Walked {
    static constexpr std::uint16_t tag = 1;
    Cell to;
    void serialize(auto& archive, unsigned /*version*/) { archive(to); }
};

struct Dug {
    static constexpr std::uint16_t tag = 2;
    Cell cell;
    Find find = Find::Nothing;
    void serialize(auto& archive, unsigned /*version*/) { archive(cell, find); }
};

struct Restarted {
    static constexpr std::uint16_t tag = 3;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Play {
    using Level = treasure::Level;
    using Start = Level;
    using State = Hunt;
    using Command = std::variant<Walk, Dig>;
    using Event = std::variant<Walked, Dug, Restarted>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed /*seed*/) { return level; }
    static Result<Hunt> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Hunt& hunt, const Command& command, Random& chance);
    static bool apply(Hunt& hunt, const Event& event);
    static Event reset(const Start& /*start*/) { return Restarted{}; }
    static std::string label(std::span<const Event> events);
    static Status status(const Hunt& hunt) { return hunt.status(); }
    static std::string summary(const Hunt& hunt);
    static Position position(const Hunt& hunt);
    static Level level(const Hunt& hunt) { return *hunt.level(); }
    static std::unique_ptr<View> make_view();
    /// The bot's dig, which goes by the charts alone: this one, and those of the branches that were given up.
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    static bool is_dead_end(const Hunt& hunt, const Budget& budget);
    static std::optional<std::string> without_walking(const Event& event);
    static Traces traces(const Hunt& hunt, const Event& event);
    static std::vector<Cell> stuck_at(const Hunt& hunt) { return {hunt.chart().player}; }
    /// It peeks: there is no other way to be sure.
    static Result<Commands> solution(const Hunt& hunt, const Budget& budget);
};

TextPicture text_picture(const Hunt& hunt);

/// A field for a terminal, with rulers. `span_at` gives at most `width` characters for a cell.
TextPicture text_field(int columns, int rows, int width, const std::function<TextSpan(Cell)>& span_at);

/// "2 of size 4×4 and 1 of size 1×1", for sides that are sorted.
std::string describe_sides(const std::vector<int>& sides);

}  // namespace ludolog::treasure
