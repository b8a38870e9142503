#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>

#include "platform/clock.hpp"

namespace plusone::platform {

// A key going down or up, as the system reports it.
struct KeyReport {
  std::uint16_t scan_code = 0;
  bool down = false;
  // The system's own time for it, in milliseconds. It is coarse, and wraps.
  std::uint32_t tick = 0;
};

// For a system that reports each key twice: at once to a thread that does nothing else, and to the
// window when that gets round to it. It carries the exact time from the one report to the other.
class KeyStamps {
 public:
  // The two reports of a key may fall on either side of one step of the system's time.
  static constexpr std::chrono::milliseconds kTickStep{16};
  static constexpr std::size_t kMostKept = 256;

  // For any thread.
  void add(const KeyReport& report, Instant at);

  // Empty if this very press was not added: the stamp of another is never given in its place.
  std::optional<Instant> take(const KeyReport& report);

 private:
  struct Stamp {
    KeyReport report;
    Instant at;
  };

  std::mutex mutex_;
  std::deque<Stamp> stamps_;
};

}  // namespace plusone::platform
