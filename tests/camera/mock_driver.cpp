#include "tests/camera/mock_driver.hpp"

#include <cstdarg>
#include <cstdlib>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ludolog::test {
namespace {

MockDriver* installed_driver = nullptr;

/// ITU-R BT.601, in its usual limited range.
cv::Vec3b yuv_of(cv::Vec3b pixel) {
    const double luma = (0.114 * pixel[0] + 0.587 * pixel[1] + 0.299 * pixel[2]) / 255;
    return cv::Vec3d(16 + 219 * luma, 128 + 224 * (pixel[0] / 255.0 - luma) / 1.772,
                     128 + 224 * (pixel[2] / 255.0 - luma) / 1.402);
}

}  // namespace

MockDriver::MockDriver(std::vector<camera::CaptureMode> modes, camera::Image picture, int most_pixels)
    : modes_(std::move(modes)),
      mode_(modes_.front()),
      picture_(std::move(picture)),
      most_pixels_(most_pixels),
      terminal_(::posix_openpt(O_RDWR | O_NOCTTY)),
      memory_(::memfd_create("frames", 0)) {
    if (::unlockpt(terminal_) != 0 || ::ftruncate(memory_, 1 << 26) != 0)
        throw std::runtime_error("The mock camera cannot be set up.");
    device_ = ::ptsname(terminal_);
    installed_driver = this;
}

MockDriver::~MockDriver() {
    installed_driver = nullptr;
    ::close(memory_);
    ::close(terminal_);
}

bool MockDriver::owns(int descriptor) const {
    struct stat asked {};
    struct stat device {};
    struct stat memory {};
    const auto is_asked = [&](const struct stat& file) {
        return file.st_dev == asked.st_dev && file.st_ino == asked.st_ino;
    };
    return ::fstat(descriptor, &asked) == 0 && ::stat(device_.c_str(), &device) == 0 &&
           ::fstat(memory_, &memory) == 0 && (is_asked(device) || is_asked(memory));
}

/// Like a real driver, it takes the nearest that it has.
void MockDriver::choose(std::uint32_t format, cv::Size size) {
    mode_ = *std::ranges::min_element(modes_, {}, [&](const camera::CaptureMode& mode) {
        return std::pair(mode.format != format, std::abs(mode.size.area() - size.area()));
    });
}

std::uint32_t MockDriver::buffer_length() const {
    return 2 * mode_.size.area();
}

std::vector<uchar> MockDriver::frame() const {
    camera::Image image;
    cv::resize(picture_, image, mode_.size, 0, 0, cv::INTER_NEAREST);
    std::vector<uchar> bytes;
    if (mode_.format == V4L2_PIX_FMT_MJPEG) {
        cv::imencode(".jpg", image, bytes);
        return bytes;
    }
    std::vector<uchar> colours;
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; x += 2) {
            const cv::Vec3b yuv = yuv_of(image(y, x));
            const bool is_swapped = mode_.format == V4L2_PIX_FMT_NV21;
            if (mode_.format == V4L2_PIX_FMT_YUYV) {
                bytes.insert(bytes.end(), {yuv[0], yuv[1], yuv[0], yuv[2]});
                continue;
            }
            bytes.insert(bytes.end(), 2, yuv[0]);
            if (y % 2 == 0) colours.insert(colours.end(), {yuv[is_swapped ? 2 : 1], yuv[is_swapped ? 1 : 2]});
        }
    }
    bytes.insert(bytes.end(), colours.begin(), colours.end());
    return bytes;
}

int MockDriver::list(unsigned request, void* argument) const {
    if (request == VIDIOC_ENUM_FMT) {
        auto& query = *static_cast<v4l2_fmtdesc*>(argument);
        if (query.index >= modes_.size()) return EINVAL;
        query.pixelformat = modes_[query.index].format;
        return 0;
    }
    std::uint32_t index = 0;
    for (const auto& [format, size, rate] : modes_) {
        const v4l2_frmsize_discrete sides{static_cast<__u32>(size.width), static_cast<__u32>(size.height)};
        if (request == VIDIOC_ENUM_FRAMESIZES) {
            auto& query = *static_cast<v4l2_frmsizeenum*>(argument);
            if (query.pixel_format != format || index++ != query.index) continue;
            query.type = V4L2_FRMSIZE_TYPE_DISCRETE;
            query.discrete = sides;
            return 0;
        }
        auto& query = *static_cast<v4l2_frmivalenum*>(argument);
        if (query.pixel_format != format || query.width != sides.width || index++ != query.index) continue;
        query.type = V4L2_FRMIVAL_TYPE_DISCRETE;
        query.discrete = {1, static_cast<__u32>(rate)};
        return 0;
    }
    return EINVAL;
}

int MockDriver::answer(int descriptor, unsigned request, void* argument) {
    switch (request) {
        case VIDIOC_QUERYCAP:
            static_cast<v4l2_capability*>(argument)->capabilities =
                V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
            // From now on the caller's descriptor can be mapped, and is always ready.
            return ::dup2(memory_, descriptor) < 0 ? errno : 0;
        case VIDIOC_ENUM_FMT:
        case VIDIOC_ENUM_FRAMESIZES:
        case VIDIOC_ENUM_FRAMEINTERVALS: return list(request, argument);
        case VIDIOC_S_FMT:
        case VIDIOC_G_FMT: {
            v4l2_pix_format& pixels = static_cast<v4l2_format*>(argument)->fmt.pix;
            if (request == VIDIOC_S_FMT) choose(pixels.pixelformat, cv::Size2l(pixels.width, pixels.height));
            pixels.pixelformat = mode_.format;
            pixels.width = mode_.size.width;
            pixels.height = mode_.size.height;
            pixels.sizeimage = buffer_length();
            return 0;
        }
        case VIDIOC_QUERYBUF: static_cast<v4l2_buffer*>(argument)->length = buffer_length(); return 0;
        case VIDIOC_DQBUF: {
            const std::vector<uchar> bytes = frame();
            static_cast<v4l2_buffer*>(argument)->length = buffer_length();
            static_cast<v4l2_buffer*>(argument)->bytesused = bytes.size();
            return ::pwrite(memory_, bytes.data(), bytes.size(), 0) < 0 ? errno : 0;
        }
        case VIDIOC_STREAMON: return mode_.size.area() > most_pixels_ ? ENOSPC : 0;
        case VIDIOC_REQBUFS:
        case VIDIOC_QBUF:
        case VIDIOC_STREAMOFF:
        case VIDIOC_S_PARM:
        case VIDIOC_G_PARM: return 0;
        default: return ENOTTY;
    }
}

}  // namespace ludolog::test

// Declared as the C library has it.
// NOLINTNEXTLINE(cert-dcl50-cpp, readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::visibility("default")]] int ioctl(int descriptor, unsigned long request, ...) noexcept {
    std::va_list rest;
    va_start(rest, request);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    ludolog::test::MockDriver* driver = ludolog::test::installed_driver;
    if (driver == nullptr || !driver->owns(descriptor))
        return static_cast<int>(::syscall(SYS_ioctl, descriptor, request, argument));
    errno = driver->answer(descriptor, static_cast<unsigned>(request), argument);
    return errno == 0 ? 0 : -1;
}
