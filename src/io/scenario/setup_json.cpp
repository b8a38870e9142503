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
constexpr double kLargestAid = 100'000;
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

const Schema& aid_schema() {
  static const Schema schema = Schema::object(
      {{"damage", Schema::number(0, kLargestAid), "Of each of its blows."},
       {"heal", Schema::number(0, kLargestAid), "HP that it gives the player at each interval."}});
  return schema;
}

Aid read_aid(const Field& field) {
  field.allow_keys(aid_schema().keys());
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

SchemaKey trait_key(std::string_view name) {
  const Tunable& declared = unit_tunable(name);
  return {name, Schema::number(declared.low, declared.high), declared.help};
}

Schema armor_schema() {
  std::vector<SchemaKey> keys;
  for (const std::string_view location : kNamesOf<Location>) {
    const Tunable& declared = unit_tunable(fmt::format("armor.{}", location));
    keys.push_back({location, Schema::whole(declared.low, declared.high), declared.help});
  }
  return Schema::object(keys);
}

Schema assists_schema() {
  std::vector<SchemaKey> keys;
  const Assists none;
  Assists::fields(none, [&](std::string_view key, bool /*on*/) {
    keys.push_back({key, Schema::flag(), "Whether this practice aid is on."});
  });
  return Schema::object(keys);
}

Schema declare_fighter() {
  const Schema rank = Schema::whole(kHighestRank, kLowestRank);
  const Schema hp = Schema::whole(1, unit_tunable("hp").high);
  const Schema bonus = Schema::whole(0, Dice::kLargestFigure);
  return Schema::object({
      {"unit", Schema::name_in("units"), "The unit that it starts as a copy of."},
      {"weapon", Schema::name_in("weapons"), "Replaces the unit's."},
      {"hp", hp, "HP at the start. More than the maximum raises that."},
      {"stamina", Schema::whole(0, unit_tunable("stamina").high),
       "Stamina at the start. More than the maximum raises that."},
      trait_key("focus"),
      trait_key("will"),
      trait_key("strength"),
      trait_key("critical"),
      {"armor", armor_schema(), "By location. The others keep the unit's."},
      {"charged", Schema::name_in("skills"), "A skill that starts fully charged."},
      {"ranks", Schema::map(rank).with_word("propertyNames", Schema::name_in("skills").json()),
       "Each skill's rank, from 9, no bonus, to 1."},
      {"mastery", rank, "Of its weapon, from 9, no bonus, to 1."},
      {"position", Schema::list(Schema::number(-kFarthestPosition, kFarthestPosition), 2, 2),
       "[x, y] in metres from the middle of the floor."},
      {"ai", Schema::choice<Tier>(), "How well the computer plays it. With none it stands still."},
      {"pattern", Schema::name_in("patterns"), "Replaces the unit's."},
      {"assists", assists_schema(), "Practice aids."},
      {"armor_effect", Schema::name_in("effects"), "The effect of its armor."},
      {"second_weapon", Schema::name_in("weapons"), "The weapon to swap to."},
      {"second_mastery", rank, "Of the second weapon, from 9, no bonus, to 1."},
      {"level", Schema::whole(1, kHighestFighterLevel),
       "Each level after the first adds the unit's hp_per_level."},
      {"max_hp", hp, "Sets the maximum HP outright."},
      {"damage_bonus", bonus, "Added to the dice of each blow."},
      {"weapon_bonus", bonus, "Added to the dice while the first weapon is in hand."},
      {"second_weapon_bonus", bonus, "Added to the dice while the second weapon is in hand."},
      {"aid", aid_schema(), "Makes an ally a companion."},
      {"spars_for", Schema::name_in("windows"),
       "Makes an enemy a sparring partner, who keeps opening this window."},
  });
}

}  // namespace

const Schema& journey_schema() {
  static const Schema schema =
      Schema::object({{"route", Schema::name_in("routes"), "Its waves replace the dummy."},
                      {"length", Schema::choice<Length>(), "How many of its waves there are."},
                      {"first_wave", Schema::whole(1, kLastFirstWave),
                       "The wave to begin with. A number past the last means the boss."}})
          .requiring(name_list("route"));
  return schema;
}

const Schema& fighter_schema() {
  static const Schema schema = declare_fighter();
  return schema;
}

const Schema& forced_schema() {
  static const Schema schema = Schema::object(
      {{"critical", Schema::flag(), "Whether the hit is critical."},
       {"damage", Schema::whole(0, kMostForcedDamage), "What its dice show."},
       {"location", Schema::choice<Location>(), "Where it lands."},
       {"defense_roll", Schema::whole(1, kPercentDie), "The target's d100. A low one defends."},
       {"wound_roll", Schema::whole(1, kPercentDie), "The d100 on the table of wounds."}});
  return schema;
}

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
  field.allow_keys(journey_schema().keys());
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
  field.allow_keys(fighter_schema().keys());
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
  field.allow_keys(forced_schema().keys());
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
