#include <set>

#include <gmock/gmock.h>

#include "domain/games/puzzlescript/pushing/push_search.hpp"
#include "domain/games/puzzlescript/search/best_first.hpp"
#include "domain/games/puzzlescript/search/walk_space.hpp"
#include "domain/games/puzzlescript/situation.hpp"
#include "domain/games/puzzlescript/solver/search.hpp"
#include "domain/games/puzzlescript/step_record.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::puzzlescript {
namespace {

using namespace testing;
using namespace test;

const Inputs all_inputs{Input::Up, Input::Down, Input::Left, Input::Right, Input::Action};

Situation start_of(const std::string& text) {
    return Situation::start(std::make_shared<const Level>(level_of(text).as<Level>()), 0);
}

Reduction reduced(const SmallGame& game) {
    const Situation start = start_of(game.text());
    return reduce(start.script().program, *start.now, Scenery::Dropped);
}

bool uses_line(const Situation& after, int line) {
    const StepRecord record(after);
    return std::ranges::any_of(
        record.rules(), [&](const FiredRule& rule) { return rule.line == line && !rule.was_cancelled; });
}

/// By plain breadth-first search over whole boards: the fewest moves, 0 if none win, and nothing if the level
/// is too large or a rule never rests.
std::optional<std::size_t> fewest_moves(const Situation& start, std::size_t most_positions,
                                        int without_line = 0) {
    std::set<std::pair<std::vector<Word>, std::vector<Word>>> seen;
    std::vector<Situation> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Input input : all_inputs) {
            Situation after = queue[next].after(input);
            if (after.runaway || queue.size() > most_positions) return std::nullopt;
            if (without_line != 0 && uses_line(after, without_line)) continue;
            if (after.is_won) return after.moves;
            if (seen.emplace(after.cells().masks, after.now->checkpoint->masks).second)
                queue.push_back(std::move(after));
        }
    }
    return 0;
}

std::string random_board(Random& random, int width, int height, std::string things) {
    things.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), '.');
    std::vector<char> cells(things.begin(), things.end());
    random.shuffle(cells);
    std::string board;
    for (std::size_t index = 0; index < cells.size(); ++index)
        board.append(index > 0 && index % static_cast<std::size_t>(width) == 0 ? "\n" : "") += cells[index];
    return board;
}

SmallGame random_game(Random& random) {
    const std::vector<std::string> shapes{"[ > Player | {0} ] -> [ > Player | > {0} ]",
                                          "[ > Player | {0} ] -> [ > Player | > {0} ]",
                                          "[ < Player | {0} ] -> [ < Player | < {0} ]",
                                          "rigid [ > Player | {0} ] -> [ > Player | > {0} ]",
                                          "[ > Player | {0} ] -> [ Player | {1} ]",
                                          "[ action Player | {0} ] -> [ Player | no {0} ]",
                                          "[ action Player | ... | {0} ] -> [ Player | ... | < {0} ]",
                                          "[ moving Player ] [ {0} ] -> [ moving Player ] [ moving {0} ]",
                                          "[ > Player | {0} ] -> cancel",
                                          "[ > Player | {0} ] -> [ > Player | {0} ] again",
                                          "down [ stationary {0} ] -> [ down {0} ]",
                                          "down [ {0} ] -> [ down {0} ] again",
                                          "[ left Player no Mark ] -> [ left Player Mark ] again",
                                          "[ Mark ] -> [ ]",
                                          "[ action Player | Movable ] -> [ Player | {1} ] again",
                                          "[ stationary Player | {0} ] -> win",
                                          "[ {0} ] -> [ {1} ]",
                                          "late [ Player | {0} ] -> [ Player | {1} ]",
                                          "late [ {0} no Mark ] -> [ {0} Mark ]",
                                          "late [ Player | Mark ] -> [ Player Mark | ]",
                                          "late [ {0} | {1} ] -> win",
                                          "late [ Player Target ] -> checkpoint",
                                          "late right [ Player | {0} | {1} ] -> restart"};
    const std::vector<std::string> names{"Crate", "Crate", "Gem", "Wall", "Target", "Mark"};
    const std::vector<std::string> wins{
        "all Target on Crate",   "all Target on Movable", "no Gem",
        "some Player on Target", "some Gem on Mark",      "all Crate on Target\nno Mark"};
    SmallGame game{"", random_board(random, 4, 3, "P*GOM#"), random.pick(wins)};
    for (int count = 1 + random.below(4); count > 0; --count) {
        const std::string& shape = random.pick(shapes);
        const std::string first =
            random.below(6) == 0 && shape.find("{1}") == std::string::npos ? "Movable" : random.pick(names);
        game.rules += fmt::format(fmt::runtime(shape), first, random.pick(names)) + "\n";
    }
    if (random.below(5) == 0) game.rules = "startloop\n" + game.rules + "endloop";
    return game;
}

/// Gives how many could be won, and how many could not.
std::array<int, 2> compare_with_plain_search(int rounds, const auto& make_game) {
    Random random(1);
    std::array counts{0, 0};
    for (int round = 0; round < rounds; ++round) {
        const std::string text = make_game(random).text();
        const Situation start = start_of(text);
        const auto fewest = start.script().has_errors() ? std::nullopt : fewest_moves(start, 600);
        if (!fewest) continue;
        SCOPED_TRACE(text.substr(text.find("RULES")));
        const SearchResult found = find_short_win({start.script().program, *start.now, all_inputs}, {});
        EXPECT_EQ(found.solvable, *fewest == 0 ? Solvable::No : Solvable::Yes);
        EXPECT_EQ(found.inputs.size(), *fewest);
        EXPECT_TRUE(*fewest == 0 || found.is_shortest || found.runaway);
        ++counts.at(*fewest == 0 ? 1 : 0);
    }
    return counts;
}

TEST(PuzzleScriptSolver, AgreesWithPlainSearchUnderRandomRules) {
    EXPECT_THAT(compare_with_plain_search(1200, random_game), Each(Gt(200)));
}

TEST(PuzzleScriptSolver, AgreesWithPlainSearchOnRandomSokobanBoards) {
    const auto sokoban = [](Random& random) {
        return SmallGame{.levels = random_board(
                             random, 4, 4, random.pick<std::string>({"P*O##", "P*O@#", "P**OO#", "P*O@@"}))};
    };
    EXPECT_THAT(compare_with_plain_search(700, sokoban), Each(Gt(30)));
}

TEST(PuzzleScriptSolver, AgreesWithPlainSearchOnWhetherARuleIsNeeded) {
    Random random(2);
    std::array counts{0, 0};
    for (int round = 0; round < 900; ++round) {
        const std::string text = random_game(random).text();
        const Situation start = start_of(text);
        if (start.script().has_errors() || fewest_moves(start, 300).value_or(0) == 0) continue;
        const int line = random.pick(start.script().syntax.rules).line;
        const auto fewest = fewest_moves(start, 300, line);
        if (!fewest) continue;
        SCOPED_TRACE(fmt::format("Without line {} of\n{}", line - first_rule_line + 1,
                                 text.substr(text.find("RULES"))));
        Program program = start.script().program;
        program.ban(std::array{line});
        const SearchResult found = find_short_win({program, *start.now, all_inputs}, {});
        if (found.runaway) continue;
        EXPECT_EQ(found.solvable, *fewest == 0 ? Solvable::No : Solvable::Yes);
        EXPECT_EQ(found.inputs.size(), *fewest);
        ++counts.at(*fewest == 0 ? 1 : 0);
    }
    EXPECT_THAT(counts, Each(Gt(40)));
}

TEST(PuzzleScriptSolver, LevelsThatNoSimulatedPlayerWinsStillDifferInDifficulty) {
    // Every step to the left is a decision, and leads away from where the win seems to be.
    const auto challenge = [](std::size_t steps) {
        const std::string rules = "late [ Player no Mark ] -> [ Player Mark ]\nlate [ Player | Gem ] -> win";
        return level_of(SmallGame{rules, "G" + std::string(steps, '.') + "P......#O", "some Player on Target"}
                            .text())
            .judge({})
            .challenge.value();
    };
    EXPECT_LT(challenge(60).difficulty(), challenge(90).difficulty());
    EXPECT_LT(challenge(90).dead_ends, 1);
}

TEST(PuzzleScriptSolver, NeverCallsAGameWithChanceUnwinnable) {
    for (const char* rule : {"[ action Player ] -> [ randomdir Player ]", "[ Mark ] -> [ randomdir Mark ]"})
        EXPECT_EQ(level_of(SmallGame{rule, "PM#O*"}.text()).judge({}).solvable, Solvable::Unknown) << rule;
}

TEST(PuzzleScriptSolver, SceneryThatAsksForAnotherTurnMayDecideALevel) {
    const SmallGame waiting{
        "[ action Player no Mark ] -> [ action Player Mark ]\n[ action Player ] -> again\n"
        "[ stationary Player ] -> win",
        "P", ""};
    EXPECT_FALSE(reduced(waiting).is_exact);
    EXPECT_THAT(level_of(waiting.text()).judge({}).win, ElementsAre("action"));
}

TEST(PuzzleScriptSolver, AChangeBetweenTwoOfAKindAsksForAnotherTurnToo) {
    const SmallGame game{
        "[ action Player | Movable ] -> [ action Player | Wall ] again\n[ Wall ] -> [ Gem ]\n"
        "[ stationary Player ] -> win",
        "P*", ""};
    EXPECT_THAT(level_of(game.text()).judge({}).win, ElementsAre("action"));
}

TEST(PuzzleScriptSolver, FindsSceneryThatNeverRests) {
    const SmallGame game{fmt::format("{}\nlate [ Player Mark ] -> [ Player ]\n[ left Player ] [ Mark | ] -> "
                                     "[ left Player ] [ | Mark ]",
                                     push_rule),
                         ".P*OM"};
    EXPECT_THAT(level_of(game.text()).judge({}).diagnostics,
                Contains(Field(&Diagnostic::code, "endless-rule")));
}

TEST(PuzzleScriptSolver, CallsNoWinTheShortestAfterAStartThatIsDrawn) {
    const Situation start = start_of(SmallGame{"[ Mark ] [ Gem ] -> [ ] [ random Movable ]", "PO.MG",
                                               "some Player on Target", "run_rules_on_level_start\n"}
                                         .text());
    EXPECT_THAT(find_short_win({start.script().program, *start.now, all_inputs}, {}),
                AllOf(Field(&SearchResult::inputs, SizeIs(1)), Field(&SearchResult::is_shortest, false)));
}

TEST(PuzzleScriptReduction, DropsWhatCannotFireOrCannotBearOnAWin) {
    const std::string scenery =
        "\nlate [ Mark ] -> [ ]\nlate down [ Player | ] -> [ Player | Mark ]\n[ Gem ] -> [ Crate ]";
    const Reduction game = reduced({std::string(push_rule) + scenery, "P*O"});
    EXPECT_THAT(game.program.rules, AllOf(SizeIs(4), Each(Field(&Rule::line, first_rule_line))));
    EXPECT_EQ(game.kinds.size(), 3U);
    EXPECT_TRUE(as_warehouse(game));
}

TEST(PuzzleScriptReduction, TakesObjectsThatNothingTellsApartForOne) {
    const Reduction game =
        reduced({"[ > Player | Movable ] -> [ > Player | > Movable ]\n[ left Crate ] -> [ left Gem ]",
                 "P*GOO", "all Target on Movable"});
    EXPECT_EQ(game.kinds.size(), 3U);
    EXPECT_TRUE(as_warehouse(game));
}

TEST(Pushing, IsPlainOnlyWithNoOtherRuleAndABoxForEachGoal) {
    for (const char* rules :
         {"[ > Player | Crate ] -> [ Player | > Crate ]",
          "horizontal [ > Player | Crate ] -> [ > Player | > Crate ]",
          "[ < Player | Crate ] -> [ < Player | < Crate ]", "[ > Player | Crate ] -> [ > Player | < Crate ]",
          "[ > Player | Crate no Target ] -> [ > Player | > Crate ]"})
        EXPECT_FALSE(as_warehouse(reduced({rules, "P*O"}))) << rules;
    for (const char* board : {"P**O", "P*OO", "PP*O", "P@"})
        EXPECT_FALSE(as_warehouse(reduced({.levels = board}))) << board;
}

TEST(Pushing, TheAssignmentIsTheCheapestAlsoAfterARowIsExchanged) {
    constexpr std::size_t size = 5;
    Random random(2);
    std::array<std::array<std::int32_t, size>, size> costs{};
    Assignment assignment(size);
    for (std::size_t round = 0; round < 300; ++round) {
        const std::size_t row = round < size ? round : random.index_below(size);
        for (std::int32_t& cost : costs.at(row)) cost = random.below(20);
        assignment.set_row(row, costs.at(row).data());
        if (round < size) continue;
        std::array<std::size_t, size> columns{0, 1, 2, 3, 4};
        std::int32_t least = 1000;
        do {
            std::int32_t sum = 0;
            for (std::size_t each = 0; each < size; ++each) sum += costs.at(each).at(columns.at(each));
            least = std::min(least, sum);
        } while (std::next_permutation(columns.begin(), columns.end()));
        ASSERT_EQ(assignment.cost(), least);
    }
}

TEST(WholeWalks, GiveOnlyRealWinsEvenWhereAGuessCanBeWrong) {
    Random random(3);
    int wins = 0;
    for (int round = 0; round < 40; ++round) {
        const SmallGame game{fmt::format("{}\n[ > Player | ... | Gem ] -> [ Gem | ... | Player ]", push_rule),
                             random_board(random, 8, 7, "P**OOG####")};
        const Reduction reduction = reduced(game);
        BestFirst<WalkSpace> search(reduction, all_inputs, Frontier::Moves::Walks);
        for (int left = 300; left > 0 && !search.first_win() && search.advance(); --left) continue;
        Situation end = start_of(game.text());
        for (const Input input : search.first_win().value_or(Inputs())) end = end.after(input);
        EXPECT_EQ(end.is_won, search.first_win().has_value()) << game.levels;
        wins += end.is_won ? 1 : 0;
    }
    EXPECT_GT(wins, 3);
}

const std::string large_room = "..........\n.P*.....O.\n..*.....O.\n..*.....O.\n..*.....O.\n..........";

TEST(PuzzleScriptSolver, TriesAnEarlierWinFirstAndShortensIt) {
    const AnyLevel level = level_of(SmallGame{.levels = large_room}.text());
    Commands win = level.judge({.percent = 2}).win;
    ASSERT_EQ(level.judge({.percent = 0}).solvable, Solvable::Unknown);
    const std::size_t length = win.size();
    win.insert(win.begin(), {"move up", "move left", "move down", "move right"});
    const Verdict again = level.judge({.percent = 0, .earlier_win = win});
    EXPECT_EQ(again.solvable, Solvable::Yes);
    EXPECT_TRUE(again.is_open);
    EXPECT_LE(level.judge({.percent = 2, .earlier_win = win}).win.size(), length);
}

TEST(PuzzleScriptSolver, HintsLeadToTheWinInALevelThatIsTooLargeForTheShortest) {
    const AnyLevel level = level_of(SmallGame{.levels = large_room}.text());
    const auto play = std::move(*level.game().play(level, 0));
    for (int left = 100; left > 0 && !play->is_over(); --left)
        run_all(*play, {level.game().hints()->hint(*play, {.percent = 1})->command});
    EXPECT_TRUE(play->is_over());
}

TEST(PuzzleScriptDifficulty, IgnoresWalkingAndGoesByDecisionsAndDeadEnds) {
    const auto challenge_in = [](const std::string& board,
                                 const std::string& rules = std::string(push_rule)) {
        return level_of(SmallGame{rules, board}.text()).judge({}).challenge.value();
    };
    const std::string knot = "..#...\n.**P*.\n.O#O.O\n......";
    for (const std::string& rules :
         {std::string(push_rule),
          fmt::format("{}\n[ Crate | Crate | Crate | Crate ] -> cancel", push_rule)}) {
        const Challenge walk = challenge_in("P" + std::string(100, '.') + "*O", rules);
        EXPECT_EQ(walk.decisions, 1);
        EXPECT_EQ(walk.dead_ends, 0);
        EXPECT_GT(challenge_in(knot, rules).difficulty(), walk.difficulty() + 1) << rules;
    }
}

}  // namespace
}  // namespace ludolog::puzzlescript
