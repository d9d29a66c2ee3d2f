#include "workbench/home/home_page.hpp"

#include <cmath>

#include <wx/datetime.h>

#include "domain/games.hpp"
#include "persistence/formats/level_file.hpp"
#include "persistence/system/host.hpp"
#include "workbench/shell/file_dialogs.hpp"
#include "workbench/widgets/controls.hpp"
#include "workbench/widgets/painter.hpp"
#include "workbench/widgets/strings.hpp"

namespace ludolog::workbench {
namespace {

constexpr double gap = 14;

/// Cards in rows that fill the page's width, none narrower than `narrowest`.
class CardGrid {
public:
    CardGrid(const Box& page, double narrowest, double height, std::size_t count)
        : page_(page),
          columns_(static_cast<std::size_t>(std::max(1.0, (page.width + gap) / (narrowest + gap)))),
          height_(height),
          count_(count) {}

    /// With fewer cards than columns, the cards grow instead.
    CardGrid& filling() {
        columns_ = std::clamp<std::size_t>(count_, 1, columns_);
        return *this;
    }

    Box operator[](std::size_t index) const {
        const double pitch = (page_.width + gap) / static_cast<double>(columns_);
        const std::size_t row = index / columns_;
        return {std::round(page_.x + pitch * static_cast<double>(index % columns_)),
                page_.y + (height_ + gap) * static_cast<double>(row), std::floor(pitch - gap), height_};
    }
    double bottom() const { return (*this)[count_ - 1].bottom(); }

private:
    Box page_;
    std::size_t columns_;
    double height_;
    std::size_t count_;
};

Box below_title(Scene& scene, const std::string& title, Box page) {
    scene.write(title, {page.x, page.y + 18, page.width, 36}, strong_text(16));
    return page.moved({0, 58});
}

Scene picture_of(const AnyLevel& level) {
    return level.game().edit(level, 0)->picture(0, theme().look);
}

Scene picture_of(const Note& note) {
    try {
        const bool shows_play = path_exists(note.play_journal) && !path_exists(note.edit_journal);
        const Entry entry = LevelFile(shows_play ? note.play_journal : note.edit_journal).read(0);
        return entry.level ? picture_of(*entry.level) : Scene();
    } catch (const FileError&) {
        return {};
    }
}

std::string when(Millis time) {
    if (time == 0) return "At an unknown time";
    const wxDateTime moment{wxLongLong(time)};
    return from_wx(moment.Format(moment.IsSameDate(wxDateTime::Now()) ? "Today, %H:%M" : "%Y-%m-%d, %H:%M"));
}

}  // namespace

HomePage::HomePage(wxWindow* parent, Shell& shell) : Surface(parent, "home", &Theme::panel), shell_(shell) {
    if (!path_exists(samples_folder())) return;
    for (const fs::path& path : find_level_files(samples_folder())) {
        if (const Entry entry = LevelFile(path).read(0); entry.level)
            samples_.push_back({*entry.level, path});
    }
}

void HomePage::reload() {
    unfinished_ = shell_.shelf().unfinished();
    std::stable_partition(unfinished_.begin(), unfinished_.end(),
                          [](const Note& note) { return note.is_open; });
    recent_ = shell_.preferences().recent_files;
    std::erase_if(recent_, [](const fs::path& path) { return !path_exists(path); });
    bitmaps_.clear();
    recompose();
    Refresh();
}

std::string HomePage::first_focus() const {
    const Game& game = *games().front();
    return unfinished_.empty() ? cat(game.can_generate() ? "Play " : "Create ", game.info().name)
                               : "resume 0";
}

double HomePage::compose(Scene& scene) {
    thumbnails_.clear();
    const double width = std::clamp(room().width - 64, 300.0, 1080.0);
    Box page{std::round((room().width - width) / 2), 30 - scroll(), width, 0};
    for (const auto section : {&HomePage::add_masthead, &HomePage::add_unfinished, &HomePage::add_games,
                               &HomePage::add_samples, &HomePage::add_recent}) {
        page.y = (this->*section)(scene, page);
    }
    return page.y + scroll() + 32;
}

void HomePage::paint_over(wxGraphicsContext& context) {
    for (const Thumbnail& thumbnail : thumbnails_) {
        const Box box = Placement{interface_scale(), {}}(thumbnail.box);
        if (GetUpdateRegion().Contains(covering(box)) == wxOutRegion) continue;
        const wxSize size(scaled(thumbnail.box.width), scaled(thumbnail.box.height));
        wxBitmap& bitmap = bitmaps_[thumbnail.key];
        if (!bitmap.IsOk() || bitmap.GetSize() != size * GetContentScaleFactor()) {
            bitmap = to_bitmap(thumbnail.draw(), size, GetContentScaleFactor());
        }
        context.DrawBitmap(bitmap, std::round(box.x), std::round(box.y), size.x, size.y);
    }
}

double HomePage::add_masthead(Scene& scene, Box page) {
    scene.embed(emblem(), {page.x, page.y, 52, 52});
    scene.write("Ludolog", {page.x + 66, page.y - 2, 300, 34}, strong_text(26));
    scene.write("Design levels, play them, and go back to any step.",
                {page.x + 66, page.y + 32, page.width - 200, 20}, {13.5, theme().quiet_text});
    const PushButton open{"Open…", [this] { shell_.ask_and_open(); }, Icon::Folder,
                          PushButton::Weight::Outlined, "Ctrl+O, or drop a file on this window"};
    open.add_to(*this, scene, {page.right() - open.width(), page.y + 10});
    return page.y + 56;
}

double HomePage::add_unfinished(Scene& scene, Box page) {
    constexpr std::size_t shown_at_first = 3;
    if (unfinished_.empty()) return page.y;
    const std::size_t count =
        shows_all_unfinished_ ? unfinished_.size() : std::min(unfinished_.size(), shown_at_first);
    const CardGrid grid(below_title(scene, "Pick up where you left off", page), 250, 88, count);
    if (count < unfinished_.size()) {
        const PushButton more{cat("Show all ", unfinished_.size()), [this] {
                                  shows_all_unfinished_ = true;
                                  recompose();
                              }};
        more.add_to(*this, scene, {page.right() - more.width(), page.y + 20});
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Note& note = unfinished_[index];
        const Box card = grid[index];
        draw_card(
            scene, card,
            add_spot({cat("resume ", index), card, [this, note] { shell_.resume(note); }, note.file.string()})
                .hovered);
        thumbnails_.push_back(
            {note.folder.string(), {card.x + 8, card.y + 8, 72, 72}, [note] { return picture_of(note); }});
        const Box line{card.x + 90, card.y + 13, card.width - 98, 20};
        scene.write(note.name, {line.x, line.y, line.width - 34, line.height}, strong_text());
        scene.write(note.is_open ? "Recovered after a crash" : "Not saved to a file", line.moved({0, 22}),
                    {12.5, note.is_open ? theme().warning : theme().quiet_text});
        scene.write(when(note.changed_at), line.moved({0, 42}), quiet_text());
        PushButton bin = icon_button(Icon::Bin, "Discard", "", [this, note] { discard(note); });
        bin.of = cat(index);
        bin.add_to(*this, scene, {card.right() - 40, card.y + 7});
    }
    return grid.bottom();
}

void HomePage::discard(const Note& note) {
    if (!ask(this, cat("Discard ", note.name, "?"),
             "Its unsaved history is deleted for good. Files that you saved stay.", "Discard", "Keep")) {
        return;
    }
    try {
        Shelf::discard(note);
    } catch (const FileError& failure) {
        tell_failure(this, "It was not discarded.", failure.what());
    }
    reload();
}

double HomePage::add_games(Scene& scene, Box page) {
    CardGrid grid(below_title(scene, "Games", page), 440, 148, games().size());
    for (std::size_t index = 0; index < games().size(); ++index) {
        const Game& game = *games()[index];
        const std::string name(game.info().name);
        const Box card = grid.filling()[index];
        draw_card(scene, card);
        thumbnails_.push_back(
            {name, {card.x + 12, card.y + 12, 124, 124}, [&game] { return game.cover(theme().look); }});

        const double left = card.x + 152;
        scene.write(std::string(game.info().title), {left, card.y + 18, card.right() - left, 28},
                    strong_text(19));
        draw_paragraph(scene, std::string(game.info().tagline), {left, card.y + 50}, card.right() - left - 16,
                       {13.5, theme().quiet_text});
        Point at{left, card.bottom() - 50};
        using Weight = PushButton::Weight;
        if (game.can_generate()) {
            at.x = PushButton{.label = "Play",
                              .on_click = [this, &game] { shell_.play_new(game); },
                              .icon = Icon::Play,
                              .weight = Weight::Primary,
                              .of = name}
                       .add_to(*this, scene, at);
        }
        at.x = PushButton{.label = "Create",
                          .on_click = [this, &game] { shell_.edit(game.blank()); },
                          .icon = Icon::Pencil,
                          .weight = Weight::Outlined,
                          .of = name}
                   .add_to(*this, scene, at);
        PushButton settings =
            icon_button(Icon::Sliders, "Settings", "", [this, &game] { shell_.show_settings(game); });
        settings.of = name;
        settings.add_to(*this, scene, at);
    }
    return grid.bottom();
}

double HomePage::add_samples(Scene& scene, Box page) {
    if (samples_.empty()) return page.y;
    const CardGrid grid(below_title(scene, "Samples", page), 160, 196, samples_.size());
    for (std::size_t index = 0; index < samples_.size(); ++index) {
        const AnyLevel& level = samples_[index].level;
        const std::string& title = level.heading().title;
        const Box card = grid[index];
        draw_card(scene, card,
                  add_spot({cat("sample ", index), card, [this, &level] { shell_.play(level); },
                            cat("Play ", title)})
                      .hovered);
        thumbnails_.push_back({samples_[index].path.string(),
                               {card.x + 10, card.y + 8, card.width - 20, 136},
                               [&level] { return picture_of(level); }});
        const Box line{card.x + 13, card.y + 148, card.width - 52, 20};
        scene.write(title, line, strong_text());
        scene.write(std::string(level.game().info().title), line.moved({0, 19}), quiet_text());
        PushButton pencil =
            icon_button(Icon::Pencil, "Edit a copy", "", [this, &level] { shell_.edit(level); });
        pencil.of = cat(index);
        pencil.add_to(*this, scene, {card.right() - 39, card.y + 152});
    }
    return grid.bottom();
}

double HomePage::add_recent(Scene& scene, Box page) {
    if (recent_.empty()) return page.y;
    const CardGrid grid(below_title(scene, "Recent files", page), 250, 54, recent_.size());
    for (std::size_t index = 0; index < recent_.size(); ++index) {
        const fs::path& path = recent_[index];
        const Box card = grid[index];
        draw_card(scene, card,
                  add_spot({cat("recent ", index), card, [this, path] { shell_.open(path); }, path.string()})
                      .hovered);
        const Box line{card.x + 14, card.y + 8, card.width - 28, 20};
        scene.write(path.filename().string(), line, strong_text());
        scene.write(path.parent_path().string(), line.moved({0, 19}), quiet_text());
    }
    return grid.bottom();
}

}  // namespace ludolog::workbench
