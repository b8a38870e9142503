#pragma once

#include <vector>

#include "view/scene/flash_limiter.hpp"
#include "view/scene/frame.hpp"
#include "view/scene/scene.hpp"

namespace plusone::view {

// The sparks, dust, shake and flash that events leave behind.
class Impacts {
 public:
  void observe(const Event& event, const Fight& fight);

  // The flash limit outlives this, or a run of resets could beat it.
  void clear();

  // Adds the bursts and the flash, shakes the frame's camera, and limits its figures' whitening.
  void show(SceneFrame& frame, Instant now, Duration elapsed, const SceneOptions& options);

 private:
  void add_hit(Instant at, const Hit& hit, const Fight& fight);
  void add_condition(Instant at, const ConditionChanged& change, const Fight& fight);
  void add_area(const Event& event, const Fight& fight);
  void observe_adventure(const Event& event, const Fight& fight);
  Burst& add_at(BurstKind kind, const Fight& fight, FighterId who, RoleColor color, Instant at);
  void flash(const Burst& burst);
  void whiten(FighterId who);
  void shake(Instant at, float strength);

  std::vector<Burst> bursts_;
  AreaStrikes areas_;
  Instant shaken_;
  float shake_ = 0;  // pixels of a 1280x720 window
  // The flash runs on the wall clock, so that a pause does not hold it.
  Duration wall_time_{};
  Duration flashed_{};
  std::optional<Burst> flash_;
  // Those whose last hit the limiter let them light up for.
  std::vector<FighterId> may_whiten_;
  FlashLimiter limiter_;
};

}  // namespace plusone::view
