#pragma once

#include <algorithm>

#include "sim/combat/state/fight.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone {

// Anyone can walk into a strike at an area while it is being wound up. This knows when each fighter
// first could, so that nobody is looked at before then.
class AreaWatch {
 public:
  // Needed before any other call about this fighter.
  void make_room_for(FighterId id);

  // For each fighter who has changed.
  void notice(const Fight& fight, const Fighter& fighter);
  // For one who may no longer know what it has seen.
  void look_afresh(FighterId id) {
    if (!strikers_.empty()) looks_.set(id, kStart);
  }

  // Calls `is_news(striker, victim)` wherever a strike is coming at someone who may not have seen
  // it. After a false, that pair is left alone until either changes.
  template <class IsNews>
  void look(const Fight& fight, IsNews is_news) {
    if (looks_.earliest() > fight.now) return;
    looks_.move_those_due(fight.now, due_);
    for (const FighterId id : due_) {
      due_.erase(id);
      Instant next = kNever;
      for (const FighterId by : strikers_) {
        const Instant entry = earliest_entry(fight, fight[by], fight[id]);
        const bool is_under = entry == fight.now && is_coming_at(fight, fight[by], fight[id]);
        if (!is_under || is_news(fight[by], fight[id])) next = std::min(next, entry);
      }
      looks_.set(id, next);
    }
  }

 private:
  // If both hold their course, `other` is not under the strike before then.
  static Instant earliest_entry(const Fight& fight, const Fighter& striker, const Fighter& other);

  FighterSet strikers_;
  Timetable looks_;
  // Empty between calls.
  FighterSet due_;
};

}  // namespace plusone
