#pragma once

#include <set>

#include "domain/game/source.hpp"
#include "domain/games/puzzlescript/situation.hpp"

namespace ludolog::puzzlescript {

/// What happened during the step that led to a situation.
class StepRecord final : private Observer {
public:
    explicit StepRecord(const Situation& situation);

    /// The board after each turn but the last. A long step keeps only its first ones.
    const std::vector<Cells>& frames() const { return frames_; }
    /// In the order in which they first fired.
    const std::vector<FiredRule>& rules() const { return rules_; }

private:
    void on_rule(const Rule& rule, std::span<const std::uint32_t> cells) override;
    void on_rules_dropped() override { pending_.clear(); }
    void on_turn(const Turn& turn) override;

    struct Firing {
        int line = 0;
        int times = 0;
        std::set<std::uint32_t> cells{};
    };

    std::vector<Cells> frames_;
    std::vector<FiredRule> rules_;
    std::vector<Firing> pending_;
    std::vector<Firing> kept_;
    std::set<int> cancelled_;
};

}  // namespace ludolog::puzzlescript
