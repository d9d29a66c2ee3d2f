#pragma once

#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/mahjong/board.hpp"

namespace ludolog::mahjong {

struct Take {
    int first = 0;
    int second = 0;
};

struct Reshuffle {};

struct PairTaken {
    static constexpr std::uint16_t tag = 1;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    /// The first one's, for the label.
    Face face = Face::Circle1;
    void serialize(auto& archive, unsigned /*version*/) { archive(first, second, face); }
};

struct Reshuffled {
    static constexpr std::uint16_t tag = 2;
    /// Of the tiles that remain, in their order.
    std::vector<Face> faces;
    void serialize(auto& archive, unsigned /*version*/) { archive(faces); }
};

struct Restarted {
    static constexpr std::uint16_t tag = 3;
    /// Of all tiles, as they were dealt.
    std::vector<Face> faces;
    void serialize(auto& archive, unsigned /*version*/) { archive(faces); }
};

std::string take_command(Pair pair);

struct Play {
    using Level = mahjong::Level;
    /// Every tile has a face.
    using Start = Level;
    using State = Board;
    using Command = std::variant<Take, Reshuffle>;
    using Event = std::variant<PairTaken, Reshuffled, Restarted>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed seed);
    static Result<Board> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Board& board, const Command& command, Random& chance);
    static bool apply(Board& board, const Event& event);
    static Restarted reset(const Start& start);
    static std::string label(std::span<const Event> events);
    static Status status(const Board& board);
    static std::string summary(const Board& board);
    static Position position(const Board& board);
    /// The tiles that remain.
    static Level level(const Board& board) { return {board.level.heading, board.remaining_tiles()}; }
    static Result<Commands> solution(const Board& board, const Budget& budget);
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    static std::unique_ptr<View> make_view();
    static bool is_dead_end(const Board& board, const Budget& budget);
    static std::vector<Choice> choices(const Board& board);
    static Traces traces(const Board& board, const Event& event);
    static std::vector<Cell> stuck_at(const Board& board);
    /// A layout gets the recorded faces.
    static Start redeal(const Level& level, const Start& recorded, Cell shift);
    static std::vector<Location> places(const Board& board);
    static Result<RepeatedStep<Event>> repeat(const Board& then, const Event& event, const Board& now,
                                              const Matching& matching);
};

}  // namespace ludolog::mahjong
