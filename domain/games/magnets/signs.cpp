#include "domain/games/magnets/signs.hpp"

#include <cmath>
#include <limits>

#include "domain/core/text.hpp"
#include "domain/games/magnets/art.hpp"
#include "domain/scene/text_layout.hpp"

namespace ludolog::magnets {
namespace {

constexpr Colour sign_ink = rgb(0x484848);
constexpr Colour sign_edge = rgb(0x909090);

// In units.
constexpr double sign_text_size = 0.46;
constexpr double sign_padding = 0.22;
constexpr double sign_margin = 0.15;

constexpr int must_be_seen = 400;

int worth_of(const Grid<Block>& blocks, Cell cell) {
    const auto is_near = [&](int sideways, int up, int down, const auto& holds) {
        for (int y = cell.y - up; y <= cell.y + down; ++y) {
            for (int x = cell.x - sideways; x <= cell.x + sideways; ++x) {
                if (blocks.contains({x, y}) && holds(blocks[Cell{x, y}])) return true;
            }
        }
        return false;
    };
    switch (blocks[cell]) {
        case Block::Start:
        case Block::Toilet: return must_be_seen;
        case Block::Spike:
        case Block::Cloud: return 40;
        case Block::Cube: return is_near(1, 1, 1, [](Block block) { return block != Block::Cube; }) ? 12 : 0;
        // Just above the ground is where the runner goes, and most magnets.
        default: return is_near(1, 0, 2, [](Block block) { return block != Block::Empty; }) ? 2 : 0;
    }
}

/// The cells that a box touches: the first, and the one beyond the last.
std::pair<Cell, Cell> cells_under(const Box& box, const Grid<int>& grid) {
    const auto line = [](double at, int most) { return std::clamp(static_cast<int>(at), 0, most); };
    return {{line(box.x / drawn_cell, grid.width()), line(box.y / drawn_cell, grid.height())},
            {line(std::ceil(box.right() / drawn_cell), grid.width()),
             line(std::ceil(box.bottom() / drawn_cell), grid.height())}};
}

/// For each corner of the grid, the sum of the cells above it and to its left.
Grid<int> running_sums(const Grid<int>& grid) {
    Grid<int> sums(grid.width() + 1, grid.height() + 1);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0, row = 0; x < grid.width(); ++x) {
            row += grid[Cell{x, y}];
            sums[Cell{x + 1, y + 1}] = sums[Cell{x + 1, y}] + row;
        }
    }
    return sums;
}

Point nearest_in(const Box& box, Point to) {
    return {std::clamp(to.x, box.x, box.right()), std::clamp(to.y, box.y, box.bottom())};
}

std::string supply_label(Magnet magnet, int left) {
    switch (magnet) {
        case Magnet::Red: return trc("magnets that are left", "Red: {count}", left);
        case Magnet::Yellow: return trc("magnets that are left", "Yellow: {count}", left);
        case Magnet::Blue: return trc("magnets that are left", "Blue: {count}", left);
        default: return trc("magnets that are left", "Green: {count}", left);
    }
}

}  // namespace

Signs::Signs(Scene& scene, const Level& level)
    : scene_(scene),
      unit_(std::min(
          {std::max(scene.width() / 24, scene.height() / 14), scene.width() / 20, scene.height() / 6})),
      worth_(level.blocks.width(), level.blocks.height()) {
    for (int index = 0; index < worth_.size(); ++index)
        worth_[index] = worth_of(level.blocks, worth_.cell_at(index));
}

Box Signs::place(Point size, const std::function<double(const Box&)>& cost_of) {
    const Grid<int> sums = running_sums(worth_);
    const Box room = scene_.box().inset(sign_margin * unit_);
    const Point leeway{std::max(0.0, room.width - size.x), std::max(0.0, room.height - size.y)};
    const auto steps_in = [&](double length) {
        return std::clamp(static_cast<int>(2 * length / unit_), 1, 48);
    };
    Box best;
    double least = std::numeric_limits<double>::infinity();
    for (int row = 0, rows = steps_in(leeway.y); row <= rows; ++row) {
        for (int column = 0, columns = steps_in(leeway.x); column <= columns; ++column) {
            const Box box{room.x + leeway.x * column / columns, room.y + leeway.y * row / rows, size.x,
                          size.y};
            const auto [from, to] = cells_under(box, worth_);
            const int hidden = sums[to] - sums[Cell{from.x, to.y}] - sums[Cell{to.x, from.y}] + sums[from];
            const double cost = hidden * std::pow(drawn_cell / unit_, 2) + cost_of(box);
            if (cost >= least) continue;
            least = cost;
            best = box;
        }
    }
    const auto [from, to] = cells_under(best, worth_);
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) worth_[Cell{x, y}] = must_be_seen;
    }
    return best;
}

void Signs::draw_panel(const Box& box) {
    scene_.add({Path::rectangle(box, 0.18 * unit_), rgb(0xFFFFFF).faded(0.92), sign_edge, 0.035 * unit_});
}

void Signs::draw_status(const Course& course) {
    struct Item {
        std::optional<Magnet> magnet;
        std::string text;
        /// In ems.
        double width = 0;
    };
    constexpr double badge = 1.7;
    constexpr double gap = 0.7;
    std::vector<Item> items;
    for (const Magnet magnet : all_magnets) {
        const std::optional<Counts>& supply = course.level().supply;
        if (!supply || (*supply)[magnet] == 0) continue;
        items.push_back({magnet, supply_label(magnet, course.left_of(magnet).value_or(0)),
                         badge + room_for(supply_label(magnet, (*supply)[magnet])) + gap});
    }
    items.push_back({std::nullopt, tr("Deaths: {count}", course.deaths()),
                     room_for(tr("Deaths: {count}", std::max(10, course.deaths())))});
    double ems = 0;
    for (const Item& item : items) ems += item.width;
    const double padding = sign_padding * unit_;
    const double size =
        std::min(sign_text_size * unit_, (scene_.width() - 2 * (sign_margin * unit_ + padding)) / ems);
    // High up, where nobody stands in the way.
    const Box box = place({ems * size + 2 * padding, 1.8 * size},
                          [&](const Box& at) { return (3 * at.y + 0.1 * at.x) / unit_; });
    draw_panel(box);
    double x = box.x + padding;
    for (const auto& [magnet, text, width] : items) {
        const double indent = magnet ? badge * size : 0;
        if (magnet)
            draw_projected_badge(scene_, *magnet,
                                 Box::around({x + 0.65 * size, box.centre().y}, 1.3 * size, 1.3 * size));
        scene_.write(text, {x + indent, box.y, width * size - indent, box.height}, {size, sign_ink});
        x += width * size;
    }
}

void Signs::draw_callouts(const std::vector<Callout>& callouts, const Grid<Colours>& magnets) {
    for (int index = 0; index < worth_.size(); ++index) {
        if (magnets[index] != 0) worth_[index] = must_be_seen;
    }
    for (const Callout& callout : callouts) worth_[callout.cell] = must_be_seen;
    for (const Callout& callout : callouts) draw_callout(callout);
}

void Signs::draw_callout(const Callout& callout) {
    const double size = sign_text_size * unit_ * (callout.is_large ? 2 : 1);
    const double padding = sign_padding * unit_;
    // As narrow as it can be in as few lines as it needs, which makes them alike in length.
    const double widest = std::max(20.0, room_for(callout.text) / 3.5);
    std::vector<std::string> lines = wrap_text(callout.text, widest, room_for);
    for (int ems = static_cast<int>(widest); ems > 0; --ems) {
        std::vector<std::string> narrower = wrap_text(callout.text, ems, room_for);
        if (narrower.size() > lines.size()) break;
        lines = std::move(narrower);
    }
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, room_for(line) * size);
    const double pitch = 1.25 * size;

    const Box cell{callout.cell.x * drawn_cell, callout.cell.y * drawn_cell, drawn_cell, drawn_cell};
    const Box box =
        place({width + 2 * padding, static_cast<double>(lines.size()) * pitch + padding}, [&](const Box& at) {
            const Point way = nearest_in(at, cell.centre()) - cell.centre();
            // Rather above, where the arm that brought the magnet is not.
            return (6 * std::hypot(way.x, way.y) + 0.3 * std::abs(at.centre().x - cell.centre().x)) / unit_ +
                   (way.y > 0 ? 4 : 0);
        });
    const Point from = nearest_in(box.inset(padding), cell.centre());
    scene_.stroke(Path::line({from, nearest_in(cell, from)}), sign_ink, 0.045 * unit_);
    draw_panel(box);
    double y = box.y + padding / 2;
    for (std::string& line : lines) {
        scene_.write(std::move(line), {box.x + padding, y, width, pitch}, {size, sign_ink, Align::Centre});
        y += pitch;
    }
}

void draw_hint_mark(Scene& scene, const Box& cell) {
    const Box box = cell.inset(2);
    Path corners;
    for (const double x : {-1.0, 1.0}) {
        for (const double y : {-1.0, 1.0}) {
            const Point corner = box.centre() + Point{x * box.width / 2, y * box.height / 2};
            corners.add(Path::line({corner - Point{14 * x, 0}, corner, corner - Point{0, 14 * y}}));
        }
    }
    scene.stroke(std::move(corners), sign_ink, 4);
}

}  // namespace ludolog::magnets
