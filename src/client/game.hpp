#pragma once

#include "client/input/input_map.hpp"
#include "client/live/fight_display.hpp"
#include "client/live/live_fight.hpp"
#include "client/modes/live_play.hpp"
#include "client/stores/diary_store.hpp"
#include "client/stores/options.hpp"
#include "client/stores/save_store.hpp"
#include "client/stores/settings_store.hpp"
#include "client/tools/design_tools.hpp"
#include "client/tools/study_desk.hpp"
#include "meta/goal/goal.hpp"
#include "sim/match/dojo.hpp"
#include "ui/screens/arena/lobby.hpp"
#include "ui/screens/settings/hardware.hpp"

namespace plusone::client {

// The composition root: it owns the services, which last from one mode to the next. Only the loop
// sees it whole. A mode is given references to those that it uses.
struct Game {
  Game(PlayOptions play_options, io::TuningFiles files, view::Sound sound);

  UiServices ui_services() { return {bindings, dock, notices, display}; }
  PlayServices play_services() { return {ui_services(), live, tools, play}; }

  // A bot has none.
  std::optional<Goal> goal() const;

  // Puts the settings into force. It is called at the start and after each change.
  void apply_settings(const io::Settings& before);

  const PlayOptions options;
  InputMap bindings;
  ui::Hardware hardware;
  ui::Dock dock;
  ui::Notices notices;
  SettingsStore settings;
  FightDisplay display;
  LiveFight live;
  DesignTools tools;
  SaveStore save;
  DiaryStore diary;
  StudyDesk studies{options.user_dirs};
  DojoOptions dojo;
  ui::Lobby arena{live.session().tuning()};
  LivePlay play{ui_services(), live, tools, options};
};

// May throw, with a message for the user.
using ModeFactory = std::function<std::unique_ptr<Mode>(Game&)>;

ModeFactory mode_for(Destination destination);
// By its name for `--mode`. Throws Error for one that is unknown.
ModeFactory mode_named(std::string_view name);

}  // namespace plusone::client
