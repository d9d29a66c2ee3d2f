#include "persistence/documents/best_results.hpp"

#include "domain/core/text.hpp"
#include "persistence/documents/fingerprint.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {

BestResults::BestResults(const fs::path& state) : path_(state / "best-results.jsonl") {
    try {
        read();
    } catch (const FileError&) {
        // The next win tries again, and reports it.
        return;
    }
}

/// One result a line, so that a bad line costs no other.
void BestResults::read() {
    if (!path_exists(path_)) return;
    const std::string text = read_file(path_);
    for (const Excerpt& line : filled_lines(text)) {
        const Value json = try_parse_json(line.text).value_or(Value());
        const auto* list = json.get_if<Value::List>();
        if (list == nullptr || list->size() < 3) continue;
        const auto* level = (*list)[0].get_if<std::string>();
        const auto* cost = (*list)[1].get_if<std::int64_t>();
        const auto* summary = (*list)[2].get_if<std::string>();
        if (level != nullptr && cost != nullptr && summary != nullptr) by_level_[*level] = {*cost, *summary};
    }
}

std::optional<std::string> BestResults::of(const AnyLevel& level) const {
    const auto found = by_level_.find(fingerprint(level));
    return found == by_level_.end() ? std::nullopt : std::optional(found->second.summary);
}

void BestResults::note_win(const Session& play) {
    // Another window may have written since.
    read();
    const Position position = play.position(play.head());
    const auto [entry, is_new] = by_level_.try_emplace(fingerprint(play.level(0)));
    if (!is_new && entry->second.cost <= position.cost) return;
    entry->second = {position.cost, position.summary};
    std::string text;
    for (const auto& [level, best] : by_level_)
        text += to_json_line(Value::List{level, best.cost, best.summary}) + "\n";
    make_folders(path_.parent_path());
    replace_file(path_, text);
}

}  // namespace ludolog
