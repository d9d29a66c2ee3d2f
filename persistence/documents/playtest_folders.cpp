#include "persistence/documents/playtest_folders.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {
namespace {

/// Keeps the file's name if it is free. Adds an extension if a search of the folder would miss it.
fs::path free_name_for(const fs::path& file, const fs::path& folder) {
    const bool is_found = format_for_extension(file.extension().string()) != nullptr &&
                          !file.filename().string().starts_with('.');
    const fs::path name =
        is_found ? file.filename() : fs::path(fmt::format("play-{}.json", file.filename().string()));
    return path_exists(folder / name)
               ? unused_path(folder / fmt::format("{}-", name.stem().string()), name.extension().string())
               : folder / name;
}

fs::path plays_folder_of(DocumentJournals& journals) {
    const bool has_file = journals.info().has_level_file();
    if (!has_file && journals.edit()->path().empty()) journals.edit()->save();
    return plays_folder(has_file ? journals.info().file : journals.edit()->path());
}

void store_playtest(const fs::path& folder, const fs::path& name, const std::string& bytes) {
    make_folders(folder);
    replace_file(free_name_for(name, folder), bytes);
}

/// Whether a file has plays of the other levels in a level file's folder.
bool has_plays_of_neighbours(const fs::path& plays, const fs::path& level_file) {
    if (RecordedPlays(plays).size() == 1) return false;
    const Story story = Story::directly_in(level_file.parent_path());
    const std::vector<Playtest> tests = Playtester(story.read_all()).run({plays});
    return std::any_of(tests.begin(), tests.end(), [&](const Playtest& test) {
        return test.level && !is_same_file(story.place(*test.level).file, level_file);
    });
}

void run_own_plays(const fs::path& folder, const AnyLevel& level, Heat& heat, const Budget& budget,
                   std::vector<Playtest>& tests) {
    for (const PlayFile& file : plays_in(folder)) {
        if (budget.is_cancelled()) return;
        const auto run = [&](const Session& play) {
            return &play.game() == &level.game()
                       ? Playtest::run(file.path, play, level, &heat)
                       : Playtest{file.path, tr("This is a play of another level.")};
        };
        for (Playtest& test : test_each_play(file.path, run)) tests.push_back(std::move(test));
    }
}

/// The plays of the levels that share a level's rules, under those rules as they are in the editor.
class SharedRulesTest {
public:
    SharedRulesTest(const Story& story, const Story::Place& place, const AnyLevel& level)
        : story_(story), place_(place), level_(level) {}

    /// Those of a file's plays that are not of the level with that index.
    void run(const PlayFile& file, std::size_t own, std::vector<Playtest>& tests) {
        if (!tester_) prepare();
        for (Playtest& test : tester_->run(file)) {
            if (!test.level || test.level == own || story_.place(*test.level).file != place_.file) continue;
            const std::size_t index = story_.place(*test.level).index;
            const std::string& title = levels_[*test.level]->heading().title;
            test.other_level = title.empty() ? tr("Level {number}", index + 1)
                                             : tr("Level {number}, {title}", index + 1, title);
            test.level = index;
            tests.push_back(std::move(test));
        }
    }

private:
    void prepare() {
        const RuleSource& source = *level_.game().source();
        levels_ = story_.read_all();
        for (std::size_t index = 0; index < levels_.size(); ++index) {
            if (levels_[index] && story_.place(index).file == place_.file)
                levels_[index] = source.with_text(*levels_[index], source.text(level_));
        }
        tester_.emplace(levels_);
    }

    const Story& story_;
    const Story::Place& place_;
    const AnyLevel& level_;
    std::vector<std::optional<AnyLevel>> levels_;
    std::optional<Playtester> tester_;
};

void run_campaigns_plays(const DocumentInfo& info, const AnyLevel& level, Heat& heat, const Budget& budget,
                         std::vector<Playtest>& tests) {
    if (!path_exists(info.file)) return;
    const auto file = std::make_shared<const LevelFile>(info.file);
    std::vector<PlayFile> plays = plays_beside(Story(info.file, file));
    const fs::path folder = info.file.parent_path();
    for (const fs::path& other : {folder, info.former_file}) {
        for (const PlayFile& play :
             other.empty() ? std::vector<PlayFile>() : plays_in(plays_folder(other), std::nullopt, true)) {
            if (std::none_of(plays.begin(), plays.end(),
                             [&](const PlayFile& known) { return known.path == play.path; }))
                plays.push_back(play);
        }
    }
    if (plays.empty()) return;

    // Its neighbours tell their plays from its own.
    const bool has_strays = std::any_of(plays.begin(), plays.end(), std::mem_fn(&PlayFile::is_stray));
    const Story::Place place{
        info.file,
        find_level(*file, info.index, info.saved_level).value_or(std::min(info.index, file->size() - 1))};
    Story story = has_strays ? Story::directly_in(folder) : Story(info.file, file);
    if (!story.index_of(place)) story = Story(info.file, file);
    const std::size_t index = story.index_of(place).value_or(0);
    Playtester tester(story.read_all());
    tester.restrict_to(index, level);
    const Story::Place own = story.place(index);
    SharedRulesTest others(story, own, level);
    for (const PlayFile& play : plays) {
        if (budget.is_cancelled()) return;
        bool has_siblings = false;
        for (Playtest& test :
             tester.run({play.path, play.level ? std::optional(index) : std::nullopt}, &heat)) {
            has_siblings = has_siblings || test.is_of_a_sibling;
            if (test.level || (play.level && !test.play)) tests.push_back(std::move(test));
        }
        if (has_siblings && level.game().source() && file->shared_lines() > 0)
            others.run({play.path}, index, tests);
    }
}

}  // namespace

PlaySources play_sources(const DocumentJournals& journals) {
    const fs::path& journal = journals.edit()->path();
    return {journal.empty() ? fs::path() : plays_folder(journal),
            journals.info().has_level_file() ? journals.info() : DocumentInfo()};
}

std::vector<Playtest> run_playtests(const PlaySources& sources, const AnyLevel& level, Heat& heat,
                                    const Budget& budget) {
    std::vector<Playtest> tests;
    const auto attempt = [&](const fs::path& source, const auto& run) {
        try {
            if (!source.empty()) run();
        } catch (const FileError& failure) {
            tests.push_back({source, failure.what(), true});
        }
    };
    attempt(sources.info.file, [&] { run_campaigns_plays(sources.info, level, heat, budget, tests); });
    attempt(sources.own_folder, [&] { run_own_plays(sources.own_folder, level, heat, budget, tests); });
    return tests;
}

void add_playtest(DocumentJournals& journals, const fs::path& file) {
    const DocumentInfo& info = journals.info();
    if (info.has_level_file() && has_plays_of_neighbours(file, info.file))
        return add_playtest(info.file.parent_path(), file);
    store_playtest(plays_folder_of(journals), file, read_file(file));
}

void add_playtest(const fs::path& campaign, const fs::path& file) {
    store_playtest(plays_folder(campaign), file, read_file(file));
}

void keep_as_intended(DocumentJournals& journals, const Session& play) {
    const fs::path name = "intended-solution.ludolog";
    const AnyLevel level = play.level(0);
    Heat heat;
    // The levels of a pack share a folder, so the name alone does not tell whose a play is.
    for (const Playtest& test : run_playtests(play_sources(journals), level, heat, {})) {
        if (test.trouble.empty() && test.other_level.empty() &&
            test.file.stem().string().starts_with(name.stem().string()))
            remove_playtest(journals, test.file);
    }
    store_playtest(plays_folder_of(journals), name, JournalEncoder(play).whole());
}

void remove_playtest(DocumentJournals& journals, const fs::path& file) {
    if (journals.info().mode == Mode::Edit && journals.play() != nullptr && journals.play()->path() == file &&
        !journals.play()->write_error()) {
        journals.drop_play();
    }
    const fs::path bin = file.parent_path() / ".removed";
    make_folders(bin);
    std::error_code failure;
    fs::rename(file, free_name_for(file, bin), failure);
    if (failure) throw FileError(FileAction::Move, file, failure.value());
}

void move_edit_journal(DocumentJournals& journals, const fs::path& path) {
    const fs::path old = journals.edit()->path();
    if (old.empty() || is_same_file(old, path)) return journals.edit()->save_as(path);
    // The journal moves last, so that a failure leaves the document where it was.
    const fs::path old_plays = plays_folder(old);
    for (const fs::path& play :
         path_exists(old_plays) ? find_level_files(old_plays) : std::vector<fs::path>()) {
        make_folders(plays_folder(path));
        const fs::path copy = free_name_for(play, plays_folder(path));
        if (journals.play() != nullptr && journals.play()->path() == play) {
            journals.play()->save_as(copy);
        } else {
            replace_file(copy, read_file(play));
        }
    }
    journals.edit()->save_as(path);
    if (journals.store().holds(old)) {
        std::error_code ignored;
        fs::remove(old, ignored);
        fs::remove_all(old_plays, ignored);
    }
}

}  // namespace ludolog
