#include "workbench/camera/slide.hpp"

#include <numeric>

#include <opencv2/imgproc.hpp>

#include "persistence/pictures/picture.hpp"

namespace ludolog::camera {
namespace {

constexpr int blur_radius = 3;

Image softened(const cv::Mat4b& sharp) {
    // Each of a camera's filters lets through some of the projector's other primaries.
    static const cv::Matx34f crosstalk(0.88F, 0.10F, 0.02F, 0, 0.08F, 0.87F, 0.05F, 0, 0.02F, 0.08F, 0.90F,
                                       0);
    // Squares stand in for light, in which blurring and mixing take place.
    cv::Mat light;
    cv::multiply(sharp, sharp, light, 1, CV_32F);
    cv::transform(light, light, crosstalk);
    cv::GaussianBlur(light, light, cv::Size(1, 1) * (2 * blur_radius + 1), 1.1);
    cv::sqrt(light, light);
    return light;
}

}  // namespace

Image SlideMaker::operator()(const Scene& scene) {
    const bool is_first = !scene_ || scene_->box() != scene.box();
    const std::vector<Box> changes = is_first ? std::vector{scene.box()} : differences(*scene_, scene);
    if (changes.empty()) return slide_;
    scene_ = scene;
    const Box changed =
        std::accumulate(changes.begin(), changes.end(), changes.front(), std::mem_fn(&Box::united));
    paint_pixels(scene, changed, {sharp_.data, sharp_.cols, sharp_.rows});

    const Pixel scale(sharp_.cols / scene.width(), sharp_.rows / scene.height());
    const auto with_margin = [&](int margin) {
        return cv::Rect(Pixel(changed.x * scale.x - margin, changed.y * scale.y - margin),
                        Pixel(changed.right() * scale.x + margin, changed.bottom() * scale.y + margin)) &
               cv::Rect({}, sharp_.size());
    };
    const cv::Rect written = with_margin(blur_radius + 1);
    const cv::Rect read = with_margin(2 * blur_radius + 1);
    // A new image, since the earlier ones are still in use.
    slide_ = is_first ? Image(sharp_.size()) : slide_.clone();
    if (!written.empty()) softened(sharp_(read))(written - read.tl()).copyTo(slide_(written));
    return slide_;
}

}  // namespace ludolog::camera
