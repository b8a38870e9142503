#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "io/tuning/tuning_files.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone {

using test::file_bytes;
using test::ScratchDir;
using test::shipped_tuning;
using test::write_file;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The message of the Error that the action throws.
inline std::string refusal(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(accepted)";
}

inline std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

}  // namespace plusone
