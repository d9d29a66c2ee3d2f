#include "persistence/formats/puzzlescript/game_file.hpp"

#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/directives.hpp"
#include "domain/games/puzzlescript/language/letters.hpp"
#include "domain/games/puzzlescript/language/parser.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/puzzlescript/formats.hpp"
#include "persistence/formats/puzzlescript/text_edits.hpp"

namespace ludolog::puzzlescript {
namespace {

/// What the readers of one file's boards share.
struct GameText {
    std::string_view text;
    Outline outline;
    Source source;
};

bool is_game(const Content& content) {
    if (content.json != nullptr) return false;
    return count_headings(content.text) >= (is_plain_text_extension(content.extension) ? 2 : 3) ||
           (same_ignoring_case(content.extension, ".pzs") && !content.text.empty());
}

/// As in PuzzleScript, the first row gives the width, and a shorter one goes on with its last glyph.
Rows read_board(const GameText& game, const Outline::Board& board, Diagnostics& warnings) {
    const int width = count_characters(board.rows.front().content);
    check_board_size(width, std::ssize(board.rows), offset_in(game.text, board.rows.front().content));
    Rows rows(width, static_cast<int>(board.rows.size()));
    for (Cell cell; cell.y < rows.height(); ++cell.y) {
        std::string_view row = board.rows[static_cast<std::size_t>(cell.y)].content;
        if (const int length = count_characters(row); length != width && warnings.empty())
            warnings.push_back(warning("ragged-rows",
                                       trn("This row has {count} cell, and is made to fit the first, which "
                                           "has {width}. Give them the same length.",
                                           "This row has {count} cells, and is made to fit the first, which "
                                           "has {width}. Give them the same length.",
                                           length, width),
                                       fmt::format("rows/{}", cell.y)));
        char32_t glyph = 0;
        for (cell.x = 0; cell.x < width; ++cell.x) {
            const std::size_t offset = offset_in(game.text, row);
            if (!row.empty()) glyph = folded(take_character(row).value_or(0));
            if (!can_be_glyph(glyph))
                throw BadInput("unknown-glyph",
                               tr("A row is glyphs without any space between them. Remove this one, or write "
                                  "\"message\" before a text."),
                               offset, {cell});
            rows[cell] = glyph;
        }
    }
    return rows;
}

std::vector<std::string> contents_of(const std::vector<Outline::Line>& lines) {
    std::vector<std::string> all;
    all.reserve(lines.size());
    for (const Outline::Line& line : lines) all.emplace_back(line.content);
    return all;
}

/// The one that a level's field stands for, if any.
const Outline::Line* directive_of_field(const Outline::Board& board, std::string_view field) {
    std::size_t others = 0;
    for (const Outline::Line& line : board.directives) {
        const std::string verb = CommandReader(line.content).verb();
        if (verb == "title" || verb == "author") continue;
        if (field ==
            (states_intent(line.content) ? "intent/" + verb : fmt::format("directives/{}", others++)))
            return &line;
    }
    return nullptr;
}

std::size_t offset_in_game(const GameText& game, const Outline::Board* board, const Diagnostic& diagnostic) {
    if (const Outline::Line* directive =
            board == nullptr ? nullptr : directive_of_field(*board, diagnostic.field))
        return offset_in(game.text, directive->content);
    const auto [column, line] = place_in_field(diagnostic);
    if (!diagnostic.field.starts_with("rules") && board != nullptr)
        return offset_of_character(game.text, board->rows.at(static_cast<std::size_t>(line)).content, column);
    std::string_view rest = game.outline.rules;
    for (int passed = 0; passed < line && !rest.empty(); ++passed) take_line(rest);
    return rest.empty() ? game.outline.rules.size() : offset_of_character(game.text, take_line(rest), column);
}

void add_faults_of_rules(const GameText& game, Entry& entry) {
    for (const Diagnostic& fault : game.source->diagnostics) {
        if (fault.severity == Severity::Error) entry.diagnostics.push_back(fault);
    }
}

void read_game_level(const std::shared_ptr<const GameText>& game, std::size_t index, Entry& entry) {
    const Outline::Board& board = game->outline.boards[index];
    entry.offset_of = [game, &board](const Diagnostic& diagnostic) {
        return offset_in_game(*game, &board, diagnostic);
    };
    Level level{.source = game->source};
    try {
        level.rows = read_board(*game, board, entry.diagnostics);
    } catch (const BadInput&) {
        add_faults_of_rules(*game, entry);
        throw;
    }
    level.captions.messages = contents_of(board.messages);
    if (&board == &game->outline.boards.back()) level.captions.closing = contents_of(game->outline.closing);
    for (const Outline::Line& directive : board.directives) take_directive(directive.content, level);
    for (const Outline::Line& directive : board.misplaced) {
        entry.diagnostics.push_back(warning(
            "unknown-directive", tr("This comment is not heeded here. Put it on a line above its board.")));
        entry.excerpt.place(entry.diagnostics.back(), offset_in(game->text, directive.content));
    }
    entry.level.emplace(*find_game("puzzlescript"), std::move(level));
}

std::vector<LevelReader> split_game(const Content& content) {
    Outline outline = outline_of(content.text);
    const Source source(with_plain_line_ends(outline.rules));
    const auto game = std::make_shared<const GameText>(GameText{content.text, std::move(outline), source});
    std::vector<LevelReader> readers;
    for (std::size_t index = 0; index < game->outline.boards.size(); ++index)
        readers.emplace_back([game, index](Entry& entry) { read_game_level(game, index, entry); });
    if (!readers.empty()) return readers;
    return {[game](Entry& entry) {
        add_faults_of_rules(*game, entry);
        throw BadInput(
            "no-levels",
            game->outline.heading.empty()
                ? tr("The game has no LEVELS section. Add that heading at its end, and a board under it.")
                : tr("The game has no board. Draw one under LEVELS, with the glyphs of the LEGEND."),
            game->outline.rules.size());
    }};
}

Campaign split_game_blocks(std::string_view text) {
    std::vector<std::string_view> blocks;
    for (const Outline::Board& board : outline_of(text).boards) blocks.push_back(board.block);
    return campaign_of(text, blocks);
}

bool has_comments_among_levels(std::string_view text) {
    return text.find('(', outline_of(text).rules.size()) != std::string_view::npos;
}

bool has_balanced_brackets(std::string_view text) {
    int depth = 0;
    for (const char c : text) {
        depth += c == '(' ? 1 : 0;
        if (c == ')' && --depth < 0) return false;
    }
    return depth == 0;
}

/// Such a row would be read as something else.
bool is_unwritable(const std::string& row) {
    return row.starts_with(')') || row.find_first_not_of('=') == std::string::npos ||
           lower_case(row).starts_with("message");
}

Result<std::string> write_game(const Subject& subject, Diagnostics& losses) {
    const auto& level = subject.level.as<Level>();
    if (subject.first != nullptr && subject.first->as<Level>().source != level.source)
        return Refusal{tr("The levels of a PuzzleScript file share their rules, and this one has others.")};
    std::string text = subject.first != nullptr ? "" : level.source->text + "=======\nLEVELS\n=======\n";
    text += '\n';
    for (const std::string& message : level.captions.messages) text += message_line(message);
    Level kept;
    for (const std::string& directive : directives_of(level)) {
        text += directive_line(directive);
        take_directive(trimmed(directive), kept);
    }
    warn_of_changed_heading(level.heading, kept.heading, "puzzlescript", losses);
    for (const std::string& row :
         write_rows(level.rows, [&](char32_t glyph) { return spelling_of(glyph, *level.source); })) {
        if (is_unwritable(row))
            return Refusal{
                tr("PuzzleScript would not take {row} for a row of a board. Use other glyphs there.",
                   in_quotes(row))};
        text.append(row) += '\n';
    }
    if (!level.captions.closing.empty()) text += '\n';
    for (const std::string& message : level.captions.closing) text += message_line(message);
    return text;
}

}  // namespace

std::vector<std::string> directives_of(const Level& level) {
    std::vector<std::string> all;
    if (!level.heading.title.empty()) all.push_back("title " + level.heading.title);
    if (!level.heading.author.empty()) all.push_back("author " + level.heading.author);
    const auto others =
        all.insert(all.end(), level.captions.directives.begin(), level.captions.directives.end());
    // Their order means nothing, and a level file does not keep it.
    std::stable_sort(others, all.end(), [](const std::string& a, const std::string& b) {
        return CommandReader(a).verb() < CommandReader(b).verb();
    });
    std::erase_if(all, [](const std::string& each) {
        return !has_balanced_brackets(each) || each.find('\n') != std::string::npos;
    });
    return all;
}

void take_directive(std::string_view lines, Level& level) {
    std::string directive;
    for (const std::string_view line : split(lines, '\n'))
        directive.append(directive.empty() ? "" : " ").append(trimmed(line));
    CommandReader words(directive);
    if (words.verb() == "title") {
        level.heading.title = words.rest();
    } else if (words.verb() == "author") {
        level.heading.author = words.rest();
    } else {
        level.captions.directives.push_back(directive);
    }
}

std::string directive_line(std::string_view directive) {
    return fmt::format("(ludolog {})\n", directive);
}

std::string message_line(std::string_view message) {
    return fmt::format("message{}{}\n", message.empty() ? "" : " ", message);
}

Format game_format() {
    return {.name = "puzzlescript",
            .description = tr("PuzzleScript game"),
            .extension = ".txt",
            .game = "puzzlescript",
            .holds = Format::Holds::LevelList,
            .recognises = is_game,
            .write = write_game,
            .list = {split_game},
            .revise = revise_game,
            .blocks = Blocks{split_game_blocks, runs_on_from_above, has_comments_among_levels},
            .other_extension = ".pzs"};
}

}  // namespace ludolog::puzzlescript
