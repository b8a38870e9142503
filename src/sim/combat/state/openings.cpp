#include "sim/combat/state/openings.hpp"

#include "sim/combat/state/strike_area.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

// For a blow at one foe, which goes after them.
bool will_reach(const Fight& fight, const Fighter& striker, const Fighter& target) {
  const Action& action = striker.action;
  if (!target.standing()) return false;
  if (fight.now < striker.motion.driven_until || is_under_strike(fight, striker, target))
    return true;
  const double reach = fight.reach(striker, action.move, action.chain);
  if (is_shot(fight, striker, action.move)) return fight.distance(striker, target) <= reach;
  // It may be walking into the blow.
  if (length(target.motion.at(action.lands) - fight.position(striker)) <= reach) return true;
  return action.commits && fight.distance(striker, target) <= reach + fight.pattern(striker).leap;
}

template <class Visit>
void for_each_blow_at(const Fight& fight, const Fighter& victim, Visit visit) {
  for (const FighterId id : fight.roster.perhaps(fight.roster.in_startup)) {
    if (is_coming_at(fight, fight[id], victim)) visit(coming_blow(fight, fight[id], victim));
  }
  for (const Projectile& shot : fight.projectiles) {
    if (shot.victim == victim.id) visit(coming_blow(fight, shot));
  }
}

void add_coming(const Fight& fight, const Fighter& fighter, const Anchoring& moment, Instant since,
                std::vector<ComingOpening>& coming) {
  for (const WindowSpec& window : declared_windows(*fight.tuning)) {
    const auto opening = opening_at(fight, fighter, id_of(*fight.tuning, window), moment);
    if (opening) coming.push_back({*opening, since});
  }
}

Attempt n_plus_two_opening(const Tuning& tuning, Attempt attempt, NPlusTwoHit hit, bool landed) {
  attempt.id = kNPlusTwoWindow;
  attempt.window = n_plus_two_window(tuning, tuning.weapons[attempt.weapon], attempt.stun, hit);
  attempt.centre = attempt.window->middle();
  attempt.press = hit == NPlusTwoHit::first ? attempt.first_attack : attempt.second_attack;
  attempt.skill = attempt.press ? std::optional(Move::attack) : std::nullopt;
  attempt.verdict = Verdict::no_press;
  if (!attempt.press) return attempt;
  const auto obstacle = landed ? std::nullopt : std::optional(Verdict::out_of_range);
  attempt.verdict =
      *judge(*attempt.window, {Duration::min(), Duration::max()}, *attempt.press, obstacle);
  return attempt;
}

}  // namespace

std::optional<Attempt> opening_at(const Fight& fight, const Fighter& fighter, WindowId id,
                                  const Anchoring& moment) {
  const Tuning& tuning = *fight.tuning;
  if (!opens(tuning, fighter, tuning.windows[id], moment)) return std::nullopt;
  const std::optional<Window> window = window_of(tuning, id, fight.weapon(fighter), moment.span);
  if (!window) return std::nullopt;
  return Attempt{.by = fighter.id,
                 .target = moment.other,
                 .began = moment.at,
                 .weapon = fight.weapon_id(fighter),
                 .focus = fight.focus(holds_fighter(moment.anchor) ? fighter : fight[moment.other]),
                 .critical = moment.critical,
                 .stun = moment.span,
                 .window = window,
                 .cue = cue_for(tuning, *window),
                 .centre = window->middle(),
                 .id = id,
                 .cause = moment.cause};
}

Anchoring charge_anchoring(const Fight& fight, const Fighter& fighter) {
  const Fighter* foe = fight.target_of(fighter);
  return {WindowAnchor::charged,
          {fighter.charge->skill},
          foe != nullptr ? foe->id : fighter.id,
          fight.charged_at(fighter)};
}

Anchoring incoming_anchoring(const Fight& fight, const Blow& blow, Instant arrives) {
  const bool finisher =
      blow.move == Move::attack && blow.chain + 1 == fight.weapon(fight[blow.by]).hits;
  return {.anchor = WindowAnchor::incoming,
          .cause = {blow.move, finisher},
          .other = blow.by,
          .at = arrives,
          .blow = class_of(*fight.tuning, blow.move, blow.delivery)};
}

std::vector<Attempt> openings_in(const Tuning& tuning, const Attempt& attempt) {
  std::vector<Attempt> openings;
  const bool both = attempt.verdict == Verdict::n_plus_two;
  const bool first = both || attempt.verdict == Verdict::n_plus_two_half;
  if (attempt.window) openings.push_back(attempt);
  if (attempt.window && first) openings.back().verdict = Verdict::no_press;
  if (attempt.n_plus_two)
    openings.push_back(n_plus_two_opening(tuning, attempt, NPlusTwoHit::first, first));
  if (first) openings.push_back(n_plus_two_opening(tuning, attempt, NPlusTwoHit::second, both));
  return openings;
}

ComingBlow coming_blow(const Fight& fight, const Projectile& shot) {
  return {incoming_anchoring(fight, shot.blow, shot.arrives), shot.drawn};
}

bool is_coming_at(const Fight& fight, const Fighter& striker, const Fighter& victim) {
  const Action& action = striker.action;
  if (action.phase != Phase::startup || striker.is_companion()) return false;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  if (is_area(spec.shape)) return is_under_strike(fight, striker, victim);
  return action.target == victim.id && spec.strikes() && will_reach(fight, striker, victim);
}

ComingBlow coming_blow(const Fight& fight, const Fighter& striker, const Fighter& victim) {
  const Action& action = striker.action;
  const bool flies = is_shot(fight, striker, action.move);
  const double flight =
      flies ? fight.distance(striker, victim) / fight.tuning->field.projectile_speed : 0;
  const Blow blow{.by = striker.id,
                  .move = action.move,
                  .delivery = flies ? Delivery::projectile : Delivery::melee,
                  .chain = action.chain};
  return {incoming_anchoring(fight, blow, action.lands + from_seconds(flight)), action.began};
}

void find_blows_at(const Fight& fight, const Fighter& victim, std::vector<ComingBlow>& blows) {
  blows.clear();
  for_each_blow_at(fight, victim, [&](const ComingBlow& blow) { blows.push_back(blow); });
}

bool is_in_time_for_a_blow(const Fight& fight, const Fighter& fighter, WindowId id) {
  bool in_time = false;
  for_each_blow_at(fight, fighter, [&](const ComingBlow& blow) {
    const std::optional<Attempt> opening = opening_at(fight, fighter, id, blow.moment);
    in_time = in_time || (opening && opening->window->contains(fight.now - blow.moment.at));
  });
  return in_time;
}

std::vector<ComingOpening> coming_openings(const Fight& fight, const Fighter& fighter) {
  std::vector<ComingOpening> coming;
  if (declared_windows(*fight.tuning).empty() || !fighter.standing()) return coming;
  for_each_blow_at(fight, fighter, [&](const ComingBlow& blow) {
    add_coming(fight, fighter, blow.moment, blow.since, coming);
  });
  if (fighter.charge && !fighter.charge->full) {
    add_coming(fight, fighter, charge_anchoring(fight, fighter), fighter.charge->began, coming);
  }
  return coming;
}

}  // namespace plusone
