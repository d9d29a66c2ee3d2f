#include "persistence/documents/best_results.hpp"

#include "domain/core/text.hpp"
#include "domain/languages/languages.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/system/file_update.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {

BestResults::BestResults(const fs::path& state) : path_(state / "best-results.jsonl") {
    try {
        if (path_exists(path_)) read(read_file(path_));
    } catch (const FileError&) {
        // The next win tries again, and reports it.
        return;
    }
}

/// One result a line, so that a bad line costs no other.
void BestResults::read(std::string_view text) {
    for (const Excerpt& line : filled_lines(text)) {
        const Value json = try_parse_json(line.text).value_or(Value());
        const auto* list = json.get_if<Value::List>();
        if (list == nullptr || list->size() < 3) continue;
        const auto* level = (*list)[0].get_if<std::string>();
        const auto* cost = (*list)[1].get_if<std::int64_t>();
        const auto* summary = (*list)[2].get_if<std::string>();
        if (level == nullptr || cost == nullptr || summary == nullptr) continue;
        const auto* translations = list->size() > 3 ? (*list)[3].get_if<Value::Object>() : nullptr;
        by_level_[*level] = {*cost, *summary, translations == nullptr ? Value::Object() : *translations};
    }
}

std::optional<std::string> BestResults::of(const AnyLevel& level) const {
    const auto found = by_level_.find(fingerprint(level));
    if (found == by_level_.end()) return std::nullopt;
    for (const Member& each : found->second.translations) {
        const auto* summary = each.value.get_if<std::string>();
        if (each.key == spoken_language().code && summary != nullptr) return *summary;
    }
    return found->second.summary;
}

void BestResults::note_win(const Session& play) {
    const auto summary_in = [&](const Language& language) {
        const InLanguage meanwhile(language);
        return play.summary(play.head());
    };
    Best win{play.position(play.head()).cost, summary_in(english())};
    for (const Language& language : translated_languages())
        win.translations.push_back({std::string(language.code), summary_in(language)});
    make_folders(path_.parent_path());
    std::ignore = update_file(path_, [&](const std::string& bytes) {
        // Another window may have written since.
        read(bytes);
        const auto [entry, is_new] = by_level_.try_emplace(fingerprint(play.level(0)));
        if (is_new || win.cost < entry->second.cost) entry->second = win;
        std::string text;
        for (const auto& [level, best] : by_level_)
            text += to_json_line(Value::List{level, best.cost, best.summary, best.translations}) + "\n";
        return text;
    });
}

}  // namespace ludolog
