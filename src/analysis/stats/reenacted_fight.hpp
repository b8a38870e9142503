#pragma once

#include "sim/match/session.hpp"

namespace plusone::analysis {

// A session's fight as its inputs and events show it. It knows what an attempt's own events leave
// out: who the target is, how it is wounded, and whether a skill could have been used.
class ReenactedFight {
 public:
  ReenactedFight(const SharedTuning& tuning, const Setup& setup)
      : fight_(tuning, setup.fighters, setup.seed) {}
  ReenactedFight(Fight fight, std::optional<Fight> saved)
      : fight_(std::move(fight)), saved_(std::move(saved)) {}

  void coast_to(Instant time);
  void follow(const Input& input);
  void follow(const Event& event);

  const Fight& fight() const { return fight_; }

 private:
  void refit(const Refit& refit);
  void follow_stun_lock(const Event& event);

  Fight fight_;
  std::optional<Fight> saved_;
};

}  // namespace plusone::analysis
