#include "persistence/formats/json_matching.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "persistence/text/json.hpp"

namespace ludolog {
namespace {

/// 0 for objects that have too little in common to be the same thing. The first key, a name, counts most.
std::size_t likeness(const Value& a, const Value::Object& b) {
    std::size_t shared = 0;
    for (const Member& member : b) {
        const Value* other = a.find(member.key);
        if (other != nullptr && to_json_line(*other) == to_json_line(member.value))
            shared += &member == &b.front() ? b.size() : 1;
    }
    return shared + 1 >= b.size() ? shared : 0;
}

class JsonMatching {
public:
    JsonMatching(const std::vector<const Value*>& earlier, const Value::List& later)
        : earlier_(earlier), later_(later), found_(later.size()) {
        for (const Value* value : earlier) {
            free_.insert(free_.end(), old_texts_.size());
            old_texts_.push_back(to_json_line(*value));
        }
        for (const Value& value : later) new_texts_.push_back(to_json_line(value));
    }

    std::vector<std::optional<std::size_t>> run() {
        match_unmoved();
        match_moved();
        for (std::size_t index = 0; index < later_.size(); ++index) {
            if (!found_[index]) match_changed(index);
        }
        return found_;
    }

private:
    bool pair(std::size_t old_index, std::size_t index) {
        if (found_[index] || free_.erase(old_index) == 0) return false;
        found_[index] = old_index;
        return true;
    }

    bool pair_if_equal(std::size_t old_index, std::size_t index) {
        return old_texts_[old_index] == new_texts_[index] && pair(old_index, index);
    }

    /// First, so that among equal rows each keeps its own comment.
    void match_unmoved() {
        const std::size_t common = std::min(earlier_.size(), later_.size());
        for (std::size_t index = 0; index < common; ++index) {
            if (!pair_if_equal(index, index) && earlier_.size() != later_.size()) break;
        }
        for (std::size_t back = 1; back <= common; ++back) {
            if (!pair_if_equal(earlier_.size() - back, later_.size() - back)) break;
        }
    }

    void match_moved() {
        std::multimap<std::string_view, std::size_t> by_text;
        for (const std::size_t index : free_) by_text.emplace(old_texts_[index], index);
        for (std::size_t index = 0; index < later_.size(); ++index) {
            const auto first = by_text.lower_bound(new_texts_[index]);
            if (first != by_text.end() && pair_if_equal(first->second, index)) by_text.erase(first);
        }
    }

    /// An object is known by its members, and anything else by its place.
    void match_changed(std::size_t index) {
        const auto* object = later_[index].get_if<Value::Object>();
        if (object == nullptr) {
            if (index == 0 || found_[index - 1]) pair(index == 0 ? 0 : *found_[index - 1] + 1, index);
            return;
        }
        constexpr int most_compared = 100;
        std::size_t best = 0;
        std::size_t best_likeness = 0;
        int compared = 0;
        for (auto each = free_.begin(); each != free_.end() && compared < most_compared; ++each, ++compared) {
            if (const std::size_t score = likeness(*earlier_[*each], *object); score > best_likeness) {
                best = *each;
                best_likeness = score;
            }
        }
        if (best_likeness > 0) pair(best, index);
    }

    const std::vector<const Value*>& earlier_;
    const Value::List& later_;
    std::vector<std::string> old_texts_;
    std::vector<std::string> new_texts_;
    std::set<std::size_t> free_;
    std::vector<std::optional<std::size_t>> found_;
};

}  // namespace

std::vector<std::optional<std::size_t>> match_items(const std::vector<const Value*>& earlier,
                                                    const Value::List& later) {
    return JsonMatching(earlier, later).run();
}

}  // namespace ludolog
