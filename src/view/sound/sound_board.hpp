#pragma once

#include <memory>
#include <vector>

#include "platform/audio.hpp"
#include "sim/combat/state/fight.hpp"
#include "view/common/floor_area.hpp"
#include "view/sound/music_player.hpp"
#include "view/sound/synth.hpp"

namespace plusone::view {

// Plays the fight's sounds: at once for what has happened, and ahead of time for what is about to.
class SoundBoard {
 public:
  explicit SoundBoard(std::unique_ptr<platform::Speaker> speaker);

  void observe(const Event& event, const Fight& fight, float volume);

  // Schedules what the fight's state predicts, and withdraws what it no longer does. The fight
  // must be at the wall clock's present; `speed` is zero while it is paused.
  void schedule(const Fight& fight, double speed, float volume);

  void cancel_scheduled();

  // Moves the window's sound, in real time, against the opening that it tells of.
  void set_cue_delay(Duration delay) { cue_delay_ = delay; }

  // The window's sound as a metronome's beat.
  platform::VoiceId play_beat(Duration delay, float volume);
  platform::Speaker& speaker() { return *speaker_; }
  MusicPlayer& music() { return music_; }
  // Whether a sound marks the opening of the player's windows.
  void set_window_cue(bool on) { window_cue_ = on; }

 private:
  struct Predicted {
    Sfx sound{};
    FighterId who{};
    Instant due;
    // For a cue: its window, and the anchor of the opening.
    std::pair<WindowId, Instant> opening;

    bool operator==(const Predicted&) const = default;
  };
  struct Scheduled {
    Predicted what;
    platform::VoiceId voice{};
  };

  static std::vector<Predicted> predict_warnings(const Fight& fight);
  static std::vector<Predicted> predict(const Fight& fight);
  platform::Voice voice_of(Sfx sound, const Fight& fight, FighterId who, float volume) const;

  // Before the speaker, which reads these until it is destroyed.
  EnumArray<Sfx, std::vector<float>> samples_;
  MusicPlayer music_;
  std::unique_ptr<platform::Speaker> speaker_;
  std::vector<Scheduled> scheduled_;
  AreaStrikes areas_;
  double speed_ = 1;
  Duration cue_delay_{};
  bool window_cue_ = true;
};

}  // namespace plusone::view
