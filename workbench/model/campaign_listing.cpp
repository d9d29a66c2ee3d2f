#include "workbench/model/campaign_listing.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/contact_sheet.hpp"

namespace ludolog::workbench {

const CampaignListing::Level& CampaignListing::level(std::size_t index) const {
    const SharedItem& item = campaign_.items.at(index);
    if (files_.has_blocks() && opening_ != campaign_.opening) {
        levels_.clear();
        opening_ = campaign_.opening;
    }
    const auto [known, is_new] = levels_.try_emplace(item);
    if (!is_new) return known->second;
    const std::unique_ptr<LevelFile> file = files_.open(*item, campaign_);
    const Entry entry = file->read(0);
    Level& level = known->second = {entry.level, item->file, file->size()};
    if (entry.level && file->size() == 1 && (item->file.empty() || !entry.level->heading().title.empty()))
        level.title = title_of(*entry.level);
    if (level.title.empty()) level.title = tr("Unreadable");
    if (!entry.level) level.fault = files_.is_editable() ? entry.diagnostics.back().message : item->comments;
    return level;
}

const std::vector<std::string>& CampaignListing::filter_labels() {
    static const std::vector<std::string> labels{
        tr("All levels"),   tr("With any problem"), tr("Unwinnable"),        tr("Ambiguous or undecided"),
        tr("Broken plays"), tr("No plays"),         tr("Difficulty spikes"), tr("Repeats")};
    return labels;
}

bool CampaignListing::is_narrowed() const {
    return filter != Filter::All || !trimmed(search).empty();
}

bool CampaignListing::passes(std::size_t index, Filter wanted) const {
    if (wanted == Filter::All) return true;
    const CampaignAnalysis::Standing* standing = analysis_.standing(index);
    const Winnability winnability = standing == nullptr ? Winnability::Winnable : standing->winnability;
    switch (wanted) {
        case Filter::Unwinnable: return winnability >= Winnability::Unwinnable;
        case Filter::Undecided:
            return winnability == Winnability::Ambiguous || winnability == Winnability::Undecided;
        case Filter::BrokenPlays: return analysis_.plays(index).broken > 0;
        case Filter::Unplayed: return analysis_.plays(index).total == 0;
        case Filter::Spikes: return analysis_.remarks(index).spike.has_value();
        case Filter::Repeats: return analysis_.remarks(index).repeats.has_value();
        default:
            return winnability != Winnability::Winnable || passes(index, Filter::BrokenPlays) ||
                   passes(index, Filter::Spikes) || passes(index, Filter::Repeats);
    }
}

bool CampaignListing::is_found(std::size_t index, const std::vector<std::string_view>& words) const {
    if (words.empty()) return true;
    const Level& shown = level(index);
    std::string text = fmt::format("{}\n{}", shown.title, campaign_.items[index]->file);
    if (shown.level) {
        text += fmt::format("\n{}\n{}", shown.level->heading().author, shown.level->game().info().title);
        for (const OwnKey& key : shown.level->heading().own_keys.all())
            text += fmt::format("\n{}\n{}", key.name, key.value);
    }
    text = lower_case(text);
    return std::all_of(words.begin(), words.end(), [&](std::string_view word) {
        return text.find(word) != std::string::npos || word == std::to_string(index + 1);
    });
}

std::vector<std::size_t> CampaignListing::listed() const {
    const std::string wanted = lower_case(search);
    std::vector<std::string_view> words = split(wanted, ' ');
    std::erase(words, "");
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < campaign_.items.size(); ++index) {
        if (passes(index, filter) && is_found(index, words)) indices.push_back(index);
    }
    return indices;
}

std::string CampaignListing::summary() const {
    const std::size_t size = campaign_.items.size();
    std::size_t broken = 0;
    for (std::size_t index = 0; index < size; ++index) broken += analysis_.plays(index).broken;
    const auto count_of = [&](Filter wanted) {
        std::size_t count = 0;
        for (std::size_t index = 0; index < size; ++index) count += passes(index, wanted) ? 1U : 0U;
        return count;
    };
    const auto if_any = [](std::size_t count, const char* one, Message<1, true> many) {
        return count == 0 ? "" : trn(one, many, count);
    };
    return summary_line(
        {trn("{count} level", "{count} levels", size),
         if_any(count_of(Filter::Unwinnable), "{count} unwinnable", "{count} unwinnable"),
         if_any(broken, "{count} broken play", "{count} broken plays"),
         if_any(analysis_.lost_plays(), "{count} play without a level", "{count} plays without a level"),
         if_any(count_of(Filter::Spikes), "{count} spike", "{count} spikes"),
         if_any(count_of(Filter::Repeats), "{count} repeat", "{count} repeats"),
         if_any(analysis_.unjudged(), "{count} still to judge", "{count} still to judge")});
}

}  // namespace ludolog::workbench
