#include "domain/design/versions/level_merge.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/drawing_merge.hpp"
#include "domain/design/versions/likeness.hpp"
#include "domain/design/versions/orientations.hpp"
#include "domain/design/versions/rule_versions.hpp"
#include "domain/design/versions/value_merge.hpp"

namespace ludolog {
namespace {

OwnKeys merge_keys(const OwnKeys& base, const OwnKeys& ours, const OwnKeys& theirs, const ThreeWay& rule) {
    std::vector<OwnKey> changes = ours.changes_to(theirs);
    for (OwnKey& change : changes) {
        const auto value_in = [&](const OwnKeys& keys) {
            const OwnKey* key = keys.find(change.name);
            return key == nullptr ? std::string() : key->value;
        };
        const auto shown = [&](const OwnKeys& keys) {
            return value_in(keys).empty() ? tr("none") : in_quotes(value_in(keys));
        };
        change.value = rule.merge(value_in(base), value_in(ours), value_in(theirs), [&] {
            return Conflict{tr("The two sides disagree on {key}: ours has {ours}, and theirs {theirs}.",
                               in_quotes(change.name), shown(ours), shown(theirs))};
        });
    }
    return ours.changed_by(changes);
}

Heading merge_headings(const Heading& base, const Heading& ours, const Heading& theirs,
                       const ThreeWay& rule) {
    const auto as_value = [](const Heading& heading) {
        return Value::Object{{"title", heading.title}, {"author", heading.author}};
    };
    const Value merged = merge_values(as_value(base), as_value(ours), as_value(theirs), rule);
    return {merged.find("title")->as_text(""), merged.find("author")->as_text(""),
            merge_keys(base.own_keys, ours.own_keys, theirs.own_keys, rule)};
}

/// If one side has flipped or turned the level, the others get the same.
void face_the_same_way(AnyLevel& base, AnyLevel& ours, AnyLevel& theirs) {
    const Motions our_motions = motions_between(base, ours);
    const Motions their_motions = motions_between(base, theirs);
    if (our_motions != their_motions && !our_motions.empty() && !their_motions.empty()) return;
    base = turned(base, our_motions.empty() ? their_motions : our_motions);
    if (our_motions.empty()) ours = turned(ours, their_motions);
    if (their_motions.empty()) theirs = turned(theirs, our_motions);
}

/// The rules are merged as a text, and then all three have the same.
void share_merged_rules(std::array<AnyLevel, 3>& levels, const ThreeWay& rule) {
    const RuleSource& source = *levels[1].game().source();
    const std::string text =
        merge_rules(source.text(levels[0]), source.text(levels[1]), source.text(levels[2]), levels[1], rule);
    for (AnyLevel& level : levels) level = source.with_text(level, text);
}

/// Refuses what is past the game's limits.
Result<AnyLevel> merge_parts(const AnyLevel& base, const AnyLevel& ours, const AnyLevel& theirs,
                             const ThreeWay& rule) try {
    const Game& game = ours.game();
    const std::optional<Canvas>& canvas = game.canvas();
    const GridSize size = canvas ? canvas->drawing(ours).size : GridSize{};
    Heading heading = merge_headings(base.heading(), ours.heading(), theirs.heading(), rule);
    const Value settings =
        merge_values(settings_of(base, size), settings_of(ours, size), settings_of(theirs, size), rule);
    Fields fields(settings, tr("A level"));
    const AnyLevel level = game.read(fields, std::move(heading));
    if (!canvas) return level;
    return canvas->redrawn(level, merge_drawings(canvas->drawing(base), canvas->drawing(ours),
                                                 canvas->drawing(theirs), canvas->rules, rule));
} catch (const BadInput& fault) {
    return Refusal{fault.what()};
}

bool can_be_won(const Verdict& verdict) {
    return verdict.winnability() <= Winnability::Shortcut;
}

}  // namespace

bool is_same_level(const AnyLevel& a, const AnyLevel& b) {
    return &a.game() == &b.game() && a.heading() == b.heading() &&
           canonical_text(a.game().write(a)) == canonical_text(b.game().write(b));
}

AnyLevel merge_levels(const AnyLevel* base, const AnyLevel& ours, const AnyLevel& theirs,
                      Settlement& settlement) {
    if (is_same_level(ours, theirs) || (base != nullptr && is_same_level(*base, theirs))) return ours;
    if (base != nullptr && is_same_level(*base, ours)) return theirs;
    const auto one_or_the_other = [&](const std::string& message) {
        return settlement.settle({message, {}, {ours}, {theirs}}) == Whose::Ours ? ours : theirs;
    };
    if (&ours.game() != &theirs.game())
        return one_or_the_other(tr("Ours is a level of {game}, and theirs of {other}.",
                                   ours.game().info().title, theirs.game().info().title));

    const ThreeWay rule{settlement, base != nullptr && &base->game() == &ours.game()};
    if (!rule.has_base && !LevelTraits(ours).match(LevelTraits(theirs)))
        return one_or_the_other(tr("The two sides have different levels here."));
    std::array levels{rule.has_base ? *base : ours, ours, theirs};
    if (rule.has_base && ours.game().canvas()) face_the_same_way(levels[0], levels[1], levels[2]);
    const std::size_t first = settlement.conflicts.size();
    if (ours.game().source()) share_merged_rules(levels, rule);
    const Result<AnyLevel> merged = merge_parts(levels[0], levels[1], levels[2], rule);
    for (std::size_t index = first; index < settlement.conflicts.size(); ++index) {
        settlement.conflicts[index].ours.level = levels[1];
        settlement.conflicts[index].theirs.level = levels[2];
    }
    if (merged) return *merged;
    settlement.conflicts.resize(first);
    return one_or_the_other(
        sentences({tr("The two sides' changes do not fit into one level."), merged.refusal().reason}));
}

std::optional<Diagnostic> fault_of_merge(const AnyLevel& ours, const AnyLevel& theirs, const AnyLevel& merged,
                                         const Budget& budget) {
    const Verdict verdict = merged.judge(budget);
    if (verdict.winnability() != Winnability::Unwinnable || !can_be_won(ours.judge(budget)) ||
        !can_be_won(theirs.judge(budget)))
        return std::nullopt;
    const Diagnostic* cause = first_error(verdict.diagnostics);
    Diagnostic fault =
        error("unsolvable", sentences({tr("Each side can be won, but not both changes together."),
                                       cause == nullptr ? "" : cause->message}));
    fault.cells = verdict.cause();
    return fault;
}

Picker merging_picker() {
    return {[](const AnyLevel& before, const AnyLevel& after, const AnyLevel& onto) -> Result<AnyLevel> {
        Settlement settlement;
        const AnyLevel merged = merge_levels(&before, onto, after, settlement);
        if (settlement.conflicts.empty()) {
            if (is_same_level(merged, onto)) return Refusal{tr("That step would change nothing here.")};
            return merged;
        }
        return Refusal{sentences(
            {tr("That step conflicts with the level as it is now."), settlement.conflicts.front().message})};
    }};
}

}  // namespace ludolog
