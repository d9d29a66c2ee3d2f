#pragma once

#include "domain/games/magnets/course.hpp"
#include "domain/scene/scene.hpp"

namespace ludolog::magnets {

/// A few words for the people at a real board, with a line to the cell that they are about.
struct Callout {
    Cell cell;
    std::string text;
    bool is_large = false;
};

/// Lays writing over the projected level, where it hides least. All of it is grey or a thin line on white, so
/// that the camera takes none of it for a magnet, and still reads the magnets that lie on it.
class Signs {
public:
    Signs(Scene& scene, const Level& level);

    /// The deaths, and what is left of the supply. It comes first, so that it keeps its place.
    void draw_status(const Course& course);
    /// They keep clear of each other, and of the cells that have magnets.
    void draw_callouts(const std::vector<Callout>& callouts, const Grid<Colours>& magnets);

private:
    /// The best place for a panel, given what each place costs beside what it hides.
    Box place(Point size, const std::function<double(const Box&)>& cost_of);
    void draw_panel(const Box& box);
    void draw_callout(const Callout& callout);

    Scene& scene_;
    /// All lengths go by this, so that writing is as large on the board whatever the size of the level.
    double unit_;
    /// What it costs to hide each cell.
    Grid<int> worth_;
};

/// Corners round the cell that a hint is about.
void draw_hint_mark(Scene& scene, const Box& cell);

}  // namespace ludolog::magnets
