#include "domain/treasure/level.hpp"

#include "domain/core/text.hpp"

namespace ludolog::treasure {
namespace {

std::string title_of(const Treasure& treasure) {
    return cat("the ", treasure.side, "×", treasure.side, " treasure at ", describe(treasure.corner));
}

std::string leaves_the_field(const Level& level, const Treasure& treasure) {
    return cat("The field of ", level.width, "×", level.height, " has no room for ", title_of(treasure), ".");
}

Treasure read_treasure(const Value& value) {
    const Value::List& numbers = value.as_list("A treasure");
    if (numbers.size() != 3)
        throw BadInput("bad-value", cat("A treasure is [x, y, side], not a list of ", numbers.size(), "."),
                       value.offset());
    return {{numbers[0].as_number("A treasure's column", 0, max_side - 1),
             numbers[1].as_number("A treasure's row", 0, max_side - 1)},
            numbers[2].as_number("A treasure's side", 1, max_side)};
}

/// Any place that is still free, each with the same chance.
std::optional<Cell> free_place(const Grid<std::uint8_t>& taken, int side, Random& chance) {
    constexpr int guesses = 8;
    const int columns = taken.width() - side + 1;
    const int rows = taken.height() - side + 1;
    const auto is_free = [&](Cell corner) {
        for (int y = corner.y; y < corner.y + side; ++y) {
            const auto row = taken.begin() + taken.index_of({corner.x, y});
            if (std::find(row, row + side, 1) != row + side) return false;
        }
        return true;
    };
    if (columns < 1 || rows < 1) return std::nullopt;
    for (int guess = 0; guess < guesses; ++guess) {
        if (const Cell corner{chance.below(columns), chance.below(rows)}; is_free(corner)) return corner;
    }
    const std::vector<Cell> places =
        taken.cells_where([&](Cell at) { return at.x < columns && at.y < rows && is_free(at); });
    return places.empty() ? std::nullopt : std::optional(chance.pick(places));
}

}  // namespace

bool Treasure::is_sound() const {
    return corner.x >= 0 && corner.y >= 0 && corner.x < max_side && corner.y < max_side && side >= 1 &&
           side <= max_side;
}

bool Level::holds(const Treasure& treasure) const {
    return treasure.is_sound() && treasure.corner.x + treasure.side <= width &&
           treasure.corner.y + treasure.side <= height;
}

std::optional<Treasure> Level::treasure_at(Cell cell) const {
    const auto found = std::find_if(treasures.rbegin(), treasures.rend(),
                                    [&](const Treasure& each) { return each.overlaps({cell}); });
    return found == treasures.rend() ? std::nullopt : std::optional(*found);
}

bool Level::is_sound() const {
    return width >= 1 && height >= 1 && width <= max_side && height <= max_side && digs.value_or(0) >= 0 &&
           digs.value_or(0) <= most_digs && std::ssize(treasures) <= most_treasures &&
           std::all_of(treasures.begin(), treasures.end(),
                       [](const Treasure& each) { return each.is_sound(); });
}

Outcome check_room(const Level& level, const Treasure& treasure, const std::optional<Treasure>& replaced) {
    if (!level.holds(treasure)) return Refusal{leaves_the_field(level, treasure)};
    for (const Treasure& other : level.treasures) {
        if (other != replaced && other.overlaps(treasure))
            return Refusal{cat("It would overlap ", title_of(other), ".")};
    }
    return Done{};
}

std::optional<std::vector<Treasure>> scattered(const Level& level, Random& chance) {
    constexpr int attempts = 20;
    std::vector<Treasure> treasures = level.treasures;
    // The large ones first, while there is room for them.
    std::stable_sort(treasures.begin(), treasures.end(),
                     [](const Treasure& a, const Treasure& b) { return a.side > b.side; });
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Grid<std::uint8_t> taken(level.width, level.height);
        auto next = treasures.begin();
        for (; next != treasures.end(); ++next) {
            const std::optional<Cell> corner = free_place(taken, next->side, chance);
            if (!corner) break;
            next->corner = *corner;
            next->for_each_cell([&](Cell cell) { taken[cell] = 1; });
        }
        if (next == treasures.end()) return treasures;
    }
    return std::nullopt;
}

Verdict check(const Level& level) {
    constexpr std::size_t most_reported = 50;
    Verdict verdict;
    Grid<const Treasure*> owners(level.width, level.height);
    for (std::size_t index = 0; index < level.treasures.size() && verdict.diagnostics.size() < most_reported;
         ++index) {
        const Treasure& treasure = level.treasures[index];
        const auto report = [&](const char* code, std::string message, Cell cell) {
            verdict.diagnostics.push_back(
                {Severity::Error, code, std::move(message), {cell}, cat("treasures/", index)});
        };
        if (!level.holds(treasure)) {
            report("off-the-field", leaves_the_field(level, treasure), treasure.corner);
            continue;
        }
        std::optional<Cell> shared;
        treasure.for_each_cell([&](Cell cell) {
            if (owners[cell] == nullptr) owners[cell] = &treasure;
            if (owners[cell] != &treasure && !shared) shared = cell;
        });
        if (shared)
            report("overlap",
                   cat("At ", describe(*shared), ", ", title_of(treasure), " overlaps ",
                       title_of(*owners[*shared]), "."),
                   *shared);
    }
    if (level.treasures.empty())
        verdict.diagnostics.push_back(
            warning("already-solved", "There is no treasure, so the hunt is won at once.", "treasures"));
    verdict.facts = {{"treasures", level.treasures.size()}};
    return verdict;
}

void prove(const Level& level, Verdict& verdict) {
    const bool has_enough = level.digs.value_or(most_digs) >= std::ssize(level.treasures);
    verdict.solvable = has_enough ? Solvable::Yes : Solvable::No;
    verdict.proof = "for a player with luck";
    if (has_enough) return;
    verdict.diagnostics.push_back(
        error("unsolvable",
              cat("Each treasure takes a dig, and the level has ",
                  counted(level.treasures.size(), "treasure"), " but ", counted(*level.digs, "dig"), "."),
              "digs"));
}

Level read_level(Fields& fields) {
    Level level;
    for (const auto& [key, side] : {std::pair("width", &level.width), std::pair("height", &level.height)}) {
        const Value& value = fields.required(key);
        if (const auto* number = value.get_if<std::int64_t>(); number != nullptr && *number > max_side)
            throw BadInput("too-large", cat("The ", key, " is at most ", max_side, ", not ", *number, "."),
                           value.offset());
        *side = value.as_number(in_quotes(key), 1, max_side);
    }
    if (const Value* digs = fields.optional("digs"))
        level.digs = digs->as_number("\"digs\", unless it is null,", 0, most_digs);
    if (const Value* hints = fields.optional("hints")) level.hints = hints->as_flag("\"hints\"");
    const Value& list = fields.required("treasures");
    if (std::ssize(list.as_list("\"treasures\"")) > most_treasures)
        throw BadInput("too-large", cat("A field has at most ", most_treasures, " treasures."),
                       list.offset());
    for (const Value& value : list.as_list("")) level.treasures.push_back(read_treasure(value));
    return level;
}

Value::Object write_level(const Level& level) {
    Value::List treasures;
    for (const auto& [corner, side] : level.treasures)
        treasures.emplace_back(Value::List{corner.x, corner.y, side});
    return {{"width", level.width},
            {"height", level.height},
            {"digs", level.digs ? Value(*level.digs) : Value()},
            {"hints", level.hints},
            {"treasures", std::move(treasures)}};
}

}  // namespace ludolog::treasure
