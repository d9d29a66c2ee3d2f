#include <csignal>
#include <regex>

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "domain/games/registry.hpp"
#include "persistence/campaigns/campaign_text.hpp"
#include "persistence/campaigns/story.hpp"
#include "persistence/documents/campaign_document.hpp"
#include "persistence/documents/opening.hpp"
#include "persistence/documents/playtest_folders.hpp"
#include "persistence/journal/encoding.hpp"
#include "tests/support/places.hpp"
#include "tests/support/sessions.hpp"

namespace ludolog {
namespace {

using namespace testing;
using namespace test;

class CampaignTest : public Test {
protected:
    static std::string line(std::string_view title) {
        return fmt::format("{}{}\", {}\n", R"({"title":   ")", title, puzzle_json.substr(1));
    }
    void open(const fs::path& at) {
        campaign.reset();
        campaign = std::make_unique<CampaignDocument>(store, at);
    }
    std::string titles() const {
        std::string all;
        for (const std::optional<AnyLevel>& level : Story(campaign->files().path()).read_all())
            all += (level ? level->heading().title : "?") + ";";
        return all;
    }
    std::vector<std::string> labels() const {
        std::vector<std::string> all;
        for (StepId step = 1; step <= campaign->history().tree().steps(); ++step)
            all.push_back(campaign->history().label(step));
        return all;
    }

    TempFolder folder;
    fs::path path = folder.put("pack.jsonl", line("A") + "{broken\n" + line("C"));
    HistoryStore store{folder / "state"};
    std::unique_ptr<CampaignDocument> campaign = std::make_unique<CampaignDocument>(store, path);
    Diagnostics warnings;
};

TEST_F(CampaignTest, ChangesKeepEveryOtherLineAndCanBeUndoneInALaterRun) {
    const std::string before = read_file(path);
    ASSERT_TRUE(campaign->move(0, 2));
    EXPECT_EQ(read_file(path), "{broken\n" + line("C") + line("A"));
    ASSERT_TRUE(campaign->remove(1));
    ASSERT_TRUE(campaign->rename(1, "B"));
    EXPECT_EQ(read_file(path), "{broken\n" + line("B"));
    ASSERT_TRUE(campaign->duplicate(1));
    ASSERT_TRUE(campaign->add(0, {find_game("magnets")->blank(), find_game("magnets")->blank()}));
    EXPECT_EQ(titles(), "Level 4;Level 5;?;B;B 2;");
    open(path);
    EXPECT_THAT(labels(), ElementsAre(R"(Move "A" to place 3)", R"(Remove "C")", R"(Rename "A" to "B")",
                                      R"(Duplicate as "B 2")", "Add 2 levels"));
    ASSERT_TRUE(campaign->go_to(0));
    EXPECT_EQ(read_file(path), before);
}

TEST_F(CampaignTest, ARemovedLevelComesBackAfterAKill) {
    campaign.reset();
    const pid_t child = ::fork();
    if (child == 0) {
        open(path);
        std::ignore = campaign->remove(2);
        ::raise(SIGKILL);
    }
    ::waitpid(child, nullptr, 0);
    open(path);
    ASSERT_EQ(titles(), "A;?;");
    ASSERT_TRUE(campaign->go_to(0));
    EXPECT_EQ(titles(), "A;?;C;");
}

TEST_F(CampaignTest, NothingIsRemovedWhileTheJournalCannotBeWritten) {
    campaign = std::make_unique<CampaignDocument>(HistoryStore(path), path);
    EXPECT_THROW(std::ignore = campaign->remove(0), FileError);
    EXPECT_EQ(titles(), "A;?;C;");
}

TEST_F(CampaignTest, AChangeMadeElsewhereIsAStepAndIsNeverOverwritten) {
    folder.put("pack.jsonl", line("X") + "{broken\n" + line("C"));
    EXPECT_FALSE(campaign->move(0, 1));
    EXPECT_EQ(titles(), "X;?;C;");
    EXPECT_THAT(labels(), ElementsAre(R"(Change "X")"));
    ASSERT_TRUE(campaign->go_to(0));
    EXPECT_EQ(titles(), "A;?;C;");
}

TEST_F(CampaignTest, PicksAChangeFromAnotherBranchAndFollowsItsFile) {
    ASSERT_TRUE(campaign->rename(2, "D"));
    ASSERT_TRUE(campaign->go_to(0));
    ASSERT_TRUE(campaign->move(2, 0));
    campaign.reset();
    fs::rename(path, folder / "moved.jsonl");
    open(folder / "moved.jsonl");
    ASSERT_TRUE(campaign->pick(1));
    EXPECT_EQ(titles(), "D;A;?;");
    ASSERT_TRUE(campaign->rename(0, "E"));
    EXPECT_THAT(campaign->pick(1).refusal().reason, HasSubstr("conflicts"));
}

TEST_F(CampaignTest, ASecondWindowLeavesTheHistoryToTheFirst) {
    ASSERT_TRUE(campaign->remove(0));
    CampaignDocument second(store, path);
    EXPECT_THAT(second.remove(0).refusal().reason, StartsWith("Another window"));
    ASSERT_TRUE(campaign->remove(0));
    ASSERT_TRUE(second.follow_files());
    open(path);
    EXPECT_THAT(labels(), SizeIs(2));
}

TEST_F(CampaignTest, WorkOnARemovedLevelIsNotResumedOnItsNeighbour) {
    auto document = open_document(store, path, 0, warnings);
    run_all(document->session(), {"rotate 1 0 cw"});
    document.reset();
    folder.put("pack.jsonl", line("C") + line("D"));
    EXPECT_EQ(open_document(store, path, 0, warnings)->session().tree().steps(), 0U);
    document = resume_document(store, store.unfinished().at(0), warnings);
    EXPECT_EQ(*document->file().follow(), Taken::Nothing);
    ASSERT_TRUE(document->file().save());
    EXPECT_THAT(read_file(path), StartsWith(line("C") + line("D") + "{"));
}

TEST_F(CampaignTest, ADamagedJournalIsRecoveredAndLeftAsItIs) {
    ASSERT_TRUE(campaign->remove(0));
    ASSERT_TRUE(campaign->remove(0));
    const fs::path journal = campaign->journal().path();
    campaign.reset();
    std::string bytes = read_file(journal);
    bytes[bytes.find("remove 0")] ^= 1;
    folder.put(journal, bytes);
    open(path);
    EXPECT_THAT(campaign->notice(), HasSubstr("Nothing is lost."));
    ASSERT_TRUE(campaign->go_to(0));
    EXPECT_EQ(titles(), "A;?;C;");
    EXPECT_EQ(read_file(journal), bytes);
}

TEST_F(CampaignTest, CommentsAreNoLevelsAndGoWithTheLevelBelowThem) {
    open(folder.put("notes.jsonl",
                    "# easy\r\n" + line("A") + "\n// hard\n" + line("B") + line("C") + "# end"));
    ASSERT_TRUE(campaign->move(1, 0));
    ASSERT_TRUE(campaign->remove(2));
    EXPECT_EQ(read_file(folder / "notes.jsonl"),
              "\n// hard\n" + line("B") + "# easy\r\n" + line("A") + "# end");
    ASSERT_TRUE(campaign->remove(1));
    EXPECT_FALSE(campaign->remove(0));
    EXPECT_THAT(labels(), SizeIs(3));

    open(folder.put("headed.jsonl", "\xEF\xBB\xBF# My pack\n" + line("A") + std::string(trimmed(line("B")))));
    ASSERT_TRUE(campaign->move(1, 0));
    EXPECT_EQ(read_file(folder / "headed.jsonl"), "\xEF\xBB\xBF# My pack\n" + line("B") + line("A"));
}

TEST_F(CampaignTest, AFolderGoesByNamesUnlessItsListSaysOtherwise) {
    folder.put("levels/2.json", line("B"));
    folder.put("levels/1.json", "// First\n" + line("A"));
    folder.put("levels/1.plays/won.json", line("Not a level of it"));
    folder.put("levels/settings.json", "{}");
    open(folder / "levels/");
    ASSERT_TRUE(campaign->duplicate(1));
    EXPECT_FALSE(path_exists(folder / "levels/ludolog-order.txt"));
    ASSERT_TRUE(campaign->move(0, 2));
    EXPECT_EQ(read_file(folder / "levels/ludolog-order.txt"), "2.json\nb-2.json\n1.json\n");
    ASSERT_TRUE(campaign->remove(2));
    EXPECT_FALSE(path_exists(folder / "levels/1.json"));
    ASSERT_TRUE(campaign->go_to(0));
    EXPECT_EQ(read_file(folder / "levels/1.json"), "// First\n" + line("A"));
    EXPECT_EQ(titles(), "A;B;");

    folder.put("levels/0.json", line("New"));
    folder.put("levels/ludolog-order.txt",
               "\xEF\xBB\xBF# Ours\r\n ./2.json \r\ngone.json\r\n1.json\r\n2.json");
    EXPECT_EQ(titles(), "B;A;New;");

    folder.put("levels/ludolog-order.txt", "0.json\n1.json\n2.json\n");
    campaign->follow_files();
    ASSERT_TRUE(campaign->add(2, {level_of(line("1b"))}));
    EXPECT_EQ(titles(), "New;A;1b;B;");
}

TEST_F(CampaignTest, TheEditorOfARemovedLevelIsNotTakenForThatOfTheLastOneLeft) {
    const auto document = open_document(store, path, 0, warnings);
    ASSERT_TRUE(campaign->remove(0));
    ASSERT_TRUE(campaign->remove(0));
    EXPECT_FALSE(document->file().is(path, 0));
}

TEST_F(CampaignTest, ALevelBeingEditedIsFoundAgainAfterTheOthersHaveMoved) {
    auto document = open_document(store, path, 0, warnings);
    ASSERT_TRUE(document->session().execute("set title A2", 0));
    ASSERT_TRUE(campaign->move(0, 2));
    EXPECT_TRUE(document->file().is(path, 2));
    ASSERT_TRUE(document->file().save());
    EXPECT_EQ(titles(), "?;C;A2;");

    document.reset();
    ASSERT_TRUE(campaign->follow_files());
    ASSERT_TRUE(campaign->move(2, 0));
    EXPECT_EQ(open_document(store, path, 0, warnings)->session().tree().steps(), 1U);
    EXPECT_EQ(open_document(store, path, 2, warnings)->session().tree().steps(), 0U);
}

TEST_F(CampaignTest, ALevelThatWasRemovedMeanwhileIsSavedAtTheEnd) {
    const auto document = open_document(store, path, 0, warnings);
    ASSERT_TRUE(campaign->remove(0));
    ASSERT_TRUE(document->file().save());
    EXPECT_THAT(read_file(path),
                StartsWith("{broken\n" + line("C") + R"({"ludolog": 1, "game": "floodpipe", "title": "A")"));
}

TEST(CampaignJournal, KeepsItsLayout) {
    const std::string bytes = read_file(source_folder() / "tests/fixtures/campaign-1/campaign.ludolog");
    const auto history = history_as<CampaignHistory>(decode_history(bytes).history);
    std::vector<std::string> labels;
    for (StepId step = 1; step <= history->tree().steps(); ++step) labels.push_back(history->label(step));
    EXPECT_THAT(labels, ElementsAre(R"(Duplicate as "A 2")", R"(Move "B" to place 1)", R"(Rename "A" to "C")",
                                    R"(Remove "A 2")", R"(Change "D")"));
    EXPECT_THAT(join_campaign(history->campaign()),
                ContainsRegex("^# Top\n\n// Hard\n.*\"B\".*\"D\".*\n# End\n$"));
    EXPECT_EQ(JournalEncoder(*history).whole(), bytes);
    EXPECT_EQ(LevelFile(bytes, "").read(0).diagnostics.at(0).code, "unknown-format");
}

class KeptWork : public Test {
protected:
    static std::string sample(const char* name) {
        return read_file(source_folder() / "samples/magnets" / name);
    }
    static std::string on_one_line(std::string text) {
        std::erase(text, '\n');
        return text + "\n";
    }

    /// Gives a level one saved step and one test play.
    void work_on(const fs::path& path, std::size_t index) {
        const auto document = open_document(store, path, index, warnings);
        run_all(document->session(), {"put 0 0 cloud"});
        ASSERT_TRUE(document->file().save());
        ASSERT_TRUE(document->switch_to(Mode::Play));
        run_all(document->session(), {"run 1"});
    }
    /// Its steps and its plays.
    std::pair<StepId, std::size_t> kept_for(const fs::path& path, std::size_t index) {
        const auto document = open_document(store, path, index, warnings);
        Heat heat;
        const std::vector<Playtest> tests =
            run_playtests(play_sources(document->journals()), document->level(), heat, {});
        return {document->session().tree().steps(),
                std::count_if(tests.begin(), tests.end(), std::mem_fn(&Playtest::is_ok))};
    }
    static std::string with_a_spike(std::string text) {
        return text.replace(text.find("......"), 6, "..^...");
    }

    TempFolder folder;
    HistoryStore store{folder / "state"};
    Diagnostics warnings;
    std::string first = sample("01-mind-the-gap.json");
    std::string second = sample("02-take-a-leap.json");
};

TEST_F(KeptWork, OutlivesAnOutsideEditAndAReorderOfAPack) {
    const fs::path pack = folder.put("pack.jsonl", on_one_line(first) + on_one_line(second));
    work_on(pack, 0);
    EXPECT_THAT(find_level_files(folder / "pack.plays"), SizeIs(1));
    folder.put("pack.jsonl", on_one_line(second) + with_a_spike(std::string(LevelFile(pack).text_of(0))));
    EXPECT_THAT(kept_for(pack, 0), Pair(0, 0));
    EXPECT_THAT(kept_for(pack, 1), Pair(2, 1));
    fs::rename(pack, folder / "story.jsonl");
    EXPECT_THAT(kept_for(folder / "story.jsonl", 1), Pair(2, 1));
}

TEST_F(KeptWork, ThatDoesNotKnowItsSavedStepFindsItForAMerge) {
    // The first release knew no intent.
    const fs::path path =
        folder.put("a.json", std::regex_replace(first, std::regex(R"("intent": \{[^}]*\},)"), ""));
    work_on(path, 0);
    run_all(open_document(store, path, 0, warnings)->session(), {"put 9 0 cloud"});
    // As the first release wrote it.
    const fs::path note = store.documents().at(0).folder / "note.json";
    folder.put(note,
               std::regex_replace(read_file(note),
                                  std::regex(R"re( *"(saved_keys|saved_step|former_file)".*\n)re"), ""));
    ASSERT_EQ(store.documents().at(0).saved_step, std::nullopt);
    folder.put(path, with_a_spike(read_file(path)));
    EXPECT_THAT(state_text(open_document(store, path, 0, warnings)->session()), HasSubstr("~..^.....~"));
}

TEST_F(KeptWork, IsCopiedForAStrangerInItsFileAndStaysWithItsOwnLevel) {
    work_on(folder.put("x.json", first), 0);
    const std::string moved = read_file(folder / "x.json");
    folder.put("x.json", sample("14-the-last-stretch.json"));
    work_on(folder / "x.json", 0);
    EXPECT_EQ(kept_for(folder / "x.json", 0).first, 3U);
    EXPECT_THAT(kept_for(folder.put("old/x.json", moved), 0), Pair(1, 1));
}

TEST_F(KeptWork, GoesToBothFilesIfEitherCouldBeTheLevel) {
    work_on(folder.put("a.json", first), 0);
    fs::rename(folder / "a.json", folder / "z.json");
    work_on(folder.put("a.json", with_a_spike(first)), 0);
    EXPECT_EQ(kept_for(folder / "a.json", 0).first, 3U);
    EXPECT_EQ(kept_for(folder / "z.json", 0).first, 1U);
}

TEST_F(KeptWork, GoesWithAMovedFileButNotWithACopy) {
    folder.put(".git/HEAD", "");
    work_on(folder.put("a/1.json", first), 0);
    folder.put("a/copy.json", read_file(folder / "a/1.json"));
    EXPECT_THAT(kept_for(folder / "a/copy.json", 0), Pair(0, 0));
    fs::remove(folder / "a/copy.json");

    // The files are renumbered, so another level has its old name.
    fs::rename(folder / "a/1.json", folder / "a/2.json");
    folder.put("a/1.json", second);
    EXPECT_THAT(kept_for(folder / "a/1.json", 0), Pair(0, 0));
    EXPECT_THAT(kept_for(folder / "a/2.json", 0), Pair(1, 1));

    folder.put("b/3.json", with_a_spike(read_file(folder / "a/2.json")));
    fs::remove(folder / "a/2.json");
    EXPECT_THAT(kept_for(folder / "b/3.json", 0), Pair(2, 1));
}

}  // namespace

}  // namespace ludolog
