// Holding a skill: its charge, its cost and its stance.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Swaps to the skill, unless it is held already.
void start_charge(const FightContext& context, Fighter& fighter, Move skill);
void complete_charge(const FightContext& context, Fighter& fighter);
void lose_charge(const FightContext& context, Fighter& fighter);

int stamina_cost(const Fight& fight, const Fighter& fighter, Move move, Technique technique);

// An ordinary strike may swing at the air. A dash, and a strike that lands at once, must reach its
// target, and a heal its patient.
bool has_someone_in_range(const Fight& fight, const Fighter& fighter, Move move,
                          Technique technique, const Fighter* target);

// Why a charged skill cannot be used now, if it cannot.
std::optional<Refusal> refusal_of(const Fight& fight, const Fighter& fighter, Move skill,
                                  Technique technique, const Fighter* target);

void enter_stance(const FightContext& context, Fighter& fighter, Move skill);
void leave_stance(const FightContext& context, Fighter& fighter);

}  // namespace plusone
