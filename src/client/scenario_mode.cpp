#include "client/scenario_mode.hpp"

#include "client/game.hpp"

namespace plusone::client {

void ScenarioMode::advance(Duration elapsed) {
  game_.live.advance(elapsed);
  game_.march_if_bot_plays();
}

bool ScenarioMode::press(KeyPress key) {
  if (key.control != ui::Control::reset) return game_.press_live(key);
  game_.live.reset(setup_);
  return true;
}

void ScenarioMode::draw() {
  game_.draw_live();
  game_.display.draw_outcome(game_.live.fight());
}

Showing ScenarioMode::showing() const {
  return game_.live.showing();
}

ModeFactory scenario_of(Setup setup, std::string name) {
  return [setup = std::move(setup), name = std::move(name)](Game& game) {
    game.live.begin(setup);
    game.notices.say("scenario", name);
    return std::make_unique<ScenarioMode>(game, setup);
  };
}

}  // namespace plusone::client
