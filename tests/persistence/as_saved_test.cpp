// Every format, as people and their programs save it, and past its limits.

#include <gmock/gmock.h>

#include "domain/core/text.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/level_json.hpp"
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
        for (const Diagnostic& each : entry.diagnostics) told += cat("[", each.code, " ", each.line, "]");
    }
    return told;
}

std::string reading_of(const std::string& text) {
    return reading_of(LevelFile(text, ".TXT"));
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string changed;
    for (const char c : text) changed += c == '\n' ? std::string(end) : cat(c);
    return changed;
}

std::string as_utf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    while (!text.empty()) {
        const char32_t character = take_character(text).value();
        bytes += cat(static_cast<char>(character), static_cast<char>(character >> 8U));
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
    EXPECT_EQ(reading_of(cat("// Two\n", puzzle_json, " // hard\n# and\n", solved_json)),
              reading_of(cat(puzzle_json, "\n", solved_json)));
}

TEST(AsSaved, AMergeConflictIsNamedWithItsLine) {
    for (std::string text : clean_files()) {
        text.insert(text.find('\n') + 1, "<<<<<<< HEAD\n=======\n>>>>>>> other\n");
        EXPECT_THAT(reading_of(text), HasSubstr("[merge-conflict 2]")) << text.substr(0, 60);
    }
}

std::string repeated(std::string_view part, int times) {
    std::string text;
    for (; times > 0; --times) text += part;
    return text;
}

TEST(Limits, WhatIsPastThemIsRefusedAsTooLarge) {
    std::string keys = "{";
    for (int key = 0; key <= 10'000; ++key) keys += cat("\"", key, "\": 0, ");
    for (const std::string& text :
         {std::string(2'000'000, '['), "[" + repeated("0,", 2'600'000), keys,
          "<mahjongg>" + repeated("<a b=''/>", 1'300'000), std::string("2000000000x1:0")})
        EXPECT_THAT(reading_of(text), StartsWith("[too-large")) << text.substr(0, 20);
    const TempFolder folder;
    fs::resize_file(folder.put("huge.json", "{"), std::uintmax_t{200} << 20U);
    EXPECT_EQ(reading_of(LevelFile(folder / "huge.json")), "[too-large 0]");
}

}  // namespace
}  // namespace ludolog
