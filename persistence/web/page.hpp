#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domain/core/language.hpp"
#include "domain/game/game.hpp"
#include "persistence/system/file.hpp"

namespace ludolog {

/// `ludolog.js`, which defines the custom elements. Refuses, saying what is missing, if it was not built.
Result<std::string> read_web_player();

struct PageOptions {
    /// Without one, each visit is dealt anew.
    std::optional<Seed> seed{};
    /// Without one, the page follows its browser, and has an English title.
    const Language* language = nullptr;
};

/// One file that plays a level.
std::string level_page(const std::string& player, const AnyLevel& level, const PageOptions& options = {});

/// One file that plays levels in turn.
std::string campaign_page(const std::string& player, const std::string& title,
                          const std::vector<AnyLevel>& levels, const PageOptions& options = {});

/// One file that generates levels with these settings, and asks for those that the game asks for.
std::string generator_page(const std::string& player, const Game& game, const std::vector<Property>& settings,
                           const PageOptions& options = {});

/// A package for a task server, which tells the player's age and takes the result.
struct Task {
    /// Also that of its folder.
    std::string name;
    std::string config_address;
    std::string end_address;
    const Language* language = &english();

    /// Each file's path in the package, and its text.
    std::vector<std::pair<fs::path, std::string>> files(const std::string& player, const Game& game) const;
};

}  // namespace ludolog
