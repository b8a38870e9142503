#include "support/duels.hpp"

#include "support/shipped.hpp"

namespace plusone::test {

FighterSetup fighter(std::string_view unit, Side side, std::string_view weapon) {
  FighterSetup setup{.unit = unit_named(unit), .side = side};
  if (!weapon.empty()) setup.weapon = weapon_named(weapon);
  return setup;
}

Setup duel(const Tuning& tuning, std::vector<FighterSetup> fighters, BotStyle style) {
  line_up(tuning, fighters);
  BotProfile bot = default_bot(tuning);
  bot.style = style;
  return {.venue = Venue::arena, .fighters = std::move(fighters), .bot = bot};
}

}  // namespace plusone::test
