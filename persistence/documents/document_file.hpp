#pragma once

#include "persistence/documents/bookmark.hpp"
#include "persistence/documents/document_journals.hpp"
#include "persistence/documents/outside_version.hpp"

namespace ludolog {

/// The user's file of a document, and saving to it. Whatever reads or writes throws FileError.
class DocumentFile {
public:
    explicit DocumentFile(DocumentJournals& journals) : journals_(journals) {}

    /// The one that was opened or saved as, if any.
    const fs::path& path() const { return info().file; }
    bool is(const fs::path& path, std::size_t index) const;
    /// Or in a game's file, which is saved in the same way.
    bool is_in_pack() const;
    /// Notes where the saved level is, and which others are in the file as it has been read, if it has.
    void bookmark_level(const LevelFile* file);

    /// Where Save writes, or nothing if it has to ask.
    std::optional<fs::path> save_path() const;
    /// Takes what another program has done to the level into the edit. Refuses a file that no longer has a
    /// level of this game.
    Result<Taken> follow(const SettleConflicts& settle = {});
    Outcome check_saveable() const;

    // These merge what another program has done to the level, and refuse if that conflicts.
    Outcome save();
    /// Writes the edit's level to its level file or pack, in either mode. All else in that file stays.
    Outcome save_level(const SettleConflicts& settle = {});
    /// A play is saved as a journal, and an edit as a journal or a level.
    Outcome save_as(const fs::path& path, const Format& format);

private:
    const DocumentInfo& info() const { return journals_.info(); }
    LevelFile file_from(std::string bytes) const;
    Result<Taken> take_level_of(const LevelFile& file, std::size_t index, const SettleConflicts& settle);
    Result<std::string> with_edited_level(const std::string& bytes, const SettleConflicts& settle);

    DocumentJournals& journals_;
    Bookmark bookmark_;
};

/// Writes the level at the head alone, or the current branch alone, without what was undone.
Outcome export_session(const Session& session, const fs::path& path, const Format& format,
                       Diagnostics& losses);

}  // namespace ludolog
