#include "persistence/merging/campaign_merge.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "domain/core/text.hpp"
#include "domain/design/versions/level_matching.hpp"
#include "domain/design/versions/level_merge.hpp"
#include "domain/design/versions/likeness.hpp"
#include "domain/design/versions/sequences.hpp"
#include "persistence/campaigns/campaign_folder.hpp"
#include "persistence/campaigns/campaign_text.hpp"
#include "persistence/merging/block_merge.hpp"
#include "persistence/merging/line_merge.hpp"

namespace ludolog {
namespace {

/// A line is the same with or without its end.
std::string_view content_of_item(const CampaignItem& item) {
    return item.file.empty() ? trimmed(item.text) : std::string_view(item.text);
}

LevelSequence sequence_of(const CampaignVersion& version) {
    LevelSequence sequence{{}, [&version](std::size_t index) {
                               return version.open(*version.campaign.items[index])->read(0).level;
                           }};
    for (const SharedItem& item : version.campaign.items) sequence.keys.emplace_back(content_of_item(*item));
    return sequence;
}

/// A file that has kept its name is known by it, even beside its twin, unless its level has gone to another.
void key_by_names(const Campaign& before, const Campaign& after, LevelSequence& old_levels,
                  LevelSequence& new_levels) {
    std::map<std::string_view, std::size_t> by_name;
    for (std::size_t index = 0; index < after.items.size(); ++index)
        by_name[after.items[index]->file] = index;
    by_name.erase("");
    for (const bool takes_edited : {false, true}) {
        const std::set<std::string> old_texts(old_levels.keys.begin(), old_levels.keys.end());
        const std::set<std::string> new_texts(new_levels.keys.begin(), new_levels.keys.end());
        for (std::size_t index = 0; index < before.items.size(); ++index) {
            const auto same = by_name.find(before.items[index]->file);
            if (same == by_name.end()) continue;
            std::string& old_key = old_levels.keys[index];
            std::string& new_key = new_levels.keys[same->second];
            const auto is_edited = [&] {
                const std::optional<AnyLevel> old_level = old_levels.read(index);
                return old_level && LevelFinder({new_levels.read(same->second)}).is_surely(*old_level, 0);
            };
            if (old_key == new_key ||
                (takes_edited && !new_texts.contains(old_key) && !old_texts.contains(new_key) && is_edited()))
                old_key = new_key = fmt::format("/{}", same->first);
        }
    }
}

/// What cannot be read is taken for the level that has gone from its place.
void match_unreadable(const LevelSequence& after, Matching& matching) {
    const Ids added = newcomers(matching, after.keys.size());
    std::set<std::size_t> free(added.begin(), added.end());
    std::size_t next = 0;
    for (std::optional<std::size_t>& place : matching) {
        if (!place && free.erase(next) > 0 && !after.read(next)) place = next;
        if (place) next = *place + 1;
    }
}

/// By content, since files are renumbered. What is left is known by its file's name.
LevelMatching match_items(const CampaignVersion& before, const CampaignVersion& after) {
    const std::vector<SharedItem>& old_items = before.campaign.items;
    const std::vector<SharedItem>& new_items = after.campaign.items;
    LevelSequence old_levels = sequence_of(before);
    LevelSequence new_levels = sequence_of(after);
    if (before.line_format == nullptr) key_by_names(before.campaign, after.campaign, old_levels, new_levels);
    LevelMatching found = match_levels(old_levels, new_levels);
    Matching& matching = found.places;
    std::map<std::string_view, std::size_t> by_name;
    for (const std::size_t index : newcomers(matching, new_items.size()))
        by_name[new_items[index]->file] = index;
    for (std::size_t index = 0; index < matching.size(); ++index) {
        const auto same = by_name.find(old_items[index]->file);
        if (!matching[index] && !old_items[index]->file.empty() && same != by_name.end())
            matching[index] = same->second;
    }
    if (!after.are_names) match_unreadable(new_levels, matching);
    return found;
}

class CampaignMerge {
public:
    CampaignMerge(const CampaignVersion* base, const CampaignVersion& ours, const CampaignVersion& theirs,
                  FileMerge& merge)
        : versions_{base == nullptr ? &ours : base, &ours, &theirs},
          merge_(merge),
          rule_{merge.settlement, base != nullptr} {
        for (std::size_t side = 0; side < 3; ++side) list_items(side);
    }

    Result<Campaign> run() {
        opening_ = has_blocks() ? merge_openings(*versions_[0], *versions_[1], *versions_[2], rule_)
                                : merge_text(&Campaign::opening);
        std::vector<SharedItem> merged(items_.size());
        for (std::size_t id = 0; id < items_.size(); ++id) {
            const Result<SharedItem> item =
                about(id, [&] { return has_blocks() ? merge_block(id) : merge_item(id); });
            if (!item) return item.refusal();
            merged[id] = *item;
        }
        const Ids order =
            merge_order(orders_[0], orders_[1], orders_[2], [&](std::size_t id, bool is_contested) {
                if (!is_contested && rule_.has_base) return Whose::Theirs;
                return about(id, [&] {
                    return settle(
                        id, tr("The two sides have put {level} in different places.", name_of_item(id)));
                });
            });
        Campaign campaign{opening_, {}, merge_text(&Campaign::closing)};
        std::set<std::string> names;
        for (const std::size_t id : order) {
            if (merged[id]) campaign.items.push_back(with_a_name_of_its_own(merged[id], names));
        }
        number_findings(order, merged);
        return campaign;
    }

private:
    /// Where a level's findings are in the merge's lists.
    struct Findings {
        Ids conflicts;
        Ids combined;
    };

    void list_items(std::size_t side) {
        const std::vector<SharedItem>& items = versions_.at(side)->campaign.items;
        Ids& ids = orders_.at(side) = Ids(items.size());
        const auto [matching, doubtful] =
            side == 0 ? LevelMatching() : match_items(*versions_[0], *versions_.at(side));
        doubtful_.insert(doubtful.begin(), doubtful.end());
        for (std::size_t id = 0; id < matching.size(); ++id) {
            if (matching[id]) ids[*matching[id]] = id;
        }
        for (const std::size_t index : newcomers(matching, ids.size())) {
            // Both may have added the same line, or a file of the same name.
            const CampaignItem& item = *items[index];
            const std::string_view key = item.file.empty() ? content_of_item(item) : item.file;
            const auto shared =
                side == 2 ? our_additions_.extract(key) : decltype(our_additions_)::node_type();
            ids[index] = shared ? shared.mapped() : items_.size();
            if (!shared) items_.emplace_back();
            if (side == 1) our_additions_.emplace(key, ids[index]);
        }
        for (std::size_t index = 0; index < ids.size(); ++index) items_[ids[index]].at(side) = items[index];
    }

    template <class Work>
    std::invoke_result_t<Work> about(std::size_t id, const Work& work) {
        std::size_t conflict = merge_.settlement.conflicts.size();
        std::size_t combined = merge_.combined.size();
        auto result = work();
        while (conflict < merge_.settlement.conflicts.size()) findings_[id].conflicts.push_back(conflict++);
        while (combined < merge_.combined.size()) findings_[id].combined.push_back(combined++);
        return result;
    }

    void number_findings(const Ids& order, const std::vector<SharedItem>& merged) {
        std::size_t index = 0;
        for (auto id = order.begin(); id != order.end() && !findings_.empty(); ++id) {
            if (const auto found = findings_.extract(*id)) {
                for (const std::size_t each : found.mapped().conflicts)
                    merge_.settlement.conflicts[each].level += index;
                for (const std::size_t each : found.mapped().combined) merge_.combined[each].index += index;
            }
            if (const SharedItem& item = merged[*id])
                index += item->file.empty() ? 1 : versions_[1]->open(*item)->size();
        }
    }

    std::optional<AnyLevel> level_of(std::size_t id, std::size_t side) const {
        const SharedItem& item = items_[id].at(side);
        return item ? versions_.at(side)->open(*item)->read(0).level : std::nullopt;
    }

    std::string name_of_item(std::size_t id) const {
        const std::size_t side = items_[id][1] ? 1 : 2;
        const std::optional<AnyLevel> level = level_of(id, side);
        const std::string& file = items_[id].at(side)->file;
        if (!file.empty() || (level && !level->heading().title.empty()))
            return in_quotes(file.empty() ? level->heading().title : file);
        return level ? tr("a level of {game}", level->game().info().title) : tr("a line that cannot be read");
    }

    Whose settle(std::size_t id, std::string message) const {
        return merge_.settlement.settle({std::move(message), {}, {level_of(id, 1)}, {level_of(id, 2)}});
    }

    std::string merge_text(std::string Campaign::*part) const {
        const std::string base = rule_.has_base ? versions_[0]->campaign.*part : "";
        const std::string& ours = versions_[1]->campaign.*part;
        const std::string& theirs = versions_[2]->campaign.*part;
        return has_blocks() ? merge_free_text(base, ours, theirs, rule_) : merge_comments(base, ours, theirs);
    }

    /// Why theirs cannot be read, if they have made it so.
    std::optional<std::string> their_new_fault(std::size_t id) const {
        const auto& [base, ours, theirs] = items_[id];
        const auto is_same = [&, &their_item = theirs](const SharedItem& item) {
            return item && content_of_item(*item) == content_of_item(*their_item);
        };
        if (!theirs || is_same(base) || is_same(ours) || versions_[2]->are_names) return std::nullopt;
        const Entry entry = versions_[2]->open(*theirs)->read(0);
        return entry.level ? std::nullopt : std::optional(entry.diagnostics.back().message);
    }

    bool has_blocks() const {
        return versions_[1]->line_format != nullptr && versions_[1]->line_format->blocks;
    }

    /// Whether their board rests on a change of theirs to the legend, which a conflict has left out.
    bool is_misread(std::size_t id) const {
        const auto& [base, ours, theirs] = items_[id];
        if (!theirs || merge_.settlement.conflicts.empty() ||
            (ours && content_of_item(*ours) == content_of_item(*theirs)))
            return false;
        const auto meaning_under = [&, &item = *theirs](const std::string& opening) {
            const std::optional<AnyLevel> level =
                open_part(item, opening, *versions_[1]->line_format)->read(0).level;
            return level && level->game().source() ? level->game().source()->meaning(*level) : "";
        };
        const std::string meant = meaning_under(versions_[2]->campaign.opening);
        return meant != meaning_under(opening_) && meant != meaning_under(versions_[0]->campaign.opening);
    }

    /// One side's rules and the other's board are also changes of both.
    Result<SharedItem> merge_block(std::size_t id) const {
        const auto known = std::ssize(merge_.combined);
        Result<SharedItem> item = merge_item(id);
        merge_.combined.erase(merge_.combined.begin() + known, merge_.combined.end());
        if (!item || !*item) return item;
        if (is_misread(id) &&
            settle(id, tr("Their version of {level} has a glyph that stands for something else in our rules.",
                          name_of_item(id))) == Whose::Ours)
            return items_[id][1];
        const std::array levels{level_of(id, 1), level_of(id, 2),
                                open_part(**item, opening_, *versions_[1]->line_format)->read(0).level};
        if (levels[0] && levels[1] && levels[2] && !is_same_level(*levels[2], *levels[0]) &&
            !is_same_level(*levels[2], *levels[1]))
            merge_.combined.push_back({0, *levels[0], *levels[1], *levels[2]});
        return item;
    }

    /// Null for a level that goes.
    Result<SharedItem> merge_item(std::size_t id) const {
        const auto& [old, ours, theirs] = items_[id];
        const SharedItem base = rule_.has_base ? old : nullptr;
        if (const std::optional<std::string> fault = their_new_fault(id))
            return settle(id, sentences({tr("Their version of {level} cannot be read.", name_of_item(id)),
                                         *fault})) == Whose::Ours
                       ? ours
                       : theirs;
        if (!ours || !theirs) {
            const SharedItem& kept = ours ? ours : theirs;
            if (!base || !kept) return kept;
            if (content_of_item(*base) == content_of_item(*kept) &&
                trimmed(base->comments) == trimmed(kept->comments))
                return SharedItem();
            const std::string name = name_of_item(id);
            const Whose whose = settle(id, ours ? tr("Ours changes {level}, and theirs removes it.", name)
                                                : tr("Ours removes {level}, and theirs changes it.", name));
            return whose == Whose::Ours ? ours : theirs;
        }
        if (*ours == *theirs) return ours;
        if (doubtful_.contains(id) &&
            !rule_.agree(content_of_item(*old), content_of_item(*ours), content_of_item(*theirs)))
            return settle(id, tr("Both sides have changed a level here, but it may not be the same one. "
                                 "Titles tell levels apart.")) == Whose::Ours
                       ? ours
                       : theirs;
        const Result<std::string> text = merge_item_text(base.get(), *ours, *theirs);
        if (!text) return text.refusal();
        const std::string file = ThreeWay{merge_.settlement, base != nullptr}.merge(
            base ? base->file : "", ours->file, theirs->file, [&] {
                return Conflict{tr("Ours calls this file {ours}, and theirs {theirs}.", in_quotes(ours->file),
                                   in_quotes(theirs->file)),
                                {},
                                {level_of(id, 1)},
                                {level_of(id, 2)}};
            });
        return share(
            {file, merge_comments(base ? base->comments : "", ours->comments, theirs->comments), *text});
    }

    Result<std::string> merge_item_text(const CampaignItem* base, const CampaignItem& ours,
                                        const CampaignItem& theirs) const {
        const ThreeWay rule{merge_.settlement, base != nullptr};
        if (const auto whose = rule.agree(base == nullptr ? "" : content_of_item(*base),
                                          content_of_item(ours), content_of_item(theirs)))
            return whose == Whose::Ours ? ours.text : theirs.text;
        if (ours.file.empty()) {
            const auto open = [&](const CampaignItem& item) {
                return open_part(item, opening_, *versions_[1]->line_format);
            };
            Result<std::string> text = merge_level_files(base == nullptr ? nullptr : open(*base).get(),
                                                         *open(ours), *open(theirs), merge_);
            if (text && has_blocks()) text->erase(0, opening_.size());
            return text;
        }
        return merge_files(
            base == nullptr ? FileVersion() : FileVersion{base->text, versions_[0]->folder / base->file},
            {ours.text, versions_[1]->folder / ours.file}, {theirs.text, versions_[2]->folder / theirs.file},
            merge_);
    }

    /// Two levels may each have been given one name by a side.
    static SharedItem with_a_name_of_its_own(const SharedItem& item, std::set<std::string>& names) {
        if (item->file.empty() || names.insert(item->file).second) return item;
        const fs::path name = item->file;
        CampaignItem renamed = *item;
        for (int number = 2; renamed.file == item->file || !names.insert(renamed.file).second; ++number)
            renamed.file = (name.parent_path() /
                            fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string()))
                               .string();
        return share(std::move(renamed));
    }

    std::array<const CampaignVersion*, 3> versions_;
    FileMerge& merge_;
    ThreeWay rule_;
    std::string opening_;
    /// By a level's ID: its item in the base, in ours and in theirs, each of which may be null.
    std::vector<std::array<SharedItem, 3>> items_;
    std::array<Ids, 3> orders_;
    std::set<std::size_t> doubtful_;
    std::multimap<std::string_view, std::size_t> our_additions_;
    std::map<std::size_t, Findings> findings_;
};

}  // namespace

std::unique_ptr<LevelFile> CampaignVersion::open(const CampaignItem& item) const {
    return line_format == nullptr ? open_item(folder, item) : open_part(item, campaign.opening, *line_format);
}

Result<Campaign> merge_campaigns(const CampaignVersion* base, const CampaignVersion& ours,
                                 const CampaignVersion& theirs, FileMerge& merge) {
    return CampaignMerge(base, ours, theirs, merge).run();
}

}  // namespace ludolog
