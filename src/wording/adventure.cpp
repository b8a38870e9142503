#include "wording/adventure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "base/words.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone {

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
  return spaced(fmt::format("{}", fmt::join(words, ", ")));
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

}  // namespace plusone
