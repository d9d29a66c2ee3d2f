#include "domain/games/floodpipe/play.hpp"

#include <algorithm>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/games/floodpipe/check.hpp"
#include "domain/games/floodpipe/solve.hpp"
#include "domain/games/floodpipe/water.hpp"

namespace ludolog::floodpipe {
namespace {

Arrange parse_arrange(CommandReader& words) {
    Arrange command;
    while (!words.at_end()) {
        if (words.choice({"rotate", "lock"}) == 0) {
            command.moves.emplace_back(RotatePipe::parse(words));
        } else {
            command.moves.emplace_back(SwitchLock{words.cell()});
        }
    }
    return command;
}

Decision<Play::Event> rotate(const Board& board, const RotatePipe& command) {
    if (const Outcome pipe = require_pipe(board.level, command.cell, walls_do_not_turn()); !pipe)
        return pipe.refusal();
    if (board.is_locked(command.cell))
        return Refusal{tr("The pipe at {cell} is locked.", describe(command.cell))};
    return accept<Play::Event>(PipeRotated{command.cell, command.quarters});
}

Decision<Play::Event> switch_lock(const Board& board, const SwitchLock& command) {
    if (const Outcome pipe = require_pipe(board.level, command.cell, tr("Only pipes can be locked."));
        !pipe) {
        return pipe.refusal();
    }
    return accept<Play::Event>(LockSwitched{command.cell});
}

/// The fewest clicks from one position of a piece to another.
std::vector<int> clicks_between(Piece from, Piece to) {
    if (from == to) return {};
    if (turned(from, clockwise) == to) return {clockwise};
    if (turned(from, anticlockwise) == to) return {anticlockwise};
    return {clockwise, clockwise};
}

}  // namespace

std::string Arrange::text(bool may_shorten) const {
    std::string all = may_shorten && moves.size() == 1 ? "" : "arrange";
    for (const auto& move : moves) {
        if (!all.empty()) all += " ";
        all += std::visit([](const auto& either) { return either.text(); }, move);
    }
    return all;
}

Result<Board> Play::begin(const Start& start) {
    if (!start.is_sound() || !start.source)
        return Refusal{tr("This is not a FloodPipe board that can be played.")};
    return Board{start, {start.pieces.width(), start.pieces.height()}};
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {rotate_help(), RotatePipe::parse},
        {{"lock X Y", tr("Lock a pipe against turning, or unlock it.")},
         [](CommandReader& words) { return SwitchLock{words.cell()}; }},
        {{"arrange [rotate ...|lock ...]...", tr("Make several turns and locks as one step.")},
         parse_arrange}};
    return table;
}

Decision<Play::Event> Play::decide(const Board& board, const Command& command, Random& /*chance*/) {
    if (is_solved(board.level)) return Refusal{tr("The game is won. Undo or restart to go on.")};
    return match(
        command, [&](const RotatePipe& turn) { return rotate(board, turn); },
        [&](const SwitchLock& lock) { return switch_lock(board, lock); },
        [&](const Arrange& moves) { return arrange(board, moves); });
}

Decision<Play::Event> Play::arrange(const Board& board, const Arrange& command) {
    std::vector<Play::Event> events;
    for (const auto& move : command.moves) {
        const Cell cell = std::visit([](const auto& either) { return either.cell; }, move);
        if (const Outcome inside = require_cell(board.level.pieces, cell); !inside) return inside.refusal();
        if (!board.level.is_pipe(cell)) continue;
        if (const auto* turn = std::get_if<RotatePipe>(&move)) {
            events.emplace_back(PipeRotated{cell, turn->quarters});
        } else {
            events.emplace_back(LockSwitched{cell});
        }
    }
    return events;
}

bool Play::apply(Board& board, const Play::Event& event) {
    return match(
        event,
        [&](const PipeRotated& turn) {
            ++board.clicks;
            return turn.apply_to(board.level);
        },
        [&](const LockSwitched& lock) {
            if (!board.level.is_pipe(lock.cell)) return false;
            board.locks[lock.cell] ^= 1U;
            return true;
        },
        [&](const BoardReset& start) {
            if (!same_but_for_turns(board.level.pieces, *start.pieces)) return false;
            board.level.pieces = *start.pieces;
            std::fill(board.locks.begin(), board.locks.end(), 0);
            board.clicks = 0;
            return true;
        });
}

std::string Play::label(std::span<const Play::Event> events) {
    if (events.size() != 1) {
        const auto turns = std::count_if(events.begin(), events.end(), [](const Play::Event& event) {
            return std::holds_alternative<PipeRotated>(event);
        });
        const auto locks = std::ssize(events) - turns;
        if (locks == 0) return trn("Make {count} turn", "Make {count} turns", turns);
        return trn("Make {count} turn and switch {locks}", "Make {count} turns and switch {locks}", turns,
                   trn("{count} lock", "{count} locks", locks));
    }
    return match(
        events.front(), [](const PipeRotated& turn) { return turn.label(); },
        [](const LockSwitched& lock) { return tr("Switch the lock at {cell}", describe(lock.cell)); },
        [](const BoardReset& /*start*/) { return tr("Reset the board"); });
}

Status Play::status(const Board& board) {
    return is_solved(board.level) ? Status::Won : Status::Playing;
}

std::string Play::summary(const Board& board) {
    if (is_solved(board.level))
        return trn("Solved in {count} click", "Solved in {count} clicks", board.clicks);
    return summary_line(
        {trn("{count} click", "{count} clicks", board.clicks), progress_of(board.level).summary()});
}

Position Play::position(const Board& board) {
    const std::vector<Cell> locked =
        board.locks.cells_where([&](Cell cell) { return board.is_locked(cell); });
    const Progress progress = progress_of(board.level);
    Position position{summary(board),
                      text_picture(board.level, locked),
                      write_level(board.level),
                      {},
                      is_solved(board.level)};
    position.cost = board.clicks;
    position.fields.insert(position.fields.end(), {{"clicks", board.clicks},
                                                   {"locked", Value::list_of(locked)},
                                                   {"dry", Value::list_of(progress.dry_pipes)}});
    if (!locked.empty()) {
        position.beyond_level.push_back(warning(
            "lost-locks", trn("A level has no place for locks: {count} lock left out.",
                              "A level has no place for locks: {count} locks left out.", locked.size())));
    }
    return position;
}

Result<Commands> Play::solution(const Board& board, const Budget& budget) {
    Commands commands;
    if (is_solved(board.level)) return commands;
    const Solutions found = solve(board.level, budget, 1);
    if (found.boards.empty()) return Refusal{explain_failure(board.level, found, budget).message};

    // The board may be won sooner, by another solution, and would then refuse the rest.
    Level level = board.level;
    for (int index = 0; index < level.pieces.size(); ++index) {
        const Cell cell = level.pieces.cell_at(index);
        const std::vector<int> clicks = clicks_between(level.pieces[cell], found.boards.front()[cell]);
        if (!clicks.empty() && board.is_locked(cell)) commands.push_back(SwitchLock{cell}.text());
        for (const int quarters : clicks) {
            commands.push_back(RotatePipe{cell, quarters}.text());
            level.pieces[cell] = turned(level.pieces[cell], quarters);
            if (open_ends(level, cell) == 0 && is_solved(level)) return commands;
        }
    }
    return commands;
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& whole_budget) {
    const Board& board = history.state();
    const Budget budget = whole_budget.scaled(10);
    const Solutions found = solve(board.level, budget, 1);
    if (found.boards.empty()) return Refusal{explain_failure(board.level, found, budget).message};
    Level solved = board.level;
    solved.pieces = found.boards.front();
    // The wrong pipe that the water should reach first, so that the flood grows with each hint.
    const Water water = flood(solved);
    const std::vector<Cell> wrong =
        water.cells_where([&](Cell cell) { return solved.pieces[cell] != board.level.pieces[cell]; });
    if (wrong.empty()) return Refusal{tr("The game is won.")};
    const Cell cell =
        *std::min_element(wrong.begin(), wrong.end(), [&](Cell a, Cell b) { return water[a] < water[b]; });
    const auto on_the_cell = [&](std::string command, std::string text) {
        return Hint{std::move(command), std::move(text), {cell}, {}, Hint::Lasts::UntilItsCellIsRight};
    };
    if (board.is_locked(cell))
        return on_the_cell(SwitchLock{cell}.text(),
                           tr("The pipe at {cell} is locked the wrong way.", describe(cell)));
    const int quarters = clicks_between(board.level.pieces[cell], solved.pieces[cell]).front();
    return on_the_cell(RotatePipe{cell, quarters}.text(),
                       quarters == clockwise ? tr("Turn {cell} clockwise.", describe(cell))
                                             : tr("Turn {cell} anticlockwise.", describe(cell)));
}

}  // namespace ludolog::floodpipe
