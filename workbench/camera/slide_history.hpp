#pragma once

#include <deque>

#include "workbench/camera/reader.hpp"
#include "workbench/camera/slide.hpp"

namespace ludolog::camera {

/// What the projector has lately shown. A frame arrives late, by a time that nobody knows, so it is
/// matched against all of these.
class SlideHistory {
public:
    /// Projector and camera together.
    static constexpr Millis longest_lag = 800;

    SlideHistory(const Reader& reader, Millis now);

    void add(const Scene& scene, Millis now);
    /// Until it does, a frame may show something that is not among these.
    bool covers_the_lag(Millis now) const { return now - begun_ >= longest_lag; }

    struct Match {
        Image slide;
        /// Set for the cells in which the picture was changing just then.
        Grid<std::uint8_t> unsettled;
    };
    /// The slide that a sheet is most like. There must be one.
    Match match(const Image& sheet) const;

private:
    struct Entry {
        Image slide;
        Millis since = 0;
        cv::Mat thumbnail;
    };

    cv::Mat thumbnail_of(const Image& image) const;

    Millis begun_;
    cv::Size grid_;
    SlideMaker maker_;
    cv::Mat white_;
    std::deque<Entry> entries_;
};

}  // namespace ludolog::camera
