#pragma once

#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/puzzlescript/situation.hpp"

namespace ludolog::puzzlescript {

/// The rules and the seed decide all that an input does, so the rest is only for the history.
struct Stepped {
    static constexpr std::uint16_t tag = 1;

    enum class Outcome : std::uint8_t { Nothing, Change, Restart, Win };

    Input input = Input::Tick;
    Outcome outcome = Outcome::Nothing;
    /// The object that changed most tellingly, unless only the player did.
    std::string object{};

    void serialize(auto& archive, unsigned /*version*/) { archive(input, outcome, object); }
};

struct Restarted {
    static constexpr std::uint16_t tag = 2;
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

struct Deal {
    static constexpr std::uint16_t tag = 1;
    Level level;
    Seed seed = 0;
    void serialize(auto& archive, unsigned /*version*/) { archive(level, seed); }
};

struct Play {
    using Level = puzzlescript::Level;
    using Start = Deal;
    using State = Situation;
    using Command = Input;
    using Event = std::variant<Stepped, Restarted>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed seed) { return {level, seed}; }
    static Result<Situation> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Situation& situation, const Command& command, Random& chance);
    static bool apply(Situation& situation, const Event& event);
    static Event reset(const Start& /*start*/) { return Restarted{}; }
    static std::string label(std::span<const Event> events);
    static bool is_idle(const Event& event);
    static Status status(const Situation& situation);
    static std::string summary(const Situation& situation);
    static Position position(const Situation& situation);
    static Level level(const Situation& situation) { return *situation.level; }
    static std::unique_ptr<View> make_view(const Situation& start);
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    static bool is_dead_end(const Situation& situation, const Budget& budget);
    /// Those that one more move cannot take back.
    static std::vector<Choice> choices(const Situation& situation);
    static Traces traces(const Situation& situation, const Event& event);
    static std::vector<Cell> stuck_at(const Situation& situation);
    static Result<Commands> solution(const Situation& situation, const Budget& budget);
};

std::string command_of(Input input);

}  // namespace ludolog::puzzlescript
