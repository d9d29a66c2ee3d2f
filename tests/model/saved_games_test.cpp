#include "domain/games/registry.hpp"
#include "domain/history/save_marks.hpp"
#include "domain/player/play_stats.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/system/host.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/transcript_json.hpp"
#include "tests/model/workspace_test.hpp"
#include "workbench/model/history_rows.hpp"
#include "workbench/model/saving.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;

class SavedGame : public WorkspaceTest {
protected:
    SavedGame() { dialogs.file = home / "game.ludolog"; }

    void start(std::unique_ptr<Session> play) {
        workspace.add(std::make_unique<Document>(services.store, std::move(play)));
    }
    void load_again() {
        workspace.close(workspace.current());
        open_file(workspace, dialogs.file);
    }
    std::optional<StepId> offered() const { return tab().saved_step_offer().step(); }
};

TEST_F(SavedGame, OfEveryGameOffersItsSavedStepAndOpensAtItsLatest) {
    for (const Game* game : games()) {
        dialogs.file = home / fmt::format("{}.ludolog", game->info().name);
        start(std::move(*game->play(*Story::of_game(*game, samples_folder())->playable(0), 1)));
        tab().player().run({"restart"});
        save(tab());
        tab().player().run({"restart", "restart"});
        load_again();
        EXPECT_EQ(tab().session().head(), 3U);
        ASSERT_EQ(offered(), 1U) << game->info().name;
        tab().saved_step_offer().accept();
        EXPECT_EQ(std::tuple(tab().session().head(), tab().session().tree().steps(), offered()),
                  std::tuple(1U, 3U, std::nullopt));
        load_again();
        EXPECT_EQ(offered(), std::nullopt);
    }
}

TEST_F(SavedGame, OffersItsLastSaveAlsoWhenItIsWonOrStillOpen) {
    start(test::play_of(test::puzzle_json, {}));
    save(tab());
    tab().player().run({"rotate 0 0 ccw"});
    open_file(workspace, dialogs.file);
    EXPECT_EQ(offered(), 0U);
    tab().saved_step_offer().decline();
    EXPECT_EQ(std::tuple(tab().session().head(), offered()), std::tuple(1U, std::nullopt));

    save(tab());
    save(tab());
    EXPECT_THAT(saved_steps(tab().session().tree()), ElementsAre(0, 1));
    tab().player().run({"rotate 2 1 cw"});
    load_again();
    EXPECT_TRUE(tab().session().is_over());
    EXPECT_EQ(offered(), 1U);
    tab().player().run({"restart"});
    EXPECT_EQ(offered(), std::nullopt);
}

TEST_F(SavedGame, KeepsItsNamesAndANameIsNoSave) {
    start(test::play_of(test::puzzle_json, {"lock 0 0", "name 1 Tricky"}));
    save(tab());
    tab().player().run({"lock 1 0", "name 2 Saved", "lock 0 0"});
    load_again();
    EXPECT_EQ(tab().session().tree().name_of(1), "Tricky");
    tab().player().run({"name 1"});
    EXPECT_THAT(tab().session().tree().named_steps(), ElementsAre(2));
    EXPECT_THAT(saved_steps(tab().session().tree()), ElementsAre(1));
    open(to_json_file(*transcript_to_json(tab().session())));
    EXPECT_EQ(offered(), 1U);
}

TEST_F(SavedGame, UnderAnotherNameLeavesTheFirstFileItsSave) {
    start(test::play_of(test::puzzle_json, {"lock 0 0"}));
    save(tab());
    tab().player().run({"lock 1 0"});
    const fs::path first = std::exchange(dialogs.file, home / "second.ludolog");
    save_as(tab());
    EXPECT_THAT(saved_steps(LevelFile(first).read(0).session->tree()), ElementsAre(1));
    EXPECT_THAT(saved_steps(LevelFile(dialogs.file).read(0).session->tree()), ElementsAre(1, 2));
}

TEST(SaveMark, EndsARowOfARunAndAddsNoTime) {
    const std::unique_ptr<Session> play = test::play_of(test::puzzle_json, {"lock 0 0", "lock 0 0"});
    const std::string stats = PlayStats(*play, std::nullopt).text();
    play->name(2, save_mark, play->tree().records().back().time + 60'000);
    EXPECT_EQ(PlayStats(*play, std::nullopt).text(), stats);
    test::run_all(*play, {"lock 0 0", "lock 0 0"});
    HistoryRows rows;
    rows.update(play->tree(), [](StepId step) { return step > 0; });
    ASSERT_EQ(rows.count(), 4U);
    EXPECT_TRUE(rows.was_saved_at(rows.last_of(2)));
    EXPECT_EQ(rows.first_of(3), 3U);
    EXPECT_FALSE(rows.was_saved_at(rows.last_of(3)));
}

}  // namespace
}  // namespace ludolog::workbench
