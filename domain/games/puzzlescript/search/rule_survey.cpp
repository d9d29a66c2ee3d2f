#include "domain/games/puzzlescript/search/rule_survey.hpp"

namespace ludolog::puzzlescript {

RuleSurvey::RuleSurvey(const Program& program, const Snapshot& start)
    : program_(&program),
      planes_(program.plane_count),
      objects_of_layer_(program.layers.size()),
      can_appear_(program.layer_of.size()),
      motions_(program.layers.size()) {
    describe_planes();
    for (const Cells* cells : {&start.cells, start.checkpoint.get()}) {
        for (std::uint32_t cell = 0; cell < cells->size(); ++cell)
            cells->for_each_object(cell, [&](std::uint32_t object) { can_appear_[object] = true; });
    }
    for (const std::uint32_t object : program.player_objects)
        motions_[program.layer_of[object]] = all_motions;
    for (const auto [slot, motions] : start.movements) motions_[slot % motions_.size()] |= motions;

    std::vector<bool> is_live(program.rules.size());
    for (std::size_t before = ~std::size_t{0}; before != live_rules_.size();) {
        before = live_rules_.size();
        for (std::uint32_t index = 0; index < program.rules.size(); ++index) {
            if (is_live[index] || !can_match(program.rules[index])) continue;
            is_live[index] = true;
            live_rules_.push_back(index);
            note_results(program.rules[index]);
        }
    }
    std::sort(live_rules_.begin(), live_rules_.end());
    for (std::uint32_t object = 0; object < can_appear_.size(); ++object) {
        if (can_appear_[object]) objects_of_layer_[program.layer_of[object]].push_back(object);
    }
}

void RuleSurvey::describe_planes() {
    for (std::uint32_t object = 0; object < program_->layer_of.size(); ++object) {
        for (const Selector& selector : program_->selectors_of[object].of(program_->selectors)) {
            PlaneMeaning& plane = planes_[selector.plane];
            if (plane.objects.empty()) plane.layer = program_->layer_of[object];
            if (plane.layer != program_->layer_of[object]) plane.layer.reset();
            plane.objects.push_back(object);
        }
    }
    for (std::uint32_t layer = 0; layer < program_->layers.size(); ++layer) {
        for (std::size_t motion = 0; motion <= motion_count; ++motion) {
            if (const Plane plane = program_->layers[layer].motion_planes[motion]; plane != full_plane)
                planes_[plane] = {
                    {}, layer, motion == motion_count ? all_motions : bit_of(static_cast<Motion>(motion))};
        }
    }
}

bool RuleSurvey::can_match(const Rule& rule) const {
    const std::span<const Plane> needs = rule.needs.of(program_->needs);
    return std::all_of(needs.begin(), needs.end(), [&](Plane need) {
        const PlaneMeaning& plane = planes_[need];
        if (plane.motions != 0) return (motions_[plane.layer.value_or(0)] & plane.motions) != 0;
        return std::any_of(plane.objects.begin(), plane.objects.end(),
                           [&](std::uint32_t object) { return can_appear(object); });
    });
}

void RuleSurvey::note_results(const Rule& rule) {
    for_each_edit(*program_, rule, [&](const Pattern& /*pattern*/, const CellEdit& edit) {
        for (const ObjectEdit& each : edit.objects.of(program_->object_edits))
            for_each_bit(each.set,
                         [&](std::uint32_t bit) { can_appear_[each.word * word_bits + bit] = true; });
        for (const std::uint32_t object : edit.choices.of(program_->choices)) can_appear_[object] = true;
        for (const MotionEdit& each : edit.motions.of(program_->motion_edits))
            motions_[each.layer] |= each.is_random ? all_motions : each.set;
    });
}

const std::vector<RuleSurvey::Change>& RuleSurvey::changes_by(const Rule& rule) {
    changes_.clear();
    for_each_edit(*program_, rule, [&](const Pattern& pattern, const CellEdit& edit) {
        tests_.clear();
        for (const Test& test : pattern.segments[edit.segment].tests.of(program_->tests)) {
            if (test.offset == edit.offset) tests_.push_back(test);
        }
        for (const std::uint32_t layer : layers_of(edit)) add_changes(edit, layer);
        for (const std::uint32_t object : edit.choices.of(program_->choices)) {
            const std::uint32_t layer = program_->layer_of[object];
            changes_.push_back({layer, nothing, object, can_move(layer)});
            for (const std::uint32_t before : objects_of_layer_[layer])
                changes_.push_back({layer, before, object});
        }
    });
    work_ += 20 + std::ssize(changes_);
    return changes_;
}

std::vector<std::uint32_t> RuleSurvey::layers_of(const CellEdit& edit) const {
    std::vector<std::uint32_t> layers;
    const auto note = [&](std::uint32_t layer) {
        if (std::find(layers.begin(), layers.end(), layer) == layers.end()) layers.push_back(layer);
    };
    for (const ObjectEdit& each : edit.objects.of(program_->object_edits)) {
        for (Word left = each.clear | each.set; left != 0;) {
            const std::uint32_t layer =
                program_
                    ->layer_of[each.word * word_bits + static_cast<std::uint32_t>(std::countr_zero(left))];
            note(layer);
            for (const MaskPart& part : program_->layers[layer].mask.of(program_->mask_parts))
                left &= part.word == each.word ? ~part.bits : ~Word{0};
        }
    }
    for (const MotionEdit& each : edit.motions.of(program_->motion_edits)) note(each.layer);
    return layers;
}

/// No more than a test of the cell lets through.
const std::vector<std::uint32_t>& RuleSurvey::candidates_in(std::uint32_t layer) const {
    for (const Test& test : tests_) {
        const PlaneMeaning& plane = planes_[test.plane];
        if (!test.is_negated && plane.motions == 0 && plane.layer == layer) return plane.objects;
    }
    return objects_of_layer_[layer];
}

void RuleSurvey::add_changes(const CellEdit& edit, std::uint32_t layer) {
    Change change{layer};
    for (const MotionEdit& each : edit.motions.of(program_->motion_edits)) {
        if (each.layer != layer) continue;
        change.alters_motion = !keeps_motion(each);
        change.sets_in_motion = change.alters_motion && (each.is_random || each.set != 0);
    }
    const std::span<const ObjectEdit> edits = edit.objects.of(program_->object_edits);
    const auto is_cleared = [&](std::uint32_t object) {
        return std::any_of(edits.begin(), edits.end(), [&](const ObjectEdit& each) {
            return each.word == object / word_bits && (each.clear >> (object % word_bits) & 1U) != 0;
        });
    };
    std::uint32_t made = nothing;
    for (const ObjectEdit& each : edits) {
        for_each_bit(each.set, [&](std::uint32_t bit) {
            if (program_->layer_of[each.word * word_bits + bit] == layer) made = each.word * word_bits + bit;
        });
    }
    const auto add = [&](std::uint32_t before) {
        if (!may_hold(layer, before)) return;
        change.before = before;
        change.after = made != nothing || is_cleared(before) ? made : before;
        changes_.push_back(change);
    };
    add(nothing);
    for (const std::uint32_t object : candidates_in(layer)) {
        if (can_appear(object)) add(object);
    }
}

bool RuleSurvey::may_hold(std::uint32_t layer, std::uint32_t object) const {
    return std::all_of(tests_.begin(), tests_.end(), [&](const Test& test) {
        const PlaneMeaning& plane = planes_[test.plane];
        const bool is_member = std::binary_search(plane.objects.begin(), plane.objects.end(), object);
        return test.is_negated ? !is_member : is_member || plane.motions != 0 || plane.layer != layer;
    });
}

/// Without chance, a layer never has two motions at once.
bool RuleSurvey::keeps_motion(const MotionEdit& edit) const {
    if (edit.is_random) return false;
    if (edit.set == 0 && (edit.clear & motions_[edit.layer]) == 0) return true;
    return std::any_of(tests_.begin(), tests_.end(), [&](const Test& test) {
        const PlaneMeaning& plane = planes_[test.plane];
        return plane.layer == edit.layer && plane.motions != 0 &&
               (test.is_negated ? edit.set == 0 : edit.set == plane.motions);
    });
}

}  // namespace ludolog::puzzlescript
