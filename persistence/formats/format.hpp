#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/campaign/campaign.hpp"
#include "domain/game/session.hpp"
#include "persistence/system/file.hpp"
#include "persistence/text/text_source.hpp"

namespace ludolog {

/// One level of a file, or its history.
struct Entry {
    /// Known, if at all possible, even when the level cannot be read.
    const Game* game = nullptr;
    /// Empty if it could not be read. For a history, the level at its head.
    std::optional<AnyLevel> level;
    std::unique_ptr<Session> session;
    Diagnostics diagnostics;

    Excerpt excerpt;
    /// False if its byte-order mark names another encoding.
    bool was_utf8 = true;
    /// Where the files that it names are looked for. Empty for the current folder.
    fs::path folder;
    /// Where in the excerpt a diagnostic's field or cell stands.
    std::function<std::size_t(const Diagnostic&)> offset_of;

    /// Gives a diagnostic its line and column, while the file that this came from is still there.
    void place(Diagnostic& diagnostic) const;
    /// For a reader: parses the excerpt, and has diagnostics placed by their fields.
    const Value& parse_as_json();
    /// The JSON of a whole file, if recognising it has parsed that already.
    std::shared_ptr<const Value> json;
};

/// What a format is recognised by.
struct Content {
    std::string_view text;
    /// Null unless the whole text is JSON.
    const Value* json = nullptr;
    std::string_view extension{};
};

/// What is to be written: a level, and the history that it heads, if any.
struct Subject {
    const AnyLevel& level;
    const Session* session = nullptr;
    /// A level with an error is refused, except as the result of a merge, which must leave some file.
    bool may_be_unfinished = false;
    /// In a file of several levels, the first, unless this is that one.
    const AnyLevel* first = nullptr;
};

/// A file that the files of a format refer to, and that belongs in the same folder.
struct Companion {
    std::string_view name;
    std::string (*bytes)() = nullptr;
};

/// Reads one level of a list into the entry, whose excerpt is the whole text. Throws BadInput.
using LevelReader = std::function<void(Entry& entry)>;

/// How a format keeps its levels inside one document.
struct LevelList {
    /// Gives a reader for each level, so that a bad one does not hide the others. They may refer to the
    /// content, and run on any thread. Throws BadInput.
    std::vector<LevelReader> (*split)(const Content& content) = nullptr;
    /// What is written before, between and after the levels.
    std::string_view opening{};
    std::string_view separator{};
    std::string_view closing{};
};

/// For a list in which each level is a block of lines, which can be moved and merged as it stands. What is
/// above the first block holds for all.
struct Blocks {
    /// Joined in order, the parts are the text again. Throws BadInput.
    Campaign (*split)(std::string_view text) = nullptr;
    /// Whether a block needs a blank line between it and another above it.
    bool (*needs_gap)(std::string_view block) = nullptr;
    /// Whether a text has anything that writing its levels anew would lose.
    bool (*has_comments)(std::string_view text) = nullptr;
};

struct Revision;

struct Format {
    enum class Holds { OneLevel, LevelPerLine, LevelList, History };

    std::string_view name;
    std::string description;
    std::string_view extension;
    /// Empty for Ludolog's own formats, which take every game.
    std::string_view game;
    Holds holds = Holds::OneLevel;

    bool (*recognises)(const Content& content) = nullptr;
    /// Reads `entry.excerpt` into the entry. Throws BadInput. Null for a list, which has readers of its own.
    void (*read)(Entry& entry) = nullptr;
    /// Null if the format can only be read. Adds a warning for each thing that it has no place for.
    Result<std::string> (*write)(const Subject& subject, Diagnostics& losses) = nullptr;
    std::vector<Companion> companions{};
    /// Its files hold more than a level, such as their own layers, which writing one anew would lose.
    bool holds_more = false;
    LevelList list{};
    /// Changes one level's text and keeps all else in it, given what `write` makes of the new level. Null if
    /// its files are never rewritten.
    std::string (*revise)(const Revision& revision, const std::string& written) = nullptr;
    /// Its files are older than UTF-8, and open in spite of bytes that are not.
    bool forgives_encoding = false;
    std::optional<Blocks> blocks{};
    /// Its files may also have this one.
    std::string_view other_extension{};

    bool holds_several() const { return holds == Holds::LevelPerLine || holds == Holds::LevelList; }
    bool takes(const Game& candidate) const { return game.empty() || game == candidate.info().name; }
};

/// Every format, in the order in which they are tried on a file.
const std::vector<Format>& formats();
const Format* find_format(std::string_view name);
/// The format that an extension picks for writing, in any letter case, or null.
const Format* format_for_extension(std::string_view extension);

/// Where a new campaign of a game goes: into a file of the game's own if its levels share their rules, and
/// otherwise into a pack.
const Format& campaign_format_for(const Game& game);
/// Files of this extension are mostly something else, so only their content tells.
bool is_plain_text_extension(std::string_view extension);

Format level_format();
Format pack_format();
Format journal_format();
Format transcript_format();
Format play_list_format();

/// Writes a subject if the format can take it, and says what it leaves out.
Result<std::string> write_as(const Format& format, const Subject& subject, Diagnostics& losses);
/// The same, as part `index` of a file that has `count` levels. The parts only need to be joined in order.
Result<std::string> write_part(const Format& format, const Subject& subject, std::size_t index,
                               std::size_t count, Diagnostics& losses);

/// Refuses a whole text that is past the limits of its reader.
Outcome check_readable(std::string_view text);

/// Warns of each part of a heading that reads back differently.
void warn_of_changed_heading(const Heading& given, const Heading& kept, std::string_view format,
                             Diagnostics& losses);
/// For formats that have no place for a title and an author.
void warn_of_lost_heading(const AnyLevel& level, std::string_view format, Diagnostics& losses);

}  // namespace ludolog
