#include "workbench/camera/capture_mode.hpp"

#include <tuple>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace ludolog::camera {
namespace {

/// A magnet then counts after 0.4 s. A little below 15, for cameras that give 14.99.
constexpr double quick_enough = 14.5;
/// More would only be more to decode.
constexpr double most_useful_rate = 30;
/// 4K. Beyond it, a frame takes longer to decode than to come.
constexpr int most_useful_pixels = 4096 * 2160;

/// Those in colour that OpenCV decodes. Of equal modes the later wins, as it keeps more of the colour.
constexpr std::array<std::uint32_t, 10> known_formats{
    V4L2_PIX_FMT_JPEG,   V4L2_PIX_FMT_MJPEG, V4L2_PIX_FMT_NV21, V4L2_PIX_FMT_NV12,  V4L2_PIX_FMT_YVU420,
    V4L2_PIX_FMT_YUV420, V4L2_PIX_FMT_UYVY,  V4L2_PIX_FMT_YUYV, V4L2_PIX_FMT_RGB24, V4L2_PIX_FMT_BGR24};

auto rank_of(std::uint32_t format) {
    return std::find(known_formats.begin(), known_formats.end(), format) - known_formats.begin();
}

/// What a driver answers to one question, asked with each index in turn.
template <class Query>
std::vector<Query> list_of(int device, unsigned long request, Query query) {
    constexpr std::uint32_t longest_list = 256;
    std::vector<Query> answers;
    for (; query.index < longest_list; ++query.index) {
        Query answer = query;
        if (::ioctl(device, request, &answer) != 0) break;
        answers.push_back(answer);
    }
    return answers;
}

std::vector<v4l2_frmsize_discrete> sizes_of(int device, std::uint32_t format) {
    v4l2_frmsizeenum query{};
    query.pixel_format = format;
    std::vector<v4l2_frmsize_discrete> sizes;
    for (const v4l2_frmsizeenum& each : list_of(device, VIDIOC_ENUM_FRAMESIZES, query)) {
        if (each.type == V4L2_FRMSIZE_TYPE_DISCRETE) {
            sizes.push_back(each.discrete);
            continue;
        }
        // A range. Its end may be too large or too slow, and the driver rounds a usual size to its steps.
        const v4l2_frmsize_discrete most{each.stepwise.max_width, each.stepwise.max_height};
        for (const v4l2_frmsize_discrete size : {most, {3840, 2160}, {1920, 1080}, {1280, 720}})
            sizes.push_back({std::min(size.width, most.width), std::min(size.height, most.height)});
    }
    return sizes;
}

/// The highest that is of use. A driver that tells none is taken to have that.
double rate_of(int device, std::uint32_t format, v4l2_frmsize_discrete size) {
    v4l2_frmivalenum query{};
    query.pixel_format = format;
    query.width = size.width;
    query.height = size.height;
    double rate = 0;
    for (const v4l2_frmivalenum& each : list_of(device, VIDIOC_ENUM_FRAMEINTERVALS, query)) {
        const v4l2_fract seconds =
            each.type == V4L2_FRMIVAL_TYPE_DISCRETE ? each.discrete : each.stepwise.min;
        if (seconds.numerator > 0) rate = std::max(rate, 1.0 * seconds.denominator / seconds.numerator);
    }
    return rate > 0 ? std::min(rate, most_useful_rate) : most_useful_rate;
}

std::vector<CaptureMode> modes_of(int device) {
    v4l2_fmtdesc query{};
    query.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    std::vector<CaptureMode> modes;
    for (const v4l2_fmtdesc& each : list_of(device, VIDIOC_ENUM_FMT, query)) {
        const std::uint32_t format = each.pixelformat;
        if (rank_of(format) == std::ssize(known_formats)) continue;
        for (const v4l2_frmsize_discrete size : sizes_of(device, format)) {
            if (std::uint64_t{size.width} * size.height > most_useful_pixels) continue;
            modes.push_back({format,
                             {static_cast<int>(size.width), static_cast<int>(size.height)},
                             rate_of(device, format, size)});
        }
    }
    return modes;
}

}  // namespace

std::optional<CaptureMode> best_mode_of(const fs::path& device) {
    const int descriptor = ::open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) return std::nullopt;
    const std::vector<CaptureMode> modes = modes_of(descriptor);
    ::close(descriptor);
    const auto merit = [](const CaptureMode& mode) {
        // Sharpness comes first up to 720 lines: a slow camera can be played with, and a coarse one cannot.
        const int pixels = mode.size.area();
        return std::tuple(std::min(pixels, 1280 * 720), std::min(mode.rate, quick_enough), pixels, mode.rate,
                          rank_of(mode.format));
    };
    const auto best = std::ranges::max_element(modes, {}, merit);
    return best == modes.end() ? std::nullopt : std::optional(*best);
}

}  // namespace ludolog::camera
