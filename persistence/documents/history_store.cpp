#include "persistence/documents/history_store.hpp"

#include <algorithm>
#include <limits>

#include <fcntl.h>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "domain/games/titles.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/text/json.hpp"
#include "persistence/text/path_json.hpp"

namespace ludolog {
namespace {

constexpr std::string_view info_name = "note.json";

/// The name of a document without a title is stored in English. Any other stays as it is.
std::string reworded(const std::string& name, const Language& from, const Language& to) {
    const auto untitled_in = [](const Language& language, const Game& game) {
        const InLanguage meanwhile(language);
        return tr("Untitled {game}", title_in(language, game));
    };
    if (&from == &to) return name;
    for (const Game* game : games()) {
        if (name == title_in(from, *game)) return title_in(to, *game);
        if (name == untitled_in(from, *game)) return untitled_in(to, *game);
    }
    return name;
}

DocumentInfo read_info(const fs::path& folder) {
    constexpr int most = std::numeric_limits<int>::max();
    const Value json = parse_json(read_file(folder / info_name));
    Fields fields(json, "A note");
    DocumentInfo info;
    info.folder = folder;
    info.name = reworded(fields.text_or_empty("name"), english(), spoken_language());
    info.mode = fields.text_or_empty("mode") == name_of(Mode::Play) ? Mode::Play : Mode::Edit;
    if (const auto* time = fields.required("changed_at").get_if<std::int64_t>()) info.changed_at = *time;
    info.file = path_from_json(fields.required("file"));
    info.format = fields.text_or_empty("format");
    info.index = static_cast<std::size_t>(fields.required("index").as_number("index", 0, most));
    info.saved_level = fields.text_or_empty("saved_level");
    info.saved_keys = fields.text_or_empty("saved_keys");
    if (const Value* step = fields.optional("saved_step"))
        info.saved_step = step->as_number("saved_step", 0, most);
    if (const Value* former = fields.optional("former_file")) info.former_file = path_from_json(*former);
    info.edit_journal = path_from_json(fields.required("edit_journal"));
    info.play_journal = path_from_json(fields.required("play_journal"));
    // Journals in the store are named relative to it, so that the state folder can be moved.
    for (fs::path* journal : {&info.edit_journal, &info.play_journal}) {
        if (!journal->empty()) *journal = folder / *journal;
    }
    if (const Value* step = fields.optional("play_step"))
        info.play_step = step->as_number("play_step", 0, most);
    info.is_test_play = fields.required("test_play").as_flag("test_play");
    info.is_open = fields.required("open").as_flag("open");
    info.is_unsaved = fields.required("unsaved").as_flag("unsaved");
    return info;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    return path.native().starts_with((folder / "").native());
}

}  // namespace

bool DocumentInfo::is_as_saved(const AnyLevel& level) const {
    return fingerprint(level) == saved_level && saved_keys_of(level) == saved_keys;
}

HistoryStore HistoryStore::of_campaigns() const {
    HistoryStore store = *this;
    store.root_.replace_filename("campaigns");
    return store;
}

fs::path HistoryStore::new_folder() const {
    fs::path folder = root_ / fmt::format("{}-{}", wall_clock(), fresh_seed());
    make_folders(folder);
    return folder;
}

void HistoryStore::store(const DocumentInfo& info) {
    const auto journal = [&](const fs::path& path) {
        return path_to_json(is_inside(path, info.folder) ? path.lexically_relative(info.folder) : path);
    };
    replace_file(
        info.folder / info_name,
        to_json_file(Value::Object{{"name", reworded(info.name, spoken_language(), english())},
                                   {"mode", name_of(info.mode)},
                                   {"changed_at", info.changed_at},
                                   {"file", path_to_json(info.file)},
                                   {"format", info.format},
                                   {"index", info.index},
                                   {"saved_level", info.saved_level},
                                   {"saved_keys", info.saved_keys},
                                   {"saved_step", info.saved_step ? Value(*info.saved_step) : Value()},
                                   {"former_file", path_to_json(info.former_file)},
                                   {"edit_journal", journal(info.edit_journal)},
                                   {"play_journal", journal(info.play_journal)},
                                   {"play_step", info.play_step ? Value(*info.play_step) : Value()},
                                   {"test_play", info.is_test_play},
                                   {"open", info.is_open},
                                   {"unsaved", info.is_unsaved}}));
}

void HistoryStore::discard(const DocumentInfo& info) {
    const std::optional<File> claimed = claim(info.folder);
    if (!claimed) throw FileError(FileAction::Delete, info.folder, FileError::in_use());
    std::error_code failure;
    fs::remove_all(info.folder, failure);
    if (failure) throw FileError(FileAction::Delete, info.folder, failure.value());
}

std::optional<File> HistoryStore::claim(const fs::path& folder) {
    File file(folder, O_RDONLY | O_DIRECTORY);
    return file.try_lock() ? std::optional(std::move(file)) : std::nullopt;
}

std::vector<DocumentInfo> HistoryStore::documents() const {
    std::vector<DocumentInfo> found;
    std::error_code failure;
    for (fs::directory_iterator at(root_, failure), end; !failure && at != end; at.increment(failure)) {
        DocumentInfo info;
        try {
            info = read_info(at->path());
        } catch (const std::runtime_error&) {
            // A broken note must not hide the work in the journal, so list it with defaults.
            info.folder = at->path();
            info.name = tr("Untitled");
            info.edit_journal = at->path() / "edit.ludolog";
            info.is_open = true;
        }
        const bool has_work = path_exists(info.edit_journal) || path_exists(info.play_journal);
        if (has_work) found.push_back(std::move(info));
    }
    std::sort(found.begin(), found.end(),
              [](const DocumentInfo& a, const DocumentInfo& b) { return a.changed_at > b.changed_at; });
    return found;
}

std::vector<DocumentInfo> HistoryStore::idle_documents(const auto& wanted) const {
    std::vector<DocumentInfo> found = documents();
    std::erase_if(found, [&](const DocumentInfo& info) { return !wanted(info) || !claim(info.folder); });
    return found;
}

std::vector<DocumentInfo> HistoryStore::unfinished() const {
    return idle_documents([](const DocumentInfo& info) { return info.is_open || info.is_unsaved; });
}

std::vector<DocumentInfo> HistoryStore::documents_of(const fs::path& file) const {
    return idle_documents([&](const DocumentInfo& info) { return is_same_file(info.file, file); });
}

DocumentInfo HistoryStore::document_in(const fs::path& folder) const {
    return read_info(root_ / folder.filename());
}

bool HistoryStore::holds(const fs::path& path) const {
    return is_inside(path, root_);
}

}  // namespace ludolog
