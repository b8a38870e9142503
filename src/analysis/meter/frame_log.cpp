#include "analysis/meter/frame_log.hpp"

#include <algorithm>

#include "sim/combat/reenact.hpp"

namespace plusone::analysis {
namespace {

// An exchange can last for hours, and the meter shows only its end.
template <class Item>
void keep_latest(std::vector<Item>& items, const Item& item) {
  constexpr std::size_t kMostKept = 96;
  if (items.size() == kMostKept) items.erase(items.begin());
  items.push_back(item);
}

// The next time at which a state may change without an event.
Instant next_silent_change(const Fight& fight) {
  Instant next = kNever;
  const auto consider = [&](Instant time) {
    if (time > fight.now) next = std::min(next, time);
  };
  for (const Fighter& fighter : fight.fighters) {
    const Action& action = fighter.action;
    const SkillSpec& spec = fight.tuning->skills[action.move];
    for (const Instant time : {action.lands, action.ends, fighter.stun.span.ends}) consider(time);
    if (spec.invulnerable_until == Duration::zero()) continue;
    consider(action.began + spec.invulnerable_from);
    consider(action.began + spec.invulnerable_until + kTick);
  }
  for (const Projectile& shot : fight.projectiles) consider(shot.flight.ends + kTick);
  return next;
}

// A crowd takes thousands of steps a second. They change nobody's state, so they are followed
// without a look at everyone. Returns whether the event was one.
bool follow_crowds_step(Fight& fight, const Event& event) {
  constexpr std::size_t kCrowd = 100;
  const auto* moved = event.as<Moved>();
  if (fight.fighters.size() < kCrowd || moved == nullptr || !fight.has(moved->who)) return false;
  const Vec2 by_then = moved->velocity * to_seconds(event.at - fight.now);
  fight.send(fight[moved->who], moved->from - by_then, moved->velocity);
  return true;
}

}  // namespace

FighterState state_of(const Fight& fight, const Fighter& fighter) {
  if (!fighter.alive()) return FighterState::free;
  if (fighter.down) return FighterState::down;
  if (fighter.stunned(fight.now)) return FighterState::stun;
  if (fight.is_invulnerable(fighter)) return FighterState::invulnerable;
  if (fighter.action.phase == Phase::startup) return FighterState::startup;
  if (fighter.stance) return FighterState::guarding;
  if (fighter.action.phase == Phase::recovery) return FighterState::recovery;
  return fighter.charge && !fighter.charge->full ? FighterState::charging : FighterState::free;
}

void FrameLog::add(const TimedInput& input) {
  advance_to(input.at);
  std::visit(Overloaded{[&](const Order& order) {
                          add(Event{input.at, order});
                        },
                        [&](const Retune& retune) { reenact_retune(fight_, retune.tuning); },
                        [&](const Refit& refit) { reenact_refit(fight_, refit.who, refit.setup); },
                        [](const auto&) {}},
             input.input);
}

void FrameLog::add(const Event& event) {
  if (follow_crowds_step(fight_, event)) return;
  advance_to(event.at);
  if (!is_about_known_fighters(fight_, event)) return;
  note(event);
  reenact(fight_, event);
}

FrameLog FrameLog::as_of(Instant now) const {
  FrameLog log = *this;
  // Only the moments that `add` would stop at, so that looking changes nothing.
  log.advance_to(now + kTick);
  log.fight_.now = std::max(now, fight_.now);
  return log;
}

// Closes every instant before `time`.
void FrameLog::advance_to(Instant time) {
  while (fight_.now < time) {
    close_instant();
    fight_.now = std::min(time, next_silent_change(fight_));
  }
}

void FrameLog::close_instant() {
  coast_to(fight_, fight_.now);
  const bool busy = is_anyone_busy();
  if (busy) stir();
  if (!is_open()) return;
  Exchange& exchange = *exchange_;
  if (!exchange.at_rest) exchange.last_active = fight_.now;
  exchange.at_rest = !busy;
  const Fighter* in_focus = fight_.target_of(fight_.player());
  if (!exchange.traded_blows && in_focus != nullptr) exchange.foe = in_focus->id;
  note_states();
  if (!std::exchange(advantage_due_, false) || !exchange.foe) return;
  const Fighter& foe = fight_[*exchange.foe];
  exchange.advantage.reset();
  if (!foe.alive() || !fight_.player().alive()) return;
  const auto busy_for = [this](const Fighter& fighter) {
    return std::max(fighter.busy_until(), fight_.now) - fight_.now;
  };
  exchange.advantage = Advantage{busy_for(fight_.player()), busy_for(foe)};
}

void FrameLog::note_states() {
  for (const Fighter& fighter : fight_.fighters) {
    if (fighter.id != kPlayer && !fighter.is_foe_of(fight_.player())) continue;
    if (fighter.died && *fighter.died < exchange_->began) continue;
    std::vector<Exchange::Change>& changes = exchange_->lanes[fighter.id].changes;
    const FighterState state = state_of(fight_, fighter);
    // A stun that replaces another is counted afresh.
    const bool renewed = state == FighterState::stun && fighter.stun.span.began == fight_.now;
    if (changes.empty() || changes.back().state != state || renewed)
      keep_latest(changes, {fight_.now, state});
  }
}

void FrameLog::note(const Event& event) {
  if (const auto* order = event.as<Order>()) {
    const auto* press = std::get_if<Press>(&order->command);
    if (order->by != kPlayer || press == nullptr) return;
    stir();
    keep_latest(exchange_->keys, {event.at, press->move});
  } else if (const auto* began = event.as<MoveBegan>()) {
    if (is_watched(began->by)) stir();
    if (!is_open()) return;
    exchange_->lanes[began->by].last_move = *began;
    if (began->by == kPlayer) exchange_->advantage.reset();
  } else if (const auto* hit = event.as<Hit>()) {
    note_blow(*hit);
  } else if (const auto* missed = event.as<Missed>()) {
    note_strike(missed->by);
  } else if (const auto* shot = event.as<Shot>()) {
    note_strike(shot->by);
  } else if (const auto* changed = event.as<ConditionChanged>()) {
    advantage_due_ |= changed->condition == Condition::freed && is_watched(changed->who);
  } else if (const Attempt* attempt = attempt_settled_by(event)) {
    if (attempt->by != kPlayer) return;
    stir();
    keep_latest(exchange_->attempts, *attempt);
  }
}

void FrameLog::note_blow(const Hit& hit) {
  if (hit.by == kPlayer || hit.target == kPlayer) {
    stir();
    // The bystanders of a strike at an area come after its main target.
    if (!std::exchange(advantage_due_, true))
      exchange_->foe = hit.by == kPlayer ? hit.target : hit.by;
    exchange_->traded_blows = true;
  }
  note_strike(hit.by);
}

// A projectile's arrival is no part of its archer's move.
void FrameLog::note_strike(FighterId by) {
  if (is_open() && fight_[by].action.lands == fight_.now)
    keep_latest(exchange_->lanes[by].strikes, fight_.now);
}

// Something happens now, in the open exchange or a new one.
void FrameLog::stir() {
  if (!is_open()) exchange_ = Exchange{.began = fight_.now};
  exchange_->last_active = fight_.now;
}

bool FrameLog::is_open() const {
  return exchange_ &&
         (!exchange_->at_rest || fight_.now - exchange_->last_active <= Exchange::kLull);
}

bool FrameLog::is_watched(FighterId id) const {
  if (id == kPlayer || (is_open() && exchange_->foe == id)) return true;
  const Fighter* in_focus = fight_.target_of(fight_.player());
  return in_focus != nullptr && in_focus->id == id;
}

bool FrameLog::is_anyone_busy() const {
  const auto is_busy = [this](const Fighter& fighter) {
    return state_of(fight_, fighter) != FighterState::free && is_watched(fighter.id);
  };
  const auto counts = [this](const Projectile& shot) { return is_watched(shot.blow.by); };
  return fight_.player().attempt || !fight_.player().openings.empty() ||
         std::ranges::any_of(fight_.fighters, is_busy) ||
         std::ranges::any_of(fight_.projectiles, counts);
}

}  // namespace plusone::analysis
