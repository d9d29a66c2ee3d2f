// Every format, as people and their programs save it, and past its limits.

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/formats/level_output.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
#include "persistence/text/text_source.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

/// One sample in each text format that can be written.
std::vector<std::string> clean_files() {
    std::vector<std::string> texts;
    for (const char* game : {"floodpipe", "magnets", "mahjong"}) {
        const AnyLevel level =
            level_of(read_file(find_level_files(source_folder() / "samples" / game).front()));
        for (const Format& format : formats()) {
            Diagnostics losses;
            const Result<std::string> text = write_as(format, {level}, losses);
            if (text && format.name != "journal")
                texts.push_back(format.holds == Format::Holds::LevelPerLine ? *text + *text : *text);
        }
    }
    return texts;
}

/// Its levels, and the codes and lines of its diagnostics.
std::string reading_of(const LevelFile& file) {
    std::string told;
    for (std::size_t index = 0; index < file.size(); ++index) {
        const Entry entry = file.read(index);
        if (entry.level) told += to_json_line(level_to_json(*entry.level));
        for (const Diagnostic& each : entry.diagnostics) told += fmt::format("[{} {}]", each.code, each.line);
    }
    return told;
}

std::string reading_of(const std::string& text) {
    return reading_of(LevelFile(text, ".TXT"));
}

std::string as_utf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    while (!text.empty()) {
        const char32_t character = take_character(text).value();
        bytes += fmt::format("{}{}", static_cast<char>(character), static_cast<char>(character >> 8U));
    }
    return bytes;
}

TEST(AsSaved, EveryFormatReadsLikeTheCleanFile) {
    for (const std::string& clean : clean_files()) {
        for (const std::string& saved : {"\xEF\xBB\xBF" + clean, as_utf16(clean),
                                         with_line_ends(clean, "\r\n"), with_line_ends(clean, "\r"),
                                         "\n\n" + with_line_ends(clean, "\n\n"), std::string(trimmed(clean))})
            EXPECT_EQ(reading_of(saved), reading_of(clean)) << saved.substr(0, 60);
    }
    EXPECT_EQ(reading_of(fmt::format("// Two\n{} // hard\n# and\n{}", puzzle_json, solved_json)),
              reading_of(fmt::format("{}\n{}", puzzle_json, solved_json)));
}

TEST(AsSaved, AMergeConflictIsNamedWithItsLine) {
    for (std::string text : clean_files()) {
        text.insert(text.find('\n') + 1, "<<<<<<< HEAD\n=======\n>>>>>>> other\n");
        EXPECT_THAT(reading_of(text), HasSubstr("[merge-conflict 2]")) << text.substr(0, 60);
    }
}

/// A seed of the fuzzer with one part exchanged.
std::string seed_with(const char* seed, std::string_view part, std::string_view other) {
    std::string text = read_file(source_folder() / "tests/fuzz/corpus" / seed);
    return text.replace(text.find(part), part.size(), other);
}

TEST(AsSaved, WhatIsSaidTwiceIsAnErrorInEveryKindOfFile) {
    const std::string twice =
        R"(<properties><property name="red" value="1"/><property name="Red" value="2"/></properties><tileset)";
    for (const std::string& text :
         {seed_with("tmx/csv", "<map", "<map width='3'"),
          seed_with("tmx/csv", "<tile id=\"1\"", "<tile id=\"0\""),
          seed_with("tmx/csv", "</data>", "</data><data/>"), seed_with("tmx/csv", "<tileset", twice),
          seed_with("net-save/game", "UI  ", "DESC"),
          std::string("<mahjongg><map><tile x='1' X='3'/></map></mahjongg>")})
        EXPECT_THAT(reading_of(text), StartsWith("[repeated-key")) << text.substr(0, 60);
}

TEST(AsSaved, WhatIsLeftOutGetsAWarning) {
    const auto warning_of = [](const std::string& text) {
        const Entry entry = LevelFile(text, "").read(0);
        return entry.level && entry.diagnostics.size() == 1 ? entry.diagnostics[0].message : reading_of(text);
    };
    const auto gnome = [](const char* shape) {
        return fmt::format("<mahjongg><map>{}</map></mahjongg>", shape);
    };
    EXPECT_THAT(warning_of(gnome("<tiel/>")), HasSubstr("Did you mean \"tile\"?"));
    EXPECT_THAT(warning_of(gnome("<tile yy='3'/>")), HasSubstr("Did you mean \"y\"?"));
    EXPECT_THAT(warning_of(gnome("<row left='5' right='1'/>")), HasSubstr("no tiles"));
    EXPECT_THAT(warning_of(R"([{"name": "x", "bye": "Ann", "map": []}])"), HasSubstr("Did you mean \"by\"?"));
    EXPECT_THAT(warning_of(R"({"mah": "1.0", "bords": 0, "boards": [{"map": []}]})"),
                HasSubstr("Did you mean \"boards\"?"));
    EXPECT_THAT(warning_of(R"({"board": [[2], [8]], "source": {"x": 0, "y": 0, "z": 1}})"),
                HasSubstr("\"z\" is unknown"));
    EXPECT_THAT(reading_of(seed_with("net-save/game", "NSTATES :1:7", "NSTATES :1:6")),
                HasSubstr("[lost-history 17]"));
}

TEST(AsSaved, NamesInATiledMapAndLettersInANetIdAreForgiven) {
    const std::string clean = reading_of(seed_with("tmx/csv", "", ""));
    EXPECT_EQ(reading_of(seed_with("tmx/csv", "orthogonal", "Orthogonal")), clean);
    EXPECT_EQ(reading_of(seed_with("tmx/csv", "csv", "CSV")), clean);
    EXPECT_EQ(reading_of(seed_with("tmx/csv", "\"24\"", "\"24.0\"")), clean);
    EXPECT_EQ(reading_of("3x2q:1c0034"), reading_of("3x2:1c0034"));
}

TEST(AsSaved, ABadByteIsAnErrorOfItsOwnLevelAndNoEncodingIsGuessed) {
    const std::string bad = fmt::format("{}{}\n", "{\"title\": \"\xD6l\", ", puzzle_json.substr(1));
    const LevelFile pack(fmt::format("{}\n{}{}\n", puzzle_json, bad, puzzle_json), "");
    EXPECT_TRUE(pack.read(0).level && pack.read(2).level);
    const Entry entry = pack.read(1);
    EXPECT_FALSE(entry.level);
    EXPECT_THAT(
        entry.diagnostics,
        ElementsAre(AllOf(Field(&Diagnostic::code, "encoding"), Field(&Diagnostic::line, 2),
                          Field(&Diagnostic::column, 12), Field(&Diagnostic::message, HasSubstr("UTF-8")))));
    EXPECT_EQ(reading_of(bad), "[encoding 1]");
    EXPECT_EQ(reading_of(as_utf16(puzzle_json).substr(2)), "[encoding 1]");
    EXPECT_EQ(reading_of(as_utf16("\n\n") + std::string("\x00\xDC", 2)), "[encoding 3]");
}

TEST(AsSaved, AChangedLevelIsWrittenInTheEncodingThatItsFileHad) {
    const auto ways_to_save = [](std::string_view level) {
        const std::string text = fmt::format("// Żółć\n{}\n", level);
        return std::array{"\xEF\xBB\xBF" + text, as_utf16(text), with_line_ends(text, "\r\n"),
                          with_line_ends(text, "\r")};
    };
    for (std::size_t way = 0; way < 4; ++way) {
        EXPECT_EQ(*LevelFile(ways_to_save(puzzle_json).at(way), "").with_level(0, level_of(solved_json)),
                  ways_to_save(solved_json).at(way));
    }
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (; times > 0; --times) text += part;
    return text;
}

TEST(Limits, WhatIsPastThemIsRefusedAsTooLarge) {
    std::string keys = "{";
    for (int key = 0; key <= 10'000; ++key) keys += fmt::format("\"{}\": 0, ", key);
    for (const std::string& text :
         {std::string(2'000'000, '['), "[" + repeated("0,", 2'600'000), keys,
          "<mahjongg>" + repeated("<a b=''/>", 1'300'000), std::string("2000000000x1:0"),
          "<map><data>" + repeated("0,", 2'600'000), "kmahjongg-layout-v1.0" + repeated("\n.", 2'600'000),
          "1x2:82" + repeated("\n.", 2'600'000), "SAVEFILE:2000000:" + std::string(2'000'000, ';')})
        EXPECT_THAT(reading_of(text), StartsWith("[too-large")) << text.substr(0, 20);
    const TempFolder folder;
    fs::resize_file(folder.put("huge.json", "{"), std::uintmax_t{200} << 20U);
    EXPECT_EQ(reading_of(LevelFile(folder / "huge.json")), "[too-large 0]");
}

TEST(Limits, OnlyTheFirstHundredUnknownKeysAreListed) {
    const std::string creature =
        R"({"name": "A", "mana_cost": 1, "damage_points": 1, "life_points": 1, "odd": 0},)";
    const Entry entry = LevelFile(fmt::format("{}{}{}", R"({"ludolog": 1, "game": "duel", "creatures": [)",
                                              repeated(creature, 300), "]}"),
                                  "")
                            .read(0);
    ASSERT_EQ(entry.diagnostics.size(), 100U);
    EXPECT_THAT(entry.diagnostics.back().message, EndsWith("More are not listed."));
}

TEST(Limits, AListThatCouldNotBeReadAgainIsNotWritten) {
    const TempFolder folder;
    LevelOutput file(*find_format("mah"), folder / "many.mah");
    for (const char* start : {"{", ""}) file.write(start + repeated("0,", 1'300'000));
    EXPECT_THAT(file.finish().refusal().reason, HasSubstr("could not be read again"));
    EXPECT_FALSE(path_exists(folder / "many.mah"));
}

}  // namespace
}  // namespace ludolog
