#include "workbench/model/campaign_actions.hpp"

#include "domain/core/text.hpp"
#include "domain/design/contact_sheet.hpp"
#include "domain/games/registry.hpp"
#include "persistence/documents/playtest_folders.hpp"
#include "persistence/pictures/picture.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/web/page.hpp"
#include "workbench/model/destination.hpp"
#include "workbench/model/opening.hpp"

namespace ludolog::workbench {
namespace {

Story::Place place_of_item(const OpenCampaign& tab, std::size_t index) {
    if (!tab.document().files().is_folder()) return {tab.path(), index};
    return {tab.path() / tab.campaign().items.at(index)->file, 0};
}

/// Null, with a message, if the files cannot be read.
std::shared_ptr<Story> story_of(OpenCampaign& tab) {
    std::shared_ptr<Story> story;
    tab.change([&](CampaignDocument& /*document*/) {
        story = std::make_shared<Story>(tab.path());
        return Done{};
    });
    return story;
}

Result<std::vector<AnyLevel>> levels_of(const Story& story) {
    std::vector<AnyLevel> levels;
    for (std::size_t index = 0; index < story.size(); ++index) {
        const Entry entry = story.read(index);
        if (!entry.level)
            return Refusal{fmt::format("{}: {}",
                                       place_of(story.place(index).file.filename(), entry.diagnostics.back()),
                                       entry.diagnostics.back().message)};
        levels.push_back(*entry.level);
    }
    return levels;
}

Result<std::string> page_of(OpenCampaign& tab, const Story& story, const std::vector<AnyLevel>& levels) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (const Outcome complete = levels[index].complete(); !complete)
            return Refusal{
                sentences({tr("Level {number} cannot be played.", index + 1), complete.refusal().reason})};
    }
    if (tab.analysis().unjudged() > 0) return Refusal{tr("Some levels are still being judged.")};
    std::size_t unwinnable = 0;
    for (std::size_t index = 0; index < tab.campaign().items.size(); ++index)
        unwinnable += tab.analysis().standing(index)->winnability == Winnability::Unwinnable ? 1U : 0U;
    if (unwinnable > 0 && !tab.services().dialogs.ask(
                              {trn("Nobody can win {count} of these levels.",
                                   "Nobody can win {count} of these levels.", unwinnable),
                               tr("Players would have to skip them."), tr("Export Anyway"), tr("Cancel")}))
        return Refusal{tr("Not every level can be won.")};
    const Result<std::string> player = read_web_player();
    if (!player) return player.refusal();
    return campaign_page(*player, fs::path(story.title()).stem().string(), levels);
}

}  // namespace

void play_campaign(Workspace& workspace, OpenCampaign& tab, std::size_t index) {
    const Story::Place place = place_of_item(tab, index);
    if (const std::shared_ptr<Story> story = story_of(tab))
        play_story(workspace, story, story->index_of(place).value_or(story->size()));
}

void play_campaign_on(Workspace& workspace, OpenCampaign& tab) {
    if (const std::shared_ptr<Story> story = story_of(tab)) play_story_on(workspace, story);
}

void edit_campaign_level(Workspace& workspace, OpenCampaign& tab, std::size_t index) {
    const Story::Place place = place_of_item(tab, index);
    if (!tab.go_to_shown_step()) return;
    if (!tab.document().files().is_folder()) return open_level(workspace, place.file, place.index);
    open_file(workspace, place.file);
    if (OpenDocument* level = workspace.current_document()) level->is_saved_when_left = true;
}

const Game& usual_game(OpenCampaign& tab) {
    const std::size_t count = tab.campaign().items.size();
    const std::optional<AnyLevel> last = count == 0 ? std::nullopt : tab.listing().level(count - 1).level;
    return last ? last->game() : *games().front();
}

void add_new_level(Workspace& workspace, OpenCampaign& tab, const Game& game) {
    const std::size_t index = tab.campaign().items.size();
    const std::optional<AnyLevel> last = index == 0 ? std::nullopt : tab.listing().level(index - 1).level;
    const bool shares_rules = last && &last->game() == &game && game.source();
    const AnyLevel level = shares_rules ? game.source()->another_level(*last) : starter_level(game);
    if (tab.change([&](CampaignDocument& document) { return document.add(index, {level}); }))
        edit_campaign_level(workspace, tab, index);
}

void ask_and_add_levels(OpenCampaign& tab) {
    const std::vector<fs::path> paths = tab.services().dialogs.choose_files_to_open(tab.path().parent_path());
    tab.change([&](CampaignDocument& document) -> Outcome {
        std::vector<AnyLevel> all;
        for (const fs::path& path : paths) {
            const Result<std::vector<AnyLevel>> levels = levels_of(Story(path));
            if (!levels) return levels.refusal();
            all.insert(all.end(), levels->begin(), levels->end());
        }
        return document.add(document.campaign().items.size(), all);
    });
}

void add_campaigns_plays(OpenCampaign& tab, const std::vector<fs::path>& files) {
    std::size_t count = 0;
    const bool are_added = tab.change([&](CampaignDocument& /*document*/) -> Outcome {
        for (const fs::path& file : files) {
            const RecordedPlays plays(file);
            if (const Result<std::unique_ptr<Session>> first = plays.read(0); !first && plays.size() == 1)
                return Refusal{
                    tr("{file}: {message}", printable(file.filename().string()), first.refusal().reason)};
            add_playtest(tab.path(), file);
            count += plays.size();
        }
        return Done{};
    });
    if (are_added && count > 0)
        tab.status().tell(Tone::Good,
                          trn("Added {count} play. Its level lists it under Playtests.",
                              "Added {count} plays. Each level lists its own under Playtests.", count));
}

void ask_and_add_plays(OpenCampaign& tab) {
    add_campaigns_plays(tab, tab.services().dialogs.choose_files_to_open(tab.path().parent_path()));
}

void ask_and_rename_level(OpenCampaign& tab, std::size_t index) {
    const SharedItem item = tab.campaign().items.at(index);
    const std::optional<AnyLevel>& level = tab.listing().level(index).level;
    const std::optional<std::string> title = tab.services().dialogs.ask_text(
        tr("A title for level {number}:", index + 1), level ? level->heading().title : "");
    if (!title) return;
    tab.change([&](CampaignDocument& document) {
        // The files are followed behind the dialog too.
        const std::vector<SharedItem>& items = document.campaign().items;
        return document.rename(
            static_cast<std::size_t>(std::find(items.begin(), items.end(), item) - items.begin()), *title);
    });
}

void export_campaign(OpenCampaign& tab, const Look& look) {
    const std::optional<Destination> destination =
        ask_where_to_export_campaign(tab.services().dialogs, tab.path());
    if (!destination) return;
    const bool is_written = tab.change([&](CampaignDocument& /*document*/) -> Outcome {
        const Story story(tab.path());
        const Result<std::vector<AnyLevel>> levels = levels_of(story);
        const std::optional<PictureKind> kind = picture_kind_for(destination->path.extension().string());
        Result<std::string> bytes =
            Refusal{levels ? tr("The campaign has no levels.") : levels.refusal().reason};
        if (levels && !levels->empty())
            bytes = kind ? encode_picture(contact_sheet(story.title(), *levels, look), *kind)
                         : page_of(tab, story, *levels);
        if (!bytes) return Refusal{sentences({tr("Not exported."), bytes.refusal().reason})};
        replace_file(destination->path, *bytes);
        return Done{};
    });
    if (is_written)
        tab.status().tell(Tone::Good, tr("Exported {file}.", destination->path.filename().string()));
}

}  // namespace ludolog::workbench
