// The reverse what-if. The search only proposes a window: the real rules say what lands in it.
#include <algorithm>
#include <queue>

#include "analysis/judge.hpp"

namespace plusone::analysis {
namespace {

constexpr std::int64_t kStepsInStun = 1000;

// A window's edges, in steps.
struct Edges {
  std::int64_t start{};
  std::int64_t end{};

  std::int64_t width() const { return end - start; }
};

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

bool could_land(const Trial* trial) {
  const Attempt& attempt = trial->attempt;
  return error_of(attempt) && attempt.stun > Duration::zero() && !trial->obstacle &&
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

// What each press that some window inside the stun could take in asks of it.
std::vector<Edges> needs_of(const Selection& trials, Assumption assumption) {
  Judge judge;
  const bool follows = assumption == Assumption::follow;
  const std::int64_t first = follows ? -kStepsInStun / 2 : 0;
  std::vector<Edges> needs;
  for (const Trial* trial : trials) {
    const Attempt& attempt = trial->attempt;
    if (!could_land(trial)) continue;
    const Duration origin = follows ? attempt.centre : Duration::zero();
    // No bonus opens a window before the hit.
    const bool before_stun = steps_over(origin - *attempt.press, attempt.stun) > -first;
    const Edges need = needs_of(attempt, origin, judge.head_start(*trial));
    if (!before_stun && need.end <= first + kStepsInStun) needs.push_back(need);
  }
  return needs;
}

WindowFit try_window(const Selection& trials, Edges edges, Assumption assumption) {
  WindowFit fit{.start = static_cast<double>(edges.start) / kStepsInStun,
                .end = static_cast<double>(edges.end) / kStepsInStun};
  Judge judge;
  std::vector<double> widths;
  std::size_t landed = 0;
  for (const Trial* trial : trials) {
    TimingValues values = trial->values;
    values.n_plus_one.start = fit.start;
    values.n_plus_one.end = fit.end;
    const Attempt attempt = judge.under(*trial, values, assumption);
    if (attempt.verdict == Verdict::extended) ++landed;
    if (attempt.window) widths.push_back(to_milliseconds(attempt.window->width()));
  }
  fit.width_ms = spread_of(std::move(widths)).median.value_or(0);
  fit.success = share(landed, trials.size()).value_or(0);
  return fit;
}

}  // namespace

std::optional<WindowFit> fit_window(const Selection& trials, double target, Assumption assumption) {
  Selection pressed = trials;
  std::erase_if(pressed, [](const Trial* trial) { return !trial->attempt.press; });
  const std::vector<Edges> needs = needs_of(pressed, assumption);
  if (needs.empty()) return std::nullopt;

  // 0.7 x 10 is a hair over 7 in binary, and must not ask for 8.
  constexpr double kSlack = 1e-9;
  const double asked = std::ceil(target * static_cast<double>(pressed.size()) - kSlack);
  const auto wanted = std::min(static_cast<std::size_t>(std::max(asked, 1.0)), needs.size());
  const Attempt& last = (*std::find_if(pressed.rbegin(), pressed.rend(), could_land))->attempt;
  const Edges edges =
      assumption == Assumption::follow
          ? narrowest_around(to_seconds(last.centre) / to_seconds(last.stun), needs, wanted)
          : narrowest_over(needs, wanted);
  WindowFit fit = try_window(pressed, edges, assumption);
  fit.reaches_target = fit.success >= target - kSlack;
  return fit;
}

}  // namespace plusone::analysis
