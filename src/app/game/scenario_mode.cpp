#include "app/game/scenario_mode.hpp"

#include "app/game/game.hpp"

namespace plusone::app {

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
  if (const auto winner = game_.live.fight().winner) {
    const bool won = winner == Side::player;
    game_.display.draw_hint(
        ui::Phrase(ui::Font::bold)
            .words(won ? "Victory" : "Defeat", won ? ui::colour::kGold : ui::colour::kBad)
            .key(game_.bindings.label(ui::Control::reset))
            .words("Again"));
  }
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

}  // namespace plusone::app
