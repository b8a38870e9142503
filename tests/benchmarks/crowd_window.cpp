// The frame rate of a crowd's fight in a 1280x720 window under Xvfb, with software OpenGL on all
// cores. It is counted from outside, as the changes of one row of pixels.
#include <chrono>
#include <thread>

#include "benchmarks/programs.hpp"
#include "desktop/virtual_desktop.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

double frames_a_second(const std::string& program, int fighters) {
  // The backdrop is painted during the first.
  constexpr auto kWarmUp = 12s;
  constexpr auto kCounted = 10s;
  constexpr int kRowThroughTheCrowd = 470;
  nlohmann::json scenario = crowd_scenario(fighters, 300);
  scenario["player"]["hp"] = 100'000;
  VirtualDesktop desktop;
  const ScratchDir data;
  const Child game({program, "play", "--scenario", as_file(scenario), "--demo", "--size",
                    "1280x720", "--data-dir", data.path()},
                   {"DISPLAY=" + desktop.name(), "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                    "LP_NUM_THREADS"},
                   scratch() / "output");
  std::this_thread::sleep_for(kWarmUp);
  int frames = 0;
  std::string shown = desktop.screen_row(kRowThroughTheCrowd);
  for (const auto end = std::chrono::steady_clock::now() + kCounted;
       std::chrono::steady_clock::now() < end; std::this_thread::sleep_for(4ms)) {
    const std::string row = desktop.screen_row(kRowThroughTheCrowd);
    if (std::exchange(shown, row) != row) ++frames;
  }
  return frames / std::chrono::duration<double>(kCounted).count();
}

void print_frame_rates() {
  print_heading("Frames a second (target: 60 with 200 fighters)");
  for (const int fighters : {20, 200, 1000}) {
    print_row(fmt::format("{} fighters", fighters),
              [=](const std::string& program) { return frames_a_second(program, fighters); });
  }
}

}  // namespace
}  // namespace plusone::test

int main() {
  return plusone::test::benchmark_main(plusone::test::print_frame_rates);
}
