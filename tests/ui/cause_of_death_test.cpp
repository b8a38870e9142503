#include "ui/hud/cause_of_death.hpp"

#include <gmock/gmock.h>

#include "view/duel.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

// A duel that the hero enters with little health.
struct LastStand : view::Duel {
  explicit LastStand(std::string_view unit, int hp = 1,
                     const std::function<void(FighterSetup&)>& edit_foe = {})
      : Duel(unit, [&](Setup& setup) {
          setup.fighters.front().hp = hp;
          if (edit_foe) edit_foe(setup.fighters.back());
        }) {
    listener = [this](const Event& event) { watch.observe(event, fight()); };
  }

  CauseOfDeath cause() const { return watch.cause().value(); }

  // For the parts of a death that dice decide.
  void suppose(const Happening& what) { watch.observe({fight().now, what}, fight()); }
  void suppose_hit(Hit hit) {
    hit.by = kOpponent;
    hit.target = kPlayer;
    suppose(hit);
  }
  void suppose_death() { suppose(ConditionChanged{kPlayer, Condition::died}); }

  DeathWatch watch;
};

auto has_remedy(std::string_view title) {
  return Contains(Field(&Remedy::title, std::string(title)));
}

TEST(DeathWatch, NamesTheFoeTheMoveAndItsAnswer) {
  LastStand stand("giant_slime");
  const Instant lands = stand.foe_begins("belly_flop");
  stand.advance_to(lands - 1us);
  EXPECT_FALSE(stand.watch.cause());
  stand.advance_to(lands);
  EXPECT_EQ(stand.cause().killer, "Giant slime");
  EXPECT_EQ(stand.cause().means, "Belly flop");
  EXPECT_THAT(stand.cause().story, Contains("You did not press Dodge."));
  EXPECT_THAT(stand.cause().remedies, ElementsAre(Field(&Remedy::move, stand.move("dodge"))));
}

TEST(DeathWatch, SaysHowThePressWent) {
  for (const auto& [pressed, words] :
       {std::pair("guard", "Your Guard was early by 30 ms."),
        std::pair("dodge", "You pressed Dodge, which does not answer it.")}) {
    LastStand stand("giant_slime");
    const Instant lands = stand.foe_begins("ooze_wave");
    stand.advance_to(lands + stand.window("timed_guard").open - 30ms);
    stand.press(stand.move(pressed));
    stand.advance_to(lands);
    EXPECT_THAT(stand.cause().story, Contains(words));
  }
}

TEST(DeathWatch, CountsAPressThatWasTooEarlyToBeJudged) {
  LastStand stand("giant_slime");
  const Instant lands = stand.foe_begins("ooze_wave");
  stand.press(stand.move("guard"));
  stand.advance_to(lands);
  EXPECT_THAT(stand.cause().story, Contains("Your Guard was far too early."));
}

TEST(DeathWatch, TracesAComboToItsFirstBlowAndItsLatePress) {
  LastStand stand("warrior", 100);
  stand.advance_to(stand.foe_begins("attack") + 25ms);
  stand.press(stand.move("guard"));
  stand.advance_to(stand.fight().now + 100ms);
  stand.suppose_hit({.move = stand.move("smash"), .technique = Technique::extension, .damage = 99});
  stand.suppose_death();
  EXPECT_EQ(stand.cause().means, "Smash");
  EXPECT_THAT(stand.cause().story,
              ElementsAre(HasSubstr("combo of 2 hits"), "Your Guard was late by 25 ms.",
                          "You did not press Break-out."));
  EXPECT_THAT(stand.cause().remedies, has_remedy("Break-out"));
}

TEST(DeathWatch, BlamesAReadOnlyWhileItLasts) {
  for (const bool lost : {false, true}) {
    LastStand stand("knight");
    stand.suppose(Hit{.by = kPlayer, .target = LastStand::kOpponent, .outcome = Outcome::block});
    stand.suppose(ConditionChanged{LastStand::kOpponent, Condition::reading});
    if (lost) stand.suppose(ConditionChanged{LastStand::kOpponent, Condition::lost_read});
    stand.suppose(ConditionChanged{kPlayer, Condition::recoil, 1s});
    stand.suppose_hit({.damage = 9});
    stand.suppose_death();
    EXPECT_THAT(stand.cause().remedies, has_remedy(lost ? "Strike second" : "Extend"));
  }
}

TEST(DeathWatch, NamesWhatBreaksTheStanceThatReturnedABlow) {
  LastStand stand("veteran");
  stand.suppose_hit({.move = stand.move("counter"), .technique = Technique::riposte, .damage = 9});
  stand.suppose_death();
  EXPECT_THAT(stand.cause().remedies, has_remedy("Windmill"));
}

TEST(DeathWatch, TracesBleedingToTheBlowThatWounded) {
  LastStand stand("alpha_wolf");
  stand.suppose_hit(
      {.move = stand.move("pounce"), .location = Location::torso, .wound = Wound::severe});
  stand.suppose_hit({.location = Location::head});
  stand.suppose(VitalsChanged{kPlayer, VitalCause::bleeding, -1});
  stand.suppose_death();
  EXPECT_EQ(stand.cause().means, "Bleeding");
  EXPECT_THAT(stand.cause().story, Contains("Its Pounce wounded your torso."));
  EXPECT_THAT(stand.cause().remedies, has_remedy("Dodge"));
}

TEST(DeathWatch, NamesTheQuirkThatBurns) {
  LastStand stand("lava_titan");
  stand.advance_to(kStart + 3s);
  EXPECT_EQ(stand.cause().killer, "Lava titan");
  EXPECT_EQ(stand.cause().means, "Molten core");
  EXPECT_THAT(stand.cause().remedies.at(0).words, HasSubstr("Regeneration"));
}

TEST(DeathWatch, NamesTheArmorThatReflects) {
  LastStand stand("knight", 1, [](FighterSetup& foe) {
    foe.armor_effect = test::shipped_tuning()->effects.find("reflection");
  });
  stand.suppose(Hit{.by = kPlayer, .target = LastStand::kOpponent});
  stand.suppose(VitalsChanged{kPlayer, VitalCause::reflected, -1});
  stand.suppose_death();
  EXPECT_EQ(stand.cause().killer, "Knight");
  EXPECT_EQ(stand.cause().means, "Reflection");
}

}  // namespace
}  // namespace plusone::ui
