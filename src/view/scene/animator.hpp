#pragma once

#include <optional>

#include "sim/combat/state/fight.hpp"
#include "view/art/parts.hpp"
#include "view/pose/poses.hpp"

namespace plusone::view {

// The stretch of a strike that its weapon has just passed through.
struct Swing {
  const Strike* strike = nullptr;
  float tail = -1;
  float head = -1;
  float opacity = 0;
};

struct Animation {
  Pose pose;
  Expression expression = Expression::calm;
  float spin = 0;        // degrees about the upright axis
  float tumble = 0;      // degrees head over heels, forwards
  float step_in = 0;     // how far it has stepped in to meet its target, from 0 to 1
  float whitening = 0;   // just after being hit
  float afterimage = 0;  // of the wind-up that an instant move skipped
  bool dazed = false;
  Swing swing;
  float stride = 0;  // in whole cycles
  float pace = 0;    // from standing to walking, 0 to 1
};

// Moves one fighter's body. The pose follows from the fight's state; the little that it remembers
// only smooths one activity into the next and plays out reactions.
class Animator {
 public:
  // `stop` is the hit-stop: how long both bodies hold still.
  void note_blow_taken(Instant at, Outcome outcome, Duration stop, vec2 place);
  void note_blow_dealt(Instant at, Duration stop);

  Animation animate(const Fight& fight, const Fighter& fighter, const Costume& costume);

  // Where to draw the fighter, which trails its true place during a hit-stop.
  vec2 drawn_place(const Fight& fight, const Fighter& fighter) const;

 private:
  enum class Activity : std::uint8_t { free, stance, guarding, moving, stunned, down, dead };
  struct Clip {
    Activity activity = Activity::free;
    Instant began;
    float fade_in = 0;  // seconds
    Animation animation;
  };
  struct Impact {
    Instant at;
    Duration stop{};
    Outcome outcome{};
    vec2 place{};
  };

  Clip choose_clip(const Fight& fight, const Fighter& fighter, const Costume& costume) const;
  Clip move_clip(const Fight& fight, const Fighter& fighter, Grip grip) const;
  static Clip step_clip(const Fight& fight, const Fighter& fighter, const Costume& costume);
  static std::optional<Clip> reflex_clip(const Fight& fight, const Fighter& fighter,
                                         const Costume& costume);
  static Clip free_clip(const Fight& fight, const Fighter& fighter, Grip grip);
  // Seconds of motion since `began`, which a blow taken at that instant delays.
  float time_since(Instant began, Instant now) const;
  void add_steps(Animation& animation, const Fight& fight, const Fighter& fighter,
                 const Build& build, bool can_walk);

  std::optional<Impact> taken_;
  std::optional<Impact> dealt_;
  std::optional<Clip> shown_;
  Pose fading_from_;
  Instant fade_began_;
  Instant last_time_;
  float stride_ = 0;  // in whole cycles
  vec2 gait_{};       // smoothed velocity: forward and sideways
};

}  // namespace plusone::view
