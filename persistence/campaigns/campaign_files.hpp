#pragma once

#include <memory>

#include "domain/campaign/campaign.hpp"
#include "persistence/formats/level_file.hpp"

namespace ludolog {

/// Where a campaign is kept: a folder, or a file of several levels. A copy may go to another thread. Whatever
/// reads or writes throws FileError.
class CampaignFiles {
public:
    explicit CampaignFiles(const fs::path& path);

    const fs::path& path() const { return path_; }
    bool is_folder() const { return is_folder_; }
    /// A file that keeps its levels inside one document of another program's is only read.
    bool is_editable() const { return is_editable_; }

    /// That of each item, in a file. Null for a folder.
    const Format* line_format() const { return line_format_; }

    /// Throws BadInput for a file that holds no levels, or has git's conflict markers.
    Campaign read();
    bool are_written_alike(const Campaign& a, const Campaign& b) const;
    /// Refuses if what it would change is no longer as in `before`.
    Outcome write(const Campaign& before, const Campaign& after) const;

    /// In a folder, an item may be a pack.
    std::unique_ptr<LevelFile> open(const CampaignItem& item, const Campaign& campaign) const;
    /// The item's first level, if that can be read.
    std::optional<AnyLevel> level_of(const CampaignItem& item, const Campaign& campaign) const {
        return open(item, campaign)->read(0).level;
    }

    /// Whether its levels all have the rules that its opening holds.
    bool has_blocks() const { return line_format_ != nullptr && line_format_->blocks; }

    /// One for a level that is to join the campaign.
    Result<CampaignItem> new_item(const AnyLevel& level, const Campaign& campaign) const;
    /// The item with its level changed, and all else in its text as it is.
    Result<CampaignItem> revised_item(const CampaignItem& item, const AnyLevel& level,
                                      const Campaign& campaign) const;
    /// In a folder, a name for a level's file that no other has. Otherwise empty.
    std::string free_name(const std::string& title, const fs::path& like, const Campaign& campaign) const;

private:
    fs::path path_;
    bool is_folder_;
    bool is_editable_ = true;
    const Format* line_format_ = nullptr;
};

/// The levels of a file as lines or blocks in that format: as they stand, if it is the file's own. Throws
/// BadInput if one cannot be converted.
Campaign lines_of(const LevelFile& file, const Format& format);

/// Without a slash or a dot at its end, so that it has a name.
fs::path named_path(const fs::path& path);

}  // namespace ludolog
