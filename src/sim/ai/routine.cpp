#include "sim/ai/routine.hpp"

#include <algorithm>
#include <cmath>

#include "sim/ai/footwork.hpp"
#include "sim/combat/presses.hpp"
#include "sim/combat/skills.hpp"

namespace plusone {
namespace {

std::optional<Move> input_at(const AiContext& ai, const Routine& routine) {
  const auto length = static_cast<std::size_t>(std::clamp(routine.length, 1, Routine::kLongest));
  return routine.inputs[ai.memory.pattern_step % length];
}

bool can_strike_with(const AiContext& ai, Move move) {
  return !ai.target.down && ai.target.distance <= ai.fight.reach(ai.self, move);
}

// Along the wall when that is in the way, and towards the side with more room.
Vec2 run_from_target(const AiContext& ai) {
  const Vec2 away = -direction(ai.target.offset);
  const Vec2 here = ai.fight.position(ai.self);
  const Vec2 limit = ai.fight.half_size();
  const Vec2 ahead = here + away;
  if (std::abs(ahead.x) < limit.x && std::abs(ahead.y) < limit.y) return away;
  const Vec2 side = perpendicular(away);
  return dot(side, here) > 0 ? -side : side;
}

// It strikes from where the foe cannot, or when the foe is held or busy. Otherwise it runs.
bool kiter_must_run(const AiContext& ai) {
  const Fighter& foe = ai.foe();
  const bool is_harmless = ai.target.stunned || foe.action.phase == Phase::recovery;
  const double margin = ai.fight.weapon(ai.self).ranged ? ai.rules().waiting_distance : 0;
  const bool outranges = ai.fight.weapon(ai.self).reach > ai.target.reach + margin;
  if (is_harmless) return false;
  if (foe.action.phase == Phase::startup || ai.self.combo.finished) return true;
  return outranges && ai.target.distance <= ai.target.reach + margin;
}

Vec2 way_into_corner(const AiContext& ai) {
  const Vec2 here = ai.fight.position(ai.self);
  const Vec2 limit = ai.fight.half_size();
  const Vec2 way = Vec2{here.x > 0 ? limit.x : -limit.x, here.y > 0 ? limit.y : -limit.y} - here;
  return length(way) > ai.fight.unit(ai.self).radius ? direction(way) : Vec2{};
}

Vec2 heading_for(const AiContext& ai, Footwork footwork, double reach) {
  const Vec2 chase = ai.target.distance <= reach ? Vec2{} : close_in(ai.fight, ai.self, ai.target);
  switch (footwork) {
    case Footwork::chases: break;
    case Footwork::kites: return kiter_must_run(ai) ? run_from_target(ai) : chase;
    case Footwork::circles:
      return keep_orbit(ai.fight, ai.self, ai.target, {reach * kReachUsed, 1});
    case Footwork::turtles: return ai.target.stunned ? chase : Vec2{};
    case Footwork::corners: return way_into_corner(ai);
  }
  return chase;
}

enum class InputChoice : std::uint8_t { press, wait, skip };

InputChoice choose_attack(const AiContext& ai, Footwork footwork) {
  if (footwork == Footwork::turtles && !ai.target.stunned) return InputChoice::skip;
  if (!chain_has_room(ai.fight, ai.self)) return InputChoice::skip;
  return can_strike_with(ai, Move::attack) && ai.self.queue.count == 0 ? InputChoice::press
                                                                       : InputChoice::wait;
}

InputChoice choose_skill(const AiContext& ai, Move skill) {
  const Fight& fight = ai.fight;
  const Fighter& self = ai.self;
  if (!fight.is_charged(self, skill)) {
    return self.charge && self.charge->skill == skill ? InputChoice::skip : InputChoice::press;
  }
  const bool is_refused = fight.cooldown_left(self, skill) > Duration::zero() ||
                          !self.can_pay(stamina_cost(fight, self, skill, Technique::ordinary));
  if (is_refused || (self.stance && self.stance->skill == skill)) return InputChoice::skip;
  // A reflex may be for breaking out, or for cutting a recovery short.
  const bool is_free =
      self.can_act(fight.now) ||
      (ai.spec(skill).reflex && (self.stunned(fight.now) || self.action.phase == Phase::recovery));
  return is_free && (!ai.spec(skill).strikes() || can_strike_with(ai, skill)) ? InputChoice::press
                                                                              : InputChoice::wait;
}

void make_next_input(const AiContext& ai, const Routine& routine) {
  for (int tried = 0; tried < Routine::kLongest; ++tried) {
    const std::optional<Move> move = input_at(ai, routine);
    if (!move) {
      ++ai.memory.pattern_step;
      ai.memory.pause_ends = std::max(ai.now(), ai.self.busy_until()) + ai.profile.reaction;
      return;
    }
    const InputChoice choice =
        move == Move::attack ? choose_attack(ai, routine.footwork) : choose_skill(ai, *move);
    if (choice == InputChoice::wait) return;
    ++ai.memory.pattern_step;
    if (choice == InputChoice::press) return ai.press(*move);
  }
}

}  // namespace

void follow_routine(const AiContext& ai, const Routine& routine) {
  const Move next = input_at(ai, routine).value_or(Move::attack);
  const double reach = ai.fight.reach(ai.self, ai.spec(next).strikes() ? next : Move::attack);
  ai.walk(heading_for(ai, routine.footwork, reach));
  const bool is_on_its_way =
      routine.footwork == Footwork::corners && !ai.is_pressed() && way_into_corner(ai) != Vec2{};
  const bool runs =
      routine.footwork == Footwork::kites && kiter_must_run(ai) && next == Move::attack;
  if (!is_on_its_way && !runs && ai.now() >= ai.memory.pause_ends) make_next_input(ai, routine);
}

}  // namespace plusone
