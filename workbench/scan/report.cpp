#include "workbench/scan/report.hpp"

#include "domain/core/text.hpp"
#include "domain/games/magnets/course.hpp"

namespace ludolog::scan {
namespace {

std::vector<Cell> cells_set_in(const Grid<std::uint8_t>& grid) {
    return grid.cells_where([&](Cell cell) { return grid[cell] != 0; });
}

/// In alphabetical order.
std::vector<std::string> names_of(magnets::Colours colours) {
    std::vector<std::string> names;
    for (const magnets::Magnet magnet : magnets::all_magnets) {
        if (has(colours, magnet)) names.emplace_back(name_of(magnet));
    }
    std::sort(names.begin(), names.end());
    return names;
}

Value to_hundredths(double number) {
    return {Value::Content(std::round(number * 100) / 100), 0};
}

}  // namespace

Value corners_as_value(const camera::BoardMap& map) {
    Value::List corners;
    for (const camera::Pixel corner : map.corners())
        corners.emplace_back(Value::List{to_hundredths(corner.x), to_hundredths(corner.y)});
    return corners;
}

std::string corners_as_text(const camera::BoardMap& map) {
    std::vector<std::string> corners;
    for (const cv::Point corner : map.corners()) corners.push_back(describe(Cell{corner.x, corner.y}));
    return tr("The picture's corners are at the pixels {corners}.", list_all(corners)) + "\n";
}

Value::Object as_fields(const std::string& file, const camera::Reading& reading) {
    Value::List cells;
    for (const Cell cell : cells_set_in(reading.magnets)) {
        cells.emplace_back(Value::Object{
            {"x", cell.x}, {"y", cell.y}, {"colors", Value::list_of(names_of(reading.magnets[cell]))}});
    }
    return {{"file", file},
            {"cells", std::move(cells)},
            {"occluded", Value::list_of(cells_set_in(reading.occluded))}};
}

std::string as_text(const std::string& file, const camera::Reading& reading) {
    std::string text = trn("{file}: {count} magnet", "{file}: {count} magnets",
                           magnets::magnets_in(reading.magnets).size(), printable(file)) +
                       "\n";
    for (const Cell cell : cells_set_in(reading.magnets)) {
        std::vector<std::string> colours = names_of(reading.magnets[cell]);
        for (std::string& colour : colours) colour = std::string(translated(colour));
        text += fmt::format("  {} {}\n", describe(cell), list_all(colours));
    }
    if (const std::vector<Cell> hidden = cells_set_in(reading.occluded); !hidden.empty())
        text += fmt::format("  {}\n", tr("occluded: {cells}", describe(hidden)));
    return text;
}

}  // namespace ludolog::scan
