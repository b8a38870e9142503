// What the tuning panel's Share page can write or download. A browser has no command line, so each
// output of `plusone content` has a row here.
#pragma once

#include <functional>

#include "io/tuning/sheet_writer.hpp"

namespace plusone::client {

struct ContentExport {
  std::string label;
  // What it is for, in a sentence.
  std::string note;
  // It runs in a background job, and may throw Error.
  std::function<std::vector<io::NamedText>(const SharedTuning&)> make;
};

const std::vector<ContentExport>& content_exports();

}  // namespace plusone::client
