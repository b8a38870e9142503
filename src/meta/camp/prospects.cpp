#include "meta/camp/prospects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "meta/camp/titles.hpp"
#include "meta/camp/work.hpp"

namespace plusone {
namespace {

using Paces = EnumArray<Chore, Pace>;

std::string in_a_sentence(Chore chore) {
  std::string text(title_of(chore));
  text[0] = lower_letter(text[0]);
  return text;
}

Limit limit_of_pace(const Camp& camp, const Paces& all, Chore chore) {
  const std::string doing = in_a_sentence(chore);
  if (camp.paused[chore]) return {LimitKind::paused, chore, doing + " is paused"};
  if (all[chore].worker == Worker::hero) return {LimitKind::pace, chore, doing + " by hand"};
  return {LimitKind::pace, chore, "the pace of " + doing};
}

Limit limit_of_supply(Chore maker, Resource lacking) {
  return {LimitKind::supply, maker, fmt::format("too little {}", name_of(lacking))};
}

// The narrowest stage between a seed and its harvest, in plots an hour.
Limit field_limit(const Tuning& tuning, const Camp& camp, const Paces& all) {
  const auto with_stock = [&](Chore chore, Resource resource) {
    return all[chore].an_hour + static_cast<double>(camp.stock[resource]);
  };
  // A plot is sown again two steps after it was sown.
  constexpr double kCropsAnHour = 30;
  const std::array<std::pair<double, Limit>, 6> stages{{
      {all[Chore::sow].an_hour, limit_of_pace(camp, all, Chore::sow)},
      {all[Chore::water].an_hour, limit_of_pace(camp, all, Chore::water)},
      {all[Chore::harvest].an_hour, limit_of_pace(camp, all, Chore::harvest)},
      {with_stock(Chore::pump, Resource::water) * tuning.camp.plots_per_water,
       limit_of_supply(Chore::pump, Resource::water)},
      {with_stock(Chore::catch_seeds, Resource::seeds),
       {LimitKind::supply, Chore::catch_seeds, "too few seeds"}},
      {tuning.camp.land[land_of(camp)].plots * kCropsAnHour,
       {LimitKind::pace, Chore::sow, "the size of the field"}},
  }};
  return std::ranges::min(stages, {}, &std::pair<double, Limit>::first).second;
}

Limit wood_limit(const Tuning& tuning, const Camp& camp, const Paces& all) {
  const StumpRules& rules = tuning.camp.stumps;
  if (all[Chore::forage].worker == Worker::gnomes &&
      camp.stumps_cleared < rules.for_full_rate * rules.most_factor) {
    return {LimitKind::stumps, Chore::forage, "too few cleared stumps"};
  }
  return limit_of_pace(camp, all, Chore::forage);
}

}  // namespace

EnumArray<Resource, Prospect> prospects(const Tuning& tuning, const Camp& camp) {
  Camp later = camp;
  const WorkReport hour = rest(tuning, later, length_of(tuning, RestLength::hour));
  const Paces all = paces(tuning, camp);
  EnumArray<Resource, Prospect> result;
  for (const Resource resource : every<Resource>()) {
    result[resource] = {camp.stock[resource], store_of(tuning, camp, resource), hour.made[resource],
                        hour.used[resource]};
  }
  const auto its_pace_or = [&](Chore chore, const Limit& hindrance) {
    const bool kept_up = static_cast<double>(hour.done[chore]) >= std::floor(all[chore].an_hour);
    return kept_up ? limit_of_pace(camp, all, chore) : hindrance;
  };
  const auto full = [](Chore chore) { return Limit{LimitKind::store_full, chore, "a full store"}; };
  const bool room_for_ore =
      later.stock[Resource::ore] + tuning.camp.mine.ore_per_metal < result[Resource::ore].store;
  result[Resource::seeds].limit = its_pace_or(Chore::catch_seeds, full(Chore::catch_seeds));
  result[Resource::water].limit = its_pace_or(Chore::pump, full(Chore::pump));
  result[Resource::energy].limit = field_limit(tuning, camp, all);
  result[Resource::wood].limit = wood_limit(tuning, camp, all);
  result[Resource::ore].limit =
      its_pace_or(Chore::mine, room_for_ore ? limit_of_supply(Chore::harvest, Resource::energy)
                                            : full(Chore::mine));
  result[Resource::metal].limit =
      its_pace_or(Chore::refine, limit_of_supply(Chore::mine, Resource::ore));
  return result;
}

}  // namespace plusone
