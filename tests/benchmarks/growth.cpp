// How time and memory grow with a fight's crowd, its waves, its length and its tuning edits.
#include <algorithm>
#include <cmath>

#include "benchmarks/programs.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::test {
namespace {

using nlohmann::json;

// The least of a few tries, since other work can only add to it. A long job needs but one.
Measured quickest(const Words& command) {
  Measured best = measure(command);
  for (int again = 0; again < 4 && best.usage.processor.count() < 1; ++again) {
    const Measured next = measure(command);
    if (next.usage.processor < best.usage.processor) best = next;
  }
  return best;
}

// Of the processor, without the start-up.
double milliseconds_a_second(const std::string& program, const json& scenario, int runs) {
  json instant = scenario;
  instant["seconds"] = 0.001;
  const Measured start_up = quickest(simulation(program, instant, 1));
  const Measured whole = quickest(simulation(program, scenario, runs));
  return 1000 * (whole.usage.processor - start_up.usage.processor).count() /
         whole.simulated_seconds();
}

// Pairs on a grid, so that the floor grows with the crowd and everyone has as much to do.
json spread_out(json scenario) {
  constexpr double kApart = 1.5;
  const std::size_t pairs = scenario["enemies"].size();
  const auto row = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(pairs))));
  const auto from_middle = [row](std::size_t place) {
    return static_cast<double>(place) - static_cast<double>(row - 1) / 2;
  };
  scenario.erase("line_up");
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    const double x = 4 * kApart * from_middle(pair % row);
    const double y = 2 * kApart * from_middle(pair / row);
    (pair == 0 ? scenario["player"] : scenario["allies"][pair - 1])["position"] = {x - kApart, y};
    scenario["enemies"][pair]["position"] = {x + kApart, y};
  }
  return scenario;
}

void print_crowds(std::string_view title, const std::function<json(int)>& scenario_of) {
  print_heading(fmt::format("Milliseconds for ten seconds of a crowd, {}", title));
  const auto row = [&](int fighters, int runs) {
    return print_row(fmt::format("{} fighters", fighters), [&](const std::string& program) {
      return 10 * milliseconds_a_second(program, scenario_of(fighters), runs);
    });
  };
  const Figures few = row(40, 40);
  print_row("400 against 40, times (target: 15)", row(400, 2) / few);
  row(1000, 1);
}

void print_whole_commands() {
  print_heading("Milliseconds for the whole of run --brief, lined up");
  const auto row = [](int fighters) {
    return print_row(fmt::format("{} fighters", fighters), [=](const std::string& program) {
      const Words run{program, "run", as_file(crowd_scenario(fighters, 10)), "--brief"};
      return 1000 * quickest(run).usage.processor.count();
    });
  };
  const Figures few = row(40);
  print_row("400 against 40, times", row(400) / few);
}

void print_adventures() {
  constexpr int kWavesInAll = 4000;
  print_heading("Microseconds for a simulated second of an adventure");
  const auto row = [](int waves) {
    const json scenario{{"adventure", {{"route", "pine_vale"}}},
                        {"tuning", {{"routes.pine_vale.waves.short", waves}}},
                        {"player", {{"hp", 100'000}, {"stamina", 1000}, {"weapon_bonus", 10}}},
                        {"seconds", 36'000}};
    return print_row(fmt::format("{} waves", waves), [&](const std::string& program) {
      return 1000 * milliseconds_a_second(program, scenario, kWavesInAll / waves);
    });
  };
  const Figures few = row(10);
  print_row("100 against 10, times (target: 1.4)", row(100) / few);
}

void print_long_runs() {
  print_heading("Peak memory, MB");
  for (const int hours : {1, 10, 100}) {
    print_row(fmt::format("run --brief, {} h of a bot against the dummy", hours),
              [=](const std::string& program) {
                const json scenario{{"seconds", hours * 3600}, {"bot", json::object()}};
                return measure({program, "run", as_file(scenario), "--brief"}).usage.peak_megabytes;
              });
  }
  for (const int runs : {1'000, 30'000}) {
    print_row(fmt::format("simulate, {} duels", runs), [=](const std::string& program) {
      return measure(simulation(program, crowd_scenario(2, 300), runs, 2)).usage.peak_megabytes;
    });
  }
}

// A second in the dojo as that program records it, in which a weapon's slider is dragged.
std::string recording_of_edits(const std::string& program, int edits) {
  const std::string plain = scratch() / "plain.jsonl";
  std::filesystem::remove(plain);
  measure({program, "run", as_file({{"seconds", 1}}), "--record", plain});
  std::string text = file_bytes(plain);
  std::string lines;
  for (int edit = 1; edit <= edits; ++edit) {
    const json line{
        {"t_us", edit}, {"input", "retune"}, {"tuning", {{"weapons.sword.stun", 1 + edit / 1e5}}}};
    lines += line.dump() + '\n';
  }
  return write_file(scratch() / "edits.jsonl", text.insert(text.find('\n') + 1, lines));
}

void print_edits() {
  for (const int edits : {0, 1'000, 10'000}) {
    print_row(fmt::format("replay --verify, a match with {} edits", edits),
              [=](const std::string& program) {
                return measure({program, "replay", "--verify", recording_of_edits(program, edits)})
                    .usage.peak_megabytes;
              });
  }
}

void print_growth() {
  print_crowds("lined up", [](int fighters) { return crowd_scenario(fighters, 10); });
  print_crowds("spread out", [](int fighters) { return spread_out(crowd_scenario(fighters, 10)); });
  print_whole_commands();
  print_adventures();
  print_long_runs();
  print_edits();
}

}  // namespace
}  // namespace plusone::test

int main() {
  return plusone::test::benchmark_main(plusone::test::print_growth);
}
