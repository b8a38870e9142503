#pragma once

#include "app/game/recording_deck.hpp"
#include "app/game/time_control.hpp"
#include "match/session.hpp"

namespace plusone::app {

// The session that the keyboard plays, with its clock and its recording. It outlives the modes,
// so the tuning, the statistics and a recording carry on from one to the next.
class LiveFight {
 public:
  LiveFight(const SharedTuning& tuning, ui::Notices& notices, std::filesystem::path recordings);

  void set_listener(FightListener* listener) { listener_ = listener; }

  const Session& session() const { return session_; }
  const Fight& fight() const { return session_.fight(); }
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

  const TimeControl& time() const { return time_; }
  RecordingDeck& recording() { return recording_; }

 private:
  void publish_events();
  void publish_speed();
  void resume_walking();
  void restore_state();
  void toggle_recording();

  Session session_;
  TimeControl time_;
  ui::Notices& notices_;
  RecordingDeck recording_;
  std::filesystem::path recordings_folder_;
  FightListener* listener_ = nullptr;
  Events events_;
  Vec2 heading_;
  bool may_restore_ = false;
};

}  // namespace plusone::app
