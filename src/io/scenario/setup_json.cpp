#include "io/scenario/setup_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "sim/rules/tunables.hpp"

namespace plusone::io {
namespace {

constexpr double kFarthestPosition = 1000;
constexpr int kMostForcedDamage = 100'000;
constexpr int kHighestFighterLevel = 1000;
constexpr int kLastFirstWave = 1000;
constexpr std::string_view kEnemyName = "enemy";

std::size_t enemies_among(std::span<const std::string> names) {
  return static_cast<std::size_t>(
      std::count_if(names.begin(), names.end(),
                    [](const std::string& name) { return name.starts_with(kEnemyName); }));
}

// A fighter's own figure has the range that is declared for its unit's.
const Tunable& unit_tunable(std::string_view field) {
  static const Tunables declared = [] {
    Tunables tunables;
    tunables.add_entries(std::array{std::string("units.any.hp")});
    return tunables;
  }();
  const Tunable* tunable = declared.find(fmt::format("units.any.{}", field));
  if (tunable == nullptr) throw std::logic_error(fmt::format("a unit has no {}", field));
  return *tunable;
}

int read_int(const Field& field, double low, double high) {
  return static_cast<int>(
      field.integer(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high)));
}

double read_trait(const Field& field) {
  const Tunable& declared = unit_tunable(field.key());
  return field.number(declared.low, declared.high);
}

int read_rank(const Field& field) {
  return read_int(field, kHighestRank, kLowestRank);
}

Move read_skill(const Field& field, const Tuning& tuning) {
  const Move move = read_id(field, "skill", tuning.skills);
  if (move == Move::attack) field.fail("an attack is not a skill, and needs no charge");
  return move;
}

void read_armor(const Field& field, FighterSetup& fighter) {
  field.allow_keys(kNamesOf<Location>);
  for (const Field& part : field.members()) {
    const Tunable& declared = unit_tunable("armor." + part.key());
    fighter.armor[*enum_named<Location>(part.key())] = read_int(part, declared.low, declared.high);
  }
}

void read_ranks(const Field& field, const Tuning& tuning, FighterSetup& fighter) {
  const std::vector<std::string> names = tuning.skills.names();
  field.allow_keys(std::vector<std::string_view>(names.begin(), names.end()));
  for (const Field& rank : field.members())
    fighter.ranks[*tuning.skills.find(rank.key())] = read_rank(rank);
}

Vec2 read_position(const Field& field) {
  const std::vector<Field> parts = field.elements(2);
  return {parts[0].number(-kFarthestPosition, kFarthestPosition),
          parts[1].number(-kFarthestPosition, kFarthestPosition)};
}

void read_assists(const Field& field, Assists& assists) {
  std::vector<std::string_view> keys;
  Assists::fields(assists, [&](std::string_view key, bool& on) {
    keys.push_back(key);
    if (const auto given = field.find(key)) on = given->boolean();
  });
  field.allow_keys(keys);
}

void add_adventure_keys(Json& object, const FighterSetup& fighter, const Tuning& tuning) {
  if (fighter.armor_effect) object["armor_effect"] = tuning.effects[*fighter.armor_effect].name;
  if (fighter.second_weapon) object["second_weapon"] = tuning.weapons[*fighter.second_weapon].name;
  if (fighter.second_mastery != kLowestRank) object["second_mastery"] = fighter.second_mastery;
  if (fighter.level != 1) object["level"] = fighter.level;
  if (fighter.max_hp) object["max_hp"] = *fighter.max_hp;
  if (fighter.damage_bonus != 0) object["damage_bonus"] = fighter.damage_bonus;
}

Aid read_aid(const Field& field) {
  constexpr double kLargestAid = 100'000;
  field.allow_keys({"damage", "heal"});
  Aid aid;
  Aid::fields(aid, [&](std::string_view key, double& amount) {
    if (const auto given = field.find(key)) amount = given->number(0, kLargestAid);
  });
  return aid;
}

void read_camp_gifts(const Field& field, FighterSetup& fighter) {
  if (const auto bonus = field.given("weapon_bonus"))
    fighter.weapon_bonus = read_int(*bonus, 0, Dice::kLargestFigure);
  if (const auto bonus = field.given("second_weapon_bonus"))
    fighter.second_weapon_bonus = read_int(*bonus, 0, Dice::kLargestFigure);
  if (const auto aid = field.given("aid")) fighter.aid = read_aid(*aid);
  if (fighter.side == Side::enemy) refuse_aid(field, fighter);
}

}  // namespace

FighterId read_fighter_id(const Field& field, std::span<const std::string> names) {
  const std::vector<std::string_view> views(names.begin(), names.end());
  return static_cast<FighterId>(field.choice("fighter", views));
}

std::string recorded_name(FighterId id, std::span<const std::string> first_fighters) {
  const auto index = static_cast<std::size_t>(id);
  if (index < first_fighters.size()) return first_fighters[index];
  return fmt::format("{}{}", kEnemyName,
                     enemies_among(first_fighters) + index - first_fighters.size() + 1);
}

FighterId read_recorded_id(const Field& field, std::span<const std::string> first_fighters) {
  const std::string_view name = field.text();
  std::uint16_t number = 0;
  if (name.starts_with(kEnemyName))
    std::from_chars(name.data() + kEnemyName.size(), name.data() + name.size(), number);
  const std::size_t enemies = enemies_among(first_fighters);
  if (number <= enemies) return read_fighter_id(field, first_fighters);
  return static_cast<FighterId>(first_fighters.size() + number - enemies - 1);
}

Journey read_journey(const Field& field, const Tuning& tuning) {
  field.allow_keys({"route", "length", "first_wave"});
  Journey journey{.route = read_id(field.at("route"), "route", tuning.routes)};
  if (const auto length = field.find("length"))
    journey.length = read_enum<Length>(*length, "length");
  if (const auto wave = field.find("first_wave"))
    journey.first_wave = read_int(*wave, 1, kLastFirstWave);
  return journey;
}

Json journey_json(const Journey& journey, const Tuning& tuning) {
  return {{"route", tuning.routes[journey.route].name},
          {"length", name_of(journey.length)},
          {"first_wave", journey.first_wave}};
}

FighterSetup read_fighter(const Field& field, const Tuning& tuning, FighterSetup fighter) {
  field.allow_keys({"unit",
                    "weapon",
                    "hp",
                    "stamina",
                    "focus",
                    "will",
                    "strength",
                    "critical",
                    "armor",
                    "charged",
                    "ranks",
                    "mastery",
                    "position",
                    "ai",
                    "pattern",
                    "assists",
                    "armor_effect",
                    "second_weapon",
                    "second_mastery",
                    "level",
                    "max_hp",
                    "damage_bonus",
                    "weapon_bonus",
                    "second_weapon_bonus",
                    "aid",
                    "spars_for"});
  if (const auto unit = field.given("unit")) fighter.unit = read_id(*unit, "unit", tuning.units);
  if (const auto weapon = field.given("weapon"))
    fighter.weapon = read_id(*weapon, "weapon", tuning.weapons);
  if (const auto hp = field.given("hp")) fighter.hp = read_int(*hp, 1, unit_tunable("hp").high);
  if (const auto stamina = field.given("stamina"))
    fighter.stamina = read_int(*stamina, 0, unit_tunable("stamina").high);
  if (const auto focus = field.given("focus")) fighter.focus = read_trait(*focus);
  if (const auto will = field.given("will")) fighter.will = read_trait(*will);
  if (const auto strength = field.given("strength")) fighter.strength = read_trait(*strength);
  if (const auto critical = field.given("critical")) fighter.critical = read_trait(*critical);
  if (const auto armor = field.given("armor")) read_armor(*armor, fighter);
  if (const auto charged = field.given("charged")) fighter.charged = read_skill(*charged, tuning);
  if (const auto ranks = field.given("ranks")) read_ranks(*ranks, tuning, fighter);
  if (const auto mastery = field.given("mastery")) fighter.mastery = read_rank(*mastery);
  if (const auto position = field.given("position")) fighter.position = read_position(*position);
  if (const auto ai = field.given("ai")) fighter.ai = read_enum<Tier>(*ai, "tier");
  if (const auto pattern = field.given("pattern"))
    fighter.pattern = read_id(*pattern, "pattern", tuning.patterns);
  if (const auto effect = field.given("armor_effect"))
    fighter.armor_effect = read_id(*effect, "armor effect", tuning.effects);
  if (const auto weapon = field.given("second_weapon"))
    fighter.second_weapon = read_id(*weapon, "weapon", tuning.weapons);
  if (const auto mastery = field.given("second_mastery"))
    fighter.second_mastery = read_rank(*mastery);
  if (const auto level = field.given("level"))
    fighter.level = read_int(*level, 1, kHighestFighterLevel);
  if (const auto hp = field.given("max_hp"))
    fighter.max_hp = read_int(*hp, 1, unit_tunable("hp").high);
  if (const auto bonus = field.given("damage_bonus"))
    fighter.damage_bonus = read_int(*bonus, 0, Dice::kLargestFigure);
  if (const auto assists = field.given("assists")) read_assists(*assists, fighter.assists);
  if (const auto window = field.given("spars_for")) {
    if (fighter.side != Side::enemy) window->fail("only an enemy can be a sparring partner");
    fighter.spars_for = read_id(*window, "window", tuning.windows);
  }
  read_camp_gifts(field, fighter);
  return fighter;
}

void refuse_aid(const Field& field, const FighterSetup& fighter) {
  if (fighter.aid) field.fail("only an ally can be a companion, so \"aid\" does not belong here");
}

Json fighter_json(const FighterSetup& fighter, const Tuning& tuning) {
  Json object{{"unit", tuning.units[fighter.unit].name}};
  if (fighter.weapon) object["weapon"] = tuning.weapons[*fighter.weapon].name;
  if (fighter.hp) object["hp"] = *fighter.hp;
  if (fighter.stamina) object["stamina"] = *fighter.stamina;
  if (fighter.focus) object["focus"] = *fighter.focus;
  if (fighter.will) object["will"] = *fighter.will;
  if (fighter.strength) object["strength"] = *fighter.strength;
  if (fighter.critical) object["critical"] = *fighter.critical;
  for (const Location location : every<Location>()) {
    if (const auto armor = fighter.armor[location])
      object["armor"][std::string(name_of(location))] = *armor;
  }
  if (fighter.charged) object["charged"] = tuning.skills[*fighter.charged].name;
  for (const Move move : tuning.skills.ids()) {
    if (fighter.ranks[move] != kLowestRank)
      object["ranks"][tuning.skills[move].name] = fighter.ranks[move];
  }
  if (fighter.mastery != kLowestRank) object["mastery"] = fighter.mastery;
  if (fighter.position) object["position"] = {fighter.position->x, fighter.position->y};
  if (fighter.ai) object["ai"] = name_of(*fighter.ai);
  if (fighter.pattern) object["pattern"] = tuning.patterns[*fighter.pattern].name;
  add_adventure_keys(object, fighter, tuning);
  if (fighter.weapon_bonus != 0) object["weapon_bonus"] = fighter.weapon_bonus;
  if (fighter.second_weapon_bonus != 0) object["second_weapon_bonus"] = fighter.second_weapon_bonus;
  if (fighter.aid) object["aid"] = {{"damage", fighter.aid->damage}, {"heal", fighter.aid->heal}};
  if (fighter.spars_for) object["spars_for"] = tuning.windows[*fighter.spars_for].name;
  Assists::fields(fighter.assists, [&](const char* key, bool on) {
    if (on) object["assists"][key] = true;
  });
  return object;
}

Forced read_forced(const Field& field) {
  field.allow_keys({"critical", "damage", "location", "defense_roll", "wound_roll"});
  Forced forced;
  if (const auto critical = field.find("critical")) forced.critical = critical->boolean();
  if (const auto damage = field.find("damage"))
    forced.damage = read_int(*damage, 0, kMostForcedDamage);
  if (const auto location = field.find("location"))
    forced.location = read_enum<Location>(*location, "location");
  if (const auto roll = field.find("defense_roll"))
    forced.defense_roll = read_int(*roll, 1, kPercentDie);
  if (const auto roll = field.find("wound_roll"))
    forced.wound_roll = read_int(*roll, 1, kPercentDie);
  return forced;
}

}  // namespace plusone::io
