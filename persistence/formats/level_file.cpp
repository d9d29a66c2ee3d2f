#include "persistence/formats/level_file.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/json_layout.hpp"
#include "persistence/formats/revision.hpp"
#include "persistence/journal/decoding.hpp"
#include "persistence/journal/frames.hpp"
#include "persistence/text/json.hpp"

namespace ludolog {
namespace {

bool starts_like_json(std::string_view text) {
    const std::string_view start = trimmed(text);
    return start.starts_with('{') || start.starts_with('[') || start.starts_with("//") ||
           start.starts_with("/*");
}

}  // namespace

BadInput merge_conflict(std::size_t offset) {
    return {"merge-conflict",
            tr("This line marks a merge conflict. Open the file in the workbench to settle it. After ludolog "
               "git-setup, git merges levels by their meaning."),
            offset};
}

FileBytes FileBytes::rest_of(const File& file, const fs::path& path, std::string start) {
    constexpr std::size_t largest_text = std::size_t{128} << 20U;
    if (start.size() < JournalHeader::size && !file.read_more(start, JournalHeader::size))
        return {std::move(start)};
    std::error_code failure;
    const std::uintmax_t size = looks_like_journal(start) && path != "-" ? fs::file_size(path, failure) : 0;
    if (!failure && size > largest_text / 128 && size <= largest_file) return {std::move(start), false, size};
    if (file.read_rest(start, looks_like_journal(start) ? largest_file : largest_text))
        return {std::move(start)};
    return {{}, true};
}

LevelFile::LevelFile(FileBytes read, const fs::path& path, const fs::path& original)
    : LevelFile(std::move(read.bytes), original.extension().string(), original.parent_path()) {
    if (read.journal_size > 0) {
        readers_ = {[path, size = read.journal_size](Entry& entry) {
            entry.session = stream_journal(open_for_reading(path), size);
            if (!entry.session) entry = LevelFile(read_file(path), "").read(0);
        }};
    }
    if (read.is_too_large)
        fail_with(BadInput("too-large", tr("A file may have 128 MiB, and a journal 1 GiB. Only validate, and "
                                           "convert to another pack, take a longer pack.")));
    if (read.is_too_large) is_something_else_ = is_plain_text_extension(original.extension().string());
}

LevelFile::LevelFile(std::string bytes, std::string_view extension, fs::path folder)
    : folder_(std::move(folder)) {
    try {
        decode(std::move(bytes));
    } catch (const BadInput& fault) {
        excerpts_ = {{text_}};
        fail_with(fault);
        is_something_else_ = is_plain_text_extension(extension);
        return;
    }
    recognise(is_valid_text_ ? std::string_view(text_) : with_replacements(text_), extension);
    if (!is_valid_text_) json_.reset();
    if (format_ != nullptr && format_->holds == Format::Holds::LevelPerLine) {
        json_.reset();
        try {
            check_line_count(text_);
            split_lines(1);
            if (!excerpts_.empty()) return;
        } catch (const BadInput& fault) {
            fail_with(fault);
        }
    }
    excerpts_ = {{text_}};
    const bool is_other_text = is_something_else_ && is_plain_text_extension(extension);
    if (const auto marker = looks_like_journal(text_) ? std::nullopt : find_conflict_marker(text_)) {
        fail_with(merge_conflict(*marker));
        is_something_else_ = is_other_text;
    } else if (format_ != nullptr && format_->list.split != nullptr) {
        split_list();
    } else if (format_ == nullptr &&
               (starts_like_json(text_) || format_for_extension(extension) != nullptr)) {
        if (!is_something_else_) fail_unless_text();
    }
}

LevelFile::LevelFile(std::string bytes, const Format& format, int first_line)
    : text_(std::move(bytes)), is_valid_text_(is_utf8(text_)), format_(&format) {
    split_lines(first_line);
}

void LevelFile::decode(std::string bytes) {
    if (looks_like_journal(bytes)) {
        text_ = std::move(bytes);
        return;
    }
    DecodedText decoded = decode_text(std::move(bytes));
    text_ = std::move(decoded.text);
    encoding_ = decoded.encoding;
    is_valid_text_ = is_utf8(text_);
}

void LevelFile::split_lines(int first_line) {
    excerpts_ = level_lines(text_);
    for (Excerpt& line : excerpts_) line.first_line += first_line - 1;
}

void LevelFile::fail_with(const BadInput& fault) {
    is_something_else_ = false;
    readers_ = {[fault](Entry& /*entry*/) { throw BadInput(fault); }};
}

void LevelFile::fail_unless_text() {
    const std::size_t zero = text_.find('\0');
    if (const auto offset = find_invalid_text(text_); offset && *offset < zero) {
        fail_with(bad_encoding(*offset));
    } else if (zero != std::string::npos) {
        fail_with({"encoding",
                   tr("This has a zero byte, as UTF-16 without its mark does. Save the file as UTF-8."),
                   zero});
    }
}

void LevelFile::split_list() {
    try {
        if (const auto offset = find_invalid_text(text_)) throw bad_encoding(*offset);
        readers_ = format_->list.split({text_, json_.get()});
        if (format_->blocks) blocks_ = format_->blocks->split(text_);
        if (readers_.empty()) throw BadInput("no-levels", tr("The file holds no levels."), 0);
    } catch (const BadInput& fault) {
        fail_with(fault);
    }
}

void LevelFile::recognise(std::string_view text, std::string_view extension) {
    // Trimmed once here, so that no format walks through a long blank stretch again.
    const std::string_view bare = looks_like_journal(text) ? text : trimmed(text);
    if (auto value = starts_like_json(bare) ? try_parse_json(text) : std::nullopt) {
        json_ = std::make_shared<const Value>(std::move(*value));
    }
    const auto found = std::find_if(formats().begin(), formats().end(), [&](const Format& format) {
        return format.recognises({bare, json_.get(), extension});
    });
    const std::vector<Excerpt> lines = level_lines(bare, 2);
    if (found == formats().end()) {
        const auto is_json = [](const Excerpt& line) { return try_parse_json(line.text).has_value(); };
        const bool is_other_map = same_ignoring_case(extension, ".map") && !bare.starts_with('<');
        is_something_else_ =
            is_plain_text_extension(extension)
                ? !starts_like_json(bare) || json_
                : json_ ||
                      (!lines.empty() && (is_other_map || std::all_of(lines.begin(), lines.end(), is_json)));
        return;
    }
    const Format* pack = find_format("pack");
    const bool is_pack_of_one =
        found->name == "level" && lines.size() == 1 && format_for_extension(extension) == pack;
    format_ = is_pack_of_one ? pack : &*found;
}

void LevelFile::explain_unknown_format(Entry& entry) const {
    if (trimmed(text_).empty()) throw BadInput("syntax", tr("The file is empty."), 0);
    if (is_something_else_ && starts_like_json(text_))
        throw BadInput("unknown-format", tr("This is JSON, but no kind of level that Ludolog knows."), 0);
    if (starts_like_json(text_)) entry.parse_as_json();
    std::vector<std::string> names;
    for (const Format& format : formats()) names.emplace_back(format.name);
    const bool is_text = is_valid_text_ && text_.find('\0') == std::string::npos;
    throw BadInput(
        "unknown-format",
        sentences({tr("This is not a level file. It is in none of the formats {formats}.", list_all(names)),
                   is_text ? "" : tr("If it is meant to be, save it as UTF-8.")}),
        0);
}

/// Only of the level's own text, so that one bad line of a pack costs no other.
void LevelFile::check_encoding(Entry& entry) const {
    const auto offset = is_valid_text_ ? std::nullopt : find_invalid_text(entry.excerpt.text);
    if (!offset) return;
    if (!format_->forgives_encoding) throw bad_encoding(*offset);
    entry.diagnostics.push_back(warning("encoding", tr("This is not valid UTF-8, and is read as \uFFFD.")));
    entry.excerpt.place(entry.diagnostics.back(), *offset);
}

Entry LevelFile::read(std::size_t index) const {
    Entry entry;
    entry.excerpt = excerpt_of(index);
    entry.was_utf8 = encoding_.is_utf8();
    entry.folder = folder_;
    entry.json = json_;
    try {
        // Without a format, both of these throw.
        if (format_ == nullptr && readers_.empty()) explain_unknown_format(entry);
        if (format_ == nullptr) readers_.front()(entry);
        if (format_->holds == Format::Holds::LevelPerLine && is_conflict_marker(entry.excerpt.text))
            throw merge_conflict(0);
        entry.game = find_game(format_->game);
        check_encoding(entry);
        if (readers_.empty()) {
            format_->read(entry);
        } else {
            readers_.at(index)(entry);
        }
        if (entry.session) entry.level = entry.session->level(entry.session->head());
        if (entry.level) entry.game = &entry.level->game();
    } catch (const BadInput& fault) {
        entry.level.reset();
        entry.session.reset();
        entry.diagnostics.push_back(fault.diagnostic());
        if (const auto offset = fault.offset()) entry.excerpt.place(entry.diagnostics.back(), *offset);
    }
    for (Diagnostic& diagnostic : entry.diagnostics) entry.place(diagnostic);
    return entry;
}

std::string_view LevelFile::text_of(std::size_t index) const {
    return index < blocks_.items.size() ? blocks_.items[index]->text : excerpt_of(index).text;
}

int LevelFile::shared_lines() const {
    return static_cast<int>(std::count(blocks_.opening.begin(), blocks_.opening.end(), '\n'));
}

bool LevelFile::has_comments() const {
    if (format_ != nullptr && format_->blocks) return format_->blocks->has_comments(text_);
    if (looks_like_journal(text_)) return false;
    if (trimmed(text_).starts_with('<')) return text_.find("<!--") != std::string::npos;
    for (std::string_view rest = text_; !rest.empty();) {
        if (is_comment_line(trimmed(take_line(rest)))) return true;
    }
    return starts_like_json(text_) && !comments_in(text_).empty();
}

Result<std::string> LevelFile::with_level(std::size_t index, const AnyLevel& level) const {
    const Entry old = index < size() ? read(index) : Entry();
    if (!old.level) return Refusal{tr("The file no longer holds that level.")};
    const std::string_view text = old.excerpt.text;
    Result<std::string> changed = revised({*format_, text, *old.level, level, false, index});
    if (!changed) return changed;
    return encoding_.encode(std::string(text_).replace(offset_in(text_, text), text.size(), *changed));
}

std::string place_of(const fs::path& path, const Diagnostic& diagnostic) {
    const std::string file = printable(path.string());
    return diagnostic.line == 0 ? file : fmt::format("{}:{}:{}", file, diagnostic.line, diagnostic.column);
}

}  // namespace ludolog
