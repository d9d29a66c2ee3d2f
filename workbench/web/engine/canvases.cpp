#include "workbench/web/engine/canvases.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace ludolog::web {
namespace {

/// The parts of a canvas to paint again. Without a list, all of it.
using Patches = std::optional<std::vector<Box>>;

double area_of(const Box& box) {
    return box.width * box.height;
}

/// Fewer and larger boxes that cover the same.
Patches patches_over(std::vector<Box> stale, const Box& scene) {
    constexpr std::size_t most = 16;
    // The small ones mostly lie within the large ones.
    std::sort(stale.begin(), stale.end(), [](const Box& a, const Box& b) { return area_of(a) > area_of(b); });
    std::vector<Box> patches;
    for (const Box& box : stale) {
        Box* best = nullptr;
        double least_waste = patches.size() < most ? area_of(box) / 2 : std::numeric_limits<double>::max();
        for (Box& patch : patches) {
            const double waste = area_of(patch.united(box)) - area_of(patch) - area_of(box);
            if (waste < least_waste) std::tie(best, least_waste) = std::pair(&patch, waste);
        }
        if (best == nullptr) {
            patches.push_back(box);
        } else {
            *best = best->united(box);
        }
    }
    double area = 0;
    for (const Box& patch : patches) area += area_of(patch);
    return area < area_of(scene) ? Patches(std::move(patches)) : std::nullopt;
}

void paint(const std::vector<Shape>& shapes, const Patches& patches, double margin, SceneStream& stream) {
    if (!patches) return stream.repaint(shapes);
    for (const Box& patch : *patches) stream.repaint(shapes, patch, margin);
}

const std::vector<Shape>& backdrop_shapes(const Scene& scene) {
    static const std::vector<Shape> none;
    return scene.backdrop() ? scene.backdrop()->shapes_on_backdrop() : none;
}

}  // namespace

Canvases::Update Canvases::show(Scene scene, const Box& pixels, SceneStream& stream) {
    Patches under;
    Patches over;
    if (shown_ && shown_->box() == scene.box()) {
        under =
            shown_->backdrop() == scene.backdrop()
                ? std::vector<Box>()
                : patches_over(differences(backdrop_shapes(*shown_), backdrop_shapes(scene)), scene.box());
    }
    if (under) {
        std::vector<Box> stale = *under;
        for (const Box& box : differences(shown_->shapes_on_backdrop(), scene.shapes_on_backdrop()))
            stale.push_back(box);
        over = patches_over(std::move(stale), scene.box());
    }
    // The page rounds a patch out by up to three pixels, and a thin line may smear over one more.
    const double margin = 4 / Placement::fitting(scene.width(), scene.height(), pixels).scale;
    paint(backdrop_shapes(scene), under, margin, stream);
    const std::size_t backdrop_end = stream.numbers().size();
    paint(scene.shapes_on_backdrop(), over, margin, stream);
    shown_ = std::move(scene);
    return {backdrop_end, !under};
}

}  // namespace ludolog::web
