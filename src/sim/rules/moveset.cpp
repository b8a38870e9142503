#include "sim/rules/moveset.hpp"

#include <algorithm>
#include <span>

namespace plusone {
namespace {

bool lists(const std::vector<Move>& moves, Move skill) {
  return std::ranges::find(moves, skill) != moves.end();
}

bool is_in_pattern(const PatternSpec& pattern, Move skill) {
  return lists(pattern.moves, skill) || pattern.far_move == skill;
}

bool is_anyones(const Tuning& tuning, Move skill) {
  const auto has_it = [&](const UnitSpec& unit) {
    return lists(unit.skills, skill) || lists(unit.more_skills, skill);
  };
  const auto uses_it = [&](const PatternSpec& pattern) { return is_in_pattern(pattern, skill); };
  return std::ranges::any_of(tuning.units.entries, has_it) ||
         std::ranges::any_of(tuning.patterns.entries, uses_it);
}

bool comes_by(const Tuning& tuning, const UnitSpec& unit, std::span<const PatternId> phases,
              Move skill) {
  if (!can_use(unit, tuning.skills[skill])) return false;
  if (skill == Move::attack || lists(unit.more_skills, skill)) return true;
  if (!unit.skills.empty()) return lists(unit.skills, skill);
  const auto uses_it = [&](PatternId id) { return is_in_pattern(tuning.patterns[id], skill); };
  return is_standard(skill) || std::ranges::any_of(phases, uses_it) ||
         (unit.name == kHeroUnit && !is_anyones(tuning, skill));
}

MoveStyle style_without_strike(const SkillSpec& skill) {
  if (skill.is_step()) return MoveStyle::step;
  if (!skill.is_stance() && skill.heals != HealTarget::nobody) return MoveStyle::heal;
  // One with no part at all is only a window's key, which most often is a parry's.
  const auto& answers = skill.against.items;
  const bool counters = std::ranges::find(answers, StanceAnswer::countered) != answers.end();
  return counters ? MoveStyle::riposte : MoveStyle::block;
}

BestSkills find_best_skills(const Tuning& tuning, const UnitSpec& unit) {
  const auto area_damage = [](const SkillSpec& skill) {
    return is_area(skill.shape) && skill.suits_extension() ? std::optional(skill.damage)
                                                           : std::nullopt;
  };
  const auto breaks_charge = [](const SkillSpec& skill) {
    return skill.breaks_charge && skill.strikes() && skill.suits_extension();
  };
  const auto heals_ally = [](const SkillSpec& skill) { return skill.heals == HealTarget::ally; };
  return {.main = main_skill(tuning, unit),
          .area = best_skill(tuning, unit, area_damage),
          .charge_breaker = first_skill(tuning, unit, breaks_charge),
          .healing = first_skill(tuning, unit, heals_ally)};
}

Duration usual_startup(const Tuning& tuning, const WeaponSpec& weapon) {
  return scaled(weapon.hit_to_hit, tuning.combo.startup_share);
}

}  // namespace

const HitOverrides& overrides_of(const WeaponSpec& weapon, int earlier_hits) {
  static constexpr HitOverrides kNone;
  const bool in_chain = earlier_hits >= 0 && earlier_hits < weapon.hits;
  return in_chain ? weapon.chain[static_cast<std::size_t>(earlier_hits)] : kNone;
}

ChainHit chain_hit(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits) {
  const HitOverrides& own = overrides_of(weapon, earlier_hits);
  const Duration startup = usual_startup(tuning, weapon);
  return {.startup = own.startup.value_or(startup),
          .recovery = own.recovery.value_or(weapon.hit_to_hit - startup),
          .stun = own.stun.value_or(weapon.stun),
          .damage = own.damage.value_or(1),
          .knockdown_rate = own.knockdown_rate.value_or(weapon.knockdown_rate),
          .reach = own.reach.value_or(weapon.reach),
          .stamina = own.stamina.value_or(weapon.stamina)};
}

ChainHit finisher_of(const Tuning& tuning, const WeaponSpec& weapon) {
  return chain_hit(tuning, weapon, weapon.hits - 1);
}

Duration finisher_stun(const WeaponSpec& weapon) {
  return overrides_of(weapon, weapon.hits - 1).stun.value_or(weapon.stun);
}

Duration time_to_finisher(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits) {
  // The bots ask at every thought, so this leaves the rest of each ChainHit aside.
  const Duration startup = usual_startup(tuning, weapon);
  Duration time = overrides_of(weapon, weapon.hits - 1).startup.value_or(startup);
  for (int earlier = earlier_hits; earlier + 1 < weapon.hits; ++earlier) {
    const HitOverrides& own = overrides_of(weapon, earlier);
    time += own.startup.value_or(startup) + own.recovery.value_or(weapon.hit_to_hit - startup);
  }
  return time;
}

int stamina_to_finisher(const WeaponSpec& weapon, int earlier_hits) {
  int cost = 0;
  for (int earlier = earlier_hits; earlier < weapon.hits; ++earlier) {
    cost += overrides_of(weapon, earlier).stamina.value_or(weapon.stamina);
  }
  return cost;
}

std::vector<Move> every_skill(const Tuning& tuning) {
  std::vector<Move> skills = tuning.skills.ids();
  std::erase(skills, Move::attack);
  return skills;
}

bool can_use(const UnitSpec& unit, const SkillSpec& skill) {
  return skill.heals == HealTarget::nobody || skill.heal > 0 || unit.heals > 0;
}

std::vector<PatternId> phases_of(const Tuning& tuning, PatternId first) {
  std::vector<PatternId> phases;
  for (std::optional id = first; id && std::ranges::count(phases, *id) == 0;
       id = tuning.patterns[*id].next) {
    phases.push_back(*id);
  }
  return phases;
}

void note_known_moves(Tuning& tuning) {
  for (UnitSpec& unit : tuning.units.entries) {
    const std::vector<PatternId> phases = tuning.patterns.entries.empty()
                                              ? std::vector<PatternId>{}
                                              : phases_of(tuning, unit.pattern);
    unit.known.reset();
    for (std::size_t index = 0; index < tuning.skills.entries.size(); ++index)
      unit.known[index] = comes_by(tuning, unit, phases, static_cast<Move>(index));
    unit.best = find_best_skills(tuning, unit);
  }
}

std::vector<Move> skills_of(const Tuning& tuning, const UnitSpec& unit) {
  std::vector<Move> listed = unit.skills.empty() ? every_skill(tuning) : unit.skills;
  listed.insert(listed.end(), unit.more_skills.begin(), unit.more_skills.end());
  std::vector<Move> skills;
  for (const Move skill : listed) {
    if (skill != Move::attack && !lists(skills, skill) && has_skill(unit, skill))
      skills.push_back(skill);
  }
  return skills;
}

std::optional<Move> main_skill(const Tuning& tuning, const UnitSpec& unit) {
  const auto hardest = best_skill(tuning, unit, [](const SkillSpec& skill) {
    const bool single = skill.strike() == StrikeShape::target || skill.shape == StrikeShape::shot;
    return single && skill.suits_extension() ? std::optional(skill.damage) : std::nullopt;
  });
  if (hardest) return hardest;
  return best_skill(tuning, unit, [](const SkillSpec& skill) {
    return skill.reflex ? std::nullopt : std::optional(skill.strikes() ? skill.damage : -1);
  });
}

MoveStyle style_of(const Tuning& tuning, Move move) {
  if (move == Move::attack) return MoveStyle::attack;
  const SkillSpec& skill = tuning.skills[move];
  switch (skill.strike()) {
    case StrikeShape::target: return MoveStyle::strike;
    case StrikeShape::circle: return MoveStyle::spin;
    case StrikeShape::dash: return MoveStyle::dash;
    case StrikeShape::shot: return MoveStyle::shot;
    case StrikeShape::cone: return MoveStyle::cone;
    case StrikeShape::line: return MoveStyle::line;
    case StrikeShape::mark: return MoveStyle::mark;
    case StrikeShape::usual:
    case StrikeShape::none: break;
  }
  return style_without_strike(skill);
}

PerMove<int> all_ranks(const Tuning& tuning, int rank) {
  PerMove<int> ranks(kLowestRank);
  for (const Move move : tuning.skills.ids()) ranks[move] = rank;
  return ranks;
}

}  // namespace plusone
