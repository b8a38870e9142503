#pragma once

#include <functional>
#include <utility>

#include "client/live/fight_listener.hpp"
#include "client/live/practice_request.hpp"
#include "client/live/prediction.hpp"
#include "client/live/recording_control.hpp"
#include "client/live/showing.hpp"
#include "client/live/time_control.hpp"
#include "sim/match/session.hpp"

namespace plusone::client {

// The session that the keyboard plays, with its clock and its recording. It outlives the modes,
// so the tuning, the statistics and a recording carry on from one to the next.
//
// With a display lag the session runs behind the clock, so that a press meets the fight that the
// player saw, and a copy that is played on to the clock is drawn. With a negative lag the session
// keeps to the clock, and presses wait.
class LiveFight {
 public:
  LiveFight(const SharedTuning& tuning, ui::Notices& notices, std::filesystem::path recordings);

  void set_listener(FightListener* listener) { listener_ = listener; }
  // The viewer gets each event once, when shown() comes to it. The listener gets it when it is
  // final.
  void set_viewer(std::function<void(const Event&)> viewer) { viewer_ = std::move(viewer); }

  const Session& session() const { return session_; }
  // The fight that is judged and recorded, and the one to draw.
  const Fight& fight() const { return session_.fight(); }
  const Fight& shown() const { return lead_ > Duration::zero() ? prediction_.fight() : fight(); }
  const Tuning& tuning() const { return *session_.tuning(); }
  Showing showing() const;

  // Starts another kind of match: unpaused, and with no way back to a state saved in the last.
  void begin(const Setup& setup);
  // Starts over within the same kind.
  void reset(const Setup& setup);
  // Plays on from a replay. A recording that is running ends here.
  void adopt(Session session, bool paused);
  // The one door into the session. The input is recorded and the listener is told.
  void apply(const Input& input);

  void advance(Duration elapsed);
  // By the fight's own clock, whatever the speed.
  void advance_fight(Duration by);
  // Takes the keys of the fight, of time, of the saved state and of recording.
  bool press(KeyPress key);
  // The direction of the movement keys that are held.
  void steer(Vec2 heading);
  // Stops the clock while the player is elsewhere. A bot plays on.
  void set_attended(bool attended);
  void set_lag(const Lag& lag);

  // Slows the fight to a share of the player's speed, as a lesson does. Set it back to 1.
  void set_slow_motion(double share);

  void set_usual_speed(double speed);
  void restore_usual_speed();

  // The dojo takes the request when it next advances or is drawn. Its ids are those of the tuning
  // that the fight has then.
  void request_practice(const PracticeRequest& request) { practice_ = request; }
  bool has_practice_request() const { return practice_.has_value(); }
  std::optional<PracticeRequest> take_practice_request() { return std::exchange(practice_, {}); }

  const TimeControl& time() const { return time_; }
  RecordingControl& recording() { return recording_; }

 private:
  Duration lag_on_fight_clock() const;
  void catch_up();
  void give_at(Instant due, const Command& command);
  void give_aimed(const Command& command);
  void enter(const Input& input);
  void drop_lead();
  void publish_events();
  void update_shown();
  void publish_speed();
  void resume_walking();
  void restore_state();
  void toggle_recording();
  void start_recording();

  Session session_;
  Prediction prediction_{session_.match()};
  // How far shown() is ahead of the session.
  Duration lead_{};
  // In the order in which they fall due.
  std::vector<HeldOrder> held_;
  TimeControl time_;
  ui::Notices& notices_;
  RecordingControl recording_;
  std::filesystem::path recordings_folder_;
  FightListener* listener_ = nullptr;
  std::function<void(const Event&)> viewer_;
  Events events_;
  std::optional<PracticeRequest> practice_;
  Vec2 heading_;
  bool may_restore_ = false;
  // Asked for in a match that has outgrown its history.
  bool recording_waits_ = false;
};

}  // namespace plusone::client
