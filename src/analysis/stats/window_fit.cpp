// The model of the player proposes a window, and the real rules say what lands in it.
#include "analysis/stats/window_fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "analysis/stats/optimisers.hpp"
#include "analysis/stats/presses.hpp"
#include "base/numbers.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/timing/judge.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone::analysis {
namespace {

// In the span, or in a second.
constexpr std::int64_t kSteps = 1000;
constexpr std::int64_t kLatestEdge = 60 * kSteps;
// Where no window reaches the target, one that comes this near to the best will do.
constexpr double kNearTheBest = 0.005;

// A window's edges, in steps.
struct Edges {
  std::int64_t start{};
  std::int64_t end{};

  std::int64_t width() const { return end - start; }
};

double in_measure(std::int64_t steps) {
  return static_cast<double>(steps) / kSteps;
}

// Where the rules let its edges lie.
Edges bounds_of(const WindowSpec& spec) {
  if (spec.measure == EdgeMeasure::share) return {0, kSteps};
  if (spec.anchor == WindowAnchor::incoming) return {-kLongestLead.count() * kSteps, 0};
  return {0, kLatestEdge};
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
    const Duration press =
        follows_ ? centre_of(attempt, *tried) + *error_of(attempt) : *attempt.press;
    return judge(*tried, *tried, press) == Verdict::extended;
  }

  // How often these hands would land a press at such an opening.
  double chance_to_land(const AttemptRecord& record, Edges edges, const BotProfile& hands) {
    const Attempt& attempt = record.attempt;
    const TargetRules& target = record.tuning->target;
    const std::optional<Window> tried = window(record, edges);
    const std::optional<Window> real = tried ? presses_inside(target, *tried) : std::nullopt;
    if (!real) return 0;
    const Duration aim = follows_ ? aim_at(target, *tried, centre_of(attempt, *tried))
                                  : aim_at(target, *attempt.window, attempt.centre);
    return share_inside(hands, wait_before(*record.tuning, attempt, aim),
                        {real->open - aim, real->close - aim});
  }

 private:
  // Of the window that was last worked out.
  Duration centre_of(const Attempt& attempt, Window tried) const {
    return id_ == kNPlusOneWindow ? window_centre(tuning_, any_weapon_, attempt.stun)
                                  : tried.middle();
  }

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

// Finds the edges at which a player's hands land a share of attempts like theirs.
class WindowSearch {
 public:
  // At least one of the attempts could land.
  WindowSearch(const Selection& pressed, CandidateWindow& candidate)
      : pressed_(pressed), candidate_(candidate), bounds_(bounds_of(candidate.spec())) {
    std::vector<double> presses;
    for (const AttemptRecord* record : pressed) {
      if (!candidate.could_land(*record)) continue;
      const Attempt& attempt = record->attempt;
      const auto in_steps = [&](Duration time) {
        return kSteps * to_seconds(time) / to_seconds(candidate.unit_of(attempt));
      };
      presses.push_back(in_steps(*attempt.press));
      middle_ = in_steps(attempt.centre);
      // A window without a width of its own is as wide as the bonus of rank and mastery.
      const Window bonus = candidate.window(*record, {bounds_.end, bounds_.end}).value_or(Window{});
      head_start_ = std::max(head_start_, in_steps(bonus.width()));
      const Kind kind{attempt.stun,   attempt.window->open,       attempt.window->close,
                      attempt.centre, record->tuning->target.fps, record->tuning->target.lag};
      ++kinds_.try_emplace(kind, record, 0).first->second.second;
    }
    usable_ = presses.size();
    if (!candidate.follows()) middle_ = spread_of(std::move(presses)).median.value();
  }

  // How many of the attempts had nothing but their timing against them.
  std::size_t usable() const { return usable_; }

  // Of those.
  double rate(Edges edges, const BotProfile& hands) const {
    double landed = 0;
    for (const auto& [kind, like] : kinds_)
      landed += like.second * candidate_.chance_to_land(*like.first, edges, hands);
    return landed / static_cast<double>(usable_);
  }

  double best_rate(const BotProfile& hands) const { return rate(bounds_, hands); }

  // Of all the attempts as they were made.
  double landed(Edges edges) const {
    const auto lands = [&](const AttemptRecord* record) {
      return candidate_.lands(*record, edges);
    };
    return static_cast<double>(std::ranges::count_if(pressed_, lands)) /
           static_cast<double>(pressed_.size());
  }

  double most_landed() const { return landed(bounds_); }

  // That give the hands this rate, and take in this share of the attempts as well.
  Edges narrowest(const BotProfile& hands, double wanted_rate, double wanted_share) const {
    std::int64_t too_narrow = 0;
    std::int64_t enough = bounds_.width();
    while (enough - too_narrow > 1) {
      const std::int64_t width = std::midpoint(too_narrow, enough);
      const Edges edges = placed(width, hands);
      (rate(edges, hands) >= wanted_rate && landed(edges) >= wanted_share ? enough : too_narrow) =
          width;
    }
    return placed(enough, hands);
  }

 private:
  using Kind = std::tuple<Duration, Duration, Duration, Duration, double, Duration>;

  Edges from(double start, std::int64_t width) const {
    const auto first =
        std::clamp<std::int64_t>(std::llround(start), bounds_.start, bounds_.end - width);
    return {first, first + width};
  }

  // A player who follows the window errs about its centre, so that stays where it is unless the
  // window would leave its bounds. For any other it goes where it takes in most.
  Edges placed(std::int64_t width, const BotProfile& hands) const {
    if (candidate_.follows()) {
      const std::int64_t half = (width + 1) / 2;
      return from(middle_ - static_cast<double>(half), 2 * half);
    }
    const auto earliest =
        static_cast<double>(from(middle_ - static_cast<double>(width), width).start);
    const auto latest = static_cast<double>(from(middle_ + head_start_, width).start);
    // The edges are whole steps, and the search needs a slope between them.
    const auto missed = [&](double start) {
      const double before = std::floor(start);
      return -std::lerp(rate(from(before, width), hands), rate(from(before + 1, width), hands),
                        start - before);
    };
    return from(earliest < latest ? minimise_between(missed, earliest, latest) : latest, width);
  }

  const Selection& pressed_;
  CandidateWindow& candidate_;
  Edges bounds_;
  // One attempt of each kind, and how many are like it.
  std::map<Kind, std::pair<const AttemptRecord*, double>> kinds_;
  std::size_t usable_ = 0;
  // In steps: the window's last centre for a player who follows it, or else the median press.
  double middle_{};
  double head_start_ = 0;
};

TimingModel model_of(const Selection& pressed) {
  std::vector<TimedChance> chances;
  for (const AttemptRecord* record : pressed) {
    if (const std::optional<TimedChance> chance = chance_of(*record)) chances.push_back(*chance);
  }
  return TimingModel(chances);
}

double median_width(const Selection& records, Edges edges, CandidateWindow& candidate) {
  std::vector<double> widths;
  for (const AttemptRecord* record : records) {
    if (const auto window = candidate.window(*record, edges))
      widths.push_back(to_milliseconds(window->width()));
  }
  return spread_of(std::move(widths)).median.value_or(0);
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
  const auto lands_somewhere = [&](const AttemptRecord* record) {
    return candidate.lands(*record, bounds_of(candidate.spec()));
  };
  if (std::cmp_less(std::ranges::count_if(pressed, lands_somewhere), kFewestForAdvice / 2))
    return std::nullopt;

  const TimingModel model = model_of(pressed);
  const WindowSearch search(pressed, candidate);
  const Rate usable =
      search.usable() == pressed.size() ? Rate{1, 1, 1} : *rate(search.usable(), pressed.size());
  const double best = search.best_rate(model.hands());
  // 0.7 is a hair over 7 in 10 in binary, and must not ask for 8.
  constexpr double kSlack = 1e-9;
  const bool reaches_target = std::min(best * usable.mean, search.most_landed()) >= target - kSlack;
  const Edges edges = search.narrowest(
      model.hands(), best * usable.mean >= target ? target / usable.mean : best - kNearTheBest,
      std::min(target - kSlack, search.most_landed()));
  WindowFit fit{.start = in_measure(edges.start),
                .end = in_measure(edges.end),
                .width_ms = median_width(pressed, edges, candidate),
                .fitted = search.landed(edges)};
  fit.window = pressed.back()->attempt.id;
  fit.anchor = *candidate.spec().anchor;
  fit.measure = candidate.spec().measure;
  name_keys(pressed, edges, fit);
  const Rate timed =
      model.estimate_rate([&](const BotProfile& hands) { return search.rate(edges, hands); });
  fit.expected = {timed.mean * usable.mean, timed.low * usable.low, timed.high * usable.high};
  fit.reaches_target = reaches_target;
  return fit;
}

}  // namespace plusone::analysis
