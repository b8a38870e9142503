#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <bitset>
#include <ctime>
#include <string_view>
#include <utility>

#include "platform/native_keys.hpp"

namespace plusone::platform {
namespace {

// X.Org reads the kernel's coarse clock where that ticks at least once a millisecond.
Clock::duration server_coarseness() {
#ifdef CLOCK_MONOTONIC_COARSE
  timespec tick{};
  if (clock_getres(CLOCK_MONOTONIC_COARSE, &tick) == 0 && tick.tv_sec == 0 &&
      Clock::duration(tick.tv_nsec) <= std::chrono::milliseconds(1)) {
    return Clock::duration(tick.tv_nsec);
  }
#endif
  return {};
}

bool driver_is_x11() {
  const char* driver = SDL_GetCurrentVideoDriver();
  return driver != nullptr && std::string_view(driver) == "x11";
}

// An X server knows when a key went down, and that it was down before the window had the focus.
class X11Keys : public NativeKeys {
 public:
  explicit X11Keys(const ServerClock& clock) : clock_(clock) { ask_for_events(); }

  // Again each time, since sdl2-compat forgets whenever another part of SDL is started.
  void listen() override { ask_for_events(); }
  void note(const SDL_SysWMEvent& event, Instant absent_at) override;
  void correct(StampedEvent& stamped) override;

 private:
  struct Noted {
    Instant at;
    bool repeat = false;
  };

  static void ask_for_events() {
    if (SDL_EventState(SDL_SYSWMEVENT, SDL_QUERY) == SDL_DISABLE) {
      SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
  }
  void note_key(std::uint32_t server_time, std::uint8_t code, bool down, Instant absent_at);

  ServerClock clock_;
  // By X's key code.
  std::bitset<256> held_before_focus_;
  std::optional<Noted> noted_;
};

void X11Keys::note([[maybe_unused]] const SDL_SysWMEvent& event,
                   [[maybe_unused]] Instant absent_at) {
  noted_.reset();
#ifdef SDL_VIDEO_DRIVER_X11
  if (event.msg == nullptr || event.msg->subsystem != SDL_SYSWM_X11) return;
  const XEvent& native = event.msg->msg.x11.event;
  if (native.type == KeyPress || native.type == KeyRelease) {
    note_key(static_cast<std::uint32_t>(native.xkey.time),
             static_cast<std::uint8_t>(native.xkey.keycode), native.type == KeyPress, absent_at);
  } else if (native.type == KeymapNotify) {
    // It follows each gain of the focus. No key has a code below 8.
    for (std::size_t code = 8; code < held_before_focus_.size(); ++code) {
      const auto byte = static_cast<unsigned char>(native.xkeymap.key_vector[code / 8]);
      held_before_focus_[code] = std::bitset<8>(byte)[code % 8];
    }
  }
#endif
}

void X11Keys::note_key(std::uint32_t server_time, std::uint8_t code, bool down, Instant absent_at) {
  // Ours is read first: a delay between the two readings then cannot date a key too late.
  const Instant now = Clock::now();
  const Clock::duration monotonic = std::chrono::steady_clock::now().time_since_epoch();
  if (!down) held_before_focus_.reset(code);
  noted_ = Noted{now - clock_.backdating(server_time, monotonic, now - absent_at),
                 held_before_focus_[code]};
}

void X11Keys::correct(StampedEvent& stamped) {
  const std::optional<Noted> noted = std::exchange(noted_, std::nullopt);
  if (!noted || (stamped.event.type != SDL_KEYDOWN && stamped.event.type != SDL_KEYUP)) return;
  stamped.at = std::min(stamped.at, noted->at);
  if (noted->repeat) stamped.event.key.repeat = 1;
}

}  // namespace

std::unique_ptr<NativeKeys> make_native_keys(const std::optional<ServerClock>& clock) {
  if (!driver_is_x11()) return std::make_unique<NativeKeys>();
  return std::make_unique<X11Keys>(clock.value_or(ServerClock(server_coarseness())));
}

}  // namespace plusone::platform
