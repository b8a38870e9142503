#include "meta/camp/party.hpp"

namespace plusone {

Aid aid_of(const Tuning& tuning, const Camp& camp, const Gnome& gnome) {
  if (state_of(tuning, camp, gnome) != GnomeState::working) return {};
  const auto as = [&](GnomeRole role) {
    return gnome.has(role) ? effect_now(tuning, gnome, role) : 0;
  };
  return {as(GnomeRole::adventure_fighter), as(GnomeRole::adventure_support)};
}

std::vector<Aid> aids_of(const Tuning& tuning, const Camp& camp) {
  std::vector<Aid> aids;
  for (const Gnome& gnome : camp.gnomes) {
    if (const Aid aid = aid_of(tuning, camp, gnome); aid != Aid{}) aids.push_back(aid);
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
