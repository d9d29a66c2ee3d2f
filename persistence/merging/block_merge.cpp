#include "persistence/merging/block_merge.hpp"

#include "domain/core/text.hpp"
#include "domain/design/versions/rule_versions.hpp"
#include "domain/design/versions/text_merge.hpp"
#include "persistence/formats/revision.hpp"

namespace ludolog {
namespace {

std::optional<AnyLevel> first_level_of(const CampaignVersion& version) {
    for (const SharedItem& item : version.campaign.items) {
        if (std::optional<AnyLevel> level = version.open(*item)->read(0).level) return level;
    }
    return std::nullopt;
}

/// The opening's rules and what follows them, if it starts with the level's.
std::optional<std::pair<std::string, std::string>> parts_of(const CampaignVersion& version,
                                                            const std::optional<AnyLevel>& level) {
    if (!level || !level->game().source()) return std::nullopt;
    const std::string& rules = level->game().source()->text(*level);
    const std::string opening = with_line_ends(version.campaign.opening, "\n");
    if (!opening.starts_with(rules)) return std::nullopt;
    return std::pair(rules, opening.substr(rules.size()));
}

}  // namespace

std::string merge_free_text(std::string_view base, std::string_view ours, std::string_view theirs,
                            const ThreeWay& rule) {
    return *merge_texts(
        rule.has_base ? std::optional(base) : std::nullopt, ours, theirs, [&](const Hunk& hunk) {
            const Whose whose = rule.settlement.settle({tr(
                "The two sides disagree on the text around the levels: ours has {ours}, and theirs {theirs}.",
                in_quotes(trimmed(text_of(hunk.ours))), in_quotes(trimmed(text_of(hunk.theirs))))});
            return text_of(whose == Whose::Ours ? hunk.ours : hunk.theirs);
        });
}

std::string merge_openings(const CampaignVersion& base, const CampaignVersion& ours,
                           const CampaignVersion& theirs, const ThreeWay& rule) {
    const std::array texts{&base.campaign.opening, &ours.campaign.opening, &theirs.campaign.opening};
    if (const auto whose = rule.agree(*texts[0], *texts[1], *texts[2]))
        return *texts.at(whose == Whose::Ours ? 1 : 2);
    const std::optional<AnyLevel> level = first_level_of(ours);
    const auto old = parts_of(base, first_level_of(base));
    const auto mine = parts_of(ours, level);
    const auto other = parts_of(theirs, first_level_of(theirs));
    if (!old || !mine || !other) return merge_free_text(*texts[0], *texts[1], *texts[2], rule);
    std::string merged = merge_rules(old->first, mine->first, other->first, *level, rule);
    merged += merge_free_text(old->second, mine->second, other->second, rule);
    return with_line_ends_as_in(*texts[1], merged);
}

}  // namespace ludolog
