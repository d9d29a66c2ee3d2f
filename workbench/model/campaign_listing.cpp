#include "workbench/model/campaign_listing.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/contact_sheet.hpp"
#include "persistence/formats/case_folding.hpp"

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
    text = without_case(text);
    return std::all_of(words.begin(), words.end(), [&](std::string_view word) {
        return text.find(word) != std::string::npos || word == std::to_string(index + 1);
    });
}

std::vector<std::size_t> CampaignListing::listed() const {
    const std::string wanted = without_case(search);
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
    const auto if_any = [](std::size_t count, const std::string& text) { return count == 0 ? "" : text; };
    const std::size_t unwinnable = count_of(Filter::Unwinnable);
    const std::size_t lost = analysis_.lost_plays();
    const std::size_t spikes = count_of(Filter::Spikes);
    const std::size_t repeats = count_of(Filter::Repeats);
    const std::size_t unjudged = analysis_.unjudged();
    return summary_line(
        {trn("{count} level", "{count} levels", size),
         if_any(unwinnable, trn("{count} unwinnable", "{count} unwinnable", unwinnable)),
         if_any(broken, trn("{count} broken play", "{count} broken plays", broken)),
         if_any(lost, trn("{count} play without a level", "{count} plays without a level", lost)),
         // Translators: a level that is much harder than those before it.
         if_any(spikes, trn("{count} spike", "{count} spikes", spikes)),
         if_any(repeats, trn("{count} repeat", "{count} repeats", repeats)),
         if_any(unjudged, trn("{count} still to judge", "{count} still to judge", unjudged))});
}

}  // namespace ludolog::workbench
