#pragma once

#include <map>

#include "view/scene/frame.hpp"
#include "view/scene/layout.hpp"
#include "view/scene/scene.hpp"

namespace plusone::view {

// The timing bars and the verdict: which stay, for how long, and where.
class TimingCaptions {
 public:
  void settle(Instant at, const Attempt& attempt, const Fight& fight);

  // The player's bars and verdict stay between the sides of `clear`.
  void show(SceneFrame& frame, Layout& layout, const Fight& fight, const Rect& clear,
            const SceneOptions& options);

 private:
  // A fighter's latest opening of one window, which lingers once it is settled.
  struct Report {
    Attempt attempt;
    vec2 place{};
    float height = 0;
    std::optional<Instant> settled;

    float age(Instant now) const;
    float opacity(Instant now) const;
    vec2 foot(const SceneFrame& frame, const Rect& clear) const;
  };
  struct Announcement {
    Report report;
    Message message;
  };
  using Key = std::pair<FighterId, WindowId>;

  static Report report_of(const Fight& fight, const Attempt& attempt);
  void update(const Fight& fight);
  bool is_outdated(const Report& verdict, Instant now) const;
  void follow(const Fight& fight, const Attempt& opening);
  static std::optional<BarView> bar_of(const Fight& fight, const Report& report,
                                       const SceneOptions& options);
  std::vector<const Report*> own_reports() const;
  Rect clear_of_prompt(const SceneFrame& frame, const Rect& stack);
  void show_verdict(SceneFrame& frame, Layout& layout, const Fight& fight, vec2 foot,
                    const SceneOptions& options) const;

  std::map<Key, Report> reports_;
  std::optional<Announcement> verdict_;
  float lift_ = 0;  // pixels
};

}  // namespace plusone::view
