#include "sim/match/match.hpp"

#include <algorithm>

#include "sim/combat/referee.hpp"

namespace plusone {

Match::Match(SharedTuning tuning, const Setup& setup)
    : fight_(std::move(tuning), setup.fighters, setup.seed),
      script_(setup.steps),
      minds_(setup.seed),
      bot_(setup.bot) {
  if (setup.journey) waves_.emplace(fight_, *setup.journey, setup.seed);
}

void Match::advance_to(Instant time, Events& events) {
  while (play_next(time, events)) {
  }
  plusone::advance_to(fight_, time, events);
}

void Match::play_until(Instant time, Events& events) {
  while (!over() && play_next(time, events)) {
  }
  advance_to(over() ? now() : time, events);
}

// At one instant the fight goes first, then the waves, then the script, then the minds.
bool Match::play_next(Instant time, Events& events) {
  tell_minds();
  const Instant wave_due = waves_ ? next_wave_moment(fight_) : kNever;
  const Instant step_due = over() ? kNever : script_.next_moment(fight_);
  const Minds::Due mind_due = minds_.next_due(fight_, last_change_ == now());
  const Instant next = std::min({fight_.next_moment, wave_due, step_due, mind_due.at});
  if (next > time) return false;
  const bool fight_first = fight_.next_moment == next;
  if (fight_first && step_due == next) {
    for (const Step& step : script_.steps_at(next)) foretell(fight_, {step.by, step.press}, next);
  }
  plusone::advance_to(fight_, next, events);
  last_change_ = next;
  if (fight_first) return true;
  if (wave_due == next) {
    waves_->go_on(fight_, events);
  } else if (step_due == next) {
    relay(script_.take(), events);
  } else {
    for (const Command& command : minds_.think(fight_, mind_due))
      relay({mind_due.who, command}, events);
  }
  return true;
}

void Match::tell_minds() {
  if (bot_ && !minds_.bot_plays() && script_.used_up()) minds_.let_bot_play(fight_, bot_);
  FighterSet& revised = fight_.roster.revised;
  for (const FighterId id : revised) {
    minds_.notice(fight_, fight()[id]);
    revised.erase(id);
  }
}

void Match::relay(const Order& order, Events& events) {
  events.push_back({now(), order});
  plusone::give(fight_, order, events);
}

void Match::absorb_change(Events& events) {
  last_change_ = now();
  advance_to(now(), events);
}

void Match::give(const Order& order, Events& events) {
  advance_to(now(), events);
  plusone::give(fight_, order, events);
  absorb_change(events);
}

void Match::retune(SharedTuning tuning, Events& events) {
  advance_to(now(), events);
  plusone::retune(fight_, std::move(tuning), events);
  absorb_change(events);
}

void Match::refit(FighterId who, const FighterSetup& setup, Events& events) {
  advance_to(now(), events);
  plusone::refit(fight_, who, setup, events);
  absorb_change(events);
}

void Match::take_over(Events& events) {
  script_ = Script({});
  bot_.reset();
  minds_.let_bot_play(fight_, std::nullopt);
  advance_to(now(), events);
}

void Match::conclude(Events& events) {
  plusone::conclude(fight_, events);
}

}  // namespace plusone
