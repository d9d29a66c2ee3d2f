#include "domain/games/puzzlescript/engine/rule_runner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ludolog::puzzlescript {

/// `cancel` overrules all else, and `restart` all but that. Of several messages the first is shown.
void Requests::add(const Rule& rule) {
    breaks_ban = breaks_ban || rule.ban == Ban::OnMatch;
    if (rule.effects == 0 || has(Cancel) || (has(Restart) && (rule.effects & Cancel) == 0)) return;
    if ((rule.effects & (Cancel | Restart)) != 0) effects = 0;
    if (!has(ShowMessage)) message = rule.message;
    if (!has(Again)) again_line = rule.line;
    effects |= rule.effects;
}

RuleRunner::RuleRunner(Board& board, Chance& chance)
    : board_(&board),
      program_(&board.program()),
      chance_(&chance),
      matcher_(board),
      mover_(board),
      mask_(board.program().words) {}

void RuleRunner::begin_step(Observer* observer) {
    observer_ = observer;
    work_ = 0;
    runaway_.reset();
}

void RuleRunner::report(Runaway runaway) {
    if (!runaway_ || (runaway.ends_step() && !runaway_->ends_step())) runaway_ = runaway;
}

/// If a part of a rigid body is stuck, the turn starts over without the group that moved it.
Requests RuleRunner::run() {
    if (program_->has_rigid_rules) board_->copy_movements(first_movements_);
    for (RigidGroups banned = 0;;) {
        requests_ = {};
        run_groups(program_->groups, banned);
        const RigidGroups stuck = mover_.move_all(work_);
        if ((stuck & ~banned) == 0) break;
        banned |= stuck;
        board_->undo_turn();
        board_->set_movements(first_movements_);
        if (observer_ != nullptr) observer_->on_rules_dropped();
    }
    run_groups(program_->late_groups, 0);
    return requests_;
}

void RuleRunner::run_groups(const std::vector<Group>& groups, RigidGroups banned) {
    // A change before a loop also sends it round again, as in PuzzleScript. That shows where there is chance.
    bool has_changed = false;
    int rounds = 0;
    for (std::size_t index = 0; index < groups.size() && !has_given_up();) {
        const Group& group = groups[index++];
        if ((banned >> group.rigid_group & 1U) == 0)
            has_changed = (group.is_random ? run_random_group(group) : run_group(group)) || has_changed;
        if (!has_changed || !group.loops_to) continue;
        has_changed = false;
        index = *group.loops_to;
        if (++rounds > most_rounds)
            return report({Runaway::Kind::Loop, program_->rules[groups[index].rules.first].line});
    }
}

bool RuleRunner::run_group(const Group& group) {
    const std::span<const Rule> rules = group.rules.of(program_->rules);
    // It is at rest once each rule in turn has done nothing. One that draws by chance is tried again even so.
    std::size_t idle = 0;
    const Rule* busy = nullptr;
    for (int round = 0; round < most_rounds; ++round) {
        const Rule* busy_before = std::exchange(busy, nullptr);
        work_ += std::ssize(rules);
        for (const Rule& rule : rules) {
            if (matcher_.may_match(rule) && run_rule(rule)) {
                busy = &rule;
                idle = 0;
            } else if (++idle == rules.size() && !program_->has_chance) {
                return busy_before != nullptr;
            }
        }
        if (busy == nullptr || has_given_up()) return busy_before != nullptr;
    }
    // Games scatter scenery with rules such as [ Grass ] -> [ random Grass ], and rely on the limit.
    if (!program_->draws_by_chance(*busy)) report({Runaway::Kind::Group, busy->line});
    return true;
}

bool RuleRunner::find(const Rule& rule) {
    const bool is_found = work_ <= most_work && matcher_.find(rule, work_);
    if (work_ > most_work || matcher_.has_overflowed()) report({Runaway::Kind::Work, rule.line});
    return is_found;
}

/// Takes every way of choosing one match of each pattern, with the first pattern's changing fastest.
bool RuleRunner::run_rule(const Rule& rule) {
    if (!find(rule)) return false;
    requests_.add(rule);
    choice_.assign(rule.patterns.count, 0);
    if (observer_ != nullptr && rule.effects != 0) tell_of_match(rule);
    if (!rule.has_edits) return false;
    const std::span<const Pattern> patterns = rule.patterns.of(program_->patterns);
    bool has_changed = apply_choice(rule);
    while (work_ <= most_work) {
        std::size_t place = 0;
        for (; place < patterns.size() && ++choice_[place] == matcher_.matches(place).size(); ++place)
            choice_[place] = 0;
        if (place == patterns.size()) return has_changed;
        // What has been changed meanwhile may have spoilt it.
        bool is_still_there = true;
        for (place = 0; has_changed && is_still_there && place < patterns.size(); ++place)
            is_still_there = matcher_.holds(rule, patterns[place], matcher_.matches(place)[choice_[place]]);
        work_ += 2;
        if (is_still_there) has_changed = apply_choice(rule) || has_changed;
    }
    report({Runaway::Kind::Work, rule.line});
    return has_changed;
}

double RuleRunner::count_choices(const Rule& rule) const {
    constexpr double most = 1e200;
    double count = 1;
    for (std::size_t place = 0; place < rule.patterns.count; ++place)
        count = std::min(most, count * static_cast<double>(matcher_.matches(place).size()));
    return count;
}

/// The choices are counted and not listed, since there can be very many.
bool RuleRunner::run_random_group(const Group& group) {
    const std::span<const Rule> rules = group.rules.of(program_->rules);
    double total = 0;
    for (const Rule& rule : rules) total += matcher_.may_match(rule) && find(rule) ? count_choices(rule) : 0;
    double drawn = total == 0 ? 0 : chance_->below(total);
    for (auto rule = rules.begin(); total != 0 && rule != rules.end(); ++rule) {
        if (const double count = matcher_.may_match(*rule) && find(*rule) ? count_choices(*rule) : 0;
            drawn >= count) {
            drawn -= count;
            continue;
        }
        choice_.resize(rule->patterns.count);
        for (std::size_t place = 0; place < choice_.size(); ++place) {
            const auto count = static_cast<double>(matcher_.matches(place).size());
            choice_[place] = static_cast<std::size_t>(std::fmod(drawn, count));
            drawn = std::floor(drawn / count);
        }
        requests_.add(*rule);
        if (observer_ != nullptr && rule->effects != 0) tell_of_match(*rule);
        return apply_choice(*rule);
    }
    return false;
}

bool RuleRunner::apply_choice(const Rule& rule) {
    const std::uint32_t step = matcher_.step_of(rule);
    const std::span<const Pattern> patterns = rule.patterns.of(program_->patterns);
    bool has_changed = false;
    told_cells_.clear();
    for (std::size_t place = 0; place < patterns.size(); ++place) {
        const Match& match = matcher_.matches(place)[choice_[place]];
        for (const CellEdit& each : patterns[place].edits.of(program_->cell_edits)) {
            const std::uint32_t cell = match[each.segment] + each.offset * step;
            if (!edit(rule, each, cell)) continue;
            has_changed = true;
            if (observer_ != nullptr) told_cells_.push_back(cell);
        }
    }
    if (rule.ban != Ban::None && has_changed) requests_.breaks_ban = true;
    if (observer_ != nullptr && has_changed) observer_->on_rule(rule, told_cells_);
    return has_changed;
}

bool RuleRunner::edit(const Rule& rule, const CellEdit& edit, std::uint32_t cell) {
    work_ += 4;
    std::optional<std::uint32_t> drawn;
    if (edit.choices.count != 0)
        drawn =
            edit.choices.of(program_->choices)[static_cast<std::size_t>(chance_->below(edit.choices.count))];
    bool has_changed = edit_objects(edit, cell, drawn);

    const std::span<const MotionEdit> motion_edits = edit.motions.of(program_->motion_edits);
    // What is drawn stands still, unless the rule moves its layer.
    const std::uint32_t drawn_layer = drawn ? program_->layer_of[*drawn] : 0;
    bool is_to_stop = drawn.has_value();
    for (const MotionEdit& each : motion_edits) {
        Motions kept = board_->motions(board_->slot_of(cell, each.layer)) & static_cast<Motions>(~each.clear);
        if (each.layer == drawn_layer && std::exchange(is_to_stop, false)) kept = 0;
        if (each.is_random) kept |= bit_of(static_cast<Motion>(static_cast<int>(chance_->below(4))));
        has_changed = board_->set_motions(cell, each.layer, kept | each.set) || has_changed;
    }
    if (is_to_stop) has_changed = board_->set_motions(cell, drawn_layer, 0) || has_changed;
    return (rule.rigid_group != 0 && mover_.bind(cell, motion_edits, rule.rigid_group)) || has_changed;
}

bool RuleRunner::edit_objects(const CellEdit& edit, std::uint32_t cell, std::optional<std::uint32_t> drawn) {
    bool has_changed = false;
    const std::span<const ObjectEdit> edits = edit.objects.of(program_->object_edits);
    if (!drawn) {
        for (const auto& [word, clear, set] : edits)
            has_changed = board_->write(cell, word, (board_->word(cell, word) & ~clear) | set) || has_changed;
        return has_changed;
    }
    // The new mask is made whole first, since drawing what is there already is no change.
    for (std::uint32_t word = 0; word < mask_.size(); ++word) mask_[word] = board_->word(cell, word);
    for (const auto [word, bits] : program_->layers[program_->layer_of[*drawn]].mask.of(program_->mask_parts))
        mask_[word] &= ~bits;
    for (const auto& [word, clear, set] : edits) mask_[word] = (mask_[word] & ~clear) | set;
    mask_[*drawn / word_bits] |= Word{1} << (*drawn % word_bits);
    for (std::uint32_t word = 0; word < mask_.size(); ++word)
        has_changed = board_->write(cell, word, mask_[word]) || has_changed;
    return has_changed;
}

void RuleRunner::tell_of_match(const Rule& rule) {
    told_cells_.clear();
    const std::span<const Pattern> patterns = rule.patterns.of(program_->patterns);
    for (std::size_t place = 0; place < patterns.size(); ++place) {
        const Match& match = matcher_.matches(place)[choice_[place]];
        for (std::size_t segment = 0; segment < patterns[place].segment_count; ++segment) {
            for (std::uint32_t offset = 0; offset < patterns[place].segments[segment].length; ++offset)
                told_cells_.push_back(match[segment] + offset * matcher_.step_of(rule));
        }
    }
    observer_->on_rule(rule, told_cells_);
}

}  // namespace ludolog::puzzlescript
