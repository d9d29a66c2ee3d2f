// Each fast path against the plain version that it stands in for.

#include <gmock/gmock.h>
#include <zlib.h>

#include "domain/core/text.hpp"
#include "persistence/formats/level_stream.hpp"
#include "persistence/journal/checksum.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/plain_json.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

TEST(FastPaths, TheChecksumIsZlibs) {
    Random random(1);
    for (std::string bytes; bytes.size() < 100; bytes += static_cast<char>(random.below(256))) {
        const auto so_far = static_cast<std::uint32_t>(random.next());
        EXPECT_EQ(checksum(so_far, bytes),
                  crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    }
}

std::string with_offsets(const Value& value) {
    std::string text = cat(value.offset(), "@");
    if (const auto* list = value.get_if<Value::List>()) {
        for (const Value& item : *list) text += with_offsets(item);
    } else if (const auto* object = value.get_if<Value::Object>()) {
        for (const Member& member : *object) text += with_offsets(member.value);
    }
    return text + to_json_line(value);
}

TEST(FastPaths, PlainJsonGivesWhatTheFullParserGivesOrNothing) {
    const std::string whole =
        R"({"a": [0, -12, 123456789012345678, true, false, null, []], "B": {"c": "┌é", "d": {}}, "b2": ""})";
    constexpr std::string_view noise = "0-9.e\"\\,:[]{} \n/tnAbé\x01";
    Random random(2);
    int read = 0;
    for (int round = 0; round < 4000; ++round) {
        std::string text = whole;
        for (int edits = round % 3; edits > 0; --edits)
            text.replace(random.index_below(text.size()), random.index_below(2), random.index_below(2),
                         noise[random.index_below(noise.size())]);
        const std::optional<Value> quick = parse_plain_json(text);
        if (!quick) continue;
        ++read;
        // A comment makes the quick reader give up.
        ASSERT_EQ(with_offsets(*quick), with_offsets(parse_json(text + "//"))) << text;
    }
    EXPECT_THAT(read, AllOf(Gt(1500), Lt(3500)));
}

TEST(FastPaths, AStreamGivesTheLevelsAndPlacesOfTheWholeFile) {
    const TempFolder folder;
    for (const std::string_view line : {puzzle_json, std::string_view("3x2:1c0034")}) {
        std::string text = "\xEF\xBB\xBF";
        for (int index = 0; text.size() < 450'000; ++index)
            text += cat(line, std::string(300, ' '), index % 97 == 5 ? "!\r\n\n" : "\n");
        const fs::path path = folder.put("pack", text);
        const LevelFile whole(path);
        const auto told = [](const Entry& entry) {
            return entry.level ? "" : cat(entry.diagnostics.at(0).line, ":", entry.diagnostics.at(0).column);
        };
        LevelStream stream(path);
        std::size_t count = 0;
        do {
            ASSERT_EQ(stream.first_index(), count);
            ASSERT_LT(stream.part().size(), whole.size() / 2);
            for (std::size_t index = 0; index < stream.part().size(); ++index)
                ASSERT_EQ(told(stream.part().read(index)), told(whole.read(count++)));
        } while (stream.next_part());
        EXPECT_EQ(count, whole.size());
    }
}

TEST(FastPaths, ALongJournalIsStreamedToTheSameSessionOrTheSameFault) {
    const auto play = play_of(puzzle_json, Commands(30'000, "rotate 1 0 cw"));
    const std::string whole = JournalEncoder(*play).whole();
    ASSERT_GT(whole.size(), 1U << 20U);
    const TempFolder folder;
    for (const std::string& bytes : {whole, whole + "torn", std::string(whole).replace(900'000, 3, "bad")}) {
        const auto told = [](const Entry& entry) {
            return cat(entry.session ? state_text(*entry.session) : "",
                       entry.diagnostics.empty() ? "" : entry.diagnostics[0].message);
        };
        const fs::path path = folder.put("long.ludolog", bytes);
        EXPECT_EQ(told(LevelFile(path).read(0)), told(LevelFile(bytes, "").read(0)));
        EXPECT_EQ(stream_journal(open_for_reading(path), bytes.size()) != nullptr, bytes == whole);
    }
}

}  // namespace
}  // namespace ludolog
