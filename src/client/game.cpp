#include "client/game.hpp"

#include <algorithm>

namespace plusone::client {
namespace {

constexpr std::chrono::milliseconds kBotsBreath{1800};

// When the last foe fell, or the rest began.
Instant clear_since(const Fight& fight) {
  const Waves& waves = fight.waves.value();
  Instant since = waves.rest ? waves.rest->began : kStart;
  for (const Fighter& fighter : fight.fighters)
    since = std::max(since, fighter.died.value_or(kStart));
  return since;
}

}  // namespace

Game::Game(PlayOptions play_options, io::TuningFiles files, view::Sound sound)
    : options(std::move(play_options)),
      settings(options, notices, [this](const auto& before) { apply_settings(before); }),
      display(bindings, dock, sound),
      live(files.tuning(), notices, options.user_dirs.recordings()),
      tools(std::move(files), options.user_dirs, live, notices),
      save(options.demo ? std::nullopt : std::optional(io::SaveFile(options.user_dirs.save())),
           notices),
      diary(options.demo ? std::nullopt : std::optional(io::DiaryFile(options.user_dirs)), notices),
      next_seed(options.seed) {
  apply_settings({});
}

void Game::apply_settings(const io::Settings& before) {
  if (settings->game_speed != before.game_speed) live.set_usual_speed(settings->game_speed);
  live.set_lag(settings->lag);
  bindings.follow(*settings);
  view::SceneOptions& scene = display.scene().options();
  scene.volume = static_cast<float>(settings->volume);
  scene.ui_scale = static_cast<float>(settings->interface_scale);
  scene.safe_palette = settings->colour_blind;
  scene.shake = settings->shake;
  scene.flashes = settings->flashes;
}

bool Game::press_live(KeyPress key) {
  if (key.control == ui::Control::confirm && march()) return true;
  return live.press(key) || tools.press(key);
}

const ui::HudLayout& Game::draw_live() {
  const ui::HudLayout& layout =
      display.draw_hud(live.shown(), {.with_strip = tools.has_strip(), .discreet = tools.blind()});
  if (tools.has_strip()) tools.draw_strip(layout.strip);
  tools.offer_tuning(dock);
  tools.offer_statistics(dock);
  display.add_status(live.time().status(bindings, live.fight().now));
  display.add_status(tools.status(bindings));
  if (live.session().match().has_bot()) {
    display.add_status(ui::Phrase(ui::Font::bold).words("A bot is playing", ui::colour::kMuted));
  } else if (march_destination(live.fight()) && live.fight().waves.value().number > 0) {
    display.draw_hint(ui::Phrase(ui::Font::bold)
                          .words("The way is clear", ui::colour::kGood)
                          .key(bindings.label(ui::Control::confirm))
                          .words("March on"));
  }
  return layout;
}

bool Game::march() {
  const std::optional<Instant> destination = march_destination(live.fight());
  if (!destination) return false;
  // The wait is neither walked, heard nor seen. Its last tick is, as the foes arrive in it.
  if (!live.session().match().has_bot()) live.steer({});
  const float volume = std::exchange(display.scene().options().volume, 0.0F);
  live.advance_fight(std::max(Duration::zero(), *destination - live.fight().now - kTick));
  display.cut();
  display.scene().options().volume = volume;
  live.advance_fight(*destination - live.fight().now);
  return true;
}

void Game::march_if_bot_plays() {
  const Fight& fight = live.fight();
  if (live.session().match().has_bot() && march_destination(fight) &&
      fight.now - clear_since(fight) > kBotsBreath) {
    march();
  }
}

Setup Game::next_match(Setup setup) {
  setup.seed = next_seed++;
  if (options.demo) setup.bot = default_bot(live.tuning());
  return setup;
}

}  // namespace plusone::client
