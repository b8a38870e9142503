// Prints the adventure tables of docs/pacing.md. The figures are a bot's.
// Usage: bench_routes [KEY=VALUE...]
#include <fmt/format.h>

#include "support/journeys.hpp"
#include "support/tuned_main.hpp"

namespace plusone::test {
namespace {

constexpr int kRouteRuns = 40;
constexpr int kBossRuns = 200;

std::string gear_text(const Gear& gear) {
  return fmt::format("{}, {}, {}{}{}", gear.weapon, gear.second_weapon, name_of(gear.rating),
                     gear.effect.empty() ? "" : " ", gear.effect);
}

void print_routes(const SharedTuning& tuning) {
  fmt::print("| route | level | gear | short | medium | long |\n|---|---|---|---|---|---|\n");
  for (const Trip& trip : shipped_trips()) {
    // The first route must be possible in what a new hero owns.
    const Gear& gear = trip.level == 1 ? trip.without_answer : trip.fitting;
    fmt::print("| {} | {} | {} |", trip.route, trip.level, gear_text(gear));
    for (const Length length : every<Length>()) {
      const Outing outing =
          measure_outing(tuning, trip_setup(*tuning, trip, gear, length), kRouteRuns);
      fmt::print(" {:.0f}%, {:.0f} s |", 100 * outing.wins.share(), outing.seconds);
    }
    fmt::print("\n");
  }
}

void print_bosses(const SharedTuning& tuning) {
  fmt::print("\n| boss of | gear | won | length | HP lost |\n|---|---|---|---|---|\n");
  for (const Trip& trip : shipped_trips()) {
    for (const Gear& gear : {trip.fitting, trip.without_answer}) {
      const Outing outing = measure_outing(tuning, boss_setup(*tuning, trip, gear), kBossRuns);
      fmt::print("| {} | {} | {:.0f}% | {:.0f} s | {:.0f} ± {:.0f} |\n", trip.route,
                 gear_text(gear), 100 * outing.wins.share(), outing.seconds, outing.hp_lost,
                 1.96 * outing.hp_lost_error);
    }
  }
}

void print_tables(const SharedTuning& tuning) {
  print_routes(tuning);
  print_bosses(tuning);
}

}  // namespace
}  // namespace plusone::test

int main(int argc, char** argv) {
  return plusone::test::tuned_main(argc, argv, plusone::test::print_tables);
}
