#include "workbench/camera/slide_history.hpp"

namespace ludolog::camera {
namespace {

constexpr int thumbnail_cell = 4;

/// With a mean of 0 and a length of 1, so that the product of two is their correlation.
cv::Mat standardised(const cv::Mat& values) {
    cv::Mat result = values - cv::mean(values);
    cv::normalize(result, result);
    return result;
}

}  // namespace

SlideHistory::SlideHistory(const Reader& reader, Millis now)
    : begun_(now),
      grid_(reader.grid()),
      maker_(reader.sheet_size()),
      white_(thumbnail_of(reader.white()) + 1) {}

cv::Mat SlideHistory::thumbnail_of(const Image& image) const {
    cv::Mat green;
    cv::extractChannel(image, green, 1);
    cv::resize(green, green, grid_ * thumbnail_cell, 0, 0, cv::INTER_AREA);
    green.convertTo(green, CV_32F);
    return green;
}

void SlideHistory::add(const Scene& scene, Millis now) {
    const Image slide = maker_(scene);
    if (entries_.empty() || entries_.back().slide.data != slide.data)
        entries_.push_back({slide, now, thumbnail_of(slide)});
    while (entries_.size() > 1 && entries_[1].since < now - longest_lag) entries_.pop_front();
}

SlideHistory::Match SlideHistory::match(const Image& sheet) const {
    std::size_t best = 0;
    if (entries_.size() > 1) {
        const cv::Mat seen = standardised(thumbnail_of(sheet) / white_);
        std::vector<double> likeness;
        likeness.reserve(entries_.size());
        for (const Entry& entry : entries_) likeness.push_back(seen.dot(standardised(entry.thumbnail)));
        best =
            static_cast<std::size_t>(std::max_element(likeness.begin(), likeness.end()) - likeness.begin());
    }
    // The shutter may have been open from the slide before to the slide after.
    constexpr double noticeable = 16;
    Match found{entries_[best].slide, {grid_.width, grid_.height}};
    for (const std::size_t other : {best - 1, best + 1}) {
        if (other >= entries_.size()) continue;
        std::vector<cv::Point> changes;
        cv::findNonZero(cv::abs(entries_[other].thumbnail - entries_[best].thumbnail) > noticeable, changes);
        for (const cv::Point change : changes)
            found.unsettled[Cell{change.x / thumbnail_cell, change.y / thumbnail_cell}] = 1;
    }
    return found;
}

}  // namespace ludolog::camera
