#include "sim/match/window_drill.hpp"

#include <algorithm>

#include "sim/ai/sparring.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/rules/knockdown.hpp"

namespace plusone {
namespace {

std::vector<Move> presses_of(const Tuning& tuning, const WindowSpec& window,
                             const FighterSetup& fighter) {
  return presses_that_open(tuning, window, tuning.units[fighter.unit],
                           tuning.weapons[fighter.weapon_in_hand(tuning)]);
}

// The least with which the last of its blows fells the player, so that none before it does.
double strength_to_fell(const Tuning& tuning, const WindowSpec& window, const FighterSetup& player,
                        const FighterSetup& partner) {
  constexpr int kMostStrength = 1000;
  const WeaponSpec& weapon = tuning.weapons[partner.weapon_in_hand(tuning)];
  const std::vector<Move> blows = presses_of(tuning, window, partner);
  for (int strength = 0; strength < kMostStrength; ++strength) {
    double meter = 0;
    for (int earlier = 0; earlier < std::ssize(blows); ++earlier) {
      const double rate =
          chain_hit(tuning, weapon, blows.front() == Move::attack ? earlier : weapon.hits)
              .knockdown_rate;
      meter += knockdown_buildup(
          tuning, earlier,
          {rate, 1.0 * strength, player.will.value_or(tuning.units[player.unit].will)});
    }
    if (knocks_down(tuning, meter)) return strength;
  }
  return kMostStrength;
}

}  // namespace

std::vector<WindowId> windows_of_player(const Tuning& tuning, UnitId unit) {
  const Fighter player{.id = kPlayer, .setup = {.unit = unit}};
  std::vector<WindowId> ids = tuning.windows.ids();
  std::erase_if(ids,
                [&](WindowId id) { return !has_window(tuning, player, window_spec(tuning, id)); });
  return ids;
}

std::optional<Move> key_for(const Tuning& tuning, const WindowSpec& window, const UnitSpec& unit) {
  if (const auto own = single_move(*window.press)) return own;
  const std::optional<Move> charged =
      window.anchor == WindowAnchor::charged ? single_move(window.on) : std::nullopt;
  return charged ? charged : main_skill(tuning, unit);
}

void stage_drill(const Tuning& tuning, WindowId window, FighterSetup& player, FighterSetup& dummy) {
  const WindowSpec& spec = tuning.windows[window];
  if (spec.anchor == WindowAnchor::charged) player.assists.skills_ready = false;
  if (!is_opened_by_foe(*spec.anchor)) return;
  dummy.spars_for = window;
  // An enemy with a tier winds its blows up, which is the cue that an answer has in a real fight.
  dummy.ai = is_for_a_reflex(tuning, window) ? Tier::novice : Tier::none;
  dummy.assists.skills_ready = dummy.assists.endless_stamina = true;
  // The straw dummy's own fists are too quick to learn from.
  if (tuning.units[dummy.unit].practice && !dummy.weapon)
    dummy.weapon = tuning.units[player.unit].weapon;
  player.assists.meter_empties = true;
  dummy.strength =
      spec.anchor == WindowAnchor::fall ? strength_to_fell(tuning, spec, player, dummy) : 0;
}

std::vector<Step> opening_steps(const Tuning& tuning, WindowId window, const FighterSetup& player) {
  const WindowSpec& spec = tuning.windows[window];
  std::vector<Step> steps;
  if (is_opened_by_foe(*spec.anchor)) return steps;
  for (const Move move : presses_of(tuning, spec, player)) steps.push_back({.press = {move}});
  // A skill's first press only starts its charge.
  const bool strikes_with_skill = spec.anchor == WindowAnchor::own_hit && steps.size() == 1 &&
                                  steps[0].press.move != Move::attack;
  if (strikes_with_skill && !player.assists.skills_ready && player.charged != steps[0].press.move &&
      !tuning.skills[steps[0].press.move].instant) {
    steps.push_back(steps[0]);
  }
  return steps;
}

}  // namespace plusone
