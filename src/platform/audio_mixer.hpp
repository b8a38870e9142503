#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace plusone::platform {

constexpr int kSampleRate = 48000;

// A count of stereo sample pairs since the mixer began.
using SampleTime = std::int64_t;

enum class VoiceId : std::uint64_t {};

struct Voice {
  std::span<const float> samples;  // mono; they must outlive the mixer
  float gain = 1;
  float pan = 0;  // -1 is left, 1 is right
};

// A sound without end that is made as it is needed, on the thread that mixes.
class Stream {
 public:
  virtual ~Stream() = default;

  // Adds its next samples to those that are there, which are interleaved stereo.
  virtual void add_to(std::span<float> stereo) = 0;
};

// Adds up sounds that start at exact samples. It has no device and no lock of its own.
class Mixer {
 public:
  static constexpr std::size_t kMaxVoices = 48;
  // No sample is larger. Sound that stays below it is left as it is.
  static constexpr float kCeiling = 0.95F;

  Mixer() { playing_.reserve(kMaxVoices); }

  // A start in the past means at once. With every voice in use, the one that began first ends.
  VoiceId play(const Voice& voice, SampleTime start);

  // Withdraws a sound that has not begun, and says whether it did. One that has begun rings out,
  // since cutting it would click.
  bool cancel(VoiceId id);
  void stop_all() { playing_.clear(); }

  // It must outlive the mixer.
  void set_stream(Stream& stream) { stream_ = &stream; }

  // Fills interleaved stereo samples and moves on by that many pairs.
  void mix(std::span<float> stereo);

  SampleTime position() const { return position_; }

 private:
  struct Playing {
    Voice voice;
    SampleTime start = 0;
    VoiceId id{};
  };

  void limit(std::span<float> stereo);

  std::vector<Playing> playing_;
  float limiter_gain_ = 1;
  Stream* stream_ = nullptr;
  SampleTime position_ = 0;
  std::uint64_t voices_started_ = 0;
};

// Relates the wall clock to the mixer's position, from the moments when the device asks for more.
class SampleClock {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  void note_request(Instant now, SampleTime position);

  // The position that the device would ask for at that instant; 0 before its first request.
  SampleTime position_at(Instant instant) const;

 private:
  std::optional<Instant> origin_;
};

}  // namespace plusone::platform
