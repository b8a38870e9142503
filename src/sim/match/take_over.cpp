#include "sim/match/take_over.hpp"

namespace plusone {

std::vector<Input> take_over_inputs(const Fight& fight) {
  std::vector<Input> inputs{TakeOver{}};
  if (FighterSetup player = fight.player().setup; player.names_a_tier()) {
    player.ai.reset();
    inputs.emplace_back(Refit{kPlayer, player});
  }
  return inputs;
}

Setup played_by_hand(Setup setup) {
  setup.bot.reset();
  setup.fighters.front().ai.reset();
  std::erase_if(setup.steps, [](const Step& step) { return step.by == kPlayer; });
  return setup;
}

}  // namespace plusone
