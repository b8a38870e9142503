#include <gmock/gmock.h>

#include <map>

#include "sim/combat/referee.hpp"
#include "sim/match/setup.hpp"
#include "sim/match/tuning_warnings.hpp"
#include "sim/timing/reachable.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

std::vector<std::string> warning_lines(const Tuning& tuning) {
  std::vector<std::string> lines;
  const Tunables tunables(tuning);
  for (const TuningWarning& warning : tuning_warnings(tuning)) {
    lines.push_back(warning.key + ": " + warning.cause);
    EXPECT_NE(tunables.find(warning.key), nullptr) << warning.key;
    for (const std::string& key : warning.related) EXPECT_NE(tunables.find(key), nullptr) << key;
  }
  return lines;
}

TEST(TuningWarnings, TheShippedContentHasNone) {
  EXPECT_THAT(warning_lines(*test::shipped_tuning()), testing::IsEmpty());
  EXPECT_THAT(warning_lines(*test::shipped_with({{"n_plus_two.enabled", true}})),
              testing::IsEmpty());
  EXPECT_THAT(warning_lines(*test::shipped_with(
                  {{"n_plus_one.enabled", false}, {"weapons.sword.hits", 6.0}})),
              testing::IsEmpty());
}

TEST(TuningWarnings, EachNamesItsKeyAndItsCause) {
  const std::vector<std::pair<Assignments, std::string>> cases{
      {{{"weapons.maul.hit_to_hit", 1.11}},
       "weapons.maul.hit_to_hit: its hits are 1.11 s apart, but a combo ends 1 s after a hit"},
      {{{"weapons.sword.hits", 6.0}},
       "weapons.sword.hits: hit 6 of 6 knocks down a target with the dummy's Will of 10, so no "
       "window opens"},
      {{{"weapons.dagger.hits", 8.0}}, "a window opens only if the player pauses"},
      {{{"weapons.sword.stun", 0.0}}, "weapons.sword.stun: its finisher does not stun"},
      {{{"weapons.sword.stun", 5.5}}, "weapons.sword.stun: its chain stuns for 6.4 s on end"},
      {{{"weapons.sword.stamina", 31.0}}, "weapons.sword.stamina: an attack costs 31"},
      {{{"n_plus_one.start", 0.95}}, "n_plus_one.start: the window closes as it opens"},
      {{{"n_plus_two.enabled", true}, {"n_plus_two.tolerance", 0.0}}, "n_plus_two.tolerance: "},
      {{{"n_plus_two.enabled", true},
        {"weapons.dagger.playable", false},
        {"weapons.knuckles.speed_class", "normal"s}},
       "n_plus_two.enabled: N+2 needs a fast"},
      {{{"n_plus_one.extra_stamina", 26.0}}, "skills.smash.stamina: with n_plus_one.extra_stamina"},
      {{{"units.healer.stamina", 4.0}}, "units.healer.stamina: it has 4 and its heal costs 5"},
      {{{"patterns.own.moves", "heal"s}, {"units.knight.pattern", "own"s}}, "units.knight.heals: "},
      {{{"units.troll.radius", 1.05}},
       "1.4 m apart, which is beyond the reach of: dagger, knuckles"},
      {{{"quirks.idle.title", "Idle"s}}, "quirks.idle.trigger: sets off nothing"},
      {{{"quirks.split.health", 0.0}}, "quirks.split.health: is 0"},
      {{{"quirks.split.trigger", "timer"s}}, "quirks.split.health: has no effect unless"},
      {{{"quirks.split.health_again", 0.6}}, "quirks.split.health_again: is not below"},
      {{{"quirks.frost_armor.summon_hp", 0.5}}, "quirks.frost_armor.summon_hp: has no effect"},
      {{{"quirks.web_trap.lasts", 0.0}}, "quirks.web_trap.lasts: is 0"},
      {{{"quirks.web_trap.burn", 1.0}, {"quirks.web_trap.burn_every", 3.0}}, "it never burns"},
      {{{"quirks.web_trap.lasts", 30.0}}, "quirks.web_trap.disarms: the quirk never ends"},
      {{{"quirks.frost_armor.damage_taken", 0.0}, {"weapons.wand.playable", false}},
       "quirks.frost_armor.damage_taken: "},
      {{{"effects.evasion.haste", 0.2}}, "effects.evasion.haste: has no effect without \"haste_l"},
      {{{"effects.vampiric.kill_heal", 0.0}}, "effects.vampiric.kill_heal_cap: has no effect"},
      {{{"routes.meadow_path.families", "none"s}},
       "routes.meadow_path.families: \"none\" is not a family"},
      {{{"routes.bog.title", "Bog"s}}, "routes.bog.boss: names no enemy"},
      {{{"families.slimes.unit", "dummy"s}}, "families.slimes.unit: \"dummy\" is a practice unit"},
      {{{"families.slimes.resists", "wand"s}, {"families.slimes.weak_to", "wand"s}},
       "families.slimes.resists: has no effect"},
  };
  for (const auto& [values, words] : cases) {
    EXPECT_THAT(warning_lines(*test::shipped_with(values)),
                testing::ElementsAre(testing::HasSubstr(words)));
  }
  EXPECT_THAT(warning_lines(*test::shipped_with({{"skills.smash.stamina", 31.0}})),
              testing::Contains(testing::HasSubstr("the hero can never use it")));
}

// Plays one chain on the dummy, with this long between presses.
bool chain_opens_a_window(const SharedTuning& tuning, Duration between) {
  Fight fight(tuning, std::array{default_player(*tuning), default_enemy(*tuning)}, 1);
  Events events;
  for (int hit = 0; hit < fight.weapon(fight.player()).hits; ++hit) {
    advance_to(fight, kStart + between * hit, events);
    give(fight, {kPlayer, Press{Move::attack}}, events);
  }
  advance_to(fight, fight.now + 10s, events);
  return std::ranges::any_of(events, [](const Event& event) {
    const auto* began = event.as<AttemptBegan>();
    return began != nullptr && began->attempt.window;
  });
}

SharedTuning tuning_with_random_sword(Random& random) {
  auto tuning = std::make_shared<Tuning>(*test::shipped_tuning());
  // In tenths of a second, so that times often meet exactly.
  const auto time = [&](int most) { return Duration(100ms) * random.die(most); };
  WeaponSpec& sword =
      tuning->weapons.entries.at(static_cast<std::size_t>(test::weapon_named("sword")));
  sword.hits = random.die(kLongestChain);
  sword.hit_to_hit = time(12);
  sword.stun = time(15) - 100ms;
  sword.knockdown_rate = random.die(20) / 10.0;
  sword.ranged = random.chance(0.25);
  tuning->combo.timeout = time(15);
  tuning->knockdown.drain = random.die(60);
  tuning->critical.chance = random.chance(0.2) ? 1 : 0;
  tuning->stun.longest = 100s;
  return tuning;
}

TEST(TuningWarnings, AWeaponIsWarnedOfExactlyWhenARealChainOpensNoWindow) {
  Random random(7, 0);
  std::map<std::pair<bool, bool>, int> outcomes;
  for (int round = 0; round < 600; ++round) {
    const SharedTuning tuning = tuning_with_random_sword(random);
    const WeaponSpec& sword = tuning->weapons[test::weapon_named("sword")];
    const Duration stun = stun_time(*tuning, sword.stun, 0, tuning->critical.chance == 1);
    const bool hurried = chain_opens_a_window(tuning, sword.hit_to_hit);
    const bool patient =
        chain_opens_a_window(tuning, std::max(sword.hit_to_hit, combo_lifetime(*tuning, stun)));
    const bool warned = std::ranges::any_of(tuning_warnings(*tuning), [](const auto& warning) {
      return warning.key.starts_with("weapons.sword.");
    });
    EXPECT_EQ(warned, !hurried) << "round " << round;
    EXPECT_EQ(
        stun > 0s && can_finish_chain(*tuning, sword, {.critical = tuning->critical.chance == 1}),
        patient)
        << "round " << round;
    ++outcomes[{hurried, patient}];
  }
  EXPECT_GT((outcomes[{true, true}]), 50);
  EXPECT_GT((outcomes[{false, true}]), 5);
  EXPECT_GT((outcomes[{false, false}]), 50);
}

TEST(ReachableWindows, ThePerfectPartLiesInTheWindowThatARankWidens) {
  const SharedTuning tuning = test::shipped_with({{"n_plus_one.start", 0.94}});
  const auto part = [&](Proficiency proficiency) {
    return perfect_part(*tuning, {}, 1s, n_plus_one_window(*tuning, {}, 1s, proficiency).value());
  };
  EXPECT_EQ(part({}), (Window{940ms, 950ms}));
  EXPECT_EQ(part({.rank = kHighestRank}), (Window{925ms, 950ms}));
}

TEST(ReachableWindows, AnNPlusTwoWindowEndsWithTheStun) {
  const SharedTuning tuning = test::shipped_with({{"n_plus_two.second", 1.0}});
  EXPECT_EQ(n_plus_two_part(*tuning, {}, 1s, NPlusTwoHit::second), (Window{980ms, 1s}));
}

}  // namespace
}  // namespace plusone
