#include <algorithm>
#include <array>

#include "domain/core/text.hpp"
#include "domain/games/mahjong/board.hpp"

namespace ludolog::mahjong {
namespace {

// A tile is two lines of five characters, so the turtle fits a terminal of 80 columns.
constexpr std::size_t tile_columns = 5;
constexpr std::size_t widest_line = 79;

struct Letter {
    char character = ' ';
    Ink ink = Ink::Plain;
};
using Line = std::vector<Letter>;

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size()), ' ');
    return text;
}

/// "b3" for bamboo-3, "Ea" for east.
std::string short_name(std::optional<Face> face) {
    if (!face) return "";
    if (*face >= Face::East && *face < Face::Flower1) {
        constexpr std::array honours{"Ea", "So", "We", "No", "Re", "Gr", "Wh"};
        return honours.at(static_cast<std::size_t>(*face) - static_cast<std::size_t>(Face::East));
    }
    const std::string name = name_of(*face);
    return {*face < Face::Bamboo1 ? 'o' : name.front(), name.back()};
}

Ink ink_of(std::optional<Face> face) {
    if (!face) return Ink::Plain;
    if (*face < Face::Character1) return *face < Face::Bamboo1 ? Ink::Blue : Ink::Green;
    return *face < Face::East ? Ink::Red : Ink::Yellow;
}

std::array<std::string, 2> lines_of(const Tile& tile, std::size_t index, Surroundings around) {
    // What shows of a covered tile would be half a number.
    if (around.is_covered) return {":::::", ":::::"};
    const std::string number = padded(fmt::format("{}", index), 3);
    const std::string face = padded(short_name(tile.face), 3);
    if (around.is_free()) return {fmt::format("[{}]", number), fmt::format("[{}]", face)};
    return {fmt::format(" {} ", number), fmt::format(" {} ", face)};
}

std::vector<TextSpan> spans_of(const Line& line) {
    std::vector<TextSpan> spans;
    for (const Letter letter : line) {
        if (spans.empty() || spans.back().ink != letter.ink) spans.push_back({"", letter.ink});
        spans.back().text += letter.character;
    }
    return spans;
}

void list_free_tiles(TextPicture& picture, const Board& board) {
    std::size_t width = widest_line;
    for (const std::size_t index : board.free_tiles()) {
        const std::optional<Face> face = board.level.tiles[index].face;
        if (!face) continue;
        const std::string entry = fmt::format("  {} {}", index, name_of(*face));
        if (width + entry.size() > widest_line) {
            picture.push_back({{tr("Free:")}});
            width = picture.back().front().text.size();
        }
        picture.back().push_back({entry, ink_of(face)});
        width += entry.size();
    }
}

}  // namespace

TextPicture text_picture(const Board& board) {
    const std::vector<Tile>& tiles = board.level.tiles;
    Cell origin{farthest, farthest};
    for (const Tile& tile : tiles)
        origin = {std::min(origin.x, tile.spot.x), std::min(origin.y, tile.spot.y)};
    std::vector<std::size_t> order = board.remaining();
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return tiles[a].spot.layer < tiles[b].spot.layer; });
    const std::vector<Surroundings> around = board.surroundings();
    std::vector<Line> lines;
    for (const std::size_t index : order) {
        const std::size_t left = static_cast<std::size_t>(tiles[index].spot.x - origin.x) * tile_columns / 2;
        auto row = static_cast<std::size_t>(tiles[index].spot.y - origin.y);
        const Ink ink = around[index].is_free() ? ink_of(tiles[index].face) : Ink::Faint;
        lines.resize(std::max(lines.size(), row + 2));
        for (const std::string& text : lines_of(tiles[index], index, around[index])) {
            Line& line = lines[row++];
            line.resize(std::max(line.size(), left + tile_columns));
            for (std::size_t column = 0; column < tile_columns; ++column)
                line[left + column] = {text[column], ink};
        }
    }
    TextPicture picture;
    for (const Line& line : lines) picture.push_back(spans_of(line));
    list_free_tiles(picture, board);
    return picture;
}

}  // namespace ludolog::mahjong
