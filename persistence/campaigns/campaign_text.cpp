#include "persistence/campaigns/campaign_text.hpp"

#include <algorithm>

#include "domain/core/text.hpp"

namespace ludolog {
namespace {

/// Where the comments start that touch the level below them.
std::size_t start_of_last_paragraph(std::string_view comments) {
    std::size_t start = 0;
    for (std::string_view rest = comments; !rest.empty();) {
        if (trimmed(take_line(rest)).empty()) start = comments.size() - rest.size();
    }
    return start;
}

}  // namespace

Campaign split_campaign(std::string_view text, const std::vector<Excerpt>& lines) {
    Campaign campaign;
    std::size_t done = 0;
    for (const Excerpt& line : lines) {
        const std::size_t start = offset_in(text, line.text);
        const std::size_t end = std::min(text.find('\n', start), text.size() - 1) + 1;
        campaign.items.push_back(share({{},
                                        std::string(text.substr(done, start - done)),
                                        std::string(text.substr(start, end - start))}));
        done = end;
    }
    campaign.closing = text.substr(done);
    if (lines.empty()) return campaign;

    CampaignItem first = *campaign.items.front();
    const bool do_others_have_comments =
        std::any_of(campaign.items.begin() + 1, campaign.items.end(),
                    [](const SharedItem& item) { return !trimmed(item->comments).empty(); });
    const std::size_t paragraph = start_of_last_paragraph(first.comments);
    campaign.opening =
        first.comments.substr(0, paragraph > 0 || do_others_have_comments ? paragraph : std::string::npos);
    first.comments.erase(0, campaign.opening.size());
    campaign.items.front() = share(std::move(first));
    return campaign;
}

std::string join_campaign(const Campaign& campaign, const Format* format) {
    const auto ended = std::find_if(campaign.items.begin(), campaign.items.end(),
                                    [](const SharedItem& item) { return item->text.ends_with('\n'); });
    const std::string_view line_end = ended == campaign.items.end() ? "\n" : line_end_in((*ended)->text);
    std::string text;
    const auto add = [&](const std::string& part) {
        if (!part.empty() && !text.empty() && !text.ends_with('\n')) text += line_end;
        text += part;
    };
    add(campaign.opening);
    for (const SharedItem& item : campaign.items) {
        if (format != nullptr && format->blocks && &item != &campaign.items.front() &&
            format->blocks->needs_gap(item->text))
            add(std::string(line_end));
        add(item->comments);
        add(item->text);
    }
    add(campaign.closing);
    return text;
}

std::unique_ptr<LevelFile> open_part(const CampaignItem& item, std::string_view opening,
                                     const Format& format) {
    if (!format.blocks) return std::make_unique<LevelFile>(item.text, format, 1);
    return std::make_unique<LevelFile>(std::string(opening).append(item.text), format.extension);
}

}  // namespace ludolog
