#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace plusone {

// Where a fault lies. Parts that are unknown stay empty or zero.
struct Place {
  std::string source;  // a file's path, or the flag that gave the text
  std::size_t line = 0;
  std::size_t column = 0;
  std::string key;
};

// Input that cannot be used, or a file that cannot be read or written. what() is a whole message
// for the user, as "file:line:column: key: cause".
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(const Place& place, const std::string& cause);
};

}  // namespace plusone
