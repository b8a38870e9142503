#include "analysis/stats/retry.hpp"

#include "base/error.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/match/take_over.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone::analysis {
namespace {

// A blow comes a little sooner or later if its target moves otherwise than it did.
constexpr std::chrono::milliseconds kAnchorLeeway{100};
constexpr std::chrono::milliseconds kHandOverStep{20};

// A player who has just been given the keys, and holds none.
Session in_idle_hands(Session session) {
  Events unseen;
  for (const Input& input : take_over_inputs(session.fight())) session.apply(input, unseen);
  if (session.fight().player().motion.heading != Vec2{})
    session.apply(Order{.command = Walk{}}, unseen);
  return session;
}

std::optional<Attempt> play_out(Session session, const SameOpening& opening, Events events = {}) {
  session.advance_to(std::max(opening.deadline(), session.now()), events);
  for (const Event& event : events) {
    if (const auto settled = opening.settled_by(event, *session.tuning())) return settled;
  }
  return std::nullopt;
}

// What a press in the middle of the window would get. Empty if the window does not come.
std::optional<Verdict> verdict_on_time(const Session& from, const SameOpening& opening, Move move) {
  Session session = in_idle_hands(from);
  const std::optional<Attempt> untried = play_out(session, opening);
  if (!untried) return std::nullopt;
  const auto in_time = presses_inside(session.tuning()->target, *untried->window);
  if (!in_time) return Verdict::no_window;
  Events events;
  session.advance_to(std::max(untried->began + in_time->middle(), session.now()), events);
  session.apply(Order{.command = Press{move}}, events);
  return play_out(session, opening, events).value_or(*untried).verdict;
}

}  // namespace

SameOpening::SameOpening(const Miss& miss, const Tuning& tuning) : missed_(miss.attempt) {
  const std::optional<WindowId> id = tuning.windows.find(miss.window);
  if (!id) throw Error("the recording has changed since it was read");
  missed_.id = *id;
  const Duration grace =
      is_declared(*id) ? tuning.windows[*id].grace : tuning.n_plus_one.late_grace;
  deadline_ = missed_.began + std::max({Duration::zero(), missed_.stun, missed_.window->close}) +
              grace + tuning.target.lag + 3 * kAnchorLeeway;
}

std::optional<Attempt> SameOpening::settled_by(const Event& event, const Tuning& tuning) const {
  const Attempt* settled = attempt_settled_by(event);
  if (settled == nullptr || settled->by != kPlayer || settled->target != missed_.target ||
      std::chrono::abs(settled->began - missed_.began) > kAnchorLeeway) {
    return std::nullopt;
  }
  for (const Attempt& opening : openings_in(tuning, *settled)) {
    // The centre tells the two parts of N+2 apart.
    if (opening.id == missed_.id &&
        (opening.id != kNPlusTwoWindow || opening.centre == missed_.centre)) {
      return opening;
    }
  }
  return std::nullopt;
}

RetryPlan plan_retry(replay::Playback& playback, const Miss& miss) {
  playback.seek(miss.position);
  const SharedTuning tuning = playback.fight().tuning;
  const SameOpening opening(miss, *tuning);
  const Move move = tuning->skills.find(miss.move).value_or(Move::attack);
  const Duration anchor = playback.state().position_of(miss.attempt.began);
  const Duration from = std::max(miss.replay_from(), playback.last_break_by(miss.position));

  std::optional<RetryPlan> hindered;
  const Duration latest = anchor + std::min(*miss.attempt.press, miss.attempt.window->close);
  for (Duration at = from; at < latest; at += kHandOverStep) {
    playback.seek(at);
    const std::optional<Session> session = playback.take_over();
    if (!session) {
      throw Error("Today's rules would play this moment differently, so it cannot be tried again.");
    }
    const std::optional<Verdict> verdict = verdict_on_time(*session, opening, move);
    if (!verdict) continue;
    RetryPlan plan{from, playback.position(), *session, opening, std::nullopt};
    if (is_success(*verdict)) return plan;
    plan.obstacle = verdict;
    if (!hindered) hindered = std::move(plan);
  }
  if (!hindered) throw Error("This window does not open again without the press that missed it.");
  return *hindered;
}

}  // namespace plusone::analysis
