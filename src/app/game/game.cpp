#include "app/game/game.hpp"

namespace plusone::app {

Game::Game(PlayOptions play_options, storage::TuningFiles files, view::Sound sound)
    : options(std::move(play_options)),
      display(bindings, dock, sound),
      live(files.tuning(), notices, options.user_dirs.recordings()),
      workbench(std::move(files), options.user_dirs, live, notices),
      next_seed(options.seed) {}

bool Game::press_live(KeyPress key) {
  return live.press(key) || workbench.press(key);
}

const ui::HudLayout& Game::draw_live() {
  const ui::HudLayout& layout = display.draw_hud(
      live.fight(), {.with_strip = workbench.has_strip(), .discreet = workbench.blind()});
  if (workbench.has_strip()) workbench.draw_strip(layout.strip);
  workbench.offer_tuning(dock);
  workbench.offer_statistics(dock);
  display.add_status(live.time().status(bindings, live.fight().now));
  display.add_status(workbench.status(bindings));
  if (live.session().match().has_bot()) {
    display.add_status(ui::Phrase(ui::Font::bold).words("A bot is playing", ui::colour::kMuted));
  }
  return layout;
}

Setup Game::next_match(Setup setup) {
  setup.seed = next_seed++;
  if (options.demo) setup.bot = default_bot(live.tuning());
  return setup;
}

}  // namespace plusone::app
