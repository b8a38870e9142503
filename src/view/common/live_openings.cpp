#include "view/common/live_openings.hpp"

#include "sim/combat/state/openings.hpp"
#include "sim/combat/state/strike_area.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::view {
namespace {

// A blow that the rules cannot promise yet: the next hit of a chain. Its startup alone is too short
// to read a bar in.
std::optional<Anchoring> likely_blow(const Fight& fight, const Fighter& foe,
                                     const Fighter& fighter) {
  const Action& action = foe.action;
  if (action.phase != Phase::recovery || action.target != fighter.id || !foe.is_foe_of(fighter) ||
      action.move != Move::attack || foe.queue.count == 0)
    return std::nullopt;
  const bool flies = is_shot(fight, foe, Move::attack);
  const Blow blow{.by = foe.id,
                  .delivery = flies ? Delivery::projectile : Delivery::melee,
                  .chain = action.chain + 1};
  if (blow.chain >= fight.weapon(foe).hits || foe.combo.chain != blow.chain) return std::nullopt;
  const double distance = fight.distance(foe, fighter);
  if (distance > fight.reach(foe, blow.move, blow.chain)) return std::nullopt;
  Instant lands = action.ends + chain_hit(*fight.tuning, fight.weapon(foe), blow.chain).startup;
  if (flies) lands += from_seconds(distance / fight.tuning->field.projectile_speed);
  return incoming_anchoring(fight, blow, lands);
}

std::vector<Attempt> openings_in_sight(const Fight& fight, const Fighter& fighter) {
  std::vector<Attempt> openings;
  if (!fighter.standing()) return openings;
  for (const ComingOpening& coming : coming_openings(fight, fighter))
    openings.push_back(coming.attempt);
  for (const Fighter& foe : fight.fighters) {
    const std::optional<Anchoring> blow = likely_blow(fight, foe, fighter);
    if (!blow) continue;
    for (const WindowSpec& spec : declared_windows(*fight.tuning)) {
      if (const auto opening = opening_at(fight, fighter, id_of(*fight.tuning, spec), *blow))
        openings.push_back(*opening);
    }
  }
  std::ranges::stable_sort(openings, {}, &Attempt::began);
  return openings;
}

// Gives the opening the first press from `first` on that counts for it, and returns that press.
auto take_press(const Tuning& tuning, Attempt& opening, auto first, auto end) {
  const WindowSpec& spec = tuning.windows[opening.id];
  const auto window = static_cast<std::size_t>(opening.id);
  for (auto key = first; key != end; ++key) {
    if (key->spent_on[window] || !is_key_of(tuning, spec, key->press.move)) continue;
    const Duration judged = judged_time(tuning.target, key->at - opening.began);
    const auto verdict = judge_declared(spec, *opening.window, judged, key->held, std::nullopt);
    if (!verdict) continue;
    key->spent_on[window] = true;
    opening.press = judged;
    opening.verdict = *verdict;
    return key;
  }
  return end;
}

// Adds those that follow no other, and those whose forerunner has a press in it already.
void add_coming(std::vector<Attempt>& live, const Fight& fight, const Fighter& fighter) {
  const Tuning& tuning = *fight.tuning;
  const std::vector<Attempt> in_sight = openings_in_sight(fight, fighter);
  std::vector<KeptPress> keys = fighter.kept_presses;
  // Each with the first of the presses that may be for it.
  std::vector<std::pair<Attempt, std::vector<KeptPress>::iterator>> shown;
  for (const Attempt& opening : in_sight) {
    if (!tuning.windows[opening.id].after) shown.emplace_back(opening, keys.begin());
  }
  for (std::size_t next = 0; next < shown.size(); ++next) {
    auto [opening, key] = shown[next];
    if (tuning.windows[opening.id].anchor == WindowAnchor::incoming)
      key = take_press(tuning, opening, key, keys.end());
    live.push_back(opening);
    if (!is_success(opening.verdict)) continue;
    for (const Attempt& other : in_sight) {
      if (tuning.windows[other.id].after == opening.id && other.began == opening.began &&
          other.target == opening.target) {
        shown.emplace_back(other, key + 1);
      }
    }
  }
}

}  // namespace

std::optional<Attempt> live_attempt(const Fight& fight, const Fighter& fighter) {
  std::optional<Attempt> attempt = fighter.attempt;
  if (!attempt || !attempt->window || !fighter.charge) return attempt;
  const Proficiency proficiency{fighter.setup.ranks[fighter.charge->skill], attempt->mastery};
  attempt->window = n_plus_one_window(*fight.tuning, fight.tuning->weapons[attempt->weapon],
                                      attempt->stun, proficiency);
  if (attempt->window) attempt->cue = cue_for(*fight.tuning, *attempt->window);
  return attempt;
}

std::vector<Attempt> live_openings(const Fight& fight, const Fighter& fighter) {
  std::vector<Attempt> live = fighter.openings;
  if (const auto attempt = live_attempt(fight, fighter)) live.push_back(*attempt);
  if (!declared_windows(*fight.tuning).empty()) add_coming(live, fight, fighter);
  std::ranges::stable_sort(live, {}, &Attempt::began);
  return live;
}

}  // namespace plusone::view
