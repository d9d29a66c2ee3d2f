#pragma once

// A text with one level a line, or one file's name a line, as a campaign.

#include <string>
#include <string_view>
#include <vector>

#include "domain/campaign/campaign.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog {

/// `lines` are those of the text that are levels. The rest goes with the level below it. What stands above
/// the first level is about them all, unless it touches that level and others have comments too.
Campaign split_campaign(std::string_view text, const std::vector<Excerpt>& lines);

/// The same text again, with a line end wherever one has come to be missing.
/// A format's blocks are also kept apart.
std::string join_campaign(const Campaign& campaign, const Format* format = nullptr);

/// An item of such a text, as a file of its own. A block comes with the campaign's opening.
std::unique_ptr<LevelFile> open_part(const CampaignItem& item, std::string_view opening,
                                     const Format& format);

}  // namespace ludolog
