#include "domain/game/challenge.hpp"

#include <algorithm>
#include <cmath>

#include "domain/core/message.hpp"
#include "domain/core/text.hpp"

namespace ludolog {
namespace {

// Fitted to how often people fail at Sokoban levels: see docs/playtests.md.
constexpr double weight_of_tries = 0.5;
constexpr double weight_of_detours = 0.9;
constexpr double weight_of_dead_ends = 0.5;

}  // namespace

double Challenge::difficulty() const {
    constexpr double least_safe_share = 0.01;
    if (decisions == 0) return 0;
    const double sum = weight_of_tries * std::log2(1 + std::max<double>(tries, decisions)) +
                       weight_of_detours * std::log2(std::max(1.0, detour)) -
                       weight_of_dead_ends * std::log2(std::max(least_safe_share, 1 - dead_ends));
    return std::round(10 * sum) / 10;
}

std::string Challenge::cause() const {
    constexpr double far_ahead = 8;
    constexpr double long_detour = 6;
    constexpr double many_dead_ends = 0.6;
    if (decisions == 0) return tr("There is nothing to decide.");
    std::vector<std::string> causes{trn("{count} decision", "{count} decisions", decisions)};
    if (detour >= long_detour) causes.push_back(tr("long detours"));
    if (dead_ends >= many_dead_ends) causes.push_back(tr("many dead ends"));
    if (tries >= far_ahead * decisions) causes.push_back(tr("much looking ahead"));
    return causes.size() == 1 ? tr("It takes {decisions}, and little looking ahead.", causes.front())
                              : tr("It is made hard by {causes}.", list_all(causes));
}

}  // namespace ludolog
