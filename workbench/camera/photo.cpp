#include "workbench/camera/photo.hpp"

#include <opencv2/imgcodecs.hpp>

#include "domain/core/text.hpp"

namespace ludolog::camera {

Result<Image> load_photo(const fs::path& path) {
    // OpenCV's remapping counts pixels in 16 bits.
    constexpr int longest_side = 16384;
    std::string bytes = read_file(path);
    const std::string name = printable(path.string());
    Image image;
    try {
        if (std::in_range<int>(bytes.size()))
            image = cv::imdecode(cv::Mat(1, static_cast<int>(bytes.size()), CV_8U, bytes.data()),
                                 cv::IMREAD_COLOR);
    } catch (const cv::Exception&) {
        image.release();
    }
    if (image.empty()) return Refusal{cat(name, " is not a picture that can be read. Use JPEG or PNG.")};
    if (std::max(image.cols, image.rows) > longest_side)
        return Refusal{cat(name, " is more than ", longest_side, " pixels across.")};
    return image;
}

std::string encode_png(const Image& image) {
    std::vector<uchar> bytes;
    cv::imencode(".png", image, bytes);
    return {bytes.begin(), bytes.end()};
}

}  // namespace ludolog::camera
