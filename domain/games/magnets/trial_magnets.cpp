#include "domain/games/magnets/trial_magnets.hpp"

#include "domain/games/magnets/art.hpp"
#include "domain/games/magnets/plan.hpp"

namespace ludolog::magnets {
namespace {

bool is_empty(const Level& level, Cell cell) {
    return level.blocks.contains(cell) && level.blocks[cell] == Block::Empty;
}

Point middle_of(const Runner& runner) {
    return point_of(runner) - Point{0, drawn_cell * body_height / cell_size / 2};
}

void draw_trail(Scene& scene, const Trail& trail, bool is_within_supply, const Look& look) {
    const Colour colour = trail.fate == Fate::Won && is_within_supply ? rgb(look.dark ? 0x4CCB8A : 0x14964F)
                                                                      : rgb(look.dark ? 0xFF9E6B : 0xE8590C);
    // In short pieces, so that a change to its end does not repaint all of it.
    constexpr std::size_t ticks_per_piece = 32;
    for (std::size_t first = 0; first + 1 < trail.steps.size(); first += ticks_per_piece) {
        Path piece;
        piece.move_to(middle_of(trail.steps[first]));
        for (std::size_t tick = first + 1; tick < std::min(trail.steps.size(), first + ticks_per_piece + 1);
             ++tick) {
            piece.line_to(middle_of(trail.steps[tick]));
        }
        scene.stroke(std::move(piece), colour, 3.5);
    }
    const Point end = middle_of(trail.steps.back());
    if (trail.fate == Fate::Dead) {
        scene.stroke(Path::line({{-8, -8}, {8, 8}}).add(Path::line({{8, -8}, {-8, 8}})).place({1, end}),
                     colour, 5);
    } else {
        scene.fill(Path::circle(end, 6.5), colour);
    }
}

}  // namespace

void TrialMagnets::toggle(const Level& level, Placed what) {
    if (std::erase(placed_, what) == 0 && is_empty(level, what.cell)) placed_.push_back(what);
}

bool TrialMagnets::clear(Cell cell) {
    return std::erase_if(placed_, [&](const Placed& each) { return each.cell == cell; }) > 0;
}

bool TrialMagnets::clear_all() {
    return !std::exchange(placed_, {}).empty();
}

int TrialMagnets::count_of(Magnet magnet) const {
    return static_cast<int>(std::count_if(placed_.begin(), placed_.end(),
                                          [&](const Placed& each) { return each.magnet == magnet; }));
}

std::optional<Commands> TrialMagnets::winning_commands(const Level& level) const {
    std::vector<Placed> magnets = placed_;
    std::erase_if(magnets, [&](const Placed& each) { return !is_empty(level, each.cell); });
    if (magnets.empty() || level.cells_of(Block::Start).size() != 1) return std::nullopt;
    const Plan plan = placing(magnets);
    if (!ticks_to_win(Course(level), plan)) return std::nullopt;
    return commands_of(level, plan);
}

void TrialMagnets::draw(Scene& scene, const Level& level, const Look& look) const {
    Grid<Colours> magnets(level.blocks.width(), level.blocks.height());
    for (const auto [cell, magnet] : placed_) {
        if (is_empty(level, cell)) magnets[cell] |= bit_of(magnet);
    }
    draw_magnets(scene, magnets, 0.8);
    const std::vector<Cell> starts = level.cells_of(Block::Start);
    const auto is_in_supply = [&](Magnet magnet) {
        return !level.supply || count_of(magnet) <= (*level.supply)[magnet];
    };
    const bool is_within_supply = std::all_of(all_magnets.begin(), all_magnets.end(), is_in_supply);
    if (starts.size() == 1)
        draw_trail(scene, trail_of(level, magnets, starts.front()), is_within_supply, look);
}

}  // namespace ludolog::magnets
