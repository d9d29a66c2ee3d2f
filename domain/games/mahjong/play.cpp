#include "domain/games/mahjong/play.hpp"

#include <algorithm>

#include "domain/core/overloaded.hpp"
#include "domain/core/text.hpp"
#include "domain/games/mahjong/check.hpp"
#include "domain/games/mahjong/deal.hpp"
#include "domain/games/mahjong/faces.hpp"

namespace ludolog::mahjong {
namespace {

/// Per cent of the usual budget, since a player waits for a hint.
constexpr int hint_share = 5;

Outcome require_free(const Board& board, int number) {
    const auto index = static_cast<std::size_t>(number);
    if (number < 0 || index >= board.is_gone.size())
        return Refusal{
            tr("There is no tile {number}: they run from 0 to {last}.", number, board.is_gone.size() - 1)};
    if (board.is_gone[index]) return Refusal{tr("Tile {number} has been taken.", number)};
    if (board.is_free(index)) return Done{};
    return Refusal{board.is_covered(index)
                       ? tr("Tile {number} is not free: another lies on it.", number)
                       : tr("Tile {number} is not free: both of its sides are blocked.", number)};
}

Decision<Play::Event> take(const Board& board, Take command) {
    if (board.remaining().empty()) return Refusal{tr("The game is won.")};
    for (const int number : {command.first, command.second}) {
        if (const Outcome free = require_free(board, number); !free) return free.refusal();
    }
    const auto first = static_cast<std::uint32_t>(command.first);
    const auto second = static_cast<std::uint32_t>(command.second);
    if (first == second) return Refusal{tr("A pair is two different tiles.")};
    const Face face = *board.level.tiles[first].face;
    if (!board.match(first, second)) {
        return Refusal{tr("These do not match: {first} and {second}.", what_is_on(face),
                          what_is_on(*board.level.tiles[second].face))};
    }
    return accept<Play::Event>(PairTaken{first, second, face});
}

Decision<Play::Event> reshuffle(const Board& board, Random& chance) {
    std::vector<Tile> tiles = board.remaining_tiles();
    if (tiles.empty()) return Refusal{tr("The game is won.")};
    switch (shuffle_faces(tiles, chance)) {
        case Solvable::Yes: return accept<Play::Event>(Reshuffled{faces_of(tiles)});
        case Solvable::No:
            return Refusal{
                tr("No reshuffle can be won: as these tiles lie, no choice of faces clears them.")};
        default: return Refusal{tr("No reshuffle that can be won was found.")};
    }
}

bool change(Board& board, const PairTaken& taken) {
    if (std::max(taken.first, taken.second) >= board.is_gone.size() || !board.is_free(taken.first) ||
        !board.is_free(taken.second) || !board.match(taken.first, taken.second) ||
        board.level.tiles[taken.first].face != taken.face)
        return false;
    board.is_gone[taken.first] = true;
    board.is_gone[taken.second] = true;
    return true;
}

/// Only another order of the same faces is legal, which also keeps every group even.
bool rearrange(Board& board, const std::vector<Face>& faces) {
    const std::vector<Face> before = faces_of(board.remaining_tiles());
    if (!std::is_permutation(before.begin(), before.end(), faces.begin(), faces.end())) return false;
    auto next = faces.begin();
    for (const std::size_t index : board.remaining()) board.level.tiles[index].face = *next++;
    return true;
}

bool change(Board& board, const Reshuffled& reshuffled) {
    if (!rearrange(board, reshuffled.faces)) return false;
    ++board.reshuffles;
    return true;
}

bool change(Board& board, const Restarted& restarted) {
    Board whole(board.level);
    if (!rearrange(whole, restarted.faces)) return false;
    board = std::move(whole);
    return true;
}

/// With the board's own indices.
Clearing clearing_of(const Board& board, const Budget& budget) {
    const std::vector<std::size_t> indices = board.remaining();
    if (indices.empty()) return {Solvable::Yes};
    Clearing clearing = solve_board(board.remaining_tiles(), budget);
    for (Pair& pair : clearing.pairs) pair = {indices[pair.first], indices[pair.second]};
    return clearing;
}

}  // namespace

std::string take_command(Pair pair) {
    return fmt::format("take {} {}", pair.first, pair.second);
}

Level Play::deal(const Level& level, Seed seed) {
    Level dealt = level;
    Random chance(seed);
    if (level.is_layout()) deal_faces(dealt.tiles, chance);
    return dealt;
}

Result<Board> Play::begin(const Start& start) {
    if (!start.is_sound() || start.is_layout() || first_error(check(start).diagnostics) != nullptr)
        return Refusal{tr("This is not a dealt board of Mahjong.")};
    return Board(start);
}

const CommandTable<Play::Command>& Play::commands() {
    static const CommandTable<Command> table{
        {{"take I J", tr("Take two free tiles that match, by their numbers. Free tiles are in [brackets].")},
         [](CommandReader& words) {
             return Take{words.number(tr("a tile's number")), words.number(tr("another tile's number"))};
         }},
        {{"reshuffle", tr("Give out the remaining faces anew, so that the board can be won.")},
         always(Reshuffle{})}};
    return table;
}

Decision<Play::Event> Play::decide(const Board& board, const Command& command, Random& chance) {
    return match(
        command, [&](Take pair) { return take(board, pair); },
        [&](Reshuffle /*command*/) { return reshuffle(board, chance); });
}

bool Play::apply(Board& board, const Play::Event& event) {
    return match(event, [&](const auto& own) { return change(board, own); });
}

Restarted Play::reset(const Start& start) {
    return {faces_of(start.tiles)};
}

std::string Play::label(std::span<const Play::Event> events) {
    return match(
        events.back(),
        [](const PairTaken& taken) { return tr("Take a pair ({face})", what_is_on(taken.face)); },
        [](const Reshuffled& shuffled) {
            return trn("Reshuffle {count} tile", "Reshuffle {count} tiles", shuffled.faces.size());
        },
        [](const Restarted& /*event*/) { return tr("Restart"); });
}

Status Play::status(const Board& board) {
    if (board.remaining().empty()) return Status::Won;
    return board.count_moves() == 0 ? Status::Lost : Status::Playing;
}

std::string Play::summary(const Board& board) {
    const std::size_t left = board.remaining().size();
    const std::size_t moves = board.count_moves();
    const std::string reshuffles =
        board.reshuffles == 0 ? "" : trn("{count} reshuffle", "{count} reshuffles", board.reshuffles);
    if (left == 0) {
        return summary_line(
            {trn("{count} tile cleared", "All {count} tiles cleared", board.is_gone.size()), reshuffles});
    }
    if (moves == 0)
        return summary_line({tr("No move left"), trn("{count} tile remains", "{count} tiles remain", left)});
    return summary_line({trn("{count} tile left", "{count} tiles left", left),
                         trn("{count} possible move", "{count} possible moves", moves), reshuffles});
}

Position Play::position(const Board& board) {
    const std::vector<std::size_t> remaining = board.remaining();
    Position position{summary(board),    text_picture(board), write_level(board.level), {},
                      remaining.empty(), board.reshuffles};
    position.fields.insert(position.fields.end(), {{"remaining", Value::list_of(remaining)},
                                                   {"free", Value::list_of(board.free_tiles())},
                                                   {"reshuffles", board.reshuffles}});
    return position;
}

Result<Commands> Play::solution(const Board& board, const Budget& budget) {
    const Clearing clearing = clearing_of(board, budget);
    if (clearing.solvable == Solvable::No) return Refusal{tr("This board cannot be won.")};
    if (clearing.solvable == Solvable::Unknown) return Refusal{tr("The search ended without finding a win.")};
    Commands commands;
    for (const Pair& pair : clearing.pairs) commands.push_back(take_command(pair));
    return commands;
}

bool Play::is_dead_end(const Board& board, const Budget& budget) {
    return clearing_of(board, budget.scaled(hint_share)).solvable == Solvable::No;
}

std::vector<Choice> Play::choices(const Board& board) {
    std::vector<Choice> all;
    for (const Pair& pair : board.moves()) {
        all.push_back({take_command(pair), corner_of(board.level.tiles[pair.first].spot),
                       corner_of(board.level.tiles[pair.second].spot)});
    }
    return all;
}

Result<Hint> Play::hint(const History<Play>& history, const Budget& budget) {
    const Board& board = history.state();
    const std::vector<Pair> moves = board.moves();
    if (moves.empty()) return Refusal{tr("No move is left.")};
    const Clearing clearing = clearing_of(board, budget.scaled(hint_share));
    const bool is_sure = clearing.solvable == Solvable::Yes;
    const Pair pair = is_sure ? clearing.pairs.front() : moves.front();
    const std::string name = what_is_on(*board.level.tiles[pair.first].face);
    return Hint{.command = take_command(pair),
                .text = is_sure ? tr("Take the marked pair ({face}).", name)
                                : tr("The marked pair ({face}) is free, but may not lead to a win.", name),
                .lasts = Hint::Lasts::ForOneMove};
}

}  // namespace ludolog::mahjong
