#include "ui/screens/arena/custom_match.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr std::size_t kRowsOfSquad = 3;

// In the order that they are offered.
enum class UnitSort : std::uint8_t { soldier, creature, boss };

std::vector<UnitId> units_up_to(const Tuning& tuning, UnitSort last) {
  const auto sort_of = [&tuning](UnitId id) {
    const UnitSpec& unit = tuning.units[id];
    if (unit.boss) return UnitSort::boss;
    return unit.family == Family::none ? UnitSort::soldier : UnitSort::creature;
  };
  std::vector<UnitId> units;
  for (const UnitSort sort : {UnitSort::soldier, UnitSort::creature, UnitSort::boss}) {
    for (const UnitId id : tuning.units.ids()) {
      const bool fights = !tuning.units[id].practice && tuning.units[id].name != kGnomeUnit;
      if (sort <= last && sort_of(id) == sort && fights) units.push_back(id);
    }
  }
  return units;
}

std::string unit_note(const Tuning& tuning, UnitId unit) {
  const auto& quirk = tuning.units[unit].quirk;
  return quirk ? tuning.quirks[*quirk].description : "Soldiers come first, then creatures.";
}

// Empty stands first: the unit's own weapon, or no second one.
std::vector<std::optional<WeaponId>> weapons_but(const Tuning& tuning, WeaponId left_out) {
  std::vector<std::optional<WeaponId>> weapons{std::nullopt};
  for (const WeaponId id : tuning.weapons.ids()) {
    if (tuning.weapons[id].playable && id != left_out) weapons.emplace_back(id);
  }
  return weapons;
}

std::vector<std::optional<EffectId>> armor_effects(const Tuning& tuning) {
  std::vector<std::optional<EffectId>> effects{std::nullopt};
  for (const EffectId id : tuning.effects.ids()) {
    if (!effect_text(tuning.effects[id]).empty()) effects.emplace_back(id);
  }
  return effects;
}

int heaviest_armor(const Tuning& tuning) {
  int heaviest = 0;
  for (const UnitSpec& unit : tuning.units.entries) {
    heaviest = std::max(heaviest, std::ranges::max(unit.armor.items));
  }
  return heaviest;
}

Squad fresh_squad(const Tuning& tuning, Side side) {
  const auto usual = tuning.units.find(side == Side::enemy ? "orc_warrior" : "militia");
  return {.side = side, .unit = usual.value_or(default_player(tuning).unit)};
}

}  // namespace

CustomMatch::CustomMatch(const Tuning& tuning)
    : player_(default_player(tuning)), squads_{fresh_squad(tuning, Side::enemy)} {}

Setup CustomMatch::setup(const Tuning& tuning) const {
  Setup setup{.venue = Venue::arena, .fighters = {player_}};
  for (const Squad& squad : squads_) {
    setup.fighters.insert(setup.fighters.end(), static_cast<std::size_t>(squad.count),
                          {.unit = squad.unit, .side = squad.side, .ai = squad.tier});
  }
  line_up(tuning, setup.fighters);
  return setup;
}

int CustomMatch::others() const {
  int count = 0;
  for (const Squad& squad : squads_) count += squad.count;
  return count;
}

std::vector<Row> CustomMatch::player_rows(const Tuning& tuning) {
  const WeaponId own = tuning.units[player_.unit].weapon;
  const WeaponId held = player_.weapon.value_or(own);
  std::vector<Row> rows;
  rows.push_back({.label = "Unit",
                  .value = tuning.units[player_.unit].title,
                  .note = "Each comes with its own weapon and armor.",
                  .change = [this, &tuning](int step) {
                    player_ = {
                        .unit = stepped(units_up_to(tuning, UnitSort::soldier), player_.unit, step),
                        .side = Side::player,
                        .second_weapon = player_.second_weapon,
                        .armor_effect = player_.armor_effect};
                  }});
  rows.push_back({.label = "Weapon",
                  .value = tuning.weapons[held].title,
                  .note = "A slow weapon stuns for longer, so its window is wider.",
                  .change = [this, &tuning, own](int step) {
                    player_.weapon = stepped(weapons_but(tuning, own), player_.weapon, step);
                  }});
  rows.push_back(
      {.label = "Second weapon",
       .value = player_.second_weapon ? tuning.weapons[*player_.second_weapon].title : "None",
       .note = "You can swap to it in the fight. That ends a combo.",
       .change = [this, &tuning, held](int step) {
         player_.second_weapon = stepped(weapons_but(tuning, held), player_.second_weapon, step);
       }});
  for (const Location location : every<Location>()) {
    rows.push_back(armor_row(tuning, location));
  }
  const EffectSpec* effect =
      player_.armor_effect ? &tuning.effects[*player_.armor_effect] : nullptr;
  rows.push_back({.label = "Effect",
                  .value = effect ? effect->title : "None",
                  .note = effect ? effect_text(*effect) : "A charm on your armor.",
                  .change = [this, &tuning](int step) {
                    player_.armor_effect =
                        stepped(armor_effects(tuning), player_.armor_effect, step);
                  }});
  return rows;
}

Row CustomMatch::armor_row(const Tuning& tuning, Location location) {
  const int worn = player_.armor[location].value_or(tuning.units[player_.unit].armor[location]);
  return {.label = display_name(name_of(location)),
          .value = std::to_string(worn),
          .note = "Armor absorbs damage, but each blow that it takes costs stamina.",
          .change =
              [this, &tuning, location, worn](int step) {
                player_.armor[location] = std::clamp(worn + step, 0, heaviest_armor(tuning));
              },
          .heading = location == Location::head ? "ARMOR" : ""};
}

std::vector<Row> CustomMatch::squad_rows(const Tuning& tuning) {
  std::vector<Row> rows;
  for (std::size_t index = 0; index < squads_.size(); ++index) {
    add_rows_of_squad(tuning, index, rows);
  }
  rows.push_back(recruit_row(tuning, Side::enemy));
  rows.back().heading = fmt::format("{} OF {} PLACES TAKEN", others(), kMostOthers);
  rows.push_back(recruit_row(tuning, Side::player));
  return rows;
}

void CustomMatch::add_rows_of_squad(const Tuning& tuning, std::size_t index,
                                    std::vector<Row>& rows) {
  Squad& squad = squads_[index];
  const bool foes = squad.side == Side::enemy;
  rows.push_back({.label = "Unit",
                  .value = tuning.units[squad.unit].title,
                  .note = unit_note(tuning, squad.unit),
                  .change =
                      [&squad, &tuning, foes](int step) {
                        squad.unit =
                            stepped(units_up_to(tuning, foes ? UnitSort::boss : UnitSort::creature),
                                    squad.unit, step);
                      },
                  .heading = foes ? "FOES" : "ALLIES"});
  rows.push_back({.label = "Tier",
                  .value = display_name(name_of(squad.tier)),
                  .note = "A higher tier reacts sooner and extends more of its combos.",
                  .change = [&squad](int step) {
                    squad.tier =
                        stepped({Tier::novice, Tier::intermediate, Tier::expert, Tier::boss},
                                squad.tier, step);
                  }});
  rows.push_back({.label = "How many",
                  .value = std::to_string(squad.count),
                  .note = "Go below one to send them away. One foe must stay.",
                  .change = [this, index](int step) { resize_squad(index, step); }});
}

void CustomMatch::resize_squad(std::size_t index, int step) {
  Squad& squad = squads_[index];
  if (others() + step > kMostOthers) return;
  if (squad.count + step > 0) {
    squad.count += step;
  } else if (squad.side == Side::player ||
             std::ranges::count(squads_, Side::enemy, &Squad::side) > 1) {
    squads_.erase(squads_.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

Row CustomMatch::recruit_row(const Tuning& tuning, Side side) {
  const bool has_room = others() < kMostOthers;
  return {.label = side == Side::enemy ? "Add a foe" : "Add an ally",
          .value = "+",
          .note = has_room ? "With a unit and a tier of its own." : "The arena is full.",
          .choose = [this, &tuning, side] { squads_.push_back(fresh_squad(tuning, side)); },
          .enabled = has_room};
}

FighterId CustomMatch::fighter_of_row(std::size_t row) const {
  const std::size_t squad = std::min(row / kRowsOfSquad, squads_.size() - 1);
  int id = 1;
  for (std::size_t before = 0; before < squad; ++before) id += squads_[before].count;
  return static_cast<FighterId>(id);
}

}  // namespace plusone::ui
