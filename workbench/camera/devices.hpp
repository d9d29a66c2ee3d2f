#pragma once

#include <vector>

#include "persistence/system/file.hpp"

namespace ludolog::camera {

struct Device {
    fs::path path;
    std::string name;
};

/// The cameras that are plugged in.
std::vector<Device> list_cameras();

}  // namespace ludolog::camera
