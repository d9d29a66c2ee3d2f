#pragma once

#include <set>
#include <unordered_set>

#include "domain/design/suggestions/suggest.hpp"
#include "domain/game/position.hpp"

namespace ludolog {

/// A level with some tweaks made to it.
struct Draft {
    std::vector<Tweak> tweaks;
    AnyLevel level;
    /// From the level as it was given.
    Changes changes{};

    int size() const;
};

/// What the searches for suggestions share: it makes drafts, judges them, counts that effort, and keeps the
/// best that are offered.
class Workshop {
public:
    /// The request must outlive it.
    Workshop(const AnyLevel& level, const SuggestionRequest& request);

    const SuggestionRequest& request() const { return request_; }
    const Draft& original() const { return original_; }
    std::vector<Tweak> tweaks_for(const AnyLevel& level, const Verdict& verdict, Goal goal);

    /// Empty if the editor refuses it, if it changes a locked cell, or if it leads back to the original.
    std::optional<Draft> tweaked(const Draft& draft, std::span<const Tweak> tweaks) const;
    std::optional<Draft> tweaked(const Draft& draft, const Tweak& tweak) const {
        return tweaked(draft, {&tweak, 1});
    }
    /// False from the second time that it is asked about the same level.
    bool is_new(const Draft& draft);

    /// Only whether it can be won.
    Verdict screen(const AnyLevel& level, std::int64_t percent,
                   std::span<const std::string> earlier_win = {});
    /// With the defaults, just as `validate` does.
    Verdict judge(const AnyLevel& level, std::int64_t percent = 100,
                  std::span<const std::string> earlier_win = {});

    /// A draft that is quickly decided costs 1.
    void spend(std::int64_t effort) { effort_ += effort; }
    /// Once enough has been found, a search gets a little longer to find better.
    bool is_over() const;

    /// Whether it would get into the list.
    bool has_room_for(int size, double merit) const;
    void offer(const Draft& draft, Value::Object facts, std::string outcome, double merit);
    /// For a search whose every offer includes the one before.
    void withdraw_all() { found_.clear(); }
    const Suggestions& found() const { return found_; }

private:
    bool ranks_before(int size, double merit, const Suggestion& other) const;

    const SuggestionRequest& request_;
    Draft original_;
    Random random_;
    std::set<std::pair<int, int>> locked_;
    std::unordered_set<std::string> seen_;
    std::int64_t effort_ = 0;
    std::optional<std::int64_t> effort_for_enough_;
    Suggestions found_;
    bool has_only_last_resorts_ = false;
};

/// At most 0. Of two edits of one size, the better changes the board rather than a setting, and leaves one
/// solution. Both count for more than any difficulty.
double merit_of(const Draft& draft, const Verdict& verdict);

/// The first sentence of its proof. That a suggestion keeps the intent goes without saying.
std::string headline_of(const Verdict& verdict);

bool is_won_by(const AnyLevel& level, const Commands& commands);

/// Whether a level is proved winnable, keeps its intent, and is still a puzzle.
bool is_sound_puzzle(const AnyLevel& level, const Verdict& verdict);

}  // namespace ludolog
