#include <gmock/gmock.h>

#include <set>

#include "sim/combat/state/quirks.hpp"
#include "sim/match/wave_spawner.hpp"
#include "view/render/draw_figure.hpp"
#include "view/render/on_screen.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using std::chrono::milliseconds;
using testing::Contains;
using testing::Not;

constexpr int kBossWave = 99;

FighterSetup standing_still(std::string_view unit, Side side, Vec2 position) {
  FighterSetup fighter;
  fighter.unit = test::shipped_tuning()->units.find(unit).value();
  fighter.side = side;
  fighter.position = position;
  fighter.ai = Tier::none;
  return fighter;
}

FighterSetup hero_with(std::string_view weapon) {
  FighterSetup hero = standing_still("hero", Side::player, {});
  hero.weapon = test::shipped_tuning()->weapons.find(weapon).value();
  hero.max_hp = 9000;
  hero.assists.endless_stamina = true;
  return hero;
}

// The foe stands still, within reach.
plusone::Setup duel_with(std::string_view unit, const FighterSetup& hero = hero_with("sword")) {
  plusone::Setup setup;
  setup.fighters = {hero, standing_still(unit, Side::enemy, {1.4, 0})};
  return setup;
}

plusone::Setup journey_on(std::string_view route, int wave,
                          FighterSetup hero = hero_with("sword")) {
  hero.position.reset();
  return adventure_setup(
      hero, {test::shipped_tuning()->routes.find(route).value(), Length::long_route, wave}, 1);
}

// What a scene that has seen no event shows, as after a seek.
FigureView sought_figure(const Fight& fight, bool player) {
  const SceneFramePtr frame = Scene(Sound::off).frame(fight, {});
  for (const FigureView& figure : frame->figures) {
    if (player ? figure.is_player : figure.boss) return figure;
  }
  throw std::runtime_error("the figure is not in the frame");
}

std::vector<std::string> words_in(const SceneFrame& frame) {
  std::vector<std::string> words;
  words.reserve(frame.texts.size());
  for (const TextView& text : frame.texts) words.push_back(text.text);
  return words;
}

std::vector<std::string> words_of_a_blow(std::string_view weapon, std::string_view unit) {
  Staging staging(duel_with(unit, hero_with(weapon)));
  staging.press(Move::attack);
  staging.advance_to(staging.fight().player().action.lands);
  return words_in(staging.frame());
}

TEST(AdventureLooks, ExistForEveryShippedRouteAndQuirk) {
  const Tuning& tuning = *test::shipped_tuning();
  for (const RouteSpec& route : tuning.routes.entries) {
    EXPECT_EQ(scenery_named(route.look).name, route.look);
  }
  std::set<QuirkLook> looks;
  for (const QuirkSpec& quirk : tuning.quirks.entries) looks.insert(quirk_look_named(quirk.look));
  EXPECT_EQ(looks.size(), tuning.quirks.entries.size());
  EXPECT_THAT(looks, Not(Contains(QuirkLook::aura)));
  EXPECT_EQ(quirk_look_named("petrify"), QuirkLook::aura);
}

TEST(AdventureLooks, AreReadyBeforeTheirCreaturesArrive) {
  Staging staging(journey_on("dark_forest", 1));
  staging.scene.options().backdrop = "dark_forest";
  std::vector<std::string_view> names;
  for (const Costume& costume : staging.frame().upcoming_costumes)
    names.push_back(costume.look->name);
  EXPECT_THAT(names, testing::UnorderedElementsAre("beast", "slime", "alpha_wolf", "wolf_cub"));
}

TEST(Creatures, DrawBackInAWindUpAndMeetTheTargetAsTheBlowLands) {
  for (const UnitSpec& unit : test::shipped_tuning()->units.entries) {
    if (look_named(unit.look).rig == nullptr) continue;
    Staging staging(duel_with(unit.name));
    const auto jaws_ahead_of_hero = [&] {
      const SceneFrame frame = staging.frame();
      const FigureView& foe = frame.figures[frame.figures[0].is_player ? 1 : 0];
      return (weapon_point(frame, foe).x - frame.camera.project({}).x) / frame.camera.zoom;
    };
    const float at_rest = jaws_ahead_of_hero();
    Events events;
    staging.session.apply(Order{FighterId{1}, Press{Move::attack}}, events);
    const Action action = staging.fight().fighters[1].action;
    ASSERT_EQ(action.phase, Phase::startup) << unit.name;
    staging.advance_to(action.began + (action.lands - action.began) * 56 / 100);
    EXPECT_GT(jaws_ahead_of_hero(), at_rest + 0.1F) << unit.name;
    staging.advance_to(action.lands - kTick);
    EXPECT_NEAR(jaws_ahead_of_hero(), 0.15F, 0.1F) << unit.name;
  }
}

TEST(Quirks, ShowTheSerpentAloftForAsLongAsItFlies) {
  Staging staging(duel_with("sky_serpent"));
  const Fight& fight = staging.fight();
  const Instant takeoff = next_firing(fight, fight.fighters[1]);
  EXPECT_EQ(sought_figure(fight, false).quirk.warning, 0);
  staging.advance_to(takeoff - kTick);
  EXPECT_GT(sought_figure(fight, false).quirk.warning, 0.9F);
  EXPECT_EQ(sought_figure(fight, false).lift, 0);

  staging.advance_to(takeoff + milliseconds(600));
  staging.press(Move::attack);
  staging.advance_to(fight.player().action.lands);
  EXPECT_THAT(words_in(staging.frame()), Contains("Immune"));
  const Instant landing = fight.fighters[1].quirk.active.value().ends;
  staging.advance_to(landing - kTick);
  EXPECT_GT(sought_figure(fight, false).lift, 1);
  staging.advance_to(landing + milliseconds(400));
  EXPECT_EQ(sought_figure(fight, false).lift, 0);
}

TEST(Quirks, WebTheHeroExactlyWhileItIsDisarmed) {
  Staging staging(duel_with("crystal_spider"));
  const Fight& fight = staging.fight();
  staging.advance_to(next_firing(fight, fight.fighters[1]) - kTick);
  EXPECT_FALSE(sought_figure(fight, true).afflictions.webbed);
  staging.advance_to(fight.now + kTick);
  EXPECT_TRUE(sought_figure(fight, true).afflictions.webbed);
  staging.advance_to(fight.fighters[1].quirk.active.value().ends);
  EXPECT_FALSE(sought_figure(fight, true).afflictions.webbed);
}

TEST(Quirks, ShowTheTitansWeaknessAndTheOneThatFollows) {
  Staging staging(duel_with("lava_titan"));
  const Fight& fight = staging.fight();
  staging.advance_to(kStart + kTick);
  for (int turn = 0; turn < 6; ++turn) {
    const QuirkView before = sought_figure(fight, false).quirk;
    ASSERT_NE(before.weakness, nullptr);
    EXPECT_EQ(before.weakness->name, name_of(fight.fighters[1].quirk.weakness));
    staging.advance_to(next_firing(fight, fight.fighters[1]));
    EXPECT_EQ(sought_figure(fight, false).quirk.weakness, before.next_weakness);
  }
  EXPECT_TRUE(sought_figure(fight, true).afflictions.burning);
}

TEST(Matchups, AreToldApart) {
  EXPECT_THAT(words_of_a_blow("spear", "plant"), Contains("Resisted"));
  EXPECT_THAT(words_of_a_blow("spear", "insect"), Contains("Weakness!"));
  EXPECT_THAT(words_of_a_blow("sword", "beetle_lord"), Contains("Resisted"));
  EXPECT_THAT(words_of_a_blow("spear", "beetle_lord"), Not(Contains("Resisted")));
}

TEST(ArmorEffects, ShowEachTimeButAreNotNamedEverySecond) {
  FighterSetup hero = hero_with("sword");
  hero.armor_effect = test::shipped_tuning()->effects.find("regeneration");
  Staging staging(duel_with("lava_titan", hero));
  int named = 0;
  for (int second = 1; second <= 8; ++second) {
    staging.advance_to(kStart + std::chrono::seconds(second));
    const SceneFrame frame = staging.frame();
    EXPECT_THAT(frame.bursts, Contains(testing::Field(&Burst::kind, BurstKind::ward)));
    for (const TextView& text : frame.texts)
      named += text.text == "Regeneration" && text.age == 0 ? 1 : 0;
  }
  EXPECT_EQ(named, 2);
}

TEST(Bosses, StayOnScreenAndClearOfTheBossBar) {
  for (const RouteSpec& route : test::shipped_tuning()->routes.entries) {
    Staging staging(journey_on(route.name, kBossWave));
    staging.presentation.elapsed = std::chrono::seconds(1);
    for (int second = 3; second < 30; ++second) {
      staging.advance_to(kStart + std::chrono::seconds(second));
      staging.press(Move::attack);
      const SceneFrame frame = staging.frame();
      for (const TextView& text : frame.texts) EXPECT_GE(text.box.min.y, 100) << route.name;
      for (const BarView& bar : frame.bars) EXPECT_GE(bar.box.min.y, 100) << route.name;
      for (const FigureView& figure : frame.figures) {
        const vec2 crown = crown_point(frame, figure);
        EXPECT_TRUE(crown.y > 100 && crown.x > 0 && crown.x < 1280) << route.name;
      }
    }
  }
}

TEST(Waves, EnterAndFadeAndLeaveNothingBehindAfterAMarch) {
  FighterSetup hero = hero_with("sword");
  hero.damage_bonus = 500;
  Staging staging(journey_on("meadow_path", 1, hero));
  const Fight& fight = staging.fight();
  EXPECT_EQ(staging.frame().figures.size(), 1);

  const auto foe = [&] {
    const SceneFrame frame = staging.frame();
    return frame.figures[frame.figures[0].is_player ? 1 : 0];
  };
  staging.advance_to(next_wave_moment(fight) + milliseconds(80));
  EXPECT_GT(foe().lift, 0.5F);
  EXPECT_LT(foe().opacity, 1);
  staging.advance_to(fight.now + milliseconds(500));
  EXPECT_EQ(foe().lift, 0);
  EXPECT_EQ(foe().opacity, 1);

  for (int step = 0; step < 200 && fight.has_living(Side::enemy); ++step) {
    staging.press(Move::attack);
    staging.advance_to(fight.now + milliseconds(100));
  }
  const std::size_t fought = fight.fighters.size();
  EXPECT_FALSE(foe().alive);
  staging.advance_to(march_destination(fight).value() - kTick);
  const SceneFrame frame = staging.frame();
  EXPECT_EQ(fight.fighters.size(), fought);
  EXPECT_EQ(frame.figures.size(), 1);
  EXPECT_TRUE(frame.bursts.empty() && frame.texts.empty() && frame.bars.empty());
}

}  // namespace
}  // namespace plusone::view
