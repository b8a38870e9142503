#pragma once

#include <cstddef>
#include <string>

#include "base/error.hpp"

namespace plusone::io {

// A text and where it came from.
struct Source {
  std::string name;
  std::string text;
  std::size_t first_line = 1;  // 0 where lines mean nothing, as in a flag's value

  Place place_of(std::size_t offset) const;
};

struct StrictJson {
  std::string text;
  bool had_comments = false;
};

// Blanks what people write and the parser refuses: comments, odd spaces and trailing commas. Every
// other byte keeps its offset. Throws Error for an unclosed comment or a zero byte.
StrictJson to_strict_json(const Source& source);

}  // namespace plusone::io
