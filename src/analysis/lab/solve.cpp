#include "analysis/lab/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "analysis/stats/sample.hpp"
#include "base/error.hpp"
#include "base/numbers.hpp"

namespace plusone::lab {
namespace {

constexpr int kScanSteps = 8;
// The answer is found to about one part in this many of the range.
constexpr int kResolution = 2000;
// An edge of the doubt is sought in a step of at most one part in this many of its distance from
// the answer. The rate is near enough to a straight line there.
constexpr int kEdgeResolution = 4;
// The scan, the halvings from one of its steps down to the resolution, and those for the edges.
constexpr double kUsualProbes = kScanSteps + 1 + 8 + 6;

// Values are counted in whole grains, so that those tried are round and the halving ends.
struct Lattice {
  double grain{};
  std::int64_t first{};
  std::int64_t last{};

  double value(std::int64_t point) const { return as_on_paper(static_cast<double>(point) * grain); }
};

// From a point that is playable towards `end`, the last that is too.
std::int64_t last_playable(Tunables& tunables, const std::string& key, const Lattice& lattice,
                           std::int64_t playable, std::int64_t end) {
  for (std::int64_t point = end; point != playable; point = playable + (end - playable) / 2) {
    try {
      tunables.set(key, lattice.value(point));
      tunables.checked();
      playable = point;
    } catch (const TuningError&) {
      end = point;
    }
  }
  return playable;
}

// A declared edge may lie anywhere in a minute, which is too wide to find a millisecond in.
std::pair<double, double> usual_range(const Tuning& tuning, const Tunable& tunable) {
  constexpr double kReachSeconds = 1;
  const std::optional<EdgeKey> edge = edge_named(tuning, tunable.key);
  if (!edge || !is_declared(edge->window)) return {tunable.low, tunable.high};
  const WindowSpec& spec = tuning.windows[edge->window];
  const auto [start, end] = edge->in_force;
  const bool leads = spec.anchor == WindowAnchor::incoming;
  if (edge->is_start) return {std::max(leads ? tunable.low : 0, start - kReachSeconds), end};
  if (spec.measure == EdgeMeasure::share) return {start, 1};
  return {start, std::min(leads ? 0 : tunable.high, end + kReachSeconds)};
}

Lattice lattice_for(const Experiment& experiment, const Goal& goal) {
  Tunables tunables(*experiment.tuning);
  const Tunable& tunable = tunable_named(tunables, goal.key);
  const Place place{.key = goal.key};
  if (tunable.kind == ValueKind::flag) throw Error(place, "is a switch; sweep it instead");
  if (is_textual(tunable)) throw Error(place, "is not a number; sweep it instead");
  const auto [usual_from, usual_to] = usual_range(*experiment.tuning, tunable);
  const double from = goal.from.value_or(usual_from);
  const double to = goal.to.value_or(usual_to);
  if (from >= to || from < tunable.low || to > tunable.high) {
    throw Error(place, fmt::format("the range must rise, and lie within {:g} to {:g}", tunable.low,
                                   tunable.high));
  }
  constexpr double kFinest = 1e-6;
  constexpr double kSlack = 1e-6;
  Lattice lattice{tunable.kind == ValueKind::whole
                      ? 1
                      : std::max(kFinest, analysis::round_step(to - from, kResolution))};
  lattice.first = std::llround(std::ceil(from / lattice.grain - kSlack));
  lattice.last = std::llround(std::floor(to / lattice.grain + kSlack));
  if (lattice.first >= lattice.last) throw Error(place, "the range is too narrow");
  const std::int64_t in_force = std::llround(value_in_force(experiment, goal.key) / lattice.grain);
  if (lattice.first <= in_force && in_force <= lattice.last) {
    lattice.first = last_playable(tunables, goal.key, lattice, in_force, lattice.first);
    lattice.last = last_playable(tunables, goal.key, lattice, in_force, lattice.last);
  }
  return lattice;
}

bool rises_and_falls(std::span<const Interval> rates) {
  bool rises = false;
  bool falls = false;
  for (std::size_t i = 0; i < rates.size(); ++i) {
    for (const Interval& later : rates.subspan(i + 1)) {
      rises = rises || later.low > rates[i].high;
      falls = falls || later.high < rates[i].low;
    }
  }
  return rises && falls;
}

class Search {
 public:
  Search(const Experiment& experiment, const Goal& goal, const Sampling& sampling,
         const Workers& workers)
      : experiment_(experiment),
        goal_(goal),
        workers_(workers),
        lattice_(lattice_for(experiment, goal)),
        in_force_(value_in_force(experiment, goal.key)),
        results_(single_plan(experiment, sampling).blank) {}

  Results run() {
    scan();
    const std::optional<Step> crossing = find_crossing();
    const std::int64_t answer = nearest_to_target(crossing);
    const std::int64_t low = crossing ? edge_of_doubt(answer, Direction::down) : answer;
    const std::int64_t high = crossing ? edge_of_doubt(answer, Direction::up) : answer;
    gather();
    if (interrupted_) return results_;
    results_.solution = {
        .share = goal_.share,
        .target = goal_.target,
        .reached = crossing.has_value(),
        .monotonic = !rises_and_falls(known_rates()),
        .cell = static_cast<std::size_t>(std::distance(tried_.begin(), tried_.find(answer))),
        .low = lattice_.value(low),
        .high = lattice_.value(high)};
    return results_;
  }

 private:
  enum class Direction : std::uint8_t { down, up };

  // Between two points that were tried.
  struct Step {
    std::int64_t from{};
    std::int64_t to{};

    std::int64_t width() const { return std::abs(to - from); }
    std::int64_t middle() const { return std::midpoint(from, to); }
  };

  void scan() {
    std::vector<std::int64_t> points;
    for (int i = 0; i <= kScanSteps; ++i) {
      points.push_back(lattice_.first + (lattice_.last - lattice_.first) * i / kScanSteps);
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    try_points(points);
  }

  // The scan may stop at a target error. Later points get as many runs as it had.
  bool try_points(std::span<const std::int64_t> points) {
    Sweep sweep{goal_.key};
    for (const std::int64_t point : points) sweep.values.push_back(lattice_.value(point));
    const bool is_scan = tried_.empty();
    const Sampling sampling =
        is_scan ? results_.sampling : Sampling{results_.sampling.seed, results_.runs};
    Workers workers = workers_;
    if (workers_.on_progress) {
      workers.on_progress = [&](const Results& part, double share) {
        const double done =
            static_cast<double>(tried_.size()) + share * static_cast<double>(points.size());
        workers_.on_progress(part, std::min(1.0, done / kUsualProbes));
      };
    }
    const Results part = run_plan(sweep_plan(experiment_, std::array{sweep}, sampling), workers);
    interrupted_ = part.ending == Ending::interrupted;
    if (is_scan || interrupted_) results_.ending = part.ending;
    if (is_scan) results_.runs = part.runs;
    if (interrupted_ && !is_scan) return false;
    for (std::size_t i = 0; i < points.size(); ++i) tried_[points[i]] = part.cells[i].totals;
    return !interrupted_;
  }

  // Empty where there were too few tries, as with no window to press in.
  std::optional<Interval> rate_at(std::int64_t point) const {
    return tried_.at(point).telling_rate(goal_.share);
  }
  double excess(std::int64_t point) const { return rate_at(point).value().mean - goal_.target; }
  bool crosses(Step step) const {
    return rate_at(step.from) && rate_at(step.to) && excess(step.from) * excess(step.to) <= 0;
  }
  // The rate may cross the target on its way to where it is unknown.
  bool may_hide_a_crossing(Step step) const {
    return step.width() > 1 && rate_at(step.from).has_value() != rate_at(step.to).has_value();
  }
  bool may_be_answer(std::int64_t point) const {
    const std::optional<Interval> rate = rate_at(point);
    return rate && holds(*rate, goal_.target);
  }

  std::vector<Interval> known_rates() const {
    std::vector<Interval> rates;
    for (const auto& tried : tried_) {
      if (const auto rate = rate_at(tried.first)) rates.push_back(*rate);
    }
    return rates;
  }

  // Of the steps that qualify, the one nearest to the value in force.
  std::optional<Step> nearest_step(bool (Search::*qualifies)(Step) const) const {
    const auto distance = [&](Step step) {
      return std::abs(in_force_ -
                      std::clamp(in_force_, lattice_.value(step.from), lattice_.value(step.to)));
    };
    std::optional<Step> nearest;
    for (auto from = tried_.begin(), to = std::next(from); to != tried_.end(); from = to++) {
      const Step step{from->first, to->first};
      if ((this->*qualifies)(step) && (!nearest || distance(step) < distance(*nearest))) {
        nearest = step;
      }
    }
    return nearest;
  }

  // Two neighbours on the lattice with the target between their rates.
  std::optional<Step> find_crossing() {
    while (!interrupted_) {
      std::optional<Step> step = nearest_step(&Search::crosses);
      if (!step) {
        step = nearest_step(&Search::may_hide_a_crossing);
        if (!step) break;
        try_points(std::array{step->middle()});
        continue;
      }
      while (step->width() > 1 && crosses(*step) && try_points(std::array{step->middle()})) {
        const std::int64_t middle = step->middle();
        (crosses({step->from, middle}) ? step->to : step->from) = middle;
      }
      if (crosses(*step)) return step;
    }
    return std::nullopt;
  }

  std::int64_t nearest_to_target(const std::optional<Step>& crossing) const {
    const auto miss = [&](std::int64_t point) {
      return rate_at(point) ? std::abs(excess(point)) : std::numeric_limits<double>::infinity();
    };
    if (crossing) return miss(crossing->to) < miss(crossing->from) ? crossing->to : crossing->from;
    return std::ranges::min_element(tried_, {},
                                    [&](const auto& tried) { return miss(tried.first); })
        ->first;
  }

  // From the answer outwards, the step in which the interval ceases to hold the target. At the end
  // of the range it has no width.
  Step step_out_of_doubt(std::int64_t answer, Direction direction) const {
    const bool up = direction == Direction::up;
    const auto last = up ? std::prev(tried_.end()) : tried_.begin();
    for (auto inside = tried_.find(answer); inside != last;) {
      const auto next = std::next(inside, up ? 1 : -1);
      if (!may_be_answer(next->first)) return {inside->first, next->first};
      inside = next;
    }
    return {last->first, last->first};
  }

  std::int64_t edge_of_doubt(std::int64_t answer, Direction direction) {
    Step step = step_out_of_doubt(answer, direction);
    while (step.width() >
           std::max<std::int64_t>(1, std::abs(step.from - answer) / kEdgeResolution)) {
      if (interrupted_ || !try_points(std::array{step.middle()})) break;
      step = step_out_of_doubt(answer, direction);
    }
    const std::optional<Interval> outside = rate_at(step.to);
    if (step.width() <= 1 || !outside || !may_be_answer(step.from)) return step.from;
    const auto bound = outside->low > goal_.target ? &Interval::low : &Interval::high;
    const double inside = rate_at(step.from).value().*bound;
    const double part = (goal_.target - inside) / (*outside.*bound - inside);
    return step.from + static_cast<std::int64_t>(part * static_cast<double>(step.to - step.from));
  }

  void gather() {
    results_.layout = Layout::solve;
    results_.cells.clear();
    Axis& axis = results_.axes.emplace_back(Axis{goal_.key});
    for (const auto& [point, totals] : tried_) {
      axis.values.push_back(lattice_.value(point));
      axis.labels.push_back(to_text(axis.values.back()));
      results_.cells.push_back({.totals = totals});
    }
  }

  const Experiment& experiment_;
  const Goal& goal_;
  const Workers& workers_;
  Lattice lattice_;
  double in_force_;
  std::map<std::int64_t, Totals> tried_;
  bool interrupted_ = false;
  Results results_;
};

}  // namespace

Results solve(const Experiment& experiment, const Goal& goal, const Sampling& sampling,
              const Workers& workers) {
  return Search(experiment, goal, sampling, workers).run();
}

}  // namespace plusone::lab
