#include "client/live/time_control.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "sim/timing/target_platform.hpp"

namespace plusone::client {
namespace {

constexpr std::array kSpeeds{0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0};

// The player's usual speed need not be one of the steps.
double neighbouring_speed(double speed, int direction) {
  if (direction > 0) {
    const auto above = std::ranges::upper_bound(kSpeeds, speed);
    return above == kSpeeds.end() ? speed : *above;
  }
  const auto from = std::ranges::lower_bound(kSpeeds, speed);
  return from == kSpeeds.begin() ? speed : *std::prev(from);
}

}  // namespace

Duration TimeControl::scale(Duration elapsed) {
  const double exact = static_cast<double>(elapsed.count()) * rate() + carried_;
  const double whole = std::floor(exact);
  carried_ = exact - whole;
  return Duration(static_cast<Duration::rep>(whole));
}

void TimeControl::change_speed(int direction) {
  speed_ = neighbouring_speed(speed_, direction);
}

bool TimeControl::press(KeyPress key) {
  switch (key.control) {
    case ui::Control::pause: paused_ = !paused_; return true;
    case ui::Control::step_frame:
    case ui::Control::step_millisecond: paused_ = true; return true;
    case ui::Control::slower: change_speed(-1); return true;
    case ui::Control::faster: change_speed(1); return true;
    case ui::Control::normal_speed: restore_usual_speed(); return true;
    default: return false;
  }
}

bool TimeControl::is_step(ui::Control control) {
  return control == ui::Control::step_frame || control == ui::Control::step_millisecond;
}

Duration TimeControl::take_step(ui::Control control, const Tuning& tuning, int direction) {
  if (control != ui::Control::step_frame) return direction * kFineStep;
  const TargetRules rate{.fps = counted_fps(tuning.target)};
  const Duration before = frame_time(rate, frames_stepped_);
  frames_stepped_ += direction;
  return frame_time(rate, frames_stepped_) - before;
}

std::optional<ui::Phrase> TimeControl::status(const ui::Bindings& bindings, Instant now) const {
  if (!paused() && speed_ == 1) return std::nullopt;
  ui::Phrase phrase(ui::Font::bold);
  if (paused_) {
    phrase.key(bindings.label(ui::Control::pause))
        .words("Paused", ui::colour::kGold)
        .words(fmt::format("{:.3f} s", to_seconds(now)));
  } else if (held_) {
    phrase.words("Paused", ui::colour::kGold).words("until you return");
  } else {
    if (speed_ != usual_speed_) phrase.key(bindings.label(ui::Control::normal_speed));
    phrase.words("Speed");
  }
  if (speed_ != 1) phrase.words(fmt::format("{:g}×", speed_), ui::colour::kGold);
  return phrase;
}

}  // namespace plusone::client
