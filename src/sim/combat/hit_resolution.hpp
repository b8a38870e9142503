// What happens when a blow reaches someone, or nobody.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Only a blow's main target counts for the attacker's combo.
enum class Role : std::uint8_t { main_target, bystander };

// `travel` is the unit vector along which the blow arrives.
void strike(const FightContext& context, const Blow& blow, Fighter& target, Vec2 travel, Role role);

void miss(const FightContext& context, const Blow& blow);

}  // namespace plusone
