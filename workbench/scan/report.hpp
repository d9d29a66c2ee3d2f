#pragma once

#include "domain/core/value.hpp"
#include "workbench/camera/reader.hpp"

namespace ludolog::scan {

// What `ludolog-scan` prints, for scripts and for people.

Value corners_as_value(const camera::BoardMap& map);
std::string corners_as_text(const camera::BoardMap& map);

Value::Object as_fields(const std::string& file, const camera::Reading& reading);
std::string as_text(const std::string& file, const camera::Reading& reading);

}  // namespace ludolog::scan
