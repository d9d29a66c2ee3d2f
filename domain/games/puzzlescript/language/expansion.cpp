#include "domain/games/puzzlescript/language/expansion.hpp"

#include <unordered_set>

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

bool is_relative(Modifier modifier) {
    return modifier >= Modifier::Forwards && modifier <= Modifier::Perpendicular;
}

bool is_open(Modifier modifier) {
    return modifier >= Modifier::Parallel;
}

bool has_cell_where(const std::vector<PatternSyntax>& side, const auto& wanted) {
    return std::any_of(side.begin(), side.end(), [&](const PatternSyntax& pattern) {
        return std::any_of(pattern.begin(), pattern.end(), wanted);
    });
}

bool has_long_pattern(const RuleSyntax& rule) {
    return std::any_of(rule.left.begin(), rule.left.end(),
                       [](const PatternSyntax& each) { return each.size() > 1; });
}

bool depends_on_direction(const RuleSyntax& rule) {
    const auto has_relative_word = [](const CellSyntax& cell) {
        return std::any_of(cell.terms.begin(), cell.terms.end(),
                           [](const Term& term) { return is_relative(term.modifier); });
    };
    return has_long_pattern(rule) || has_cell_where(rule.left, has_relative_word) ||
           has_cell_where(rule.right, has_relative_word);
}

/// A word of the left side that has several meanings, and the terms that follow it.
struct Variable {
    std::size_t cell = 0;
    Term term;
    bool is_motion = false;
    std::vector<std::uint32_t> values{};
    std::vector<std::uint32_t> users{};
};

/// A rule in one direction.
class Template {
public:
    Template(const RuleSyntax& rule, const Syntax& syntax, Motion direction)
        : syntax_(&syntax), written_(direction) {
        // Up is read as down, and left as right, with the cells the other way round.
        const bool is_reversed = (direction == Motion::Up || direction == Motion::Left) &&
                                 !has_cell_where(rule.left, std::mem_fn(&CellSyntax::is_ellipsis));
        plain_.direction = is_reversed ? static_cast<Motion>(static_cast<int>(direction) + 1) : direction;
        for (std::size_t index = 0; index < rule.left.size(); ++index) {
            const std::size_t length = rule.left[index].size();
            for (std::size_t step = 0; step < length; ++step) {
                const std::size_t place = is_reversed ? length - 1 - step : step;
                const CellSyntax& cell = rule.left[index][place];
                plain_.cells.push_back(
                    {add_terms(cell),
                     rule.right.empty() ? Slice<Term>() : add_terms(rule.right[index][place]),
                     cell.is_ellipsis, step + 1 == length});
            }
        }
    }

    /// Says whether each word on the right has a meaning.
    bool bind(Report& report) { return bind_motions(report) && bind_properties(report); }

    /// Up to a number that is past any allowance.
    std::uint64_t count() const {
        std::uint64_t product = 1;
        for (const Variable& variable : variables_)
            product = std::min<std::uint64_t>(product * variable.values.size(), 1U << 30U);
        return product;
    }
    std::size_t size() const { return plain_.terms.size() + plain_.cells.size(); }

    /// The last variable changes fastest.
    const PlainRule& instance(std::uint64_t number) {
        for (auto variable = variables_.rbegin(); variable != variables_.rend(); ++variable) {
            const std::uint32_t value =
                variable->values[static_cast<std::size_t>(number % variable->values.size())];
            number /= variable->values.size();
            for (const std::uint32_t user : variable->users) {
                if (variable->is_motion) plain_.terms[user].modifier = static_cast<Modifier>(value);
                if (!variable->is_motion) plain_.terms[user].symbol = value;
            }
        }
        return plain_;
    }

private:
    Slice<Term> add_terms(const CellSyntax& cell) {
        const std::size_t first = plain_.terms.size();
        std::vector<Term> others;
        for (Term term : cell.terms) {
            if (is_relative(term.modifier) && !is_open(term.modifier))
                term.modifier = static_cast<Modifier>(motions_of(term.modifier, written_).front());
            const Symbol& symbol = syntax_->symbols[term.symbol];
            if (symbol.kind == Symbol::Kind::Property) plain_.terms.push_back(term);
            for (std::size_t part = 0; symbol.kind != Symbol::Kind::Property && part < symbol.objects.size();
                 ++part)
                (part == 0 ? plain_.terms : others)
                    .push_back({term.modifier, syntax_->objects[symbol.objects[part]].symbol, term.offset});
        }
        plain_.terms.insert(plain_.terms.end(), others.begin(), others.end());
        return Slice<Term>::since(first, plain_.terms);
    }

    void for_each_term(Slice<Term> PlainRule::CellTerms::*side, std::size_t cell, const auto& visit) const {
        const Slice<Term> terms = plain_.cells[cell].*side;
        for (std::uint32_t index = terms.first; index < terms.first + terms.count; ++index)
            visit(index, plain_.terms[index]);
    }

    /// Null unless there is exactly one.
    Variable* only_variable(const auto& wanted) {
        const auto found = std::find_if(variables_.begin(), variables_.end(), wanted);
        return found == variables_.end() || std::any_of(found + 1, variables_.end(), wanted) ? nullptr
                                                                                             : &*found;
    }

    bool bind_motions(Report& report) {
        for (std::size_t cell = plain_.cells.size(); cell-- > 0;) {
            for_each_term(&PlainRule::CellTerms::left, cell, [&](std::uint32_t index, const Term& term) {
                if (!is_open(term.modifier)) return;
                Variable& variable = variables_.emplace_back(Variable{cell, term, true, {}, {index}});
                for (const Motion motion : motions_of(term.modifier, written_))
                    variable.values.push_back(static_cast<std::uint32_t>(motion));
            });
        }
        bool are_bound = true;
        for (std::size_t cell = 0; cell < plain_.cells.size(); ++cell) {
            for_each_term(&PlainRule::CellTerms::right, cell, [&](std::uint32_t index, const Term& term) {
                if (!is_open(term.modifier)) return;
                if (Variable* source = source_of_motion(term, cell)) return source->users.push_back(index);
                are_bound = false;
                report.error(term.offset, "ambiguous-rule",
                             tr("It is not clear which way this is. Use the same word exactly once before "
                                "the arrow, or on the same object there."));
            });
        }
        return are_bound;
    }

    /// The same word on the same object in its own cell, or else in just one cell, or else on anything once.
    Variable* source_of_motion(const Term& term, std::size_t cell) {
        const auto has_word = [&](const Variable& each) { return each.term.modifier == term.modifier; };
        const auto has_object = [&](const Variable& each) {
            return has_word(each) && each.term.symbol == term.symbol;
        };
        Variable* source =
            only_variable([&](const Variable& each) { return has_object(each) && each.cell == cell; });
        if (source == nullptr) source = only_variable(has_object);
        return source == nullptr ? only_variable(has_word) : source;
    }

    bool is_property(const Term& term) const {
        return syntax_->symbols[term.symbol].kind == Symbol::Kind::Property &&
               term.modifier != Modifier::No && term.modifier != Modifier::Random;
    }

    /// The properties that some cell gets from another.
    std::unordered_set<SymbolId> carried_properties() const {
        std::unordered_set<SymbolId> carried;
        for (const PlainRule::CellTerms& cell : plain_.cells) {
            const std::span<const Term> left = cell.left.of(plain_.terms);
            for (const Term& term : cell.right.of(plain_.terms)) {
                const auto is_same = [&](const Term& other) {
                    return other.symbol == term.symbol && is_property(other);
                };
                if (is_property(term) && std::none_of(left.begin(), left.end(), is_same))
                    carried.insert(term.symbol);
            }
        }
        return carried;
    }

    /// A property that keeps to one layer and to its cell needs no variable.
    bool bind_properties(Report& report) {
        const std::unordered_set<SymbolId> carried = carried_properties();
        for (std::size_t cell = 0; cell < plain_.cells.size(); ++cell) {
            for_each_term(&PlainRule::CellTerms::left, cell, [&](std::uint32_t index, const Term& term) {
                const Symbol& symbol = syntax_->symbols[term.symbol];
                if (!is_property(term) || (!carried.contains(term.symbol) && only_layer_of(symbol, *syntax_)))
                    return;
                Variable& variable = variables_.emplace_back(Variable{cell, term, false, {}, {index}});
                for (const ObjectId object : symbol.objects)
                    variable.values.push_back(syntax_->objects[object].symbol);
            });
        }
        bool are_bound = true;
        for (std::size_t cell = 0; cell < plain_.cells.size(); ++cell) {
            for_each_term(&PlainRule::CellTerms::right, cell, [&](std::uint32_t index, const Term& term) {
                if (!is_property(term)) return;
                const auto has_name = [&](const Variable& each) {
                    return !each.is_motion && each.term.symbol == term.symbol;
                };
                Variable* source =
                    only_variable([&](const Variable& each) { return has_name(each) && each.cell == cell; });
                if (source == nullptr) source = only_variable(has_name);
                if (source != nullptr) return source->users.push_back(index);
                if (!carried.contains(term.symbol) && only_layer_of(syntax_->symbols[term.symbol], *syntax_))
                    return;
                are_bound = false;
                report.error(term.offset, "ambiguous-rule",
                             tr("It is not clear which object {name} is here. Name it in the same cell "
                                "before the arrow, or exactly once there.",
                                in_quotes(syntax_->symbols[term.symbol].spelling)));
            });
        }
        return are_bound;
    }

    const Syntax* syntax_;
    Motion written_;
    PlainRule plain_;
    std::vector<Variable> variables_;
};

/// The same for two plain rules of one line that read the same.
std::u32string spelling_of(const PlainRule& rule, bool with_direction) {
    std::u32string key(1, with_direction ? static_cast<char32_t>(rule.direction) : 0);
    for (const Term& term : rule.terms)
        key += static_cast<char32_t>(term.symbol << 5U | static_cast<std::uint32_t>(term.modifier));
    for (const PlainRule::CellTerms& cell : rule.cells) key.append({cell.left.count, cell.right.count});
    return key;
}

}  // namespace

std::vector<Motion> motions_of(Modifier modifier, Motion direction) {
    using enum Motion;
    // By the rule's direction: forwards, backwards, to the left and to the right.
    constexpr std::array<std::array<Motion, 4>, 4> relative{
        {{Up, Down, Left, Right}, {Down, Up, Right, Left}, {Left, Right, Down, Up}, {Right, Left, Up, Down}}};
    if (modifier <= Modifier::Action) return {static_cast<Motion>(modifier)};
    if (modifier < Modifier::Forwards) return {};
    if (modifier < Modifier::Parallel)
        return {relative.at(static_cast<std::size_t>(direction))
                    .at(static_cast<std::size_t>(modifier) - static_cast<std::size_t>(Modifier::Forwards))};
    if (modifier == Modifier::Moving) return {Up, Down, Left, Right, Action};
    if (modifier == Modifier::Orthogonal) return {Up, Down, Left, Right};
    const bool is_horizontal = modifier == Modifier::Horizontal ||
                               modifier == (direction >= Left ? Modifier::Parallel : Modifier::Perpendicular);
    return is_horizontal ? std::vector{Left, Right} : std::vector{Up, Down};
}

std::optional<std::uint32_t> only_layer_of(const Symbol& symbol, const Syntax& syntax) {
    const std::optional<std::uint32_t> layer =
        symbol.objects.empty() ? std::nullopt : syntax.objects[symbol.objects.front()].layer;
    const auto is_in_it = [&](ObjectId object) { return syntax.objects[object].layer == layer; };
    return std::all_of(symbol.objects.begin(), symbol.objects.end(), is_in_it) ? layer : std::nullopt;
}

void expand(const RuleSyntax& rule, const Syntax& syntax, Report& report, std::size_t& allowance,
            const std::function<bool(const PlainRule&)>& visit) {
    std::vector<Template> templates;
    std::uint64_t count = 0;
    for (const Motion direction :
         std::span(rule.directions.data(), depends_on_direction(rule) ? rule.directions.size() : 1)) {
        Template& each = templates.emplace_back(rule, syntax, direction);
        if (each.size() <= most_words_in_a_rule && !each.bind(report)) return;
        count += each.count();
        if (each.size() <= most_words_in_a_rule && count * each.size() <= allowance) continue;
        return report.error(rule.offset, "too-large",
                            tr("This rule stands for too many plain rules: each property and each word like "
                               "\"moving\" multiplies them. Split it, or use fewer."));
    }
    allowance -= static_cast<std::size_t>(count) * templates.front().size();

    // Of those that read the same, the last one stays.
    std::unordered_set<std::u32string> seen;
    std::vector<std::pair<Template*, std::uint64_t>> kept;
    for (auto each = templates.rbegin(); each != templates.rend(); ++each) {
        for (std::uint64_t number = each->count(); number-- > 0;) {
            if (templates.size() == 1 ||
                seen.insert(spelling_of(each->instance(number), has_long_pattern(rule))).second)
                kept.emplace_back(&*each, number);
        }
    }
    for (auto each = kept.rbegin(); each != kept.rend() && visit(each->first->instance(each->second));)
        ++each;
}

}  // namespace ludolog::puzzlescript
