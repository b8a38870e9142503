// What a gamepad costs and how well its presses are timed, in an empty window under Xvfb that wakes
// sixty times a second. The gamepad is SDL's virtual one, so no USB or radio delay is in the
// figures. The baseline leaves the gamepad to SDL's own wait.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <thread>

#include "client/virtual_pad.hpp"
#include "desktop/virtual_desktop.hpp"
#include "os/threads.hpp"
#include "platform/event_queue.hpp"
#include "platform/gamepads.hpp"
#include "platform/window.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kPresses = 200;
constexpr auto kFrame = 16'667us;

double in_ms(Clock::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

class Bench {
 public:
  double start_gamepads_ms() {
    const Instant began = Clock::now();
    gamepads_.set_enabled(true, began);
    return in_ms(Clock::now() - began);
  }
  void leave_to_sdl() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "1");
    own_polling_ = false;
  }

  // `set` presses and releases, from another thread.
  void measure(std::string_view title, const std::function<void(bool down)>& set) {
    std::vector<Instant> sent;
    std::vector<Instant> seen;
    std::atomic<std::size_t> edges = 0;
    const Instant began = Clock::now();
    const Clock::duration cpu = os::thread_cpu_time();
    std::thread hand([&] {
      for (std::size_t edge = 0; edge < 2 * kPresses; ++edge) {
        std::this_thread::sleep_for(5ms + edge * 10'301us % kFrame);
        if (edge % 2 == 0) sent.push_back(Clock::now());
        set(edge % 2 == 0);
        edges.wait(edge);
      }
    });
    while (edges < 2 * kPresses) {
      for (const KeyEvent& key : wait()) {
        if (key.down) seen.push_back(key.at);
        ++edges;
        edges.notify_one();
      }
    }
    hand.join();
    std::vector<double> errors;
    for (std::size_t press = 0; press < kPresses; ++press)
      errors.push_back(in_ms(seen[press] - sent[press]));
    std::ranges::sort(errors);
    fmt::print("{:<32} median {:.2f} ms   95% {:.2f} ms   {:.1f}% of a core\n", title,
               errors[kPresses / 2], errors[kPresses * 95 / 100],
               100 * in_ms(os::thread_cpu_time() - cpu) / in_ms(Clock::now() - began));
  }

  std::vector<KeyEvent> wait() {
    gamepads_.search(Clock::now());
    events_.poll_gamepads(own_polling_ && gamepads_.need_polling());
    events_.wait_until(Clock::now() + kFrame);
    std::vector<KeyEvent> keys;
    for (StampedEvent& stamped : events_.take()) {
      // By arrival, as on a display server that does not date its keys.
      stamped.at = stamped.arrived;
      for (const KeyEvent& key : keyboard_.translate(stamped)) keys.push_back(key);
      for (const KeyEvent& key : gamepads_.translate(stamped)) keys.push_back(key);
    }
    return keys;
  }

 private:
  Window window_{"Plusone", Window::kDefaultSize};
  EventQueue events_;
  Keyboard keyboard_;
  Gamepads gamepads_;
  bool own_polling_ = true;
};

void run() {
  test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  Bench bench;
  // Past the moment after a gain of focus in which presses are ignored.
  const auto settle = [&bench] {
    for (const Instant end = Clock::now() + 1s; Clock::now() < end;) bench.wait();
  };
  const auto key = [&desktop](bool down) { down ? desktop.press("j") : desktop.release("j"); };
  settle();
  bench.measure("key, gamepads off", key);
  fmt::print("starting SDL's gamepad support   {:.1f} ms\n", bench.start_gamepads_ms());
  bench.measure("key, none attached", key);
  test::VirtualPad pad;
  const auto button = [&pad](bool down) { pad.button(SDL_CONTROLLER_BUTTON_X, down); };
  settle();
  bench.measure("key, one attached", key);
  bench.measure("button", button);
  bench.leave_to_sdl();
  bench.measure("baseline: key, one attached", key);
  bench.measure("baseline: button", button);
}

}  // namespace
}  // namespace plusone::platform

int main() {
  return plusone::test::benchmark_main(plusone::platform::run);
}
