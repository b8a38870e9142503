// The messages that float over a fight, each with its colour and emphasis.
#pragma once

#include <string>
#include <vector>

#include "sim/combat/state/events.hpp"
#include "view/common/role_color.hpp"

namespace plusone::view {

enum class Emphasis : std::uint8_t { hint, plain, strong, triumph };

struct Message {
  std::string text;
  RoleColor color = kWhite;
  Emphasis emphasis = Emphasis::plain;
};

// What came of the player's attempt.
Message verdict_message(const Tuning& tuning, const Attempt& attempt);

// The same with nothing that measures the window, for a blind test.
Message blind_verdict_message(const Tuning& tuning, const Attempt& attempt);
Message refusal_message(const Tuning& tuning, Move skill, Refusal reason);

// What to show beside a blow's target, the most important first.
std::vector<Message> hit_messages(const Hit& hit, Side attacker);

// For a blow whose weapon does more or less than usual to its target.
Message matchup_message(double factor);
std::optional<Message> vitals_message(const VitalsChanged& vitals);

}  // namespace plusone::view
