#include "analysis/study/study_plan.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/lab/play.hpp"
#include "analysis/lab/results.hpp"
#include "analysis/study/rehearsal.hpp"
#include "sim/rules/streams.hpp"

namespace plusone::analysis {
namespace {

constexpr std::size_t kPeoplePlayed = 40;
constexpr std::int64_t kAttemptsPlayed = 400;
constexpr std::int64_t kFightsPlayed = 40;
constexpr std::size_t kStudiesSimulated = 400;

// What each of the people scores in the long run. Every condition gets the same seeds, so equal
// conditions come out exactly equal.
std::vector<Score> true_scores(const study::Study& study, const study::Condition& condition,
                               std::span<const BotProfile> people, std::uint64_t seed) {
  const std::int64_t runs = study.counts_fights ? kFightsPlayed : kAttemptsPlayed;
  std::vector<Score> scores(kPeoplePlayed);
  lab::Simulator simulator;
  std::int64_t number = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const BotProfile& hands = people[i * people.size() / scores.size()];
    const lab::RunSetup run = (study.counts_fights ? fight_run : drill_run)(condition, hands);
    for (; std::cmp_less(scores[i].tries, runs); ++scores[i].tries) {
      if (simulator.play(run, lab::seed_of_run(seed, number++))->won()) ++scores[i].hits;
    }
  }
  return scores;
}

Score drawn_score(Score truth, int tries, Random& random) {
  const double rate = *truth.rate();
  Score score{.tries = static_cast<std::size_t>(tries)};
  for (int i = 0; i < tries; ++i) score.hits += random.chance(rate) ? 1U : 0U;
  return score;
}

// A small study is the first testers of a larger one, so the shares rise smoothly.
PlannedSize size_for(std::span<const Score> baseline, std::span<const Score> other, double expected,
                     int count, Random& random) {
  std::array<std::size_t, kPlannedTesters.size()> shown{};
  for (std::size_t study = 0; study < kStudiesSimulated; ++study) {
    std::vector<Score> first;
    std::vector<Score> second;
    for (std::size_t size = 0; size < shown.size(); ++size) {
      while (std::cmp_less(first.size(), kPlannedTesters[size])) {
        const auto person =
            static_cast<std::size_t>(random.die(static_cast<int>(baseline.size())) - 1);
        first.push_back(drawn_score(baseline[person], count, random));
        second.push_back(drawn_score(other[person], count, random));
      }
      const Rate found = paired_rates(first, second).value();
      if (found.excludes_zero() && found.mean * expected > 0) ++shown[size];
    }
  }
  PlannedSize planned{count};
  for (std::size_t size = 0; size < shown.size(); ++size) {
    const Rate& power = planned.power.emplace_back(*rate(shown[size], kStudiesSimulated));
    if (!planned.testers && power.mean >= kWantedPower) planned.testers = kPlannedTesters[size];
  }
  return planned;
}

}  // namespace

std::vector<PlannedDifference> plan_study(const study::Study& study,
                                          std::span<const BotProfile> people, std::uint64_t seed) {
  const std::vector<Score> baseline = true_scores(study, study.conditions.front(), people, seed);
  Random random(seed, kPeopleStream);
  std::vector<PlannedDifference> plans;
  for (const study::Condition& condition : std::span(study.conditions).subspan(1)) {
    const std::vector<Score> other = true_scores(study, condition, people, seed);
    PlannedDifference& plan = plans.emplace_back(
        PlannedDifference{condition.name, rate_over_testers(baseline)->mean,
                          rate_over_testers(other)->mean, *paired_rates(baseline, other)});
    if (!plan.expected.excludes_zero()) continue;
    for (const int count : std::set{(study.count + 1) / 2, study.count, 2 * study.count})
      plan.sizes.push_back(size_for(baseline, other, plan.expected.mean, count, random));
  }
  return plans;
}

}  // namespace plusone::analysis
