#include "domain/games/puzzlescript/language/rule_check.hpp"

#include "domain/core/text.hpp"

namespace ludolog::puzzlescript {
namespace {

class RuleCheck {
public:
    RuleCheck(const RuleSyntax& rule, const Syntax& syntax, Report& report)
        : rule_(rule), syntax_(syntax), report_(report) {}

    bool run() {
        if (rule_.is_late && rule_.is_rigid)
            fail(rule_.offset,
                 tr("A late rule moves nothing, so it cannot be rigid. Remove one of the two words."));
        if (rule_.left.size() != rule_.right.size() && (rule_.effects == 0 || !rule_.right.empty())) {
            report_.warning(
                rule_.offset, "ignored",
                tr("This rule is left out, since it has {left} before the arrow and {right} after it. Give "
                   "both sides the same.",
                   trn("{count} pattern", "{count} patterns", rule_.left.size()), rule_.right.size()));
            return false;
        }
        if (rule_.left.empty())
            fail(rule_.offset, tr("This rule looks for nothing. Put a pattern before the arrow."));
        for (std::size_t index = 0; index < rule_.left.size(); ++index) {
            check_pattern(rule_.left[index], false);
            if (rule_.right.empty()) continue;
            check_pattern(rule_.right[index], true);
            check_same_shape(rule_.left[index], rule_.right[index]);
        }
        return is_usable_;
    }

private:
    void fail(std::size_t offset, std::string message) {
        report_.error(offset, "bad-rule", std::move(message));
        is_usable_ = false;
    }

    std::string name_of(const Term& term) const { return in_quotes(syntax_.symbols[term.symbol].spelling); }

    void check_same_shape(const PatternSyntax& left, const PatternSyntax& right) {
        if (left.size() != right.size())
            return fail(right.front().offset, trn("This pattern has {count} cell, but the one that it "
                                                  "replaces has {other}. Add or remove a \"|\".",
                                                  "This pattern has {count} cells, but the one that it "
                                                  "replaces has {other}. Add or remove a \"|\".",
                                                  right.size(), left.size()));
        for (std::size_t index = 0; index < left.size(); ++index) {
            if (left[index].is_ellipsis != right[index].is_ellipsis)
                fail((left[index].is_ellipsis ? left : right)[index].offset,
                     tr("An ellipsis must stand in the same cell on both sides of the arrow."));
        }
    }

    void check_pattern(const PatternSyntax& pattern, bool is_result) {
        std::size_t ellipses = 0;
        for (const CellSyntax& cell : pattern) {
            check_cell(cell, is_result);
            if (!cell.is_ellipsis || is_result) continue;
            if (&cell == &pattern.front() || &cell == &pattern.back())
                fail(cell.offset,
                     tr("An ellipsis needs a cell on either side. At the end of a pattern, leave it out."));
            if (++ellipses == most_segments) fail(cell.offset, tr("A pattern has at most two ellipses."));
        }
    }

    void check_cell(const CellSyntax& cell, bool is_result) {
        if (cell.is_ellipsis && !cell.terms.empty())
            fail(cell.offset, tr("An ellipsis needs a cell of its own. Put a \"|\" on either side of it."));
        for (auto term = cell.terms.begin(); term != cell.terms.end(); ++term) {
            const Symbol& symbol = syntax_.symbols[term->symbol];
            is_usable_ = is_usable_ && !symbol.objects.empty();
            if (term->modifier == Modifier::Random && !is_result)
                fail(term->offset, tr("\"random\" makes an object, so it belongs after the arrow."));
            if (term->modifier == Modifier::No && symbol.kind == Symbol::Kind::Aggregate)
                fail(term->offset, tr("\"no\" cannot take {name}, which stands for several objects together. "
                                      "Write a rule for each.",
                                      name_of(*term)));
            for (auto other = cell.terms.begin(); other != term; ++other)
                check_pair(*other, *term, is_result);
        }
    }

    /// The rule still has a meaning after these.
    void check_pair(const Term& first, const Term& second, bool is_result) {
        const bool is_first_absent = first.modifier == Modifier::No;
        const bool is_second_absent = second.modifier == Modifier::No;
        if (is_first_absent && is_second_absent) return;
        if (first.symbol == second.symbol)
            return report_.error(second.offset, "bad-rule",
                                 tr("{name} is in this cell twice. Remove one.", name_of(second)));
        if (!is_result || is_first_absent == is_second_absent) return;
        const Term& absent = is_first_absent ? first : second;
        const Term& present = is_first_absent ? second : first;
        const std::vector<ObjectId>& removed = syntax_.symbols[absent.symbol].objects;
        const Symbol& made = syntax_.symbols[present.symbol];
        if (made.kind == Symbol::Kind::One &&
            syntax_.objects[made.objects.front()].symbol == present.symbol &&
            std::find(removed.begin(), removed.end(), made.objects.front()) != removed.end())
            report_.error(absent.offset, "bad-rule",
                          tr("This cell is to have {name} and no {other}, which includes it. Remove one.",
                             name_of(present), name_of(absent)));
    }

    const RuleSyntax& rule_;
    const Syntax& syntax_;
    Report& report_;
    bool is_usable_ = true;
};

}  // namespace

bool check_rule(const RuleSyntax& rule, const Syntax& syntax, Report& report) {
    return RuleCheck(rule, syntax, report).run();
}

}  // namespace ludolog::puzzlescript
