#pragma once

#include <memory>

#include "domain/games/puzzlescript/engine/rule_runner.hpp"

namespace ludolog::puzzlescript {

/// The first five are the motions that they give the player. Stored, so the order stays.
enum class Input : std::uint8_t { Up, Down, Left, Right, Action, Tick, BackToCheckpoint };

/// All that a game's future depends on.
struct Snapshot {
    Cells cells;
    /// Where `restart` leads: the last checkpoint, or the level as it is drawn. Never null.
    std::shared_ptr<const Cells> checkpoint;
    Chance chance{};
    /// What `randomdir` in a late rule leaves for the next turn.
    std::vector<Movement> movements{};
};

struct StepResult {
    bool is_won = false;
    bool has_restarted = false;
    /// A turn that was not taken back has used a banned rule.
    bool breaks_ban = false;
    std::optional<Runaway> runaway{};
    /// Among the program's.
    std::vector<std::uint32_t> messages{};
    std::int64_t work = 0;
};

/// Plays one board. A step is one input, with all the turns that `again` adds to it. Its lists grow to what a
/// game needs and then stay, so that a step allocates only for a checkpoint.
class Engine {
public:
    static constexpr int most_turns = 10'000;

    /// The program must outlive it.
    Engine(const Program& program, int width, int height);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Puts a level on the board, and runs the rules for its start.
    const StepResult& start(const Cells& level, const Chance& chance, Observer* observer = nullptr);
    const StepResult& step(Input input, Observer* observer = nullptr);
    /// From now on a win does not end a step.
    void play_past_wins() { stops_at_a_win_ = false; }

    Snapshot snapshot() const;
    void load(const Snapshot& snapshot);
    const Cells& cells() const { return board_.cells(); }

    /// For a search, which takes steps back and keeps states in its own way.
    Board& board() { return board_; }
    const Board& board() const { return board_; }
    std::shared_ptr<const Cells>& checkpoint() { return checkpoint_; }
    Chance& chance() { return chance_; }

private:
    void begin_step(Observer* observer);
    const StepResult& end_step();
    void push_players(Motion motion);
    bool has_a_player_left() const;
    Requests run_turn();
    bool finish_turn(const Requests& requests, bool may_win);
    void cancel_turn();
    bool restart();
    void run_again_turns();
    bool would_do_anything(const Requests& requests) const;
    bool are_win_conditions_met() const;
    void tell(Observer::Turn turn);

    const Program* program_;
    Board board_;
    Chance chance_;
    RuleRunner runner_;
    std::shared_ptr<const Cells> checkpoint_;
    Observer* observer_ = nullptr;
    StepResult result_;
    std::vector<std::uint32_t> player_cells_;
    int again_line_ = 0;
    bool is_restarting_ = false;
    bool stops_at_a_win_ = true;
};

}  // namespace ludolog::puzzlescript
