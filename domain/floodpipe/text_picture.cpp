#include "domain/core/text.hpp"
#include "domain/floodpipe/water.hpp"

namespace ludolog::floodpipe {

TextPicture text_picture(const Level& level, const std::vector<Cell>& locked) {
    const Water water = flood(level);
    Grid<Ink> inks(water.width(), water.height(), Ink::Plain);
    for (int index = 0; index < inks.size(); ++index) {
        if (water[index] != dry) inks[index] = Ink::Blue;
        if (level.pieces[index] == wall) inks[index] = Ink::Faint;
    }
    for (const Cell cell : locked) inks[cell] = Ink::Green;
    if (level.source) inks[*level.source] = Ink::Yellow;

    TextPicture picture{{{"  ", Ink::Faint}}};
    for (int x = 0; x < inks.width(); ++x) picture[0][0].text += ruler_mark(x).text + " ";
    picture[0][0].text.pop_back();
    for (int y = 0; y < inks.height(); ++y) {
        std::vector<TextSpan>& line = picture.emplace_back(1, ruler_mark(y));
        for (int x = 0; x < inks.width(); ++x) {
            const Piece piece = level.pieces[Cell{x, y}];
            line.push_back(
                {cat(opens(piece, Left) ? "─" : " ", glyph_of(piece), opens(piece, Right) ? "─" : " "),
                 inks[Cell{x, y}]});
        }
    }
    picture.push_back({{cat(level.source ? cat("Source at ", describe(*level.source)) : "No source",
                            level.overflow ? "; opposite rims are joined" : "",
                            locked.empty() ? "" : cat("; locked: ", describe(locked))),
                        Ink::Faint}});
    return picture;
}

}  // namespace ludolog::floodpipe
