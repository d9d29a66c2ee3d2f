#include "workbench/home/home_page.hpp"

#include <wx/datetime.h>

#include "domain/games/registry.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/system/host.hpp"
#include "workbench/model/game_flow.hpp"
#include "workbench/model/opening.hpp"
#include "workbench/widgets/strings.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {
namespace {

Scene picture_of_work(const DocumentInfo& info) {
    try {
        const bool shows_play = path_exists(info.play_journal) && !path_exists(info.edit_journal);
        const Entry entry = LevelFile(shows_play ? info.play_journal : info.edit_journal).read(0);
        return entry.level ? thumbnail_of(*entry.level) : Scene();
    } catch (const FileError&) {
        return {};
    }
}

std::string describe_time(Millis time) {
    if (time == 0) return tr("At an unknown time");
    const wxDateTime moment{wxLongLong(time)};
    const auto part = [&](const char* format) { return from_wx(moment.Format(format)); };
    if (moment.IsSameDate(wxDateTime::Now())) return tr("Today, {time}", part("%H:%M"));
    return tr("{year}-{month}-{day}, {time}", part("%Y"), part("%m"), part("%d"), part("%H:%M"));
}

/// The user's file that holds the work, or that it was opened from. The name comes first, since the end of a
/// long line is cut off.
std::string describe_file(const DocumentInfo& info) {
    if (info.file.empty()) return tr("Not saved to a file");
    const std::string name = info.file.filename().string();
    const Format* format = find_format(info.format);
    return summary_line({format != nullptr && format->holds_several()
                             ? tr("{file}, level {number}", name, info.index + 1)
                             : name,
                         info.file.parent_path().string()});
}

}  // namespace

HomePage::HomePage(wxWindow* parent, Workspace& workspace)
    : Gallery(parent, "home"),
      workspace_(workspace),
      title_(add_section(PageHeading::Kind::Home, {Card::Shape::Row}, {}).heading),
      unfinished_section_(add_cards({Card::Shape::Row, 300, 98}, &HomePage::unfinished_card)),
      games_section_(add_cards({Card::Shape::Game, 440, 148}, &HomePage::game_card)),
      recent_section_(add_cards({Card::Shape::Row, 250, 54}, &HomePage::recent_card)),
      samples_section_(add_cards({Card::Shape::Tile, 160, 196}, &HomePage::sample_card)) {
    set_spoken_name(*this, tr("Home"));
    // Half a row for each game, spread over its story.
    constexpr std::size_t shown = 3;
    for (const Game* game : games()) {
        const std::shared_ptr<Story> story = Story::of_game(*game, samples_folder());
        for (std::size_t place = 0; place < std::min(shown, story->size()); ++place) {
            const std::size_t index = std::max(place, place * (story->size() - 1) / (shown - 1));
            if (const Result<AnyLevel> level = story->playable(index))
                samples_.push_back({*level, story, index});
        }
    }
}

Gallery::Section& HomePage::add_cards(CardGrid::Style style, CardContent (HomePage::*card)(std::size_t)) {
    return add_section(PageHeading::Kind::Section, style, std::bind_front(card, this));
}

void HomePage::show_state() {
    const ButtonState open{tr("Open…"), [this] { ask_and_open(workspace_); },
                           tr("Ctrl+O, or drop a file on this window"), Icon::Folder};
    const ButtonState open_folder{tr("Open a folder…"), [this] { ask_and_open_folder(workspace_); },
                                  tr("A folder of levels, as a campaign (Ctrl+Shift+O)")};
    title_.show(
        {"Ludolog", {open, open_folder}, tr("Design levels, play them, and go back to any step."), emblem});
    show_unfinished();
    recent_ = workspace_.services().preferences.recent_files();
    // Before campaigns had histories, the levels that were taken out of packs went here.
    const fs::path removed = workspace_.services().state_folder / "removed-levels.jsonl";
    if (std::find(recent_.begin(), recent_.end(), removed) == recent_.end()) recent_.push_back(removed);
    std::erase_if(recent_, [](const fs::path& path) { return !path_exists(path); });
    const auto show = [](Section& section, std::string title, std::size_t count) {
        section.heading.show({std::move(title)});
        section.heading.Show(count > 0);
        section.grid.show(count);
    };
    show(games_section_, tr("Games"), games().size());
    show(recent_section_, tr("Recent files"), recent_.size());
    show(samples_section_, tr("Samples"), samples_.size());
    lay_out();
}

void HomePage::show_unfinished() {
    constexpr std::size_t shown_at_first = 3;
    unfinished_ = workspace_.services().store.unfinished();
    std::stable_partition(unfinished_.begin(), unfinished_.end(),
                          [](const DocumentInfo& info) { return info.is_open; });
    const std::size_t count =
        shows_all_unfinished_ ? unfinished_.size() : std::min(unfinished_.size(), shown_at_first);
    const auto show_all = [this] {
        shows_all_unfinished_ = true;
        show_state();
        first_focus().SetFocus();
    };
    PageHeading::Content heading{tr("Pick up where you left off")};
    if (count < unfinished_.size())
        heading.buttons.push_back({tr("Show all {total}", unfinished_.size()), show_all});
    unfinished_section_.heading.show(std::move(heading));
    unfinished_section_.heading.Show(count > 0);
    unfinished_section_.grid.show(count);
}

wxWindow& HomePage::first_focus() const {
    return (unfinished_.empty() ? games_section_ : unfinished_section_)
        .grid.cards()
        .begin()
        ->second->main_button();
}

CardContent HomePage::unfinished_card(std::size_t index) {
    const DocumentInfo& info = unfinished_[index];
    const CardRemark state =
        info.is_open ? CardRemark{tr("Recovered after a crash"), CardRemark::Tone::Warning}
                     : CardRemark{info.mode == Mode::Play && !info.is_test_play ? tr("An unfinished game")
                                                                                : tr("Has unsaved changes")};
    return {.kind = "resume",
            .id = std::to_string(index),
            .title = info.name,
            .remarks = {{describe_file(info)}, state, {describe_time(info.changed_at)}},
            .draw = [info] { return picture_of_work(info); },
            .on_click = [this, info] { resume(workspace_, info); },
            .tip = info.file.string(),
            .buttons = {icon_action(Icon::Bin, tr("Discard"), "", [this, info] { discard(info); })}};
}

void HomePage::discard(const DocumentInfo& info) {
    if (!workspace_.services().dialogs.ask(
            {tr("Discard {name}?", info.name),
             tr("Its unsaved history is deleted for good. Files that you saved stay."), tr("Discard"),
             tr("Keep")})) {
        return;
    }
    try {
        HistoryStore::discard(info);
    } catch (const FileError& failure) {
        workspace_.services().dialogs.tell_failure(tr("It was not discarded."), failure.what());
    }
    show_state();
    take_focus();
}

CardContent HomePage::game_card(std::size_t index) {
    const Game& game = *games()[index];
    CardContent card{.kind = "game",
                     .id = std::string(game.info().name),
                     .title = game.info().title,
                     .remarks = {{game.info().tagline}},
                     .draw = [&game] { return game.cover(theme().look); },
                     .buttons = {{tr("Play"), [this, &game] { play_new(workspace_, game); }, "", Icon::Play,
                                  ButtonState::Look::Primary},
                                 {tr("Create"), [this, &game] { edit_level(workspace_, game.blank()); }, "",
                                  Icon::Pencil}}};
    // Without a generator, Play leads to the levels already.
    if (!game.generator()) return card;
    card.buttons.push_back(
        {tr("Levels"), [this, &game] { workspace_.show(Story::of_game(game, samples_folder())); }});
    card.buttons.push_back(
        icon_action(Icon::Sliders, tr("Settings"), "", [this, &game] { change_settings(workspace_, game); }));
    return card;
}

CardContent HomePage::recent_card(std::size_t index) {
    const fs::path& path = recent_[index];
    return {.kind = "recent",
            .id = std::to_string(index),
            .title = path.filename().string(),
            .remarks = {{path.parent_path().string()}},
            .on_click = [this, path] { open_file(workspace_, path); },
            .tip = path.string()};
}

CardContent HomePage::sample_card(std::size_t index) {
    const Sample& sample = samples_[index];
    const AnyLevel& level = sample.level;
    return {.kind = "sample",
            .id = std::to_string(index),
            .title = level.heading().title,
            .remarks = {{level.game().info().title}},
            .draw = [&level] { return thumbnail_of(level); },
            .on_click = [this, &sample] { play_story(workspace_, sample.story, sample.index); },
            .tip = tr("Play {title}", level.heading().title),
            .buttons = {icon_action(Icon::Pencil, tr("Edit a copy"), "",
                                    [this, &level] { edit_level(workspace_, level); })}};
}

}  // namespace ludolog::workbench
