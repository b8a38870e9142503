// The real dojo in a 1280x720 window under Xvfb, played with real key presses: how far a key's
// stamp is from the moment it was sent, and what a frame costs. The same game with one thread that
// polls once a frame is the baseline. Run it with LP_NUM_THREADS=1, as scripts/benchmark does.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <semaphore>
#include <thread>

#include "app/game/modes.hpp"
#include "app/game/window_loop.hpp"
#include "desktop/virtual_desktop.hpp"

namespace plusone::app {
namespace {

using namespace std::chrono_literals;
using platform::Clock;

constexpr int kPresses = 400;
// Long enough for the scene to settle on the effects that it can afford.
constexpr auto kWarmUp = 4s;

enum class Design : std::uint8_t { waits_for_events, polls_once_a_frame };

struct Measured {
  std::vector<double> stamp_errors_ms;
  int presses_lost = 0;
  std::vector<ui::FrameCost> frames;
};

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

// Presses keys from a thread of its own, each once the last has been stamped.
class Typist {
 public:
  explicit Typist(test::VirtualDesktop& desktop) : desktop_(desktop) {}

  void stamped(const platform::KeyEvent& key) {
    if (!key.down) return;
    stamp_ = key.at;
    arrived_.release();
  }

  void type(Measured& measured) {
    for (int press = 0; press < kPresses; ++press) {
      const char* key = press % 40 == 39 ? "k" : "j";
      const platform::Instant sent = Clock::now();
      desktop_.press(key);
      // Asleep meanwhile, so as not to compete with the game for a core.
      std::this_thread::sleep_for(25ms);
      if (arrived_.try_acquire_for(2s)) {
        measured.stamp_errors_ms.push_back(
            std::chrono::duration<double, std::milli>(stamp_ - sent).count());
      } else {
        ++measured.presses_lost;
      }
      desktop_.release(key);
      // Spread evenly over a frame, so that presses keep no step with the frames.
      std::this_thread::sleep_for(press * 10'301us % 16'667us);
    }
  }

 private:
  test::VirtualDesktop& desktop_;
  std::counting_semaphore<> arrived_{0};
  platform::Instant stamp_;
};

Measured measure(test::VirtualDesktop& desktop, Design design) {
  const test::ScratchDir dir;
  const bool polls = design == Design::polls_once_a_frame;
  Measured measured;
  Typist typist(desktop);
  std::atomic<bool> warm = false;
  std::atomic<bool> done = false;
  WindowLoop loop({.user_dirs = storage::user_dirs(dir.path()),
                   .record = dir / "played.jsonl",
                   .threading = polls ? platform::Threading::single_thread
                                      : platform::Threading::drawing_thread},
                  storage::TuningFiles({}), mode_named("dojo"),
                  {.on_key = [&typist](const platform::KeyEvent& key) { typist.stamped(key); },
                   .on_frame =
                       [&](const ui::FrameCost& cost) {
                         if (warm) measured.frames.push_back(cost);
                       }});
  std::thread typing([&] {
    std::this_thread::sleep_for(kWarmUp);
    warm = true;
    typist.type(measured);
    done = true;
  });
  auto next_poll = std::chrono::steady_clock::now();
  while (!done && loop.step()) {
    if (!polls) continue;
    next_poll = std::max(next_poll + 16'667us, std::chrono::steady_clock::now());
    std::this_thread::sleep_until(next_poll);
  }
  typing.join();
  loop.finish();
  return measured;
}

void print_stamps(std::string_view design, const Measured& measured) {
  const std::vector<double>& errors = measured.stamp_errors_ms;
  fmt::print("  {:<32}{:>8.2f}{:>8.2f}{:>8.2f}{:>8}\n", design, quantile(errors, 0.5),
             quantile(errors, 0.95), quantile(errors, 0.99), measured.presses_lost);
}

void print_frames(std::string_view design, const Measured& measured) {
  const auto column = [&measured](Duration ui::FrameCost::*part) {
    std::vector<double> values;
    values.reserve(measured.frames.size());
    for (const ui::FrameCost& frame : measured.frames)
      values.push_back(to_milliseconds(frame.*part));
    return values;
  };
  const std::vector<double> work = column(&ui::FrameCost::main_work);
  fmt::print("  {:<32}{:>8.1f}{:>8.2f}{:>8.2f}{:>8.2f}  {}\n", design,
             1000 / mean(column(&ui::FrameCost::interval)), mean(work), quantile(work, 0.95),
             mean(column(&ui::FrameCost::drawing)),
             measured.frames.back().effects_reduced ? "reduced" : "full");
}

void run_window_benchmark() {
  test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  const Measured game = measure(desktop, Design::waits_for_events);
  const Measured baseline = measure(desktop, Design::polls_once_a_frame);

  fmt::print("Key stamp less the time of sending, ms, {} presses (target: 95% within 0.5)\n",
             kPresses);
  fmt::print("  {:<32}{:>8}{:>8}{:>8}{:>8}\n", "", "median", "95%", "99%", "lost");
  print_stamps("the game: waits for events", game);
  print_stamps("baseline: polls once a frame", baseline);
  fmt::print("\nFrames at 1280x720, ms (targets: 60 fps, main thread under 1)\n");
  fmt::print("  {:<32}{:>8}{:>8}{:>8}{:>8}  {}\n", "", "fps", "main", "95%", "drawing", "effects");
  print_frames("the game: a thread draws", game);
  print_frames("baseline: one thread", baseline);
}

}  // namespace
}  // namespace plusone::app

int main() {
  try {
    plusone::app::run_window_benchmark();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench_window: %s\n", error.what());
    return 1;
  }
}
