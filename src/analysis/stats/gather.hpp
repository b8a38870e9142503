// From the paths that a user names to the recordings that count.
#pragma once

#include "analysis/stats/session_stats.hpp"

namespace plusone::analysis {

enum class Subfolders : std::uint8_t { left_out, counted };

struct Gathered {
  // Oldest first, and each once.
  std::vector<SessionStats> sessions;
  // Whole messages: what is cut short, what is left out, and why.
  std::vector<std::string> warnings;
};

// A folder stands for the recordings in it that can be read. Throws Error for a named file
// that cannot, and for a folder without any.
Gathered gather_sessions(std::span<const std::filesystem::path> paths,
                         Subfolders subfolders = Subfolders::left_out);

// Keeps one of each recording, whatever its names, and returns a warning for each repeat.
std::vector<std::string> drop_copies(std::vector<SessionStats>& sessions);

// The recordings in the folder's subfolders at any depth, but for hidden and linked ones.
std::vector<std::filesystem::path> recordings_below(const std::filesystem::path& folder);

}  // namespace plusone::analysis
