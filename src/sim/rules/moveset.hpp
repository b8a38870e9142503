// What the content says of moves: the hits of a chain, and the skills that a unit has.
#pragma once

#include "sim/rules/tuning.hpp"

namespace plusone {

// One hit of a chain, with the weapon's figures wherever it has none of its own.
struct ChainHit {
  Duration startup{};
  Duration recovery{};
  Duration stun{};
  double damage{};
  double knockdown_rate{};
  double reach{};
  int stamina{};
};

// `earlier_hits` is zero for the first. A hit beyond the chain, as N+2 adds, is the weapon's own.
const HitOverrides& overrides_of(const WeaponSpec& weapon, int earlier_hits);
ChainHit chain_hit(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits);
ChainHit finisher_of(const Tuning& tuning, const WeaponSpec& weapon);
// Of the finisher, on a target without Focus.
Duration finisher_stun(const WeaponSpec& weapon);

// From the press of one hit until the finisher lands, at the quickest.
Duration time_to_finisher(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits);
// What that hit and the rest of the chain cost.
int stamina_to_finisher(const WeaponSpec& weapon, int earlier_hits);

// Every skill of the content.
std::vector<Move> every_skill(const Tuning& tuning);

// A heal that leaves its amount to the unit is of no use to one that gives none.
bool can_use(const UnitSpec& unit, const SkillSpec& skill);

// The pattern and the phases that follow it, in order.
std::vector<PatternId> phases_of(const Tuning& tuning, PatternId first);

// Fills in every unit's `known` and `best`. A checked tuning has had this done.
void note_known_moves(Tuning& tuning);

// Whether the skill is on the unit's list. A scenario may press any that the unit can use.
inline bool has_skill(const UnitSpec& unit, Move skill) {
  return unit.known[static_cast<std::size_t>(skill)];
}
// In the order of that list.
std::vector<Move> skills_of(const Tuning& tuning, const UnitSpec& unit);

// The unit's skill for which `worth` gives most, and the first of equals. An empty worth rules a
// skill out.
template <class Worth>
std::optional<Move> best_skill(const Tuning& tuning, const UnitSpec& unit, Worth worth) {
  std::optional<Move> best;
  double most = 0;
  for (std::size_t index = 1; index < tuning.skills.entries.size(); ++index) {
    const auto skill = static_cast<Move>(index);
    if (!has_skill(unit, skill)) continue;
    const std::optional<double> its = worth(tuning.skills[skill]);
    if (!its || (best && *its <= most)) continue;
    best = skill;
    most = *its;
  }
  return best;
}

template <class Suits>
std::optional<Move> first_skill(const Tuning& tuning, const UnitSpec& unit, Suits suits) {
  for (std::size_t index = 1; index < tuning.skills.entries.size(); ++index) {
    const auto skill = static_cast<Move>(index);
    if (has_skill(unit, skill) && suits(tuning.skills[skill])) return skill;
  }
  return std::nullopt;
}

// What the unit extends a chain with on a single foe: its hardest strike at one target, or else
// any skill that it has. Never a reflex.
std::optional<Move> main_skill(const Tuning& tuning, const UnitSpec& unit);

MoveStyle style_of(const Tuning& tuning, Move move);

// The same rank for every move of the content.
PerMove<int> all_ranks(const Tuning& tuning, int rank);

}  // namespace plusone
