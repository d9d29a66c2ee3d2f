#include "domain/design/odds.hpp"

#include <cmath>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// Few enough for a dialog to open at once, and good to about four points.
constexpr std::int64_t games = 600;

std::string odds_with(const Game& game, const Settings& settings) {
    if (!game.bots()) return {};
    Random chance(0);
    const Result<AnyLevel> level = generate_level(game, settings, chance);
    const Result<std::unique_ptr<Simulation>> simulation =
        level ? game.bots()->simulate({*level}) : level.refusal();
    if (!simulation) return {};
    const Rate rate = (*simulation)->report((*simulation)->play(0, games)).main_rate();
    const auto percent = static_cast<int>(std::round(100 * rate.share()));
    return percent == 0 ? tr("the bot wins under 1%") : tr("the bot wins {percent}%", percent);
}

/// An option's label may give a number that another setting has replaced.
std::string changed_numbers(const Game& game, const Settings& settings) {
    std::vector<std::string> changed;
    for (const Property& property : settings.properties()) {
        if (property.kind == Property::Kind::Number &&
            property.value != game.generator()->settings.value_of(property.key))
            changed.push_back(tr("but with {setting}={value}", property.key, property.value));
    }
    return summary_line(changed);
}

}  // namespace

std::vector<Property> with_odds(const Game& game, const Settings& settings) {
    std::vector<Property> properties = settings.properties();
    for (Property& property : properties) {
        for (Property::Option& option : property.options) {
            if (Settings tried = settings; property.is_asked && tried.set(property.key, option.value))
                option.label =
                    summary_line({option.label, changed_numbers(game, tried), odds_with(game, tried)});
        }
    }
    return properties;
}

}  // namespace ludolog
