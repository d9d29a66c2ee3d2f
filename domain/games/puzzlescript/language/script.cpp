#include "domain/games/puzzlescript/language/script.hpp"

#include <algorithm>

namespace ludolog::puzzlescript {

Mix Script::mix_of(char32_t glyph) const {
    const auto found = glyphs.find(glyph);
    Mix mix = found == glyphs.end() ? Mix() : syntax.symbols[found->second].objects;
    std::sort(mix.begin(), mix.end());
    return mix;
}

std::optional<ObjectId> Script::background_in(char32_t glyph) const {
    const auto found = glyphs.find(glyph);
    if (found == glyphs.end()) return std::nullopt;
    const std::vector<ObjectId>& objects = syntax.symbols[found->second].objects;
    const auto own =
        std::find_if(objects.begin(), objects.end(), [&](ObjectId each) { return is_in_background(each); });
    return own == objects.end() ? std::nullopt : std::optional(*own);
}

std::optional<ObjectId> Script::usual_background(const Grid<char32_t>& rows) const {
    for (Cell cell; cell.x < rows.width(); ++cell.x) {
        for (cell.y = 0; cell.y < rows.height(); ++cell.y) {
            if (const std::optional<ObjectId> own = background_in(rows[cell])) return own;
        }
    }
    return background;
}

Cells Script::cells_of(const Grid<char32_t>& rows) const {
    Cells cells(rows.width(), rows.height(), program.words);
    const std::optional<ObjectId> usual = usual_background(rows);
    for (std::uint32_t index = 0; index < cells.size(); ++index) {
        const char32_t glyph = rows[cells.cell_at(index)];
        if (usual && !background_in(glyph)) cells.add(index, *usual);
        if (const auto found = glyphs.find(glyph); found != glyphs.end()) {
            for (const ObjectId object : syntax.symbols[found->second].objects) cells.add(index, object);
        }
    }
    return cells;
}

std::shared_ptr<const Script> shared_script(std::string_view text) {
    constexpr std::size_t most_kept = 6;
    thread_local std::vector<std::shared_ptr<const Script>> recent;
    auto found =
        std::find_if(recent.begin(), recent.end(), [&](const auto& each) { return each->text == text; });
    if (found == recent.end()) {
        if (recent.size() == most_kept) recent.pop_back();
        found = recent.insert(recent.end(), std::make_shared<const Script>(compile(std::string(text))));
    }
    std::rotate(recent.begin(), found, found + 1);
    return recent.front();
}

}  // namespace ludolog::puzzlescript
