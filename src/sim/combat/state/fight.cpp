#include "sim/combat/state/fight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/combat/state/quirks.hpp"
#include "sim/rules/knockdown.hpp"

namespace plusone {
namespace {

// Eight bodies fit round the player. Enemies fill the places from its front, allies from its back.
Vec2 place_around(int index, Side side, double distance) {
  constexpr double kSlant = std::numbers::sqrt2 / 2;
  constexpr int kPlaces = 8;
  constexpr std::array<Vec2, kPlaces> kWays{{{1, 0},
                                             {kSlant, -kSlant},
                                             {kSlant, kSlant},
                                             {0, -1},
                                             {0, 1},
                                             {-kSlant, -kSlant},
                                             {-kSlant, kSlant},
                                             {-1, 0}}};
  const int ring = 1 + index / kPlaces;
  const Vec2 way = kWays[static_cast<std::size_t>(index % kPlaces)];
  return (side == Side::enemy ? way : -way) * (distance * ring);
}

int number_among(std::span<const FighterSetup> setups, std::size_t index) {
  const auto earlier = setups.subspan(1, index);
  return static_cast<int>(std::count_if(earlier.begin(), earlier.end(), [&](const auto& setup) {
    return setup.side == setups[index].side;
  }));
}

std::string name_for(Side side, int number) {
  if (number == 0) return "player";
  return fmt::format("{}{}", side == Side::enemy ? "enemy" : "ally", number);
}

Vec2 starting_position(const Fight& fight, const Fighter& fighter) {
  if (fighter.setup.position) return *fighter.setup.position;
  if (fighter.id == kPlayer) return {};
  return fight.player().motion.from +
         place_around(fighter.number - 1, fighter.side(), fight.tuning->field.start_distance);
}

int full_hp(const Fight& fight, const Fighter& fighter) {
  const UnitSpec& unit = fight.unit(fighter);
  return fighter.setup.max_hp.value_or(unit.hp + unit.hp_per_level * (fighter.setup.level - 1));
}

}  // namespace

Fight::Fight(SharedTuning shared, std::span<const FighterSetup> setups, std::uint64_t seed)
    : tuning(std::move(shared)), turn{kStart, kStart + tuning->stamina.turn} {
  for (const Purpose purpose : every<Purpose>()) {
    dice[purpose] = Random(seed, static_cast<std::uint64_t>(purpose));
  }
  fighters.reserve(setups.size());
  for (const FighterSetup& setup : setups) add(setup);
}

bool Fight::has_living(Side side) const {
  for (const FighterId id : roster.living_on[side]) {
    if ((*this)[id].alive() && !(*this)[id].is_companion()) return true;
  }
  return false;
}

Fighter& Fight::add(const FighterSetup& setup) {
  Fighter fighter{.id = static_cast<FighterId>(fighters.size()), .setup = setup};
  for (const Fighter& other : fighters) {
    if (other.id == kPlayer || other.side() == setup.side) ++fighter.number;
  }
  fighter.hp = setup.hp.value_or(full_hp(*this, fighter));
  fighter.stamina = setup.stamina.value_or(unit(fighter).stamina);
  fighter.arrived = fighter.quirk.last_burn = now;
  // Room for every cooldown at once, so that no later move allocates.
  fighter.ready_at[static_cast<Move>(tuning->skills.entries.size() - 1)] = kStart;
  if (setup.charged) fighter.charge = Charge{.skill = *setup.charged, .full = true};
  const Vec2 start = starting_position(*this, fighter);
  fighter.motion = {.from = start,
                    .since = now,
                    .review_at = now,
                    .facing = {setup.side == Side::enemy ? -1.0 : 1.0, 0}};
  farthest_start = {std::max(farthest_start.x, std::abs(start.x)),
                    std::max(farthest_start.y, std::abs(start.y))};
  fighter.quirk.fired = fighter.quirk.warned = levels_already_passed(*this, fighter);
  roster.enrol(fighter, quirk(fighter) != nullptr);
  return fighters.emplace_back(std::move(fighter));
}

void Fight::set_tuning(SharedTuning shared) {
  tuning = std::move(shared);
  roster.bodies.drop();
  for (const FighterId id : roster.living) roster.with_quirk.set(id, quirk((*this)[id]) != nullptr);
}

void Fight::send(Fighter& fighter, Vec2 from, Vec2 velocity) {
  fighter.motion.from = from;
  fighter.motion.velocity = velocity;
  fighter.motion.since = now;
  roster.moving.set(fighter.id, velocity != Vec2{});
  roster.bodies.file(fighter, now);
}

Dice Fight::damage_dice(const Fighter& fighter) const {
  const UnitSpec& spec = unit(fighter);
  Dice held = spec.dice && weapon_id(fighter) == spec.weapon ? *spec.dice : weapon(fighter).dice;
  held.bonus += fighter.setup.damage_bonus + fighter.setup.weapon_bonus;
  return held;
}

int Fight::max_hp(const Fighter& fighter) const {
  return std::max(full_hp(*this, fighter), fighter.setup.hp.value_or(0));
}

int Fight::max_stamina(const Fighter& fighter) const {
  return std::max(unit(fighter).stamina, fighter.setup.stamina.value_or(0));
}

Armor Fight::armor(const Fighter& fighter) const {
  Armor worn = unit(fighter).armor;
  for (const Location location : every<Location>()) {
    worn[location] = fighter.setup.armor[location].value_or(worn[location]);
  }
  return worn;
}

ArmorClass Fight::armor_class(const Fighter& fighter) const {
  return armor_class_of(*tuning, armor(fighter));
}

double Fight::focus(const Fighter& fighter) const {
  const double unhurt = fighter.setup.focus.value_or(unit(fighter).focus);
  const double exposure = is_exposed(fighter) ? tuning->exposed.focus : 0;
  return std::max(0.0, unhurt + tuning->wounds.focus[fighter.wounds[Location::head]] + exposure);
}

double Fight::will(const Fighter& fighter) const {
  return fighter.setup.will.value_or(unit(fighter).will);
}

double Fight::health_share(const Fighter& fighter) const {
  return static_cast<double>(fighter.hp) / max_hp(fighter);
}

double Fight::stamina_share(const Fighter& fighter) const {
  return static_cast<double>(fighter.stamina) / max_stamina(fighter);
}

int Fight::defense_penalty(const Fighter& fighter) const {
  return stamina_penalty(*tuning, fighter.stamina, max_stamina(fighter));
}

std::optional<Guard> Fight::guard(const Fighter& fighter, Delivery delivery) const {
  const UnitSpec& spec = unit(fighter);
  if (spec.practice || is_exposed(fighter)) return std::nullopt;
  const Defender defender{.armor_class = armor_class(fighter),
                          .dodge = spec.dodge,
                          .block = spec.block,
                          .parry = weapon(fighter).ranged ? 0 : spec.parry,
                          .stamina_penalty = defense_penalty(fighter),
                          .arms = fighter.wounds[Location::arms]};
  return choose_guard(*tuning, defender, delivery);
}

double Fight::meter(const Fighter& fighter) const {
  return drained_meter(*tuning, fighter.meter.level, now - fighter.meter.drains_from);
}

bool Fight::is_invulnerable(const Fighter& fighter, std::optional<BlowClass> blow) const {
  const Action& action = fighter.action;
  const SkillSpec& spec = tuning->skills[action.move];
  if (spec.invulnerable_until == Duration::zero() || action.technique == Technique::riposte)
    return false;
  if (blow && !spec.evades(*blow)) return false;
  // A blow that lands before that part ends the step.
  return fighter.standing() && !fighter.stunned(now) &&
         Window{spec.invulnerable_from, spec.invulnerable_until}.contains(now - action.began);
}

bool Fight::is_charged(const Fighter& fighter, Move skill) const {
  const SkillSpec& spec = tuning->skills[skill];
  if (fighter.setup.assists.skills_ready || spec.instant) return can_use(unit(fighter), spec);
  return fighter.charge && fighter.charge->skill == skill && fighter.charge->full;
}

std::optional<Move> Fight::likely_skill(const Fighter& fighter) const {
  return fighter.charge ? fighter.charge->skill : unit(fighter).best.main;
}

double Fight::charge_share(const Fighter& fighter, Move skill) const {
  if (is_charged(fighter, skill)) return 1;
  if (!fighter.charge || fighter.charge->skill != skill) return 0;
  const Duration needed = std::max(kTick, tuning->skills[skill].charge);
  return std::min(1.0, to_seconds(fighter.charge->progress(now)) / to_seconds(needed));
}

Instant Fight::charged_at(const Fighter& fighter) const {
  if (!fighter.charge) return kNever;
  const Charge& charge = *fighter.charge;
  if (charge.full) return now;
  return std::max(now, charge.since + tuning->skills[charge.skill].charge - charge.banked);
}

// A reflex that is foreseen has none. Any other also waits for a reflex that is under way, or a
// guard and a dodge together would answer every blow.
Duration Fight::cooldown_left(const Fighter& fighter, Move skill) const {
  if (fighter.setup.assists.skills_ready) return Duration::zero();
  Instant ready = fighter.ready_at[skill];
  if (tuning->skills[skill].reflex) {
    if (fighter.reading.complete) return Duration::zero();
    const Action& action = fighter.action;
    if (tuning->skills[action.move].reflex && action.phase != Phase::idle && !fighter.stunned(now))
      ready = std::max(ready, action.ends);
  }
  return std::max(Duration::zero(), ready - now);
}

std::string name_of(const Fighter& fighter) {
  return name_for(fighter.side(), fighter.number);
}

std::vector<std::string> fighter_names(std::span<const FighterSetup> setups) {
  std::vector<std::string> names;
  names.reserve(setups.size());
  for (std::size_t i = 0; i < setups.size(); ++i) {
    names.push_back(name_for(setups[i].side, number_among(setups, i)));
  }
  return names;
}

}  // namespace plusone
