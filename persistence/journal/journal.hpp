#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "domain/core/session.hpp"
#include "persistence/journal/encoding.hpp"
#include "persistence/journal/syncer.hpp"
#include "persistence/system/file.hpp"

namespace ludolog {

/// A session and the file that each of its records is appended to at once. A failed write costs
/// nothing that is in memory: it shows in `trouble`, and the next record tries again.
class Journal {
public:
    /// In memory only, until `save_as` or `keep_at`.
    explicit Journal(std::unique_ptr<Session> session);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    ~Journal();

    /// Opens a file to go on with it, and does not change it before the first new record. Throws
    /// FileError, and BadInput if the file is damaged or newer.
    static std::unique_ptr<Journal> open(const fs::path& path, Diagnostics& warnings);

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    /// Empty while there is none.
    const fs::path& path() const { return path_; }
    bool has_file() const { return file_.is_open(); }

    /// Why the file may not be written, as when another program got there first.
    const std::optional<std::string>& read_only() const { return read_only_; }
    /// Why some records are only in memory.
    const std::optional<std::string>& trouble() const { return trouble_; }
    /// Says, once, that the journal has had to move to another file.
    std::optional<std::string> take_news() { return std::exchange(news_, std::nullopt); }

    /// Writes the whole history to `path` and goes on there. Throws FileError.
    void save_as(const fs::path& path);
    /// The file is made with the first record, so that merely looking at a level leaves none.
    /// `choose_path` may throw FileError.
    void keep_at(std::function<fs::path()> choose_path) { choose_path_ = std::move(choose_path); }
    /// Writes what is outstanding and waits for the disk. Throws FileError.
    void save();

    /// Writes what is outstanding. The session calls this; so should the owner after an alarm.
    void catch_up();
    /// Called, on another thread, when a sync has failed.
    void set_alarm(std::function<void()> alarm) { alarm_ = std::move(alarm); }

private:
    void adopt(File file, const fs::path& path, std::size_t size);
    void write_outstanding();
    void write_anew();
    void put_torn_tail_aside();

    std::unique_ptr<Session> session_;
    JournalEncoder encoder_;
    std::function<fs::path()> choose_path_;
    std::function<void()> alarm_;
    fs::path path_;
    File file_;
    std::unique_ptr<Syncer> syncer_;
    std::size_t written_records_ = 0;
    std::size_t good_size_ = 0;
    /// Whether the file may be longer than `good_size_`.
    bool needs_trim_ = false;
    /// The torn tail that the file was opened with, until it has been put aside.
    std::string torn_tail_;
    std::optional<std::string> read_only_;
    std::optional<std::string> trouble_;
    std::optional<std::string> news_;
};

}  // namespace ludolog
