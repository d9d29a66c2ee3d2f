#include "workbench/camera/source.hpp"

#include <linux/videodev2.h>
#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>
#include <unistd.h>

#include "domain/core/text.hpp"
#include "workbench/camera/capture_mode.hpp"
#include "workbench/camera/devices.hpp"
#include "workbench/camera/photo.hpp"

namespace ludolog::camera {
namespace {

using Opened = Result<std::unique_ptr<Source>>;

class Webcam final : public Source {
public:
    static Opened open(const fs::path& device) {
        if (::access(device.c_str(), R_OK | W_OK) != 0)
            return Refusal{tr("You may not use the camera {device}. Ask to be added to the group \"video\".",
                              printable(device.string()))};
        auto webcam = std::make_unique<Webcam>();
        // For a driver that lists no modes. Uncompressed, USB 2 gives only ten frames a second at this size.
        const CaptureMode usual{V4L2_PIX_FMT_MJPEG, {1280, 720}, 30};
        const CaptureMode best = best_mode_of(device).value_or(usual);
        // A hub that it shares may not have the bandwidth for its best.
        if (!webcam->start(device, best) && !webcam->start(device, usual))
            return Refusal{
                tr("The camera is busy, or gives no picture. Close any other program that uses it.")};
        return std::unique_ptr<Source>(std::move(webcam));
    }

    Result<Image> next() override {
        if (!capture_.grab()) return Refusal{tr("The camera has stopped. Check its cable.")};
        cv::Mat frame;
        if (!capture_.retrieve(frame)) return Image();
        if (conversion_) return converted(frame);
        return frame.type() == CV_8UC3 ? Image(frame) : Image();
    }
    Millis frame_length() const override { return 0; }

private:
    bool start(const fs::path& device, const CaptureMode& mode) {
        if (!capture_.open(device.string(), cv::CAP_V4L2)) return false;
        capture_.set(cv::CAP_PROP_FOURCC, mode.format);
        capture_.set(cv::CAP_PROP_FRAME_WIDTH, mode.size.width);
        capture_.set(cv::CAP_PROP_FRAME_HEIGHT, mode.size.height);
        capture_.set(cv::CAP_PROP_FPS, std::round(mode.rate));

        // OpenCV 4.6 swaps red and blue in these two formats, and later versions do not.
        const double format = capture_.get(cv::CAP_PROP_FOURCC);
        conversion_.reset();
        if (format == V4L2_PIX_FMT_NV12) conversion_ = cv::COLOR_YUV2BGR_NV12;
        if (format == V4L2_PIX_FMT_NV21) conversion_ = cv::COLOR_YUV2BGR_NV21;
        if (conversion_) capture_.set(cv::CAP_PROP_CONVERT_RGB, 0);
        size_ = cv::Size2d(capture_.get(cv::CAP_PROP_FRAME_WIDTH), capture_.get(cv::CAP_PROP_FRAME_HEIGHT));
        return capture_.grab();
    }

    /// `bytes` has the rows of brightness, and then half as many of colour.
    Image converted(const cv::Mat& bytes) const {
        const int rows = size_.height * 3 / 2;
        const int length = rows * size_.width;
        if (bytes.type() != CV_8UC1 || bytes.total() < static_cast<std::size_t>(length)) return {};
        Image frame;
        cv::cvtColor(bytes.reshape(1, 1).colRange(0, length).reshape(1, rows), frame, *conversion_);
        return frame;
    }

    cv::VideoCapture capture_;
    cv::Size size_;
    /// Set if the frames are decoded here.
    std::optional<cv::ColorConversionCodes> conversion_;
};

class VideoFile final : public Source {
public:
    static Opened open(const fs::path& path) {
        auto video = std::make_unique<VideoFile>();
        // Absolute, so that no name is taken for an address.
        video->capture_.open(fs::absolute(path).string(), cv::CAP_FFMPEG);
        video->advance();
        if (video->frame_.empty())
            return Refusal{
                tr("{file} is not a video that can be read.", printable(path.filename().string()))};
        const double rate = video->capture_.get(cv::CAP_PROP_FPS);
        video->frame_length_ = std::lround(1000 / (rate > 0 ? std::clamp(rate, 1.0, 120.0) : 30));
        return std::unique_ptr<Source>(std::move(video));
    }

    Result<Image> next() override {
        const Image current = frame_;
        advance();
        return current;
    }
    Millis frame_length() const override { return frame_length_; }

private:
    void advance() {
        if (cv::Mat frame; capture_.read(frame) && frame.type() == CV_8UC3) frame_ = frame;
    }

    cv::VideoCapture capture_;
    Image frame_;
    Millis frame_length_ = 0;
};

/// Each picture for a second, in the order of their names.
class PictureFolder final : public Source {
public:
    static Opened open(const fs::path& path) {
        constexpr std::array extensions{".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff"};
        auto folder = std::make_unique<PictureFolder>();
        std::error_code ignored;
        for (const fs::path& file : fs::directory_iterator(path, ignored)) {
            const bool is_hidden = file.filename().native().starts_with('.');
            if (!is_hidden &&
                std::count(extensions.begin(), extensions.end(), lower_case(file.extension().string())) > 0)
                folder->files_.push_back(file);
        }
        if (folder->files_.empty())
            return Refusal{tr("There is no picture in {folder}.", printable(path.string()))};
        // By the numbers in them, so that 10 comes after 9.
        std::sort(folder->files_.begin(), folder->files_.end(), [](const fs::path& a, const fs::path& b) {
            return ::strverscmp(a.c_str(), b.c_str()) < 0;
        });
        return std::unique_ptr<Source>(std::move(folder));
    }

    Result<Image> next() override {
        const std::size_t index = frames_ / frames_a_picture;
        if (frames_++ % frames_a_picture == 0 && index < files_.size()) picture_ = load_photo(files_[index]);
        return picture_;
    }
    Millis frame_length() const override { return 1000 / frames_a_picture; }

private:
    static constexpr std::size_t frames_a_picture = 20;

    std::vector<fs::path> files_;
    std::size_t frames_ = 0;
    Result<Image> picture_ = Refusal{};
};

}  // namespace

Opened open_source(const fs::path& path) {
    // Each failure gets a message of ours.
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return PictureFolder::open(path);
    if (fs::is_regular_file(path, ignored)) return VideoFile::open(path);
    if (fs::is_character_file(path, ignored)) return Webcam::open(path);
    if (names_a_camera(path))
        return Refusal{tr("The camera is not connected. Plug it in, or choose another.")};
    return Refusal{tr("There is no video or folder {path}.", printable(path.string()))};
}

Opener opener_for(fs::path source) {
    return [source = std::move(source)]() mutable -> Opened {
        // Settled once: when it is unplugged, another camera must not take its place unasked.
        if (const std::vector<Device> cameras = list_cameras(); source.empty() && !cameras.empty())
            source = cameras.front().path;
        return source.empty() ? Refusal{tr("No camera is connected. Plug one in.")} : open_source(source);
    };
}

}  // namespace ludolog::camera
