#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "persistence/formats/format.hpp"
#include "persistence/formats/text_encoding.hpp"
#include "persistence/system/file.hpp"

namespace ludolog {

/// A file's bytes, unless there are more than such a file may have.
struct FileBytes {
    std::string bytes;
    bool is_too_large = false;
    /// Not 0 for a long journal, of which only the start has been read, since it can be streamed.
    std::size_t journal_size = 0;

    /// `start` is what has been read already. Throws FileError.
    static FileBytes rest_of(const File& file, const fs::path& path, std::string start = {});
};

/// A file in any format, recognised by its content. Its levels are read one by one, on any thread.
class LevelFile {
public:
    /// Throws FileError.
    explicit LevelFile(const fs::path& path)
        : LevelFile(FileBytes::rest_of(open_for_reading(path), path), path) {}
    LevelFile(FileBytes read, const fs::path& path) : LevelFile(std::move(read), path, path) {}
    /// Of a copy, which is read as if it stood at `original`.
    LevelFile(FileBytes read, const fs::path& path, const fs::path& original);
    /// The extension only tells a pack of one level from a level. Files that the text names are
    /// looked for in `folder`.
    LevelFile(std::string bytes, std::string_view extension, fs::path folder = {});
    /// Later lines of a file that holds a level a line.
    LevelFile(std::string bytes, const Format& format, int first_line);
    LevelFile(const LevelFile&) = delete;
    LevelFile& operator=(const LevelFile&) = delete;

    /// Null if it is in none of our formats.
    const Format* format() const { return format_; }
    /// Well-formed JSON of some other kind, a `.map` that is no XML, as a linker's, or a `.txt` in no format.
    bool is_something_else() const { return is_something_else_; }

    /// At least 1: a file that cannot be parsed has one entry, which says why.
    std::size_t size() const { return readers_.empty() ? excerpts_.size() : readers_.size(); }
    Entry read(std::size_t index) const;

    /// As it was decoded.
    std::string_view text() const { return text_; }
    const TextEncoding& encoding() const { return encoding_; }
    const fs::path& folder() const { return folder_; }
    /// A level's line or block, in a file that is made of those, or else the whole text.
    std::string_view text_of(std::size_t index) const;
    /// How many lines at the top hold for all its levels, as a game's rules do.
    int shared_lines() const;
    bool has_comments() const;

    /// The file's bytes with one level changed, and all else as it is. Refuses what its format cannot keep.
    Result<std::string> with_level(std::size_t index, const AnyLevel& level) const;

private:
    const Excerpt& excerpt_of(std::size_t index) const { return excerpts_.at(readers_.empty() ? index : 0); }
    void decode(std::string bytes);
    void recognise(std::string_view text, std::string_view extension);
    void split_lines(int first_line);
    void split_list();
    void check_encoding(Entry& entry) const;
    void fail_with(const BadInput& fault);
    void fail_unless_text();
    [[noreturn]] void explain_unknown_format(Entry& entry) const;

    std::string text_;
    TextEncoding encoding_;
    bool is_valid_text_ = true;
    fs::path folder_;
    std::shared_ptr<const Value> json_;
    const Format* format_ = nullptr;
    bool is_something_else_ = false;
    std::vector<Excerpt> excerpts_;
    /// Only for a list, whose one excerpt is the whole text.
    std::vector<LevelReader> readers_;
    /// Empty unless its format has blocks.
    Campaign blocks_;
};

/// The error for one of git's conflict markers.
BadInput merge_conflict(std::size_t offset);

/// The files under a folder, in order of their paths. Hidden files and folders are passed over. Throws
/// FileError.
std::vector<fs::path> find_files(const fs::path& folder);
/// Those that have one of our extensions.
std::vector<fs::path> find_level_files(const fs::path& folder);

/// "file:3:7", or the file alone if the diagnostic has no line.
std::string place_of(const fs::path& path, const Diagnostic& diagnostic);

}  // namespace ludolog
