#pragma once

#include "domain/scene/scene.hpp"
#include "workbench/camera/image.hpp"

namespace ludolog::camera {

/// Paints what the projector shows at the size of a sheet, as soft and as pale as a camera sees it.
class SlideMaker {
public:
    explicit SlideMaker(cv::Size sheet) : sharp_(sheet) {}

    /// Paints only what differs from the scene before. If nothing does, it gives the same image again.
    Image operator()(const Scene& scene);

private:
    std::optional<Scene> scene_;
    cv::Mat4b sharp_;
    Image slide_;
};

}  // namespace ludolog::camera
