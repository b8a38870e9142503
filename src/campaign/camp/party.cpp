#include "campaign/camp/party.hpp"

namespace plusone {

std::vector<Aid> aids_of(const Tuning& tuning, const Camp& camp) {
  std::vector<Aid> aids;
  for (const Gnome& gnome : camp.gnomes) {
    if (state_of(tuning, camp, gnome) != GnomeState::working) continue;
    const auto as = [&](GnomeRole role) {
      return gnome.has(role) ? effect_now(tuning, gnome, role) : 0;
    };
    const Aid aid{as(GnomeRole::adventure_fighter), as(GnomeRole::adventure_support)};
    if (aid != Aid{}) aids.push_back(aid);
  }
  return aids;
}

std::vector<FighterSetup> companions(const Tuning& tuning, std::span<const Aid> aids) {
  std::vector<FighterSetup> setups;
  const auto unit = tuning.units.find(kGnomeUnit);
  if (!unit) return setups;
  for (const Aid& aid : aids) setups.push_back({.unit = *unit, .side = Side::player, .aid = aid});
  return setups;
}

}  // namespace plusone
