// The search only proposes a window: the real rules say what lands in it.
#include "analysis/stats/window_fit.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

constexpr std::int64_t kStepsInStun = 1000;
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

double share_of_stun(std::int64_t steps) {
  return static_cast<double>(steps) / kStepsInStun;
}

// The fewest steps that cover `time`.
std::int64_t steps_over(Duration time, Duration stun) {
  const std::int64_t scaled_time = time.count() * kStepsInStun;
  return scaled_time / stun.count() + (scaled_time % stun.count() > 0 ? 1 : 0);
}

// The latest start and the earliest end that let a press land, counted from `origin`.
Edges needs_of(const Attempt& attempt, Duration origin, Duration head_start) {
  const Duration press = *attempt.press - origin;
  return {-steps_over(-(press + head_start), attempt.stun), steps_over(press, attempt.stun)};
}

bool could_land(const AttemptRecord* record) {
  const Attempt& attempt = record->attempt;
  return error_of(attempt) && attempt.stun > Duration::zero() && !record->obstacle &&
         attempt.verdict != Verdict::n_plus_two && attempt.verdict != Verdict::n_plus_two_half;
}

// Tries each start from the latest, with the earliest end that then takes in `wanted` presses.
Edges narrowest_over(std::vector<Edges> needs, std::size_t wanted) {
  std::ranges::sort(needs, std::greater{}, &Edges::start);
  std::priority_queue<std::int64_t> ends;
  Edges best{0, kStepsInStun};
  for (const Edges& need : needs) {
    ends.push(need.end);
    if (ends.size() > wanted) ends.pop();
    if (ends.size() < wanted) continue;
    const std::int64_t start = std::min(need.start, kStepsInStun - 1);
    const Edges edges{start, std::max(ends.top(), start + 1)};
    if (edges.width() < best.width()) best = edges;
  }
  return best;
}

// A player who follows the window errs about its centre, so only its width matters. The centre
// stays where it is unless the window would leave the stun.
Edges narrowest_around(double centre, const std::vector<Edges>& needs, std::size_t wanted) {
  std::vector<std::int64_t> halves;
  halves.reserve(needs.size());
  for (const Edges& need : needs) halves.push_back(std::max(-need.start, need.end));
  std::ranges::sort(halves);
  const std::int64_t half = std::max<std::int64_t>(1, halves[wanted - 1]);
  const auto middle =
      std::clamp<std::int64_t>(std::llround(centre * kStepsInStun), half, kStepsInStun - half);
  return {middle - half, middle + half};
}

// Puts presses before the judge with other edges, and their own values otherwise.
class CandidateWindow {
 public:
  explicit CandidateWindow(Assumption assumption) : follows_(assumption == Assumption::follow) {}

  // What the press asks of a window, if some window inside the stun could take it in.
  std::optional<Edges> need_of(const AttemptRecord& record) {
    if (!could_land(&record)) return std::nullopt;
    const Attempt& attempt = record.attempt;
    const std::int64_t first = follows_ ? -kStepsInStun / 2 : 0;
    const Duration origin = follows_ ? attempt.centre : Duration::zero();
    // No bonus opens a window before the hit.
    if (steps_over(origin - *attempt.press, attempt.stun) > -first) return std::nullopt;
    // A window without a width of its own is as wide as the bonus of rank and mastery.
    const Window bonus = window(record, {kStepsInStun, kStepsInStun}).value_or(Window{});
    const Edges need = needs_of(attempt, origin, bonus.width());
    return need.end <= first + kStepsInStun ? std::optional(need) : std::nullopt;
  }

  std::optional<Window> window(const AttemptRecord& record, Edges edges) {
    const Attempt& attempt = record.attempt;
    return n_plus_one_window(with(record, edges), any_weapon_, attempt.stun,
                             {attempt.rank, attempt.mastery});
  }

  bool lands(const AttemptRecord& record, Edges edges) {
    if (!could_land(&record)) return false;
    const Attempt& attempt = record.attempt;
    const Tuning& tuning = with(record, edges);
    const Duration press =
        follows_ ? window_centre(tuning, any_weapon_, attempt.stun) + *error_of(attempt)
                 : *attempt.press;
    return judge_timing(tuning, any_weapon_, attempt.stun, {attempt.rank, attempt.mastery},
                        press) == Verdict::extended;
  }

 private:
  const Tuning& with(const AttemptRecord& record, Edges edges) {
    tuning_.n_plus_one = record.tuning->n_plus_one;
    tuning_.n_plus_one.start = share_of_stun(edges.start);
    tuning_.n_plus_one.end = share_of_stun(edges.end);
    return tuning_;
  }

  bool follows_;
  // The rules take a whole tuning, but once the stun is known they read only this part of it.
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
  // In shares of the stun; only for a player who follows the window.
  std::optional<double> centre;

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
    return centre ? narrowest_around(*centre, known, wanted) : narrowest_over(known, wanted);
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
  return {.start = share_of_stun(edges.start),
          .end = share_of_stun(edges.end),
          .width_ms = spread_of(std::move(widths)).median.value_or(0),
          .fitted = share(landed, records.size()).value_or(0)};
}

}  // namespace

std::optional<WindowFit> fit_window(const Selection& records, double target,
                                    Assumption assumption) {
  Selection pressed = records;
  std::erase_if(pressed, [](const AttemptRecord* record) { return !record->attempt.press; });
  if (pressed.size() < kFewestForAdvice) return std::nullopt;
  CandidateWindow candidate(assumption);
  WindowSearch search;
  std::size_t could = 0;
  for (const AttemptRecord* record : pressed) {
    if (search.needs.emplace_back(candidate.need_of(*record))) ++could;
  }
  if (could < kFewestForAdvice / 2) return std::nullopt;

  // 0.7 x 10 is a hair over 7 in binary, and must not ask for 8.
  constexpr double kSlack = 1e-9;
  const auto count = static_cast<double>(pressed.size());
  search.wanted_share = std::ceil(target * count - kSlack) / count;
  if (assumption == Assumption::follow) {
    const Attempt& last = (*std::find_if(pressed.rbegin(), pressed.rend(), could_land))->attempt;
    search.centre = to_seconds(last.centre) / to_seconds(last.stun);
  }
  WindowFit fit = try_window(pressed, search.narrowest(), candidate);
  fit.expected = cross_validated(pressed, search, candidate);
  fit.reaches_target = fit.fitted >= target - kSlack;
  return fit;
}

}  // namespace plusone::analysis
