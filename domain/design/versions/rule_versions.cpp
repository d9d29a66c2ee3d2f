#include "domain/design/versions/rule_versions.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/text_merge.hpp"

namespace ludolog {
namespace {

std::string shown_line(std::string_view line) {
    return fmt::format("\"{}\"", printable(trimmed(line)));
}

/// Neighbouring lines of rules seldom have to do with each other.
std::optional<std::string> merge_each_line(const Hunk& hunk) {
    if (hunk.base.size() != hunk.ours.size() || hunk.base.size() != hunk.theirs.size()) return std::nullopt;
    std::string text;
    for (std::size_t index = 0; index < hunk.base.size(); ++index) {
        const std::array lines{hunk.base[index], hunk.ours[index], hunk.theirs[index]};
        if (lines[0] != lines[1] && lines[0] != lines[2] && lines[1] != lines[2]) return std::nullopt;
        text += lines[0] == lines[1] ? lines[2] : lines[1];
    }
    return text;
}

std::optional<std::string> keep_both(const Hunk& hunk, const RuleSource& source) {
    const auto are_order_free = [&](const Lines& lines) {
        return std::all_of(lines.begin(), lines.end(), source.is_order_free);
    };
    if (!hunk.base.empty() || !are_order_free(hunk.ours) || !are_order_free(hunk.theirs)) return std::nullopt;
    Lines lines = hunk.ours;
    std::copy_if(hunk.theirs.begin(), hunk.theirs.end(), std::back_inserter(lines),
                 [&](std::string_view line) {
                     return std::find(hunk.ours.begin(), hunk.ours.end(), line) == hunk.ours.end();
                 });
    return text_of(lines);
}

}  // namespace

Changes rule_changes(const AnyLevel& before, const AnyLevel& after) {
    const std::optional<RuleSource>& source = before.game().source();
    if (!source || &before.game() != &after.game() || source->text(before) == source->text(after)) return {};
    const Lines was = lines_in(source->text(before));
    const Lines is = lines_in(source->text(after));
    const Matching places = match_lines(was, is);
    Changes changes;
    for (std::size_t old_line = 0, line = 0; old_line < was.size() || line < is.size();) {
        std::size_t next = old_line;
        while (next < was.size() && !places[next]) ++next;
        const std::size_t end = next < was.size() ? *places[next] : is.size();
        for (; old_line < next && line < end; ++old_line, ++line)
            changes.push_back({tr("Rules, line {line}: {before} → {after}", line + 1,
                                  shown_line(was[old_line]), shown_line(is[line]))});
        for (; old_line < next; ++old_line)
            changes.push_back(
                {tr("Rules, line {line}: removed {text}", old_line + 1, shown_line(was[old_line]))});
        for (; line < end; ++line)
            changes.push_back({tr("Rules, line {line}: added {text}", line + 1, shown_line(is[line]))});
        ++old_line;
        ++line;
    }
    for (Change& change : changes) change.is_shared = true;
    return changes;
}

std::string merge_rules(std::string_view base, std::string_view our_text, std::string_view their_text,
                        const AnyLevel& ours, const ThreeWay& rule) {
    if (const auto whose = rule.agree(base, our_text, their_text))
        return std::string(whose == Whose::Ours ? our_text : their_text);
    const RuleSource& source = *ours.game().source();
    const std::size_t conflicts = rule.settlement.conflicts.size();
    const auto settle = [&](const Hunk& hunk) {
        const auto shown = [](const Lines& lines) {
            return lines.empty() ? tr("none") : in_quotes(trimmed(text_of(lines)));
        };
        const Whose whose = rule.settlement.settle(
            {tr("The two sides disagree on line {line} of the rules: ours has {ours}, and theirs {theirs}.",
                hunk.line, shown(hunk.ours), shown(hunk.theirs))});
        return text_of(whose == Whose::Ours ? hunk.ours : hunk.theirs);
    };
    if (!rule.has_base) return *merge_texts(std::nullopt, our_text, their_text, settle);
    std::string merged = *merge_texts(base, our_text, their_text, [&](const Hunk& hunk) {
        std::optional<std::string> both = keep_both(hunk, source);
        if (!both) both = merge_each_line(hunk);
        return both ? *both : settle(hunk);
    });
    const auto fault_in = [&](std::string_view text) {
        const Diagnostics faults = source.faults(source.with_text(ours, text));
        return first_error(faults) == nullptr ? "" : first_error(faults)->message;
    };
    const std::string fault = conflicts == rule.settlement.conflicts.size() ? fault_in(merged) : "";
    if (fault.empty() || !fault_in(our_text).empty() || !fault_in(their_text).empty()) return merged;
    const Whose whose = rule.settlement.settle(
        {sentences({tr("The two sides' changes of the rules do not fit together."), fault})});
    return std::string(whose == Whose::Ours ? our_text : their_text);
}

}  // namespace ludolog
