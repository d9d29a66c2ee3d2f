#include <utility>

#include "domain/game/rows.hpp"
#include "domain/games/treasure/play.hpp"

namespace ludolog::treasure {
namespace {

/// Puts a mark into the padding after a cell's one character.
void write_beside(TextPicture& field, Cell cell, TextSpan mark) {
    // The rulers take the first line, and two spans of each other one.
    std::vector<TextSpan>& line = field[static_cast<std::size_t>(cell.y) + 1];
    const auto own = line.begin() + 2 + cell.x;
    mark.text.resize(std::max(mark.text.size(), own->text.size() - 1), ' ');
    own->text.resize(1);
    line.insert(own + 1, std::move(mark));
}

}  // namespace

TextPicture text_field(int columns, int rows, int width, const std::function<TextSpan(Cell)>& span_at) {
    const auto padded = [&](TextSpan span) {
        span.text.resize(std::max(span.text.size(), static_cast<std::size_t>(width)), ' ');
        return span;
    };
    TextPicture picture{{{"   "}}};
    for (int x = 0; x < columns; ++x) picture[0].push_back(padded({fmt::format("{}", x), Ink::Faint}));
    for (int y = 0; y < rows; ++y) {
        std::vector<TextSpan>& line = picture.emplace_back(std::vector{ruler_mark(y), TextSpan{" "}});
        for (int x = 0; x < columns; ++x) line.push_back(padded(span_at({x, y})));
    }
    return picture;
}

std::string describe_sides(const std::vector<int>& sides) {
    std::vector<std::string> groups;
    for (auto first = sides.begin(); first != sides.end();) {
        const auto end = std::find_if(first, sides.end(), [&](int side) { return side != *first; });
        groups.push_back(
            trn("{count} of size {side}×{side}", "{count} of size {side}×{side}", end - first, *first));
        first = end;
    }
    return list_all(groups);
}

TextPicture text_picture(const Hunt& hunt) {
    const Chart& chart = hunt.chart();
    Grid<TextSpan> spans(chart.ground.width(), chart.ground.height(), {".", Ink::Faint});
    for (const Miss& miss : chart.misses)
        spans[miss.cell] = {fmt::format("X{}", miss.distance ? fmt::format("{}", *miss.distance) : ""),
                            miss.is_explained ? Ink::Faint : Ink::Red};
    for (const Treasure& treasure : chart.found)
        treasure.for_each_cell([&](Cell cell) { spans[cell] = {"$", Ink::Yellow}; });
    for (const Treasure& treasure : hunt.status() == Status::Lost ? hunt.hidden() : std::vector<Treasure>())
        treasure.for_each_cell([&](Cell cell) { spans[cell] = {"?", Ink::Blue}; });
    // The player stands beside a mark, since on top of it a dig would show nothing.
    const TextSpan underfoot = std::exchange(spans[chart.player], {"@", Ink::Green});
    TextPicture picture = text_field(spans.width(), spans.height(), hunt.level()->hints ? 5 : 3,
                                     [&](Cell cell) { return spans[cell]; });
    if (underfoot.text != ".") write_beside(picture, chart.player, underfoot);
    if (!chart.hidden_sides.empty())
        picture.push_back({{tr("Hidden: {treasures}", describe_sides(chart.hidden_sides))}});
    return picture;
}

}  // namespace ludolog::treasure
