// Frame data as the table of `plusone tables frames`.
#pragma once

#include <span>

#include "analysis/handoff/frame_data.hpp"
#include "io/table/table.hpp"

namespace plusone::analysis {

enum class FrameLayout : std::uint8_t {
  // A column for each figure, such as stun_ms and stun_frames.
  for_programs,
  // Both in one cell, the windows in words, and no column that is empty.
  for_reading,
};

// The rows of each query in turn. Throws Error for a negative Focus.
io::Table frames_table(const Tuning& tuning, std::span<const FrameQuery> queries,
                       FrameLayout layout);

// Such as "700..950ms 42..57f".
std::string span_in_words(const FrameCounter& counter, Window window);

}  // namespace plusone::analysis
