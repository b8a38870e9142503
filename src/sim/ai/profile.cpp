#include "sim/ai/profile.hpp"

namespace plusone {

AiProfile enemy_profile(const Fight& fight, const Fighter& fighter) {
  const Tuning& tuning = *fight.tuning;
  const TierRules& tier = tuning.tiers[fight.tier(fighter)];
  const PatternSpec& pattern = fight.pattern(fighter);
  return {.pattern = &pattern,
          .reaction = tier.reaction,
          .think = tier.think,
          .pause = scaled(pattern.pause, tier.pause),
          .answers = tier.answers * pattern.answers,
          .heeds = tier.heeds,
          .extension_chance = tier.extension_chance,
          .narrowest_window = tuning.enemies.narrowest_window,
          .low_health = tuning.enemies.low_health};
}

// The bot plays any unit as it would the hero.
AiProfile bot_profile(const Tuning& tuning, const BotProfile& profile) {
  const PatternSpec& pattern = tuning.patterns[tuning.units[*tuning.units.find(kHeroUnit)].pattern];
  return {.pattern = &pattern,
          .reaction = profile.reaction,
          .think = profile.style == BotStyle::mashing || profile.routine ? tuning.bot.mash
                                                                         : tuning.bot.think,
          .pause = pattern.pause,
          .heeds = tuning.bot.heeds,
          .extension_chance = 1,
          .hands = profile};
}

}  // namespace plusone
