#include <SDL.h>

#include <algorithm>
#include <deque>

#include "platform/native_keys.hpp"

// In web/input.js. Times are those of performance.now(), which Clock reads too.
extern "C" {
double plusone_input_key_time();
double plusone_input_gamepad_time();
}

namespace plusone::platform {
namespace {

Instant from_page_time(double milliseconds) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  return Instant(std::chrono::round<Clock::duration>(Milliseconds(milliseconds)));
}

bool is_key_event(const SDL_Event& event) {
  return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
}

bool is_gamepad_event(const SDL_Event& event) {
  return event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP ||
         event.type == SDL_CONTROLLERAXISMOTION;
}

// SDL makes its event while the page is handling the browser's, whose stamp is then at hand.
class BrowserKeys final : public NativeKeys {
 public:
  BrowserKeys() {
    // Any that came before this have no stamp.
    SDL_FlushEvents(SDL_KEYDOWN, SDL_KEYUP);
    SDL_AddEventWatch(note_stamp, this);
  }
  ~BrowserKeys() override { SDL_DelEventWatch(note_stamp, this); }
  BrowserKeys(const BrowserKeys&) = delete;
  BrowserKeys& operator=(const BrowserKeys&) = delete;

  void correct(StampedEvent& stamped) override {
    if (is_key_event(stamped.event) && !stamps_.empty()) {
      stamped.at = std::min(stamped.at, stamps_.front());
      stamps_.pop_front();
    } else if (is_gamepad_event(stamped.event)) {
      stamped.at = std::min(stamped.at, from_page_time(plusone_input_gamepad_time()));
    }
  }

 private:
  static int note_stamp(void* self, SDL_Event* event) {
    if (is_key_event(*event)) {
      static_cast<BrowserKeys*>(self)->stamps_.push_back(from_page_time(plusone_input_key_time()));
    }
    return 0;
  }

  // One for each key in SDL's queue.
  std::deque<Instant> stamps_;
};

}  // namespace

std::unique_ptr<NativeKeys> make_native_keys(const std::optional<ServerClock>& /*clock*/) {
  return std::make_unique<BrowserKeys>();
}

}  // namespace plusone::platform
