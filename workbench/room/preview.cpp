#include "workbench/room/preview.hpp"

#include <wx/image.h>

#include "workbench/camera/annotation.hpp"
#include "workbench/widgets/theme.hpp"

namespace ludolog::workbench {

bool Preview::show(const std::shared_ptr<const camera::Report>& report, const Box& room) {
    const cv::Size size = report && !report->frame.empty() ? report->frame.size() : cv::Size(16, 9);
    Box box =
        Placement::fitting(size.width, size.height, room)(Box{0, 0, 1.0 * size.width, 1.0 * size.height});
    box = {room.x, room.y, std::round(box.width), std::round(box.height)};
    if (report == report_ && box == box_) return false;
    report_ = report;
    box_ = box;
    bitmap_ = {};
    if (!report || report->frame.empty() || box.width < 2 || box.height < 2) return true;

    camera::Image frame = report->frame.clone();
    if (report->reader) annotate(frame, *report->reader, report->reading);
    annotate(frame, report->survey);
    wxImage image(scaled(box.width), scaled(box.height), false);
    const cv::Mat pixels(image.GetHeight(), image.GetWidth(), CV_8UC3, image.GetData());
    cv::resize(frame, frame, pixels.size(), 0, 0, cv::INTER_AREA);
    cv::cvtColor(frame, pixels, cv::COLOR_BGR2RGB);
    bitmap_ = wxBitmap(image);
    return true;
}

void Preview::paint(wxGraphicsContext& context) const {
    if (!is_empty())
        context.DrawBitmap(bitmap_, scaled(box_.x), scaled(box_.y), bitmap_.GetWidth(), bitmap_.GetHeight());
}

camera::Pixel Preview::pixel_at(Point point) const {
    const Point pixel = (point - box_.corner()) * (report_->frame.cols / box_.width);
    return {pixel.x, pixel.y};
}

}  // namespace ludolog::workbench
