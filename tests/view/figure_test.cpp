#include <gmock/gmock.h>

#include "gfx/painter.hpp"
#include "support/standard_skills.hpp"
#include "view/pose/skeleton.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

FigureView player_figure(Staging& staging) {
  const SceneFrame frame = staging.frame();
  return *std::find_if(frame.figures.begin(), frame.figures.end(),
                       [](const FigureView& figure) { return figure.is_player; });
}

// The farthest that any extremity moves between two poses, in centimetres.
float difference(const Pose& a, const Pose& b, const Costume& costume) {
  const auto extremities = [&](const Pose& pose) {
    const Skeleton bones = solve_skeleton(pose, costume);
    return std::array{bones.neck,
                      bones.near_arm.end.origin,
                      bones.far_arm.end.origin,
                      bones.near_leg.end.origin,
                      bones.far_leg.end.origin,
                      striking_point(bones, costume, false)};
  };
  const auto from = extremities(a);
  const auto to = extremities(b);
  float most = 0;
  for (std::size_t i = 0; i < from.size(); ++i)
    most = std::max(most, glm::distance(from[i], to[i]));
  return most;
}

void expect_paintable(const Drawing& drawing) {
  for (const Stroke& stroke : drawing.strokes()) {
    EXPECT_LE(std::max(stroke.form.size(), stroke.mask.size()), gfx::Painter::kMostPoints);
  }
}

TEST(Looks, ExistForEveryShippedUnitAndWeapon) {
  const Tuning& tuning = *test::shipped_tuning();
  for (const UnitSpec& unit : tuning.units.entries)
    EXPECT_EQ(look_named(unit.look).name, unit.look);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    EXPECT_EQ(weapon_look_named(weapon.look).name, weapon.look);
  }
}

TEST(Looks, FallBackWhenUnknown) {
  EXPECT_EQ(look_named("dragon").name, "villager");
  EXPECT_EQ(weapon_look_named("flail", false).name, "sword");
  EXPECT_EQ(weapon_look_named("sling", true).name, "bow");
  EXPECT_EQ(scenery_named("swamp").name, "arena");
}

TEST(Looks, CanAllBePaintedInEveryArmor) {
  for (const Look& look : all_looks()) {
    for (const Plating plating : {Plating::none, Plating::leather, Plating::mail, Plating::plate}) {
      const Costume costume{&look, &weapon_look_named("sword"),
                            EnumArray<Location, Plating>::filled(plating), kWhite, true};
      for (const Drawing& part : paint_parts(costume)) expect_paintable(part);
    }
  }
  for (const WeaponLook& weapon : all_weapon_looks()) expect_paintable(weapon.paint());
  for (const Scenery& scenery : all_scenery()) expect_paintable(scenery.paint_props());
}

TEST(Looks, WearTheArmorThatTheFighterHas) {
  plusone::Setup setup = dojo_setup(*test::shipped_tuning(), {}, 1);
  setup.fighters.front().armor = {{0, 8, 3, 1}};
  Staging staging(setup);
  EXPECT_THAT(player_figure(staging).costume.plating.items,
              testing::ElementsAre(Plating::none, Plating::plate, Plating::mail, Plating::leather));
}

TEST(Drawing, ReadsPointsAndRefusesAnythingElse) {
  EXPECT_EQ(curve("0,0! 2.5,0! -1,3!"), (Outline{{0, 0}, {2.5F, 0}, {-1, 3}}));
  for (const char* text : {"", "1", "1,2 3", "1,2;3,4", "1,2 "}) {
    EXPECT_THROW(curve(text), std::invalid_argument) << text;
  }
}

TEST(Poses, AllDifferToTheEye) {
  const Costume costume{&look_named("hero"), &weapon_look_named("sword")};
  const Grip grip = costume.weapon->grip;
  std::vector<Pose> poses{guard_pose(grip)};
  for (int chain = 0; chain < 3; ++chain) {
    const Strike& strike = strike_for(grip, MoveStyle::attack, chain, chain == 2);
    poses.insert(poses.end(), {strike.windup, strike.follow});
  }
  for (const Move skill : kSkills)
    poses.push_back(strike_for(grip, style_of(*test::shipped_tuning(), skill)).contact);
  for (int posture = 0; posture <= static_cast<int>(Posture::cheering); ++posture) {
    poses.push_back(posture_pose(grip, static_cast<Posture>(posture)));
  }
  for (std::size_t i = 0; i < poses.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      EXPECT_GT(difference(poses[i], poses[j], costume), 10) << i << " and " << j;
    }
  }
}

TEST(Poses, MakeContactAtTheInstantThatTheRulesLandTheBlow) {
  const Tuning& tuning = *test::shipped_tuning();
  for (const WeaponId weapon : tuning.weapons.ids()) {
    SCOPED_TRACE(tuning.weapons[weapon].name);
    Staging staging({.weapon = weapon});
    const Costume costume = player_figure(staging).costume;
    const Strike& strike = strike_for(costume.weapon->grip, MoveStyle::attack);
    staging.press(Move::attack);
    const Action action = staging.fight().player().action;
    staging.advance_to(action.began + scaled(action.lands - action.began, 0.57));
    const Pose halfway = player_figure(staging).animation.pose;
    EXPECT_LT(4 * difference(halfway, strike.windup, costume),
              difference(halfway, strike.contact, costume));
    staging.advance_to(action.lands);
    EXPECT_EQ(player_figure(staging).animation.pose, strike.contact);
  }
}

TEST(Poses, ShowAnExtensionInContactAtOnceWithItsWholeTrail) {
  Staging staging;
  staging.advance_to(staging.land_finisher().began + std::chrono::milliseconds(750));
  staging.frame();
  staging.press(kSmash);
  const Animation animation = player_figure(staging).animation;
  EXPECT_EQ(animation.pose, strike_for(Grip::one_hand, MoveStyle::strike).contact);
  EXPECT_EQ(animation.swing.tail, -1);
  EXPECT_EQ(animation.swing.head, 0);
  EXPECT_EQ(animation.swing.opacity, 1);
}

TEST(Poses, ShowACounterStrikingBack) {
  plusone::Setup setup =
      dojo_setup(*test::shipped_tuning(), {.dummy = test::unit_named("warrior")}, 1);
  setup.steps = {
      {.by = kDojoDummy, .press = {Move::attack}, .at = kStart + std::chrono::seconds(1)}};
  Staging staging(setup);
  staging.press(kCounter);
  staging.advance_to(kStart + std::chrono::seconds(1));
  EXPECT_EQ(player_figure(staging).stance, MoveStyle::riposte);
  staging.advance_to(staging.fight()[kDojoDummy].action.lands);
  EXPECT_EQ(player_figure(staging).animation.pose,
            strike_for(Grip::one_hand, MoveStyle::attack, 1).contact);
}

TEST(Camera, MakesTheHeroAThirdOfTheScreenInTheDojo) {
  Staging staging;
  staging.presentation.insets.bottom = 110;
  const FigureView hero = player_figure(staging);
  const float pixels = staging.scene.to_screen(hero.place).y -
                       staging.scene.to_screen(hero.place, height_of(*hero.costume.look)).y;
  EXPECT_NEAR(pixels / 720, 0.35, 0.04);
}

}  // namespace
}  // namespace plusone::view
