#include "view/common/reflexes.hpp"

#include <algorithm>

#include "sim/combat/state/openings.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::view {
namespace {

std::optional<Answer> first_answer(const Tuning& tuning, const auto& suits) {
  for (const WindowSpec& spec : declared_windows(tuning)) {
    if (!suits(spec)) continue;
    if (const auto answer = answer_in(tuning, id_of(tuning, spec))) return answer;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reflex> reflex_of(const Tuning& tuning, Move move) {
  const SkillSpec& skill = tuning.skills[move];
  if (!skill.reflex) return std::nullopt;
  const auto frees = [move](const WindowSpec& spec) {
    return spec.frees && spec.press == only(move);
  };
  if (std::ranges::any_of(declared_windows(tuning), frees)) return Reflex::break_out;
  return skill.is_step() ? Reflex::dodge : Reflex::guard;
}

std::optional<Answer> answer_in(const Tuning& tuning, WindowId window) {
  if (!is_declared(window) || !is_for_a_reflex(tuning, window)) return std::nullopt;
  const Move move = single_move(*tuning.windows[window].press).value();
  return Answer{window, move, reflex_of(tuning, move).value()};
}

std::optional<Answer> answer_to(const Tuning& tuning, const Fighter& fighter, OpeningCause cause,
                                BlowClass blow) {
  const Anchoring moment{.anchor = WindowAnchor::incoming, .cause = cause, .blow = blow};
  return first_answer(tuning,
                      [&](const WindowSpec& spec) { return opens(tuning, fighter, spec, moment); });
}

std::optional<Answer> way_out_for(const Tuning& tuning, const Fighter& fighter) {
  return first_answer(tuning, [&](const WindowSpec& spec) {
    return spec.frees && spec.anchor == WindowAnchor::hit_taken &&
           has_window(tuning, fighter, spec);
  });
}

std::optional<Answer> answer_to_move_of(const Fight& fight, const Fighter& foe) {
  const Action& action = foe.action;
  const SkillSpec& skill = fight.tuning->skills[action.move];
  if (!fight.player().is_foe_of(foe) || !skill.strikes()) return std::nullopt;
  const WeaponSpec& weapon = fight.weapon(foe);
  const bool finisher = action.move == Move::attack && action.chain + 1 == weapon.hits;
  return answer_to(*fight.tuning, fight.player(), {action.move, finisher},
                   class_with(skill, weapon.ranged));
}

std::optional<Answer> answer_to_hit(const Fight& fight, const Hit& hit) {
  if (hit.technique != Technique::ordinary) return std::nullopt;
  const BlowClass blow = hit.projectile ? BlowClass::shot : fight.tuning->skills[hit.move].blow;
  return answer_to(*fight.tuning, fight.player(), {hit.move, fight[hit.by].action.finisher}, blow);
}

bool is_mistaken_for(const Tuning& tuning, const Answer& answer, Move pressed, Duration before) {
  const WindowSpec& spec = tuning.windows[answer.window];
  const Duration earliest = spec.grace - from_seconds(spec.edges.start.value_or(0));
  return pressed != answer.move && reflex_of(tuning, pressed) != Reflex::break_out &&
         before <= earliest;
}

std::optional<WindowId> sparred_window(const Fight& fight) {
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.setup.spars_for) return fighter.setup.spars_for;
  }
  return std::nullopt;
}

bool is_in_background(const Fight& fight, WindowId window) {
  return answer_in(*fight.tuning, window) && sparred_window(fight) != window;
}

}  // namespace plusone::view
