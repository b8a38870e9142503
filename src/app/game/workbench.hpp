#pragma once

#include "app/game/live_fight.hpp"
#include "app/game/tuning_reloader.hpp"
#include "ui/dock.hpp"
#include "ui/hud/hud.hpp"
#include "ui/stats/stats_panel.hpp"
#include "ui/tuning/tuning_panel.hpp"

namespace plusone::app {

// Where the tuning panel saves when no --tuning file was given, and `play` then starts from.
std::filesystem::path saved_tuning_file(const storage::UserDirs& dirs);

// The designer's tools on the live fight: the tuning panel, hot reload and the statistics.
class Workbench : public FightListener {
 public:
  Workbench(storage::TuningFiles files, const storage::UserDirs& dirs, LiveFight& live,
            ui::Notices& notices);

  void applied(const TimedInput& input) override { stats_.log().add(input.input); }
  void observe(const Event& event) override;
  // The live fight has adopted another session.
  void follow_new_session();

  // Gives the fight the panel's edits and what has changed on disk.
  void update();
  bool press(KeyPress key);

  void offer_tuning(ui::Dock& dock);
  void offer_statistics(ui::Dock& dock);
  bool has_strip() const { return has_presses_ && !blind(); }
  void draw_strip(const ui::Box& box) { stats_.draw_strip(ui::Canvas::over_scene(), box); }
  std::optional<ui::Phrase> status(const ui::Bindings& bindings) const;

  // While true, nothing on screen may show a tuned value.
  bool blind() const { return tuning_.blind(); }

 private:
  LiveFight& live_;
  ui::Notices& notices_;
  TuningReloader reloader_;
  ui::TuningPanel tuning_;
  ui::StatsPanel stats_;
  bool has_presses_ = false;
};

}  // namespace plusone::app
