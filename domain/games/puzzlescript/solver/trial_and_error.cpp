#include "domain/games/puzzlescript/solver/trial_and_error.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "domain/core/random.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr int people = 48;
constexpr int most_tries = 3000;
/// With nothing new to try, one person in so many starts over.
constexpr int stubbornness = 5;

class Crowd {
public:
    explicit Crowd(const ChoiceLister& list_choices) : list_choices_(list_choices) { place_of(0); }

    Trials run(const KnownWin& known) {
        double sum = 0;
        int count = 0;
        for (; count < people && !is_spent_; ++count) {
            const int tries = play();
            // A play that was cut short says little, unless it is the only one.
            if (is_spent_ && count > 0) break;
            sum += std::log2(tries == most_tries ? known.tries_if_given_up.value_or(tries) : tries);
        }
        return {std::exp2(sum / count), share_of_dead_ends(known.way)};
    }

private:
    static constexpr std::uint32_t won = ~0U;

    struct Option {
        std::uint32_t place = won;
        std::uint32_t distance = 0;
    };

    struct Place {
        PositionId position = 0;
        bool is_listed = false;
        std::vector<Option> options{};
        /// By the person who is playing.
        std::uint32_t visits = 0;
    };

    std::uint32_t place_of(PositionId position) {
        if (position == Branch::win) return won;
        const auto [known, is_new] = by_position_.emplace(position, places_.size());
        if (is_new) places_.push_back({position});
        return known->second;
    }

    bool look_around(std::uint32_t place) {
        if (places_[place].is_listed) return true;
        choices_.clear();
        is_spent_ = !list_choices_(places_[place].position, choices_);
        if (is_spent_) return false;
        for (const auto [position, distance] : choices_) {
            const Option option{place_of(position), distance};
            places_[place].options.push_back(option);
        }
        return places_[place].is_listed = true;
    }

    int play() {
        for (Place& place : places_) place.visits = 0;
        int tries = 1;
        for (std::uint32_t at = 0; tries < most_tries && look_around(at); ++tries) {
            ++places_[at].visits;
            at = choose(places_[at].options);
            if (at == won) break;
        }
        return tries;
    }

    /// Each step further from the win, and each earlier visit, halves an option's appeal.
    std::uint32_t choose(const std::vector<Option>& options) {
        constexpr std::uint32_t most_halvings = 16;
        const auto visits_to = [&](const Option& option) {
            return option.place == won ? 0 : places_[option.place].visits;
        };
        std::uint32_t least = ~0U;
        bool is_any_new = false;
        for (const Option& option : options) {
            least = std::min(least, option.distance + visits_to(option));
            is_any_new = is_any_new || visits_to(option) == 0;
        }
        if (options.empty() || (!is_any_new && random_.below(stubbornness) == 0)) return 0;
        const auto appeal_of = [&](const Option& option) {
            return 1 << (most_halvings -
                         std::min(most_halvings, option.distance + visits_to(option) - least));
        };
        int total = 0;
        for (const Option& option : options) total += appeal_of(option);
        int drawn = random_.below(total);
        return std::find_if(options.begin(), options.end(),
                            [&](const Option& option) { return (drawn -= appeal_of(option)) < 0; })
            ->place;
    }

    double share_of_dead_ends(std::span<const PositionId> known_way) const {
        std::vector<std::vector<std::uint32_t>> sources(places_.size() + 1);
        double listed = 0;
        for (std::uint32_t place = 0; place < places_.size(); ++place) {
            listed += places_[place].is_listed ? 1 : 0;
            for (const Option& option : places_[place].options)
                sources[option.place == won ? places_.size() : option.place].push_back(place);
        }
        for (const PositionId position : known_way) {
            const auto known = by_position_.find(position);
            if (known != by_position_.end() && places_[known->second].is_listed)
                sources.back().push_back(known->second);
        }
        std::vector<bool> can_win(places_.size());
        std::vector<std::size_t> queue{places_.size()};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::uint32_t place : sources[queue[next]]) {
                if (!can_win[place]) queue.push_back(place);
                can_win[place] = true;
            }
        }
        return 1 - static_cast<double>(queue.size() - 1) / std::max(1.0, listed);
    }

    const ChoiceLister& list_choices_;
    Random random_{0};
    std::vector<Place> places_;
    std::unordered_map<PositionId, std::uint32_t> by_position_;
    std::vector<Branch> choices_;
    bool is_spent_ = false;
};

}  // namespace

Trials play_by_trial_and_error(const ChoiceLister& list_choices, const KnownWin& known) {
    return Crowd(list_choices).run(known);
}

}  // namespace ludolog::puzzlescript
