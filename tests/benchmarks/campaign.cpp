// Prints the table of docs/balance.md on the campaign: how bots with the timing of weak, median and
// strong players fare from a new save to the last boss.
// Usage: bench_campaign [KEY=VALUE...]
#include <fmt/format.h>

#include <algorithm>

#include "analysis/stats/population.hpp"
#include "sim/match/setup.hpp"
#include "support/benchmark_main.hpp"
#include "support/campaigner.hpp"

namespace plusone::test {
namespace {

constexpr std::uint64_t kCareers = 40;
constexpr double kAssistedSpeed = 0.75;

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
  fmt::print("| {} | {} of {} | {} | {} |\n", title,
             std::ranges::count(all, true, &Career::finished), kCareers,
             spread_of(all, [](const Career& one) { return static_cast<double>(one.defeats); }),
             spread_of(all, [](const Career& one) { return to_seconds(one.played) / 60; }));
}

void print_careers(const SharedTuning& tuning) {
  const analysis::Population people = analysis::read_population({}, *tuning, "n_plus_one");
  const WeaponSpec& weapon = tuning->weapons[default_player(*tuning).weapon_in_hand(*tuning)];
  fmt::print("| bot | finished | defeats | minutes of fighting |\n|---|---|---|---|\n");
  for (const int percentile : {10, 50, 90}) {
    const BotProfile hands =
        analysis::person_at(people, percentile / 100.0, *tuning, weapon, kNPlusOneWindow);
    print_career_row(tuning, fmt::format("p{}", percentile), {.hands = hands});
    print_career_row(tuning, fmt::format("p{}, no camp", percentile),
                     {.uses_camp = false, .hands = hands});
    if (percentile == 10) {
      print_career_row(tuning, "p10, no camp, slower after a defeat",
                       {.uses_camp = false, .hands = hands, .speed_after_defeat = kAssistedSpeed});
    }
  }
  BotProfile masher = default_bot(*tuning);
  masher.style = BotStyle::mashing;
  print_career_row(tuning, "mashing", {.most_runs = 30, .hands = masher});
}

}  // namespace
}  // namespace plusone::test

int main(int argc, char** argv) {
  return plusone::test::tuned_main(argc, argv, plusone::test::print_careers);
}
