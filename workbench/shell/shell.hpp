#pragma once

#include "domain/core/game.hpp"
#include "persistence/documents/shelf.hpp"
#include "workbench/shell/preferences.hpp"

namespace ludolog::workbench {

/// What a page may ask of the window around it.
class Shell {
public:
    virtual ~Shell() = default;

    virtual Preferences& preferences() = 0;
    virtual const Shelf& shelf() const = 0;

    // Each of these opens a tab, or says why not.
    virtual void open(const fs::path& path) = 0;
    virtual void ask_and_open() = 0;
    virtual void resume(const Note& note) = 0;
    virtual void edit(const AnyLevel& level) = 0;
    virtual void play(const AnyLevel& level) = 0;
    virtual void play_new(const Game& game) = 0;

    virtual void save_as() = 0;
    virtual void show_settings(const Game& game) = 0;
};

}  // namespace ludolog::workbench
