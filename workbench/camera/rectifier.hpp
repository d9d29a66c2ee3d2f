#pragma once

#include <opencv2/imgproc.hpp>

#include "workbench/camera/board_map.hpp"

namespace ludolog::camera {

/// Turns a frame into a sheet: the projector's picture seen square on, whatever the angle and the lens.
class Rectifier {
public:
    Rectifier(const BoardMap& map, cv::Size sheet) {
        cv::Mat2f sources(sheet);
        for (int y = 0; y < sheet.height; ++y) {
            for (int x = 0; x < sheet.width; ++x)
                sources(y, x) = cv::Point2f(map({(x + 0.5) / sheet.width, (y + 0.5) / sheet.height}));
        }
        cv::convertMaps(sources, {}, whole_, fractions_, CV_16SC2);
    }

    Image operator()(const Image& frame) const {
        Image sheet;
        cv::remap(frame, sheet, whole_, fractions_, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        return sheet;
    }

private:
    cv::Mat whole_;
    cv::Mat fractions_;
};

}  // namespace ludolog::camera
