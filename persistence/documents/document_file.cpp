#include "persistence/documents/document_file.hpp"

#include "domain/core/text.hpp"
#include "domain/history/save_marks.hpp"
#include "persistence/campaigns/fingerprint.hpp"
#include "persistence/documents/playtest_folders.hpp"
#include "persistence/formats/level_output.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/system/file_update.hpp"
#include "persistence/system/host.hpp"
#include "persistence/system/replacement.hpp"

namespace ludolog {
namespace {

void mark_as_saved(Session& play) {
    const std::vector<StepId> earlier = saved_steps(play.tree());
    if (earlier.empty() || earlier.back() != play.head())
        std::ignore = play.execute(fmt::format("name {} {}", play.head(), save_mark), wall_clock());
}

}  // namespace

std::optional<fs::path> DocumentFile::save_path() const {
    if (journals_.current().read_only()) return std::nullopt;
    if (info().mode == Mode::Play) {
        const fs::path& path = journals_.play()->path();
        const bool is_automatic =
            journals_.store().holds(path) || (info().is_test_play && info().has_level_file() &&
                                              path.parent_path() == plays_folder(info().file));
        return path.empty() || is_automatic ? std::nullopt : std::optional(path);
    }
    const Format* format = find_format(info().format);
    const bool is_our_own = format != nullptr && (format->game.empty() || format->blocks);
    if (info().format == "journal" && !info().file.empty()) return journals_.edit()->path();
    return !info().file.empty() && is_our_own ? std::optional(info().file) : std::nullopt;
}

bool DocumentFile::is(const fs::path& path, std::size_t index) const {
    if (!is_same_file(info().file, path)) return false;
    const Format* format = find_format(info().format);
    if (format == nullptr || !format->holds_several()) return true;
    const LevelFile file(path);
    if (!format->blocks) return find_level(file, info().index, info().saved_level) == index;
    // Another tab may have changed the rules, and with them every level.
    const Bookmark::Found found = bookmark_.find(file);
    return found.state != Bookmark::Found::State::Gone && found.index == index;
}

bool DocumentFile::is_in_pack() const {
    const Format* format = find_format(info().format);
    return !path().empty() && format != nullptr && (format->name == "pack" || format->blocks);
}

void DocumentFile::bookmark_level(const LevelFile* file) {
    const Session* edit =
        journals_.edit() != nullptr && info().has_level_file() ? &journals_.edit()->session() : nullptr;
    const std::optional<StepId> saved = edit == nullptr ? std::nullopt : saved_step(*edit, info());
    bookmark_ = {info().index, info().saved_level, saved ? std::optional(edit->level(*saved)) : std::nullopt};
    if (file != nullptr) bookmark_.see(*file);
}

LevelFile DocumentFile::file_from(std::string bytes) const {
    return {std::move(bytes), info().file.extension().string(), info().file.parent_path()};
}

Result<Taken> DocumentFile::take_level_of(const LevelFile& file, std::size_t index,
                                          const SettleConflicts& settle) {
    const Entry entry = file.read(index);
    if (!entry.level || entry.session || entry.game != &journals_.edit()->session().game())
        return Refusal{tr("What another program has put into {file} is no level of this game. Use Save As.",
                          printable(path().filename().string()))};
    if (index != info().index) journals_.change_info().index = index;
    const Taken taken = take_outside_version(journals_, *entry.level, settle);
    if (taken != Taken::Unsettled) bookmark_level(&file);
    return taken;
}

Result<Taken> DocumentFile::follow(const SettleConflicts& settle) {
    if (journals_.edit() == nullptr || !info().has_level_file() || !holds_anything(path()))
        return Taken::Nothing;
    const LevelFile file(path());
    const auto [state, index] = bookmark_.find(file);
    if (state == Bookmark::Found::State::Gone && file.format() != nullptr && file.format()->holds_several())
        return Taken::Nothing;
    Result<Taken> taken = take_level_of(file, index, settle);
    if (taken && *taken != Taken::Nothing) journals_.store_info(false);
    return taken;
}

Result<std::string> DocumentFile::with_edited_level(const std::string& bytes, const SettleConflicts& settle) {
    Diagnostics none;
    Result<std::string> rewritten =
        write_as(*find_format(info().format), {level_at_head(*journals_.edit())}, none);
    if (!rewritten || trimmed(bytes).empty()) return rewritten;
    const LevelFile file = file_from(bytes);
    const auto [state, index] = bookmark_.find(file);
    if (state == Bookmark::Found::State::Gone && file.format() == find_format("pack")) {
        // Another level has its old index now, so append it.
        journals_.change_info().index = file.size();
        const std::string_view end = line_end_in(file.text());
        return file.encoding().encode(fmt::format(
            "{}{}{}{}", file.text(), file.text().ends_with('\n') ? "" : end, trimmed(*rewritten), end));
    }
    if (state == Bookmark::Found::State::Gone && file.format() != nullptr && file.format()->blocks)
        return Refusal{tr("Another program has taken this level out of the file. Use Save As.")};
    const Result<Taken> taken = take_level_of(file, index, settle);
    if (!taken) return taken.refusal();
    if (*taken == Taken::Unsettled)
        return Refusal{tr("Another program has changed the same part of this level.")};
    const AnyLevel level = level_at_head(*journals_.edit());
    return info().is_as_saved(level) ? bytes : file.with_level(index, level);
}

Outcome DocumentFile::check_saveable() const {
    // When the journal cannot be written, getting the history onto any disk matters more.
    return info().mode == Mode::Edit && !journals_.write_error()
               ? level_at_head(journals_.current()).complete()
               : Done{};
}

Outcome DocumentFile::save() {
    if (Outcome saveable = check_saveable(); !saveable) return saveable;
    const std::optional<fs::path> path = save_path();
    if (!path) return Refusal{tr("This has no file of its own yet. Use Save As.")};
    if (info().mode == Mode::Play) mark_as_saved(journals_.play()->session());
    if (info().mode == Mode::Play || info().format == "journal") {
        journals_.current().save();
        return Done{};
    }
    return save_level();
}

Outcome DocumentFile::save_level(const SettleConflicts& settle) {
    std::string written;
    Outcome outcome = update_file(info().file, [&](const std::string& bytes) {
        Result<std::string> changed = with_edited_level(bytes, settle);
        if (changed) written = *changed;
        return changed;
    });
    if (!outcome) return outcome;
    journals_.note_saved(journals_.edit()->session().head());
    const LevelFile file = file_from(std::move(written));
    bookmark_level(&file);
    if (journals_.edit()->has_file() && !journals_.edit()->write_error()) journals_.edit()->save();
    journals_.store_info(false);
    return Done{};
}

Outcome DocumentFile::save_as(const fs::path& path, const Format& format) {
    if (Outcome saveable = check_saveable(); !saveable) return saveable;
    const fs::path target = fs::absolute(path);
    if (info().mode == Mode::Play) {
        journals_.play()->save_as(target);
        // Only now, so that the file that it comes from keeps its own last save.
        mark_as_saved(journals_.play()->session());
        journals_.play()->save();
    } else if (format.name == "journal") {
        move_edit_journal(journals_, target);
    } else if (format.name == info().format && is_same_file(target, info().file) &&
               save_level(
                   [](const std::vector<Conflict>& /*conflicts*/) { return std::set<std::size_t>(); })) {
        return Done{};
    } else {
        Diagnostics none;
        const Result<std::string> text = write_as(format, {level_at_head(journals_.current())}, none);
        if (!text) return text.refusal();
        replace_file(target, *text);
        journals_.note_saved(journals_.edit()->session().head());
        if (!journals_.edit()->path().empty() && !journals_.store().holds(journals_.edit()->path()))
            move_edit_journal(journals_, journals_.folder() / "edit.ludolog");
    }
    if (info().mode == Mode::Edit || journals_.edit() == nullptr) {
        journals_.change_info().file = target;
        journals_.change_info().format = info().mode == Mode::Play ? "journal" : format.name;
        journals_.change_info().index = 0;
        bookmark_level(nullptr);
    }
    journals_.store_info();
    return Done{};
}

Outcome export_session(const Session& session, const fs::path& path, const Format& format,
                       Diagnostics& losses) {
    const bool with_history = format.holds == Format::Holds::History;
    const std::unique_ptr<Session> branch =
        with_history ? decode_journal(JournalEncoder(session).current_branch()).session : nullptr;
    if (!with_history) append(losses, session.position(session.head()).beyond_level);
    const Result<std::string> bytes = write_as(format, {session.level(session.head()), branch.get()}, losses);
    if (!bytes) return bytes.refusal();
    LevelOutput file(format, path);
    file.write(*bytes);
    return file.finish();
}

}  // namespace ludolog
