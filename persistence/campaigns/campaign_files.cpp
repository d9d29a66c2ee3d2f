#include "persistence/campaigns/campaign_files.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "persistence/campaigns/campaign_folder.hpp"
#include "persistence/campaigns/campaign_text.hpp"
#include "persistence/system/file_update.hpp"

namespace ludolog {
namespace {

Result<std::string> written_whole(const Format& format, const AnyLevel& level,
                                  const AnyLevel* first = nullptr) {
    Diagnostics losses;
    Result<std::string> text =
        write_as(format, {.level = level, .may_be_unfinished = true, .first = first}, losses);
    if (text && !losses.empty()) return Refusal{losses.front().message};
    return text;
}

/// "Mind the gap!" gives "mind-the-gap".
std::string slug_of(std::string_view title) {
    constexpr std::size_t longest = 60;
    std::string slug;
    while (!title.empty() && slug.size() < longest) {
        const std::optional<char32_t> character = take_character(title);
        if (character && !is_control(*character) &&
            (*character > 127 || std::isalnum(static_cast<int>(*character)) != 0)) {
            append_character(slug, *character);
        } else if (!slug.empty() && !slug.ends_with('-')) {
            slug += '-';
        }
    }
    if (slug.ends_with('-')) slug.pop_back();
    return slug.empty() ? "level" : lower_case(slug);
}

}  // namespace

fs::path named_path(const fs::path& path) {
    const fs::path normal = fs::absolute(path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

Campaign lines_of(const LevelFile& file, const Format& format) {
    if (format.blocks && file.format() == &format) return format.blocks->split(file.text());
    const std::vector<Excerpt> lines = level_lines(file.text());
    // Only its extension tells a pack of one level from a level, and git's copies have none.
    const bool is_pack_of_one =
        &format == find_format("pack") && file.format() == find_format("level") && lines.size() == 1;
    if (file.format() == &format || is_pack_of_one || lines.empty())
        return split_campaign(file.text(), lines);
    Campaign campaign;
    for (std::size_t index = 0; index < file.size(); ++index) {
        const Entry entry = file.read(index);
        if (!entry.level) throw BadInput(entry.diagnostics.back());
        const Result<std::string> line = written_whole(format, *entry.level);
        if (!line) throw BadInput("refused", line.refusal().reason);
        campaign.items.push_back(share({{}, {}, *line}));
    }
    return campaign;
}

CampaignFiles::CampaignFiles(const fs::path& path)
    : path_(named_path(path)), is_folder_(ludolog::is_folder(path)) {}

Campaign CampaignFiles::read() {
    if (is_folder_) return read_folder(path_);
    const LevelFile file(path_);
    if (const std::optional<std::size_t> marker = find_conflict_marker(file.text()))
        throw merge_conflict(*marker);
    if (file.format() == nullptr) throw BadInput(file.read(0).diagnostics.back());
    is_editable_ = file.format()->holds == Format::Holds::LevelPerLine || file.format()->blocks;
    line_format_ = is_editable_ ? file.format() : find_format("pack");
    if (is_editable_ || file.format()->holds != Format::Holds::LevelList)
        return lines_of(file, *line_format_);
    // A level that cannot be read keeps its place, with its fault for a text.
    Campaign campaign;
    for (std::size_t index = 0; index < file.size(); ++index) {
        const Entry entry = file.read(index);
        campaign.items.push_back(
            share(entry.level ? CampaignItem{.text = *written_whole(*line_format_, *entry.level)}
                              : CampaignItem{.comments = entry.diagnostics.back().message, .text = "?"}));
    }
    return campaign;
}

bool CampaignFiles::are_written_alike(const Campaign& a, const Campaign& b) const {
    return a == b || (is_folder_ ? are_same_folder(a, b)
                                 : join_campaign(a, line_format_) == join_campaign(b, line_format_));
}

Outcome CampaignFiles::write(const Campaign& before, const Campaign& after) const {
    if (!is_editable_)
        return Refusal{tr("Only a pack or a folder can be changed here. Convert this file first.")};
    if (is_folder_) return write_folder(path_, before, after);
    if (after.items.empty()) return Refusal{tr("A pack needs at least one level.")};
    return update_file(path_, [&](const std::string& bytes) -> Result<std::string> {
        const LevelFile present(bytes, path_.extension().string());
        if (present.text() != join_campaign(before, line_format_))
            return Refusal{tr("Another program has changed {file}.", printable(path_.filename().string()))};
        return present.encoding().encode(join_campaign(after, line_format_));
    });
}

std::unique_ptr<LevelFile> CampaignFiles::open(const CampaignItem& item, const Campaign& campaign) const {
    return is_folder_ ? open_item(path_, item) : open_part(item, campaign.opening, *line_format_);
}

std::string CampaignFiles::free_name(const std::string& title, const fs::path& like,
                                     const Campaign& campaign) const {
    if (!is_folder_) return {};
    for (int number = 1;; ++number) {
        std::string name = (like.parent_path() / fmt::format("{}{}{}", slug_of(title),
                                                             number == 1 ? "" : fmt::format("-{}", number),
                                                             like.extension().string()))
                               .string();
        const auto has_it = [&](const SharedItem& item) { return item->file == name; };
        if (!path_exists(path_ / name) && std::none_of(campaign.items.begin(), campaign.items.end(), has_it))
            return name;
    }
}

Result<CampaignItem> CampaignFiles::new_item(const AnyLevel& level, const Campaign& campaign) const {
    const std::optional<AnyLevel> first =
        has_blocks() && !campaign.items.empty() ? level_of(*campaign.items.front(), campaign) : std::nullopt;
    if (has_blocks() && !first) return Refusal{tr("Mend the file's first level before you add another.")};
    Result<std::string> text =
        written_whole(is_folder_ ? *find_format("level") : *line_format_, level, first ? &*first : nullptr);
    if (!text) return text.refusal();
    // What a game says at its end stays at its end.
    if (has_blocks()) text = line_format_->blocks->split(campaign.opening + *text).items.at(0)->text;
    if (!is_folder_ && !campaign.items.empty())
        text = with_line_ends(*text, line_end_in(campaign.items.front()->text));
    return CampaignItem{free_name(level.heading().title, "level.json", campaign), {}, std::move(*text)};
}

Result<CampaignItem> CampaignFiles::revised_item(const CampaignItem& item, const AnyLevel& level,
                                                 const Campaign& campaign) const {
    Result<std::string> text = open(item, campaign)->with_level(0, level);
    if (!text) return text.refusal();
    if (has_blocks()) text->erase(0, campaign.opening.size());
    return CampaignItem{item.file, item.comments, std::move(*text)};
}

}  // namespace ludolog
