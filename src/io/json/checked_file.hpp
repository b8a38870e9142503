#pragma once

#include <string>
#include <vector>

namespace plusone::io {

// What `plusone check` says of a file that it accepts.
struct CheckedFile {
  // What it was taken for, such as "a scenario with 4 steps".
  std::string summary;
  std::vector<std::string> warnings;
};

}  // namespace plusone::io
