#include "domain/core/rows.hpp"

namespace ludolog {

void check_grid_size(std::int64_t width, std::int64_t height, GridSize most, std::size_t offset) {
    const auto size = [&] { return cat("The board is ", width, "×", height); };
    if (width > most.width || height > most.height) {
        throw BadInput("too-large",
                       cat(size(), ", but it may be at most ", most.width, "×", most.height, "."), offset);
    }
    if (width < 1 || height < 1 || width * height < 2) {
        throw BadInput("too-small", cat(size(), ", but it needs at least two cells."), offset);
    }
}

Diagnostic at_cells(Diagnostic diagnostic, std::vector<Cell> cells) {
    diagnostic.field = cells.empty() ? "rows" : cat("rows/", cells.front().y, "/", cells.front().x);
    diagnostic.cells = std::move(cells);
    return diagnostic;
}

TextSpan ruler_mark(int number) {
    return {cat(number < 10 ? " " : "", number), Ink::Faint};
}

}  // namespace ludolog
