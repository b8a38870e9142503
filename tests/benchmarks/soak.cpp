// Memory under random play: ten simulated hours of the whole game but for its window, four more
// with tuning edits, then ten minutes in a real one. The baseline is the same game left alone.
// `bench_soak hours` or `bench_soak window` runs only that part.
#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "client/game_rig.hpp"
#include "client/window_loop.hpp"
#include "desktop/virtual_desktop.hpp"
#include "sim/rules/tunables.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

struct RandomKey {
  platform::Key key;
  const char* x_name;
  int weight;
};

// Nothing here leaves the mode or resets the dojo, so one match may last the whole time.
constexpr auto kRandomKeys = std::to_array<RandomKey>({
    {SDL_SCANCODE_J, "j", 500}, {SDL_SCANCODE_K, "k", 80},    {SDL_SCANCODE_L, "l", 20},
    {SDL_SCANCODE_U, "u", 10},  {SDL_SCANCODE_I, "i", 10},    {SDL_SCANCODE_O, "o", 40},
    {SDL_SCANCODE_W, "w", 15},  {SDL_SCANCODE_A, "a", 15},    {SDL_SCANCODE_S, "s", 15},
    {SDL_SCANCODE_D, "d", 15},  {SDL_SCANCODE_TAB, "Tab", 5}, {SDL_SCANCODE_Q, "q", 5},
    {SDL_SCANCODE_C, "c", 2},   {SDL_SCANCODE_V, "v", 1},     {SDL_SCANCODE_Z, "z", 1},
    {SDL_SCANCODE_X, "x", 1},   {SDL_SCANCODE_F3, "F3", 1},   {SDL_SCANCODE_F4, "F4", 1},
    {SDL_SCANCODE_F5, "F5", 1}, {SDL_SCANCODE_F6, "F6", 1},   {SDL_SCANCODE_F9, "F9", 1},
});

const RandomKey& random_key(Random& random) {
  std::array<int, kRandomKeys.size()> weights{};
  std::ranges::transform(kRandomKeys, weights.begin(), &RandomKey::weight);
  return kRandomKeys.at(random.weighted(weights));
}

Duration random_gap(Random& random) {
  return scaled(250ms, random.share());
}

void print_memory(std::string_view when) {
  const auto heap = mallinfo2();
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  fmt::print("  {:<36}{:>10.1f}{:>10.1f}\n", when,
             static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6, pages * getpagesize() / 1e6);
  std::fflush(stdout);
}

void print_heading(std::string_view title) {
  fmt::print("{:<38}{:>10}{:>10}\n", title, "heap MB", "RSS MB");
}

// Of the keys in a row, how many come between one chore and the next.
constexpr int kKeysToAnEdit = 40;
constexpr int kKeysToAConfirm = 20;

enum class Edits : std::uint8_t { none, constant };

void play_an_hour(test::GameRig& rig, Random& random, bool in_dojo, Edits edits) {
  Tunables tunables(rig.game.live.tuning());
  int keys = 0;
  for (Duration played{}; played < 1h; ++keys) {
    const platform::Key key = random_key(random).key;
    const Duration held = random_gap(random);
    const Duration gap = random_gap(random);
    rig.key(key, true);
    rig.wait(held);
    rig.key(key, false);
    rig.wait(gap);
    rig.frames();
    played += held + gap;
    if (!in_dojo && keys % kKeysToAConfirm == 0) rig.tap(SDL_SCANCODE_RETURN);
    if (edits == Edits::none || keys % kKeysToAnEdit != 0) continue;
    tunables.set("n_plus_one.start", random.between(0.5, 0.8));
    rig.game.live.apply(Retune{tunables.checked()});
  }
}

void soak_for_hours() {
  print_heading("Ten simulated hours");
  const test::ScratchDir dir;
  test::GameRig rig(dir.path());
  for (Duration idle{}; idle < 1h; idle += 1s) {
    rig.wait(1s);
    rig.frames();
  }
  print_memory("baseline: an hour left alone");
  Random random(1, 0);
  std::string_view mode = "dojo";
  int hour = 0;
  for (const std::string_view next : {"dojo", "dojo", "dojo", "dojo", "arena", "arena", "adventure",
                                      "adventure", "dojo", "dojo"}) {
    if (std::exchange(mode, next) != next) rig.director.go_to(mode_named(next));
    play_an_hour(rig, random, mode == "dojo", Edits::none);
    print_memory(fmt::format("hour {}, {}", ++hour, mode));
  }
  // Each edit is a whole tuning in the match's history.
  rig.director.go_to(mode_named("dojo"));
  for (hour = 1; hour <= 4; ++hour) {
    play_an_hour(rig, random, true, Edits::constant);
    print_memory(fmt::format("hour {} of tuning edits, dojo", hour));
  }
}

void type_for_ten_minutes(test::VirtualDesktop& desktop) {
  std::this_thread::sleep_for(30s);
  print_memory("baseline: half a minute left alone");
  Random random(1, 0);
  for (int minute = 1; minute <= 10; ++minute) {
    const auto end = std::chrono::steady_clock::now() + 1min;
    while (std::chrono::steady_clock::now() < end) {
      const char* key = random_key(random).x_name;
      desktop.press(key);
      std::this_thread::sleep_for(random_gap(random));
      desktop.release(key);
      std::this_thread::sleep_for(random_gap(random));
    }
    print_memory(fmt::format("minute {}", minute));
  }
}

void soak_in_a_window() {
  print_heading("Ten minutes in a window");
  test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  const test::ScratchDir dir;
  WindowLoop loop({.user_dirs = os::user_dirs(dir.path())}, io::TuningFiles({}),
                  mode_named("dojo"));
  std::atomic<bool> done = false;
  const std::jthread typing([&] {
    type_for_ten_minutes(desktop);
    done = true;
  });
  while (!done && loop.frame()) loop.wait();
  loop.finish();
}

}  // namespace
}  // namespace plusone::client

int main(int argc, char** argv) {
  const std::string_view part = argc > 1 ? argv[1] : "";
  return plusone::test::benchmark_main([part] {
    if (part != "window") plusone::client::soak_for_hours();
    if (part != "hours") plusone::client::soak_in_a_window();
  });
}
