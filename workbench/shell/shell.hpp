#pragma once

#include "domain/core/game.hpp"
#include "persistence/documents/best_results.hpp"
#include "persistence/documents/shelf.hpp"
#include "persistence/documents/story.hpp"
#include "workbench/shell/preferences.hpp"

namespace ludolog::workbench {

/// What a page may ask of the window around it.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Preferences& preferences() = 0;
    virtual const Shelf& shelf() const = 0;
    virtual BestResults& best_results() = 0;
    /// A level that can be saved as it is: the blank one, or else a generated one.
    virtual AnyLevel starter_level(const Game& game) = 0;

    // Each of these opens a tab, or says why not.
    /// A pack opens as a story.
    virtual void open(const fs::path& path) = 0;
    virtual void open_level(const fs::path& path, std::size_t index) = 0;
    virtual void show_story(const std::shared_ptr<Story>& story) = 0;
    virtual void play_story(const std::shared_ptr<Story>& story, std::size_t index) = 0;
    virtual void ask_and_open() = 0;
    virtual void resume(const Note& note) = 0;
    virtual void edit(const AnyLevel& level) = 0;
    virtual void play(const AnyLevel& level) = 0;
    virtual void play_new(const Game& game) = 0;

    /// Closes the current tab for the story that it belongs to, or else for Home.
    virtual void go_home() = 0;
    virtual void quit() = 0;
    virtual void save_as() = 0;
    virtual void show_settings(const Game& game) = 0;
};

}  // namespace ludolog::workbench
