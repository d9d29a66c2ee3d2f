#include <gmock/gmock.h>

#include "domain/design/versions/level_merge.hpp"
#include "domain/design/versions/text_merge.hpp"
#include "domain/games/puzzlescript/level.hpp"
#include "persistence/documents/campaign_document.hpp"
#include "persistence/merging/file_merge.hpp"
#include "tests/support/places.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

std::string saved_after(const std::string& text, std::size_t index, const Commands& commands,
                        std::string_view extension = ".txt") {
    const LevelFile file(text, extension);
    const AnyLevel level = file.read(index).level.value();
    const auto edit = level.game().edit(level, 0);
    run_all(*edit, commands);
    const Result<std::string> changed = file.with_level(index, edit->level(edit->head()));
    return changed ? *changed : changed.refusal().reason;
}

std::string replaced_in(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

const std::string three_levels =
    SmallGame{.levels =
                  "MESSAGE  Hi\n(first)\n  p*o.. (top)\n  ..#..\n\n(ludolog title Two)\nP*.O\n....\nmessage "
                  "Last one\nP.*O\n\nmessage Bye"}
        .text();

TEST(GameFile, ItsLevelsAreItsBoardsWithWhatIsSaidOfThem) {
    const LevelFile file(three_levels, ".txt");
    ASSERT_EQ(file.size(), 3U);
    const auto captions = [&](std::size_t index) {
        return file.read(index).level.value().as<puzzlescript::Level>().captions;
    };
    EXPECT_THAT(captions(0), FieldsAre(ElementsAre("Hi"), IsEmpty(), IsEmpty()));
    EXPECT_EQ(file.read(1).level->heading().title, "Two");
    EXPECT_THAT(captions(2), FieldsAre(ElementsAre("Last one"), ElementsAre("Bye"), IsEmpty()));
}

TEST(GameFile, OnePaintedCellIsOneChangedLineWithAnyLineEnds) {
    for (const std::string_view end : {"\n", "\r\n", "\r"}) {
        const std::string text = "\xEF\xBB\xBF" + with_line_ends(three_levels, end);
        EXPECT_EQ(saved_after(text, 0, {"put 4 0 O"}), replaced_in(text, "p*o..", "p*o.o"));
        EXPECT_EQ(saved_after(text, 1, {"put 0 1 o"}), replaced_in(text, "....", "O..."));
        EXPECT_EQ(saved_after(text, 2, {fmt::format("rules {} 0 (new)", first_rule_line)}),
                  replaced_in(text, "[ >", fmt::format("(new){}[ >", end)));
    }
}

TEST(GameFile, TitlesMessagesAndSizesChangeOnlyTheirOwnLines) {
    EXPECT_EQ(saved_after(three_levels, 0, {"set title One (a)", "set message Ho | Go"}),
              replaced_in(replaced_in(three_levels, "Hi\n", "Ho\nmessage Go\n"), "  p*o",
                          "(ludolog title One (a))\n  p*o"));
    EXPECT_EQ(saved_after(three_levels, 1, {"set title", "set endless true", "resize 4 3"}),
              replaced_in(replaced_in(three_levels, "title Two", "endless"), "....\n", "....\n....\n"));
    EXPECT_EQ(saved_after(three_levels, 2, {"set message"}),
              replaced_in(three_levels, "message Last one", ""));
    EXPECT_EQ(saved_after(three_levels, 0, {"resize 3 1"}),
              replaced_in(three_levels, "p*o.. (top)\n  ..#..\n", "p*o (top)\n"));
    EXPECT_THAT(saved_after(three_levels, 0, {"set title :-("}), HasSubstr("no place for the title"));
    EXPECT_THAT(saved_after(three_levels, 0, {"set closing Bye"}), HasSubstr("last level"));
}

TEST(GameFile, AGlyphThatAnotherLevelHasStaysInTheLegend) {
    EXPECT_THAT(saved_after(three_levels, 1, {"rules 7 1 Wall W"}),
                HasSubstr("still has \"#\", in the row \"..#..\""));
    EXPECT_THAT(saved_after(three_levels, 0, {"erase 2 1", "rules 7 1 Wall W"}), HasSubstr("Wall W"));
}

TEST(GameFile, WhateverIsEditedReadsBackAndLeavesTheOtherLevelsAlone) {
    Random random(1);
    int tried = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        std::string text = three_levels.substr(0, three_levels.size() - index % 2);
        const AnyLevel start = LevelFile(text, ".txt").read(index).level.value();
        const auto edit = start.game().edit(start, 0);
        monkey_with(*edit, random, 150, [&] {
            const AnyLevel level = edit->level(edit->head());
            const Result<std::string> changed = LevelFile(text, ".txt").with_level(index, level);
            ASSERT_TRUE(changed) << changed.refusal().reason << text;
            ++tried;
            const LevelFile file(text = *changed, ".txt");
            ASSERT_TRUE(is_same_level(file.read(index).level.value(), level)) << text;
            ASSERT_EQ(file.text_of((index + 1) % 3), LevelFile(three_levels, ".txt").text_of((index + 1) % 3))
                << text;
        });
    }
    EXPECT_GT(tried, 100);
}

TEST(GameFile, FaultsAreAtTheirLineAndColumn) {
    const LevelFile file(replaced_in(three_levels, "..#..", "..?."), ".txt");
    const Entry entry = file.read(0);
    Diagnostic unknown = entry.game->check(entry.level.value()).diagnostics.at(0);
    entry.place(unknown);
    EXPECT_THAT(unknown,
                FieldsAre(Severity::Error, "unknown-glyph", _, ElementsAre(Cell{2, 1}), _, 45, 5, _));
    EXPECT_THAT(entry.diagnostics,
                ElementsAre(FieldsAre(Severity::Warning, "ragged-rows", _, _, _, 45, 3, _)));
    EXPECT_EQ(LevelFile(SmallGame{.levels = ""}.text(), ".txt").read(0).diagnostics.at(0).code, "no-levels");
    EXPECT_EQ(
        LevelFile(SmallGame{.levels = std::string(1001, '.')}.text(), ".txt").read(0).diagnostics.at(0).code,
        "too-large");
}

TEST(GameFile, OtherTextsAreSomethingElseAndARowOfArrowsIsNoConflict) {
    for (const char* text : {"", "Notes\n# Rules\n####\n", "caf\xE9", "cmake_minimum_required(VERSION 3)\n"})
        EXPECT_TRUE(LevelFile(text, ".txt").is_something_else()) << text;
    EXPECT_TRUE(
        LevelFile(replaced_in(SmallGame{.levels = "<<<<<<<<\n<<<<<<<P"}.text(), "Gem G", "Gem <"), ".txt")
            .read(0)
            .level);
}

TEST(GameFile, IsACampaignWhoseBoardsStayApartAndWhoseEndStaysLast) {
    TempFolder home;
    CampaignDocument document(
        HistoryStore(home / "state"),
        home.put("game.txt", replaced_in(three_levels, "LEVELS\n\nMESSAGE  Hi\n", "LEVELS\n")));
    const std::string start = read_file(home / "game.txt");
    ASSERT_TRUE(document.move(0, 2));
    ASSERT_TRUE(document.duplicate(0));
    ASSERT_TRUE(document.rename(2, "Three"));
    ASSERT_TRUE(document.add(4, {LevelFile(three_levels, ".txt").read(2).level.value()}));
    const LevelFile file(home / "game.txt");
    std::vector<std::string> titles;
    for (std::size_t index = 0; index < file.size(); ++index)
        titles.push_back(file.read(index).level.value().heading().title);
    EXPECT_THAT(titles, ElementsAre("Two", "Two 2", "Three", "", "Level 5"));
    EXPECT_EQ(file.text().find("message Bye"), file.text().size() - 12);
    EXPECT_THAT(document.add(0, {level_of(SmallGame{""}.text())}).refusal().reason,
                HasSubstr("share their rules"));
    EXPECT_FALSE(document.follow_files());
    ASSERT_TRUE(document.go_to(0));
    EXPECT_EQ(read_file(home / "game.txt"), start);
}

TEST(GameFile, MergesRulesCellsCommentsAndOrder) {
    const std::string ours =
        replaced_in(saved_after(three_levels, 0, {"put 3 1 gem+target"}), "Bye", "Farewell");
    const auto theirs_of = [](const std::string& text) {
        return replaced_in(replaced_in(replaced_in(text, "(first)", "(the first)"), "p*o..", "p*o.#"),
                           "LEVELS\n", "LEVELS\n\nP*O\n");
    };
    FileMerge merge;
    const Result<std::string> merged =
        merge_files({three_levels, "g.txt"}, {ours, "g.txt"},
                    {theirs_of(replaced_in(three_levels, "black", "grey")), "g.txt"}, merge);
    ASSERT_TRUE(merged) << merged.refusal().reason;
    EXPECT_THAT(merge.settlement.conflicts, IsEmpty());
    EXPECT_EQ(*merged, theirs_of(replaced_in(ours, "black", "grey")));
}

const std::string collection =
    "; My set\n; of three\n; boards\n\n; 1\n\n#####\n#@$.#\n#####\n\n"
    "6#|#pB$.#|6#\nTitle: Coded\nAuthor: Nobody\nComment:\n#####\nComment-End:\n\n"
    "Level 3\n--####\n###-.#\n#@-$-#\n######\n";

TEST(SokobanFile, ReadsEverySpellingOfABoardAndItsTitle) {
    const LevelFile file(collection, ".txt");
    ASSERT_EQ(file.format(), find_format("sokoban"));
    ASSERT_EQ(file.size(), 3U);
    const auto level = [&](std::size_t index) { return file.read(index).level.value(); };
    EXPECT_EQ(level(0).heading().title, "1");
    EXPECT_EQ(level(1).heading(), (Heading{"Coded", "Nobody"}));
    EXPECT_EQ(level(2).heading().title, "Level 3");
    EXPECT_EQ(level(1).as<puzzlescript::Level>().rows[Cell(2, 1)], U'*');
    EXPECT_EQ(level(0).judge({}).solvable, Solvable::Yes);
    EXPECT_EQ(level(1).judge({}).solvable, Solvable::No);
    EXPECT_EQ(LevelFile("Title: A\n#####\n#@$.#\n#####\nTitle: B\n#####\n#.$@#\n#####\n", ".sok")
                  .read(1)
                  .level->heading()
                  .title,
              "B");
    EXPECT_THAT(LevelFile("#####\n#@x.#\n#####\n", ".xsb").read(0).diagnostics,
                ElementsAre(FieldsAre(_, "bad-piece", _, _, _, 2, 3, _)));
}

TEST(SokobanFile, SavesInEachBoardsOwnSpelling) {
    EXPECT_EQ(saved_after(collection, 0, {"set title First", "flip horizontal"}),
              replaced_in(replaced_in(collection, "; 1", "; First"), "#@$.#", "#.$@#"));
    EXPECT_EQ(saved_after(collection, 1, {"put 2 0 -", "set author"}),
              replaced_in(replaced_in(collection, "6#|", "##-3#|"), "Author: Nobody\n", ""));
    EXPECT_EQ(saved_after(collection, 2, {"erase 2 1", "set author Me"}),
              replaced_in(collection, "###-.#", "##--.#") + "Author: Me\n");
    EXPECT_THAT(saved_after(collection, 0, {"erase 2 1"}), HasSubstr("0 boxes and 1 goal"));
    EXPECT_THAT(saved_after(collection, 0, {"rules 1 1 title Mine"}), HasSubstr("its own rules"));
}

TEST(SokobanFile, WhateverIsEditedReadsBack) {
    Random random(2);
    int tried = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        const LevelFile file(collection, ".sok");
        const AnyLevel start = file.read(index).level.value();
        const auto edit = start.game().edit(start, 0);
        monkey_with(*edit, random, 300, [&] {
            const AnyLevel level = edit->level(edit->head());
            const Result<std::string> changed = file.with_level(index, level);
            if (!changed) return static_cast<void>(edit->execute("undo", 0));
            ++tried;
            ASSERT_EQ(LevelFile(*changed, ".sok").size(), 3U) << *changed;
            ASSERT_TRUE(is_same_level(LevelFile(*changed, ".sok").read(index).level.value(), level))
                << *changed;
        });
    }
    EXPECT_GT(tried, 100);
}

}  // namespace
}  // namespace ludolog::test
