#pragma once

#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// A file in parts, so that a pack of any length needs little memory. A file that does not hold a level a
/// line is one part. Throws FileError.
class LevelStream {
public:
    explicit LevelStream(const fs::path& path);

    const LevelFile& part() const { return *part_; }
    std::shared_ptr<const LevelFile> shared_part() const { return part_; }
    /// The index, in the whole file, of the part's first level.
    std::size_t first_index() const { return first_index_; }
    bool has_more() const { return !has_ended_; }
    /// False if there is none. A later part may hold no level.
    bool next_part();
    /// Makes the first part the whole file.
    void read_to_the_end();

private:
    std::string take_lines();

    fs::path path_;
    File file_;
    /// The first part as it was read, while there may be more.
    std::string start_;
    /// What has been read beyond the last line end.
    std::string rest_;
    bool has_ended_ = false;
    int next_line_ = 1;
    std::size_t first_index_ = 0;
    std::shared_ptr<const LevelFile> part_;
};

}  // namespace ludolog
