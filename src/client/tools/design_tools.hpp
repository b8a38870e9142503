#pragma once

#include "analysis/meter/frame_log.hpp"
#include "client/live/live_fight.hpp"
#include "client/tools/lab_tool.hpp"
#include "client/tools/stats_tool.hpp"
#include "client/tools/tuning_reloader.hpp"
#include "client/tools/tuning_tool.hpp"
#include "ui/hud/hud.hpp"
#include "ui/kit/dock.hpp"
#include "ui/panels/moves/move_editor.hpp"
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

  void applied(const TimedInput& input) override;
  void observe(const Event& event) override;
  // The live fight has adopted another session.
  void follow_new_session();
  // Plays on from a replay. Its values become one step of the tuning's history, and the designer's
  // own entries stay, though their ids may change. Returns whether any value differs.
  bool take_over(Session session, bool paused);

  // Plays on with a file's or a link's values, as one step of the history, and returns how many it
  // has. Throws Error, and then nothing has changed.
  std::size_t take_values(const io::TuningLayer& layer, TuningTool::Over over);

  // Gives the fight the panel's edits and what has changed on disk.
  void update();
  bool press(KeyPress key);
  // Whether quitting now would lose tuned values.
  bool has_unsaved_edits() const { return tuning_.has_unsaved_edits(); }

  // The tuning panel and the move editor.
  void offer_tuning(ui::Dock& dock);
  void offer_statistics(ui::Dock& dock);
  void offer_lab(ui::Dock& dock);
  // A run that was chosen in the Lab panel, once it is ready for the viewer.
  std::optional<LabReplay> take_lab_replay() { return lab_.take_replay(); }
  TuningTool& tuning() { return tuning_; }
  LabTool& lab() { return lab_; }
  StatsTool& stats() { return stats_; }
  const analysis::FrameLog& frame_log() const { return frame_log_; }
  bool has_strip() const { return has_presses_ && !blind(); }
  void draw_strip(const ui::Box& box);
  std::optional<ui::Phrase> status(const ui::Bindings& bindings) const;

  // While true, nothing on screen may show a tuned value.
  bool blind() const { return conceals_; }

  // A lesson or a drill plays under values of its own. Meanwhile the designer's are kept here, and
  // edits and reloads wait. `conceal` hides every tuned value.
  void set_tuning_aside(bool conceal);
  void bring_tuning_back();
  // A study goes further: it brings sessions of its own, which the statistics do not follow.
  void lend_to_study();
  void take_back_from_study();
  // The designer's, also while it is set aside.
  const SharedTuning& own_tuning() const { return aside_ ? aside_ : live_.session().tuning(); }
  const io::TuningFiles& files() const { return reloader_.files(); }

 private:
  std::string step_history(ui::Control control);
  void draw_move_editor(const ui::Bindings& bindings);
  void put_down_withdrawn_weapon();
  void reload();
  void put_down_exercise_entries();

  LiveFight& live_;
  ui::Notices& notices_;
  TuningReloader reloader_;
  TuningTool tuning_;
  StatsTool stats_;
  LabTool lab_;
  analysis::FrameLog frame_log_{live_.fight()};
  ui::TuningPanel tuning_panel_;
  ui::MoveEditor move_editor_;
  ui::StatsPanel stats_panel_;
  bool has_presses_ = false;
  SharedTuning aside_;
  bool conceals_ = false;
  bool in_study_ = false;
  // The inputs with which a session is adopted are no part of the one before it.
  bool adopting_ = false;
};

}  // namespace plusone::client
