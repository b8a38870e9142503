// A combo's count, and the attempt that its finisher opens.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Where a landed hit stands in its combo.
struct ComboStep {
  // Hits of the same knockdown count before this one.
  int earlier_hits{};
  // Its stun locks the attack key and is followed by immunity.
  bool closes_chain{};
};

// Counts a hit, or an extension that strikes no blow.
ComboStep join_combo(const FightContext& context, Fighter& attacker, FighterId target, Move move,
                     Technique technique);

// Sets how long the combo lasts after a landed hit.
void await_next_hit(const FightContext& context, Fighter& attacker, const Hit& hit);

// Also settles an attempt whose stun is still running.
void end_combo(const FightContext& context, Fighter& fighter);

void open_attempt(const FightContext& context, Fighter& attacker, const Hit& finisher);

// Notes a skill's press in the attempt, with the window that this skill has.
void note_press(const Tuning& tuning, const Fighter& fighter, Attempt& attempt, Move skill,
                Instant pressed);

// The first instant at which no press can change the attempt's verdict.
Instant attempt_deadline(const Tuning& tuning, const Attempt& attempt);

// Gives the open attempt, if any, the verdict that it holds.
void settle_attempt(const FightContext& context, Fighter& fighter);
void announce_verdict(const FightContext& context, const Attempt& attempt);

}  // namespace plusone
