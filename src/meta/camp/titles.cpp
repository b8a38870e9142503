#include "meta/camp/titles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace plusone {

std::string_view title_of(GnomeRole role) {
  constexpr EnumArray<GnomeRole, std::string_view> kTitles{
      name_list("Waterer", "Pump operator", "Sower", "Harvester", "Miner's friend", "Fighter",
                "Support", "Seed catcher", "Forager", "Refiner")};
  return kTitles[role];
}

std::string_view title_of(Building building) {
  constexpr EnumArray<Building, std::string_view> kTitles{name_list(
      "Homestead", "Manor Grounds", "Great Estate", "Gnome Hut", "Gnome House", "Gnome Lodge",
      "Gnome Hall", "Gnome Village", "Training Grounds", "Master Academy")};
  return kTitles[building];
}

std::string_view title_of(Land land) {
  const auto bought = enum_named<Building>(name_of(land));
  return bought ? title_of(*bought) : "Clearing";
}

std::string_view title_of(Chore chore) {
  constexpr EnumArray<Chore, std::string_view> kTitles{name_list("Seed catching", "Pumping",
                                                                 "Sowing", "Watering", "Harvesting",
                                                                 "Foraging", "Mining", "Refining")};
  return kTitles[chore];
}

std::string_view title_of(Resource resource) {
  constexpr EnumArray<Resource, std::string_view> kTitles{
      name_list("Seeds", "Water", "Energy", "Wood", "Ore", "Metal")};
  return kTitles[resource];
}

std::string role_effect_text(const Tuning& tuning, GnomeRole role, double effect) {
  const double percent = effect * 100;
  switch (role) {
    case GnomeRole::pump_operator: return fmt::format("{:g} water an hour", effect);
    case GnomeRole::miners_friend: return fmt::format("{:g}% less mining energy", percent);
    case GnomeRole::adventure_fighter: return fmt::format("{:g} damage a blow", effect);
    case GnomeRole::adventure_support:
      return fmt::format("{:g} HP every {:g} s", effect, to_seconds(tuning.camp.heal_every));
    case GnomeRole::seed_catcher: return fmt::format("{:g}% more seeds", percent);
    case GnomeRole::forager: return fmt::format("{:g} wood an hour, before stumps", effect);
    case GnomeRole::refiner: return fmt::format("{:g}% faster refining", percent);
    case GnomeRole::waterer:
    case GnomeRole::sower:
    case GnomeRole::harvester: break;
  }
  return fmt::format("{:g} plots a minute", effect);
}

std::string amount_text(std::int64_t amount) {
  std::string text = std::to_string(amount);
  const std::size_t first_digit = amount < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string minutes_text(Minutes time) {
  const auto days = std::chrono::floor<std::chrono::days>(time);
  const auto hours = std::chrono::floor<std::chrono::hours>(time - days);
  const Minutes minutes = time - days - hours;
  std::vector<std::string> parts;
  if (days.count() > 0) parts.push_back(fmt::format("{} d", days.count()));
  if (hours.count() > 0) parts.push_back(fmt::format("{} h", hours.count()));
  if (minutes.count() > 0 || parts.empty()) parts.push_back(fmt::format("{} min", minutes.count()));
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string cost_text(const Cost& cost) {
  std::vector<std::string> parts;
  if (cost.gold > 0) parts.push_back(amount_text(cost.gold) + " gold");
  for (const Resource resource : every<Resource>()) {
    if (cost.stock[resource] == 0) continue;
    parts.push_back(fmt::format("{} {}", amount_text(cost.stock[resource]), name_of(resource)));
  }
  if (cost.time > Minutes::zero()) parts.push_back(minutes_text(cost.time));
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace plusone
