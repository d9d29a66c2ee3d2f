#include "persistence/documents/bookmark.hpp"

#include <algorithm>

#include "domain/design/versions/likeness.hpp"
#include "persistence/campaigns/fingerprint.hpp"

namespace ludolog {
namespace {

std::size_t hash_of(const LevelFile& file, std::size_t index) {
    return std::hash<std::string_view>()(file.text_of(index));
}

}  // namespace

void Bookmark::see(const LevelFile& file) {
    const std::optional<std::size_t> index = find_same(file);
    if (!index) return;
    index_ = *index;
    level_ = file.read(index_).level;
    lines_.clear();
    duplicates_.clear();
    if (file.format()->holds != Format::Holds::LevelPerLine && !file.format()->blocks) return;
    own_line_ = hash_of(file, index_);
    for (std::size_t each = 0; each < file.size(); ++each) {
        lines_.push_back(hash_of(file, each));
        if (lines_.back() == own_line_) duplicates_.push_back(each);
    }
    std::sort(lines_.begin(), lines_.end());
}

bool Bookmark::is_known(const LevelFile& file, std::size_t index) const {
    return !lines_.empty() && std::binary_search(lines_.begin(), lines_.end(), hash_of(file, index));
}

std::optional<std::size_t> Bookmark::find_same(const LevelFile& file) const {
    if (lines_.empty()) return find_level(file, index_, fingerprint_);
    const auto is_equal = [&](std::size_t index) {
        if (is_known(file, index)) return hash_of(file, index) == own_line_;
        const Entry entry = file.read(index);
        return entry.level && fingerprint(*entry.level) == fingerprint_;
    };
    if (index_ < file.size() && file.size() == lines_.size() && is_equal(index_)) return index_;
    std::vector<std::size_t> equal;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (is_equal(index)) equal.push_back(index);
    }
    // If a duplicate has been removed, it may have been this very level.
    if (equal.size() < duplicates_.size()) return std::nullopt;
    return equal[static_cast<std::size_t>(std::find(duplicates_.begin(), duplicates_.end(), index_) -
                                          duplicates_.begin())];
}

bool Bookmark::could_be(const LevelFile& file, std::size_t index, const std::optional<AnyLevel>& other,
                        bool is_alike) const {
    if (file.format() == nullptr || !file.format()->holds_several()) return true;
    // One that is nothing like it has replaced it only if it stands in its very place.
    if (!lines_.empty()) return is_alike || (index == index_ && file.size() == lines_.size());
    // It may always have been a neighbour.
    return is_alike && other->heading().title == level_->heading().title;
}

Bookmark::Found Bookmark::find(const LevelFile& file) const {
    if (const std::optional<std::size_t> index = find_same(file)) return {Found::State::Same, *index};
    Found found;
    std::pair<double, std::size_t> best;
    const std::optional<LevelTraits> traits = level_ ? std::optional(LevelTraits(*level_)) : std::nullopt;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (is_known(file, index)) continue;
        const Entry entry = file.read(index);
        const bool are_readable = level_ && entry.level;
        if (are_readable && entry.game != &level_->game()) continue;
        const std::optional<double> likeness =
            are_readable ? traits->match(LevelTraits(*entry.level)) : std::nullopt;
        if (!could_be(file, index, entry.level, likeness.has_value())) continue;
        const std::pair distance{-likeness.value_or(0), std::max(index, index_) - std::min(index, index_)};
        if (found.state == Found::State::Changed && best <= distance) continue;
        found = {Found::State::Changed, index};
        best = distance;
    }
    return found;
}

}  // namespace ludolog
