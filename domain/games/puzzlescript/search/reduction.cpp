// At first only what the win conditions and the player name is seen. A rule that changes what is seen is
// kept, and then what it asks about is seen too, until no more is added.

#include "domain/games/puzzlescript/search/reduction.hpp"

#include <map>
#include <numeric>
#include <set>

#include "domain/games/puzzlescript/search/rule_survey.hpp"

namespace ludolog::puzzlescript {
namespace {

class Reducer {
public:
    Reducer(const Program& program, const Snapshot& start)
        : program_(program),
          start_(start),
          survey_(program, start),
          class_of_(program.layer_of.begin(), program.layer_of.end()),
          class_count_(static_cast<std::uint32_t>(program.layers.size())),
          is_seen_(class_of_.size()),
          is_layer_seen_(program.layers.size()),
          is_plane_seen_(program.plane_count),
          is_kept_(program.rules.size()) {
        for (const std::uint32_t index : survey_.live_rules()) effects_ |= program.rules[index].effects;
        // A rule goes back to a checkpoint, and so may a player, who gains by it only if the rules then run.
        const bool needs_checkpoints = (effects_ & Restart) != 0 || program.runs_rules_at_start;
        effects_ &= Cancel | Restart | Win | Again | (needs_checkpoints ? Checkpoint : 0U);
    }

    Reduction run(Scenery scenery) {
        for (const Plane plane : program_.player_planes) see(plane);
        for (const WinCondition& condition : program_.win_conditions) {
            for (const Plane plane : condition.subject) see(plane);
            for (const Plane plane : condition.place) see(plane);
        }
        for (const std::uint32_t index : survey_.live_rules()) {
            if (program_.rules[index].ban != Ban::None) watch(index);
        }
        // Every draw changes what the later ones give.
        if (scenery == Scenery::Kept || !keep_what_matters() || keeps_chance()) keep_everything();
        Reduction reduced{program_, start_, {}, {}};
        number_kinds(reduced);
        rebuild_program(reduced.program);
        for (std::uint32_t cell = 0; cell < start_.cells.size(); ++cell) redraw(reduced, cell);
        if (!reduced.program.has_chance) reduced.start.movements.clear();
        reduced.is_exact = (effects_ & Again) == 0 || !hides_a_change(reduced);
        return reduced;
    }

private:
    static constexpr std::uint32_t nothing = RuleSurvey::nothing;

    /// Something unseen still counts if it is in the way of something seen.
    std::uint32_t class_of(std::uint32_t object) const {
        if (object == nothing) return nothing;
        const std::uint32_t layer = program_.layer_of[object];
        return is_seen_[object] || (is_layer_seen_[layer] && survey_.can_move(layer)) ? class_of_[object]
                                                                                      : nothing;
    }

    void tell_from_others(const std::vector<std::uint32_t>& objects) {
        std::map<std::uint32_t, std::uint32_t> fresh;
        for (const std::uint32_t object : objects) {
            const auto [entry, is_new] = fresh.emplace(class_of_[object], class_count_);
            class_count_ += is_new ? 1 : 0;
            class_of_[object] = entry->second;
        }
    }

    void tell_cleared_from_others(std::span<const ObjectEdit> edits) {
        std::vector<Word> mask(program_.words);
        for (const ObjectEdit& each : edits) mask[each.word] = each.clear;
        if (!cleared_masks_.insert(mask).second) return;
        std::vector<std::uint32_t> cleared;
        for (std::uint32_t word = 0; word < mask.size(); ++word)
            for_each_bit(mask[word], [&](std::uint32_t bit) { cleared.push_back(word * word_bits + bit); });
        tell_from_others(cleared);
    }

    void see(Plane plane) {
        if (is_plane_seen_[plane]) return;
        is_plane_seen_[plane] = true;
        tell_from_others(survey_.objects_in(plane));
        for (const std::uint32_t object : survey_.objects_in(plane)) {
            if (survey_.can_appear(object))
                is_seen_[object] = is_layer_seen_[program_.layer_of[object]] = true;
        }
    }

    bool matters(const Rule& rule) {
        if ((rule.effects & effects_) != 0 || rule.rigid_group != 0) return true;
        const std::vector<RuleSurvey::Change>& changes = survey_.changes_by(rule);
        return std::any_of(changes.begin(), changes.end(), [&](const RuleSurvey::Change& change) {
            return class_of(change.before) != class_of(change.after) ||
                   (change.alters_motion && is_layer_seen_[change.layer]);
        });
    }

    void keep(std::uint32_t index) {
        const Rule& rule = program_.rules[index];
        is_kept_[index] = true;
        for_each_test(program_, rule, [&](const Test& test) { see(test.plane); });
        for_each_edit(program_, rule, [&](const Pattern& /*pattern*/, const CellEdit& edit) {
            tell_cleared_from_others(edit.objects.of(program_.object_edits));
            // Whatever stops a part of a rigid body stops it all.
            for (const MotionEdit& each : edit.motions.of(program_.motion_edits)) {
                if (rule.rigid_group != 0) is_layer_seen_[each.layer] = true;
            }
        });
    }

    /// Whether a rule is used hangs on all that it may change, scenery included.
    void watch(std::uint32_t index) {
        keep(index);
        for (const RuleSurvey::Change& change : survey_.changes_by(program_.rules[index])) {
            is_layer_seen_[change.layer] = true;
            for (const std::uint32_t object : {change.before, change.after}) {
                if (object == nothing) continue;
                is_seen_[object] = true;
                class_of_[object] = class_count_++;
            }
        }
    }

    /// False if that would take too long.
    bool keep_what_matters() {
        constexpr std::int64_t most_work = 20'000'000;
        std::vector<std::uint32_t> others = survey_.live_rules();
        for (std::size_t before = 0; before != others.size() && survey_.work() < most_work;) {
            before = others.size();
            // A chain of causes may run up or down the text.
            std::reverse(others.begin(), others.end());
            for (const std::uint32_t index : others) {
                if (matters(program_.rules[index])) keep(index);
            }
            std::erase_if(others, [&](std::uint32_t index) { return is_kept_[index]; });
        }
        return survey_.work() < most_work;
    }

    bool keeps_chance() const {
        for (const std::vector<Group>* groups : {&program_.groups, &program_.late_groups}) {
            for (const Group& group : *groups) {
                for (std::uint32_t index = group.rules.first; index < group.rules.first + group.rules.count;
                     ++index) {
                    if (is_kept_[index] &&
                        (group.is_random || program_.draws_by_chance(program_.rules[index])))
                        return true;
                }
            }
        }
        return false;
    }

    void keep_everything() {
        for (const std::uint32_t index : survey_.live_rules()) keep(index);
        std::iota(class_of_.begin(), class_of_.end(), 0U);
        is_seen_.assign(is_seen_.size(), true);
    }

    void number_kinds(Reduction& reduced) {
        std::map<std::uint32_t, std::uint32_t> kinds;
        reduced.kind_of.assign(class_of_.size(), Reduction::no_kind);
        for (std::uint32_t object = 0; object < class_of_.size(); ++object) {
            if (!survey_.can_appear(object) || class_of(object) == nothing) continue;
            const auto [entry, is_new] = kinds.emplace(class_of(object), kinds.size());
            if (is_new) reduced.kinds.push_back({object});
            reduced.kind_of[object] = entry->second;
        }
        const auto mark = [&](std::uint32_t object, bool Reduction::Kind::*trait) {
            if (object != nothing && reduced.kind_of[object] != Reduction::no_kind)
                reduced.kinds[reduced.kind_of[object]].*trait = true;
        };
        for (const std::uint32_t object : program_.player_objects) {
            mark(object, &Reduction::Kind::is_player);
            mark(object, &Reduction::Kind::can_move);
        }
        for (const std::uint32_t index : survey_.live_rules()) {
            if (!is_kept_[index]) continue;
            for (const RuleSurvey::Change& change : survey_.changes_by(program_.rules[index])) {
                if (change.sets_in_motion) mark(change.after, &Reduction::Kind::can_move);
                if (class_of(change.before) == class_of(change.after)) continue;
                mark(change.before, &Reduction::Kind::can_go);
                reduced.only_moves_things = false;
            }
        }
    }

    /// Whether an object may come, go or move that has no kind, or shares it with another.
    bool hides_a_change(const Reduction& reduced) {
        std::vector<int> members(reduced.kinds.size());
        for (const std::uint32_t kind : reduced.kind_of) {
            if (kind != Reduction::no_kind) ++members[kind];
        }
        const auto is_blurred = [&](std::uint32_t object) {
            return object != nothing &&
                   (reduced.kind_of[object] == Reduction::no_kind || members[reduced.kind_of[object]] > 1);
        };
        return std::any_of(
            survey_.live_rules().begin(), survey_.live_rules().end(), [&](std::uint32_t index) {
                const std::vector<RuleSurvey::Change>& changes = survey_.changes_by(program_.rules[index]);
                return std::any_of(changes.begin(), changes.end(), [&](const RuleSurvey::Change& change) {
                    return (change.before != change.after || change.sets_in_motion) &&
                           (is_blurred(change.before) || is_blurred(change.after));
                });
            });
    }

    std::vector<Group> kept_groups(const std::vector<Group>& groups, std::vector<Rule>& rules) const {
        std::vector<Group> kept;
        std::vector<std::uint32_t> new_places;
        for (const Group& group : groups) {
            new_places.push_back(static_cast<std::uint32_t>(kept.size()));
            const std::size_t first = rules.size();
            for (std::uint32_t index = group.rules.first; index < group.rules.first + group.rules.count;
                 ++index) {
                if (is_kept_[index]) rules.emplace_back(program_.rules[index]).effects &= effects_;
            }
            if (rules.size() > first)
                kept.push_back({Slice<Rule>::since(first, rules), group.is_random, group.rigid_group});
            if (group.loops_to && new_places[*group.loops_to] < kept.size())
                kept.back().loops_to = new_places[*group.loops_to];
        }
        return kept;
    }

    /// A plane that nothing asks about is no longer kept in step.
    void rebuild_program(Program& program) const {
        program.rules.clear();
        program.groups = kept_groups(program_.groups, program.rules);
        program.late_groups = kept_groups(program_.late_groups, program.rules);
        program.effects = effects_;
        program.has_chance = keeps_chance();
        program.selectors.clear();
        for (Slice<Selector>& of_one : program.selectors_of) {
            const std::size_t first = program.selectors.size();
            for (const Selector& selector : of_one.of(program_.selectors)) {
                if (is_plane_seen_[selector.plane]) program.selectors.push_back(selector);
            }
            of_one = Slice<Selector>::since(first, program.selectors);
        }
        for (Layer& layer : program.layers) {
            for (Plane& plane : layer.motion_planes) plane = is_plane_seen_[plane] ? plane : full_plane;
        }
    }

    void redraw(Reduction& reduced, std::uint32_t cell) const {
        Cells& cells = reduced.start.cells;
        std::fill_n(&cells.masks[std::size_t{cell} * cells.words], cells.words, 0);
        start_.cells.for_each_object(cell, [&](std::uint32_t object) {
            if (const std::uint32_t kind = reduced.kind_of[object]; kind != Reduction::no_kind)
                cells.add(cell, reduced.kinds[kind].object);
        });
    }

    const Program& program_;
    const Snapshot& start_;
    RuleSurvey survey_;
    std::uint32_t effects_ = 0;
    /// By object. Those of one class are in one layer, and in the same planes among the seen ones.
    std::vector<std::uint32_t> class_of_;
    std::uint32_t class_count_;
    std::vector<bool> is_seen_;
    std::vector<bool> is_layer_seen_;
    std::vector<bool> is_plane_seen_;
    std::vector<bool> is_kept_;
    std::set<std::vector<Word>> cleared_masks_;
};

}  // namespace

Reduction reduce(const Program& program, const Snapshot& start, Scenery scenery) {
    return Reducer(program, start).run(scenery);
}

}  // namespace ludolog::puzzlescript
