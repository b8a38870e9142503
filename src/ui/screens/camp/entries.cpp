#include "ui/screens/camp/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "meta/camp/titles.hpp"
#include "ui/screens/camp/stores.hpp"

namespace plusone::ui {
namespace {

template <class Kind>
bool is_among(const Kind& buildings, Building building) {
  return std::ranges::find(buildings, building) != buildings.end();
}

// No price would get it any more, so none is shown.
bool is_past_buying(Obstacle obstacle) {
  return obstacle == Obstacle::already_built || obstacle == Obstacle::outclassed ||
         obstacle == Obstacle::in_training || obstacle == Obstacle::no_stumps;
}

std::string price_label(const CampAccess& access, Building building) {
  if (access.camp().built[building]) return "Yours";
  const auto refusal = access.refusal(Build{building});
  if (refusal && is_past_buying(refusal->obstacle)) return "Outgrown";
  return amount_text(access.tuning().camp.buildings[building].gold);
}

std::string building_gift(const CampRules& rules, Building building) {
  const BuildingRules& spec = rules.buildings[building];
  if (is_among(kHomes, building)) {
    return fmt::format("Houses {}.", counted(spec.holds, "working gnome"));
  }
  if (is_among(kSchools, building)) {
    return fmt::format("Training takes {:.0f}% less time.{}", 100 * spec.time_cut,
                       building == Building::master_academy ? " A gnome can hold two roles." : "");
  }
  // Land is listed in the same order as the buildings that buy it, after the clearing.
  const LandRules& land = rules.land[static_cast<Land>(static_cast<int>(building) + 1)];
  return fmt::format("{}, {:g} seeds an hour, {} and stores of {}.", counted(land.plots, "plot"),
                     land.seeds, counted(land.stumps, "stump"), amount_text(land.store));
}

std::string prerequisites(const BuildingRules& spec) {
  std::string text = spec.needs_gnome ? "a first gnome" : "";
  for (const Building need : spec.needs) {
    text += fmt::format("{}{}", text.empty() ? "" : ", ", title_of(need));
  }
  return text;
}

CampEntry building_entry(CampAccess& access, Building building) {
  const CampRules& rules = access.tuning().camp;
  const std::string title(title_of(building));
  CampEntry entry{{.label = title, .value = price_label(access, building)},
                  {{building_gift(rules, building)}}};
  const std::string needs = prerequisites(rules.buildings[building]);
  if (!access.camp().built[building] && !needs.empty()) {
    entry.lines.push_back({"Comes after " + needs + ".", colour::kMuted});
  }
  return offer(access, entry, Build{building}, "The " + title + " is yours");
}

bool is_carried(const CampAccess& access, WeaponId weapon) {
  return std::ranges::count(access.progress().weapons, access.tuning().weapons[weapon].name) > 0;
}

CampEntry weapon_entry(CampAccess& access, WeaponId weapon) {
  const Tuning& tuning = access.tuning();
  const std::string& title = tuning.weapons[weapon].title;
  const int level = weapon_level(tuning, access.camp(), weapon);
  const int open = std::max(level, forge_level(tuning, access.progress()));
  std::string bonus = fmt::format("+{} damage a hit in adventures", weapon_bonus(tuning, level));
  if (level < tuning.camp.forge.top_level) {
    bonus += fmt::format(", +{} at the next level", weapon_bonus(tuning, level + 1));
  }
  return offer(
      access,
      {{.label = title, .value = fmt::format("Level {} of {}", level, open)}, {{bonus + "."}}},
      RaiseWeapon{weapon}, fmt::format("{} is at level {}", title, level + 1));
}

// The heading goes over the first of them, if there are any.
void add_group(CampEntries& entries, std::string_view heading, CampEntries group) {
  if (!group.empty()) group.front().row.heading = heading;
  std::ranges::move(group, std::back_inserter(entries));
}

CampEntry stump_entry(CampAccess& access) {
  const StumpRules& rules = access.tuning().camp.stumps;
  return offer(
      access,
      {{.label = "Clear a stump",
        .value = fmt::format("{} left", stumps_left(access.tuning(), access.camp()))},
       {{fmt::format("Gives {} wood. You have cleared {}: a forager needs one, and works at the "
                     "full rate with {}.",
                     rules.wood, access.camp().stumps_cleared, rules.for_full_rate)}}},
      ClearStump{}, "The stump is cleared");
}

std::string_view chore_purpose(Chore chore) {
  constexpr EnumArray<Chore, std::string_view> kPurposes{
      {"Catches the seeds that are sown.", "Draws the water for the field.",
       "Puts seeds into bare plots.", "Ripens sown plots, with water from the pump.",
       "Turns ripe plots into energy.", "Gathers wood for the forge.",
       "Spends energy on ore. Pause it to save energy for training.",
       "Turns ore into metal for the forge."}};
  return kPurposes[chore];
}

CampEntry passing_time(CampAccess& access, std::string label, Minutes time) {
  Camp after = access.camp();
  const WorkReport report = rest(access.tuning(), after, time);
  return {{.label = std::move(label),
           .value = minutes_text(time),
           .choose = [&access, time] { access.pass(time); }},
          {{"The gnomes work and train, and you do the other chores by hand.", colour::kMuted},
           {"It will make " + yield_text(report.made) + ".", colour::kGood}}};
}

}  // namespace

CampEntry offer(CampAccess& access, CampEntry entry, const CampAction& action, std::string done) {
  const auto refusal = access.refusal(action);
  const std::string cost = cost_text(cost_of(access.tuning(), access.camp(), action));
  if (!cost.empty() && !(refusal && is_past_buying(refusal->obstacle))) {
    entry.lines.push_back({"Costs " + cost + ".", colour::kGold});
  }
  if (refusal) {
    entry.lines.push_back({refusal->why, colour::kLate});
    entry.refused = true;
  }
  entry.row.choose = [&access, action, done = std::move(done)] { access.act(action, done); };
  return entry;
}

CampEntries building_entries(CampAccess& access) {
  constexpr std::array kLands{Building::homestead, Building::manor_grounds, Building::great_estate};
  const Revealed shown = access.revealed();
  const auto group = [&](std::span<const Building> kind) {
    CampEntries found;
    for (const Building building : kind) {
      if (shown.buildings[building]) found.push_back(building_entry(access, building));
    }
    return found;
  };
  CampEntries entries;
  add_group(entries, "HOMES", group(kHomes));
  add_group(entries, "LAND", group(kLands));
  add_group(entries, "SCHOOLS", group(kSchools));
  return entries;
}

CampEntries forge_entries(CampAccess& access) {
  CampEntries carried;
  CampEntries racked;
  for (const WeaponId id : access.tuning().weapons.ids()) {
    if (!access.tuning().weapons[id].playable) continue;
    (is_carried(access, id) ? carried : racked).push_back(weapon_entry(access, id));
  }
  CampEntries entries;
  add_group(entries, "CARRIED", std::move(carried));
  add_group(entries, "ON THE RACK", std::move(racked));
  return entries;
}

CampEntries chore_entries(CampAccess& access) {
  CampEntries entries{stump_entry(access)};
  const auto all = paces(access.tuning(), access.camp());
  const Revealed shown = access.revealed();
  for (const Chore chore : every<Chore>()) {
    if (!shown.chores[chore]) continue;
    const bool paused = access.camp().paused[chore];
    const Pace& pace = all[chore];
    const bool by_hand = pace.worker == Worker::hero;
    std::string who = fmt::format("{}, {:.4g}/h", by_hand ? "By hand" : "Gnomes", pace.an_hour);
    if (pace.worker == Worker::nobody) who = "Nobody";
    const std::string title(title_of(chore));
    CampEntry entry{{.label = title, .value = paused ? "Paused" : who},
                    {{std::string(chore_purpose(chore))}}};
    if (by_hand) {
      entry.lines.push_back({"You do it while you rest, as no gnome does.", colour::kMuted});
    }
    entry.lines.push_back({paused ? "Choose it to resume." : "Choose it to pause.", colour::kGold});
    entries.push_back(offer(access, entry, PauseChore{chore, !paused},
                            title + (paused ? " resumes" : " is paused")));
  }
  return entries;
}

CampEntries rest_entries(CampAccess& access) {
  const auto length = [&](RestLength which) { return length_of(access.tuning(), which); };
  return {passing_time(access, "Rest for an hour", length(RestLength::hour)),
          passing_time(access, "Rest for a night", length(RestLength::night)),
          passing_time(access, "Rest for a day", length(RestLength::day))};
}

CampEntries sandbox_entries(CampAccess& access) {
  const CampLine warning{"This is a copy of your camp. Nothing done here is saved.",
                         colour::kKnockdown};
  const auto grant = [&](const std::string& label, const std::string& value, const Grant& gift) {
    return offer(access, {{.label = label, .value = value}, {warning}}, gift, label + " " + value);
  };
  const auto time = [&](std::string value, Minutes length) {
    return CampEntry{{.label = "Time",
                      .value = std::move(value),
                      .choose = [&access, length] { access.pass(length); }},
                     {warning}};
  };
  return {grant("Gold", "+10,000", {.gold = 10'000}),
          grant("Gold", "+1,000,000", {.gold = 1'000'000}),
          grant("Gnomes", "+1", {.gnomes = 1}),
          grant("Every resource", "+1,000", {.stock = 1000}),
          grant("XP for every gnome", "+10,000", {.xp = 10'000}),
          time("+1 hour", std::chrono::hours(1)),
          time("+1 week", std::chrono::weeks(1))};
}

}  // namespace plusone::ui
