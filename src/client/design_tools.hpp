#pragma once

#include "client/live_fight.hpp"
#include "client/tuning_reloader.hpp"
#include "ui/hud/hud.hpp"
#include "ui/kit/dock.hpp"
#include "ui/panels/lab/lab_panel.hpp"
#include "ui/panels/stats/stats_panel.hpp"
#include "ui/panels/tuning/tuning_panel.hpp"

namespace plusone::client {

// Where the tuning panel saves when no --tuning file was given, and `play` then starts from.
std::filesystem::path saved_tuning_file(const os::UserDirs& dirs);

// The designer's tools on the live fight: the tuning panel, hot reload, statistics and the lab.
class DesignTools : public FightListener {
 public:
  DesignTools(io::TuningFiles files, const os::UserDirs& dirs, LiveFight& live,
              ui::Notices& notices);

  void applied(const TimedInput& input) override { stats_.log().add(input); }
  void observe(const Event& event) override;
  // The live fight has adopted another session.
  void follow_new_session();
  // Plays on from a replay. Its values become one step of the tuning's history, and the designer's
  // own entries stay, though their ids may change. Returns whether any value differs.
  bool take_over(Session session, bool paused);

  // Gives the fight the panel's edits and what has changed on disk.
  void update();
  bool press(KeyPress key);

  void offer_tuning(ui::Dock& dock);
  void offer_statistics(ui::Dock& dock);
  void offer_lab(ui::Dock& dock);
  // The viewer on a run that was chosen in the Lab panel, once it is ready; else empty.
  ModeFactory take_lab_replay();
  ui::TuningPanel& tuning() { return tuning_; }
  ui::LabPanel& lab() { return lab_; }
  bool has_strip() const { return has_presses_ && !blind(); }
  void draw_strip(const ui::Box& box) { stats_.draw_strip(ui::Canvas::over_scene(), box); }
  std::optional<ui::Phrase> status(const ui::Bindings& bindings) const;

  // While true, nothing on screen may show a tuned value.
  bool blind() const { return tuning_.blind() || conceals_; }
  // The fight is being played under one of a blind test's sides.
  bool in_blind_test() const { return tuning_.blind() && !aside_; }

  // A lesson or a drill plays under values of its own. Meanwhile the designer's are kept here, and
  // edits and reloads wait. `conceal` makes the bench blind.
  void set_tuning_aside(bool conceal);
  void bring_tuning_back();
  // The designer's, also while it is set aside.
  const SharedTuning& own_tuning() const { return aside_ ? aside_ : live_.session().tuning(); }
  const io::TuningFiles& files() const { return reloader_.files(); }

 private:
  std::string step_history(ui::Control control);
  void put_down_exercise_entries();

  LiveFight& live_;
  ui::Notices& notices_;
  TuningReloader reloader_;
  ui::TuningPanel tuning_;
  ui::StatsPanel stats_;
  ui::LabPanel lab_;
  bool has_presses_ = false;
  SharedTuning aside_;
  bool conceals_ = false;
};

}  // namespace plusone::client
