#include "cli/simulate/loadout_flags.hpp"

#include "cli/simulate/values.hpp"
#include "meta/adventure/gear.hpp"
#include "meta/camp/party.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone::cli {
namespace {

int grade_from(const std::string& flag, const SimulateFlags::Text& text, int usual, int low,
               int high) {
  return text ? static_cast<int>(whole_from(flag, *text, low, high)) : usual;
}

}  // namespace

std::vector<Aid> gnomes_from(std::span<const std::string> texts, const Tuning& tuning) {
  std::vector<Aid> gnomes;
  for (const std::string& text : texts) {
    const std::size_t colon = text.find(':');
    const int level = grade_from(
        "--gnome", colon == std::string::npos ? SimulateFlags::Text() : text.substr(colon + 1), 0,
        0, kTopGnomeLevel);
    const bool fights =
        flag_choice<int>("gnome", text.substr(0, colon), name_list("fighter", "support")) == 0;
    const double effect = role_effect(
        tuning, fights ? GnomeRole::adventure_fighter : GnomeRole::adventure_support, level, false);
    gnomes.push_back(fights ? Aid{.damage = effect} : Aid{.heal = effect});
  }
  return gnomes;
}

Loadout full_loadout(const SimulateFlags& flags, const RouteFlags& trip, const Tuning& tuning) {
  Loadout loadout = loadout_from(trip, tuning);
  loadout.ranks =
      all_ranks(tuning, grade_from("--rank", flags.rank, kLowestRank, kHighestRank, kLowestRank));
  loadout.mastery.fill(
      grade_from("--mastery", flags.mastery, kLowestRank, kHighestRank, kLowestRank));
  loadout.weapon_levels.fill(
      grade_from("--weapon-level", flags.weapon_level, 0, 0, tuning.camp.forge.top_level));
  loadout.gnomes = gnomes_from(flags.gnomes, tuning);
  return loadout;
}

void equip_player(const SimulateFlags& flags, const Tuning& tuning, Setup& setup) {
  const RouteFlags& trip = flags.trip;
  const Loadout loadout = full_loadout(flags, trip, tuning);
  const FighterSetup hero = equipped_hero(tuning, loadout);
  FighterSetup& player = setup.fighters.front();
  if (trip.weapon) player.weapon = hero.weapon;
  if (trip.second_weapon) player.second_weapon = loadout.weapons[1];
  if (trip.armor) player.armor = hero.armor;
  if (trip.effect) player.armor_effect = hero.armor_effect;
  if (trip.level) player.level = hero.level;
  if (flags.rank) player.ranks = hero.ranks;
  if (flags.mastery) player.mastery = player.second_mastery = hero.mastery;
  if (flags.weapon_level) player.weapon_bonus = player.second_weapon_bonus = hero.weapon_bonus;
  for (const FighterSetup& gnome : companions(tuning, loadout.gnomes)) {
    setup.fighters.push_back(gnome);
  }
}

}  // namespace plusone::cli
