#include "tests/support/play_lists.hpp"

#include <gmock/gmock.h>

#include "tests/cli/cli_test.hpp"

namespace ludolog::test {
namespace {

using namespace testing;

class ListOfPlays : public CliTest {
protected:
    ListOfPlays() {
        folder.put("story.jsonl", fmt::format("{}\n{}\n", triangle_json, puzzle_json));
        folder.put("sent.json", list_of_plays());
    }
};

TEST_F(ListOfPlays, RetestTakesItWholeAndTellsItsNotes) {
    const Finished all = ludolog("retest story.jsonl sent.json --json");
    EXPECT_EQ(all.status, 0);
    const std::vector<Value> lines = all.json_lines();
    ASSERT_THAT(lines, SizeIs(2));
    EXPECT_EQ(json_at(lines[0], "level") + json_at(lines[0], "status"), R"(1"won")");
    EXPECT_EQ(json_at(lines[0], "notes/1"), R"({"step": 2, "text": "Why not?"})");
    EXPECT_EQ(json_at(lines[1], "play") + json_at(lines[1], "level"), "10");
    EXPECT_THAT(ludolog("retest story.jsonl sent.json").out,
                HasSubstr("play 0: Level 1: Still wins.\n  Note at step 0: Pretty\n"));
    EXPECT_THAT(ludolog("retest story.jsonl --level 0 sent.json").out, HasSubstr("1 play: 1 ok"));
    EXPECT_EQ(answer("replay sent.json --level 1 --json", "game"), R"("onetouch")");
}

TEST_F(ListOfPlays, OneBadPlayCostsNoOtherAndIsToldWithItsLine) {
    std::string text = list_of_plays();
    folder.put("sent.json", text.replace(text.find("go 0"), 4, "go 9"));
    const Finished all = ludolog("retest story.jsonl sent.json");
    EXPECT_EQ(all.status, 1);
    EXPECT_THAT(all.out,
                AllOf(HasSubstr("Still wins"), HasSubstr("play 1: Line 3: "), HasSubstr("1 not run")));
}

TEST_F(ListOfPlays, NothingIsWrittenOverIt) {
    for (const char* command :
         {"convert story.jsonl sent.json --to pack", "convert sent.json sent.json --level 0 --to transcript"})
        EXPECT_EQ(ludolog(command).status, 1) << command;
    EXPECT_EQ(contents("sent.json"), list_of_plays());
}

}  // namespace
}  // namespace ludolog::test
