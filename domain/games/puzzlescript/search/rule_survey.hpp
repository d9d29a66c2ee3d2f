#pragma once

#include <algorithm>

#include "domain/games/puzzlescript/engine/engine.hpp"

namespace ludolog::puzzlescript {

/// What a program's rules can ever do on one board. It may name too much, and never too little.
class RuleSurvey {
public:
    /// In place of an object, for a layer that is empty.
    static constexpr std::uint32_t nothing = ~0U;

    /// One thing that an edit can do to one layer of its cell.
    struct Change {
        std::uint32_t layer = 0;
        std::uint32_t before = nothing;
        std::uint32_t after = nothing;
        /// It may leave the layer with other motions than it had.
        bool alters_motion = false;
        bool sets_in_motion = false;
    };

    /// Both must outlive it.
    RuleSurvey(const Program& program, const Snapshot& start);

    bool can_appear(std::uint32_t object) const { return can_appear_[object]; }
    bool can_move(std::uint32_t layer) const { return motions_[layer] != 0; }
    /// By their numbers in the program.
    const std::vector<std::uint32_t>& live_rules() const { return live_rules_; }
    /// Empty for a plane of motions.
    const std::vector<std::uint32_t>& objects_in(Plane plane) const { return planes_[plane].objects; }

    /// Valid until the next call.
    const std::vector<Change>& changes_by(const Rule& rule);
    /// What those calls have cost.
    std::int64_t work() const { return work_; }

private:
    struct PlaneMeaning {
        std::vector<std::uint32_t> objects;
        /// Unless its objects are in several.
        std::optional<std::uint32_t> layer;
        Motions motions = 0;
    };

    void describe_planes();
    bool can_match(const Rule& rule) const;
    void note_results(const Rule& rule);
    void add_changes(const CellEdit& edit, std::uint32_t layer);
    std::vector<std::uint32_t> layers_of(const CellEdit& edit) const;
    const std::vector<std::uint32_t>& candidates_in(std::uint32_t layer) const;
    bool may_hold(std::uint32_t layer, std::uint32_t object) const;
    bool keeps_motion(const MotionEdit& edit) const;

    const Program* program_;
    std::vector<PlaneMeaning> planes_;
    std::vector<std::vector<std::uint32_t>> objects_of_layer_;
    std::vector<bool> can_appear_;
    std::vector<Motions> motions_;
    std::vector<std::uint32_t> live_rules_;
    /// Those of the cell whose changes are being listed.
    std::vector<Test> tests_;
    std::vector<Change> changes_;
    std::int64_t work_ = 0;
};

void for_each_edit(const Program& program, const Rule& rule, const auto& visit) {
    for (const Pattern& pattern : rule.patterns.of(program.patterns)) {
        for (const CellEdit& edit : pattern.edits.of(program.cell_edits)) visit(pattern, edit);
    }
}

void for_each_test(const Program& program, const Rule& rule, const auto& visit) {
    for (const Pattern& pattern : rule.patterns.of(program.patterns)) {
        for (std::size_t segment = 0; segment < pattern.segment_count; ++segment) {
            for (const Test& test : pattern.segments[segment].tests.of(program.tests)) visit(test);
        }
    }
}

}  // namespace ludolog::puzzlescript
