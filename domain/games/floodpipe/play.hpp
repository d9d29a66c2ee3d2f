#pragma once

#include <memory>
#include <span>
#include <variant>

#include "domain/game/machine.hpp"
#include "domain/games/floodpipe/turn.hpp"

namespace ludolog::floodpipe {

struct SwitchLock {
    Cell cell;

    std::string text() const { return fmt::format("lock {} {}", cell.x, cell.y); }
};

/// Several turns and lock switches as one step, which is what a move in a Net save can be. As
/// there, locks do not hold them back.
struct Arrange {
    std::vector<std::variant<RotatePipe, SwitchLock>> moves;

    /// The plainest command that says it.
    std::string text(bool may_shorten) const;
};

struct LockSwitched {
    static constexpr std::uint16_t tag = 2;
    Cell cell;
    void serialize(auto& archive, unsigned /*version*/) { archive(cell); }
};

struct BoardReset {
    static constexpr std::uint16_t tag = 3;
    /// Never null. Held apart, so that this rare event does not widen all the others.
    std::shared_ptr<const Grid<Piece>> pieces;
    void serialize(auto& archive, unsigned /*version*/) { archive(pieces); }
};

struct Board {
    Level level;
    Grid<std::uint8_t> locks;
    int clicks = 0;

    bool is_locked(Cell cell) const { return locks.contains(cell) && locks[cell] != 0; }
    bool operator==(const Board&) const = default;
};

struct Play {
    using Level = floodpipe::Level;
    using Start = Level;
    using State = Board;
    using Command = std::variant<RotatePipe, SwitchLock, Arrange>;
    using Event = std::variant<PipeRotated, LockSwitched, BoardReset>;
    static constexpr Mode mode = Mode::Play;

    static Start deal(const Level& level, Seed /*seed*/) { return level; }
    static Result<Board> begin(const Start& start);
    static const CommandTable<Command>& commands();
    static Decision<Event> decide(const Board& board, const Command& command, Random& chance);
    static bool apply(Board& board, const Event& event);
    static Event reset(const Start& start) {
        return BoardReset{std::make_shared<const Grid<Piece>>(start.pieces)};
    }
    static std::string label(std::span<const Event> events);
    static Status status(const Board& board);
    static std::string summary(const Board& board);
    static Position position(const Board& board);
    static Level level(const Board& board) { return board.level; }
    static std::unique_ptr<View> make_view();
    static Result<Hint> hint(const History<Play>& history, const Budget& budget);
    static Traces traces(const Board& board, const Event& event);
    static std::vector<Cell> stuck_at(const Board& board);
    /// A solved level is scrambled for a test play, so it gets the recorded turns.
    static Start redeal(const Level& level, const Start& recorded, Cell shift);
    static Result<Commands> solution(const Board& board, const Budget& budget);

    /// Also for a board that is won: Net lets its players go on.
    static Decision<Event> arrange(const Board& board, const Arrange& command);
};

}  // namespace ludolog::floodpipe
