#pragma once

// What a file of blocks holds above and below its levels.

#include "persistence/merging/campaign_merge.hpp"

namespace ludolog {

/// They are the rules, if the levels have theirs from there.
std::string merge_openings(const CampaignVersion& base, const CampaignVersion& ours,
                           const CampaignVersion& theirs, const ThreeWay& rule);

/// Lines that both have changed are a conflict, since they may be more than comments.
std::string merge_free_text(std::string_view base, std::string_view ours, std::string_view theirs,
                            const ThreeWay& rule);

}  // namespace ludolog
