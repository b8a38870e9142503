#include <sys/resource.h>

#include "support/long_recordings.hpp"

namespace plusone::test {

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace plusone::test
