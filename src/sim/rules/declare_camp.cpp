// The one declaration of the camp's tunables.
#include <fmt/format.h>

#include "sim/rules/declaration.hpp"

namespace plusone {
namespace {

using enum Measure;

void declare_roles(const Declarer& in, CampRules& camp) {
  struct Row {
    double base;
    double per_level;
    Measure unit;
    std::string_view help;
  };
  constexpr EnumArray<GnomeRole, Row> kRows{{{
      {5, 1, points, "Plots watered a minute at level 0."},
      {20, 5, points, "Water pumped an hour at level 0."},
      {3, 1, points, "Plots sown a minute at level 0."},
      {4, 1, points, "Plots harvested a minute at level 0."},
      {0.15, 0.03, share, "Mining energy saved at level 0."},
      {5, 2, hp, "Damage a blow at level 0."},
      {1, 0.2, hp, "What each heal restores at level 0."},
      {0.10, 0.02, share, "Extra seeds at level 0."},
      {5, 2, points, "Wood an hour at level 0, before stumps."},
      {0.05, 0.01, share, "Extra refining speed at level 0."},
  }}};
  for (const GnomeRole role : every<GnomeRole>()) {
    const Row& row = kRows[role];
    const Declarer of = in.group(name_of(role));
    const double most = row.unit == share ? 1 : 1000;
    of.figure("base", camp.roles[role].base, {row.base, 0, most, row.unit}, row.help);
    of.figure("per_level", camp.roles[role].per_level, {row.per_level, 0, most, row.unit},
              "Added with each level.");
  }
}

void declare_gnomes(const Declarer& in, CampRules& camp) {
  in.figure("dual_share", camp.dual_share, {0.75, 0, 1, share},
            "How well a gnome with two roles does each.");
  in.figure("role_cooldown_minutes", camp.role_cooldown_minutes, {30, 0, 10000, count},
            "From one change of a gnome's roles to the next.");
  in.pairs("incompatible", camp.incompatible, "adventure_fighter+seed_catcher",
           "Roles that one gnome cannot combine, as a+b with spaces between the pairs.");
  in.figure("heal_every", camp.heal_every, {30, 1, 600}, "The time between a support's heals.");
  in.figure("strike_every", camp.strike_every, {3, 0.1, 60},
            "The least time between a fighter's blows.");
  in.figure("follow_distance", camp.follow_distance, {1.6, 0.5, 10, metres},
            "How far behind the hero a gnome keeps when it is not fighting.");
  in.figure("work_xp", camp.work_xp, {120, 0, 100000, points}, "XP for an hour's work in camp.");
  in.figure("adventure_xp", camp.adventure_xp, {3000, 0, 100000, points},
            "XP for an hour beside the hero on adventures.");
}

void declare_training(const Declarer& in, CampRules& camp) {
  constexpr std::array<std::array<double, 3>, kTopGnomeLevel> kRows{{{100, 50, 30},
                                                                     {300, 150, 60},
                                                                     {600, 300, 120},
                                                                     {1000, 500, 240},
                                                                     {2000, 1000, 480},
                                                                     {4000, 2000, 720},
                                                                     {8000, 4000, 1080},
                                                                     {16000, 8000, 1440},
                                                                     {32000, 16000, 2160},
                                                                     {64000, 32000, 2880}}};
  for (std::size_t i = 0; i < kRows.size(); ++i) {
    const Declarer of = in.group(fmt::format("level_{}", i + 1));
    TrainingRules& rules = camp.training[i];
    of.figure("xp", rules.xp, {kRows[i][0], 0, 1e7, points}, "The XP needed. It is not spent.");
    of.figure("energy", rules.energy, {kRows[i][1], 0, 1e7, points}, "The energy paid.");
    of.figure("minutes", rules.minutes, {kRows[i][2], 1, 100000, count},
              "How long it takes without a school.");
  }
}

void declare_buildings(const Declarer& in, CampRules& camp) {
  constexpr EnumArray<Building, double> kGold{
      {300, 4000, 20000, 500, 2000, 10000, 50000, 250000, 1500, 25000}};
  constexpr EnumArray<Building, std::string_view> kNeeds{
      {"", "homestead", "manor_grounds", "", "homestead", "manor_grounds", "great_estate",
       "gnome_hall", "homestead", "manor_grounds"}};
  for (const Building building : every<Building>()) {
    const Declarer of = in.group(name_of(building));
    BuildingRules& rules = camp.buildings[building];
    of.figure("gold", rules.gold, {kGold[building], 0, 1e8, points}, "Its price.");
    of.list("needs", rules.needs, std::string(kNeeds[building]), "What must be owned first.", true);
    of.flag("needs_gnome", rules.needs_gnome, building == Building::gnome_hut,
            "A gnome must have been rescued first.");
  }
  double holds = 0;
  for (const Building home : kHomes) {
    in.group(name_of(home))
        .figure("holds", camp.buildings[home].holds, {++holds, 0, 12, count},
                "How many gnomes work while it is the best home.");
  }
  for (const Building school : kSchools) {
    in.group(name_of(school))
        .figure("time_cut", camp.buildings[school].time_cut,
                {school == Building::master_academy ? 0.5 : 0.25, 0, 1, share},
                "Taken off the time of training. The better school counts.");
  }
}

void declare_land(const Declarer& in, CampRules& camp) {
  constexpr EnumArray<Land, std::array<double, 4>> kRows{
      {{{12, 40, 200, 5}, {24, 60, 400, 10}, {36, 120, 800, 15}, {48, 400, 1600, 20}}}};
  for (const Land land : every<Land>()) {
    const Declarer of = in.group(name_of(land));
    LandRules& rules = camp.land[land];
    of.figure("plots", rules.plots, {kRows[land][0], 1, 200, count}, "The size of its field.");
    of.figure("seeds", rules.seeds, {kRows[land][1], 1, 10000, points},
              "Seeds caught an hour, without a seed catcher.");
    of.figure("store", rules.store, {kRows[land][2], 100, 100000, points},
              "The most seeds, water and ore that it keeps, of each.");
    of.figure("stumps", rules.stumps, {kRows[land][3], 0, 100, count},
              "The stumps on it, with those of the smaller land.");
  }
}

void declare_field(const Declarer& in, CampRules& camp) {
  in.figure("plots_per_water", camp.plots_per_water, {10, 1, 1000, count},
            "The plots that one water is enough for.");
  in.figure("energy_per_plot", camp.energy_per_plot, {2, 1, 1000, points},
            "What a harvested plot gives.");
}

void declare_hand(const Declarer& in, HandRules& rules) {
  in.figure("plots", rules.plots, {2, 0.01, 1000, points},
            "Plots that the hero sows, waters or harvests a minute, with no other field chore.");
  in.figure("water", rules.water, {12, 0.1, 1000, points},
            "Water that the hero pumps an hour, with no other field chore.");
  in.figure("wood", rules.wood, {1, 0.1, 1000, points},
            "Wood that the hero gathers an hour while no gnome forages.");
}

void declare_stumps(const Declarer& in, StumpRules& rules) {
  in.figure("energy", rules.energy, {20, 0, 100000, points}, "Energy to clear the first stump.");
  in.figure("energy_step", rules.energy_step, {10, 0, 100000, points},
            "Each later one takes this much more.");
  in.figure("wood", rules.wood, {3, 0, 1000, points}, "The wood in a stump.");
  in.figure("for_full_rate", rules.for_full_rate, {10, 1, 100, count},
            "The cleared stumps at which a forager gathers its own rate.");
  in.figure("most_factor", rules.most_factor, {2, 0, 10, factor},
            "The most that stumps multiply that rate by.");
}

void declare_mine(const Declarer& in, MineRules& rules) {
  in.figure("ore", rules.ore, {12, 0.1, 1000, points}, "Ore mined an hour.");
  in.figure("energy", rules.energy, {8, 0, 1000, points}, "Energy for each ore.");
  in.figure("most_saved", rules.most_saved, {0.9, 0, 1, share},
            "The most of it that miner's friends save together.");
  in.figure("metal", rules.metal, {3, 0.1, 1000, points}, "Metal refined an hour.");
  in.figure("ore_per_metal", rules.ore_per_metal, {3, 1, 100, count}, "Ore for each metal.");
}

void declare_forge(const Declarer& in, ForgeRules& rules) {
  in.figure("top_level", rules.top_level, {10, 0, 100, count}, "The highest weapon level.");
  in.figure("damage", rules.damage, {1, 0, 10, hp}, "Added to a weapon's dice for each level.");
  in.figure("metal", rules.metal, {8, 0, 10000, points},
            "Metal for level 1. Each later level takes this much more.");
  in.figure("wood", rules.wood, {10, 0, 10000, points},
            "Wood for level 1. Each later level takes this much more.");
}

}  // namespace

void declare_camp(const Declarer& root, Tuning& tuning) {
  const Declarer in = root.group("camp");
  CampRules& camp = tuning.camp;
  in.figure("night_hours", camp.night_hours, {8, 1, 24, count}, "The length of a night's rest.");
  declare_gnomes(in.group("gnomes"), camp);
  declare_roles(in.group("roles"), camp);
  declare_training(in.group("training"), camp);
  declare_buildings(in.group("buildings"), camp);
  declare_land(in.group("land"), camp);
  declare_field(in.group("field"), camp);
  declare_hand(in.group("hand"), camp.hand);
  declare_stumps(in.group("stumps"), camp.stumps);
  declare_mine(in.group("mine"), camp.mine);
  declare_forge(in.group("forge"), camp.forge);
}

}  // namespace plusone
