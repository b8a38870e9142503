#pragma once

#include <memory>
#include <vector>

#include "sim/combat/state/fight.hpp"
#include "sim/match/setup.hpp"

namespace plusone {

// Works through a scenario's steps in order.
class Script {
 public:
  explicit Script(const std::vector<Step>& steps);

  bool used_up() const { return next_ == steps_->size(); }

  // When the next step is due as the fight stands, or kNever while that is not yet known.
  Instant next_moment(const Fight& fight) const;
  Order take();
  // The coming steps that are timed for this very instant.
  std::span<const Step> steps_at(Instant time) const;

 private:
  std::shared_ptr<const std::vector<Step>> steps_;
  std::size_t next_ = 0;
};

}  // namespace plusone
