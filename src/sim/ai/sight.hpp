// All that a mind may know of another fighter: what the screen shows, once there was time to react.
#pragma once

#include <optional>

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Something that a fighter has shown since an instant, which tells one showing from the next.
struct Tell {
  Move move{};
  Instant since;
};

struct Sighting {
  FighterId id{};
  // From the observer.
  Vec2 offset;
  double distance{};
  double reach{};
  bool ranged{};
  bool down{};
  bool stunned{};
  int hp{};
  bool in_combo{};
  std::optional<Tell> charge;
  std::optional<Tell> stance;
};

Sighting sight(const Fight& fight, const Fighter& observer, const Fighter& other,
               Duration reaction);

bool is_open_to_attack(const Fight& fight, const Fighter& fighter);

// Standing foes within `range` of `centre`.
int foes_near(const Fight& fight, const Fighter& observer, Vec2 centre, double range);

// An ally of the observer who has a combo running on the target.
const Fighter* ally_in_combo(const Fight& fight, const Fighter& observer, FighterId target);

}  // namespace plusone
