// Windows dates a message by a clock that steps every 15.6 ms, which is wider than a window of the
// game. So a key takes its time from RawKeyboard. SDL still says which key it is.
#include <SDL.h>

#include <algorithm>
#include <array>
#include <deque>

#include "platform/native_keys.hpp"
#include "platform/win32_raw_keyboard.hpp"

namespace plusone::platform {
namespace {

// To save power, Windows may otherwise move the game to slow cores and coarsen its timers.
void refuse_power_throttling() {
  constexpr ULONG kSpeed = PROCESS_POWER_THROTTLING_EXECUTION_SPEED;
  constexpr ULONG kTimers = PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION;
  // Windows 10 knows only the first, and refuses a request that names the second.
  for (const ULONG controlled : {kSpeed, kSpeed | kTimers}) {
    PROCESS_POWER_THROTTLING_STATE request{PROCESS_POWER_THROTTLING_CURRENT_VERSION, controlled, 0};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &request, sizeof request);
  }
}

os::Handle make_precise_timer() {
  constexpr DWORD kHighResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
  return os::own(CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
}

bool is_key(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
}

class Win32Keys : public NativeKeys {
 public:
  Win32Keys() {
    refuse_power_throttling();
    SDL_SetWindowsMessageHook(on_message, this);
    SDL_AddEventWatch(on_event, this);
  }
  ~Win32Keys() override {
    SDL_DelEventWatch(on_event, this);
    SDL_SetWindowsMessageHook(nullptr, nullptr);
  }
  Win32Keys(const Win32Keys&) = delete;
  Win32Keys& operator=(const Win32Keys&) = delete;

  bool wait(Clock::duration longest) override;
  void correct(StampedEvent& stamped) override;

 private:
  struct Dated {
    SDL_KeyboardEvent key;
    Instant at;
  };

  // SDL calls the first for a message, and then the second for each event that it makes of it.
  static void SDLCALL on_message(void* self, void* window, unsigned message, Uint64 key,
                                 Sint64 details);
  static int SDLCALL on_event(void* self, SDL_Event* event);

  KeyStamps stamps_;
  RawKeyboard raw_keyboard_{stamps_};
  std::optional<Instant> message_time_;
  std::deque<Dated> dated_;
  os::Handle timer_ = make_precise_timer();
  os::Handle woken_{CreateEventW(nullptr, FALSE, FALSE, nullptr)};
};

void Win32Keys::on_message(void* self, void* /*window*/, unsigned message, Uint64 /*key*/,
                           Sint64 details) {
  auto& keys = *static_cast<Win32Keys*>(self);
  keys.message_time_.reset();
  const bool down = message == WM_KEYDOWN || message == WM_SYSKEYDOWN;
  if (!down && message != WM_KEYUP && message != WM_SYSKEYUP) return;
  keys.message_time_ = keys.stamps_.take({.scan_code = LOBYTE(HIWORD(details)),
                                          .down = down,
                                          .tick = static_cast<DWORD>(GetMessageTime())});
}

// Keys come on the main thread, and a call to wake may come on any.
int Win32Keys::on_event(void* self, SDL_Event* event) {
  auto& keys = *static_cast<Win32Keys*>(self);
  if (event->type == SDL_USEREVENT || event->type == SDL_QUIT) SetEvent(keys.woken_.get());
  if (is_key(*event) && keys.message_time_) {
    keys.dated_.push_back({event->key, *keys.message_time_});
    keys.message_time_.reset();
  }
  return 0;
}

void Win32Keys::correct(StampedEvent& stamped) {
  if (!is_key(stamped.event)) return;
  const SDL_KeyboardEvent& key = stamped.event.key;
  const auto found = std::ranges::find_if(dated_, [&](const Dated& dated) {
    return dated.key.type == key.type && dated.key.timestamp == key.timestamp &&
           dated.key.keysym.scancode == key.keysym.scancode;
  });
  if (found == dated_.end()) return;
  if (stamped.at - found->at <= PlayClock::kLongestGap)
    stamped.at = std::min(stamped.at, found->at);
  dated_.erase(dated_.begin(), found + 1);
}

// SDL waits on SetTimer, which never rings in under 10 ms, and then only on a step of that clock.
bool Win32Keys::wait(Clock::duration longest) {
  if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) == SDL_TRUE) return true;
  LARGE_INTEGER due{};
  due.QuadPart = -std::chrono::ceil<os::FileTicks>(longest).count();  // negative is from now
  if (SetWaitableTimer(timer_.get(), &due, 0, nullptr, nullptr, FALSE) == FALSE) return false;
  const std::array<HANDLE, 2> signals{timer_.get(), woken_.get()};
  return MsgWaitForMultipleObjectsEx(signals.size(), signals.data(), INFINITE, QS_ALLINPUT,
                                     MWMO_INPUTAVAILABLE) != WAIT_FAILED;
}

}  // namespace

std::unique_ptr<NativeKeys> make_native_keys(const std::optional<ServerClock>& /*clock*/) {
  return std::make_unique<Win32Keys>();
}

}  // namespace plusone::platform
