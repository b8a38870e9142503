#include "meta/training/exercise.hpp"

#include <fmt/format.h>

#include "sim/combat/state/fight.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::training {
namespace {

std::string span_terms(Window window) {
  return fmt::format("{}-{}", window.open.count(), window.close.count());
}

std::string skill_terms(const Tuning& tuning) {
  std::string terms = " skills";
  for (const Move skill : every_skill(tuning)) {
    if (!is_standard(skill)) break;
    terms += fmt::format(" {}/{}", tuning.skills[skill].charge.count(),
                         tuning.skills[skill].cooldown.count());
  }
  return terms;
}

std::string stage_terms(const Drill& drill, const Setup& stage) {
  const Tuning& tuning = *drill.tuning;
  const Fight fight(drill.tuning, stage.fighters, stage.seed);
  const FighterSetup& player = stage.fighters.front();
  const WeaponSpec& weapon = fight.weapon(fight.player());
  const Duration stun = finisher_stun(drill.tuning, stage);
  std::string terms = fmt::format("; {}x{}", weapon.hits, weapon.hit_to_hit.count());
  const auto skill =
      drill.goal.skill ? drill.goal.skill : main_skill(tuning, fight.unit(fight.player()));
  const Proficiency proficiency{player.ranks[skill.value_or(Move::attack)], player.mastery};
  if (drill.goal.feat == Feat::window) {
    const WindowSpec& spec = tuning.windows[drill.goal.window];
    const auto window =
        window_of(tuning, drill.goal.window, weapon, usual_span(tuning, spec, weapon));
    terms += fmt::format(" {} {}", name_of(*spec.anchor), span_terms(window.value_or(Window{})));
  } else if (drill.goal.feat == Feat::n_plus_two) {
    terms += fmt::format(" {} {}",
                         span_terms(n_plus_two_window(tuning, weapon, stun, NPlusTwoHit::first)),
                         span_terms(n_plus_two_window(tuning, weapon, stun, NPlusTwoHit::second)));
  } else if (const auto window = n_plus_one_window(tuning, weapon, stun, proficiency)) {
    terms += fmt::format(" {}", span_terms(*window));
  }
  if (const double chance = tuning.critical.chance * player.critical.value_or(1); chance > 0) {
    terms += fmt::format(" critical {:g}", chance);
  }
  if (!player.assists.skills_ready) terms += skill_terms(tuning);
  return terms;
}

}  // namespace

bool Exercise::foe_strikes() const {
  const FighterSetup& foe = stages.front().fighters.back();
  return foe.spars_for || foe.names_a_tier();
}

const Setup& Exercise::stage_after(int successes) const {
  return stages[static_cast<std::size_t>(successes) % stages.size()];
}

std::vector<Input> Exercise::refits_after(int successes) const {
  std::vector<Input> refits;
  if (stages.size() == 1) return refits;
  for (const FighterSetup& fighter : stage_after(successes).fighters) {
    refits.emplace_back(Refit{static_cast<FighterId>(refits.size()), fighter});
  }
  return refits;
}

bool Drill::is_better(int score, int other) const {
  return scoring == Scoring::narrowest ? score < other : score > other;
}

std::optional<Medal> Drill::medal_for(std::optional<int> score) const {
  std::optional<Medal> earned;
  for (const Medal medal : every<Medal>()) {
    if (score && !is_better(medals[medal], *score)) earned = medal;
  }
  return earned;
}

std::string Drill::terms() const {
  std::string text = fmt::format("{} {}", name_of(goal.feat), name_of(scoring));
  if (goal.skill) text += fmt::format(" {}", tuning->skills[*goal.skill].name);
  if (goal.hits > 0) text += fmt::format(" hits {}", goal.hits);
  if (limits.tries) text += fmt::format(" tries {}", *limits.tries);
  if (limits.lives) text += fmt::format(" lives {}", *limits.lives);
  if (limits.time) text += fmt::format(" time {}", limits.time->count());
  if (hides_window) text += " hidden";
  if (narrows != 1) text += fmt::format(" narrows {:g}", narrows);
  if (const TargetRules& target = tuning->target; target.fps > 0 || target.lag > Duration::zero()) {
    text += fmt::format(" target {:g}/{}", target.fps, target.lag.count());
  }
  for (const Setup& stage : stages) text += stage_terms(*this, stage);
  return text;
}

Duration finisher_stun(const SharedTuning& tuning, const Setup& stage) {
  const Fight fight(tuning, stage.fighters, stage.seed);
  const Fighter& player = fight.player();
  return stun_time(*tuning, plusone::finisher_stun(fight.weapon(player)),
                   fight.focus(fight.fighters.at(1)), player.setup.assists.always_critical);
}

}  // namespace plusone::training
