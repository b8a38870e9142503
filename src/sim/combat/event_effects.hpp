// What events do to a fighter's state. The referee and the reenactment both use these.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Keeps both in range. A fighter that cannot die keeps 1 HP.
void change_vitals(const Fight& fight, Fighter& fighter, int hp, int stamina);

// Puts the fighter in the move's startup, and takes its stamina, its charge and its cooldown.
void take_up_move(const Fight& fight, Fighter& fighter, const MoveBegan& began);

// Gives the move just taken up its target and, if it marks a place, that place.
void aim_move(const Fight& fight, Fighter& fighter, const Fighter* target);

// One that is pressed in vain during a stun has its cooldown, or mashing would find the window.
void waste_reflex(const Fight& fight, Fighter& fighter, Move reflex);

// Takes the opening off its fighter's list, and the stamina that its hit cost.
void note_settled(Fight& fight, const WindowSettled& settled);

// Lost HP and stamina, and the wound.
void take_damage(const Fight& fight, Fighter& target, const Hit& hit);

// Replaces the stun, and holds the meter and the charge until it ends.
void hold_stunned(const Fight& fight, Fighter& target, Duration stun);

void add_to_meter(const Fight& fight, Fighter& target, double buildup);

// Under the assist that does so.
void empty_practice_meter(Fighter& target);

void lay_down(const Fight& fight, Fighter& fighter, Duration lying);
// Ends the stun or the fall now.
void set_free(const Fight& fight, Fighter& fighter);
void lay_dead(const Fight& fight, Fighter& fighter);
void make_whole(const Fight& fight, Fighter& fighter);
void swap_weapons(const Fight& fight, Fighter& fighter);

// Makes references to fighters invalid.
void let_in(Fight& fight, const Arrived& arrived);
void note_quirk(const Fight& fight, Fighter& boss, const QuirkFired& fired);
// Also closes the wounds of the player's side, and renews what their armor gives once a wave.
void note_wave(Fight& fight, const WaveBegan& wave);
void note_rest(Fight& fight, const RestBegan& rest);

}  // namespace plusone
