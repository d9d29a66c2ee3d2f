#include "domain/games/treasure/shortlist.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace ludolog::treasure {
namespace {

constexpr int tile_side = 5;
/// Far more than sums of a few hundred terms can be off by.
constexpr double rounding = 1e-9;

}  // namespace

Shortlist::Shortlist(int field_width, int field_height)
    : preferences_(field_width, field_height),
      gains_(field_width, field_height),
      bounds_((field_width - 1) / tile_side + 1, (field_height - 1) / tile_side + 1) {}

const std::vector<Cell>& Shortlist::best(std::span<const Places> places, Preference preference) {
    if (preference.pull != preference_.pull) start_afresh(places, preference);
    const auto is_hidden = [](const Places& each) { return each.share() > 0; };
    const Places& first = *std::find_if(places.begin(), places.end(), is_hidden);
    const bool is_even =
        first.raised().empty() && std::count_if(places.begin(), places.end(), is_hidden) == 1;
    const auto cover_of = [&](Cell cell) { return first.cover()[cell] * preferences_[cell]; };
    // While all places weigh the same, the best cells stay the best until they lose cover.
    if (is_even && best_cover_) {
        std::erase_if(best_, [&](Cell cell) { return cover_of(cell) < *best_cover_; });
        if (!best_.empty()) return best_;
    }
    search(places);
    best_cover_.reset();
    if (is_even && !best_.empty()) best_cover_ = cover_of(best_.front()) * (1 - rounding);
    return best_;
}

void Shortlist::search(std::span<const Places> places) {
    std::fill(bounds_.begin(), bounds_.end(), 0);
    for (const Places& each : places) spread_gains(each);
    for (std::size_t side = 0; side < places.size(); ++side) {
        const double share = places[side].share();
        std::transform(bounds_.begin(), bounds_.end(), best_covers_[side].begin(), bounds_.begin(),
                       [share](double bound, double cover) { return bound + share * cover; });
    }
    contenders_.clear();
    threshold_ = 0;
    // The likeliest tile comes first, so that the threshold is high from the start.
    const double most = std::accumulate(bounds_.begin(), bounds_.end(), 0.0,
                                        [](double a, double b) { return std::max(a, b); });
    const auto likeliest =
        static_cast<int>(std::find(bounds_.begin(), bounds_.end(), most) - bounds_.begin());
    look_at(bounds_.cell_at(likeliest), places);
    bounds_[likeliest] = 0;
    for (int tile = 0; tile < bounds_.size(); ++tile) {
        if (bounds_[tile] > threshold_) look_at(bounds_.cell_at(tile), places);
    }
    for (const Places& each : places) {
        for (const Cell place : each.raised())
            Treasure{place, each.side()}.for_each_cell([&](Cell cell) { gains_[cell] = 0; });
    }
    best_.clear();
    for (const auto [cell, worth] : contenders_) {
        if (worth > threshold_) best_.push_back(cell);
    }
    std::sort(best_.begin(), best_.end(),
              [&](Cell a, Cell b) { return gains_.index_of(a) < gains_.index_of(b); });
}

void Shortlist::start_afresh(std::span<const Places> places, Preference preference) {
    preference_ = preference;
    best_cover_.reset();
    std::fill(bounds_.begin(), bounds_.end(), 0);
    for (int y = 0; y < preferences_.height(); ++y) {
        for (int x = 0; x < preferences_.width(); ++x) {
            double& most = bounds_[Cell{x / tile_side, y / tile_side}];
            most = std::max(most, preferences_[Cell{x, y}] = preference.at({x, y}));
        }
    }
    best_covers_.assign(places.size(), bounds_);
    for (std::size_t side = 0; side < places.size(); ++side) {
        for (double& cover : best_covers_[side]) cover *= places[side].side() * places[side].side();
    }
}

void Shortlist::spread_gains(const Places& places) {
    for (const Cell place : places.raised()) {
        const double gain = places.weight_at(place) - places.share();
        Treasure{place, places.side()}.for_each_cell([&](Cell cell) {
            gains_[cell] += gain;
            double& bound = bounds_[Cell{cell.x / tile_side, cell.y / tile_side}];
            bound = std::max(bound, gains_[cell] * preferences_[cell]);
        });
    }
}

void Shortlist::look_at(Cell tile, std::span<const Places> places) {
    const Cell first{tile.x * tile_side, tile.y * tile_side};
    const int width = std::min(tile_side, gains_.width() - first.x);
    const int height = std::min(tile_side, gains_.height() - first.y);
    const auto for_each_cell = [&](const auto& visit) {
        std::size_t slot = 0;
        for (int y = 0; y < height; ++y) {
            const int row = gains_.index_of({first.x, first.y + y});
            for (int index = row; index < row + width; ++index) visit(slot++, index);
        }
    };
    std::array<double, std::size_t{tile_side} * tile_side> worths{};
    for (std::size_t side = 0; side < places.size(); ++side) {
        const double share = places[side].share();
        if (share == 0) continue;
        const Grid<int>& covers = places[side].cover();
        double most = 0;
        for_each_cell([&](std::size_t slot, int index) {
            const double cover = covers[index] * preferences_[index];
            most = std::max(most, cover);
            worths[slot] += share * cover;
        });
        best_covers_[side][tile] = most;
    }
    for_each_cell([&](std::size_t slot, int index) {
        const double worth = worths[slot] + gains_[index] * preferences_[index];
        if (worth <= threshold_) return;
        contenders_.push_back({gains_.cell_at(index), worth});
        threshold_ = std::max(threshold_, worth * (1 - rounding));
    });
}

}  // namespace ludolog::treasure
