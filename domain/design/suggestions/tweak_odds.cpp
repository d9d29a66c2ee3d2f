#include "domain/design/suggestions/tweak_odds.hpp"

#include <algorithm>
#include <cmath>

namespace ludolog {
namespace {

/// No option gets so unlikely that it is never tried again.
constexpr double least_liking = -6;

/// About two to that power, as a whole number, since `exp2` differs between platforms.
int lots_for(double liking) {
    const double above_least = liking - least_liking;
    const int whole = static_cast<int>(above_least);
    return static_cast<int>(16 * (1 + above_least - whole)) << whole;
}

std::string_view subject_of(const Tweak& tweak) {
    const std::string_view command = tweak.commands.front();
    return command.substr(0, command.rfind(' '));
}

}  // namespace

bool are_rivals(const Tweak& a, const Tweak& b) {
    return subject_of(a) == subject_of(b);
}

bool has_tweak(const std::vector<Tweak>& tweaks, const Tweak& tweak) {
    return std::any_of(tweaks.begin(), tweaks.end(),
                       [&](const Tweak& each) { return each.commands == tweak.commands; });
}

TweakOdds::TweakOdds(const std::vector<Tweak>& all, const std::vector<Tweak>& favoured) {
    for (const Tweak& tweak : all) {
        const auto found = std::find_if(
            groups_.begin(), groups_.end(),
            [&](const std::vector<Option>& group) { return are_rivals(group.back().tweak, tweak); });
        std::vector<Option>& group = found == groups_.end() ? groups_.emplace_back(1) : *found;
        group.push_back({tweak, has_tweak(favoured, tweak) ? 2 : -1.5 * tweak.size});
    }
    settle();
}

TweakOdds::Draw TweakOdds::draw(Random& random) const {
    Draw drawn;
    for (const std::vector<Option>& group : groups_) {
        int lots = 0;
        for (const Option& option : group) lots += lots_for(option.liking);
        std::size_t index = 0;
        for (int lot = random.below(lots); lot >= lots_for(group[index].liking); ++index)
            lot -= lots_for(group[index].liking);
        drawn.push_back(index);
    }
    return drawn;
}

TweakOdds::Draw TweakOdds::likeliest() const {
    Draw best;
    for (const std::vector<Option>& group : groups_) {
        const auto first = std::max_element(group.begin(), group.end(), [](const Option& a, const Option& b) {
            return a.standing < b.standing;
        });
        best.push_back(static_cast<std::size_t>(first - group.begin()));
    }
    return best;
}

std::vector<Tweak> TweakOdds::tweaks_of(const Draw& draw) const {
    std::vector<Tweak> tweaks;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (draw[group] != 0) tweaks.push_back(groups_[group][draw[group]].tweak);
    }
    return tweaks;
}

void TweakOdds::record(const Draw& draw, double score) {
    scores_ += score;
    ++trials_;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        groups_[group][draw[group]].scores += score;
        ++groups_[group][draw[group]].trials;
    }
}

void TweakOdds::learn(double price) {
    // An option that gains one point of a hundred becomes nearly twice as likely.
    constexpr double pace = 80;
    // As if each had also been in so many average trials, so that a few lucky ones count for little.
    constexpr int doubt = 20;
    const double mean = scores_ / std::max(1, trials_);
    for (std::vector<Option>& group : groups_) {
        for (Option& option : group) {
            const double gain = option.scores - option.trials * (mean + price * option.tweak.size);
            option.liking += pace * gain / (option.trials + doubt);
            option.scores = 0;
            option.trials = 0;
        }
    }
    scores_ = 0;
    trials_ = 0;
    settle();
}

void TweakOdds::settle() {
    for (std::vector<Option>& group : groups_) {
        double most = group.front().liking;
        for (const Option& option : group) most = std::max(most, option.liking);
        for (Option& option : group) {
            option.liking = std::max(least_liking, option.liking - most);
            option.standing += (option.liking - option.standing) / 4;
        }
    }
}

}  // namespace ludolog
