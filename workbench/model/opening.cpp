#include "workbench/model/opening.hpp"

#include "persistence/campaigns/campaign_folder.hpp"
#include "persistence/documents/opening.hpp"
#include "persistence/journal/recovery.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/replacement.hpp"
#include "workbench/model/campaign_actions.hpp"
#include "workbench/model/design_actions.hpp"
#include "workbench/model/destination.hpp"
#include "workbench/model/merging.hpp"

namespace ludolog::workbench {
namespace {

void tell_unopened(Workspace& workspace, const std::string& name, const std::string& cause) {
    workspace.services().dialogs.tell_failure(tr("{name} cannot be opened.", name), cause);
}

OpenDocument& add_session(Workspace& workspace, std::unique_ptr<Session> session) {
    return workspace.add(std::make_unique<Document>(workspace.services().store, std::move(session)));
}

Result<std::unique_ptr<Session>> play_of(const Result<AnyLevel>& level) {
    return level ? level->game().play(*level, fresh_seed()) : level.refusal();
}

bool holds_a_campaign(const LevelFile& file) {
    return file.size() > 1 || file.format() == find_format("pack") ||
           (file.shared_lines() > 0 && file.read(0).level);
}

/// They are read beside the levels that they are of.
void take_list_of_plays(Workspace& workspace, const fs::path& path) {
    if (OpenCampaign* campaign = workspace.current_campaign()) return add_campaigns_plays(*campaign, {path});
    OpenDocument* tab = workspace.current_document();
    if (tab == nullptr || tab->document().mode() != Mode::Edit)
        return tell_unopened(
            workspace, path.filename().string(),
            tr("It holds a tester's plays. Open their campaign or level first, and then this file."));
    add_playtests(*tab, {path});
    tab->status().tell(Tone::Good, tr("Its plays of this level are under Playtests."));
}

void offer_recovery(Workspace& workspace, const fs::path& path, const Diagnostic& damage) {
    Dialogs& dialogs = workspace.services().dialogs;
    const std::string name = path.filename().string();
    const std::string detail = sentences(
        {damage.message, tr("All that can be saved can be opened as a copy. The file stays as it is.")});
    if (!dialogs.ask({tr("{name} is damaged.", name), detail, tr("Recover a Copy"), tr("Cancel")})) return;
    try {
        RecoveredJournal recovered = recover_journal(read_file(path));
        const std::string summary = recovered.summary();
        add_session(workspace, history_as<Session>(std::move(recovered.history))).status().warn(summary);
    } catch (const std::runtime_error& failure) {
        dialogs.tell_failure(tr("{name} cannot be recovered.", name), failure.what());
    }
}

}  // namespace

void open_file(Workspace& workspace, const fs::path& path) try {
    const SettledMarkers markers =
        is_folder(path) ? SettledMarkers() : settle_markers(workspace.services(), path);
    if (!markers.is_whole) return;
    const std::unique_ptr<const LevelFile> file =
        is_folder(path) ? nullptr : std::make_unique<const LevelFile>(path);
    if (file && file->format() == find_format("plays")) return take_list_of_plays(workspace, path);
    if (!file || holds_a_campaign(*file)) {
        workspace.show_campaign(path);
        return workspace.services().preferences.note_recent(named_path(path));
    }
    open_level(workspace, path, 0);
    OpenDocument* tab = workspace.current_document();
    if (markers.versions && tab != nullptr && tab->document().file().is(path, 0))
        keep_both_sides(*tab, *markers.versions);
} catch (const std::runtime_error& failure) {
    tell_unopened(workspace, named_path(path).filename().string(), failure.what());
}

void ask_and_open_folder(Workspace& workspace) {
    const fs::path folder = usual_folder(workspace.services(), workspace.current_document());
    if (const std::optional<fs::path> path = workspace.services().dialogs.choose_folder_to_open(folder))
        open_file(workspace, *path);
}

void ask_and_open(Workspace& workspace) {
    const fs::path folder = usual_folder(workspace.services(), workspace.current_document());
    for (const fs::path& path : workspace.services().dialogs.choose_files_to_open(folder))
        open_file(workspace, path);
}

void open_level(Workspace& workspace, const fs::path& path, std::size_t index) try {
    for (std::size_t place = 0; place < workspace.size(); ++place) {
        OpenDocument* tab = workspace.document_at(place);
        if (tab == nullptr || !tab->document().file().is(path, index)) continue;
        workspace.select(place);
        return tab->saved_step_offer().make();
    }
    Diagnostics warnings;
    std::unique_ptr<Document> document = open_document(workspace.services().store, path, index, warnings);
    workspace.services().preferences.note_recent(document->file().path());
    workspace.add(std::move(document), warnings).saved_step_offer().make();
} catch (const BadInput& fault) {
    const Diagnostic& diagnostic = fault.diagnostic();
    if (diagnostic.code == "damaged") return offer_recovery(workspace, path, diagnostic);
    tell_unopened(workspace, path.filename().string(),
                  fmt::format("{}: {}", place_of(path.filename(), diagnostic), diagnostic.message));
} catch (const FileError& failure) {
    tell_unopened(workspace, path.filename().string(), failure.what());
}

void rejoin_story(OpenDocument& tab) {
    constexpr std::size_t longest_searched = 500;
    if (tab.document().mode() != Mode::Play || tab.document().is_test_play()) return;
    std::vector<std::shared_ptr<Story>> stories;
    for (const fs::path& path : tab.services().preferences.recent_files()) {
        const Format* format = format_for_extension(path.extension().string());
        const bool is_pack = format != nullptr && (format->name == "pack" || format->blocks);
        if ((is_pack && path_exists(path)) || is_folder(path))
            stories.push_back(std::make_shared<Story>(path));
    }
    stories.push_back(Story::of_game(tab.document().game(), samples_folder()));
    for (const std::shared_ptr<Story>& story : stories) {
        const auto index =
            story->size() <= longest_searched ? story->find(tab.session().level(0), 0) : std::nullopt;
        if (!index) continue;
        tab.story = {story, *index};
        return;
    }
}

void resume(Workspace& workspace, const DocumentInfo& info) try {
    Diagnostics warnings;
    std::unique_ptr<Document> document = resume_document(workspace.services().store, info, warnings);
    rejoin_story(workspace.add(std::move(document), warnings));
} catch (const BadInput&) {
    // On its own, each journal either opens or says what is wrong with it.
    for (const fs::path& journal : {info.edit_journal, info.play_journal}) {
        if (path_exists(journal)) open_file(workspace, journal);
    }
} catch (const FileError& failure) {
    tell_unopened(workspace, info.name, failure.what());
}

void edit_level(Workspace& workspace, const AnyLevel& level) {
    add_session(workspace, level.game().edit(level, fresh_seed()));
}

void play_story(Workspace& workspace, const std::shared_ptr<Story>& story, std::size_t index) {
    Result<std::unique_ptr<Session>> play = play_of(story->playable(index));
    if (!play)
        return workspace.services().dialogs.tell_failure(tr("Level {number} cannot be played.", index + 1),
                                                         play.refusal().reason);
    add_session(workspace, std::move(*play)).story = {story, index};
}

void play_story_on(Workspace& workspace, const std::shared_ptr<Story>& story) {
    for (std::size_t index = 0; index < story->size(); ++index) {
        const Result<AnyLevel> level = story->playable(index);
        if (level && !workspace.services().best_results.of(*level))
            return play_story(workspace, story, index);
    }
    play_story(workspace, story, 0);
}

void play_new(Workspace& workspace, const Game& game) {
    if (!game.generator()) return workspace.show(Story::of_game(game, samples_folder()));
    Services& services = workspace.services();
    const std::vector<Property>& settings = game.generator()->settings.properties();
    if (std::any_of(settings.begin(), settings.end(), std::mem_fn(&Property::is_asked))) {
        const std::optional<Settings> chosen = services.dialogs.ask_settings(game, true);
        if (!chosen) return;
        services.preferences.set_generator_settings(game, *chosen);
    }
    Random random(fresh_seed());
    Result<std::unique_ptr<Session>> play =
        play_of(generate_level(game, services.preferences.generator_settings(game), random));
    if (!play)
        return services.dialogs.tell_failure(tr("There is no game with these settings."),
                                             play.refusal().reason);
    add_session(workspace, std::move(*play));
}

void new_pack(Workspace& workspace, const Game& game) {
    Services& services = workspace.services();
    const std::optional<Destination> destination =
        ask_for_new_pack(services.dialogs, game, usual_folder(services, workspace.current_document()));
    if (!destination) return;
    try {
        Diagnostics none;
        const Result<std::string> line = write_as(*destination->format, {starter_level(game)}, none);
        if (!line) return services.dialogs.tell_failure(tr("Nothing was written."), line.refusal().reason);
        replace_file(destination->path, *line);
        open_file(workspace, destination->path);
        if (game.source()) open_level(workspace, destination->path, 0);
    } catch (const FileError& failure) {
        services.dialogs.tell_failure(tr("Nothing was written."), failure.what());
    }
}

AnyLevel starter_level(const Game& game) {
    if (game.blank().complete()) return game.blank();
    Random random(fresh_seed());
    const Result<AnyLevel> level = generate_level(game, settings_of(game), random);
    return level ? *level : game.blank();
}

}  // namespace ludolog::workbench
