#pragma once

#include <optional>
#include <string>

#include "replay/playback.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

struct Transport {
  double speed = 1;
  bool paused = false;
};

// What the pointer asked of the timeline in this frame.
struct TimelineRequest {
  // Set for as long as the track is held.
  std::optional<Duration> seek;
  std::optional<Control> control;
};

// The replay viewer's bar: a track marked with attempts, the time, and the keys as buttons.
class Timeline {
 public:
  static constexpr float kHeight = 100;

  // The playback must outlive it.
  Timeline(const replay::Playback& playback, std::string title);

  TimelineRequest draw(const Box& box, Transport transport, const Bindings& bindings) const;

 private:
  float share_of(Duration position) const;
  void draw_heading(const Box& row, Transport transport) const;
  void draw_marks(const Box& track) const;
  std::optional<Duration> draw_track(const Box& track) const;

  const replay::Playback& playback_;
  std::string title_;
  std::string tally_;
};

}  // namespace plusone::ui
