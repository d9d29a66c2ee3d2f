#pragma once

#include <vector>

#include "workbench/camera/capture_mode.hpp"

namespace ludolog::test {

/// A Video4Linux driver in this process, behind a pseudo-terminal that stands in for its device. OpenCV's own
/// capture talks to it, since this program's `ioctl` takes the place of the library's. One at a time.
class MockDriver {
public:
    /// Each frame has `picture`, stretched. It cannot stream frames of more than `most_pixels`.
    MockDriver(std::vector<camera::CaptureMode> modes, camera::Image picture, int most_pixels = 1 << 30);
    MockDriver(const MockDriver&) = delete;
    MockDriver& operator=(const MockDriver&) = delete;
    ~MockDriver();

    const fs::path& device() const { return device_; }
    const camera::CaptureMode& mode() const { return mode_; }

    bool owns(int descriptor) const;
    /// An error number, or 0.
    int answer(int descriptor, unsigned request, void* argument);

private:
    int list(unsigned request, void* argument) const;
    void choose(std::uint32_t format, cv::Size size);
    std::vector<uchar> frame() const;
    std::uint32_t buffer_length() const;

    std::vector<camera::CaptureMode> modes_;
    camera::CaptureMode mode_;
    camera::Image picture_;
    int most_pixels_;
    int terminal_;
    /// The one buffer.
    int memory_;
    fs::path device_;
};

}  // namespace ludolog::test
