// Being stunned, falling, getting up and dying.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// `closing` is followed by immunity; `extending` ignores immunity and starts the lock's count anew.
enum class StunKind : std::uint8_t { plain, closing, extending };

// How much of this stun the target would suffer: immunity and the longest lock cut it.
Duration stun_suffered(const Fight& fight, const Fighter& target, Duration stun, StunKind kind);

// A stun of zero leaves everything as it is.
void stun(const FightContext& context, Fighter& target, Duration suffered, StunKind kind,
          FighterId by);

// Stuns an attacker whose blow has been turned back. Returns false if it is immune.
bool recoil(const FightContext& context, Fighter& attacker, FighterId defender, Duration time);

// Leaves the fighter open to an extension for that long.
void expose(const FightContext& context, Fighter& fighter, Duration time);

// Ends the fighter's stun or fall, and every combo on it.
void break_free(const FightContext& context, Fighter& fighter);

void knock_down(const FightContext& context, Fighter& target, Vec2 away);
void get_up(const FightContext& context, Fighter& fighter);

// Changes HP and stamina outside a hit, and says by how much if at all.
void change_and_announce(const FightContext& context, Fighter& fighter, VitalCause cause, int hp,
                         int stamina = 0);

// Takes HP outside a hit, which can kill.
void hurt(const FightContext& context, Fighter& fighter, VitalCause cause, int hp);

// Follows a loss of HP: a fighter who has some left may enter its next phase. Ends the fight with
// the last of a side.
void die_if_spent(const FightContext& context, Fighter& fighter);

}  // namespace plusone
