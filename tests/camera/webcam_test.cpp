#include <gmock/gmock.h>
#include <linux/videodev2.h>

#include "tests/camera/mock_driver.hpp"
#include "workbench/camera/source.hpp"

namespace ludolog::camera {
namespace {

using test::MockDriver;

/// A red, a yellow, a blue and a green stripe.
Image stripes() {
    return Image({1, 4}, {{54, 58, 204}, {60, 200, 230}, {190, 98, 53}, {85, 154, 58}});
}

Image first_frame_of(const MockDriver& driver) {
    const Result<std::unique_ptr<Source>> source = open_source(driver.device());
    if (!source) throw std::runtime_error(source.refusal().reason);
    return *(*source)->next();
}

TEST(Webcam, IsAskedForTheMostPixelsThatComeQuicklyEnough) {
    const MockDriver driver({{V4L2_PIX_FMT_YUYV, {640, 480}, 30},
                             {V4L2_PIX_FMT_YUYV, {1920, 1080}, 5},
                             {V4L2_PIX_FMT_YUYV, {2304, 1536}, 2},
                             {V4L2_PIX_FMT_H264, {3840, 2160}, 30},
                             {V4L2_PIX_FMT_MJPEG, {1280, 720}, 60},
                             {V4L2_PIX_FMT_MJPEG, {1920, 1080}, 30}},
                            stripes());
    EXPECT_EQ(first_frame_of(driver).size(), cv::Size(1920, 1080));
    EXPECT_EQ(driver.mode().format, V4L2_PIX_FMT_MJPEG);
}

TEST(Webcam, ThatIsQuickOnlyWhenCoarseIsAskedForEnoughPixels) {
    const MockDriver driver({{V4L2_PIX_FMT_YUYV, {640, 480}, 30},
                             {V4L2_PIX_FMT_YUYV, {1280, 720}, 10},
                             {V4L2_PIX_FMT_YUYV, {1920, 1080}, 5}},
                            stripes());
    EXPECT_EQ(first_frame_of(driver).size(), cv::Size(1280, 720));
}

TEST(Webcam, ThatCannotStreamItsBestFallsBack) {
    const MockDriver driver({{V4L2_PIX_FMT_MJPEG, {3840, 2160}, 30}, {V4L2_PIX_FMT_MJPEG, {1280, 720}, 30}},
                            stripes(), 1920 * 1080);
    EXPECT_EQ(first_frame_of(driver).size(), cv::Size(1280, 720));
}

TEST(Webcam, GivesTheTrueColoursInEachFormat) {
    for (const std::uint32_t format :
         {V4L2_PIX_FMT_NV12, V4L2_PIX_FMT_NV21, V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_MJPEG}) {
        const MockDriver driver({{format, {320, 240}, 30}}, stripes());
        const Image frame = first_frame_of(driver);
        ASSERT_EQ(frame.size(), cv::Size(320, 240));
        for (int stripe = 0; stripe < 4; ++stripe) {
            EXPECT_LT(cv::norm(cv::Vec3d(frame(120, 40 + 80 * stripe)) - cv::Vec3d(stripes()(0, stripe))), 5)
                << std::hex << format << ", stripe " << stripe;
        }
    }
}

}  // namespace
}  // namespace ludolog::camera
