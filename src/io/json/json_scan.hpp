#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace plusone::io {

inline constexpr std::size_t kMaxNesting = 64;
inline constexpr std::size_t kMaxJsonItems = 2'000'000;  // keys and values together

// A text and where it came from.
struct Source {
  std::string name;
  std::string text;
  std::size_t first_line = 1;  // 0 where lines mean nothing, as in a flag's value

  Place place_of(std::size_t offset) const;
};

// JSON as people write it, made ready for a strict parser that reports no positions.
struct Scan {
  std::string strict;               // comments and trailing commas blanked, so offsets still hold
  std::vector<std::size_t> starts;  // of each key and value, in order
  bool has_comments = false;
};

// Throws Error for an unclosed comment and beyond the limits above. Other faults are the parser's.
Scan scan_json(const Source& source);

}  // namespace plusone::io
