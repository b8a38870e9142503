#include "analysis/handoff/move_trial.hpp"

#include <algorithm>
#include <array>

#include "sim/combat/referee.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone::analysis {
namespace {

constexpr FighterId kTrialEnemy{1};

std::array<FighterSetup, 2> player_first(const FighterSetup& user, const FighterSetup& target) {
  return user.side == Side::player ? std::array{user, target} : std::array{target, user};
}

// The second part of N+2 comes up only once the first is hit.
std::vector<Attempt> every_opening_in(const Tuning& tuning, Attempt attempt) {
  if (attempt.n_plus_two) attempt.verdict = Verdict::n_plus_two_half;
  return openings_in(tuning, attempt);
}

}  // namespace

MoveTrial::MoveTrial(SharedTuning tuning, const FighterSetup& user, const FighterSetup& target,
                     bool critical)
    : fight_(std::move(tuning), player_first(user, target), 1),
      user_(user.side == Side::player ? kPlayer : kTrialEnemy),
      target_(user.side == Side::player ? kTrialEnemy : kPlayer),
      dice_{.critical = critical, .defense_roll = 1} {
  // For a heal that needs somebody to heal. Behind the user, it is in no blow's way.
  const Vec2 here = fight_.position(fight_[user_]);
  fight_.add({.unit = user.unit,
              .side = user.side,
              .max_hp = 2,
              .hp = 1,
              .position = here + here - fight_.position(fight_[target_]),
              .ai = Tier::none});
}

SeenMove MoveTrial::make(Move move) {
  SeenMove seen;
  events_.clear();
  if (move != Move::attack && !fight_.is_charged(fight_[user_], move)) {
    const Instant began = fight_.now;
    press(user_, move);
    while (fight_[user_].charge && !fight_[user_].charge->full) play_moment();
    seen.charge = fight_.now - began;
    // A press inside a window that the charge has opened would make another move of it.
    play_until_at_rest();
  }
  seen.pressed = fight_.now;
  seen.reach = fight_.reach(fight_[user_], move);
  press(user_, move);
  seen.committed = fight_[user_].action.commits.value_or(fight_.now);
  seen.cooldown = std::max(Duration::zero(), fight_[user_].ready_at[move] - fight_.now);
  seen.took_effect = seen.ended = kNever;
  for (watch(seen); !is_at_rest(); watch(seen)) play_moment();
  return seen;
}

const Events& MoveTrial::rush(std::span<const Move> moves) {
  events_.clear();
  for (const Move move : moves) press(user_, move);
  play_until_at_rest();
  return events_;
}

MoveTrial MoveTrial::under(SharedTuning tuning) const {
  MoveTrial copy = *this;
  retune(copy.fight_, std::move(tuning), copy.events_);
  return copy;
}

void MoveTrial::put_target_in(Move stance) {
  press(target_, stance);
  play_until_at_rest();
}

void MoveTrial::press(FighterId who, Move move) {
  give(fight_, {who, Press{move, dice_}}, events_);
}

bool MoveTrial::is_at_rest() const {
  return fight_.projectiles.empty() &&
         std::ranges::all_of(fight_.fighters, [this](const Fighter& fighter) {
           return !fighter.alive() ||
                  (fighter.can_act(fight_.now) && !fighter.attempt && fighter.openings.empty());
         });
}

void MoveTrial::play_moment() {
  advance_to(fight_, fight_.next_moment, events_);
}

void MoveTrial::play_until_at_rest() {
  while (!is_at_rest()) play_moment();
}

void MoveTrial::watch(SeenMove& seen) {
  const Instant now = fight_.now;
  const Fighter& user = fight_[user_];
  if (user.action.phase != Phase::startup) seen.took_effect = std::min(seen.took_effect, now);
  if (user.action.phase == Phase::idle) seen.ended = std::min(seen.ended, now);
  if (user.stance) seen.stance = user.stance->span.ends - user.stance->span.began;
  for (const Event& event : events_) {
    if (const auto* began = event.as<MoveBegan>(); began && began->by == user_) seen.began = *began;
    if (const auto* hit = event.as<Hit>(); hit && hit->by == user_) {
      seen.contact = {*hit, now, std::max(user.action.ends, user.stun.span.ends) - now,
                      std::max(fight_[target_].busy_until(), now) - now};
    }
    const Attempt* opened = attempt_opened_by(event);
    if (opened == nullptr || opened->by != kPlayer) continue;
    for (const Attempt& opening : every_opening_in(*fight_.tuning, *opened))
      seen.openings.push_back(opening);
  }
  events_.clear();
}

}  // namespace plusone::analysis
