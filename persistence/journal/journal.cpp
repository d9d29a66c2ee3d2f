#include "persistence/journal/journal.hpp"

#include <fcntl.h>

#include "domain/core/text.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {
namespace {

File open_as_the_writer(const fs::path& path) {
    for (;;) {
        File file(path, O_RDWR);
        if (!file.try_lock()) throw FileError("write", path, FileError::in_use);
        // Between opening and locking, the last writer may have put a new file in its place.
        if (file.is_at(path)) return file;
    }
}

}  // namespace

Journal::Journal(std::unique_ptr<Session> session) : session_(std::move(session)), encoder_(*session_) {
    session_->set_sink([this] { catch_up(); });
}

Journal::~Journal() {
    try {
        if (has_file()) save();
    } catch (const FileError&) {
        // An owner that can still act on a failure calls `save` itself first.
        return;
    }
}

std::unique_ptr<Journal> Journal::open(const fs::path& path, Diagnostics& warnings) {
    File file;
    std::optional<std::string> read_only;
    try {
        file = open_as_the_writer(path);
    } catch (const FileError& failure) {
        read_only = failure.what();
    }
    const std::string bytes = read_only ? read_file(path) : file.read_all();
    DecodedJournal decoded = decode_journal(bytes);
    append(warnings, decoded.warnings);
    auto journal = std::make_unique<Journal>(std::move(decoded.session));
    journal->adopt(std::move(file), path, decoded.good_size);
    journal->read_only_ = read_only;
    journal->torn_tail_ = bytes.substr(decoded.good_size);
    journal->needs_trim_ = !journal->torn_tail_.empty();
    return journal;
}

void Journal::adopt(File file, const fs::path& path, std::size_t size) {
    syncer_.reset();
    file_ = std::move(file);
    path_ = path;
    written_records_ = session_->tree().records().size();
    good_size_ = size;
    needs_trim_ = false;
    torn_tail_.clear();
    read_only_.reset();
    trouble_.reset();
}

void Journal::save_as(const fs::path& path) {
    if (file_.is_at(path)) put_torn_tail_aside();
    const std::string bytes = encoder_.whole();
    adopt(replace_file(path, bytes, &file_), path, bytes.size());
}

void Journal::save() {
    if (read_only_) throw FileError("write", path_, "It is open for reading only");
    if (!has_file() && !choose_path_) return;
    write_outstanding();
    if (syncer_) syncer_->sync_now();
    if ((syncer_ && syncer_->has_failed()) || !file_.is_at(path_)) write_anew();
}

/// After a failed sync, or when the file has been taken from under us, as by a checkout or a
/// syncing service. What another program has put in its place is not ours to overwrite.
void Journal::write_anew() {
    const fs::path old = path_;
    if (file_.is_at(old) || !path_exists(old)) return save_as(old);
    save_as(unused_path(cat((old.parent_path() / old.stem()).string(), "-conflict-"), ".ludolog"));
    news_ = cat("Another program has replaced ", printable(old.filename().string()),
                ". This history goes on in ", printable(path_.filename().string()), ".");
}

void Journal::catch_up() {
    if (read_only_ || (!has_file() && !choose_path_)) return;
    try {
        write_outstanding();
    } catch (const FileError& failure) {
        trouble_ = failure.what();
    }
}

void Journal::put_torn_tail_aside() {
    if (!torn_tail_.empty()) replace_file(unused_path(cat(path_.string(), ".torn-"), ""), torn_tail_);
    torn_tail_.clear();
}

void Journal::write_outstanding() {
    if (!has_file()) return save_as(choose_path_());
    if (syncer_ && syncer_->has_failed()) return write_anew();
    const std::size_t records = session_->tree().records().size();
    if (written_records_ == records) return;

    // Trim first: a good record after half a record would read as damage.
    put_torn_tail_aside();
    if (needs_trim_) file_.truncate(good_size_);
    const std::string bytes = encoder_.records_from(written_records_, good_size_);
    needs_trim_ = true;
    file_.write_at(good_size_, bytes);
    needs_trim_ = false;
    good_size_ += bytes.size();
    written_records_ = records;
    trouble_.reset();
    if (!syncer_) {
        const auto sync = [this] { return file_.sync() && file_.is_at(path_); };
        syncer_ = std::make_unique<Syncer>(
            sync, alarm_ ? alarm_ : [] {});
    }
    syncer_->note_write();
}

}  // namespace ludolog
