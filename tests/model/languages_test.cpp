#include "domain/languages/languages.hpp"

#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/text/json.hpp"
#include "tests/model/workspace_test.hpp"
#include "tests/support/puzzlescript_games.hpp"
#include "workbench/model/command_search.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/model/key_list.hpp"

namespace ludolog::workbench {
namespace {

using namespace testing;
using namespace test;

class InAnyLanguage : public WorkspaceTest {
protected:
    /// English comes first, so that the tables which are made once stay English for other tests.
    static void expect_the_same(const std::function<std::string()>& work) {
        const std::string expected = work();
        EXPECT_THAT(expected, Not(IsEmpty()));
        for (const Language& language : translated_languages()) {
            const InLanguage meanwhile(language);
            EXPECT_EQ(work(), expected) << language.code;
        }
    }
};

TEST_F(InAnyLanguage, GesturesMakeTheSameJournalAndState) {
    for (const Game* game : games()) {
        const fs::path sample = find_level_files(source_folder() / "samples" / game->info().name).front();
        const AnyLevel level = level_of(read_file(sample));
        expect_the_same([&] {
            std::string stored;
            for (const auto& session : {game->edit(level, 1), std::move(*game->play(level, 1))}) {
                Random random(3);
                monkey_with(*session, random, 60);
                stored += JournalEncoder(*session).whole() +
                          to_json_line(session->position(session->head()).fields);
            }
            return stored;
        });
    }
}

TEST_F(InAnyLanguage, ACampaignNamesItsLevelsAndFilesAlike) {
    expect_the_same([] {
        const TempFolder folder;
        folder.put("levels/a.json", puzzle_json);
        CampaignDocument campaign(HistoryStore(folder / "state"), folder / "levels");
        EXPECT_TRUE(campaign.add(1, {level_of(solved_json)}) && campaign.duplicate(0) && campaign.move(0, 1));
        std::string stored;
        for (const fs::path& file : find_level_files(folder / "levels"))
            stored += file.filename().string() + read_file(file);
        const InEnglish as_stored;
        for (StepId step = 1; step <= campaign.history().tree().steps(); ++step)
            stored += campaign.history().label(step);
        return stored;
    });
}

TEST_F(InAnyLanguage, ABestResultIsStoredAlikeAndShownInTheReadersLanguage) {
    const std::unique_ptr<Session> won = play_of(puzzle_json, {"rotate 0 0 ccw", "rotate 2 1 cw"});
    BestResults(home.path()).note_win(*won);
    expect_the_same([&] {
        EXPECT_EQ(BestResults(home.path()).of(won->level(0)), won->position(won->head()).summary);
        const TempFolder state;
        BestResults(state.path()).note_win(*won);
        return read_file(state / "best-results.jsonl");
    });
}

TEST_F(InAnyLanguage, AnUntitledDocumentIsStoredAlikeAndListedInTheReadersLanguage) {
    expect_the_same([] {
        const TempFolder state;
        HistoryStore store(state.path());
        DocumentInfo info;
        info.folder = store.new_folder();
        info.name = tr("Untitled {game}", tr("Treasure Hunt"));
        info.edit_journal = info.folder / "edit.ludolog";
        HistoryStore::store(info);
        std::string note = read_file(fs::directory_iterator(info.folder)->path());
        state.put(info.edit_journal, "");
        EXPECT_EQ(store.documents().at(0).name, info.name);
        return note;
    });
}

TEST_F(InAnyLanguage, ATakenSuggestionIsStoredInEnglishAndLabelledInTheReadersLanguage) {
    open_level(workspace, home.put("game.txt", SmallGame{.levels = "P*#.O\n..#.."}.text()), 0);
    tab().assistant().ask(Goal::Winnable);
    loop.run_until([&] { return !tab().assistant().is_searching(); });
    const InLanguage meanwhile(*find_language("pl"));
    take_suggestion(tab(), 0);
    EXPECT_EQ(tab().session().tree().command(1), "suggestion Removed Wall at (2, 0)");
    EXPECT_THAT(tab().session().label(1), AllOf(HasSubstr("(2, 0)"), Not(HasSubstr("Removed"))));
}

TEST_F(InAnyLanguage, APaintedStepIsLabelledInTheReadersLanguage) {
    const auto edit = edit_of(SmallGame{.levels = "P*#.O"}.text(),
                              {"put 3 0 Crate+Target", "remove Crate 1 0 3 0", "erase 2 0"});
    EXPECT_EQ(edit->label(1), "Put Crate and Target at (3, 0)");
    const InLanguage meanwhile(*find_language("de"));
    EXPECT_EQ(edit->label(1), tr("Put {things} at {cell}", "Crate und Target", "(3, 0)"));
    EXPECT_EQ(edit->label(2),
              trn("Remove {things} from {count} cell", "Remove {things} from {count} cells", 2, "Crate"));
    EXPECT_EQ(edit->label(3), tr("Erase {cell}", "(2, 0)"));
}

TEST_F(InAnyLanguage, EveryTipStillEndsInItsKey) {
    for (const Game* game : games()) {
        edit_level(workspace, starter_level(*game));
        expect_the_same([&] {
            const std::vector<KeyRow> rows = list_keys({}, workspace);
            std::string keys = std::to_string(rows.size());
            for (const KeyRow& row : rows) keys += row.keys.size() == 1 ? row.keys : "";
            return keys;
        });
    }
}

TEST_F(InAnyLanguage, TheListOfKeysSaysWhatEachDoesInTheReadersLanguage) {
    for (const Game* game : games()) {
        workspace.add(
            std::make_unique<Document>(services.store, std::move(*game->play(starter_level(*game), 1))));
        const std::vector<KeyRow> english = list_keys({}, workspace);
        const InLanguage meanwhile(*find_language("pl"));
        for (const KeyRow& row : list_keys({}, workspace))
            EXPECT_THAT(english, Not(Contains(Field(&KeyRow::action, row.action))));
    }
}

TEST_F(InAnyLanguage, ASearchIgnoresTheCaseOfEveryLetter) {
    const std::vector<MenuCommand> menus{{"Datei", "Öffnen…", "", [] {}, [] { return true; }}};
    EXPECT_THAT(search_commands("öff", menus, nullptr), SizeIs(1));
}

}  // namespace
}  // namespace ludolog::workbench
