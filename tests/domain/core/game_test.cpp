// A game made outside `domain/games`, whose palette and rules come from its level, as a designer's own will.

#include <set>

#include <gmock/gmock.h>

#include "domain/game/editor.hpp"
#include "domain/game/game_for.hpp"
#include "domain/games/registry.hpp"
#include "domain/player/player.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;

struct Vocabulary {
    Heading heading{};
    std::vector<std::string> words{};
    Solvable answer = Solvable::Yes;

    static bool is_sound() { return true; }
};

struct WordAdded {
    std::string word;
};

class VocabularyView final : public View {
public:
    void show(std::any state, std::optional<Millis> /*now*/) override {
        level_ = std::any_cast<Vocabulary>(state);
    }
    Scene draw(const Look& /*look*/, Millis /*now*/) const override { return {}; }
    Commands on_pointer(const Pointer& /*pointer*/) override { return {}; }
    std::optional<Commands> on_key(const KeyPress& /*press*/) override { return std::nullopt; }
    std::optional<Box> focus() const override { return std::nullopt; }

    Controls controls() const override {
        Controls all{.rules = {"Use " + list_any(level_.words)}};
        for (const std::string& word : level_.words) all.tools.push_back({word, word, ""});
        return all;
    }

private:
    Vocabulary level_;
};

template <Mode Of>
struct VocabularyMachine : Editor<Vocabulary> {
    using Command = WordAdded;
    using Event = std::variant<WordAdded, LevelReplaced<Vocabulary>>;
    static constexpr Mode mode = Of;

    static const CommandTable<Command>& commands() {
        static const CommandTable<Command> table{{{"add WORD", "Add a word."}, [](CommandReader& words) {
                                                      return WordAdded{words.word("a word")};
                                                  }}};
        return table;
    }
    static Decision<Event> decide(const State& /*level*/, const Command& command, Random& /*chance*/) {
        return accept<Event>(command);
    }
    static bool apply(State& level, const Event& event) {
        level.words.push_back(std::get<WordAdded>(event).word);
        return true;
    }
    static std::string label(std::span<const Event> /*events*/) { return "Add"; }
    static Position position(const State& /*level*/) { return {}; }
    static std::unique_ptr<View> make_view() { return std::make_unique<VocabularyView>(); }
    static Result<Commands> solution(const State& /*level*/, const Budget& /*budget*/) { return Commands{}; }
};

struct VocabularyRules {
    using Level = Vocabulary;
    using Edit = VocabularyMachine<Mode::Edit>;
    using Play = VocabularyMachine<Mode::Play>;
    static constexpr std::string_view name = "vocabulary";
    static constexpr int rules_version = 1;

    static GameInfo info() { return {name, "Vocabulary", ""}; }
    static Scene cover(const Look& /*look*/) { return {}; }
    static Level blank() { return {}; }
    static Level read(Fields& /*fields*/) { return {}; }
    static Value::Object write(const Level& /*level*/) { return {}; }
    static std::vector<Property> properties(const Level& /*level*/) { return {}; }
    static Changes changes(const Level& /*before*/, const Level& /*after*/) { return {}; }
    static Verdict check(const Level& /*level*/) { return {}; }
    /// It gives its answer and nothing more.
    static void prove(const Level& level, const Budget& /*budget*/, Verdict& verdict) {
        verdict.solvable = level.answer;
    }
};

TEST(Game, APaletteAndRulesMayComeFromTheDocument) {
    const GameFor<VocabularyRules> game;
    const auto edit = game.edit({game, Vocabulary{.words = {"wall"}}}, 0);
    Player player(*edit, {.clock = [] { return Millis{0}; }});
    EXPECT_EQ(player.tool(), "wall");
    player.run({"add crate"});
    EXPECT_THAT(player.controls().rules_for(Device::Touch), ElementsAre("Use wall or crate"));
    EXPECT_TRUE(player.press({.character = '2'}));
    EXPECT_EQ(player.tool(), "crate");
}

TEST(Game, HasOnlyTheCapabilitiesThatItsRulesGive) {
    const GameFor<VocabularyRules> game;
    EXPECT_TRUE(game.solver());
    EXPECT_FALSE(game.generator() || game.scrambler() || game.hints() || game.opponent() || game.bots() ||
                 game.tracer());
    EXPECT_THAT(test::refusal_of(**game.play(game.blank(), 0), "hint"), StartsWith("There is no command"));
}

TEST(Judging, AnAnswerWithoutACauseStillGetsItsDiagnostic) {
    const GameFor<VocabularyRules> game;
    const auto verdict_for = [&](Solvable answer) {
        return AnyLevel(game, Vocabulary{.answer = answer}).judge({});
    };
    EXPECT_THAT(verdict_for(Solvable::Yes).diagnostics, IsEmpty());
    EXPECT_THAT(verdict_for(Solvable::No).diagnostics, ElementsAre(Field(&Diagnostic::code, "unsolvable")));
    EXPECT_EQ(verdict_for(Solvable::No).winnability(), Winnability::Unwinnable);
    EXPECT_THAT(verdict_for(Solvable::Unknown).diagnostics,
                ElementsAre(Field(&Diagnostic::code, "undecided")));
}

TEST(CommandTables, NameEachVerbOnce) {
    for (const Game* game : games()) {
        for (const Mode mode : {Mode::Edit, Mode::Play}) {
            std::set<std::string_view> verbs{"help", "quit", import_command};
            for (const CommandHelp& command : commands_of(*game, mode))
                EXPECT_TRUE(verbs.insert(command.verb()).second) << game->info().name << " " << command.usage;
        }
    }
}

}  // namespace
}  // namespace ludolog
