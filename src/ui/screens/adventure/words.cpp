#include "ui/screens/adventure/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ui/kit/condition.hpp"

namespace plusone::ui {

std::string armor_title(const Tuning& tuning, const OwnedArmor& armor) {
  std::string title = display_name(name_of(armor.rating)) + " armor";
  if (armor.effect.empty()) return title;
  const auto effect = tuning.effects.find(armor.effect);
  return title + " · " + (effect ? tuning.effects[*effect].title : armor.effect);
}

std::string journey_effect_text(const EffectSpec& effect) {
  std::string text;
  if (effect.gold != 1) text += fmt::format("×{:g} gold on finishing a route. ", effect.gold);
  if (effect.wave_heal > 0) text += fmt::format("Heals {} HP between waves. ", effect.wave_heal);
  text += effect_text(effect);
  return effect.shielded_hits > 0 || effect.kill_heal > 0 ? text + " Each wave renews it." : text;
}

std::string assists_text(const RunAssists& assists) {
  std::vector<std::string> words;
  words.reserve(assists.size());
  for (const RunAssist assist : assists) words.emplace_back(name_of(assist));
  std::string text = fmt::format("{}", fmt::join(words, ", "));
  std::ranges::replace(text, '_', ' ');
  return text;
}

ImU32 rating_colour(Rating rating) {
  constexpr EnumArray<Rating, ImU32> kInks{{IM_COL32(176, 150, 120, 255),
                                            IM_COL32(128, 196, 132, 255), colour::kEarly,
                                            colour::kKnockdown, colour::kGold}};
  return kInks[rating];
}

ImU32 route_colour(RouteId route) {
  constexpr std::array kInks{IM_COL32(150, 214, 104, 255), IM_COL32(84, 196, 158, 255),
                             IM_COL32(140, 150, 236, 255), IM_COL32(226, 190, 140, 255),
                             IM_COL32(208, 134, 244, 255), IM_COL32(146, 216, 248, 255),
                             IM_COL32(252, 126, 70, 255)};
  return kInks[static_cast<std::size_t>(route) % kInks.size()];
}

ImU32 matchup_colour(double factor) {
  if (factor == 1) return colour::kMuted;
  return factor > 1 ? colour::kGood : colour::kBad;
}

std::string quirk_cost_text(const QuirkSpec& quirk, bool answered) {
  if (answered && quirk.answer_lifts_forecast) return {};
  std::string costs;
  const auto add = [&](const std::string& cost) { costs += (costs.empty() ? "" : ", ") + cost; };
  if (quirk.forecast_time != 1) add(fmt::format("×{:g} the time", quirk.forecast_time));
  if (quirk.forecast_damage != 1) add(fmt::format("×{:g} the damage", quirk.forecast_damage));
  if (quirk.forecast_hp_loss > 0)
    add(fmt::format("{:g}% of your HP", quirk.forecast_hp_loss * 100));
  return costs.empty() ? costs : "Roughly: " + costs;
}

}  // namespace plusone::ui
