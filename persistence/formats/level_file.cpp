#include "persistence/formats/level_file.hpp"

#include <algorithm>

#include "domain/core/text.hpp"
#include "domain/games.hpp"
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

/// Outside a string, only a comment has a slash.
bool has_json_comment(std::string_view text) {
    if (!starts_like_json(text)) return false;
    bool is_in_string = false;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
        if (text[at] == '/' && !is_in_string) return true;
        is_in_string = is_in_string != (text[at] == '"');
    }
    return false;
}

BadInput merge_conflict(std::size_t offset) {
    return {"merge-conflict", "This line marks a merge conflict. Keep one side, and remove the markers.",
            offset};
}

}  // namespace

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

LevelFile::LevelFile(FileBytes read, const fs::path& path)
    : LevelFile(std::move(read.bytes), path.extension().string(), path.parent_path()) {
    if (read.journal_size > 0) {
        readers_ = {[path, size = read.journal_size](Entry& entry) {
            entry.session = stream_journal(open_for_reading(path), size);
            if (!entry.session) entry = LevelFile(read_file(path), "").read(0);
        }};
    }
    if (read.is_too_large)
        fail_with(BadInput("too-large",
                           "A file may have 128 MiB, and a journal 1 GiB. Only validate, and convert to "
                           "another pack, take a longer pack."));
}

LevelFile::LevelFile(std::string bytes, std::string_view extension, fs::path folder)
    : was_utf16_(looks_like_utf16(bytes)),
      text_(looks_like_journal(bytes) ? std::move(bytes)
                                      : decode_text(std::move(bytes), encoding_warnings_, &guessed_lines_)),
      folder_(std::move(folder)) {
    recognise(extension);
    if (format_ != nullptr && format_->holds == Format::Holds::LevelPerLine) {
        json_.reset();
        try {
            check_node_count(text_, "\n", "lines");
            split_lines(1);
            if (!excerpts_.empty()) return;
        } catch (const BadInput& fault) {
            fail_with(fault);
        }
    }
    excerpts_ = {{text_}};
    if (const auto marker = looks_like_journal(text_) ? std::nullopt : find_conflict_marker(text_)) {
        fail_with(merge_conflict(*marker));
    } else if (format_ != nullptr && format_->holds == Format::Holds::LevelList) {
        split_list();
    }
}

LevelFile::LevelFile(std::string bytes, const Format& format, int first_line)
    : was_utf16_(false),
      text_(decode_text(std::move(bytes), encoding_warnings_, &guessed_lines_)),
      format_(&format) {
    split_lines(first_line);
    if (!guessed_lines_.empty())
        guessed_lines_.insert(guessed_lines_.begin(), static_cast<std::size_t>(first_line - 1), false);
    for (Diagnostic& warning : encoding_warnings_) warning.line += first_line - 1;
}

void LevelFile::split_lines(int first_line) {
    excerpts_ = level_lines(text_);
    for (Excerpt& line : excerpts_) line.first_line += first_line - 1;
}

void LevelFile::fail_with(const BadInput& fault) {
    is_something_else_ = false;
    readers_ = {[fault](Entry& /*entry*/) { throw BadInput(fault); }};
}

void LevelFile::split_list() {
    try {
        readers_ = format_->list.split({text_, json_.get()});
        if (readers_.empty()) throw BadInput("no-levels", "The file holds no levels.", 0);
    } catch (const BadInput& fault) {
        fail_with(fault);
    }
}

void LevelFile::recognise(std::string_view extension) {
    // Trimmed once here, so that no format walks through a long blank stretch again.
    const std::string_view bare = looks_like_journal(text_) ? std::string_view(text_) : trimmed(text_);
    if (auto value = starts_like_json(bare) ? try_parse_json(text_) : std::nullopt) {
        json_ = std::make_shared<const Value>(std::move(*value));
    }
    const auto found = std::find_if(formats().begin(), formats().end(), [&](const Format& format) {
        return format.recognises({bare, json_.get()});
    });
    const std::vector<Excerpt> lines = level_lines(bare, 2);
    if (found == formats().end()) {
        const auto is_json = [](const Excerpt& line) { return try_parse_json(line.text).has_value(); };
        is_something_else_ = json_ || (!lines.empty() && std::all_of(lines.begin(), lines.end(), is_json));
        return;
    }
    const Format* pack = find_format("pack");
    const bool is_pack_of_one =
        found->name == "level" && lines.size() == 1 && format_for_extension(extension) == pack;
    format_ = is_pack_of_one ? pack : &*found;
}

void LevelFile::explain_unknown_format(Entry& entry) const {
    if (trimmed(text_).empty()) throw BadInput("syntax", "The file is empty.", 0);
    if (is_something_else_)
        throw BadInput("unknown-format", "This is JSON, but no kind of level that Ludolog knows.", 0);
    if (starts_like_json(text_)) entry.parse_as_json();
    std::vector<std::string> names;
    for (const Format& format : formats()) names.emplace_back(format.name);
    throw BadInput("unknown-format",
                   cat("This is not a level file. It is in none of the formats ", listed(names, "and"), "."),
                   0);
}

/// A line may be read alone, and so has a warning of its own.
Diagnostics LevelFile::encoding_warnings_of(std::size_t index) const {
    if (guessed_lines_.empty() || format_->holds != Format::Holds::LevelPerLine)
        return index == 0 ? encoding_warnings_ : Diagnostics();
    const int line = excerpts_[index].first_line;
    if (!guessed_lines_.at(static_cast<std::size_t>(line))) return {};
    Diagnostic own = encoding_warnings_.back();
    if (std::exchange(own.line, line) != line) own.column = 1;
    return {own};
}

Entry LevelFile::read(std::size_t index) const {
    Entry entry;
    entry.excerpt = excerpts_.at(readers_.empty() ? index : 0);
    entry.was_utf8 = !was_utf16_ && encoding_warnings_.empty();
    entry.folder = folder_;
    entry.json = json_;
    try {
        if (format_ == nullptr) readers_.empty() ? explain_unknown_format(entry) : readers_.front()(entry);
        if (format_->holds == Format::Holds::LevelPerLine && is_conflict_marker(entry.excerpt.text))
            throw merge_conflict(0);
        entry.diagnostics = encoding_warnings_of(index);
        entry.game = find_game(format_->game);
        readers_.empty() ? format_->read(entry) : readers_.at(index)(entry);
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

bool LevelFile::has_comments() const {
    if (looks_like_journal(text_)) return false;
    if (trimmed(text_).starts_with('<')) return text_.find("<!--") != std::string::npos;
    for (std::string_view rest = text_; !rest.empty();) {
        if (is_comment_line(trimmed(take_line(rest)))) return true;
    }
    return has_json_comment(text_);
}

bool LevelFile::has_comments_in(std::size_t index) const {
    return has_json_comment(excerpts_.at(readers_.empty() ? index : 0).text);
}

Result<std::string> LevelFile::with_level(std::size_t index, const AnyLevel& level,
                                          Diagnostics& losses) const {
    if (format_ == nullptr || index >= size()) return Refusal{"The file no longer holds that level."};
    if (format_->holds == Format::Holds::LevelList)
        return Refusal{
            cat("One level of a ", format_->name, " file cannot be exchanged. Convert it to a pack.")};
    Result<std::string> written = write_as(*format_, {level}, losses);
    const std::string_view old = excerpts_[index].text;
    if (written && has_comments_in(index))
        losses.push_back(warning("lost-comments", "The level's comments are not written back."));
    if (!written || format_->holds != Format::Holds::LevelPerLine) return written;
    written->pop_back();
    return std::string(text_).replace(offset_in(text_, old), old.size(), *written);
}

std::string place_of(const fs::path& path, const Diagnostic& diagnostic) {
    const std::string file = printable(path.string());
    return diagnostic.line == 0 ? file : cat(file, ":", diagnostic.line, ":", diagnostic.column);
}

}  // namespace ludolog
