// How long the Lab panel takes, in a real window, from an edit until it shows figures for the new
// value. The match is the hero's against a knight. Run it with LP_NUM_THREADS=1.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "client/game.hpp"
#include "client/modes/replay/scenario_mode.hpp"
#include "client/window_loop.hpp"
#include "desktop/virtual_desktop.hpp"
#include "support/benchmark_main.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using platform::Clock;

constexpr int kEdits = 40;

std::unique_ptr<Mode> enter_duel(Game& game) {
  const Tuning& tuning = game.live.tuning();
  Setup duel{.venue = Venue::arena,
             .fighters = {default_player(tuning), {.unit = test::unit_named("knight")}}};
  line_up(tuning, duel.fighters);
  game.dock.open(ui::Control::lab_panel);
  game.live.apply(Retune{with_values(tuning, {{"n_plus_one.start", 0.6}})});
  return mode_for(ToScenario{duel, "Duel"})(game);
}

void run_lab_benchmark() {
  const test::VirtualDesktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  const test::ScratchDir dir;
  Game* game = nullptr;
  WindowLoop loop({.user_dirs = os::user_dirs(dir.path()), .demo = true}, io::TuningFiles({}),
                  [&game](Game& made) { return enter_duel(*(game = &made)); }, {});
  const auto play_until = [&loop](const std::function<bool()>& is_over) {
    while (loop.frame() && !is_over()) loop.wait();
  };
  const auto play_for = [&](Clock::duration time) {
    play_until([end = Clock::now() + time] { return Clock::now() >= end; });
  };
  play_for(8s);
  std::vector<double> waits;
  for (int edit = 0; edit < kEdits; ++edit) {
    play_for(200ms + edit * 1'300us);
    const platform::Instant began = Clock::now();
    // Undo and redo go through the tuning panel, as a slider does.
    game->tools.press({edit % 2 == 0 ? ui::Control::undo : ui::Control::redo});
    play_until([&] { return !game->tools.lab().is_current(); });
    play_until([&] { return game->tools.lab().is_current(); });
    waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - began).count());
  }
  loop.finish();
  std::ranges::sort(waits);
  fmt::print("From an edit to the frame with its first figures, {} edits (target: 100 ms)\n",
             kEdits);
  fmt::print("  median {:.0f} ms, worst {:.0f} ms\n", waits[waits.size() / 2], waits.back());
}

}  // namespace
}  // namespace plusone::client

int main() {
  return plusone::test::benchmark_main(plusone::client::run_lab_benchmark);
}
