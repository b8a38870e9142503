// The messages that float over a fight, each with its colour and emphasis.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "sim/combat/state/events.hpp"
#include "view/common/role_color.hpp"

namespace plusone::view {

enum class Emphasis : std::uint8_t { hint, plain, strong, triumph };

// In pixels of a 1280x720 window.
constexpr float text_size_for(Emphasis emphasis) {
  constexpr std::array kSizes{14.0F, 18.0F, 28.0F, 42.0F};
  return kSizes.at(static_cast<std::size_t>(emphasis));
}

struct Message {
  std::string text;
  RoleColor color = kWhite;
  Emphasis emphasis = Emphasis::plain;
};

// The window's title, cut to what a bar or a verdict has room for.
std::string short_title(const Tuning& tuning, WindowId window);

// For anyone's hit of a window.
Message success_message(const Tuning& tuning, const Attempt& attempt, Side side);

// What came of the player's attempt.
Message verdict_message(const Tuning& tuning, const Attempt& attempt);

// The same with nothing that measures the window, for a blind test.
Message blind_verdict_message(const Tuning& tuning, const Attempt& attempt);
Message refusal_message(const Tuning& tuning, Move skill, Refusal reason);

// What to show beside a blow's target, the most important first.
std::vector<Message> hit_messages(const Hit& hit, Side attacker);

// For a blow whose weapon does more or less than usual to its target.
Message matchup_message(double factor);
std::optional<Message> condition_message(Condition condition);
std::optional<Message> vitals_message(const VitalsChanged& vitals);

}  // namespace plusone::view
