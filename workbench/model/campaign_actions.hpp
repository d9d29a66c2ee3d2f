#pragma once

// What a designer does on a campaign's page. An index is that of one of its items.

#include "workbench/model/workspace.hpp"

namespace ludolog::workbench {

void play_campaign(Workspace& workspace, OpenCampaign& tab, std::size_t index);
/// From the first level that is not won yet.
void play_campaign_on(Workspace& workspace, OpenCampaign& tab);
void edit_campaign_level(Workspace& workspace, OpenCampaign& tab, std::size_t index);

/// That of the last level, or else the first of all games.
const Game& usual_game(OpenCampaign& tab);
void add_new_level(Workspace& workspace, OpenCampaign& tab, const Game& game);
void ask_and_add_levels(OpenCampaign& tab);
/// Copies the files that testers have sent to the campaign's plays.
void add_campaigns_plays(OpenCampaign& tab, const std::vector<fs::path>& files);
void ask_and_add_plays(OpenCampaign& tab);
void ask_and_rename_level(OpenCampaign& tab, std::size_t index);

/// As one page, or as a contact sheet.
void export_campaign(OpenCampaign& tab, const Look& look);

}  // namespace ludolog::workbench
