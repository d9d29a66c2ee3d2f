// The levels are merged by meaning. Each of the three texts is then changed to spell that result, so that
// they differ only in comments and the like, and those are merged as text. Whatever comes of it is read back.

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/design/versions/level_merge.hpp"
#include "domain/design/versions/value_merge.hpp"
#include "persistence/formats/json_layout.hpp"
#include "persistence/formats/json_patch.hpp"
#include "persistence/formats/revision.hpp"
#include "persistence/merging/file_merge.hpp"
#include "persistence/merging/line_merge.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {
namespace {

/// Whether a text, in the place of a file's own, would hold just these levels.
bool reads_as(const LevelFile& like, const std::string& text, const std::vector<AnyLevel>& levels) {
    const bool is_line = like.format()->holds == Format::Holds::LevelPerLine;
    const auto file = is_line ? std::make_unique<LevelFile>(text, *like.format(), 1)
                              : std::make_unique<LevelFile>(text, like.format()->extension, like.folder());
    if (file->format() != like.format() || file->size() != levels.size()) return false;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::optional<AnyLevel> level = file->read(index).level;
        if (!level || !is_same_level(*level, levels[index])) return false;
    }
    return true;
}

Result<std::string> written_anew(const Format& format, const std::vector<AnyLevel>& levels) {
    std::string text;
    Diagnostics losses;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Result<std::string> part =
            write_part(format, {.level = levels[index], .first = index == 0 ? nullptr : levels.data()}, index,
                       levels.size(), losses);
        if (!part) return part.refusal();
        text += *part;
    }
    if (!losses.empty()) return Refusal{losses.front().message};
    return text;
}

bool holds_only_levels(const LevelFile& file) {
    std::vector<AnyLevel> levels;
    for (std::size_t index = 0; index < file.size(); ++index) levels.push_back(*file.read(index).level);
    const Result<std::string> text = written_anew(*file.format(), levels);
    return text && *text == file.text();
}

Result<std::string> respelt(const LevelFile& file, const AnyLevel& level) {
    const Entry entry = file.read(0);
    std::string text(file.text());
    if (is_same_level(*entry.level, level)) return text;
    const Result<std::string> changed =
        revised({*file.format(), entry.excerpt.text, *entry.level, level, true});
    if (!changed) return changed.refusal();
    return text.replace(offset_in(file.text(), entry.excerpt.text), entry.excerpt.text.size(), *changed);
}

/// Our JSON with the comments that they have added: above it, or at the end of a pack's line.
std::string with_their_comments(std::string_view base, std::string ours, std::string_view theirs) {
    std::vector<std::string_view> known = comments_in(base);
    const std::string text = ours;
    for (const std::string_view comment : comments_in(text)) known.push_back(comment);
    const bool is_one_line = trimmed(text).find('\n') == std::string_view::npos;
    std::size_t place = is_one_line ? text.find_last_not_of("\r\n") + 1 : 0;
    for (const std::string_view comment : comments_in(theirs)) {
        if (std::find(known.begin(), known.end(), comment) != known.end()) continue;
        const std::string added = is_one_line ? fmt::format(" {}", trimmed(comment))
                                              : fmt::format("{}{}", trimmed(comment), line_end_in(text));
        ours.insert(place, added);
        place += added.size();
    }
    return ours;
}

/// For texts that are laid out too differently to be merged by their lines.
std::optional<std::string> merge_json(std::string_view base, std::string_view ours, std::string_view theirs) {
    const std::array values{try_parse_json(base), try_parse_json(ours), try_parse_json(theirs)};
    if (!values[0] || !values[1] || !values[2]) return std::nullopt;
    Settlement settlement;
    const Value merged = merge_values(*values[0], *values[1], *values[2], {settlement});
    if (!settlement.conflicts.empty()) return std::nullopt;
    return with_their_comments(base, patch_json(ours, *values[1], merged), theirs);
}

/// `our_text` spells the merged level.
std::string with_their_extras(const LevelFile* base, const LevelFile& ours, const LevelFile& theirs,
                              const AnyLevel& level, std::string our_text, Settlement& settlement) {
    const Result<std::string> their_text =
        theirs.format() == ours.format() ? respelt(theirs, level) : our_text;
    if (!their_text || *their_text == our_text) return our_text;
    const bool has_base = base != nullptr && base->format() == ours.format();
    const Result<std::string> base_text = has_base ? respelt(*base, level) : our_text;
    if (!base_text || *base_text == *their_text) return our_text;
    if (const auto text = has_base ? merge_lines(*base_text, our_text, *their_text) : std::nullopt;
        text && reads_as(ours, *text, {level}))
        return *text;
    if (const auto text = merge_json(*base_text, our_text, *their_text);
        text && reads_as(ours, *text, {level}))
        return *text;
    const Whose whose = settlement.settle(
        {tr("The two sides disagree on what the file holds besides its level."), {}, {level}, {level}});
    return whose == Whose::Ours ? our_text : *their_text;
}

}  // namespace

Result<std::string> spell_merged(const LevelFile* base, const LevelFile& ours, const LevelFile& theirs,
                                 const std::vector<AnyLevel>& levels, FileMerge& merge) {
    const Format& format = *ours.format();
    const bool is_theirs_plain = theirs.format() != &format || holds_only_levels(theirs);
    if (const auto text =
            base == nullptr ? std::nullopt : merge_lines(base->text(), ours.text(), theirs.text());
        text && reads_as(ours, *text, levels))
        return *text;
    if (is_theirs_plain && reads_as(ours, std::string(ours.text()), levels)) return std::string(ours.text());
    if (!is_theirs_plain || !holds_only_levels(ours)) {
        if (!merge.may_write_anew)
            return Refusal{tr(
                "The merged level does not fit into this {format} file without losing what else that holds.",
                format.name)};
        merge.has_written_anew = true;
    }
    return written_anew(format, levels);
}

Result<std::string> merge_level_files(const LevelFile* base, const LevelFile& ours, const LevelFile& theirs,
                                      FileMerge& merge) {
    const std::optional<AnyLevel> old_level = base == nullptr ? std::nullopt : base->read(0).level;
    const std::optional<AnyLevel> our_level = ours.read(0).level;
    const std::optional<AnyLevel> their_level = theirs.read(0).level;
    if (!our_level || !their_level) {
        const Whose whose = merge.settlement.settle(
            {tr("Both sides have changed this level, and one's version cannot be read."),
             {},
             {our_level},
             {their_level}});
        return std::string(whose == Whose::Ours ? ours.text() : theirs.text());
    }
    if (!old_level) base = nullptr;
    const AnyLevel level =
        merge_levels(old_level ? &*old_level : nullptr, *our_level, *their_level, merge.settlement);
    if (!is_same_level(level, *our_level) && !is_same_level(level, *their_level))
        merge.combined.push_back({0, *our_level, *their_level, level});
    if (ours.format()->revise == nullptr) return spell_merged(base, ours, theirs, {level}, merge);
    Result<std::string> text = respelt(ours, level);
    if (!text) return text;
    return with_their_extras(base, ours, theirs, level, std::move(*text), merge.settlement);
}

}  // namespace ludolog
