#include "persistence/documents/document.hpp"

#include "domain/core/text.hpp"
#include "persistence/documents/fingerprint.hpp"
#include "persistence/system/host.hpp"

namespace ludolog {

std::unique_ptr<Document> Document::for_session(const Shelf& shelf, std::unique_ptr<Session> session) {
    std::unique_ptr<Document> document(new Document(shelf));
    document->adopt(std::move(session));
    return document;
}

std::unique_ptr<Document> Document::for_editing(const Shelf& shelf, const AnyLevel& level) {
    return for_session(shelf, level.game().edit(level, fresh_seed()));
}

std::unique_ptr<Document> Document::for_playing(const Shelf& shelf, const AnyLevel& level) {
    return for_session(shelf, std::move(*level.game().play(level, fresh_seed())));
}

std::unique_ptr<Document> Document::open(const Shelf& shelf, const fs::path& path, std::size_t index,
                                         Diagnostics& warnings) {
    const LevelFile file(path);
    const bool is_journal = file.format() == find_format("journal");
    Entry entry = is_journal ? Entry() : file.read(std::min(index, file.size() - 1));
    if (const Diagnostic* fault = first_error(entry.diagnostics)) throw BadInput(*fault);
    append(warnings, entry.diagnostics);

    std::unique_ptr<Document> document;
    const std::optional<Note> note = entry.session ? std::nullopt : shelf.note_of(path, index);
    if (note && !is_journal && !note->edit_journal.empty()) {
        try {
            document = resume(shelf, *note, warnings);
            if (!document->edit_ || &document->game() != entry.game) document.reset();
        } catch (const std::runtime_error& fault) {
            warnings.push_back(
                warning("lost-history", cat("The level's earlier history cannot be used. ", fault.what())));
        }
    }
    if (!document) document.reset(new Document(shelf));
    if (is_journal) {
        document->adopt(Journal::open(fs::absolute(path), warnings));
        // Its old note is taken over, so that a crash that it tells of is not reported for ever.
        if (auto claimed = note && note->mode == document->mode() ? Shelf::claim(note->folder) : std::nullopt;
            claimed && !note->is_unsaved) {
            document->note_.folder = note->folder;
            document->claim_ = std::move(*claimed);
        }
    } else if (entry.session) {
        document->adopt(std::move(entry.session));
    } else if (entry.level) {
        document->take_in(*entry.level);
    }
    document->note_.file = fs::absolute(path);
    document->note_.format = file.format()->name;
    document->note_.index = index;
    return document;
}

std::unique_ptr<Document> Document::resume(const Shelf& shelf, const Note& note, Diagnostics& warnings) {
    std::optional<File> claimed = Shelf::claim(note.folder);
    if (!claimed) throw FileError("open", note.folder, FileError::in_use);
    std::unique_ptr<Document> document(new Document(shelf));
    for (const fs::path& path : {note.edit_journal, note.play_journal}) {
        if (path_exists(path)) document->adopt(Journal::open(path, warnings));
    }
    if (!document->edit_ && !document->play_) throw FileError("open", note.folder, "Its journals are gone");
    const bool has_both = document->edit_ && document->play_;
    const Mode only = document->mode();
    document->note_ = note;
    document->claim_ = std::move(*claimed);
    if (!has_both) {
        document->note_.mode = only;
        document->note_.tested_step.reset();
    }
    return document;
}

Document::~Document() {
    if (claim_.is_open()) try_store_note(false);
}

void Document::adopt(std::unique_ptr<Journal> journal) {
    note_.mode = journal->session().mode();
    journal->keep_at([this, mode = note_.mode] { return new_journal_path(mode); });
    journal->set_alarm(alarm_);
    (note_.mode == Mode::Edit ? edit_ : play_) = std::move(journal);
    note_is_stored_ = false;
}

/// If the file has changed since it was last seen, its level becomes the next step of the history.
void Document::take_in(const AnyLevel& level_in_file) {
    const std::string in_file = fingerprint(level_in_file);
    if (!edit_) adopt(level_in_file.game().edit(level_in_file, fresh_seed()));
    note_.mode = Mode::Edit;
    if (in_file != note_.saved_level && in_file != fingerprint(level())) {
        std::ignore = edit_->session().import(level_in_file, wall_clock());
    }
    note_.saved_level = in_file;
}

std::string Document::name() const {
    const Session& leading = edit_ ? edit_->session() : play_->session();
    const std::string title = leading.level(leading.head()).heading().title;
    if (!trimmed(title).empty()) return title;
    if (!note_.file.empty())
        return cat(note_.file.filename().string(), note_.index > 0 ? cat(" · ", note_.index) : "");
    return cat(edit_ ? "Untitled " : "", game().info().title);
}

bool Document::is_unsaved() const {
    const auto is_shelved = [this](const Journal& journal) {
        return journal.session().tree().steps() > 0 &&
               (journal.path().empty() || shelf_.holds(journal.path()));
    };
    if (edit_ && is_shelved(*edit_) &&
        fingerprint(edit_->session().level(edit_->session().head())) != note_.saved_level) {
        return true;
    }
    return play_ && !note_.tested_step && play_->has_file() && is_shelved(*play_) &&
           play_->session().status(play_->session().head()) == Status::Playing;
}

std::optional<std::string> Document::trouble() const {
    if (edit_ && edit_->trouble()) return edit_->trouble();
    return play_ ? play_->trouble() : std::nullopt;
}

void Document::set_alarm(const std::function<void()>& alarm) {
    alarm_ = alarm;
    for (Journal* each : {edit_.get(), play_.get()}) {
        if (each != nullptr) each->set_alarm(alarm);
    }
}

void Document::catch_up() {
    for (Journal* each : {edit_.get(), play_.get()}) {
        if (each != nullptr && (each->has_file() || each->trouble())) each->catch_up();
    }
}

Outcome Document::execute(std::string_view command) {
    if (read_only())
        return Refusal{"This journal is open for reading only. Save As makes a copy to go on with."};
    Outcome outcome = journal().session().execute(command, wall_clock());
    if (outcome && !note_is_stored_) try_store_note(true);
    return outcome;
}

Outcome Document::replace_play(const AnyLevel& level, std::optional<StepId> tested_step) {
    if (play_ && play_->trouble())
        return Refusal{"This play is only in memory. Use Save As before you leave it."};
    Result<std::unique_ptr<Session>> session = level.game().play(level, fresh_seed());
    if (!session) return session.refusal();
    if (!edit_) note_.file.clear();
    note_.tested_step = tested_step;
    note_.play_journal.clear();
    adopt(std::move(*session));
    return Done{};
}

Outcome Document::start_play(const AnyLevel& level) {
    return replace_play(level, std::nullopt);
}

Outcome Document::switch_to(Mode mode) {
    if (mode == note_.mode) return Done{};
    if (mode == Mode::Edit && !note_.tested_step) return edit_this_position();
    if (mode == Mode::Play) {
        const StepId step = session().head();
        const bool goes_on = play_ && note_.tested_step == step &&
                             play_->session().status(play_->session().head()) == Status::Playing;
        Random chance(fresh_seed());
        if (!goes_on) return replace_play(game().for_test_play(level(), chance), step);
    }
    note_.mode = mode;
    note_is_stored_ = false;
    return Done{};
}

Outcome Document::edit_this_position() {
    const AnyLevel board = level();
    if (!edit_) {
        adopt(game().edit(board, fresh_seed()));
        note_.file.clear();
    } else if (edit_->read_only()) {
        return Refusal{"The edit is open for reading only."};
    } else if (fingerprint(board) != fingerprint(edit_->session().level(edit_->session().head()))) {
        if (Outcome taken = edit_->session().import(board, wall_clock()); !taken) return taken;
    }
    note_.mode = Mode::Edit;
    note_.tested_step = edit_->session().head();
    note_is_stored_ = false;
    return Done{};
}

const fs::path& Document::folder() {
    if (note_.folder.empty()) {
        note_.folder = shelf_.new_folder();
        claim_ = Shelf::claim(note_.folder).value_or(File());
    }
    return note_.folder;
}

fs::path Document::new_journal_path(Mode mode) {
    fs::path path = folder() / "edit.ludolog";
    if (mode == Mode::Play) {
        // A test play belongs to its edit, which therefore needs a file now too.
        if (note_.tested_step && edit_->path().empty()) edit_->save();
        const fs::path plays = plays_folder(note_.tested_step ? edit_->path() : path);
        make_folders(plays);
        path = unused_path(plays / "play-", ".ludolog");
    }
    // The note comes first: a crash between the two must not leave a journal that nothing points to.
    (mode == Mode::Edit ? note_.edit_journal : note_.play_journal) = path;
    store_note(true);
    return path;
}

void Document::store_note(bool is_open) {
    folder();
    if (edit_ && !edit_->path().empty()) note_.edit_journal = edit_->path();
    if (play_ && !play_->path().empty()) note_.play_journal = play_->path();
    note_.name = name();
    note_.changed_at = wall_clock();
    note_.is_open = is_open;
    note_.is_unsaved = is_unsaved();
    Shelf::store(note_);
    note_is_stored_ = true;
}

void Document::try_store_note(bool is_open) {
    try {
        store_note(is_open);
    } catch (const FileError&) {
        // The journals report their own trouble, and the next action tries the note again.
        note_is_stored_ = false;
    }
}

}  // namespace ludolog
