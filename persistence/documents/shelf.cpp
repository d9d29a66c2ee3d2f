#include "persistence/documents/shelf.hpp"

#include <algorithm>
#include <limits>

#include <fcntl.h>

#include "domain/core/text.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/replacement.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {
namespace {

constexpr std::string_view note_name = "note.json";

/// A path is bytes and JSON is Unicode, so one that is not UTF-8 is stored as a list of numbers.
Value path_to_json(const fs::path& path) {
    const std::string& bytes = path.native();
    if (is_utf8(bytes)) return bytes;
    return Value::list_of(std::vector<unsigned char>(bytes.begin(), bytes.end()));
}

fs::path path_from_json(const Value& value) {
    if (const auto* text = value.get_if<std::string>()) return *text;
    std::string bytes;
    for (const Value& byte : value.as_list("A path"))
        bytes += static_cast<char>(byte.as_number("A byte", 1, 255));
    return bytes;
}

Note read_note(const fs::path& folder) {
    constexpr int most = std::numeric_limits<int>::max();
    const Value json = parse_json(read_file(folder / note_name));
    Fields fields(json, "A note");
    Note note;
    note.folder = folder;
    note.name = fields.text_or_empty("name");
    note.mode = fields.text_or_empty("mode") == name_of(Mode::Play) ? Mode::Play : Mode::Edit;
    if (const auto* time = fields.required("changed_at").get_if<std::int64_t>()) note.changed_at = *time;
    note.file = path_from_json(fields.required("file"));
    note.format = fields.text_or_empty("format");
    note.index = static_cast<std::size_t>(fields.required("index").as_number("index", 0, most));
    note.saved_level = fields.text_or_empty("saved_level");
    note.edit_journal = path_from_json(fields.required("edit_journal"));
    note.play_journal = path_from_json(fields.required("play_journal"));
    // Journals on the shelf are named relative to it, so that the state folder can be moved.
    for (fs::path* journal : {&note.edit_journal, &note.play_journal}) {
        if (!journal->empty()) *journal = folder / *journal;
    }
    if (const Value* step = fields.optional("play_step"))
        note.play_step = step->as_number("play_step", 0, most);
    note.is_test_play = fields.required("test_play").as_flag("test_play");
    note.is_open = fields.required("open").as_flag("open");
    note.is_unsaved = fields.required("unsaved").as_flag("unsaved");
    return note;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    return path.native().starts_with((folder / "").native());
}

}  // namespace

fs::path Shelf::new_folder() const {
    fs::path folder = root_ / cat(wall_clock(), "-", fresh_seed());
    make_folders(folder);
    return folder;
}

void Shelf::store(const Note& note) {
    const auto journal = [&](const fs::path& path) {
        return path_to_json(is_inside(path, note.folder) ? path.lexically_relative(note.folder) : path);
    };
    replace_file(note.folder / note_name,
                 to_json_file(Value::Object{{"name", note.name},
                                            {"mode", name_of(note.mode)},
                                            {"changed_at", note.changed_at},
                                            {"file", path_to_json(note.file)},
                                            {"format", note.format},
                                            {"index", note.index},
                                            {"saved_level", note.saved_level},
                                            {"edit_journal", journal(note.edit_journal)},
                                            {"play_journal", journal(note.play_journal)},
                                            {"play_step", note.play_step ? Value(*note.play_step) : Value()},
                                            {"test_play", note.is_test_play},
                                            {"open", note.is_open},
                                            {"unsaved", note.is_unsaved}}));
}

void Shelf::discard(const Note& note) {
    const std::optional<File> claimed = claim(note.folder);
    if (!claimed) throw FileError("delete", note.folder, FileError::in_use);
    std::error_code failure;
    fs::remove_all(note.folder, failure);
    if (failure) throw FileError("delete", note.folder, failure.value());
}

std::optional<File> Shelf::claim(const fs::path& folder) {
    File file(folder, O_RDONLY | O_DIRECTORY);
    return file.try_lock() ? std::optional(std::move(file)) : std::nullopt;
}

std::vector<Note> Shelf::idle_notes(const auto& wanted) const {
    std::vector<Note> notes;
    std::error_code failure;
    for (fs::directory_iterator at(root_, failure), end; !failure && at != end; at.increment(failure)) {
        Note note;
        try {
            note = read_note(at->path());
        } catch (const std::runtime_error&) {
            // The journal is the work, and the note only its label: show the one without the other.
            note.folder = at->path();
            note.name = "Untitled";
            note.edit_journal = at->path() / "edit.ludolog";
            note.is_open = true;
        }
        const bool has_work = path_exists(note.edit_journal) || path_exists(note.play_journal);
        if (has_work && wanted(note) && claim(note.folder)) notes.push_back(std::move(note));
    }
    std::sort(notes.begin(), notes.end(),
              [](const Note& a, const Note& b) { return a.changed_at > b.changed_at; });
    return notes;
}

std::vector<Note> Shelf::unfinished() const {
    return idle_notes([](const Note& note) { return note.is_open || note.is_unsaved; });
}

std::vector<Note> Shelf::notes_of(const fs::path& file) const {
    return idle_notes([&](const Note& note) { return is_same_file(note.file, file); });
}

bool Shelf::holds(const fs::path& path) const {
    return is_inside(path, root_);
}

}  // namespace ludolog
