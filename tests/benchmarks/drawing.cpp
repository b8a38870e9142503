// What a frame at 1280x720 costs software GL, in CPU time, while a bot plays. The clock is stepped,
// so every run draws the same frames. The baseline is one sprite that fills the window. Run it with
// LP_NUM_THREADS=1, as scripts/benchmark does.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <numeric>

#include "client/game.hpp"
#include "client/modes/replay/scenario_mode.hpp"
#include "client/stepped_game.hpp"
#include "desktop/virtual_desktop.hpp"
#include "gfx/x11_software_gl.hpp"
#include "io/scenario/scenario.hpp"
#include "os/threads.hpp"
#include "platform/clock.hpp"
#include "support/benchmark_main.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

constexpr Duration kFrameTime{16'667};
// The backdrop is finished during these.
constexpr int kFirstFrames = 480;
constexpr int kMeasuredFrames = 600;

// Milliseconds for each frame. The driver's thread rasterises; ours builds the frame and sends it.
struct Costs {
  std::vector<double> raster;
  std::vector<double> ours;
};

Costs costs_of(int frames, const std::function<void()>& draw) {
  const auto ours = [] {
    return std::chrono::duration<double, std::milli>(os::thread_cpu_time()).count();
  };
  const auto all = [] { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; };
  Costs costs;
  for (int frame = 0; frame < frames; ++frame) {
    const double all_before = all();
    const double ours_before = ours();
    draw();
    costs.ours.push_back(ours() - ours_before);
    costs.raster.push_back(all() - all_before - costs.ours.back());
  }
  return costs;
}

void print_costs(std::string_view name, Costs costs) {
  const auto mean = [](const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  };
  std::ranges::sort(costs.raster);
  fmt::print("  {:<36}{:>8.1f}{:>8.1f}{:>8.1f}{:>12.1f}\n", name, mean(costs.raster),
             costs.raster.at(costs.raster.size() * 95 / 100), costs.raster.back(),
             mean(costs.ours));
}

void measure_game(std::string_view name, const ModeFactory& mode) {
  const test::ScratchDir dir;
  SteppedGame game({.user_dirs = os::user_dirs(dir.path()), .demo = true}, io::TuningFiles({}),
                   mode);
  const auto frame = [&game] { game.show(kFrameTime); };
  print_costs(fmt::format("{}, first frame", name), costs_of(1, frame));
  print_costs(fmt::format("{}, while painting", name), costs_of(kFirstFrames, frame));
  print_costs(name, costs_of(kMeasuredFrames, frame));
}

ModeFactory thirteen_fighters() {
  const test::ScratchDir dir;
  std::ofstream(dir / "crowd.json") << R"({"line_up": true, "seconds": 300,
    "player": {"unit": "veteran", "hp": 900},
    "allies": [{"unit": "militia"}, {"unit": "militia"}, {"unit": "knight"}, {"unit": "archer"}],
    "enemies": [{"unit": "troll"}, {"unit": "orc_warrior"}, {"unit": "orc_warrior"},
      {"unit": "orc_warrior"}, {"unit": "orc_warrior"}, {"unit": "knight"}, {"unit": "knight"},
      {"unit": "orc_archer"}]})";
  io::Scenario crowd = io::load_scenario(dir / "crowd.json", *test::shipped_tuning(), {});
  crowd.setup.bot = default_bot(*crowd.tuning);
  return mode_for(ToScenario{crowd.setup, "Crowd"});
}

void measure_one_sprite() {
  platform::Window window("Baseline", platform::Window::kDefaultSize);
  window.replace_x11_context(gfx::make_x11_software_context);
  window.context().acquire();
  const glm::ivec2 size{window.drawable_size().width, window.drawable_size().height};
  gfx::Shaders shaders(os::shaders_dir());
  gfx::SpriteRenderer renderer(shaders);
  const gfx::GlTexture texture = gfx::make_texture(size.x, size.y);
  gfx::SpriteBatch canvas;
  canvas.sprite({texture.id(), {{0, 0}, {1, 1}}, {{}, size}}, {}, kWhite);
  print_costs("baseline: one window-sized sprite", costs_of(60, [&] {
                renderer.draw(canvas, size);
                gfx::wait_until_drawn();
              }));
}

void run_drawing_benchmark() {
  const test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  fmt::print("CPU time of a frame at 1280x720, ms (target: the raster thread under 9)\n");
  fmt::print("  {:<36}{:>8}{:>8}{:>8}{:>12}\n", "", "raster", "95%", "most", "our thread");
  measure_one_sprite();
  measure_game("dojo", mode_named("dojo"));
  measure_game("thirteen fighters", thirteen_fighters());
}

}  // namespace
}  // namespace plusone::client

int main() {
  return plusone::test::benchmark_main(plusone::client::run_drawing_benchmark);
}
