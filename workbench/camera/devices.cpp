#include "workbench/camera/devices.hpp"

#include <algorithm>
#include <fstream>

namespace ludolog::camera {
namespace {

std::string first_line(const fs::path& path) {
    std::string line;
    std::getline(std::ifstream(path), line);
    return line;
}

fs::path lasting_name(const fs::path& device) {
    std::error_code ignored;
    for (const fs::path& link : fs::directory_iterator("/dev/v4l/by-id", ignored)) {
        if (fs::canonical(link, ignored) == device) return link;
    }
    return device;
}

}  // namespace

std::vector<Device> list_cameras() {
    std::vector<Device> cameras;
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator("/sys/class/video4linux", ignored)) {
        // A webcam has a second device, for data about its frames.
        if (entry.filename().native().starts_with("video") && first_line(entry / "index") == "0")
            cameras.push_back({lasting_name("/dev" / entry.filename()), first_line(entry / "name")});
    }
    std::sort(cameras.begin(), cameras.end(),
              [](const Device& a, const Device& b) { return a.path < b.path; });
    return cameras;
}

}  // namespace ludolog::camera
