// How a fighter of a higher tier comes to read a foe who repeats plain blows. What it then does
// about them is its mind's affair.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Counts a blow that has reached its main target, whatever came of it.
void note_plain_blow(const FightContext& context, const Blow& blow, Fighter& target);

// The foe's chain is over or stopped, or it has used a skill. Only now can the read begin, so that
// it never costs a window that the foe was already playing for.
void conclude_reading(const FightContext& context, Fighter& reader, FighterId foe);

// A timed success throws its target off the scent, unless it was only an escape.
void spoil_reading(const FightContext& context, const Attempt& settled);

}  // namespace plusone
