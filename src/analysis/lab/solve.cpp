#include "analysis/lab/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "analysis/sample.hpp"
#include "rules/numbers.hpp"
#include "storage/error.hpp"

namespace plusone::lab {
namespace {

constexpr int kScanSteps = 8;
// The answer is found to about one part in this many of the range.
constexpr int kResolution = 2000;
// The scan, and the halvings from one of its steps down to the resolution.
constexpr double kUsualProbes = kScanSteps + 1 + 8;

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

Lattice lattice_for(const Experiment& experiment, const Goal& goal) {
  Tunables tunables(*experiment.tuning);
  const Tunable& tunable = sweepable(tunables, goal.key);
  const storage::Place place{.key = goal.key};
  if (tunable.kind == ValueKind::flag) throw storage::Error(place, "is a switch; sweep it instead");
  const double from = goal.from.value_or(tunable.low);
  const double to = goal.to.value_or(tunable.high);
  if (from >= to || from < tunable.low || to > tunable.high) {
    throw storage::Error(place, fmt::format("the range must rise, and lie within {:g} to {:g}",
                                            tunable.low, tunable.high));
  }
  constexpr double kFinest = 1e-6;
  constexpr double kSlack = 1e-6;
  Lattice lattice{tunable.kind == ValueKind::whole
                      ? 1
                      : std::max(kFinest, analysis::round_step(to - from, kResolution))};
  lattice.first = std::llround(std::ceil(from / lattice.grain - kSlack));
  lattice.last = std::llround(std::floor(to / lattice.grain + kSlack));
  if (lattice.first >= lattice.last) throw storage::Error(place, "the range is too narrow");
  const std::int64_t in_force = std::llround(value_in_force(experiment, goal.key) / lattice.grain);
  if (lattice.first <= in_force && in_force <= lattice.last) {
    lattice.first = last_playable(tunables, goal.key, lattice, in_force, lattice.first);
    lattice.last = last_playable(tunables, goal.key, lattice, in_force, lattice.last);
  }
  return lattice;
}

struct Probe {
  double value{};
  Interval rate;
};

bool rises_and_falls(std::span<const Probe> probes) {
  bool rises = false;
  bool falls = false;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    for (const Probe& later : probes.subspan(i + 1)) {
      rises = rises || later.rate.low > probes[i].rate.high;
      falls = falls || later.rate.high < probes[i].rate.low;
    }
  }
  return rises && falls;
}

// Going on from `answer` in this direction, where the interval ceases to hold the target.
double edge_of_doubt(std::span<const Probe> probes, std::ptrdiff_t answer, std::ptrdiff_t direction,
                     double target) {
  Probe inside = probes[static_cast<std::size_t>(answer)];
  for (auto i = answer + direction; i >= 0 && i < std::ssize(probes); i += direction) {
    const Probe& next = probes[static_cast<std::size_t>(i)];
    if (next.rate.low > target || next.rate.high < target) {
      const auto bound = next.rate.low > target ? &Interval::low : &Interval::high;
      const double change = next.rate.*bound - inside.rate.*bound;
      const double part = change == 0 ? 0 : (target - inside.rate.*bound) / change;
      return std::lerp(inside.value, next.value, std::clamp(part, 0.0, 1.0));
    }
    inside = next;
  }
  return inside.value;
}

class Search {
 public:
  Search(const Experiment& experiment, const Goal& goal, const Sampling& sampling,
         const Workers& workers)
      : experiment_(experiment),
        goal_(goal),
        workers_(workers),
        lattice_(lattice_for(experiment, goal)),
        results_(single_plan(experiment, sampling).blank) {}

  Results run() {
    scan();
    std::optional<Step> step = interrupted_ ? std::nullopt : nearest_crossing();
    while (step && step->to - step->from > 1) {
      const std::int64_t middle = step->from + (step->to - step->from) / 2;
      if (!try_points(std::array{middle})) break;
      (crosses({step->from, middle}) ? step->to : step->from) = middle;
    }
    gather();
    if (!interrupted_) results_.solution = conclude(step);
    return results_;
  }

 private:
  struct Step {
    std::int64_t from{};
    std::int64_t to{};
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

  // Where nothing was tried, as with no window to press in, nothing succeeded.
  Interval rate_at(std::int64_t point) const {
    return tried_.at(point).rate(goal_.share).value_or(Interval{0, 0, 1});
  }
  double excess(std::int64_t point) const { return rate_at(point).mean - goal_.target; }
  bool crosses(Step step) const { return excess(step.from) * excess(step.to) <= 0; }

  std::optional<Step> nearest_crossing() const {
    const double in_force = value_in_force(experiment_, goal_.key);
    const auto distance = [&](Step step) {
      return std::abs(in_force -
                      std::clamp(in_force, lattice_.value(step.from), lattice_.value(step.to)));
    };
    std::optional<Step> nearest;
    for (auto from = tried_.begin(), to = std::next(from); to != tried_.end(); from = to++) {
      const Step step{from->first, to->first};
      if (crosses(step) && (!nearest || distance(step) < distance(*nearest))) nearest = step;
    }
    return nearest;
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

  Solution conclude(const std::optional<Step>& step) const {
    std::vector<Probe> probes;
    std::optional<std::size_t> best;
    for (const auto& tried : tried_) {
      const std::int64_t point = tried.first;
      const bool eligible = !step || point == step->from || point == step->to;
      if (eligible &&
          (!best || std::abs(excess(point)) < std::abs(probes[*best].rate.mean - goal_.target))) {
        best = probes.size();
      }
      probes.push_back({lattice_.value(point), rate_at(point)});
    }
    const auto answer = static_cast<std::ptrdiff_t>(best.value());
    return {.share = goal_.share,
            .target = goal_.target,
            .reached = step.has_value(),
            .monotonic = !rises_and_falls(probes),
            .cell = *best,
            .low = edge_of_doubt(probes, answer, -1, goal_.target),
            .high = edge_of_doubt(probes, answer, 1, goal_.target)};
  }

  const Experiment& experiment_;
  const Goal& goal_;
  const Workers& workers_;
  Lattice lattice_;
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
