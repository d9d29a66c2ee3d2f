#include "persistence/merging/file_merge.hpp"

#include "domain/core/text.hpp"
#include "persistence/campaigns/campaign_files.hpp"
#include "persistence/campaigns/campaign_text.hpp"
#include "persistence/merging/campaign_merge.hpp"

namespace ludolog {
namespace {

bool holds_several_levels(const LevelFile& file) {
    return file.format() != nullptr && file.format()->holds_several();
}

/// Otherwise a checkout with other line ends would have changed every line.
FileVersion with_line_ends_of(const LevelFile& model, const FileVersion& version) {
    const LevelFile file = version.open();
    const std::string_view end = line_end_in(model.text());
    if (line_end_in(file.text()) == end) return version;
    return {with_line_ends(file.text(), end), version.path};
}

Result<std::string> merge_lists(const LevelFile* base, const LevelFile& ours, const LevelFile& theirs,
                                FileMerge& merge) try {
    const auto is_like_ours = [&](const LevelFile* file) {
        return file == nullptr || file->format() == ours.format();
    };
    const bool is_by_lines =
        ours.format() != nullptr && (ours.format()->holds == Format::Holds::LevelPerLine ||
                                     (ours.format()->blocks && is_like_ours(base) && is_like_ours(&theirs)));
    const Format& format = is_by_lines ? *ours.format() : *find_format("pack");
    const auto version_of = [&](const LevelFile& file) {
        return CampaignVersion{lines_of(file, format), {}, &format};
    };
    const std::optional<CampaignVersion> old =
        base == nullptr ? std::nullopt : std::optional(version_of(*base));
    const CampaignVersion mine = version_of(ours);
    const Result<Campaign> merged = merge_campaigns(old ? &*old : nullptr, mine, version_of(theirs), merge);
    if (!merged) return merged.refusal();
    if (merged->items.empty()) {
        const Whose whose =
            merge.settlement.settle({tr("Between them, the two sides have removed every level.")});
        return std::string(whose == Whose::Ours ? ours.text() : theirs.text());
    }
    const bool is_pack_of_one =
        ours.format() == find_format("level") && level_lines(ours.text(), 2).size() == 1;
    if (is_by_lines || is_pack_of_one || ours.format() == nullptr) return join_campaign(*merged, &format);
    if (merged->items.size() > 1 && !holds_several_levels(ours))
        return Refusal{tr("Ours holds one level, and cannot take several.")};
    std::vector<AnyLevel> levels;
    for (const SharedItem& item : merged->items) {
        const Entry entry = mine.open(*item)->read(0);
        if (!entry.level) return Refusal{entry.diagnostics.back().message};
        levels.push_back(*entry.level);
    }
    return spell_merged(base, ours, theirs, levels, merge);
} catch (const BadInput& fault) {
    return Refusal{fault.what()};
}

}  // namespace

Result<std::string> merge_files(const FileVersion& base, const FileVersion& ours, const FileVersion& theirs,
                                FileMerge& merge) {
    if (theirs.bytes == ours.bytes || theirs.bytes == base.bytes) return ours.bytes;
    const LevelFile mine = ours.open();
    const LevelFile old = with_line_ends_of(mine, base).open();
    const LevelFile other = with_line_ends_of(mine, theirs).open();
    const LevelFile* known = trimmed(old.text()).empty() ? nullptr : &old;
    const bool is_list =
        holds_several_levels(old) || holds_several_levels(mine) || holds_several_levels(other);
    const bool is_only_theirs = ours.bytes == base.bytes && mine.format() == other.format();
    if (is_only_theirs && !is_list) return theirs.bytes;
    const std::size_t conflicts = merge.settlement.conflicts.size();
    Result<std::string> text =
        is_list ? merge_lists(known, mine, other, merge) : merge_level_files(known, mine, other, merge);
    // Their list is only checked for levels that cannot be read.
    if (is_only_theirs && conflicts == merge.settlement.conflicts.size()) return theirs.bytes;
    if (!text) return text;
    return mine.encoding().encode(std::move(*text));
}

}  // namespace ludolog
