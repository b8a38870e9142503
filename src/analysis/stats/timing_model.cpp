#include "analysis/stats/timing_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "analysis/stats/optimisers.hpp"
#include "sim/rules/streams.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;

// What is believed of one figure before any press. Its tails are heavy, so that a few presses
// which clearly say otherwise win.
struct Belief {
  static constexpr double kDegrees = 4;

  double usual{};
  double doubt{};

  double surprise(double value) const {
    const double t = (value - usual) / doubt;
    return (kDegrees + 1) / 2 * std::log1p(t * t / kDegrees);
  }
};

// The usual person: round figures, and wide ones, since tasks and displays differ.
constexpr Duration kUsualWait = 500ms;
constexpr double kUsualSpreadMs = 40;
constexpr double kDoubtOfLogSpread = 0.5;
// In usual spreads.
constexpr double kDoubtOfBias = 1.2;
constexpr Belief kBiasSlope{0, 0.05};
constexpr Belief kSpreadPower{0.6, 0.4};
// As log odds: about 7 degrees of freedom, a lapse in 70 chances, and a tenth that is steady.
constexpr Belief kTailOdds{-1.3, 1.2};
constexpr Belief kLapseOdds{-4.2, 1.2};
constexpr Belief kSteadyOdds{-2, 1.5};

// Presses that are all alike would otherwise be infinitely likely.
constexpr double kFinestSpreadMs = 0.2;
constexpr double kWidestLogSpread = 12;
// Presses this close count as one value, which bounds the work for long sessions.
constexpr Duration kErrorStep = 100us;
constexpr double kLeastShare = 1e-12;
// The frames that a game may have rounded its presses to.
constexpr double kShortestFrameMs = 2;
constexpr double kLongestFrameMs = 51;

constexpr std::size_t kPlausibleHands = 400;
constexpr double kLongestDoubt = 2;

double from_log_odds(double odds) {
  return 1 / (1 + std::exp(-odds));
}

double share_between(const ErrorLaw& law, Window window) {
  const auto below = [&law](Duration edge) {
    const double scale = std::max(kLeastShare, law.scale());
    return student_share_below(law.degrees, (to_milliseconds(edge) - law.bias) / scale);
  };
  return std::max(0.0, below(window.close) - below(window.open));
}

// The chances that differ only in their press.
struct LikeChances {
  TimedChance kind;
  // In milliseconds, with how often each came.
  std::vector<std::pair<double, double>> errors;
  double presses = 0;
  double missing = 0;
};

std::vector<LikeChances> grouped(std::span<const TimedChance> chances) {
  using Key = std::tuple<std::optional<Duration>, Duration, Duration, bool>;
  std::map<Key, std::vector<const TimedChance*>> kinds;
  for (const TimedChance& chance : chances) {
    const Window limits = chance.limits.value_or(Window{});
    kinds[{chance.wait, limits.open, limits.close, chance.owed}].push_back(&chance);
  }
  std::vector<LikeChances> groups;
  for (const auto& [key, members] : kinds) {
    LikeChances& group = groups.emplace_back(LikeChances{*members.front()});
    std::map<double, double> counts;
    for (const TimedChance* chance : members) {
      ++(chance->error ? group.presses : group.missing);
      if (!chance->error) continue;
      const double step = to_milliseconds(kErrorStep);
      ++counts[step * std::round(to_milliseconds(*chance->error) / step)];
    }
    group.errors.assign(counts.begin(), counts.end());
  }
  return groups;
}

// The step that the presses were rounded to, if most of them repeat another's time. Taken as exact,
// such ties would pass for a hand with no spread at all.
std::optional<double> frame_of(std::span<const LikeChances> groups) {
  double presses = 0;
  double times = 0;
  double step = std::numeric_limits<double>::infinity();
  for (const LikeChances& group : groups) {
    presses += group.presses;
    times += static_cast<double>(group.errors.size());
    for (std::size_t i = 1; i < group.errors.size(); ++i)
      step = std::min(step, group.errors[i].first - group.errors[i - 1].first);
  }
  const bool is_frame = step >= kShortestFrameMs && step <= kLongestFrameMs;
  return is_frame && 2 * times <= presses ? std::optional(step) : std::nullopt;
}

// The likelihood of the presses and the beliefs together, over seven numbers that are free of
// limits and of about the same weight.
class Posterior {
 public:
  enum Coordinate : std::uint8_t { bias, spread, slope, power, tails, lapses, steady };

  explicit Posterior(std::span<const TimedChance> chances)
      : groups_(grouped(chances)), frame_(frame_of(groups_)) {
    std::vector<double> errors;
    std::vector<double> log_waits;
    for (const TimedChance& chance : chances) {
      if (!chance.error) continue;
      errors.push_back(to_milliseconds(*chance.error));
      if (chance.wait > Duration::zero()) log_waits.push_back(std::log(to_seconds(*chance.wait)));
    }
    if (const auto mean = spread_of(log_waits).mean) wait_ = from_seconds(std::exp(*mean));
    usual_spread_ = law_at({0, kUsualSpreadMs}, {kUsualWait, 0, kSpreadPower.usual}, wait_).spread;
    // The search starts from the presses' own middle, which strays do not move.
    middle_ = spread_of(errors).median.value_or(0);
    for (double& error : errors) error = std::abs(error - middle_);
    unit_ = errors.size() > 2 ? std::max(frame_.value_or(2) / 2, *spread_of(errors).median)
                              : usual_spread_;
  }

  static std::vector<double> start() {
    return {0, 0, 0, 0, kTailOdds.usual, kLapseOdds.usual, kSteadyOdds.usual};
  }

  BotProfile hands_at(std::span<const double> point) const {
    const ErrorLaw law = usual_law(point);
    return {.bias = from_milliseconds(law.bias),
            .spread = from_milliseconds(law.spread),
            .human = traits(point)};
  }

  double cost(std::span<const double> point) const {
    const ErrorLaw law = usual_law(point);
    const HumanTraits human = traits(point);
    double sum =
        Belief{0, kDoubtOfBias * usual_spread_}.surprise(law.bias) +
        Belief{std::log(usual_spread_ / unit_), kDoubtOfLogSpread}.surprise(point[spread]) +
        kBiasSlope.surprise(point[slope] * kBiasSlope.doubt) +
        kSpreadPower.surprise(kSpreadPower.usual + point[power]) +
        kTailOdds.surprise(point[tails]) + kLapseOdds.surprise(point[lapses]) +
        kSteadyOdds.surprise(point[steady]);
    const double log_peak = std::log(student_density(human.degrees, 0));
    for (const LikeChances& group : groups_) {
      sum -= log_likelihood(group, law_at(law, human, group.kind.wait), human, log_peak);
    }
    return sum;
  }

 private:
  double log_density(const ErrorLaw& law, double error, double log_peak) const {
    if (frame_) {
      const Window frame{from_milliseconds(error - *frame_ / 2),
                         from_milliseconds(error + *frame_ / 2)};
      return std::log(kLeastShare + share_between(law, frame));
    }
    const double t = (error - law.bias) / law.scale();
    return log_peak - (law.degrees + 1) / 2 * std::log1p(t * t / law.degrees);
  }

  double log_likelihood(const LikeChances& group, const ErrorLaw& law, const HumanTraits& human,
                        double log_unit_peak) const {
    const double log_peak = log_unit_peak - std::log(law.scale());
    double sum = 0;
    for (const auto& [error, times] : group.errors)
      sum += times * log_density(law, error, log_peak);
    const double seen = group.kind.limits ? share_between(law, *group.kind.limits) : 1;
    if (!group.kind.owed) return sum - group.presses * std::log(kLeastShare + seen);
    const double pressed = 1 - human.lapse_rate;
    return sum + group.presses * std::log(kLeastShare + pressed) +
           group.missing * std::log(kLeastShare + 1 - pressed * seen);
  }

  ErrorLaw usual_law(std::span<const double> point) const {
    return {middle_ + unit_ * point[bias],
            kFinestSpreadMs + unit_ * std::exp(std::min(kWidestLogSpread, point[spread]))};
  }

  HumanTraits traits(std::span<const double> point) const {
    const auto bounded = [](double steepness) {
      return std::clamp(steepness, -HumanTraits::kSteepest, HumanTraits::kSteepest);
    };
    return {wait_,
            bounded(point[slope] * kBiasSlope.doubt),
            bounded(kSpreadPower.usual + point[power]),
            std::min(HumanTraits::kMostDegrees,
                     HumanTraits::kFewestDegrees / from_log_odds(point[tails])),
            from_log_odds(point[lapses]),
            HumanTraits::kSteadiest * from_log_odds(point[steady])};
  }

  std::vector<LikeChances> groups_;
  std::optional<double> frame_;
  Duration wait_ = kUsualWait;
  double usual_spread_{};
  double middle_{};
  double unit_{};
};

}  // namespace

double share_inside(const BotProfile& hands, std::optional<Duration> wait, Window window) {
  return share_between(law_at(hands, wait), window);
}

double hit_rate(const BotProfile& hands, std::optional<Duration> wait, Window window) {
  return (1 - (hands.human ? hands.human->lapse_rate : 0)) * share_inside(hands, wait, window);
}

TimingModel::TimingModel(std::span<const TimedChance> chances) {
  for (const TimedChance& chance : chances) {
    ++(chance.error ? presses_ : missing_);
    if (!chance.error || !chance.wait) continue;
    const Window seen = waits_.value_or(Window{*chance.wait, *chance.wait});
    waits_ = {std::min(seen.open, *chance.wait), std::max(seen.close, *chance.wait)};
  }
  const Posterior posterior(chances);
  const Cost cost = [&posterior](std::span<const double> point) { return posterior.cost(point); };
  const std::vector<double> mode = minimise(cost, Posterior::start());
  hands_ = posterior.hands_at(mode);

  const auto axes = axes_of_doubt(cost, mode, kLongestDoubt);
  // The curvature at the mode promises too much of a few presses, as a normal interval would.
  const double degrees = Belief::kDegrees + static_cast<double>(presses_);
  Random random(1, kPeopleStream);
  // In opposite pairs, so that luck does not move their mean.
  while (plausible_.size() < kPlausibleHands) {
    std::vector<double> ahead = mode;
    std::vector<double> behind = mode;
    for (const std::vector<double>& axis : axes) {
      const double along = random.student(degrees);
      for (std::size_t i = 0; i < axis.size(); ++i) {
        ahead[i] += along * axis[i];
        behind[i] -= along * axis[i];
      }
    }
    plausible_.insert(plausible_.end(), {posterior.hands_at(ahead), posterior.hands_at(behind)});
  }
}

std::vector<double> TimingModel::plausible_values(const Figure& figure) const {
  std::vector<double> values;
  std::ranges::transform(plausible_, std::back_inserter(values), figure);
  std::ranges::sort(values);
  return values;
}

Rate TimingModel::estimate(const Figure& figure) const {
  const std::vector<double> values = plausible_values(figure);
  const double likeliest = figure(hands_);
  return {likeliest, std::min(likeliest, quantile(values, 0.025)),
          std::max(likeliest, quantile(values, 0.975))};
}

// The mean over the plausible hands promises less of a few presses than the likeliest would. Each
// of them misses now and then, so their interval alone could never reach a rate that is all but
// certain: it is widened by about one press's worth.
Rate TimingModel::estimate_rate(const Figure& rate) const {
  constexpr double kPressesBelieved = 20;
  const double margin = 1 / (static_cast<double>(presses_) + kPressesBelieved);
  const std::vector<double> values = plausible_values(rate);
  const double mean = spread_of(values).mean.value();
  return {mean, std::clamp(quantile(values, 0.025) - margin, 0.0, mean),
          std::clamp(quantile(values, 0.975) + margin, mean, 1.0)};
}

Rate TimingModel::predict(Duration wait, Duration width) const {
  return estimate_rate([=](const BotProfile& hands) {
    return hit_rate(hands, wait, {-width / 2, width / 2});
  });
}

}  // namespace plusone::analysis
