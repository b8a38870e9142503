// Prints the table of docs/camp.md: how long a bot takes from a new save to the last boss.
// Usage: bench_campaign [KEY=VALUE...]
#include <fmt/format.h>

#include <algorithm>

#include "support/benchmark_main.hpp"
#include "support/campaigner.hpp"

namespace plusone::test {
namespace {

constexpr std::uint64_t kCareers = 5;

// The median, and the range.
std::string spread_of(const std::vector<Career>& careers, double (*measure)(const Career&)) {
  std::vector<double> values(careers.size());
  std::ranges::transform(careers, values.begin(), measure);
  std::ranges::sort(values);
  return fmt::format("{:.0f} ({:.0f}–{:.0f})", values[values.size() / 2], values.front(),
                     values.back());
}

void print_career_row(const SharedTuning& tuning, std::string_view title, const Habits& habits) {
  std::vector<Career> all;
  for (std::uint64_t seed = 1; seed <= kCareers; ++seed) {
    all.push_back(play_campaign(tuning, seed, habits));
  }
  fmt::print(
      "| {} | {} of {} | {} | {} | {} | {} |\n", title,
      std::ranges::count(all, true, &Career::finished), kCareers,
      spread_of(all, [](const Career& one) { return static_cast<double>(one.progress.runs); }),
      spread_of(all, [](const Career& one) { return static_cast<double>(one.defeats); }),
      spread_of(all, [](const Career& one) { return to_seconds(one.played) / 60; }),
      spread_of(all, [](const Career& one) { return to_seconds(one.progress.camp.age) / 3600; }));
}

void print_careers(const SharedTuning& tuning) {
  fmt::print("| bot | finished | adventures | defeats | minutes of fighting | camp hours |\n");
  fmt::print("|---|---|---|---|---|---|\n");
  print_career_row(tuning, "with the camp", {});
  print_career_row(tuning, "without it", {.uses_camp = false});
}

}  // namespace
}  // namespace plusone::test

int main(int argc, char** argv) {
  return plusone::test::tuned_main(argc, argv, plusone::test::print_careers);
}
