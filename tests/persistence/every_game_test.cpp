#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/level.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

// Properties that hold for every game, tried on its samples. A new game is covered by adding those.

std::vector<fs::path> samples() {
    return find_level_files(source_folder() / "samples");
}

/// The smaller samples of each game, which keep the tests quick.
std::vector<AnyLevel> small_samples() {
    std::vector<AnyLevel> levels;
    std::map<const Game*, int> taken;
    for (const fs::path& path : samples()) {
        const AnyLevel level = level_of(read_file(path));
        if (++taken[&level.game()] <= 4) levels.push_back(level);
    }
    for (const char* board : {"#####\n#@$.#\n# * #\n#####\n", "######\n#.$+$#\n#    #\n######\n",
                              "  ####\n###  #\n#@$ .#\n######\n"})
        levels.push_back(level_of(board));
    return levels;
}

std::string written(std::string_view format, const Subject& subject) {
    Diagnostics losses;
    const Result<std::string> text = write_as(*find_format(format), subject, losses);
    if (!text) throw std::runtime_error(text.refusal().reason);
    return *text;
}

/// The formats of other Mahjong games list tiles by layer, row and column.
AnyLevel in_order_of(const Format& format, const AnyLevel& level) {
    if (format.game != "mahjong") return level;
    mahjong::Level sorted = level.as<mahjong::Level>();
    const auto place = [](const mahjong::Tile& tile) {
        return std::tuple(tile.spot.layer, tile.spot.y, tile.spot.x);
    };
    std::sort(sorted.tiles.begin(), sorted.tiles.end(),
              [&](const auto& a, const auto& b) { return place(a) < place(b); });
    return {level.game(), std::move(sorted)};
}

TEST(EveryGame, HasSamplesThatAreTidyFlawlessAndWonByTheirSolutions) {
    std::map<const Game*, int> counts;
    for (const fs::path& path : samples()) {
        SCOPED_TRACE(path);
        const LevelFile file(path);
        if (!file.format()->blocks) {
            EXPECT_EQ(written("level", {*file.read(0).level}), read_file(path));
        }
        for (std::size_t index = 0; index < file.size(); ++index) {
            const AnyLevel level = file.read(index).level.value();
            ++counts[&level.game()];
            EXPECT_NE(level.heading().title, "");
            EXPECT_THAT(level.judge({}).diagnostics, IsEmpty());
            if (!level.game().solver()) continue;
            const auto play = std::move(*level.game().play(level, 0));
            run_all(*play, *test::solution_of(*play));
            EXPECT_EQ(play->status(play->head()), Status::Won);
        }
    }
    for (const Game* game : games()) EXPECT_GE(counts[game], game->opponent() ? 3 : 6) << game->info().name;
}

TEST(EveryGame, LiveStateEqualsReplayedStateAfterAnyMixOfGestures) {
    Random random(1);
    for (const AnyLevel& level : small_samples()) {
        for (const Mode mode : {Mode::Edit, Mode::Play}) {
            const auto session =
                mode == Mode::Edit ? level.game().edit(level, 5) : std::move(*level.game().play(level, 5));
            std::map<StepId, std::string> live;
            monkey_with(*session, random, 400, [&] {
                const std::string state = state_text(*session);
                ASSERT_EQ(live.try_emplace(session->head(), state).first->second, state);
            });
            ASSERT_GT(session->tree().steps(), 15U);
            const std::string bytes = JournalEncoder(*session).whole();
            const auto replayed = decode_journal(bytes).session;
            for (const auto& [step, state] : live) ASSERT_EQ(state_text(*replayed, step), state);
            EXPECT_EQ(replayed->tree().records(), session->tree().records());
            EXPECT_EQ(replayed->tree().redo_target(), session->tree().redo_target());
            EXPECT_EQ(JournalEncoder(*replayed).whole(), bytes);

            const auto branch = decode_journal(JournalEncoder(*session).current_branch()).session;
            EXPECT_EQ(branch->tree().steps(), session->tree().depth(session->head()));
            EXPECT_EQ(state_text(*branch), state_text(*session));
        }
    }
}

TEST(EveryGame, ATranscriptHoldsAPlaysWholeTree) {
    Random random(2);
    for (const AnyLevel& level : small_samples()) {
        const auto play = std::move(*level.game().play(level, 9));
        monkey_with(*play, random, 100);
        const std::string text = written("transcript", {level, play.get()});
        const Entry entry = LevelFile(text, "").read(0);
        ASSERT_NE(entry.session, nullptr) << text;
        EXPECT_EQ(entry.session->head(), play->head());
        for (StepId step = 0; step <= play->tree().steps(); ++step)
            ASSERT_EQ(state_text(*entry.session, step), state_text(*play, step));
        EXPECT_EQ(written("transcript", {level, entry.session.get()}), text);
    }
}

TEST(EveryGame, EditedLevelsRoundTripThroughEveryFormatThatTakesThem) {
    Random random(3);
    int tried = 0;
    for (const AnyLevel& start : small_samples()) {
        const auto edit = start.game().edit(start, 0);
        monkey_with(*edit, random, 30, [&] {
            const AnyLevel level = edit->level(edit->head());
            for (const Format& format : formats()) {
                Diagnostics losses;
                const Result<std::string> text = write_as(format, {level}, losses);
                if (!text) continue;
                ++tried;
                const LevelFile file(*text, format.extension);
                ASSERT_EQ(file.format(), &format) << *text;
                const AnyLevel back = file.read(0).level.value();
                ASSERT_EQ(written(format.name, {back}), *text);
                const auto is_loss = [](const Diagnostic& each) { return each.code.starts_with("lost-"); };
                ASSERT_EQ(to_json_line(level_to_json(back)) ==
                              to_json_line(level_to_json(in_order_of(format, level))),
                          std::none_of(losses.begin(), losses.end(), is_loss))
                    << *text;
            }
        });
    }
    EXPECT_GT(tried, 200);
}

TEST(EveryGame, TimeNeverAffectsTheState) {
    Random random(4);
    for (const AnyLevel& level : small_samples()) {
        const auto first = level.game().edit(level, 3);
        monkey_with(*first, random, 60);
        const auto second = level.game().edit(level, 3);
        for (const Record& record : first->tree().records()) {
            const bool is_step = record.kind == Record::Kind::Step;
            ASSERT_TRUE(second->execute(is_step ? fmt::format("{}", first->tree().command(record.step))
                                                : fmt::format("goto {}", record.step),
                                        -random.below(1 << 30)));
        }
        EXPECT_EQ(state_text(*second), state_text(*first));
    }
}

/// Says whether the damaged text is refused.
bool is_mutation_refused(const std::string& whole, Random& random) {
    std::string text = whole;
    const std::size_t at = random.index_below(text.size());
    const std::string other = random.below(2) == 0 ? whole.substr(random.index_below(whole.size()), 3) : "-9";
    text.replace(at, random.index_below(4), other);
    const Entry entry = LevelFile(text, "").read(0);
    EXPECT_EQ(entry.level.has_value(), first_error(entry.diagnostics) == nullptr) << text;
    // A level with faulty rules still opens, so that they can be mended.
    return !entry.level ||
           (first_error(entry.level->judge({.percent = 1}).diagnostics) != nullptr && entry.game->source());
}

TEST(EveryGame, NoMutationOfAFileCrashesItsReader) {
    Random random(5);
    std::map<std::string_view, int> refused;
    for (const AnyLevel& level : small_samples()) {
        const auto play = std::move(*level.game().play(level, 0));
        for (const Format& format : formats()) {
            Diagnostics losses;
            const bool is_history = format.holds == Format::Holds::History;
            const Result<std::string> whole =
                write_as(format, {level, is_history ? play.get() : nullptr}, losses);
            if (!whole) continue;
            ASSERT_TRUE(LevelFile(*whole, "").read(0).level) << format.name;
            for (int round = 0; round < 40; ++round)
                refused[format.name] += is_mutation_refused(*whole, random) ? 1 : 0;
        }
    }
    for (const Format& format : formats()) {
        if (format.write == nullptr) continue;
        EXPECT_GT(refused[format.name], 20) << format.name;
    }
}

/// With a key of the designer's own, and a numbered comment at the end of each line.
std::string with_notes(const std::string& text) {
    std::string noted;
    int number = 0;
    for (const char c : text) noted += c == '\n' ? fmt::format(" // <{}>\n", number++) : fmt::format("{}", c);
    return noted.insert(1, R"("notes": {"by": 1.50}, )");
}

TEST(EveryGame, ARewrittenLevelKeepsEveryCommentAndKeyAndReadsAsEdited) {
    Random random(6);
    int tried = 0;
    for (const AnyLevel& start : small_samples()) {
        const std::string plain = written("level", {start});
        std::string text = with_notes(plain);
        // The key is held out of the edit, where the monkey would change it like any property.
        const OwnKeys notes = level_of(text).heading().own_keys;
        const auto edit = start.game().edit(start, 0);
        monkey_with(*edit, random, 40, [&] {
            const AnyLevel level = start.game().with_own_keys(edit->level(edit->head()), notes);
            if (!level.complete()) return;
            ++tried;
            const Result<std::string> changed = LevelFile(text, "").with_level(0, level);
            ASSERT_TRUE(changed) << changed.refusal().reason << text;
            text = *changed;
            ASSERT_EQ(written("level", {level_of(text)}), written("level", {level}));
        });
        EXPECT_THAT(text, HasSubstr(R"("notes": {"by": 1.50})"));
        for (int line = 0; line < std::count(plain.begin(), plain.end(), '\n'); ++line)
            ASSERT_THAT(text, HasSubstr(fmt::format("// <{}>", line)));
    }
    EXPECT_GT(tried, 200);
}

}  // namespace
}  // namespace ludolog
