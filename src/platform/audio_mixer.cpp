#include "platform/audio_mixer.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::platform {
namespace {

using SampleDuration = std::chrono::duration<double, std::ratio<1, kSampleRate>>;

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
  if (stream_ != nullptr) stream_->add_to(stereo);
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
  limit(stereo);
  position_ = end;
  std::erase_if(playing_, [&](const Playing& playing) {
    return playing.start + std::ssize(playing.voice.samples) <= end;
  });
}

// Turns a loud buffer down in time for its peak, which keeps the shape of the wave and adds no
// delay.
void Mixer::limit(std::span<float> stereo) {
  constexpr float kRecoveryASample = 10.0F / (2 * kSampleRate);
  float peak = kCeiling;
  for (const float sample : stereo) peak = std::max(peak, std::abs(sample));
  const float from = limiter_gain_;
  limiter_gain_ =
      std::min(kCeiling / peak, from + kRecoveryASample * static_cast<float>(stereo.size()));
  const auto too_loud = std::ranges::find_if(
      stereo, [from](float sample) { return std::abs(sample) * from > kCeiling; });
  const auto ramp = static_cast<float>(too_loud - stereo.begin());
  const float slope = (from - limiter_gain_) / std::max(ramp, 1.0F);
  float left = ramp;
  for (float& sample : stereo) {
    sample *= limiter_gain_ + slope * left;
    left = std::max(left - 1, 0.0F);
  }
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
