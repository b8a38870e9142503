// An exchange in the frames of the target platform. Frame 0 is the exchange's first instant, and
// what happens between two frames shows in the later one, as it would in a game that runs on them.
#pragma once

#include <string>

#include "analysis/meter/frame_log.hpp"

namespace plusone::analysis {

struct MeterRun {
  FighterState state{};
  std::int64_t first{};
  std::int64_t frames{};

  bool operator==(const MeterRun&) const = default;
};

// In frames, as the frame data counts them.
struct MeterMove {
  std::string title;
  std::int64_t startup{};
  std::int64_t recovery{};

  bool operator==(const MeterMove&) const = default;
};

struct MeterRow {
  std::string name;
  std::vector<MeterRun> runs;
  std::optional<MeterMove> last_move;
  // How many frames sooner than the other this fighter is free after the last blow.
  std::optional<std::int64_t> advantage;

  bool operator==(const MeterRow&) const = default;
};

// One of the player's. It may lie ahead, and may hold no frame.
struct MeterWindow {
  std::string title;
  std::int64_t first{};
  std::int64_t frames{};
  Verdict verdict = Verdict::no_press;
  // A reflex's opens at every blow, and matters less unless it was tried.
  bool minor = false;

  bool operator==(const MeterWindow&) const = default;
};

// One of the player's. If it was judged, its frame is the one in which that happened.
struct MeterPress {
  std::int64_t frame{};
  Move move{};
  std::optional<Attempt> attempt;

  bool operator==(const MeterPress&) const = default;
};

struct FrameMeter {
  double fps{};
  // Those that have passed. Zero before the first exchange.
  std::int64_t frames{};
  // Both fighters are free, and nothing changes until one of them acts.
  bool still = true;
  MeterRow player;
  MeterRow foe;
  std::vector<MeterWindow> windows;
  std::vector<MeterPress> presses;

  bool operator==(const FrameMeter&) const = default;
};

FrameMeter frame_meter(const FrameLog& log, Instant now);

}  // namespace plusone::analysis
