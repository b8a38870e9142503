#include "campaign/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "combat/quirks.hpp"
#include "rules/damage.hpp"

namespace plusone {
namespace {

// Keeps the estimate finite where armor stops every blow.
constexpr double kLeastDamageRate = 0.01;
constexpr double kShortestRound = 0.01;

// The mean HP that a landed blow takes. Several dice count as one with the same mean and spread.
double mean_blow(const Fight& fight, const Fighter& by, const Fighter& target, double multiplier) {
  constexpr int kMostFaces = 20;
  const Tuning& tuning = *fight.tuning;
  const Dice dice = fight.damage_dice(by);
  const int faces = std::min(dice.sides, kMostFaces);
  const double pitch = std::sqrt(dice.count) * dice.sides / faces;
  const double critical = 1 + tuning.critical.chance * (tuning.critical.damage - 1);
  const Armor armor = fight.armor(target);
  double damage = 0;
  double weight = 0;
  for (int face = 0; face < faces; ++face) {
    const double rolled = std::max(0.0, mean_of(dice) + pitch * (face - (faces - 1) / 2.0));
    const int raw = whole_points(1, rolled * multiplier * critical);
    for (const Location location : every<Location>()) {
      const int share = tuning.armor.hit_weight[location];
      damage += share * absorb(tuning, raw, armor[location], fight.weapon(by).pierces).damage;
      weight += share;
    }
  }
  return damage / weight;
}

// Only a free fighter defends itself, and in a fight that is about half of the time.
double landing_chance(const Fight& fight, const Fighter& by, const Fighter& target) {
  const auto guard =
      fight.guard(target, fight.weapon(by).ranged ? Delivery::projectile : Delivery::melee);
  return 1 - (guard ? std::max(0, guard->skill) / (2.0 * kPercentDie) : 0);
}

// A chain and a Smash, as often as the skill and the hero's stamina allow.
double hero_damage_rate(const Fight& fight, const Fighter& foe) {
  const Tuning& tuning = *fight.tuning;
  const Fighter& hero = fight.player();
  const WeaponSpec& weapon = fight.weapon(hero);
  const SkillSpec& smash = tuning.skills[Move::smash];
  const double fit = fight.unit(foe).boss ? 1 : matchup(fight, weapon, foe);
  const double damage = weapon.hits * mean_blow(fight, hero, foe, fit) +
                        mean_blow(fight, hero, foe, fit * smash.damage);
  const double acting = to_seconds(weapon.hits * weapon.hit_to_hit + weapon.stun + smash.recovery);
  const double breathing = (weapon.hits * weapon.stamina + smash.stamina) *
                           to_seconds(tuning.stamina.turn) /
                           std::max(1, tuning.stamina.recovery_unhit);
  const double round = std::max({acting, breathing, to_seconds(smash.cooldown), kShortestRound});
  return std::max(kLeastDamageRate, damage * landing_chance(fight, hero, foe) / round);
}

// A chain, with a Smash as often as its tier extends, in twice the time that the chain takes: as
// long again is spent stunned or walking.
double foe_damage_rate(const Fight& fight, const Fighter& foe) {
  const Fighter& hero = fight.player();
  const WeaponSpec& weapon = fight.weapon(foe);
  const PatternSpec& pattern = fight.tuning->patterns[fight.unit(foe).pattern];
  double softening = 1;
  double landing = landing_chance(fight, foe, hero);
  if (const EffectSpec* effect = fight.effect(hero)) {
    const Family family = fight.unit(foe).family;
    if (family != Family::none && family == effect->resists) softening -= effect->resistance;
    landing *= 1 - effect->evade_chance;
  }
  const double round =
      2 * to_seconds(weapon.hits * weapon.hit_to_hit + pattern.telegraph + pattern.pause);
  const Tuning& tuning = *fight.tuning;
  const double smashes = tuning.tiers[foe.setup.ai.value_or(fight.unit(foe).tier)].extension_chance;
  const double damage =
      weapon.hits * mean_blow(fight, foe, hero, softening) +
      smashes * mean_blow(fight, foe, hero, softening * tuning.skills[Move::smash].damage);
  return damage * landing / std::max(round, kShortestRound);
}

// One foe against the hero, who takes the quicker of the two weapons.
Stretch duel(const SharedTuning& tuning, const Loadout& loadout, const FighterSetup& enemy) {
  std::optional<Stretch> best;
  for (const WeaponId weapon : loadout.weapons) {
    FighterSetup hero = equipped_hero(*tuning, loadout);
    hero.weapon = weapon;
    const Fight fight(tuning, std::array{hero, enemy}, 1);
    const Fighter& foe = fight.fighters.back();
    Stretch stretch{fight.max_hp(foe) / hero_damage_rate(fight, foe)};
    double damage_rate = foe_damage_rate(fight, foe);
    if (const QuirkSpec* quirk = fight.quirk(foe)) {
      const bool lifted = quirk->answer_lifts_forecast && answers(*tuning, loadout, *quirk);
      // A weapon that answers saves time only while it is the one in hand.
      const bool in_hand =
          quirk->answer == WeaponKind::none || is_kind(tuning->weapons[weapon], quirk->answer);
      if (!lifted || !in_hand) stretch.seconds *= quirk->forecast_time;
      if (!lifted) {
        damage_rate *= quirk->forecast_damage;
        stretch.hp_lost = quirk->forecast_hp_loss * fight.max_hp(fight.player());
      }
    }
    stretch.hp_lost += damage_rate * stretch.seconds;
    if (!best || stretch.seconds < best->seconds) best = stretch;
  }
  return *best;
}

// Foes fall one after another. Those who wait strike too, as many as may attack at once, and twice
// as often, since nothing stuns them.
Stretch mean_wave(const SharedTuning& tuning, const RouteSpec& route, const Loadout& loadout) {
  const double size = (route.fewest + route.most) / 2.0;
  const double striking = 2 * std::min<double>((size + 1) / 2, tuning->enemies.attackers) - 1;
  const double of_each = size / static_cast<double>(route.families.size());
  Stretch wave;
  for (const Family family : route.families) {
    const Stretch one = duel(tuning, loadout,
                             {.unit = tuning->families[family].unit,
                              .damage_bonus = route.damage_bonus,
                              .ai = route.tier});
    wave.seconds += of_each * one.seconds;
    wave.hp_lost += of_each * one.hp_lost * striking;
  }
  if (loadout.armor.effect) {
    const EffectSpec& effect = tuning->effects[*loadout.armor.effect];
    wave.hp_lost -=
        effect.wave_heal + std::min<double>(size * effect.kill_heal, effect.kill_heal_cap);
  }
  return wave;
}

}  // namespace

Outlook Forecast::outlook() const {
  constexpr double kThirds = 3;
  return static_cast<Outlook>(static_cast<int>(std::min(kThirds, kThirds * hp_lost() / max_hp)));
}

bool answers(const Tuning& tuning, const Loadout& loadout, const QuirkSpec& quirk) {
  const bool heavy =
      armor_class_of(tuning, tuning.adventure.armor[loadout.armor.rating]) == ArmorClass::heavy;
  return (quirk.answer_heavy_armor && heavy) ||
         (quirk.answer_effect && quirk.answer_effect == loadout.armor.effect) ||
         std::ranges::any_of(loadout.weapons, [&](WeaponId id) {
           return is_kind(tuning.weapons[id], quirk.answer);
         });
}

Forecast forecast(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout) {
  const RouteSpec& route = tuning->routes[journey.route];
  const Fight alone(tuning, std::array{equipped_hero(*tuning, loadout)}, 1);
  Forecast result{.boss = duel(tuning, loadout, {.unit = route.boss}),
                  .max_hp = alone.max_hp(alone.player())};
  if (const auto quirk = tuning->units[route.boss].quirk) {
    result.answered = answers(*tuning, loadout, tuning->quirks[*quirk]);
  }

  const int total = route.waves[journey.length];
  const int waves = std::max(0, total + 1 - journey.first_wave);
  const bool rests = journey.length == Length::long_route && journey.first_wave <= total / 2;
  const double rested = rests ? tuning->adventure.rest_heal * result.max_hp : 0;
  const Stretch wave = mean_wave(tuning, route, loadout);
  result.waves = {waves * wave.seconds, std::max(0.0, waves * wave.hp_lost - rested)};
  return result;
}

Progress best_equipped(const SharedTuning& tuning, const Journey& journey, Progress best) {
  const auto cost = [&](const Progress& progress) {
    return forecast(tuning, journey, loadout_of(*tuning, progress)).hp_lost();
  };
  Progress trial = best;
  for (const OwnedArmor& armor : trial.inventory) {
    for (const WeaponSpec& weapon : tuning->weapons.entries) {
      if (!weapon.playable || weapon.kind == WeaponKind::none) continue;
      trial.worn = armor;
      trial.weapons[1] = weapon.name;
      if (cost(trial) < cost(best)) best = trial;
    }
  }
  return best;
}

}  // namespace plusone
