#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "domain/scene/scene.hpp"

namespace ludolog {

enum class PictureKind { Png, Svg };

/// By an extension such as ".png", in any letter case.
std::optional<PictureKind> picture_kind_for(std::string_view extension);

/// The bytes of a picture file, on a transparent ground. One unit of the scene is one pixel,
/// unless that would make a PNG more than 6400 pixels across.
std::string encode_picture(const Scene& scene, PictureKind kind);

}  // namespace ludolog
