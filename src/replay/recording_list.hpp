#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "replay/recording.hpp"

namespace plusone::replay {

struct RecordingInfo {
  std::filesystem::path path;
  std::uintmax_t bytes = 0;
  // As in RecordingHeader.
  std::string started;
  Venue venue = Venue::dojo;
  // Empty for one that was cut short or is still being written.
  std::optional<RecordingTotals> totals;
  // Why it will not open, or empty.
  std::string problem;
};

// The recordings in a folder, newest first. Reads only each file's first and last line.
std::vector<RecordingInfo> list_recordings(const std::filesystem::path& folder);

}  // namespace plusone::replay
