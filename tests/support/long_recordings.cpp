#include "support/long_recordings.hpp"

#include <sys/resource.h>

#include "support/paths.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::test {

std::filesystem::path recording_of_hours(std::int64_t hours) {
  static const ScratchDir folder;
  std::filesystem::path file = folder / (std::to_string(hours) + "h.jsonl");
  if (!exists(file)) write_long_recording(file, shipped_tuning(), std::chrono::hours(hours));
  return file;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace plusone::test
