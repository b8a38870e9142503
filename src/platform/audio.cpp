#include "platform/audio.hpp"

#include <SDL.h>

#include <utility>

#include "os/system_traits.hpp"

namespace plusone::platform {
namespace {

// A device that asks for nothing this long is not playing, as in a page before the first input.
constexpr std::chrono::milliseconds kDeviceStalled{500};

using AlsaReporter = void (*)(const char*, int, const char*, int, const char*, ...);

void ignore_alsa_report(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                        const char* /*format*/, ...) {}

// With no sound card, ALSA prints a page of errors that reads like a failure of the game. The
// library stays loaded for good, so that SDL's copy of it keeps this setting.
void hush_alsa() {
  static void* const library = SDL_LoadObject("libasound.so.2");
  void* const setter = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
  if (setter == nullptr) return;
  reinterpret_cast<int (*)(AlsaReporter)>(setter)(ignore_alsa_report);
}

bool start_audio_subsystem() {
  hush_alsa();
  return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

int note_removal(void* removed, SDL_Event* event) {
  if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0)
    *static_cast<std::atomic<bool>*>(removed) = true;
  return 0;
}

}  // namespace

AudioDevice::AudioDevice() : next_try_(std::chrono::steady_clock::now() + kRetryInterval) {
  open();
}

AudioDevice::~AudioDevice() {
  close();
  if (subsystem_started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// SDL stops a device that was unplugged, and never starts it again. sdl2-compat only sends an
// event.
bool AudioDevice::audible() const {
  return device_ != 0 && !removed_ && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED;
}

// By trying, since SDL announces no device where its driver could not start.
void AudioDevice::update(std::chrono::steady_clock::time_point now) {
  if (audible() || now < next_try_) return;
  next_try_ = now + kRetryInterval;
  const bool was_lost = device_ != 0;
  close();
  // SDL 3 would open the dead device again, unless it looks afresh.
  if (was_lost && std::exchange(subsystem_started_, false)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  open();
}

void AudioDevice::open() {
  subsystem_started_ = subsystem_started_ || start_audio_subsystem();
  if (!subsystem_started_) return;
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = os::kSystem.audio_buffer;
  wanted.callback = &AudioDevice::fill;
  wanted.userdata = this;
  asked_at_ = std::chrono::steady_clock::now();
  removed_ = false;
  SDL_AddEventWatch(note_removal, &removed_);
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void AudioDevice::close() {
  if (subsystem_started_) SDL_DelEventWatch(note_removal, &removed_);
  if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
  // What the lost device left unplayed is stale by the time there is another.
  mixer_.stop_all();
  clock_ = {};
}

VoiceId AudioDevice::play(const Voice& voice, std::chrono::microseconds delay) {
  if (device_ == 0) return {};
  const auto due = std::chrono::steady_clock::now() + delay;
  const std::scoped_lock lock(mutex_);
  constexpr SampleTime kQueued =
      SampleTime{os::kSystem.audio_buffer} * os::kSystem.audio_buffers_queued;
  return mixer_.play(voice, clock_.position_at(due) - kQueued);
}

bool AudioDevice::cancel(VoiceId id) {
  const std::scoped_lock lock(mutex_);
  return mixer_.cancel(id);
}

void AudioDevice::set_stream(Stream& stream) {
  const std::scoped_lock lock(mutex_);
  mixer_.set_stream(stream);
}

void AudioDevice::fill(void* self, std::uint8_t* bytes, int size) {
  auto& device = *static_cast<AudioDevice*>(self);
  const auto now = std::chrono::steady_clock::now();
  const std::scoped_lock lock(device.mutex_);
  if (now - std::exchange(device.asked_at_, now) > kDeviceStalled) device.mixer_.stop_all();
  device.clock_.note_request(now, device.mixer_.position());
  device.mixer_.mix(
      {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

}  // namespace plusone::platform
