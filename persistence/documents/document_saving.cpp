#include "domain/core/text.hpp"
#include "persistence/documents/document.hpp"
#include "persistence/documents/fingerprint.hpp"
#include "persistence/formats/level_output.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {

std::optional<fs::path> Document::save_path() const {
    if (read_only()) return std::nullopt;
    if (mode() == Mode::Play) {
        const fs::path& path = play_->path();
        return path.empty() || shelf_.holds(path) ? std::nullopt : std::optional(path);
    }
    const Format* format = find_format(note_.format);
    const bool is_our_own = format != nullptr && format->game.empty();
    return !note_.file.empty() && is_our_own ? std::optional(note_.file) : std::nullopt;
}

bool Document::is_of(const fs::path& path, std::size_t index) const {
    if (!is_same_file(note_.file, path)) return false;
    const Format* format = find_format(note_.format);
    if (format == nullptr || !format->holds_several()) return true;
    return find_level(LevelFile(path), note_.index, note_.saved_level) == index;
}

/// A level that has gone from its pack is added at the end: its old place is another's now.
Result<std::string> Document::pack_with(const AnyLevel& level) {
    const LevelFile file(note_.file);
    Diagnostics none;
    if (const auto index = find_level(file, note_.index, note_.saved_level))
        return file.with_level(note_.index = *index, level, none);
    Result<std::string> line = write_as(*find_format("pack"), {level}, none);
    if (!line) return line;
    note_.index = file.size();
    return cat(trimmed(decode_text(read_file(note_.file), none)), "\n", *line);
}

bool Document::file_has_changed() const {
    if (mode() == Mode::Play || note_.format != "level" || !path_exists(note_.file)) return false;
    return !find_level(LevelFile(note_.file), note_.index, note_.saved_level);
}

bool Document::file_has_comments() const {
    if ((note_.format != "level" && !is_in_pack()) || !path_exists(note_.file)) return false;
    const LevelFile file(note_.file);
    const auto index = find_level(file, note_.index, note_.saved_level);
    return index && file.has_comments_in(*index);
}

Outcome Document::check_saveable() const {
    // When the journal is in trouble, getting the history onto any disk matters more.
    return mode() == Mode::Edit && !trouble() ? level().complete() : Done{};
}

Outcome Document::save() {
    if (Outcome saveable = check_saveable(); !saveable) return saveable;
    const std::optional<fs::path> path = save_path();
    if (!path) return Refusal{"This has no file of its own yet. Use Save As."};
    if (mode() == Mode::Play || note_.format == "journal") {
        journal().save();
        return Done{};
    }
    return save_level();
}

Outcome Document::save_level() {
    const AnyLevel level = edited_level();
    Diagnostics none;
    const Result<std::string> text = is_in_pack() && path_exists(note_.file)
                                         ? pack_with(level)
                                         : write_as(*find_format(note_.format), {level}, none);
    if (!text) return text.refusal();
    replace_file(note_.file, *text);
    note_.saved_level = fingerprint(level);
    if (edit_->has_file() && !edit_->trouble()) edit_->save();
    if (claim_.is_open()) try_store_note(true);
    return Done{};
}

Outcome Document::save_as(const fs::path& path, const Format& format) {
    if (Outcome saveable = check_saveable(); !saveable) return saveable;
    const fs::path target = fs::absolute(path);
    if (mode() == Mode::Play) {
        play_->save_as(target);
    } else if (format.name == "journal") {
        move_edit_journal(target);
    } else {
        Diagnostics none;
        const Result<std::string> text = write_as(format, {level()}, none);
        if (!text) return text.refusal();
        replace_file(target, *text);
        note_.saved_level = fingerprint(level());
        if (!edit_->path().empty() && !shelf_.holds(edit_->path()))
            move_edit_journal(folder() / "edit.ludolog");
    }
    if (mode() == Mode::Edit || !edit_) {
        note_.file = target;
        note_.format = mode() == Mode::Play ? "journal" : format.name;
        note_.index = 0;
    }
    try_store_note(true);
    return Done{};
}

Outcome Document::export_as(const fs::path& path, const Format& format, Diagnostics& losses) const {
    const bool with_history = format.holds == Format::Holds::History;
    const std::unique_ptr<Session> branch =
        with_history ? decode_journal(JournalEncoder(session()).current_branch()).session : nullptr;
    if (!with_history) append(losses, session().position(session().head()).beyond_level);
    const Result<std::string> bytes = write_as(format, {level(), branch.get()}, losses);
    if (!bytes) return bytes.refusal();
    LevelOutput file(format, path);
    file.write(*bytes);
    return file.finish();
}

}  // namespace ludolog
