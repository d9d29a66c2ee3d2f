#pragma once

#include "domain/core/value.hpp"
#include "domain/game/capabilities.hpp"
#include "domain/game/position.hpp"
#include "domain/game/view.hpp"

namespace ludolog {

/// What a game says about itself.
struct GameInfo {
    /// As in files and on the command line.
    std::string_view name;
    std::string title;
    std::string tagline;
    /// Whether a win leads on by itself, to a new game or back to the editor. Otherwise its result stays.
    bool moves_on_after_a_win = false;
};

/// A recorded play's current branch, made again on another version of its level.
struct Rerun {
    /// It ends at a win, at the end of the branch, or before the step that is now refused.
    std::unique_ptr<Session> play;
    /// As the recorded play numbers it.
    std::optional<StepId> failed_step{};
    std::string reason{};
    /// For each of its steps that repeats a recorded one, which.
    std::vector<StepId> sources{};
};

/// One game with its types erased. GameFor makes one out of a game's rules.
class Game {
public:
    Game(GameInfo info, std::vector<CommandHelp> edit_commands, std::vector<CommandHelp> play_commands)
        : info_(std::move(info)),
          edit_commands_(std::move(edit_commands)),
          play_commands_(std::move(play_commands)) {}
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    const GameInfo& info() const { return info_; }
    /// Those of one machine's table, without those that every session takes.
    const std::vector<CommandHelp>& own_commands(Mode mode) const {
        return mode == Mode::Edit ? edit_commands_ : play_commands_;
    }

    /// A picture that stands for the game.
    virtual Scene cover(const Look& look) const = 0;
    /// What the editor starts from.
    virtual AnyLevel blank() const = 0;
    /// Reads the game's own keys of a level file. Throws BadInput.
    virtual AnyLevel read(Fields& fields, Heading heading) const = 0;
    /// The game's own keys, in the order in which they are written.
    virtual Value::Object write(const AnyLevel& level) const = 0;
    virtual AnyLevel with_own_keys(const AnyLevel& level, OwnKeys keys) const = 0;
    virtual std::vector<Property> properties(const AnyLevel& level) const = 0;
    /// Both levels are of this game. The text of their rules is left out.
    virtual Changes changes(const AnyLevel& before, const AnyLevel& after) const = 0;
    /// What can be said without a search. An error here keeps the level from being played.
    virtual Verdict check(const AnyLevel& level) const = 0;

    virtual std::unique_ptr<Session> edit(const AnyLevel& level, Seed seed) const = 0;
    // These two refuse a level that cannot be played.
    virtual Result<std::unique_ptr<Session>> play(const AnyLevel& level, Seed seed) const = 0;
    /// `recorded` is a play of this game, on a level whose cells have since moved by `shift`.
    virtual Result<Rerun> rerun(const Session& recorded, const AnyLevel& level, Cell shift) const = 0;

    const std::optional<Generator>& generator() const { return capabilities_.generator; }
    const std::optional<Scrambler>& scrambler() const { return capabilities_.scrambler; }
    const std::optional<Solver>& solver() const { return capabilities_.solver; }
    const std::optional<Hints>& hints() const { return capabilities_.hints; }
    const std::optional<Opponent>& opponent() const { return capabilities_.opponent; }
    const std::optional<Bots>& bots() const { return capabilities_.bots; }
    const std::optional<Tracer>& tracer() const { return capabilities_.tracer; }
    const std::optional<Canvas>& canvas() const { return capabilities_.canvas; }
    const std::optional<RuleSource>& source() const { return capabilities_.source; }
    const std::optional<Adviser>& adviser() const { return capabilities_.adviser; }
    const std::optional<Picker>& picker() const { return capabilities_.picker; }

protected:
    void provide(Capabilities capabilities) { capabilities_ = std::move(capabilities); }

private:
    GameInfo info_;
    Capabilities capabilities_;
    std::vector<CommandHelp> edit_commands_;
    std::vector<CommandHelp> play_commands_;
};

/// The generator's settings with their defaults, or none.
inline Settings settings_of(const Game& game) {
    return game.generator() ? game.generator()->settings : Settings();
}

/// Refuses a game that has no generator.
inline Result<AnyLevel> generate_level(const Game& game, const Settings& settings, Random& random) {
    if (!game.generator()) return Refusal{tr("{game} has no generator.", game.info().title)};
    return game.generator()->generate(settings, random);
}

/// The level as its designer gets it in a test play.
inline AnyLevel for_test_play(const AnyLevel& level, Random& random) {
    const std::optional<Scrambler>& scrambler = level.game().scrambler();
    return scrambler ? scrambler->scramble(level, random) : level;
}

}  // namespace ludolog
