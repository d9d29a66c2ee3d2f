#include "domain/games/titles.hpp"

#include "domain/games/list.hpp"

namespace ludolog {
namespace {

template <class... Rules>
std::string fresh_title(std::string_view name, GameList<Rules...> /*list*/) {
    for (const GameInfo& info : {Rules::info()...}) {
        if (info.name == name) return info.title;
    }
    return std::string(name);
}

}  // namespace

std::string title_in(const Language& language, const Game& game) {
    const InLanguage meanwhile(language);
    return fresh_title(game.info().name, AllGames{});
}

std::string title_in(const Language& language, const AnyLevel& level) {
    if (!level.heading().title.empty()) return level.heading().title;
    const std::optional<RuleSource>& source = level.game().source();
    return source && !source->title(level).empty() ? source->title(level) : title_in(language, level.game());
}

}  // namespace ludolog
