#include "domain/games/puzzlescript/language/rule_compiler.hpp"

#include <utility>

#include "domain/core/text.hpp"
#include "domain/games/puzzlescript/engine/cells.hpp"

namespace ludolog::puzzlescript {
namespace {

bool takes_its_layer(const Term& term) {
    return term.modifier != Modifier::No && term.modifier != Modifier::Random;
}

/// What a cell must be doing. No cell ever does both of those that `randomdir` asks for.
Motions motions_asked_by(Modifier modifier) {
    if (modifier == Modifier::RandomDirection) return bit_of(Motion::Up) | bit_of(Motion::Left);
    return modifier <= Modifier::Action ? bit_of(static_cast<Motion>(modifier)) : 0;
}

template <class T>
Slice<T> move_to_end(std::vector<T>& items, std::vector<T>& all) {
    const std::size_t first = all.size();
    all.insert(all.end(), items.begin(), items.end());
    items.clear();
    return Slice<T>::since(first, all);
}

template <class T>
void sort_without_repeats(std::vector<T>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

RuleCompiler::RuleCompiler(const Syntax& syntax, Planes& planes, Program& program, Report& report)
    : syntax_(syntax), planes_(planes), program_(program), report_(report) {
    for (const Symbol& symbol : syntax.symbols)
        layers_.push_back(only_layer_of(symbol, syntax).value_or(most_layers + 1));
}

std::string RuleCompiler::name_of(const Term& term) const {
    return in_quotes(syntax_.symbols[term.symbol].spelling);
}

bool RuleCompiler::has_object_in(const Term& term, std::uint32_t layer) const {
    if (layers_[term.symbol] <= most_layers) return layers_[term.symbol] == layer;
    const std::vector<ObjectId>& objects = syntax_.symbols[term.symbol].objects;
    return std::any_of(objects.begin(), objects.end(),
                       [&](ObjectId each) { return program_.layer_of[each] == layer; });
}

void RuleCompiler::add(const RuleSyntax& rule) {
    if (program_.plane_count > Planes::most) return;
    const std::size_t first = program_.rules.size();
    is_late_ = rule.is_late;
    if ((rule.effects & ShowMessage) != 0) program_.messages.push_back(rule.message);
    std::optional<Clash> overlap;
    std::optional<Clash> contradiction;
    expand(rule, syntax_, report_, allowance_, [&](const PlainRule& plain) {
        if (const std::optional<Clash> impossible = find_contradiction(plain)) {
            contradiction = impossible;
        } else if (const std::optional<Clash> sought =
                       find_shared_layer(plain, &PlainRule::CellTerms::left)) {
            overlap = sought;
        } else if (const std::optional<Clash> made = find_shared_layer(plain, &PlainRule::CellTerms::right)) {
            report_.error(made->second.offset, "same-layer",
                          tr("This would put {name} and {other} into one cell, but they share a layer. Give "
                             "one a layer of its own.",
                             name_of(made->first), name_of(made->second)));
            return false;
        } else {
            add_plain(rule, plain);
        }
        return true;
    });
    if (program_.rules.size() == first) report_unmatchable(overlap, contradiction);
    if (program_.plane_count > Planes::most)
        report_.error(
            rule.offset, "too-large",
            tr("Up to here the rules ask about more than {most} different things. Use fewer properties.",
               Planes::most));
}

void RuleCompiler::report_unmatchable(const std::optional<Clash>& overlap,
                                      const std::optional<Clash>& contradiction) {
    if (overlap) {
        report_.error(overlap->second.offset, "same-layer",
                      tr("This rule can never match, since {name} and {other} share a layer and so never a "
                         "cell. Give one a layer of its own.",
                         name_of(overlap->first), name_of(overlap->second)));
    } else if (contradiction) {
        report_.warning(contradiction->second.offset, "ignored",
                        tr("This rule can never match, since it asks for {name} and no {other} in one cell.",
                           name_of(contradiction->first), name_of(contradiction->second)));
    }
}

std::optional<RuleCompiler::Clash> RuleCompiler::find_contradiction(const PlainRule& plain) const {
    for (const PlainRule::CellTerms& cell : plain.cells) {
        for (const Term& absent : cell.left.of(plain.terms)) {
            if (absent.modifier != Modifier::No) continue;
            const std::vector<ObjectId>& objects = syntax_.symbols[absent.symbol].objects;
            for (const Term& present : cell.left.of(plain.terms)) {
                const Symbol& symbol = syntax_.symbols[present.symbol];
                if (takes_its_layer(present) && symbol.kind == Symbol::Kind::One &&
                    std::find(objects.begin(), objects.end(), symbol.objects.front()) != objects.end())
                    return Clash{present, absent};
            }
        }
    }
    return std::nullopt;
}

std::optional<RuleCompiler::Clash> RuleCompiler::find_shared_layer(
    const PlainRule& plain, Slice<Term> PlainRule::CellTerms::*side) const {
    for (const PlainRule::CellTerms& cell : plain.cells) {
        const std::span<const Term> terms = (cell.*side).of(plain.terms);
        for (auto second = terms.begin(); second != terms.end(); ++second) {
            for (auto first = terms.begin(); first != second && takes_its_layer(*second); ++first) {
                if (first->modifier != Modifier::No && has_object_in(*first, layers_[second->symbol]))
                    return Clash{*first, *second};
            }
        }
    }
    return std::nullopt;
}

void RuleCompiler::add_plain(const RuleSyntax& source, const PlainRule& plain) {
    const std::size_t first_pattern = program_.patterns.size();
    Pattern pattern{.segment_count = 0};
    std::size_t first_edit = program_.cell_edits.size();
    for (std::size_t start = 0, end = 0; end < plain.cells.size(); ++end) {
        const PlainRule::CellTerms& cell = plain.cells[end];
        if (!cell.is_ellipsis && !cell.ends_pattern) continue;
        add_segment(source, plain, {plain.cells.data() + start, end - start + (cell.ends_pattern ? 1 : 0)},
                    pattern);
        start = end + 1;
        if (!cell.ends_pattern) continue;
        pattern.edits = Slice<CellEdit>::since(std::exchange(first_edit, program_.cell_edits.size()),
                                               program_.cell_edits);
        program_.patterns.push_back(std::exchange(pattern, {.segment_count = 0}));
    }
    // Things seldom move, so those planes are likeliest to be empty.
    sort_without_repeats(needed_motions_);
    sort_without_repeats(needed_objects_);
    needed_motions_.insert(needed_motions_.end(), needed_objects_.rbegin(), needed_objects_.rend());
    needed_objects_.clear();
    program_.rules.push_back({.gate = needed_motions_.empty() ? full_plane : needed_motions_.front(),
                              .needs = move_to_end(needed_motions_, program_.needs),
                              .patterns = Slice<Pattern>::since(first_pattern, program_.patterns),
                              .direction = plain.direction,
                              .has_edits = !source.right.empty(),
                              .effects = source.effects,
                              .message = static_cast<std::uint32_t>(program_.messages.size()) - 1,
                              .line = source.line});
    program_.effects |= source.effects;
}

void RuleCompiler::add_segment(const RuleSyntax& source, const PlainRule& plain,
                               std::span<const PlainRule::CellTerms> cells, Pattern& pattern) {
    const std::size_t first_test = program_.tests.size();
    const bool goes_back = plain.direction == Motion::Up || plain.direction == Motion::Left;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const auto offset = static_cast<std::uint16_t>(goes_back ? cells.size() - 1 - place : place);
        const std::span<const Term> left = cells[place].left.of(plain.terms);
        for (const Term& term : left) add_tests(term, offset);
        if (!source.right.empty())
            add_edit(left, cells[place].right.of(plain.terms),
                     {static_cast<std::uint16_t>(pattern.segment_count), offset});
    }
    pattern.segments.at(pattern.segment_count++) = {Slice<Test>::since(first_test, program_.tests),
                                                    static_cast<std::uint32_t>(cells.size())};
}

void RuleCompiler::add_tests(const Term& term, std::uint16_t offset) {
    program_.tests.push_back({planes_.of(term.symbol), offset, term.modifier == Modifier::No});
    if (term.modifier == Modifier::No) return;
    needed_objects_.push_back(program_.tests.back().plane);
    if (term.modifier == Modifier::Stationary)
        program_.tests.push_back({planes_.of_motion(layers_[term.symbol], std::nullopt), offset, true});
    for_each_bit(motions_asked_by(term.modifier), [&](std::uint32_t motion) {
        needed_motions_.push_back(planes_.of_motion(layers_[term.symbol], static_cast<Motion>(motion)));
        program_.tests.push_back({needed_motions_.back(), offset});
    });
}

void RuleCompiler::clear_objects(Slice<MaskPart> mask) {
    for (const auto [word, bits] : mask.of(program_.mask_parts)) object_edit(word).clear |= bits;
}

ObjectEdit& RuleCompiler::object_edit(std::uint32_t word) {
    const auto found = std::find_if(object_edits_.begin(), object_edits_.end(),
                                    [&](const ObjectEdit& each) { return each.word == word; });
    return found == object_edits_.end() ? object_edits_.emplace_back(ObjectEdit{word}) : *found;
}

MotionEdit& RuleCompiler::motion_edit(std::uint32_t layer) {
    const auto place = std::find_if(motion_edits_.begin(), motion_edits_.end(),
                                    [&](const MotionEdit& each) { return each.layer >= layer; });
    if (place != motion_edits_.end() && place->layer == layer) return *place;
    return *motion_edits_.insert(place, {static_cast<std::uint16_t>(layer)});
}

/// What the left side names and the right does not is taken away. All that neither names stays.
void RuleCompiler::add_edit(std::span<const Term> left, std::span<const Term> right, CellEdit edit) {
    for (const Term& term : right) add_result(term, left);
    for (const Term& term : left) {
        if (!takes_its_layer(term)) continue;
        const std::uint32_t layer = layers_[term.symbol];
        if (std::none_of(right.begin(), right.end(), [&](const Term& other) {
                return takes_its_layer(other) && layers_[other.symbol] == layer;
            })) {
            clear_objects(program_.layers[layer].mask);
            motion_edit(layer).clear = all_motions;
        }
        if (const Motions asked = motions_asked_by(term.modifier); asked != 0)
            motion_edit(layer).clear |= asked;
    }
    if (object_edits_.empty() && motion_edits_.empty() && choices_.empty()) return;
    sort_without_repeats(choices_);
    edit.objects = move_to_end(object_edits_, program_.object_edits);
    edit.motions = move_to_end(motion_edits_, program_.motion_edits);
    edit.choices = move_to_end(choices_, program_.choices);
    program_.cell_edits.push_back(edit);
}

void RuleCompiler::add_result(const Term& term, std::span<const Term> left) {
    const Symbol& symbol = syntax_.symbols[term.symbol];
    if (term.modifier == Modifier::No) {
        // What was not there is left alone, though another pattern of the rule may have put it there since.
        const auto is_same = [&](const Term& other) {
            return other.modifier == Modifier::No && other.symbol == term.symbol;
        };
        if (std::none_of(left.begin(), left.end(), is_same)) clear_objects(planes_.mask_of(term.symbol));
        return;
    }
    if (term.modifier == Modifier::Random || term.modifier == Modifier::RandomDirection)
        program_.has_chance = true;
    if (term.modifier == Modifier::Random) {
        choices_.insert(choices_.end(), symbol.objects.begin(), symbol.objects.end());
        return;
    }
    const std::uint32_t layer = layers_[term.symbol];
    if (symbol.kind == Symbol::Kind::One) {
        clear_objects(program_.layers[layer].mask);
        object_edit(symbol.objects.front() / word_bits).set |= Word{1}
                                                               << (symbol.objects.front() % word_bits);
    }
    // What comes to a layer that the left side does not speak of stands still.
    const bool is_new = !is_late_ && symbol.kind == Symbol::Kind::One &&
                        std::none_of(left.begin(), left.end(),
                                     [&](const Term& other) { return has_object_in(other, layer); });
    if (term.modifier == Modifier::None && !is_new) return;
    MotionEdit& motion = motion_edit(layer);
    motion.clear = all_motions;
    motion.is_random = term.modifier == Modifier::RandomDirection;
    if (!motion.is_random) motion.set = motions_asked_by(term.modifier);
}

}  // namespace ludolog::puzzlescript
