// What `plusone simulate` costs, measured on the program itself. Each figure is the difference
// between a longer job and a shorter one, which takes the start-up out. It needs valgrind.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <regex>

#include "desktop/child.hpp"
#include "support/benchmark_main.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone {
namespace {

using Words = std::vector<std::string>;
using Seconds = std::chrono::duration<double>;

const test::ScratchDir& scratch() {
  static const test::ScratchDir folder;
  return folder;
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string output_of(const Words& command) {
  test::Child child(command, {}, scratch() / "output");
  if (child.wait() != 0) {
    throw std::runtime_error(fmt::format("{}: {}", fmt::join(command, " "), child.output()));
  }
  return child.output();
}

double number_after(const std::string& label, const std::string& text) {
  std::smatch found;
  if (!std::regex_search(text, found, std::regex(label + R"(\D*([\d,]+(\.\d+)?))"))) {
    throw std::runtime_error(fmt::format("no \"{}\" in: {}", label, text));
  }
  std::string digits = found[1];
  std::erase(digits, ',');
  return std::stod(digits);
}

Words under(const std::string& tool) {
  Words words{"valgrind", "--tool=" + tool};
  if (tool == "callgrind") words.push_back("--callgrind-out-file=" + (scratch() / "out").string());
  return words;
}

// The hero and expert warriors, in two sides of equal size.
std::string scenario_file(int fighters, int seconds, const nlohmann::json& player) {
  const nlohmann::json warrior{{"unit", "warrior"}, {"ai", "expert"}};
  const auto side = static_cast<std::size_t>(fighters / 2);
  const nlohmann::json scenario{{"line_up", true},
                                {"seconds", seconds},
                                {"player", player},
                                {"allies", nlohmann::json::array_t(side - 1, warrior)},
                                {"enemies", nlohmann::json::array_t(side, warrior)}};
  return test::write_file(scratch() / "fight.json", scenario.dump());
}

Words simulation(int fighters, int seconds, int runs, int jobs = 1) {
  return {test::program(), "simulate",
          "--scenario",    scenario_file(fighters, seconds, {{"unit", "hero"}}),
          "--runs",        std::to_string(runs),
          "--jobs",        std::to_string(jobs),
          "--json"};
}

struct Work {
  double counted{};
  double minutes{};
};

Work counted_by(const std::string& tool, const std::string& label, const Words& command) {
  const std::string output = output_of(under(tool) + command);
  return {number_after(label, output), number_after("\"simulated_seconds\"", output) / 60};
}

double a_minute(const Work& shorter, const Work& longer) {
  return (longer.counted - shorter.counted) / (longer.minutes - shorter.minutes);
}

Seconds time_of(const Words& command) {
  const auto start = std::chrono::steady_clock::now();
  output_of(command);
  return std::chrono::steady_clock::now() - start;
}

void print_cost(int fighters, int seconds, int runs) {
  const Work shorter = counted_by("callgrind", "Collected", simulation(fighters, 1, 1));
  const Work longer = counted_by("callgrind", "Collected", simulation(fighters, seconds, runs));
  fmt::print("  {:<44}{:>12.2f}\n",
             fmt::format("{} fighters, {} x at most {} s", fighters, runs, seconds),
             a_minute(shorter, longer) / 1e6);
}

// The same core, woken every millisecond as a fixed-step game's would have to be.
void print_stepped_cost() {
  const auto stepped = [](int seconds) {
    const std::string file = scenario_file(2, seconds, {{"ai", "expert"}, {"hp", 9999}});
    const Words run{test::program(), "run", file, "--fps", "1000"};
    return Work{number_after("Collected", output_of(under("callgrind") + run)), seconds / 60.0};
  };
  const Work shorter = stepped(1);
  fmt::print("  {:<44}{:>12.2f}\n", "baseline: 2 fighters in steps of 1 ms",
             a_minute(shorter, stepped(15)) / 1e6);
}

void print_instructions() {
  fmt::print("\nMillions of instructions a simulated minute (target for 2 fighters: 2)\n");
  print_cost(2, 300, 200);
  print_stepped_cost();
  print_cost(20, 300, 10);
  print_cost(200, 10, 1);
}

void print_allocations() {
  constexpr int kRuns = 200;
  fmt::print("\nHeap allocations a run, which must not grow with its events\n");
  for (const int seconds : {1, 300}) {
    const Work few = counted_by("memcheck", "total heap usage", simulation(2, seconds, kRuns));
    const Work more = counted_by("memcheck", "total heap usage", simulation(2, seconds, 2 * kRuns));
    fmt::print("  {:<44}{:>12.1f}\n",
               fmt::format("{}fights of {:.0f} s", seconds == 1 ? "baseline: " : "",
                           (more.minutes - few.minutes) * 60 / kRuns),
               (more.counted - few.counted) / kRuns);
  }
}

// The kernel keeps one peak for all children, so this comes first and goes from small to large.
void print_peak_memory() {
  fmt::print("Peak memory, MB\n");
  for (const int runs : {1'000, 100'000}) {
    output_of(simulation(2, 300, runs, 2));
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    fmt::print("  {:<44}{:>12.1f}\n", fmt::format("{} runs", runs),
               static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
  }
}

// Two programs that share nothing show how much a second core can give on this machine.
Seconds time_of_two(const Words& command) {
  const auto start = std::chrono::steady_clock::now();
  test::Child other(command, {}, scratch() / "other");
  output_of(command);
  other.wait();
  return std::chrono::steady_clock::now() - start;
}

void print_spread(std::string_view label, std::vector<double> values, int decimals) {
  std::ranges::sort(values);
  fmt::print("  {0:<44}{1:>12.{4}f}  {2:.{4}f} to {3:.{4}f}\n", label, values[values.size() / 2],
             values.front(), values.back(), decimals);
}

// A shared machine's speed drifts, so a time is compared only with its neighbour in one round.
void print_scaling() {
  constexpr int kRuns = 20'000;
  constexpr int kRounds = 21;
  std::vector<double> duels_a_second;
  std::vector<double> two_jobs;
  std::vector<double> two_programs;
  for (int round = 0; round < kRounds; ++round) {
    const Seconds threaded = time_of(simulation(2, 300, kRuns, 2));
    const Seconds alone = time_of(simulation(2, 300, kRuns, 1));
    duels_a_second.push_back(kRuns / alone.count());
    two_jobs.push_back(alone / threaded);
    two_programs.push_back(alone / time_of_two(simulation(2, 300, kRuns / 2, 1)));
  }
  fmt::print("\nTwo cores: median and range of {} rounds (target: 1.8 times)\n", kRounds);
  print_spread("--jobs 1, duels a second", duels_a_second, 0);
  print_spread("--jobs 2, times that", two_jobs, 2);
  print_spread("baseline: two programs, half each", two_programs, 2);
}

}  // namespace
}  // namespace plusone

int main() {
  return plusone::test::benchmark_main([] {
    plusone::print_peak_memory();
    plusone::print_scaling();
    plusone::print_allocations();
    plusone::print_instructions();
  });
}
