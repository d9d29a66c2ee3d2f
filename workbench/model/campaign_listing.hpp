#pragma once

#include <map>
#include <string>
#include <vector>

#include "workbench/model/campaign_analysis.hpp"

namespace ludolog::workbench {

/// What a campaign's page says of each level, and which of them the search and the filter leave.
class CampaignListing {
public:
    enum class Filter { All, Problems, Unwinnable, Undecided, BrokenPlays, Unplayed, Spikes, Repeats };

    /// What can be said of an item at once.
    struct Level {
        /// The first, if it holds several. Empty if that cannot be read.
        std::optional<AnyLevel> level;
        std::string title;
        std::size_t count = 1;
        std::string fault{};
    };

    /// All three outlive it, and may change.
    CampaignListing(const CampaignFiles& files, const Campaign& campaign, const CampaignAnalysis& analysis)
        : files_(files), campaign_(campaign), analysis_(analysis) {}

    const Level& level(std::size_t index) const;

    /// Each word of the search must be in a level's title, author, game, file's name or own keys, or be its
    /// number.
    std::string search;
    Filter filter = Filter::All;
    static const std::vector<std::string>& filter_labels();

    bool is_narrowed() const;
    /// The indices of the levels that are left.
    std::vector<std::size_t> listed() const;
    /// "12 levels · 1 unwinnable · 2 broken plays".
    std::string summary() const;

private:
    bool passes(std::size_t index, Filter wanted) const;
    bool is_found(std::size_t index, const std::vector<std::string_view>& words) const;

    const CampaignFiles& files_;
    const Campaign& campaign_;
    const CampaignAnalysis& analysis_;
    mutable std::map<SharedItem, Level> levels_;
    /// The rules that those were read with, in a file that has some.
    mutable std::string opening_;
};

}  // namespace ludolog::workbench
