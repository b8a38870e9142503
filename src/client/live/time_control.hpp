#pragma once

#include <optional>

#include "base/time.hpp"
#include "client/input/key_press.hpp"
#include "sim/rules/tuning.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::client {

// Turns real time into fight time: the speed, the pause and the steps.
class TimeControl {
 public:
  static constexpr Duration kFineStep = std::chrono::milliseconds(1);

  // Exact at normal speed. At others the part of a microsecond is carried to the next call.
  Duration scale(Duration elapsed);

  // Takes the pause, speed and step keys. A step also pauses.
  bool press(KeyPress key);
  static bool is_step(ui::Control control);
  // How far a step key moves the clock: by a frame of the meter, or a fine step. A frame is no
  // whole number of ticks, so the steps are counted, and any number of them is exact.
  Duration take_step(ui::Control control, const Tuning& tuning, int direction = 1);
  // To the next speed up or down, by the sign of `direction`.
  void change_speed(int direction);
  void restore_usual_speed() { speed_ = usual_speed_; }
  // The speed of the settings, which the key for normal speed returns to.
  void set_usual_speed(double speed) { speed_ = usual_speed_ = speed; }
  void set_paused(bool paused) { paused_ = paused; }
  // A pause that is not the player's, and that leaves theirs as it is.
  void set_held(bool held) { held_ = held; }

  // A mode's own share of the player's speed, which has no status line.
  void set_slow_motion(double share) { slow_motion_ = share; }

  bool paused() const { return paused_ || held_; }
  bool held() const { return held_; }
  double speed() const { return speed_ * slow_motion_; }
  // Zero while paused.
  double rate() const { return paused() ? 0 : speed(); }

  // None while time runs as usual.
  std::optional<ui::Phrase> status(const ui::Bindings& bindings, Instant now) const;

 private:
  double speed_ = 1;
  double usual_speed_ = 1;
  double slow_motion_ = 1;
  double carried_ = 0;
  std::int64_t frames_stepped_ = 0;
  bool paused_ = false;
  bool held_ = false;
};

}  // namespace plusone::client
