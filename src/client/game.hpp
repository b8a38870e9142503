#pragma once

#include "client/design_tools.hpp"
#include "client/diary_store.hpp"
#include "client/fight_display.hpp"
#include "client/live_fight.hpp"
#include "client/options.hpp"
#include "client/save_store.hpp"
#include "client/settings_store.hpp"
#include "sim/match/dojo.hpp"
#include "ui/screens/arena/lobby.hpp"
#include "ui/screens/settings/hardware.hpp"

namespace plusone::client {

// What the modes share, and what lasts from one to the next.
struct Game {
  Game(PlayOptions play_options, io::TuningFiles files, view::Sound sound);

  // A mode that plays `live` calls these from its own press() and draw(). Between them they give
  // it the fight's keys, time controls, recording, the HUD, tuning and statistics.
  bool press_live(KeyPress key);
  const ui::HudLayout& draw_live();

  // With the field of an adventure clear, lets the wait for what comes next pass at once. Returns
  // whether it could.
  bool march();
  // For a mode's advance(): a bot marches on after a breath.
  void march_if_bot_plays();

  // `setup` as the next match should have it: a new seed, and the bot of --demo.
  Setup next_match(Setup setup);

  // Puts the settings into force. It is called at the start and after each change.
  void apply_settings(const io::Settings& before);

  const PlayOptions options;
  ui::Bindings bindings;
  ui::Hardware hardware;
  ui::Dock dock;
  ui::Notices notices;
  SettingsStore settings;
  FightDisplay display;
  LiveFight live;
  DesignTools tools;
  SaveStore save;
  DiaryStore diary;
  DojoOptions dojo;
  ui::Lobby arena{live.session().tuning()};
  std::uint64_t next_seed;

  // Set these to leave the mode or the game, or to open the menu. They take effect after the
  // present key or frame.
  ModeFactory next_mode;
  bool menu_wanted = false;
  bool quit = false;
  // Set this from draw() to have a key pressed for the mouse, as for a hint that was clicked.
  std::optional<ui::Control> clicked_key;
};

}  // namespace plusone::client
