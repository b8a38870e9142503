// In a crowd, those who have nothing to do with the player are extras. They get no bars and no
// captions, which would only hide the fight, and may be drawn more cheaply.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone::view {

class Extras {
 public:
  explicit Extras(const Fight& fight);

  bool has(const Fighter& fighter) const;
  // Whether it happens to extras alone.
  bool has(const Event& event) const;

 private:
  const Fight& fight_;
  bool is_crowd_;
  const Fighter* in_focus_;
};

}  // namespace plusone::view
