#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

#include "platform/audio_mixer.hpp"

namespace plusone::platform {

// Somewhere to play sounds.
class Speaker {
 public:
  virtual ~Speaker() = default;

  // The sound is heard `delay` from now, or as soon as can be.
  virtual VoiceId play(const Voice& voice, std::chrono::microseconds delay) = 0;

  // Withdraws a sound that has not begun, and says whether it did.
  virtual bool cancel(VoiceId id) = 0;

  // Plays it under the sounds from now on. It must outlive the speaker.
  virtual void set_stream(Stream& /*stream*/) {}

  // Whether anything can be heard from it.
  virtual bool audible() const { return true; }

  // Call once a frame.
  virtual void update(std::chrono::steady_clock::time_point /*now*/) {}
};

// The default audio device. While there is none it is silent, and keeps looking for one.
class AudioDevice final : public Speaker {
 public:
  static constexpr std::chrono::seconds kRetryInterval{2};

  AudioDevice();
  ~AudioDevice() override;
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;

  VoiceId play(const Voice& voice, std::chrono::microseconds delay) override;
  bool cancel(VoiceId id) override;
  void set_stream(Stream& stream) override;
  bool audible() const override;
  void update(std::chrono::steady_clock::time_point now) override;

 private:
  void open();
  void close();
  static void fill(void* self, std::uint8_t* bytes, int size);

  std::mutex mutex_;
  Mixer mixer_;
  SampleClock clock_;
  std::chrono::steady_clock::time_point asked_at_;
  bool subsystem_started_ = false;
  std::uint32_t device_ = 0;
  std::atomic<bool> removed_ = false;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace plusone::platform
