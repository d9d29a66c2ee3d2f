#include "workbench/model/game_flow.hpp"

#include "persistence/system/host.hpp"
#include "workbench/model/opening.hpp"

namespace ludolog::workbench {
namespace {

/// Its campaign may have been changed meanwhile.
void read_story_again(OpenDocument& tab) try {
    if (tab.story->story->game() == nullptr)
        tab.story->story = std::make_shared<Story>(tab.story->story->path());
} catch (const FileError&) {
    // What was last read can still be played.
    return;
}

std::size_t place_in_story(const OpenDocument& tab) {
    return tab.story->story->find(tab.session().level(0), tab.story->index).value_or(tab.story->index);
}

void start_play(OpenDocument& tab, const Result<AnyLevel>& level) {
    tab.change_session(
        [&](Document& document) { return level ? document.start_play(*level) : level.refusal(); });
}

void play_next_level(Workspace& workspace, OpenDocument& tab) {
    read_story_again(tab);
    const std::size_t next = place_in_story(tab) + 1;
    const Result<AnyLevel> level = tab.story->story->playable(next);
    // A document keeps to one game, and one that has been edited keeps to its level.
    if (level && (&level->game() != &tab.document().game() || tab.document().journals().edit() != nullptr)) {
        tab.player().dismiss_result();
        return play_story(workspace, tab.story->story, next);
    }
    tab.story->index = next;
    start_play(tab, level);
}

bool agrees_to_restart(Dialogs& dialogs, const std::vector<Property>& changed) {
    std::vector<std::string> labels;
    labels.reserve(changed.size());
    for (const Property& property : changed) labels.push_back(in_quotes(property.label));
    return dialogs.ask({tr("Start a new game?"),
                        tr("Changing {settings} needs a new board.", list_all(labels)),
                        tr("Start a New Game"), tr("Keep Playing")});
}

}  // namespace

void switch_mode(Workspace& workspace, OpenDocument& tab, Mode mode) {
    if (mode == tab.document().mode()) return;
    const bool has_edit = tab.document().journals().edit() != nullptr;
    if (mode == Mode::Edit && tab.story && tab.story->story->game() == nullptr && !has_edit) {
        read_story_again(tab);
        if (const std::size_t index = place_in_story(tab); index < tab.story->story->size()) {
            const Story::Place place = tab.story->story->place(index);
            return open_level(workspace, place.file, place.index);
        }
    }
    tab.change_session([mode](Document& document) { return document.switch_to(mode); });
    // Later, since it may ask, and a test play's result is still to be told.
    if (mode == Mode::Edit) workspace.follow_files_soon();
}

void start_new_game(OpenDocument& tab) {
    tab.story.reset();
    const Game& game = tab.document().game();
    Random random(fresh_seed());
    start_play(tab, generate_level(game, tab.services().preferences.generator_settings(game), random));
}

void play_again(OpenDocument& tab) {
    tab.change_session(&Document::play_again);
}

void change_settings(Workspace& workspace, const Game& game) {
    Services& services = workspace.services();
    OpenDocument* tab = workspace.current_document();
    if (tab != nullptr) tab->hold_still();
    std::optional<Settings> chosen = services.dialogs.ask_settings(game, false);
    if (!chosen) return;
    const bool is_under_way =
        tab != nullptr && tab->document().mode() == Mode::Play && !tab->document().is_test_play();
    std::vector<Property> changed = services.preferences.generator_settings(game).properties();
    std::erase_if(changed, [&](const Property& old) {
        return !is_under_way || !old.needs_restart || old.value == chosen->value_of(old.key);
    });
    const bool restarts = !changed.empty() && agrees_to_restart(services.dialogs, changed);
    for (const Property& old : restarts ? std::vector<Property>() : changed)
        std::ignore = chosen->set(old.key, old.value);
    services.preferences.set_generator_settings(game, *chosen);
    if (restarts) start_new_game(*tab);
}

AfterGame after_game(const OpenDocument& tab) {
    if (tab.document().is_test_play()) return AfterGame::Editor;
    const Game& game = tab.document().game();
    const bool is_lost = tab.session().status(tab.session().head()) == Status::Lost;
    // A match is followed by another on the same level.
    if (game.opponent() || (is_lost && (tab.story || !game.generator()))) return AfterGame::Again;
    if (tab.story)
        return place_in_story(tab) + 1 < tab.story->story->size() ? AfterGame::NextLevel : AfterGame::Home;
    return game.generator() ? AfterGame::NewGame : AfterGame::Home;
}

bool moves_on_by_itself(const OpenDocument& tab) {
    return tab.document().game().info().moves_on_after_a_win &&
           tab.session().status(tab.session().head()) == Status::Won &&
           (after_game(tab) == AfterGame::Editor || after_game(tab) == AfterGame::NewGame);
}

void move_on(Workspace& workspace, OpenDocument& tab) {
    if (!tab.player().has_just_ended()) return;
    const std::string result = tab.session().summary(tab.session().head());
    switch (after_game(tab)) {
        case AfterGame::Editor: switch_mode(workspace, tab, Mode::Edit); break;
        case AfterGame::NewGame: start_new_game(tab); break;
        case AfterGame::Again: return play_again(tab);
        case AfterGame::NextLevel: return play_next_level(workspace, tab);
        case AfterGame::Home: return go_home(workspace, tab);
    }
    if (!tab.status().content()) tab.status().tell(Tone::Good, result + ".");
}

void go_home(Workspace& workspace, OpenDocument& tab) {
    // Later, since it closes the page that has asked.
    workspace.services().loop.post([&workspace, asker = &tab] {
        if (workspace.current_document() != asker) return;
        const std::optional<StoryPlace> place = asker->story;
        workspace.close(workspace.current());
        if (place && place->story->game() == nullptr) return open_file(workspace, place->story->path());
        if (place) return workspace.show(place->story);
        workspace.select(0);
    });
}

}  // namespace ludolog::workbench
