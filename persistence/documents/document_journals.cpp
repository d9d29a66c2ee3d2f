#include "persistence/documents/document_journals.hpp"

#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/system/host.hpp"

namespace ludolog {

DocumentJournals::~DocumentJournals() {
    if (claim_.is_open()) try_write_info(false);
}

void DocumentJournals::resume(const DocumentInfo& info, Diagnostics& warnings) {
    std::optional<File> claimed = HistoryStore::claim(info.folder);
    if (!claimed) throw FileError(FileAction::Open, info.folder, FileError::in_use());
    for (const fs::path& path : {info.edit_journal, info.play_journal}) {
        if (path_exists(path)) adopt(Journal::open(path, warnings));
    }
    if (!edit_ && !play_) throw FileError(FileAction::Open, info.folder, tr("Its journals are gone"));
    const Mode only = std::exchange(info_, info).mode;
    claim_ = std::move(*claimed);
    if (edit_ && play_) return;
    info_.mode = only;
    info_.play_step.reset();
    info_.is_test_play = false;
}

void DocumentJournals::adopt(std::unique_ptr<Journal> journal) {
    const Mode mode = change_info().mode = journal->session().mode();
    journal->keep_at([this, mode] { return new_journal_path(mode); });
    journal->set_change_listener(on_change_);
    journal->set_record_listener([this] {
        if (!is_info_stored_ || !info_.is_open) try_write_info(true);
    });
    (mode == Mode::Edit ? edit_ : play_) = std::move(journal);
}

void DocumentJournals::drop_play() {
    play_.reset();
    info_.play_journal.clear();
    info_.play_step.reset();
    store_info();
}

DocumentInfo& DocumentJournals::change_info() {
    is_info_stored_ = false;
    return info_;
}

void DocumentJournals::note_saved(StepId step) {
    const AnyLevel level = edit_->session().level(step);
    change_info().saved_level = fingerprint(level);
    info_.saved_keys = saved_keys_of(level);
    info_.saved_step = step;
}

void DocumentJournals::store_info(bool creates) {
    if (creates || claim_.is_open()) try_write_info(true);
}

const fs::path& DocumentJournals::folder() {
    if (info_.folder.empty()) {
        info_.folder = store_.new_folder();
        claim_ = HistoryStore::claim(info_.folder).value_or(File());
    }
    return info_.folder;
}

std::string DocumentJournals::name() const {
    const AnyLevel level = level_at_head(edit_ ? *edit_ : *play_);
    if (!trimmed(level.heading().title).empty()) return level.heading().title;
    const bool is_one_of_many = info_.index > 0 || level.game().source();
    if (!info_.file.empty())
        return summary_line(
            {info_.file.filename().string(), is_one_of_many ? std::to_string(info_.index + 1) : ""});
    return edit_ ? tr("Untitled {game}", level.game().info().title) : level.game_title();
}

bool DocumentJournals::has_unfinished_game() const {
    return play_ && !info_.is_test_play && store_.holds(play_->path()) &&
           play_->session().tree().steps() > 0 && !play_->session().is_over();
}

bool DocumentJournals::is_unsaved() const {
    if (has_unfinished_game()) return true;
    if (!edit_ || edit_->session().tree().steps() == 0) return false;
    const bool is_in_store = edit_->path().empty() || store_.holds(edit_->path());
    return is_in_store && !info_.is_as_saved(level_at_head(*edit_));
}

std::vector<Journal*> DocumentJournals::both() const {
    std::vector<Journal*> journals{edit_.get(), play_.get()};
    std::erase(journals, nullptr);
    return journals;
}

std::optional<std::string> DocumentJournals::write_error() const {
    if (edit_ && edit_->write_error()) return edit_->write_error();
    return play_ ? play_->write_error() : std::nullopt;
}

void DocumentJournals::set_change_listener(const std::function<void()>& listener) {
    on_change_ = listener;
    for (Journal* each : both()) each->set_change_listener(listener);
}

void DocumentJournals::catch_up() {
    for (Journal* each : both()) {
        if (each->has_file() || each->write_error()) each->catch_up();
    }
}

std::optional<std::string> DocumentJournals::flush() try {
    for (Journal* each : both()) {
        if (each->has_file() || each->write_error()) each->save();
    }
    return std::nullopt;
} catch (const FileError& failure) {
    return failure.what();
}

std::optional<std::string> DocumentJournals::take_relocation_notice() {
    for (Journal* each : both()) {
        std::optional<std::string> notice = each->take_relocation_notice();
        if (!notice) continue;
        if (info_.format == "journal" && (each == edit_.get() || !edit_)) info_.file = each->path();
        store_info();
        return notice;
    }
    return std::nullopt;
}

/// Beside the level's file, where git and CI see it, under a name that no colleague's play has.
std::optional<fs::path> DocumentJournals::shared_play_path() const try {
    if (!info_.is_test_play || !info_.has_level_file() || !path_exists(info_.file)) return std::nullopt;
    const fs::path plays = plays_folder(info_.file);
    make_folders(plays);
    return unused_path(plays / fmt::format("play-{}-", fresh_seed()), ".ludolog");
} catch (const FileError&) {
    return std::nullopt;
}

fs::path DocumentJournals::new_journal_path(Mode mode) {
    fs::path path = folder() / "edit.ludolog";
    // A test play belongs to its edit, which therefore needs a file now too.
    if (mode == Mode::Play && info_.is_test_play && edit_->path().empty()) edit_->save();
    if (const std::optional<fs::path> shared = mode == Mode::Play ? shared_play_path() : std::nullopt) {
        path = *shared;
    } else if (mode == Mode::Play) {
        const fs::path plays = plays_folder(info_.is_test_play ? edit_->path() : path);
        make_folders(plays);
        path = unused_path(plays / "play-", ".ludolog");
    }
    // The info comes first: a crash between the two must not leave a journal that nothing points to.
    (mode == Mode::Edit ? info_.edit_journal : info_.play_journal) = path;
    write_info(true);
    return path;
}

void DocumentJournals::write_info(bool is_open) {
    folder();
    if (edit_ && !edit_->path().empty()) info_.edit_journal = edit_->path();
    if (play_ && !play_->path().empty()) info_.play_journal = play_->path();
    info_.name = name();
    info_.changed_at = wall_clock();
    info_.is_open = is_open;
    info_.is_unsaved = is_unsaved();
    HistoryStore::store(info_);
    is_info_stored_ = true;
}

void DocumentJournals::try_write_info(bool is_open) {
    try {
        write_info(is_open);
    } catch (const FileError&) {
        // The journals report their own errors, and the next record tries this again.
        is_info_stored_ = false;
    }
}

}  // namespace ludolog
