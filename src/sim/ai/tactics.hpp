// Choices that follow from what is seen, with no memory.
#pragma once

#include <optional>

#include "sim/ai/profile.hpp"
#include "sim/ai/sight.hpp"

namespace plusone {

// The foe to go for: near, on its feet, better still exhausted, and by preference the present one.
const Fighter* choose_target(const Fight& fight, const Fighter& self, const PatternSpec& pattern);

// The most hurt of the allies who are worth healing, however far off.
const Fighter* neediest_ally(const Fight& fight, const Fighter& self);

// The skill to extend a chain with, if it has any.
std::optional<Move> choose_finisher(const Fight& fight, const Fighter& self, const Sighting& target,
                                    const AiProfile& profile);

// The unit's move that beats a foe's stance, or the skill that it is charging.
Move answer_to(const Tuning& tuning, const UnitSpec& unit, Move shown, bool foe_is_ranged,
               bool self_is_ranged);

bool is_worth_going_for(const std::optional<Window>& window, const AiProfile& profile);

bool falls_to_a_chain(const Fight& fight, const Fighter& self, const Sighting& target);

// Whether the weapon that it carries would hurt the target clearly more than the one that it holds.
bool should_swap(const Fight& fight, const Fighter& self, const Sighting& target);

// Whether `skill` will be usable when the window `opens`, if the rest of the chain starts now.
bool will_be_ready(const Fight& fight, const Fighter& self, Move skill, const Sighting& target,
                   Duration opens);

}  // namespace plusone
