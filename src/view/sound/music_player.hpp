#pragma once

#include <mutex>

#include "view/sound/music_direction.hpp"

namespace plusone::view {

// Plays the themes as it is directed, a beat at a time. A beat that would change a note waits for
// the end of a hold, so no note is lost, and a fight has no steady beat to press by.
class MusicPlayer final : public platform::Stream {
 public:
  MusicPlayer();

  // Call once a frame, from any thread. Without that the music fades, as in a hidden tab.
  void direct(const MusicDirection& direction);

  void add_to(std::span<float> stereo) override;

 private:
  // Where the music is in its themes.
  struct Place {
    // What was asked for, and what is played: the title's theme follows one that ends.
    Theme asked{};
    Mood mood;
    bool boss_verse{};
    std::size_t beat{};
    int pass{};
  };

  void take_direction();
  void play_block();
  void keep_time();
  bool begin_beat();
  Place next_place() const;
  const std::vector<ScoreBeat>& beats_at(const Place& place) const;
  void change_to(const Harmony& harmony);

  std::mutex mutex_;
  std::optional<MusicDirection> sent_;

  // The rest belongs to the thread that mixes.
  EnumArray<Theme, Score> scores_;
  Orchestra orchestra_;
  MusicDirection direction_;
  Duration undirected_for_{};
  Duration disengaged_for_{};
  Duration hold_{};
  // None while it is silent.
  std::optional<Place> place_;
  Harmony harmony_;
  int tick_ = 0;
  float ticks_due_ = 0;
  bool striking_ = false;
  float gain_ = 0;
  Orchestra::Block block_{};
  std::size_t block_used_ = Orchestra::kBlockPairs;
};

}  // namespace plusone::view
