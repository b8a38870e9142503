#pragma once

#include <string_view>

namespace plusone {

// A test keeps this equal to the version in CMakeLists.txt.
inline constexpr std::string_view kProgramVersion = "0.1.0";

}  // namespace plusone
