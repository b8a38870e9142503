#pragma once

#include "analysis/meter/frame_meter.hpp"
#include "client/live/showing.hpp"
#include "sim/match/input.hpp"
#include "ui/hud/answer_cards.hpp"
#include "ui/hud/hud.hpp"
#include "ui/kit/dock.hpp"
#include "ui/kit/notices.hpp"
#include "ui/kit/phrase.hpp"
#include "ui/panels/debug_panel.hpp"
#include "ui/panels/event_log.hpp"
#include "view/scene/scene.hpp"

namespace plusone::client {

struct HudChoice {
  // Units at the bottom that the mode draws in itself.
  float bottom_room = 0;
  bool with_strip = false;
  // Leaves out tuned figures, for a blind comparison.
  bool discreet = false;
  // Offers neither the help nor the menu.
  bool locked = false;
  // What the frame meter reads if it is on, and the time that the log has come to.
  const analysis::FrameLog* frame_log = nullptr;
  Instant logged_until;
};

// All that shows a fight, live or replayed: the scene, the HUD, the log and the debug view.
class FightDisplay {
 public:
  FightDisplay(const ui::Bindings& bindings, ui::Dock& dock, view::Sound sound);

  void observe(const Event& event, const Fight& fight);
  // The two halves of observe(), for a fight that is drawn ahead of what is final.
  void show(const Event& event, const Fight& fight);
  void log(const Event& event, const Fight& fight);
  void applied(const TimedInput& input, const Fight& fight);
  // The fight has jumped: forgets effects and sounds.
  void cut();
  void show_frame_meter(bool shown) { shows_frame_meter_ = shown; }
  // Whether the key of the menu returns from a viewer instead.
  void set_back_leaves(bool leaves) { back_leaves_ = leaves; }
  bool shows_frame_meter() const { return shows_frame_meter_; }
  // The meter that the last HUD had, if any.
  const std::optional<analysis::FrameMeter>& frame_meter() const { return frame_meter_; }
  void clear_log() { log_.clear(); }
  void note_frame(const ui::FrameCost& cost) { debug_.add(cost); }

  // For a mode's draw(). Also offers the log and the debug view.
  const ui::HudLayout& draw_hud(const Fight& fight, HudChoice choice);
  // For a screen without a HUD: the log and the debug view, and where the fighters should be seen.
  void offer_panels(const Fight& fight, bool discreet = false);
  // After draw_hud(), it replaces the stage of that layout.
  void set_stage(const ui::Box& stage);
  // Adds a line, such as "Paused", under the player's vitals for this frame.
  void add_status(std::optional<ui::Phrase> status);
  // One line of advice above the skill bar.
  void draw_hint(const ui::Phrase& hint);
  std::optional<ui::Control> take_click() { return hud_.take_click(); }
  // In the hint's place, once the fight is decided.
  void draw_outcome(const Fight& fight);
  // If the player has died: what killed them, at the top of `room`. Returns the room that is left.
  ui::Box draw_death(const ui::Screen& screen, const ui::Box& room, const Fight& fight) const;
  const std::optional<ui::CauseOfDeath>& cause_of_death() const { return deaths_.cause(); }

  // Ends the frame: draws the statuses and notices, and makes the picture behind the overlays.
  view::SceneFramePtr finish_frame(const Showing& showing, view::Presentation presentation,
                                   ui::Notices& notices);

  // Whether this frame has drawn a HUD so far.
  bool has_hud() const { return layout_.has_value(); }
  // Whether the last frame was of a fight, and not of a menu.
  bool had_hud() const { return had_hud_; }

  view::Scene& scene() { return scene_; }

 private:
  void draw_statuses(const ui::Box& stage);
  void draw_notices(ui::Notices& notices, const ui::Box& stage) const;

  const ui::Bindings& bindings_;
  ui::Dock& dock_;
  view::Scene scene_;
  ui::Hud hud_;
  ui::EventLog log_;
  ui::DeathWatch deaths_;
  ui::DebugPanel debug_;
  bool back_leaves_ = false;
  bool shows_frame_meter_ = false;
  std::optional<analysis::FrameMeter> frame_meter_;
  // Of this frame, if it has a HUD.
  std::optional<ui::HudLayout> layout_;
  bool had_hud_ = true;
  ui::Point under_player_{};
  std::optional<ui::Box> stage_;
  std::vector<ui::Phrase> statuses_;
};

}  // namespace plusone::client
