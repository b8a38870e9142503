#include "ui/screens/camp/outlook.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::ui {
namespace {

using view::GnomeActivity;

constexpr std::chrono::hours kFirstMorning{8};
constexpr float kSecondsAtARole = 9;

GnomeActivity activity_of(const Tuning& tuning, const Camp& camp, const Gnome& gnome,
                          float seconds) {
  constexpr EnumArray<GnomeRole, GnomeActivity> kWork{
      {GnomeActivity::watering, GnomeActivity::pumping, GnomeActivity::sowing,
       GnomeActivity::harvesting, GnomeActivity::mining, GnomeActivity::sparring,
       GnomeActivity::brewing, GnomeActivity::catching, GnomeActivity::chopping,
       GnomeActivity::refining}};
  switch (state_of(tuning, camp, gnome)) {
    case GnomeState::waiting_for_housing: return GnomeActivity::waiting;
    case GnomeState::training: return GnomeActivity::training;
    case GnomeState::idle: return GnomeActivity::idling;
    case GnomeState::working: break;
  }
  const GnomeRole role =
      gnome.roles.at(static_cast<std::size_t>(seconds / kSecondsAtARole) % gnome.roles.size());
  const std::optional<Chore> chore = chore_of(role);
  return chore && camp.paused[*chore] ? GnomeActivity::idling : kWork[role];
}

// Plots that wait for the harvest or for water show it. The others turn over while the field
// yields.
std::vector<view::Crop> crops_of(const Tuning& tuning, const Camp& camp, int shown, bool yields,
                                 float seconds) {
  using view::Crop;
  constexpr std::array kSeason{Crop::sown, Crop::growing, Crop::growing, Crop::ripe, Crop::ripe};
  const std::int64_t plots = tuning.camp.land[land_of(camp)].plots;
  std::vector<Crop> crops;
  for (int i = 0; i < shown; ++i) {
    const std::int64_t plot = (shown - 1 - i) * plots / shown;
    const float age = seconds / 5 + 0.16F * static_cast<float>(shown - i);
    if (plot < camp.ripe + camp.sown) {
      crops.push_back(plot < camp.ripe ? Crop::ripe : Crop::growing);
    } else {
      crops.push_back(yields ? kSeason.at(static_cast<std::size_t>(age) % kSeason.size())
                             : Crop::bare);
    }
  }
  return crops;
}

// A pile grows by the stock's digits, so that both 5 and 500 can be told from none.
float pile_share(std::int64_t stock) {
  return std::min(1.0F, std::log10(1 + static_cast<float>(stock)) / 2.7F);
}

}  // namespace

Minutes camp_clock(const Camp& camp) {
  return camp.age + kFirstMorning;
}

view::CampView camp_view_of(const Tuning& tuning, const Camp& camp,
                            const EnumArray<Resource, Prospect>& stores, float seconds) {
  view::CampView sight{
      .settlement = {.land = static_cast<int>(land_of(camp)),
                     .grounds = camp.built[Building::training_grounds],
                     .academy = camp.built[Building::master_academy]},
      .stumps = stumps_left(tuning, camp),
      .wood = pile_share(camp.stock[Resource::wood]),
      .ore = pile_share(camp.stock[Resource::ore]),
      .metal = pile_share(camp.stock[Resource::metal]),
      .hour = static_cast<float>((camp_clock(camp) % std::chrono::days(1)).count()) / 60,
      .time = seconds};
  for (std::size_t i = 0; i < kHomes.size(); ++i) {
    sight.settlement.homes.at(i) = camp.built[kHomes.at(i)];
  }
  sight.plots = crops_of(tuning, camp, sight.settlement.field_rows() * view::kFieldColumns,
                         stores[Resource::energy].made > 0, seconds);
  for (const Gnome& gnome : camp.gnomes) {
    sight.gnomes.push_back({activity_of(tuning, camp, gnome, seconds)});
  }
  return sight;
}

}  // namespace plusone::ui
