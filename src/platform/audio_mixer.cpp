#include "platform/audio_mixer.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::platform {
namespace {

using SampleDuration = std::chrono::duration<double, std::ratio<1, kSampleRate>>;

// Leaves quiet sound as it is and bends loud sound smoothly towards full scale.
float soft_limit(float sample) {
  constexpr float kKnee = 0.7F;
  const float excess = std::abs(sample) - kKnee;
  if (excess <= 0) return sample;
  return std::copysign(kKnee + (1 - kKnee) * std::tanh(excess / (1 - kKnee)), sample);
}

}  // namespace

VoiceId Mixer::play(const Voice& voice, SampleTime start) {
  if (playing_.size() == kMaxVoices) {
    playing_.erase(
        std::min_element(playing_.begin(), playing_.end(),
                         [](const Playing& a, const Playing& b) { return a.start < b.start; }));
  }
  const VoiceId id{++voices_started_};
  playing_.push_back({.voice = voice, .start = std::max(start, position_), .id = id});
  return id;
}

bool Mixer::cancel(VoiceId id) {
  return std::erase_if(playing_, [&](const Playing& playing) {
           return playing.id == id && playing.start >= position_;
         }) > 0;
}

void Mixer::mix(std::span<float> stereo) {
  std::fill(stereo.begin(), stereo.end(), 0.0F);
  const SampleTime end = position_ + std::ssize(stereo) / 2;
  for (const Playing& playing : playing_) {
    const Voice& voice = playing.voice;
    const float left = voice.gain * std::min(1.0F, 1 - voice.pan);
    const float right = voice.gain * std::min(1.0F, 1 + voice.pan);
    const SampleTime last = std::min(end, playing.start + std::ssize(voice.samples));
    for (SampleTime at = std::max(position_, playing.start); at < last; ++at) {
      const float sample = voice.samples[static_cast<std::size_t>(at - playing.start)];
      const auto pair = static_cast<std::size_t>(at - position_) * 2;
      stereo[pair] += sample * left;
      stereo[pair + 1] += sample * right;
    }
  }
  std::transform(stereo.begin(), stereo.end(), stereo.begin(), soft_limit);
  position_ = end;
  std::erase_if(playing_, [&](const Playing& playing) {
    return playing.start + std::ssize(playing.voice.samples) <= end;
  });
}

void SampleClock::note_request(Instant now, SampleTime position) {
  constexpr std::chrono::milliseconds kDropout{80};
  const Instant origin = now - std::chrono::duration_cast<Instant::duration>(
                                   SampleDuration(static_cast<double>(position)));
  // A request is often late and never early, so the earliest origin is the true one. Creeping
  // towards later ones follows the drift between the two clocks.
  if (!origin_ || origin < *origin_ || origin - *origin_ > kDropout) {
    origin_ = origin;
  } else {
    *origin_ += (origin - *origin_) / 256;
  }
}

SampleTime SampleClock::position_at(Instant instant) const {
  return origin_ ? std::llround(SampleDuration(instant - *origin_).count()) : 0;
}

}  // namespace plusone::platform
