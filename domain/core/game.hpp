#pragma once

#include <any>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "domain/core/heading.hpp"
#include "domain/core/position.hpp"
#include "domain/core/property.hpp"
#include "domain/core/random.hpp"
#include "domain/core/result.hpp"
#include "domain/core/simulation.hpp"
#include "domain/core/value.hpp"
#include "domain/core/verdict.hpp"
#include "domain/scene/view.hpp"

namespace ludolog {

class Game;
class Session;

/// A level of any game.
class AnyLevel {
public:
    AnyLevel(const Game& game, std::any level) : game_(&game), level_(std::move(level)) {}

    const Game& game() const { return *game_; }

    template <class Level>
    const Level& as() const {
        return std::any_cast<const Level&>(level_);
    }

    const Heading& heading() const;
    /// Checks the level and, if it can be played, tries to prove it winnable.
    Verdict judge(const Budget& budget) const;
    /// Refuses, with the first error, a level that is too unfinished to be played or saved.
    Outcome complete() const;

private:
    const Game* game_;
    std::any level_;
};

/// An entry of an editor's palette.
struct Tool {
    std::string id;
    std::string label;
    std::string hint;
    /// The heading of a group of tools that starts with this one.
    std::string group{};
};

/// A key that sends a command at once, without Enter, on a terminal.
struct TerminalKey {
    char key;
    std::string command;
};

/// What a game says about itself.
struct GameInfo {
    /// As in files and on the command line.
    std::string_view name;
    std::string_view title;
    std::string_view tagline;
    /// Short paragraphs, shown beside the board.
    std::vector<std::string> play_rules;
    std::vector<std::string> edit_rules;
    std::vector<Tool> edit_tools{};
    std::vector<Tool> play_tools{};
    std::vector<Action> edit_actions{};
    std::vector<Action> play_actions{};
    /// The generator's, with their defaults.
    Settings settings{};
    /// Whether its views can draw for a projector.
    bool is_projected = false;
    /// Whether a win leads on by itself, to a new game or back to the editor. Otherwise its result stays.
    bool moves_on_after_a_win = false;
    /// Those that can play it, the best first.
    std::vector<std::string_view> bots{};
    /// A play is then a match, which is followed by another on the same level, and not by the next level.
    bool is_for_two = false;
    /// Without any, a play on a terminal reads whole lines.
    std::vector<TerminalKey> terminal_keys{};
    /// Seeing the level would spoil the game, so a thumbnail shows the start of a play.
    bool level_is_secret = false;
    /// What the right button does in a play, for screens that have none.
    std::string_view right_click{};

    const std::vector<Tool>& tools(Mode mode) const { return mode == Mode::Edit ? edit_tools : play_tools; }
};

/// One game with its types erased. GameFor makes one out of a game's rules.
class Game {
public:
    virtual ~Game() = default;

    virtual const GameInfo& info() const = 0;
    /// A picture that stands for the game.
    virtual Scene cover(const Look& look) const = 0;
    virtual Scene tool_icon(std::string_view tool, const Look& look) const = 0;

    /// What the editor starts from.
    virtual AnyLevel blank() const = 0;
    virtual bool can_generate() const = 0;
    virtual Result<AnyLevel> generate(const Settings& settings, Random& random) const = 0;

    /// Reads the game's own keys of a level file. Throws BadInput.
    virtual AnyLevel read(Fields& fields, Heading heading) const = 0;
    /// The game's own keys, in the order in which they are written.
    virtual Value::Object write(const AnyLevel& level) const = 0;
    virtual const Heading& heading(const AnyLevel& level) const = 0;
    virtual std::vector<Property> properties(const AnyLevel& level) const = 0;

    /// Both levels are of this game.
    virtual Changes changes(const AnyLevel& before, const AnyLevel& after) const = 0;

    /// What can be said without a search. An error here keeps the level from being played.
    virtual Verdict check(const AnyLevel& level) const = 0;
    virtual bool can_solve() const = 0;
    /// Adds a search's findings to a verdict that has no errors.
    virtual void prove(const AnyLevel& level, const Budget& budget, Verdict& verdict) const = 0;

    /// Refuses a level with errors, and a game without bots.
    virtual Result<std::unique_ptr<Simulation>> simulate(const Trial<AnyLevel>& trial) const = 0;

    virtual std::unique_ptr<Session> edit(const AnyLevel& level, Seed seed) const = 0;
    virtual Result<std::unique_ptr<Session>> play(const AnyLevel& level, Seed seed) const = 0;
    /// The level as its designer gets it in a test play.
    virtual AnyLevel for_test_play(const AnyLevel& level, Random& random) const = 0;
};

}  // namespace ludolog
