#pragma once

#include "domain/game/game.hpp"
#include "domain/history/any_history.hpp"

namespace ludolog {

// The commands of the steps that no machine makes itself.
constexpr std::string_view hint_command = "hint";
constexpr std::string_view restart_command = "restart";
constexpr std::string_view import_command = "import";
constexpr std::string_view merged_import_command = "merge";
/// What it changes follows, in words.
constexpr std::string_view suggestion_command = "suggestion";
constexpr std::string_view pick_command = "pick";

/// Every command that a session of that game and mode takes.
std::vector<CommandHelp> commands_of(const Game& game, Mode mode);

/// The history of an edit or a play, of any game.
class Session : public AnyHistory {
public:
    Session(const Game& game, Mode mode, Seed seed) : game_(&game), mode_(mode), seed_(seed) {}
    Session& operator=(const Session&) = delete;
    ~Session() override = default;

    const Game& game() const { return *game_; }
    Mode mode() const { return mode_; }
    Seed seed() const { return seed_; }
    bool is_over() const { return status(head()) != Status::Playing; }
    bool has_hints() const { return mode_ == Mode::Play && game_->hints(); }

    /// Carries out one typed command: the game's own, or one of those that every game has.
    Outcome execute(std::string_view line, Millis now);
    /// In an edit, makes a step that replaces the whole level.
    Outcome import(const AnyLevel& level, Millis now, std::string_view command = import_command);

    /// What a step did, in words.
    std::string label(StepId step) const;
    /// The same for several steps that let time pass, of which each is the child of the one before.
    std::string label(StepId first, StepId last) const {
        return first == last ? label(first) : own_label(first, last);
    }
    bool is_hint(StepId step) const { return tree().command(step) == hint_command; }
    /// The step whose change it makes again, if it is a `pick`.
    std::optional<std::int64_t> picked_step(StepId step) const;
    bool passes_time(StepId step) const;
    bool is_bots_turn(StepId step) const;

    /// Whether a person who undoes means the step before it: it is a hint, say, or a move to no effect.
    virtual bool is_idle(StepId step) const = 0;
    virtual Status status(StepId step) const = 0;
    virtual Position position(StepId step) const = 0;
    /// That of the position, perhaps without the cost of the rest.
    virtual std::string summary(StepId step) const = 0;
    /// The level being edited, or the board of a play as it stands.
    virtual AnyLevel level(StepId step) const = 0;
    /// For this session's views alone.
    virtual std::any state(StepId step) const = 0;
    virtual std::unique_ptr<View> make_view() const = 0;
    /// A still picture of a step. Once the game is over, it hides nothing.
    Scene picture(StepId step, Look look, const std::vector<Cell>& marks = {}) const;

    /// A copy without the sink, for another thread.
    virtual std::unique_ptr<Session> clone() const = 0;
    /// The chance that the next step may use.
    Random next_chance() const;

protected:
    Session(const Session&) = default;

    /// Carries out a row of the machine's command table. Throws CommandSyntaxError.
    virtual Outcome execute_own(std::size_t row, CommandReader& words, Millis now) = 0;
    /// In an edit, and with a level of its game.
    virtual Outcome replace_level(const AnyLevel& level, std::string_view command, Millis now) = 0;
    virtual Outcome restart(Millis now) = 0;
    /// Makes a step that changes nothing, so that a result can tell of it.
    virtual Outcome note_hint(Millis now) = 0;
    virtual std::string own_label(StepId first, StepId last) const = 0;

private:
    Outcome dispatch(CommandReader& words, Millis now);
    Outcome pick(std::string_view step, Millis now);

    const Game* game_;
    Mode mode_;
    Seed seed_;
};

}  // namespace ludolog
