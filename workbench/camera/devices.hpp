#pragma once

#include <vector>

#include "persistence/system/file.hpp"

namespace ludolog::camera {

struct Device {
    /// Where there is one, a name that stays the same when it is plugged in again.
    fs::path path;
    std::string name;
};

inline bool names_a_camera(const fs::path& source) {
    return source.empty() || source.native().starts_with("/dev/");
}

/// The cameras that are plugged in.
std::vector<Device> list_cameras();

}  // namespace ludolog::camera
