#include "domain/game/rows.hpp"
#include "domain/games/puzzlescript/starters.hpp"
#include "domain/games/registry.hpp"
#include "persistence/formats/puzzlescript/collection.hpp"
#include "persistence/formats/puzzlescript/formats.hpp"
#include "persistence/formats/puzzlescript/text_edits.hpp"
#include "persistence/formats/revision.hpp"

namespace ludolog::puzzlescript {
namespace {

constexpr char32_t floor_glyph = U'-';

std::optional<char32_t> sokoban_glyph(char c) {
    constexpr std::string_view written = "#@$.*+- _pPbB";
    constexpr std::u32string_view meant = U"#@$.*+---@+$*";
    const std::size_t index = written.find(c);
    return index == std::string_view::npos ? std::nullopt : std::optional(meant[index]);
}

/// Under its own extension any row will do. Elsewhere, it takes a board with a player and a box.
bool is_collection(const Content& content) {
    if (content.json != nullptr || content.text.find('#') == std::string_view::npos) return false;
    const bool is_named =
        same_ignoring_case(content.extension, ".xsb") || same_ignoring_case(content.extension, ".sok");
    const std::vector<SokobanBoard> boards = boards_in(content.text);
    return std::any_of(boards.begin(), boards.end(), [&](const SokobanBoard& each) {
        const auto has = [&](std::string_view glyphs) {
            return each.board.find_first_of(glyphs) != std::string_view::npos;
        };
        return is_named || (each.rows.size() > 2 && has("@+pP") && has("$*bB"));
    });
}

void read_sokoban_level(std::string_view text, const SokobanBoard& board, Entry& entry) {
    entry.offset_of = [text, board](const Diagnostic& diagnostic) {
        const auto [x, y] = diagnostic.field.starts_with("rows") ? place_in_field(diagnostic) : Cell{};
        return offset_of_character(text, board.rows.at(static_cast<std::size_t>(y)),
                                   board.is_run_length_coded() ? 0 : x);
    };
    check_board_size(1, std::ssize(board.rows), offset_in(text, board.board));
    std::vector<std::string> rows;
    std::size_t width = 1;
    for (const std::string_view row : board.rows) {
        const std::optional<std::string> whole = expand_runs(row, max_side);
        if (!whole)
            throw BadInput(
                "too-large",
                tr("A row has at most {most} cells, and its counts and brackets must be whole.", max_side),
                offset_in(text, row));
        width = std::max(width, rows.emplace_back(*whole).size());
    }
    check_board_size(static_cast<std::int64_t>(width), std::ssize(rows), offset_in(text, board.board));
    Level level{{board.title ? std::string(board.title->value) : "",
                 board.author ? std::string(board.author->value) : ""},
                sokoban_rules(),
                Rows(static_cast<int>(width), static_cast<int>(rows.size()), floor_glyph)};
    for (Cell cell; cell.y < level.rows.height(); ++cell.y) {
        std::string_view row = rows[static_cast<std::size_t>(cell.y)];
        for (cell.x = 0; !row.empty(); ++cell.x, row.remove_prefix(1)) {
            const std::optional<char32_t> glyph = sokoban_glyph(row.front());
            if (!glyph)
                throw BadInput(at_cells(error("bad-piece", tr("{glyph} at {cell} is not a piece. Use #, @, "
                                                              "+, $, *, a dot, or a space for the floor.",
                                                              in_quotes(take_glyph(row)), describe(cell))),
                                        {cell}));
            level.rows[cell] = *glyph;
        }
    }
    entry.level.emplace(*find_game("puzzlescript"), std::move(level));
}

std::vector<LevelReader> split_collection(const Content& content) {
    std::vector<LevelReader> readers;
    for (SokobanBoard& board : boards_in(content.text))
        readers.emplace_back([text = content.text, board = std::move(board)](Entry& entry) {
            read_sokoban_level(text, board, entry);
        });
    return readers;
}

Campaign split_collection_blocks(std::string_view text) {
    std::vector<std::string_view> blocks;
    for (const SokobanBoard& board : boards_in(text)) blocks.push_back(board.block);
    return campaign_of(text, blocks);
}

/// The rows as they are written. Floor at a row's end is left out, unless the board's size hangs on it.
std::vector<std::string> sokoban_rows(const Rows& rows, char floor) {
    std::vector<std::string> lines =
        write_rows(rows, [](char32_t glyph) { return static_cast<char>(glyph); });
    const auto has_no_wall = [](const std::string& line) { return line.find('#') == std::string::npos; };
    if (std::any_of(lines.begin(), lines.end(), has_no_wall) ||
        std::all_of(lines.begin(), lines.end(),
                    [](const std::string& line) { return line.ends_with('-'); })) {
        for (std::string& line : lines)
            std::replace(line.begin(), line.end(), '-', floor == ' ' ? '-' : floor);
        return lines;
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of('-') + 1);
        std::replace(line.begin(), line.end(), '-', floor);
    }
    return lines;
}

Result<std::string> write_sokoban(const Subject& subject, Diagnostics& losses) {
    const auto& level = subject.level.as<Level>();
    const auto is_piece = [](char32_t glyph) {
        return glyph < 0x80 && sokoban_glyph(static_cast<char>(glyph)) == glyph;
    };
    if (!is_sokoban(*level.source) || !std::all_of(level.rows.begin(), level.rows.end(), is_piece))
        return Refusal{tr(
            "A Sokoban file holds only boards under its own rules. Save this one as a PuzzleScript game.")};
    if (level.captions != Captions())
        losses.push_back(
            warning("lost-messages", tr("A Sokoban file has no place for messages and directives.")));
    std::string text = subject.first == nullptr ? "" : "\n";
    for (const std::string& row : sokoban_rows(level.rows, ' ')) text.append(row) += '\n';
    if (text.find('#') == std::string::npos) return Refusal{tr("A board in a Sokoban file needs a wall.")};
    const auto one_line = [](const std::string& value) {
        return std::string(trimmed(split(value, '\n').front()));
    };
    const Heading kept{one_line(level.heading.title), one_line(level.heading.author)};
    warn_of_changed_heading(level.heading, kept, "sokoban", losses);
    if (!kept.title.empty()) text += fmt::format("Title: {}\n", kept.title);
    if (!kept.author.empty()) text += fmt::format("Author: {}\n", kept.author);
    return text;
}

/// Each piece that stays keeps its character, and a row that was filled up to the board's width stays so.
std::string revised_row(std::string_view old, std::string fresh, std::size_t width, bool is_coded) {
    const std::string was = expand_runs(old, max_side).value_or("");
    for (std::size_t x = fresh.size();
         x < std::min(was.size(), width) && sokoban_glyph(was[x]) == floor_glyph; ++x)
        fresh += was[x];
    for (std::size_t x = 0; x < std::min(was.size(), fresh.size()); ++x) {
        const bool is_last_space = was[x] == ' ' && x + 1 == fresh.size();
        if (sokoban_glyph(was[x]) == sokoban_glyph(fresh[x]) && !is_last_space) fresh[x] = was[x];
    }
    if (fresh == was) return std::string(old);
    return is_coded ? with_runs(fresh) : fresh;
}

void revise_field(TextEdits& edits, const SokobanBoard& board,
                  const std::optional<SokobanBoard::Field>& field, std::string_view key,
                  const std::string& value) {
    if (!field)
        return edits.add_lines_after(board.block, value.empty() ? "" : fmt::format("{}: {}\n", key, value));
    if (field->value == value) return;
    edits.replace(value.empty() ? field->line : field->value, value);
}

std::string revise_sokoban(const Revision& revision, const std::string& /*written*/) {
    const SokobanBoard board = boards_in(revision.text).at(revision.index);
    const auto& level = revision.after.as<Level>();
    const std::size_t own_floor = board.board.find_first_of("-_");
    const bool is_coded = board.is_run_length_coded();
    const std::vector<std::string> rows =
        sokoban_rows(level.rows, own_floor != std::string_view::npos ? board.board[own_floor]
                                 : is_coded                          ? '-'
                                                                     : ' ');
    TextEdits edits(revision.text);
    const std::size_t common = std::min(rows.size(), board.rows.size());
    for (std::size_t y = 0; y < common; ++y)
        edits.replace(board.rows[y], revised_row(board.rows[y], rows[y],
                                                 static_cast<std::size_t>(level.rows.width()), is_coded));
    std::string added;
    for (std::size_t y = common; y < rows.size(); ++y)
        added.append(board.board.find('|') == std::string_view::npos ? "\n" : "|")
            .append(is_coded ? with_runs(rows[y]) : rows[y]);
    const std::string_view last = board.rows[common - 1];
    edits.replace({last.data() + last.size(), board.rows.back().data() + board.rows.back().size()}, added);
    revise_field(edits, board, board.title, "Title", level.heading.title);
    revise_field(edits, board, board.author, "Author", level.heading.author);
    return edits.result();
}

bool starts_without_a_gap(std::string_view block) {
    return !trimmed(take_line(block)).empty();
}

bool has_text_besides_boards(std::string_view text) {
    std::size_t known = 0;
    for (const SokobanBoard& board : boards_in(text))
        known += filled_lines(board.board).size() + (board.title ? 1U : 0U) + (board.author ? 1U : 0U);
    return filled_lines(text).size() > known;
}

}  // namespace

Format sokoban_format() {
    return {.name = "sokoban",
            .description = tr("Sokoban collection"),
            .extension = ".xsb",
            .game = "puzzlescript",
            .holds = Format::Holds::LevelList,
            .recognises = is_collection,
            .write = write_sokoban,
            .list = {split_collection},
            .revise = revise_sokoban,
            .blocks = Blocks{split_collection_blocks, starts_without_a_gap, has_text_besides_boards},
            .other_extension = ".sok"};
}

}  // namespace ludolog::puzzlescript
