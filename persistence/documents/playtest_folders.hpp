#pragma once

// Where the recorded plays of a document's edit are kept. These need an edit, and throw FileError.

#include <vector>

#include "persistence/campaigns/playtest.hpp"
#include "persistence/documents/document_journals.hpp"

namespace ludolog {

/// What it takes to find a level's plays, on any thread.
struct PlaySources {
    /// Beside the edit's journal. All that is in it was played on this level.
    fs::path own_folder{};
    /// Its file is empty unless the level has one.
    DocumentInfo info{};
};

PlaySources play_sources(const DocumentJournals& journals);

/// Runs them on a version of the level, and adds them to `heat`. Those beside a campaign that belong to its
/// other levels are left out, unless those share its rules.
std::vector<Playtest> run_playtests(const PlaySources& sources, const AnyLevel& level, Heat& heat,
                                    const Budget& budget);

/// Copies a tester's file to `NAME.plays`, beside the level's file or else beside the journal. One
/// with plays of a whole folder of levels goes beside that.
void add_playtest(DocumentJournals& journals, const fs::path& file);
void add_playtest(const fs::path& campaign, const fs::path& file);
/// Stores a play there under the name `intended-solution`, and removes those of the same level that had it.
void keep_as_intended(DocumentJournals& journals, const Session& play);
/// Moves one to a hidden folder beside it.
void remove_playtest(DocumentJournals& journals, const fs::path& file);

/// The test plays go with it. The old files are removed only if they were in the history store.
void move_edit_journal(DocumentJournals& journals, const fs::path& path);

}  // namespace ludolog
