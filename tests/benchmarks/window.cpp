// The real dojo in a 1280x720 window under Xvfb, played with real key presses: how far a key's
// stamp is from the moment it was sent, and what a frame costs. The same game with one thread that
// polls once a frame is the baseline. Then the same while a value keeps changing, with the Lab
// panel open and, as its baseline, shut. Run it with LP_NUM_THREADS=1, as scripts/benchmark does.
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <numeric>
#include <semaphore>
#include <thread>
#include <utility>

#include "client/game.hpp"
#include "client/window_loop.hpp"
#include "desktop/virtual_desktop.hpp"
#include "sim/rules/tunables.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using platform::Clock;

constexpr int kPresses = 400;
// Long enough for the scene to settle on the effects that it can afford.
constexpr auto kWarmUp = 4s;

enum class Design : std::uint8_t { waits_for_events, polls_once_a_frame };
enum class Load : std::uint8_t { none, edits, edits_and_lab };

// Three times of one press.
struct Stamps {
  platform::Instant judged;
  platform::Instant arrived;
  // When the loop came to it, which is all that a poll knows.
  platform::Instant handled;
};

struct Keystroke {
  // Taken before the request goes to the X server, so that the server's delays count as errors.
  platform::Instant sent;
  Stamps stamps;
};

struct Measured {
  std::vector<Keystroke> presses;
  int presses_lost = 0;
  std::vector<ui::FrameCost> frames;
  // The whole program's processor time over the real time.
  double cores{};
  // The cores that a hypervisor withheld meanwhile, which delays keys and frames alike.
  double stolen{};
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

  void stamped(const platform::KeyEvent& key, platform::Instant arrived) {
    if (!key.down) return;
    stamps_ = {key.at, arrived, Clock::now()};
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
        measured.presses.push_back({sent, stamps_});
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
  Stamps stamps_;
};

// Changes a value often enough that the lab never finishes its runs.
class Designer {
 public:
  explicit Designer(Load load) : load_(load) {}

  std::unique_ptr<Mode> enter_dojo(Game& game) {
    game_ = &game;
    if (load_ == Load::edits_and_lab) game.dock.open(ui::Control::lab_panel);
    if (load_ != Load::none) {
      game.live.apply(Retune{with_values(game.live.tuning(), {{"n_plus_one.start", 0.6}})});
    }
    return mode_named("dojo")(game);
  }

  void on_frame() {
    constexpr int kFramesToAnEdit = 10;
    if (load_ == Load::none || ++frames_ % kFramesToAnEdit != 0) return;
    // Undo and redo go through the tuning panel, as a slider does.
    const ui::Control key =
        std::exchange(undone_, !undone_) ? ui::Control::redo : ui::Control::undo;
    game_->tools.press({key});
  }

 private:
  Load load_;
  Game* game_ = nullptr;
  int frames_ = 0;
  bool undone_ = false;
};

double seconds_stolen() {
  constexpr int kStealColumn = 8;
  std::ifstream totals("/proc/stat");
  std::string title;
  totals >> title;
  double ticks = 0;
  for (int column = 0; column < kStealColumn; ++column) totals >> ticks;
  return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void count_cores(Measured& measured, const std::function<void()>& work) {
  const platform::Instant began = Clock::now();
  const std::clock_t used = std::clock();
  const double stolen = seconds_stolen();
  work();
  const double elapsed = std::chrono::duration<double>(Clock::now() - began).count();
  measured.cores = static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC / elapsed;
  measured.stolen = (seconds_stolen() - stolen) / elapsed;
}

Measured measure(test::VirtualDesktop& desktop, Design design, Load load = Load::none) {
  const test::ScratchDir dir;
  const bool polls = design == Design::polls_once_a_frame;
  Measured measured;
  Typist typist(desktop);
  Designer designer(load);
  std::atomic<bool> warm = false;
  std::atomic<bool> done = false;
  WindowLoop loop({.user_dirs = os::user_dirs(dir.path()),
                   .record = dir / "played.jsonl",
                   .threading = polls ? platform::Threading::single_thread
                                      : platform::Threading::drawing_thread},
                  io::TuningFiles({}),
                  [&designer](Game& game) { return designer.enter_dojo(game); },
                  {.on_key = [&typist](const platform::KeyEvent& key,
                                       platform::Instant arrived) { typist.stamped(key, arrived); },
                   .on_frame =
                       [&](const ui::FrameCost& cost) {
                         if (warm) measured.frames.push_back(cost);
                         designer.on_frame();
                       }});
  std::thread typing([&] {
    std::this_thread::sleep_for(kWarmUp);
    warm = true;
    count_cores(measured, [&] { typist.type(measured); });
    done = true;
  });
  auto next_poll = std::chrono::steady_clock::now();
  for (loop.wait(); !done && loop.frame(); loop.wait()) {
    if (!polls) continue;
    next_poll = std::max(next_poll + 16'667us, std::chrono::steady_clock::now());
    std::this_thread::sleep_until(next_poll);
  }
  typing.join();
  loop.finish();
  return measured;
}

void print_stamps(std::string_view design, const Measured& measured,
                  platform::Instant Stamps::*stamp = &Stamps::judged) {
  std::vector<double> errors;
  errors.reserve(measured.presses.size());
  for (const Keystroke& press : measured.presses) {
    errors.push_back(
        std::chrono::duration<double, std::milli>(press.stamps.*stamp - press.sent).count());
  }
  const double bias = mean(errors);
  // A stamp that is too early is as wrong as one that is too late.
  for (double& error : errors) error = std::abs(error);
  fmt::print("  {:<32}{:>8.2f}{:>8.2f}{:>8.2f}{:>+8.2f}{:>8}\n", design, quantile(errors, 0.5),
             quantile(errors, 0.95), quantile(errors, 0.99), bias, measured.presses_lost);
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
  fmt::print("  {:<32}{:>8.1f}{:>8.2f}{:>8.2f}{:>8.2f}{:>8.2f}{:>8.2f}  {}\n", design,
             1000 / mean(column(&ui::FrameCost::interval)), mean(work), quantile(work, 0.95),
             mean(column(&ui::FrameCost::drawing)), measured.cores, measured.stolen,
             measured.frames.back().effects_reduced ? "reduced" : "full");
}

void run_window_benchmark() {
  test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  const Measured game = measure(desktop, Design::waits_for_events);
  const Measured baseline = measure(desktop, Design::polls_once_a_frame);
  const Measured lab = measure(desktop, Design::waits_for_events, Load::edits_and_lab);
  const Measured edits = measure(desktop, Design::waits_for_events, Load::edits);

  fmt::print(
      "Distance of a key's stamp from its sending, ms, {} presses (target: 95% within 0.13)\n",
      kPresses);
  fmt::print("  {:<32}{:>8}{:>8}{:>8}{:>8}{:>8}\n", "", "median", "95%", "99%", "bias", "lost");
  print_stamps("the game: waits for events", game);
  print_stamps("the same, by arrival alone", game, &Stamps::arrived);
  print_stamps("baseline: polls once a frame", baseline, &Stamps::handled);
  print_stamps("editing, with the Lab open", lab);
  print_stamps("baseline: with the Lab shut", edits);
  fmt::print("\nFrames at 1280x720, ms (targets: 60 fps, main thread under 1)\n");
  fmt::print("  {:<32}{:>8}{:>8}{:>8}{:>8}{:>8}{:>8}  {}\n", "", "fps", "main", "95%", "drawing",
             "cores", "stolen", "effects");
  print_frames("the game: a thread draws", game);
  print_frames("baseline: one thread", baseline);
  print_frames("editing, with the Lab open", lab);
  print_frames("baseline: with the Lab shut", edits);
}

}  // namespace
}  // namespace plusone::client

int main() {
  return plusone::test::benchmark_main(plusone::client::run_window_benchmark);
}
