// Which reflex the player should press next, and when. The prompt over the hero and the warning
// sound both follow this.
#pragma once

#include <vector>

#include "view/common/reflexes.hpp"

namespace plusone::view {

struct Prompt {
  Answer answer;
  FighterId foe{};
  // The times of a press that succeeds.
  Instant opens;
  Instant closes;
  // What will keep even that press from working.
  std::optional<Refusal> obstacle;
  // Its press has been made too early. One that was in time has no prompt any more.
  bool spent{};

  Instant centre() const { return opens + (closes - opens) / 2; }
};

// The soonest first. It leaves out blows that will find the player stunned, a break-out that cannot
// be made, and in a drill all but the drill's window.
std::vector<Prompt> prompts_of(const Fight& fight);

}  // namespace plusone::view
