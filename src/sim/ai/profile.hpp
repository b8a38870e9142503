#pragma once

#include <optional>

#include "sim/ai/bot_profile.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone {

// How one computer player plays. Enemies and the bot differ only in these figures.
struct AiProfile {
  const PatternSpec* pattern{};
  Duration reaction{};
  Duration think{};
  Duration pause{};
  double answers{};
  double heeds{};
  double extension_chance{};
  Duration narrowest_window{};
  double low_health{};
  // Set for the bot. An enemy that goes for a window does not miss it.
  std::optional<BotProfile> hands;

  bool has_style(BotStyle style) const { return hands && hands->style == style && !hands->routine; }
};

AiProfile enemy_profile(const Fight& fight, const Fighter& fighter);
AiProfile bot_profile(const Tuning& tuning, const BotProfile& profile);

}  // namespace plusone
