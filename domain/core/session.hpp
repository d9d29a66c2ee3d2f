#pragma once

#include <any>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "domain/core/game.hpp"
#include "domain/core/position.hpp"
#include "domain/core/step_tree.hpp"
#include "domain/core/words.hpp"

namespace ludolog {

/// A recorded play's current branch, made again on another version of its level.
struct Rerun {
    /// It ends at a win, at the end of the branch, or before the step that is now refused.
    std::unique_ptr<Session> play;
    /// As the recorded play numbers it.
    std::optional<StepId> failed_step{};
    std::string reason{};
};

/// One history, of an edit or a play of any game. It knows no file: it tells a sink of each record.
class Session {
public:
    Session(const Game& game, Mode mode, Seed seed) : game_(&game), mode_(mode), seed_(seed) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    const Game& game() const { return *game_; }
    Mode mode() const { return mode_; }
    Seed seed() const { return seed_; }
    virtual const StepTree& tree() const = 0;
    StepId head() const { return tree().head(); }
    bool is_over() const { return status(head()) != Status::Playing; }

    /// Carries out one typed command: the game's own, or one of those that every game has.
    Outcome execute(std::string_view line, Millis now);
    /// Those of one gesture, up to the first refusal. An undo also takes back a bot's whole turn, and the
    /// player's move that led to it.
    Outcome execute_gesture(const Commands& commands, Millis now);
    /// Every command that `execute` takes.
    std::vector<CommandHelp> commands() const;
    /// In an edit, makes a step that replaces the whole level.
    virtual Outcome import(const AnyLevel& level, Millis now) = 0;
    /// For readers of files. People use the command `name`.
    virtual void name(StepId step, std::string_view text, Millis now) = 0;
    /// The sink is called after each new record.
    void set_sink(std::function<void()> sink) { sink_ = std::move(sink); }

    /// What a step did, in words.
    std::string label(StepId step) const;
    virtual Status status(StepId step) const = 0;
    virtual Position position(StepId step) const = 0;
    /// The level being edited, or the board of a play as it stands.
    virtual AnyLevel level(StepId step) const = 0;
    /// For this session's views alone.
    virtual std::any state(StepId step) const = 0;
    virtual std::unique_ptr<View> make_view() const = 0;
    /// A still picture of a step. Once the game is over, it hides nothing.
    Scene picture(StepId step, Look look, const std::vector<Cell>& marks = {}) const;
    /// What leads from one step to another, which may be on different branches.
    Changes changes(StepId from, StepId to) const;

    /// Refuses a level that cannot be played. This must be a play of the same game.
    virtual Result<Rerun> rerun_on(const AnyLevel& level) const = 0;
    virtual bool leaves_traces() const = 0;
    /// Tells what each of the steps `first` to `last` did on the board.
    virtual void trace(StepId first, StepId last,
                       const std::function<void(StepId, const Traces&)>& visit) const = 0;
    virtual std::vector<Cell> stuck_at(StepId step) const = 0;

    virtual bool has_hints() const = 0;
    /// What the head's step has told the player, if it is a `hint`. It is a good move, the way
    /// back from a game that can no longer be won, or why there is neither.
    std::optional<Result<Hint>> latest_hint() const;
    /// What a bot does next at the head, or nothing if it is a person's turn. The host sends it.
    virtual std::optional<std::string> automatic_command() const = 0;
    /// Commands that win a play from its head.
    virtual Result<std::vector<std::string>> solution(const Budget& budget) const = 0;

    static constexpr std::string_view hint_command = "hint";

protected:
    static constexpr std::string_view restart_command = "restart";
    static constexpr std::string_view import_command = "import";

    virtual std::vector<CommandHelp> own_commands() const = 0;
    virtual Outcome execute_own(Words& words, Millis now) = 0;
    virtual Outcome restart(Millis now) = 0;
    /// Makes a step that changes nothing, so that a result can tell of it.
    virtual Outcome note_hint(Millis now) = 0;
    virtual Result<Hint> hint() const = 0;
    virtual bool is_hopeless(StepId step) const = 0;
    virtual void move_head(StepId step, Millis now) = 0;
    virtual std::string own_label(StepId step) const = 0;

    /// The chance that the next step may use.
    Random next_chance() const;
    void notify_sink() const;

private:
    Outcome dispatch(Words& words, Millis now);
    Result<StepId> destination(Words& words) const;
    std::optional<StepId> last_hopeful_step() const;

    const Game* game_;
    Mode mode_;
    Seed seed_;
    /// Filled at the first command.
    std::vector<CommandHelp> known_commands_;
    std::function<void()> sink_;
};

/// Has a view show where a hint's move is.
void point_at(const Hint& hint, View& view);

}  // namespace ludolog
