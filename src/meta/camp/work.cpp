#include "meta/camp/work.hpp"

#include <algorithm>
#include <cmath>

namespace plusone {
namespace {

constexpr Minutes kWorkHour = std::chrono::hours(1);
constexpr std::int64_t kStepsAnHour = kWorkHour.count();
// Rates and prices are counted in millionths. These two are part of the save's format.
constexpr std::int64_t kMillionths = 1'000'000;
constexpr std::int64_t kPartsOfWork = kMillionths * kStepsAnHour;

constexpr std::array kFieldChores{Chore::pump, Chore::sow, Chore::water, Chore::harvest};

std::int64_t in_millionths(double value) {
  return std::llround(value * kMillionths);
}

// The summed effect of the gnomes at each chore; none where there is no gnome.
EnumArray<Chore, std::optional<double>> crews(const Tuning& tuning, const Camp& camp) {
  EnumArray<Chore, std::optional<double>> effects;
  for (const Gnome& gnome : camp.gnomes) {
    if (state_of(tuning, camp, gnome) != GnomeState::working) continue;
    for (const GnomeRole role : gnome.roles) {
      const auto chore = chore_of(role);
      if (!chore) continue;
      double effect = effect_now(tuning, gnome, role);
      if (chore == Chore::forage) {
        effect = static_cast<double>(forager_wood(tuning, effect, camp.stumps_cleared));
      }
      effects[*chore] = effects[*chore].value_or(0) + effect;
    }
  }
  return effects;
}

// `hand_share` is the part of the hero's time that each field chore gets.
double hourly_pace(const Tuning& tuning, const Camp& camp, Chore chore, std::optional<double> crew,
                   double hand_share) {
  const CampRules& rules = tuning.camp;
  switch (chore) {
    case Chore::catch_seeds: return rules.land[land_of(camp)].seeds * (1 + crew.value_or(0));
    case Chore::pump: return crew.value_or(rules.hand.water * hand_share);
    case Chore::forage: return crew.value_or(rules.hand.wood);
    case Chore::mine: return rules.mine.ore;
    case Chore::refine: return rules.mine.metal * (1 + crew.value_or(0));
    case Chore::sow:
    case Chore::water:
    case Chore::harvest: break;
  }
  return crew.value_or(rules.hand.plots * hand_share) * kStepsAnHour;
}

// A stretch of time in camp.
class Shift {
 public:
  Shift(const Tuning& tuning, Camp& camp, bool hero_in_camp)
      : tuning_(tuning), rules_(tuning.camp), camp_(camp), hero_in_camp_(hero_in_camp) {
    report_.xp.resize(camp.gnomes.size());
    plan();
  }

  WorkReport run(Duration time) {
    const Duration due = camp_.carries.time + std::max(Duration::zero(), time);
    report_.passed = std::chrono::floor<Minutes>(due);
    camp_.carries.time = due - report_.passed;
    camp_.age = std::min(Minutes(kLargestStock), camp_.age + report_.passed);
    for (Minutes at{}; at < report_.passed; ++at) step();
    return report_;
  }

 private:
  // All that stays the same until a training ends.
  void plan() {
    const auto all = paces(tuning_, camp_, hero_in_camp_);
    for (const Chore chore : every<Chore>()) rates_[chore] = in_millionths(all[chore].an_hour);
    // Foragers bring their wood by the full hour instead.
    if (all[Chore::forage].worker == Worker::gnomes) rates_[Chore::forage] = 0;
    ore_price_ = in_millionths(rules_.mine.energy * (1 - mining_saving(tuning_, camp_)));
    for (const Resource resource : every<Resource>()) {
      stores_[resource] = store_of(tuning_, camp_, resource).value_or(kLargestStock);
    }
    duties_.clear();
    for (const Gnome& gnome : camp_.gnomes) duties_.push_back(duty_of(gnome));
  }

  struct Duty {
    int xp_an_hour{};
    std::optional<std::int64_t> wood_an_hour;
  };

  Duty duty_of(const Gnome& gnome) const {
    Duty duty;
    if (state_of(tuning_, camp_, gnome) != GnomeState::working) return duty;
    for (const GnomeRole role : gnome.roles) {
      const auto chore = chore_of(role);
      if (chore ? camp_.paused[*chore] : hero_in_camp_) continue;
      duty.xp_an_hour = std::max(duty.xp_an_hour, chore ? rules_.work_xp : rules_.adventure_xp);
      if (chore == Chore::forage) {
        duty.wood_an_hour =
            forager_wood(tuning_, effect_now(tuning_, gnome, role), camp_.stumps_cleared);
      }
    }
    return duty;
  }

  // The field is worked from its end, so that a plot moves one stage a step.
  void step() {
    gather(Chore::catch_seeds, Resource::seeds, effort(Chore::catch_seeds));
    gather(Chore::pump, Resource::water, effort(Chore::pump));
    gather(Chore::forage, Resource::wood, effort(Chore::forage));
    harvest();
    water();
    sow();
    mine();
    refine();
    const std::size_t graduated = report_.graduations.size();
    for (GnomeId id = 0; id < camp_.gnomes.size(); ++id) spend_minute(id);
    if (report_.graduations.size() > graduated) plan();
  }

  // The whole units that this step can do. Those that it has no use for are not saved up.
  std::int64_t effort(Chore chore) {
    std::int64_t& carry = camp_.carries.work[chore];
    carry += rates_[chore];
    const std::int64_t units = carry / kPartsOfWork;
    carry %= kPartsOfWork;
    return units;
  }

  std::int64_t room_for(Resource resource) const {
    return std::max<std::int64_t>(0, stores_[resource] - camp_.stock[resource]);
  }

  std::int64_t make(Resource resource, std::int64_t amount) {
    const std::int64_t kept = std::min(amount, room_for(resource));
    camp_.stock[resource] += kept;
    report_.made[resource] += kept;
    return kept;
  }

  void use(Resource resource, std::int64_t amount) {
    camp_.stock[resource] -= amount;
    report_.used[resource] += amount;
  }

  void gather(Chore chore, Resource resource, std::int64_t amount) {
    report_.done[chore] += make(resource, amount);
  }

  void harvest() {
    const std::int64_t plots = std::min(effort(Chore::harvest), camp_.ripe);
    camp_.ripe -= plots;
    make(Resource::energy, plots * rules_.energy_per_plot);
    report_.done[Chore::harvest] += plots;
  }

  void water() {
    std::int64_t& can = camp_.carries.can;
    const std::int64_t each = rules_.plots_per_water;
    const std::int64_t wanted = std::min(effort(Chore::water), camp_.sown);
    const std::int64_t drawn = std::min(
        camp_.stock[Resource::water], (std::max<std::int64_t>(0, wanted - can) + each - 1) / each);
    use(Resource::water, drawn);
    can += drawn * each;
    const std::int64_t plots = std::min(wanted, can);
    can -= plots;
    camp_.sown -= plots;
    camp_.ripe += plots;
    report_.done[Chore::water] += plots;
  }

  void sow() {
    const std::int64_t bare =
        std::max<std::int64_t>(0, rules_.land[land_of(camp_)].plots - camp_.sown - camp_.ripe);
    const std::int64_t plots = std::min({effort(Chore::sow), bare, camp_.stock[Resource::seeds]});
    use(Resource::seeds, plots);
    camp_.sown += plots;
    report_.done[Chore::sow] += plots;
  }

  void mine() {
    std::int64_t& owed = camp_.carries.mining_energy;
    for (std::int64_t left = std::min(effort(Chore::mine), room_for(Resource::ore)); left > 0;
         --left) {
      const std::int64_t price = (owed + ore_price_) / kMillionths;
      if (camp_.stock[Resource::energy] < price) return;
      owed = (owed + ore_price_) % kMillionths;
      use(Resource::energy, price);
      gather(Chore::mine, Resource::ore, 1);
    }
  }

  void refine() {
    const std::int64_t metal =
        std::min(effort(Chore::refine), camp_.stock[Resource::ore] / rules_.mine.ore_per_metal);
    use(Resource::ore, metal * rules_.mine.ore_per_metal);
    gather(Chore::refine, Resource::metal, metal);
  }

  void spend_minute(GnomeId id) {
    Gnome& gnome = camp_.gnomes[id];
    const Duty& duty = duties_[id];
    gnome.xp_carry += duty.xp_an_hour;
    report_.xp[id] += gnome.xp_carry / kStepsAnHour;
    gnome.xp = std::min(kLargestStock, gnome.xp + gnome.xp_carry / kStepsAnHour);
    gnome.xp_carry %= kStepsAnHour;
    if (duty.wood_an_hour && ++gnome.foraged >= kWorkHour) {
      gnome.foraged = {};
      gather(Chore::forage, Resource::wood, *duty.wood_an_hour);
    }
    if (gnome.cooldown > Minutes::zero()) --gnome.cooldown;
    if (gnome.training && ++gnome.training->done >= gnome.training->takes) {
      gnome.training.reset();
      report_.graduations.push_back({id, ++gnome.level});
    }
  }

  const Tuning& tuning_;
  const CampRules& rules_;
  Camp& camp_;
  bool hero_in_camp_;
  EnumArray<Chore, std::int64_t> rates_;
  std::int64_t ore_price_{};
  Stock stores_;
  std::vector<Duty> duties_;
  WorkReport report_;
};

}  // namespace

Minutes length_of(const Tuning& tuning, RestLength length) {
  switch (length) {
    case RestLength::night: return std::chrono::hours(tuning.camp.night_hours);
    case RestLength::day: return std::chrono::days(1);
    case RestLength::hour: break;
  }
  return kWorkHour;
}

WorkReport rest(const Tuning& tuning, Camp& camp, Duration time) {
  return Shift(tuning, camp, true).run(time);
}

WorkReport work_while_away(const Tuning& tuning, Camp& camp, Duration time) {
  return Shift(tuning, camp, false).run(time);
}

EnumArray<Chore, Pace> paces(const Tuning& tuning, const Camp& camp, bool hero_in_camp) {
  const auto crew = crews(tuning, camp);
  const auto by_hand = std::ranges::count_if(
      kFieldChores, [&](Chore chore) { return !crew[chore] && !camp.paused[chore]; });
  const double hand_share = 1 / std::max(1.0, static_cast<double>(by_hand));
  EnumArray<Chore, Pace> all;
  for (const Chore chore : every<Chore>()) {
    if (camp.paused[chore] || (!crew[chore] && !hero_in_camp)) continue;
    all[chore] = {crew[chore] ? Worker::gnomes : Worker::hero,
                  hourly_pace(tuning, camp, chore, crew[chore], hand_share)};
  }
  return all;
}

double mining_saving(const Tuning& tuning, const Camp& camp) {
  return std::min(tuning.camp.mine.most_saved, crews(tuning, camp)[Chore::mine].value_or(0));
}

std::optional<std::int64_t> store_of(const Tuning& tuning, const Camp& camp, Resource resource) {
  const bool stored =
      resource == Resource::seeds || resource == Resource::water || resource == Resource::ore;
  if (!stored) return std::nullopt;
  return tuning.camp.land[land_of(camp)].store;
}

}  // namespace plusone
