#pragma once

#include "domain/core/result.hpp"
#include "persistence/system/file.hpp"
#include "workbench/camera/image.hpp"

namespace ludolog::camera {

/// Throws FileError if the file cannot be read, and refuses one that is no picture.
Result<Image> load_photo(const fs::path& path);

std::string encode_png(const Image& image);

}  // namespace ludolog::camera
