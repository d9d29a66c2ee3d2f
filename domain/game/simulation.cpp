#include "domain/game/simulation.hpp"

#include <cmath>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// The standard deviations on each side of a 95% interval.
constexpr double z_of_95 = 1.959964;

/// `side` is -1 or 1.
double wilson_bound(const Rate& rate, double side) {
    constexpr double z = z_of_95;
    const auto wins = static_cast<double>(rate.wins);
    const auto games = static_cast<double>(rate.games);
    const double spread = z * std::sqrt(wins * (1 - rate.share()) + z * z / 4);
    return std::clamp((wins + z * z / 2 + side * spread) / (games + z * z), 0.0, 1.0);
}

std::string signed_points(double share) {
    const std::string number = in_tenths(100 * share);
    return share > 0 && number != in_tenths(0) ? "+" + number : number;
}

}  // namespace

double Rate::share() const {
    return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

double Rate::low() const {
    return wilson_bound(*this, -1);
}

double Rate::high() const {
    return wilson_bound(*this, 1);
}

std::string Rate::text() const {
    if (games == 0) return tr("no games");
    return tr("{rate}% ({low} to {high})", in_tenths(100 * share()), in_tenths(100 * low()),
              in_tenths(100 * high()));
}

Value Rate::value() const {
    return Value::Object{{"wins", wins},
                         {"games", games},
                         {"rate", games == 0 ? Value() : rounded(share())},
                         {"low", rounded(low())},
                         {"high", rounded(high())}};
}

Difference Difference::of_pairs(std::int64_t gained, std::int64_t lost, std::int64_t games) {
    if (games == 0) return {};
    // Agresti and Min add half a game to each outcome, so that a few games that all agree prove nothing.
    const auto net = static_cast<double>(gained - lost);
    const auto padded = static_cast<double>(games + 2);
    const double deviation = std::sqrt(static_cast<double>(gained + lost + 1) - net * net / padded) / padded;
    // Their interval lies a little nearer to zero than the share does.
    const double share = net / static_cast<double>(games);
    return {share, z_of_95 * deviation + std::abs(share - net / padded), games};
}

Difference Difference::between(const Rate& rate, const Rate& other) {
    return {rate.share() - other.share(),
            std::hypot(rate.high() - rate.low(), other.high() - other.low()) / 2,
            std::min(rate.games, other.games)};
}

bool Difference::is_clear() const {
    return std::abs(share) > margin;
}

std::string Difference::points() const {
    return signed_points(share);
}

std::string Difference::text() const {
    return tr("{points} points ({low} to {high})", points(), signed_points(share - margin),
              signed_points(share + margin));
}

Value Difference::value() const {
    return Value::Object{{"difference", rounded(share)},
                         {"games", games},
                         {"low", rounded(share - margin)},
                         {"high", rounded(share + margin)}};
}

Value rounded(double number) {
    // Adding zero turns a negative zero into a plain one.
    return {Value::Content(std::round(number * 10'000) / 10'000 + 0.0), 0};
}

std::string in_tenths(double number) {
    const auto tenths = static_cast<std::int64_t>(std::round(std::abs(number) * 10));
    // Translators: a number with its decimal sign.
    return (number < 0 && tenths > 0 ? "-" : "") + tr("{whole}.{tenths}", tenths / 10, tenths % 10);
}

void add_to(Tally& total, const Tally& more) {
    total.resize(std::max(total.size(), more.size()));
    for (std::size_t index = 0; index < more.size(); ++index) total[index] += more[index];
}

}  // namespace ludolog
