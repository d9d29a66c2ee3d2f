#include <gmock/gmock.h>

#include "domain/design/diff.hpp"
#include "domain/design/versions/level_merge.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/encoding.hpp"
#include "tests/domain/magnets/levels.hpp"
#include "tests/support/places.hpp"

namespace ludolog::magnets {
namespace {

using namespace testing;
using namespace test;

std::string gap_with(std::string_view keys) {
    return fmt::format(R"({{"ludolog": 1, "game": "magnets", {} "rows": ["....", "S..T", "#.##"]}})", keys);
}

constexpr std::string_view two_with_blue = R"("intent": {"fewest": 2, "needs": ["Blue", "red"]},)";

Intent intent_of(const AnyLevel& level) {
    return level.as<Level>().intent;
}

TEST(IntentFormats, EveryFormatKeepsIt) {
    const auto play = play_of(gap_with(two_with_blue));
    int written = 0;
    for (const Format& format : formats()) {
        if (format.write == nullptr || !format.takes(play->game())) continue;
        Diagnostics losses;
        const std::string text = *write_as(format, {play->level(0), play.get()}, losses);
        EXPECT_EQ(intent_of(level_of(text)), (Intent{2, {"blue", "red"}})) << format.name;
        EXPECT_THAT(losses, IsEmpty());
        ++written;
    }
    EXPECT_EQ(written, 6);
}

TEST(IntentFormats, AnUnknownColourIsAnErrorWithItsPlace) {
    const std::string text = gap_with("\"intent\": {\"needs\": [\"red\",\n \"bleu\"]},");
    EXPECT_THAT(LevelFile(text, "").read(0).diagnostics,
                ElementsAre(AllOf(Field(&Diagnostic::message, HasSubstr("no colour \"bleu\"")),
                                  Field(&Diagnostic::line, 2), Field(&Diagnostic::column, 2))));
    EXPECT_THAT(refusal_of(*edit_of(gap_with("")), "set needs red bleu"), HasSubstr("no colour \"bleu\""));

    Diagnostics losses;
    std::string map = *write_as(*find_format("tmx"), {level_of(gap_with(two_with_blue))}, losses);
    map.replace(map.find("blue, red"), 4, "bleu");
    EXPECT_THAT(LevelFile(map, "").read(0).diagnostics,
                ElementsAre(AllOf(Field(&Diagnostic::message, HasSubstr("no colour \"bleu\"")),
                                  Field(&Diagnostic::line, 5))));
}

TEST(IntentFormats, AJournalHasItAtEveryStep) {
    const auto edit =
        edit_of(gap_with(two_with_blue), {"set fewest 3", "undo", "flip horizontal", "resize 6 5", "pick 1",
                                          "set needs", "set key note 1", "restart"});
    ASSERT_TRUE(edit->import(level_of(gap_with(R"("intent": {"fewest": 7}, "note": 2,)")), 0));
    const DecodedJournal decoded = decode_journal(JournalEncoder(*edit).whole());
    EXPECT_EQ(whole_history(*decoded.session), whole_history(*edit));
    const std::vector<std::string> both{"blue", "red"};
    const std::vector<Intent> expected{{2, both}, {3, both}, {2, both}, {2, both}, {3, both},
                                       {3},       {3},       {2, both}, {7}};
    for (StepId step = 0; step < expected.size(); ++step)
        EXPECT_EQ(intent_of(decoded.session->level(step)), expected[step]) << step;
    EXPECT_EQ(saved_keys_of(decoded.session->level(8)), R"({"note": 2, "intent": {"fewest": 7}})");
}

TEST(IntentFormats, ALevelWithoutOneKeepsItsReleasedBytes) {
    for (const char* name : {"magnets-edit.ludolog", "magnets-play.ludolog"}) {
        const std::string released = read_file(source_folder() / "tests/fixtures/format-1" / name);
        EXPECT_EQ(JournalEncoder(*decode_journal(released).session).whole(), released) << name;
    }
}

TEST(IntentFormats, ItIsComparedAndMergedButIsNoPartOfTheFingerprint) {
    const auto edit = edit_of(gap_with(""), {"set fewest 2", "undo", "set needs green"});
    EXPECT_EQ(fingerprint(edit->level(1)), fingerprint(edit->level(0)));
    EXPECT_NE(saved_keys_of(edit->level(1)), saved_keys_of(edit->level(0)));
    EXPECT_THAT(changes_between(*edit, 0, 1), ElementsAre(Field(&Change::text, "Fewest: 0 → 2")));
    const AnyLevel base = edit->level(0);
    Settlement settlement;
    EXPECT_EQ(intent_of(merge_levels(&base, edit->level(1), edit->level(2), settlement)),
              (Intent{2, {"green"}}));
    EXPECT_THAT(settlement.conflicts, IsEmpty());
}

TEST(IntentFormats, ANoteOfThatNameIsNotOverwritten) {
    const auto edit = edit_of(gap_with(R"("intent": "Teach the jump",)"));
    EXPECT_THAT(refusal_of(*edit, "set fewest 2"), HasSubstr("set key intent"));
    run_all(*edit, {"set key intent", "set fewest 2"});
    EXPECT_EQ(saved_keys_of(edit->level(2)), R"({"intent": {"fewest": 2}})");
}

}  // namespace
}  // namespace ludolog::magnets
