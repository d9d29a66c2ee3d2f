#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "persistence/formats/format.hpp"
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
    LevelFile(FileBytes read, const fs::path& path);
    /// The extension only tells a pack of one level from a level. Files that the text names are
    /// looked for in `folder`.
    LevelFile(std::string bytes, std::string_view extension, fs::path folder = {});
    /// Later lines of a file that holds a level a line.
    LevelFile(std::string bytes, const Format& format, int first_line);
    LevelFile(const LevelFile&) = delete;
    LevelFile& operator=(const LevelFile&) = delete;

    /// Null if it is in none of our formats.
    const Format* format() const { return format_; }
    /// Well-formed JSON of some other kind.
    bool is_something_else() const { return is_something_else_; }

    /// At least 1: a file that cannot be parsed has one entry, which says why.
    std::size_t size() const { return readers_.empty() ? excerpts_.size() : readers_.size(); }
    Entry read(std::size_t index) const;

    /// Whether writing the file anew would lose a comment.
    bool has_comments() const;
    /// Whether exchanging this level would.
    bool has_comments_in(std::size_t index) const;

    /// The whole file with one level exchanged and the others left as they are. Refuses a list.
    Result<std::string> with_level(std::size_t index, const AnyLevel& level, Diagnostics& losses) const;

private:
    void recognise(std::string_view extension);
    void split_lines(int first_line);
    void split_list();
    Diagnostics encoding_warnings_of(std::size_t index) const;
    void fail_with(const BadInput& fault);
    [[noreturn]] void explain_unknown_format(Entry& entry) const;

    bool was_utf16_;
    Diagnostics encoding_warnings_;
    /// By their numbers, the lines that were read as Windows-1252. Empty if there are none.
    std::vector<bool> guessed_lines_;
    std::string text_;
    fs::path folder_;
    std::shared_ptr<const Value> json_;
    const Format* format_ = nullptr;
    bool is_something_else_ = false;
    std::vector<Excerpt> excerpts_;
    /// Only for a list, whose one excerpt is the whole text.
    std::vector<LevelReader> readers_;
};

/// The files under a folder that have one of our extensions, in order of their paths. Hidden
/// files and folders are passed over. Throws FileError.
std::vector<fs::path> find_level_files(const fs::path& folder);

/// "file:3:7", or the file alone if the diagnostic has no line.
std::string place_of(const fs::path& path, const Diagnostic& diagnostic);

}  // namespace ludolog
