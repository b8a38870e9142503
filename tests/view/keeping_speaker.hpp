#pragma once

#include <map>

#include "view/sound/sound_board.hpp"

namespace plusone::view {

// Keeps what was played and not withdrawn, with its delay.
class KeepingSpeaker : public platform::Speaker {
 public:
  using Heard = std::map<platform::VoiceId, std::pair<std::vector<float>, Duration>>;
  explicit KeepingSpeaker(Heard& heard) : heard_(heard) {}

  platform::VoiceId play(const platform::Voice& voice, Duration delay) override {
    const platform::VoiceId id{++count_};
    heard_[id] = {{voice.samples.begin(), voice.samples.end()}, delay};
    return id;
  }
  bool cancel(platform::VoiceId id) override { return heard_.erase(id) > 0; }

 private:
  Heard& heard_;
  std::uint64_t count_ = 0;
};

inline std::vector<Duration> delays_in(const KeepingSpeaker::Heard& heard, Sfx sound) {
  const std::vector<float> samples = synthesise(sound);
  std::vector<Duration> delays;
  for (const auto& [id, voice] : heard) {
    if (voice.first == samples) delays.push_back(voice.second);
  }
  return delays;
}

}  // namespace plusone::view
