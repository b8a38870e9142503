// What a duel costs `plusone simulate`. Each count is the difference between a longer job and a
// shorter one, which takes the start-up out. It needs valgrind.
#include <algorithm>
#include <chrono>

#include "benchmarks/programs.hpp"
#include "support/benchmark_main.hpp"

namespace plusone::test {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kLongestDuel = 300;

double instructions_a_minute(const std::string& program, int fighters, int runs) {
  const Words callgrind{"valgrind", "--tool=callgrind",
                        "--callgrind-out-file=" + (scratch() / "out").string()};
  const Measured shorter = measure(callgrind + simulation(program, crowd_scenario(fighters, 1), 1));
  const Measured longer =
      measure(callgrind + simulation(program, crowd_scenario(fighters, kLongestDuel), runs));
  return (longer.number_after("Collected") - shorter.number_after("Collected")) * 60 /
         (longer.simulated_seconds() - shorter.simulated_seconds());
}

void print_instructions() {
  print_heading("Millions of instructions a simulated minute");
  print_row("a duel (target: 0.5)", [](const std::string& program) {
    return instructions_a_minute(program, 2, 200) / 1e6;
  });
  print_row("20 fighters", [](const std::string& program) {
    return instructions_a_minute(program, 20, 10) / 1e6;
  });
}

void print_allocations() {
  constexpr int kRuns = 200;
  print_heading("Heap allocations a run");
  for (const int seconds : {1, kLongestDuel}) {
    print_row(fmt::format("duels of at most {} s", seconds), [=](const std::string& program) {
      const auto count = [&](int runs) {
        return measure(Words{"valgrind"} + simulation(program, crowd_scenario(2, seconds), runs))
            .number_after("total heap usage");
      };
      return (count(2 * kRuns) - count(kRuns)) / kRuns;
    });
  }
}

Seconds time_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::steady_clock::now() - start;
}

void print_spread(std::string_view label, std::vector<double> values, int decimals) {
  std::ranges::sort(values);
  fmt::print("  {0:<44}{1:>12.{4}f}  {2:.{4}f} to {3:.{4}f}\n", label, values[values.size() / 2],
             values.front(), values.back(), decimals);
}

// A shared machine's speed drifts, so a time is compared only with its neighbour in one round. Two
// programs that share nothing show how much a second core can give on this machine.
void print_scaling() {
  constexpr int kRuns = 8'000;
  constexpr int kRounds = 11;
  const auto duels = [](int runs, int jobs) {
    return simulation(program(), crowd_scenario(2, kLongestDuel), runs, jobs);
  };
  std::vector<double> duels_a_second;
  std::vector<double> two_jobs;
  std::vector<double> two_programs;
  for (int round = 0; round < kRounds; ++round) {
    const Seconds threaded = time_of([&] { measure(duels(kRuns, 2)); });
    const Seconds alone = time_of([&] { measure(duels(kRuns, 1)); });
    const Seconds apart = time_of([half = duels(kRuns / 2, 1)] {
      Child other(half, {}, scratch() / "other");
      measure(half);
      other.wait();
    });
    duels_a_second.push_back(kRuns / alone.count());
    two_jobs.push_back(alone / threaded);
    two_programs.push_back(alone / apart);
  }
  fmt::print("\nTwo cores: median and range of {} rounds (target: 1.8 times)\n", kRounds);
  print_spread("--jobs 1, duels a second", duels_a_second, 0);
  print_spread("--jobs 2, times that", two_jobs, 2);
  print_spread("baseline: two programs, half each", two_programs, 2);
}

}  // namespace
}  // namespace plusone::test

int main() {
  return plusone::test::benchmark_main([] {
    plusone::test::print_instructions();
    plusone::test::print_allocations();
    plusone::test::print_scaling();
  });
}
