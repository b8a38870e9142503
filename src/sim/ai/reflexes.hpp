// A computer player's presses for the declared windows. They run beside its plan, as a person's
// parry does not wait for their next thought.
#pragma once

#include "sim/ai/context.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone {

// Whether it is charging a skill, and some window opens when a charge is full.
bool awaits_charged_window(const Fight& fight, const Fighter& self);

// Of its own, or of `blows`, which are on their way to it.
bool has_unseen_opening(const Fight& fight, const Fighter& self, const Memory& memory,
                        std::span<const ComingBlow> blows);

// When it next has to press for a window, or kNever.
Instant next_reflex(const Memory& memory);

// Plans a press for each opening that is new, and makes one that is due.
Commands play_reflexes(const Fight& fight, const Fighter& self, const AiProfile& profile,
                       Memory& memory, std::span<const ComingBlow> blows);

// Whether pressing this key now would spoil a window that it means to hit.
bool is_saving_key(const Tuning& tuning, const Memory& memory, Move move);

// Whether it waits to press after a blow of its own, and so must stay by its target.
bool awaits_own_window(const Tuning& tuning, const Memory& memory);

// With no skill held, charges one that a window of its own needs.
void charge_for_windows(const AiContext& ai);

// A declared window in which a charged skill follows the finisher, as in N+1.
struct ExtensionWindow {
  Window window;
  MoveFilter press{};
};
std::optional<ExtensionWindow> declared_extension(const Fight& fight, const Fighter& self,
                                                  Duration stun);

}  // namespace plusone
