// What a change to a watched file costs the main thread, in its own CPU time. It should stay under
// 2 ms. The baseline does on the main thread what the release did there.
#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "client/game_rig.hpp"
#include "io/tuning/sheet_writer.hpp"
#include "os/threads.hpp"
#include "support/benchmark_main.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

namespace fs = std::filesystem;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int kRetunes = 31;

double cost_of(const std::function<void()>& work) {
  const auto before = os::thread_cpu_time();
  work();
  return Milliseconds(os::thread_cpu_time() - before).count();
}

double median(std::vector<double> costs) {
  std::ranges::sort(costs);
  return costs[costs.size() / 2];
}

void print_costs(std::string_view label, const std::vector<double>& costs) {
  fmt::print("{:<52} median {:6.2f} ms, worst {:6.2f} ms\n", label, median(costs),
             *std::ranges::max_element(costs));
}

double stun_of_round(int round) {
  return 1 + (round + 1) / 64.0;
}

void write_json(const fs::path& file, int round) {
  test::write_file(file, fmt::format(R"({{"weapons.sword.stun": {}}})", stun_of_round(round)));
}

void write_tables(const fs::path& folder, int round) {
  const SharedTuning tuning = test::shipped_with({{"weapons.sword.stun", stun_of_round(round)}});
  fs::create_directories(folder);
  for (const io::NamedText& sheet : io::sheets_of(*tuning))
    test::write_file(folder / sheet.name, sheet.text);
}

void measure_baseline(const fs::path& file) {
  write_json(file, -1);
  io::TuningFiles files({.file = file});
  client::TuningEditor editor(files.baseline(), files.tuning());
  std::vector<double> costs;
  for (int round = 0; round < kRetunes; ++round) {
    write_json(file, round);
    const SharedTuning on_disk = files.tuning();
    const SharedTuning reloaded = files.reload(*editor.tuning());
    costs.push_back(cost_of([&] {
      editor.follow(files.baseline(), reloaded);
      with_values(*on_disk, differences(*on_disk, *files.tuning()));
    }));
  }
  print_costs("baseline: following the file on the main thread", costs);
}

// How much more than an ordinary frame the one costs in which the values arrive.
void measure(std::string_view label, const fs::path& path, void (*write)(const fs::path&, int),
             const test::Keys& keys) {
  const test::ScratchDir data;
  write(path, -1);
  test::GameRig rig(data.path(), {.file = path});
  for (const platform::Key key : keys) rig.tap_and_settle(key);
  std::vector<double> costs;
  for (int round = 0; round < kRetunes; ++round) {
    write(path, round);
    const SharedTuning before = rig.game.live.session().tuning();
    std::vector<double> frames;
    while (rig.game.live.session().tuning() == before) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      frames.push_back(cost_of([&] { rig.frames(); }));
    }
    costs.push_back(frames.back() - median(frames));
  }
  print_costs(label, costs);
}

void measure_all() {
  const test::ScratchDir dir;
  measure_baseline(dir / "tuning.json");
  measure("a JSON file", dir / "tuning.json", write_json, {});
  measure("a folder of all tables", dir / "tables", write_tables, {});
  measure("a JSON file, recording, comparing, tuning panel open", dir / "tuning.json", write_json,
          {SDL_SCANCODE_F9, SDL_SCANCODE_B, SDL_SCANCODE_F3});
}

}  // namespace
}  // namespace plusone

int main() {
  return plusone::test::benchmark_main(plusone::measure_all);
}
