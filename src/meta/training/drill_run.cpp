#include "meta/training/drill_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plusone::training {
namespace {

int points_for(const Attempt& attempt) {
  const Duration error = std::chrono::abs(attempt.press.value() - attempt.centre);
  // A rank opens the window earlier, and leaves the centre and the end where they are.
  const Duration half = std::max(kTick, attempt.window.value().close - attempt.centre);
  const double nearness = std::max(0.0, 1 - to_seconds(error) / to_seconds(half));
  return static_cast<int>(std::lround(kCentrePoints * nearness));
}

int width_in_milliseconds(const Attempt& attempt) {
  return static_cast<int>(std::lround(to_milliseconds(attempt.window.value().width())));
}

}  // namespace

DrillRun::DrillRun(Drill drill, double speed, bool by_bot)
    : drill_(std::move(drill)), coach_(drill_), tuning_(drill_.tuning), speed_(speed) {
  if (by_bot) unrank(Unranked::bot);
}

void DrillRun::applied(const Input& input) {
  if (ended_) return;
  if (const auto* change = std::get_if<SetSpeed>(&input)) {
    speed_ = change->speed;
    if (started()) check_speed(attempt_open_);
  } else if (const auto* retune = std::get_if<Retune>(&input)) {
    if (retune->tuning != tuning_) unrank(Unranked::retuned);
  } else if (const auto* refit = std::get_if<Refit>(&input)) {
    const std::vector<FighterSetup>& wanted = drill_.stage_after(successes_).fighters;
    if (std::ranges::find(wanted, refit->setup) == wanted.end()) unrank(Unranked::retuned);
  } else if (std::holds_alternative<RestoreState>(input)) {
    unrank(Unranked::restored);
  }
}

void DrillRun::observe(const Event& event) {
  advance_to(event.at);
  if (ended_) return;
  follow_player(event);
  const std::optional<Finding> found = coach_.observe(event);
  if (!found) return;
  finding_ = found;
  if (found->is_try) count(*found, event.at);
}

void DrillRun::advance_to(Instant now) {
  if (ended_ || !began_ || !drill_.limits.time) return;
  if (const Instant last = *began_ + *drill_.limits.time; now > last) ended_ = last;
}

std::vector<Input> DrillRun::take_inputs() {
  return std::exchange(inputs_, {});
}

std::optional<Duration> DrillRun::time_left(Instant now) const {
  if (!began_ || !drill_.limits.time) return drill_.limits.time;
  return std::max(Duration::zero(), *began_ + *drill_.limits.time - ended_.value_or(now));
}

void DrillRun::follow_player(const Event& event) {
  const auto is_practised = [this](const Attempt* attempt) {
    return attempt != nullptr && attempt->by == kPlayer && attempt->id == drill_.goal.window;
  };
  if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) {
    began_ = began_.value_or(event.at);
    check_speed(true);
  } else if (is_practised(attempt_opened_by(event))) {
    began_ = began_.value_or(event.at);
    attempt_open_ = true;
    check_speed(true);
  } else if (is_practised(attempt_settled_by(event))) {
    attempt_open_ = false;
  }
}

// A pause between two tries gains nothing, so the doorbell does not cost a best.
void DrillRun::check_speed(bool timing_matters) {
  if (speed_ == 0) {
    if (timing_matters) unrank(Unranked::paused);
  } else if (speed_ != 1) {
    unrank(Unranked::other_speed);
  }
}

void DrillRun::unrank(Unranked reason) {
  unranked_ = unranked_.value_or(reason);
}

void DrillRun::count(const Finding& finding, Instant at) {
  tries_.push_back(finding);
  if (finding.succeeded()) {
    ++successes_;
    add_to_score(finding);
  }
  const Limits& limits = drill_.limits;
  if (limits.tries == static_cast<int>(tries_.size()) || limits.lives == misses()) {
    ended_ = at;
  } else if (finding.succeeded()) {
    inputs_ = drill_.refits_after(successes_);
    if (drill_.narrows != 1) narrow();
  }
}

void DrillRun::add_to_score(const Finding& success) {
  const int before = score_.value_or(0);
  switch (drill_.scoring) {
    case Scoring::landed: score_ = successes_; break;
    case Scoring::points: score_ = before + points_for(success.attempt.value()); break;
    case Scoring::combo: score_ = std::max(before, success.attempt.value().hits); break;
    case Scoring::narrowest: {
      const int width = width_in_milliseconds(success.attempt.value());
      score_ = std::min(score_.value_or(width), width);
      break;
    }
  }
}

void DrillRun::narrow() {
  Tuning narrower = *tuning_;
  const WindowId id = drill_.goal.window;
  const auto narrowed = [&](EdgePair edges) {
    const double margin = (edges.end - edges.start) * (1 - drill_.narrows) / 2;
    return EdgePair{edges.start + margin, std::max(edges.start + margin, edges.end - margin)};
  };
  for (WeaponSpec& weapon : narrower.weapons.entries) {
    WindowEdges& own = weapon.windows[static_cast<std::size_t>(id)];
    if (!own.start && !own.end) continue;
    const EdgePair edges = narrowed(edges_of(*tuning_, id, &weapon));
    own = {edges.start, edges.end};
  }
  const EdgePair edges = narrowed(edges_of(*tuning_, id, nullptr));
  if (is_declared(id)) {
    narrower.windows.entries[static_cast<std::size_t>(id)].edges = {edges.start, edges.end};
  } else {
    narrower.n_plus_one.start = edges.start;
    narrower.n_plus_one.end = edges.end;
    narrower.n_plus_one.perfect_tolerance *= drill_.narrows;
  }
  tuning_ = std::make_shared<const Tuning>(std::move(narrower));
  inputs_.emplace_back(Retune{tuning_});
}

}  // namespace plusone::training
