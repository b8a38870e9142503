// The search only proposes a window: the real rules say what lands in it.
#include "analysis/stats/window_fit.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <set>

#include "base/numbers.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

// In the span, or in a second.
constexpr std::int64_t kSteps = 1000;
constexpr std::int64_t kLatestEdge = 60 * kSteps;
constexpr std::size_t kFolds = 10;
// The folds' windows share most of their presses, so their scores are not independent, and tell as
// much as this share of that many fresh presses would. A seeded simulation in the tests holds it.
constexpr double kWorthOfAScore = 0.5;

// A window's edges, in steps.
struct Edges {
  std::int64_t start{};
  std::int64_t end{};

  std::int64_t width() const { return end - start; }
};

double in_measure(std::int64_t steps) {
  return static_cast<double>(steps) / kSteps;
}

// The fewest steps that cover `time`.
std::int64_t steps_over(Duration time, Duration unit) {
  const std::int64_t scaled_time = time.count() * kSteps;
  return scaled_time / unit.count() + (scaled_time % unit.count() > 0 ? 1 : 0);
}

// The latest start and the earliest end that let a press land.
Edges needs_of(Duration press, Duration unit, Duration head_start) {
  return {-steps_over(-(press + head_start), unit), steps_over(press, unit)};
}

// Where the rules let its edges lie.
Edges bounds_of(const WindowSpec& spec) {
  if (spec.measure == EdgeMeasure::share) return {0, kSteps};
  if (spec.anchor == WindowAnchor::incoming) return {-kLongestLead.count() * kSteps, 0};
  return {0, kLatestEdge};
}

// Tries each start from the latest, with the earliest end that then takes in `wanted` presses.
Edges narrowest_over(std::vector<Edges> needs, std::size_t wanted, Edges bounds) {
  std::ranges::sort(needs, std::greater{}, &Edges::start);
  std::priority_queue<std::int64_t> ends;
  Edges best = bounds;
  for (const Edges& need : needs) {
    ends.push(need.end);
    if (ends.size() > wanted) ends.pop();
    if (ends.size() < wanted) continue;
    const std::int64_t start = std::min(need.start, bounds.end - 1);
    const Edges edges{start, std::max(ends.top(), start + 1)};
    if (edges.width() < best.width()) best = edges;
  }
  return best;
}

// A player who follows the window errs about its centre, so only its width matters. The centre
// stays where it is unless the window would leave its bounds.
Edges narrowest_around(double centre, const std::vector<Edges>& needs, std::size_t wanted,
                       Edges bounds) {
  std::vector<std::int64_t> halves;
  halves.reserve(needs.size());
  for (const Edges& need : needs) halves.push_back(std::max(-need.start, need.end));
  std::ranges::sort(halves);
  const std::int64_t half = std::max<std::int64_t>(1, halves[wanted - 1]);
  const auto middle = std::clamp<std::int64_t>(std::llround(centre * kSteps), bounds.start + half,
                                               bounds.end - half);
  return {middle - half, middle + half};
}

// Puts presses before the judge with other edges, and their own values otherwise.
class CandidateWindow {
 public:
  // The window is as `model` has it.
  CandidateWindow(const AttemptRecord& model, Assumption assumption)
      : id_(is_declared(model.attempt.id) ? WindowId{kStandardWindows} : model.attempt.id),
        follows_(assumption == Assumption::follow || id_ == kNPlusTwoWindow) {
    tuning_.windows.entries.push_back(model.tuning->windows[model.attempt.id]);
    any_weapon_.windows.resize(tuning_.windows.entries.size());
  }

  const WindowSpec& spec() const { return tuning_.windows[id_]; }
  bool follows() const { return follows_; }

  // What an edge of 1 stands for.
  Duration unit_of(const Attempt& attempt) const {
    return spec().measure == EdgeMeasure::share ? attempt.stun : std::chrono::seconds(1);
  }

  bool could_land(const AttemptRecord& record) const {
    const Attempt& attempt = record.attempt;
    return error_of(attempt) && unit_of(attempt) > Duration::zero() && !record.obstacle &&
           attempt.verdict != Verdict::n_plus_two && attempt.verdict != Verdict::n_plus_two_half;
  }

  // What the press asks of a window, if some window within the bounds could take it in.
  std::optional<Edges> need_of(const AttemptRecord& record) {
    if (!could_land(record)) return std::nullopt;
    const Attempt& attempt = record.attempt;
    const Edges bounds = bounds_of(spec());
    const std::int64_t first = follows_ ? -bounds.width() / 2 : bounds.start;
    const Duration press = follows_ ? *error_of(attempt) : *attempt.press;
    // No bonus opens a window before the hit.
    if (steps_over(-press, unit_of(attempt)) > -first) return std::nullopt;
    // A window without a width of its own is as wide as the bonus of rank and mastery.
    const Window bonus = window(record, {bounds.end, bounds.end}).value_or(Window{});
    const Edges need = needs_of(press, unit_of(attempt), bonus.width());
    return need.end <= first + bounds.width() ? std::optional(need) : std::nullopt;
  }

  std::optional<Window> window(const AttemptRecord& record, Edges edges) {
    const Attempt& attempt = record.attempt;
    const Tuning& tuning = with(record, edges);
    if (id_ == kNPlusTwoWindow)
      return n_plus_two_window(tuning, any_weapon_, attempt.stun, NPlusTwoHit::first);
    if (is_declared(id_)) return window_of(tuning, id_, any_weapon_, attempt.stun);
    return n_plus_one_window(tuning, any_weapon_, attempt.stun, {attempt.rank, attempt.mastery});
  }

  bool lands(const AttemptRecord& record, Edges edges) {
    const std::optional<Window> tried = window(record, edges);
    if (!could_land(record) || !tried) return false;
    const Attempt& attempt = record.attempt;
    const Duration centre = id_ == kNPlusOneWindow
                                ? window_centre(tuning_, any_weapon_, attempt.stun)
                                : tried->middle();
    const Duration press = follows_ ? centre + *error_of(attempt) : *attempt.press;
    return judge(*tried, *tried, press) == Verdict::extended;
  }

 private:
  const Tuning& with(const AttemptRecord& record, Edges edges) {
    const double start = in_measure(edges.start);
    const double end = in_measure(edges.end);
    tuning_.n_plus_one = record.tuning->n_plus_one;
    tuning_.n_plus_one.start = start;
    tuning_.n_plus_one.end = end;
    tuning_.n_plus_two.first = (start + end) / 2;
    tuning_.n_plus_two.tolerance = in_measure(edges.width()) / 2;
    tuning_.windows.entries.back().edges = {start, end};
    return tuning_;
  }

  // In `tuning_`, whose only declared window is the model's.
  WindowId id_;
  bool follows_;
  // The rules take a whole tuning, but once the span is known they read only its windows.
  Tuning tuning_;
  // It has no edges of its own.
  WeaponSpec any_weapon_;
};

// Finds windows for the attempts, or for all but one fold of them.
struct WindowSearch {
  // One for each attempt.
  std::vector<std::optional<Edges>> needs;
  // The share of them to take in.
  double wanted_share{};
  // In the window's measure; only for a player who follows the window.
  std::optional<double> centre;
  Edges bounds;

  Edges narrowest(std::optional<std::size_t> without_fold = {}) const {
    std::vector<Edges> known;
    double attempts = 0;
    for (std::size_t index = 0; index < needs.size(); ++index) {
      if (index % kFolds == without_fold) continue;
      ++attempts;
      if (needs[index]) known.push_back(*needs[index]);
    }
    if (known.empty()) return {};
    const auto wanted = std::clamp<std::size_t>(
        static_cast<std::size_t>(std::lround(wanted_share * attempts)), 1, known.size());
    return centre ? narrowest_around(*centre, known, wanted, bounds)
                  : narrowest_over(known, wanted, bounds);
  }
};

Rate cross_validated(const Selection& records, const WindowSearch& search,
                     CandidateWindow& candidate) {
  double landed = 0;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    const Edges edges = search.narrowest(fold);
    for (std::size_t index = fold; index < records.size(); index += kFolds) {
      if (candidate.lands(*records[index], edges)) ++landed;
    }
  }
  const auto count = static_cast<double>(records.size());
  return wilson_interval(landed / count, kWorthOfAScore * count);
}

WindowFit try_window(const Selection& records, Edges edges, CandidateWindow& candidate) {
  std::vector<double> widths;
  std::size_t landed = 0;
  for (const AttemptRecord* record : records) {
    if (candidate.lands(*record, edges)) ++landed;
    if (const auto window = candidate.window(*record, edges)) {
      widths.push_back(to_milliseconds(window->width()));
    }
  }
  return {.start = in_measure(edges.start),
          .end = in_measure(edges.end),
          .width_ms = spread_of(std::move(widths)).median.value_or(0),
          .fitted = share(landed, records.size()).value_or(0)};
}

Assignments values_for(const Selection& records, const WindowFit& fit) {
  Assignments values;
  const auto add = [&values](const Assignment& value) {
    if (std::ranges::count(values, value) == 0) values.push_back(value);
  };
  std::set<std::string_view> weapons;
  for (const AttemptRecord* record : records) {
    if (!weapons.insert(record->weapon).second) continue;
    const auto [start, end] = edge_keys(*record->tuning, record->attempt.id, &weapon_of(*record));
    add({start, fit.start});
    add({end, fit.end});
  }
  return values;
}

// N+2's edges are its two marks, and its width is a key of its own.
void name_keys(const Selection& records, Edges edges, WindowFit& fit) {
  if (fit.window != kNPlusTwoWindow) {
    fit.values = values_for(records, fit);
    return;
  }
  const AttemptRecord& last = *records.back();
  const double mark = edges_of(*last.tuning, fit.window, &weapon_of(last)).start;
  const double tolerance = in_measure(edges.width() / 2);
  fit.start = as_on_paper(mark - tolerance);
  fit.end = as_on_paper(mark + tolerance);
  fit.values = {{"n_plus_two.tolerance", tolerance}};
}

}  // namespace

std::optional<WindowFit> fit_window(const Selection& records, double target,
                                    Assumption assumption) {
  Selection pressed = records;
  std::erase_if(pressed, [](const AttemptRecord* record) { return !record->attempt.press; });
  if (pressed.size() < kFewestForAdvice) return std::nullopt;
  CandidateWindow candidate(*pressed.back(), assumption);
  WindowSearch search{.bounds = bounds_of(candidate.spec())};
  std::size_t could = 0;
  for (const AttemptRecord* record : pressed) {
    if (search.needs.emplace_back(candidate.need_of(*record))) ++could;
  }
  if (could < kFewestForAdvice / 2) return std::nullopt;

  // 0.7 x 10 is a hair over 7 in binary, and must not ask for 8.
  constexpr double kSlack = 1e-9;
  const auto count = static_cast<double>(pressed.size());
  search.wanted_share = std::ceil(target * count - kSlack) / count;
  if (candidate.follows()) {
    const auto could_land = [&](const auto* record) { return candidate.could_land(*record); };
    const Attempt& last = (*std::find_if(pressed.rbegin(), pressed.rend(), could_land))->attempt;
    search.centre = to_seconds(last.centre) / to_seconds(candidate.unit_of(last));
  }
  const Edges edges = search.narrowest();
  WindowFit fit = try_window(pressed, edges, candidate);
  fit.window = pressed.back()->attempt.id;
  fit.anchor = *candidate.spec().anchor;
  fit.measure = candidate.spec().measure;
  name_keys(pressed, edges, fit);
  fit.expected = cross_validated(pressed, search, candidate);
  fit.reaches_target = fit.fitted >= target - kSlack;
  return fit;
}

}  // namespace plusone::analysis
