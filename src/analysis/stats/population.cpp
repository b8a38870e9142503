#include "analysis/stats/population.hpp"

#include <algorithm>

#include "analysis/stats/people.hpp"
#include "analysis/stats/player_fit.hpp"
#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/words.hpp"
#include "sim/rules/streams.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::analysis {
namespace {

// From fits to the 31 people who pressed as a bar filled in Dunovan, Lynch, Molesworth and
// Verstynen (eLife, 2015), and to the 15 who tapped in Bååth and Madison (ICMPC, 2012).
// docs/players.md says which figure comes from where, and which is an assumption.
constexpr std::chrono::milliseconds kMeasuredWait{500};
constexpr double kMedianSpreadMs = 36;
constexpr double kBiasDeviationMs = 18;
constexpr double kMedianDegrees = 9;
constexpr double kMedianLapseRate = 0.02;
constexpr double kMedianSpreadPower = 0.6;
// One standard deviation between people multiplies or divides the median by these.
constexpr double kSpreadFactor = 1.25;
constexpr double kDegreesFactor = 2;
constexpr double kLapseFactor = 2.5;
constexpr double kSpreadPowerFactor = 1.15;
constexpr double kMostLapses = 0.3;

constexpr int kDefaultPeople = 1001;
// In ranks from 0 to 1.
constexpr double kAboutAsGood = 0.015;
// With fewer, the 10th and 90th percentiles are simply the weakest and the strongest.
constexpr std::size_t kEnoughForPercentiles = 10;

Population default_population(const Tuning& tuning) {
  Population population{
      .origin =
          "the default population, derived from presses published by Dunovan et al. (2015) "
          "and by Bååth and Madison (2012)"};
  Random random(1, kPeopleStream);
  for (int i = 0; i < kDefaultPeople; ++i)
    population.people.push_back(random_person(tuning, random));
  return population;
}

// A window that this weapon cannot open ranks people as N+1 usually is.
Attempt usual_opening(const Tuning& tuning, const WeaponSpec& weapon, WindowId id) {
  using namespace std::chrono_literals;
  const Duration span = usual_span(tuning, window_spec(tuning, id), weapon);
  const std::optional<Window> window =
      id == kNPlusTwoWindow ? n_plus_two_window(tuning, weapon, span, NPlusTwoHit::first)
                            : window_of(tuning, id, weapon, span);
  if (!window) return {.window = Window{700ms, 950ms}};
  return {.window = window,
          .id = id,
          .cause = {single_move(tuning.windows[id].on).value_or(Move::attack)}};
}

// For each person, from 0 for the one who hits least to 1.
std::vector<double> ranks_at(std::span<const BotProfile> people, std::optional<Duration> wait,
                             Duration half_width) {
  std::vector<std::pair<double, std::size_t>> rates;
  for (const BotProfile& person : people)
    rates.emplace_back(hit_rate(person, wait, {-half_width, half_width}), rates.size());
  std::ranges::sort(rates);
  std::vector<double> ranks(people.size());
  for (std::size_t place = 0; place < rates.size(); ++place)
    ranks[rates[place].second] = share(place, people.size() - 1).value_or(0);
  return ranks;
}

}  // namespace

BotProfile random_person(const Tuning& tuning, Random& random) {
  const auto around = [&random](double median, double factor) {
    return median * portable_pow(factor, random.normal());
  };
  return {.bias = from_milliseconds(kBiasDeviationMs * random.normal()),
          .spread = from_milliseconds(around(kMedianSpreadMs, kSpreadFactor)),
          .reaction = tuning.bot.reaction,
          .human = HumanTraits{
              .wait = kMeasuredWait,
              .spread_power = around(kMedianSpreadPower, kSpreadPowerFactor),
              .degrees = std::clamp(around(kMedianDegrees, kDegreesFactor),
                                    HumanTraits::kFewestDegrees, HumanTraits::kMostDegrees),
              .lapse_rate = std::min(kMostLapses, around(kMedianLapseRate, kLapseFactor))}};
}

Population read_population(std::span<const std::filesystem::path> files, const Tuning& tuning,
                           std::string_view window) {
  if (files.empty()) return default_population(tuning);
  Population population;
  std::size_t too_few = 0;
  std::size_t bots = 0;
  population.warnings = for_each_person(files, window, [&](const PersonsPresses& person) {
    if (person.count() < kFewestToFit) {
      ++too_few;
      return;
    }
    if (person.hands != std::vector{PlayedBy::person}) ++bots;
    const PlayerFit fit = fit_player(person, tuning.bot.think);
    population.people.push_back(player_model(fit, default_bot(tuning)).bot);
  });
  const std::size_t count = population.people.size();
  if (count == 0) throw Error(fmt::format("nobody in these files has {} presses", kFewestToFit));
  population.origin = fmt::format("{} fitted to the files{}", counted(count, "player"),
                                  bots > 0 ? ", of whom " + counted(bots, "bot") : "");
  if (too_few > 0) {
    population.warnings.push_back(fmt::format("left out: {} with fewer than {} presses",
                                              counted(too_few, "player"), kFewestToFit));
  }
  if (count < kEnoughForPercentiles) {
    population.warnings.push_back(fmt::format(
        "with only {}, the percentiles say little of other people", counted(count, "player")));
  }
  return population;
}

BotProfile person_at(const Population& population, double rank, const Tuning& tuning,
                     const WeaponSpec& weapon, WindowId window) {
  const Attempt opening = usual_opening(tuning, weapon, window);
  const Duration half = opening.window->width() / 2;
  const std::optional<Duration> wait = wait_before(tuning, opening, opening.window->middle());
  const std::vector<double> at_window = ranks_at(population.people, wait, half);
  const std::vector<double> at_narrower = ranks_at(population.people, wait, half / 2);
  // Of those who are about that good, the one who stays so at a narrower window, such as a tougher
  // enemy leaves.
  const auto distance = [&](std::size_t person) {
    return std::pair(std::max(kAboutAsGood, std::abs(at_window[person] - rank)),
                     std::abs(at_narrower[person] - rank));
  };
  std::size_t nearest = 0;
  for (std::size_t person = 1; person < population.people.size(); ++person) {
    if (distance(person) < distance(nearest)) nearest = person;
  }
  return population.people[nearest];
}

}  // namespace plusone::analysis
