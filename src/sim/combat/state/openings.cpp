#include "sim/combat/state/openings.hpp"

#include "sim/combat/state/strike_area.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

// A blow in its startup, if it will reach the other where both stand now.
bool is_coming_at(const Fight& fight, const Fighter& striker, const Fighter& other) {
  const Action& action = striker.action;
  if (action.phase != Phase::startup || striker.is_companion() || !other.is_foe_of(striker))
    return false;
  const StrikeShape shape = fight.tuning->skills[action.move].strike();
  if (shape == StrikeShape::none || is_shot(fight, striker, action.move)) return false;
  if (is_area(shape)) return is_under_strike(fight, striker, other);
  const bool closes_in = fight.now < striker.motion.driven_until;
  return action.target == other.id && (closes_in || is_under_strike(fight, striker, other));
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

bool has_window(const Fighter& fighter, const WindowSpec& window) {
  if (!window.enabled || fighter.is_companion()) return false;
  if (window.who == WindowOwner::player) return fighter.id == kPlayer;
  return window.who == WindowOwner::everyone || single_unit(window.who) == fighter.setup.unit;
}

std::optional<Attempt> opening_at(const Fight& fight, const Fighter& fighter, WindowId id,
                                  const Anchoring& moment) {
  const Tuning& tuning = *fight.tuning;
  const WindowSpec& spec = tuning.windows[id];
  if (spec.anchor != moment.anchor || !has_window(fighter, spec)) return std::nullopt;
  if (!matches(spec.on, moment.cause.move, moment.cause.finisher)) return std::nullopt;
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

OpeningCause cause_of(const Fight& fight, const Blow& blow) {
  return {blow.move,
          blow.move == Move::attack && blow.chain + 1 == fight.weapon(fight[blow.by]).hits};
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

std::vector<ComingOpening> coming_openings(const Fight& fight, const Fighter& fighter) {
  std::vector<ComingOpening> coming;
  if (declared_windows(*fight.tuning).empty() || !fighter.standing()) return coming;
  const auto add_blow = [&](const Blow& blow, Instant arrives, Instant since) {
    add_coming(fight, fighter, {WindowAnchor::incoming, cause_of(fight, blow), blow.by, arrives},
               since, coming);
  };
  for (const Fighter& foe : fight.fighters) {
    if (!is_coming_at(fight, foe, fighter)) continue;
    const Action& action = foe.action;
    add_blow({.by = foe.id, .move = action.move, .chain = action.chain}, action.lands,
             action.began);
  }
  for (const Projectile& shot : fight.projectiles) {
    if (shot.victim == fighter.id) add_blow(shot.blow, shot.arrives, shot.flight.began);
  }
  if (fighter.charge && !fighter.charge->full) {
    add_coming(fight, fighter, charge_anchoring(fight, fighter), fighter.charge->began, coming);
  }
  return coming;
}

}  // namespace plusone
