#include <SDL.h>

#include <exception>
#include <utility>

#include "base/messages.hpp"
#include "os/jobs.hpp"
#include "platform/main_loop.hpp"

// In web/main_loop.js.
extern "C" {
void plusone_loop_start(int (*frame)(), int (*run_jobs)(double milliseconds));
void plusone_loop_announce_key(const char* name, int down, double milliseconds);
}

namespace plusone::platform {
namespace {

using PageTime = std::chrono::duration<double, std::milli>;

// web/shell/frames.js has these numbers.
enum class LoopState : std::uint8_t { running, ended, failed };

std::unique_ptr<MainLoop> page_loop;

LoopState run_page_frame() {
  try {
    if (page_loop->frame()) return LoopState::running;
    std::exchange(page_loop, nullptr)->finish();
    return LoopState::ended;
  } catch (const std::exception& error) {
    print_message(error.what());
    page_loop.reset();
    return LoopState::failed;
  }
}

int run_page_jobs(double milliseconds) {
  const auto budget = std::chrono::round<std::chrono::microseconds>(PageTime(milliseconds));
  return os::jobs().run_slices(budget) ? 1 : 0;
}

}  // namespace

void run_main_loop(std::unique_ptr<MainLoop> loop) {
  page_loop = std::move(loop);
  plusone_loop_start([] { return static_cast<int>(run_page_frame()); }, run_page_jobs);
}

void announce_key(const KeyEvent& key) {
  const char* name =
      device_of(key.key) == Device::gamepad ? "Gamepad" : SDL_GetScancodeName(key.key);
  plusone_loop_announce_key(name, key.down ? 1 : 0, PageTime(key.at.time_since_epoch()).count());
}

}  // namespace plusone::platform
