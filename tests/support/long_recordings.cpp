#include "support/long_recordings.hpp"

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

}  // namespace plusone::test
