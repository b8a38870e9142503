#include "client/modes/live_play.hpp"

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

bool LivePlay::press(KeyPress key) {
  if (key.control == ui::Control::confirm && march()) return true;
  return live_.press(key) || tools_.press(key);
}

const ui::HudLayout& LivePlay::draw() {
  const ui::HudLayout& layout =
      ui_.display.draw_hud(live_.shown(), {.with_strip = tools_.has_strip(),
                                           .discreet = tools_.blind(),
                                           .frame_log = &tools_.frame_log(),
                                           .logged_until = live_.fight().now});
  if (tools_.has_strip()) tools_.draw_strip(layout.strip);
  tools_.offer_tuning(ui_.dock);
  tools_.offer_statistics(ui_.dock);
  ui_.display.add_status(live_.time().status(ui_.bindings, live_.fight().now));
  ui_.display.add_status(tools_.status(ui_.bindings));
  if (live_.session().match().has_bot()) {
    ui_.display.add_status(
        ui::Phrase(ui::Font::bold).words("A bot is playing", ui::colour::kMuted));
  } else {
    offer_to_march();
  }
  return layout;
}

void LivePlay::offer_to_march() {
  if (!march_destination(live_.fight()) || live_.fight().waves.value().number == 0) return;
  ui_.display.draw_hint(ui::Phrase(ui::Font::bold)
                            .words("The way is clear", ui::colour::kGood)
                            .key(ui_.bindings.label(ui::Control::confirm))
                            .words("March on"));
}

bool LivePlay::march() {
  const std::optional<Instant> destination = march_destination(live_.fight());
  if (!destination) return false;
  // The wait is neither walked, heard nor seen. Its last tick is, as the foes arrive in it.
  if (!live_.session().match().has_bot()) live_.steer({});
  const float volume = std::exchange(ui_.display.scene().options().volume, 0.0F);
  live_.advance_fight(std::max(Duration::zero(), *destination - live_.fight().now - kTick));
  ui_.display.cut();
  ui_.display.scene().options().volume = volume;
  live_.advance_fight(*destination - live_.fight().now);
  return true;
}

void LivePlay::march_if_bot_plays() {
  const Fight& fight = live_.fight();
  if (live_.session().match().has_bot() && march_destination(fight) &&
      fight.now - clear_since(fight) > kBotsBreath) {
    march();
  }
}

Setup LivePlay::next_match(Setup setup) {
  setup.seed = next_seed_++;
  if (demo_) setup.bot = default_bot(live_.tuning());
  return setup;
}

}  // namespace plusone::client
