#pragma once

#include <map>
#include <vector>

#include "view/scene/answer_captions.hpp"
#include "view/scene/frame.hpp"
#include "view/scene/layout.hpp"
#include "view/scene/scene.hpp"
#include "view/scene/timing_captions.hpp"

namespace plusone::view {

// The timing bars, verdicts, small bars and floating texts: what stays, for how long, and where.
class Captions {
 public:
  void observe(const Event& event, const Fight& fight);

  // Places everything inside `area` by the frame's camera, the most important first.
  void show(SceneFrame& frame, const Fight& fight, const Rect& area, float corners,
            const SceneOptions& options);

 private:
  struct Anchor {
    vec2 place{};
    float height = 0;
  };
  struct Popup {
    Message message;
    FighterId over{};
    Anchor anchor;
    float side = 0;  // which way it stands off from the body
    Instant began;
    float offset = 0;  // down the screen, in pixels of a 1280x720 window
  };
  struct PlateMemory {
    float health = 0;
    float lift = 0;
  };

  struct PhaseBanner {
    std::string title;
    std::string line;
    Instant began;
  };

  void add_condition(Instant at, const ConditionChanged& change, const Fight& fight);
  void show_banner(SceneFrame& frame, Layout& layout, const Rect& area, Instant now) const;
  void settle(Instant at, const Attempt& attempt, const Fight& fight);
  void add_popups(Instant at, const std::vector<Message>& messages, const Fight& fight,
                  FighterId over, std::optional<FighterId> away_from = {});
  void add_hit(Instant at, const Hit& hit, const Fight& fight);
  void name_effect(Instant at, const EffectFired& fired, const Fight& fight);
  void show_plates(SceneFrame& frame, Layout& layout, const Fight& fight);
  void show_popups(SceneFrame& frame, Layout& layout, Instant now);

  TimingCaptions timing_;
  AnswerCaptions answers_;
  std::optional<PhaseBanner> banner_;
  std::map<FighterId, PlateMemory> plates_;
  std::map<FighterId, Instant> effect_named_;
  std::vector<Popup> popups_;  // the newest first
  Instant last_shown_;
};

}  // namespace plusone::view
