// What the camp's and the adventure's screens say, and where.
#include <gmock/gmock.h>

#include "meta/adventure/gear.hpp"
#include "meta/camp/party.hpp"
#include "support/camps.hpp"
#include "support/shipped.hpp"
#include "ui/kit/imgui_context.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/adventure/company.hpp"
#include "ui/screens/camp/entries.hpp"
#include "ui/screens/camp/name_tags.hpp"
#include "wording/adventure.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::Not;
using testing::StartsWith;

struct FixedCamp : CampAccess {
  const Tuning& tuning() const override { return *test::shipped_tuning(); }
  const Progress& progress() const override { return held; }
  bool is_sandbox() const override { return false; }
  bool act(const CampAction& /*action*/, const std::string& /*done*/) override { return false; }
  void pass(Minutes /*time*/) override {}

  Progress held;
};

std::string armor_words(const SharedTuning& tuning, Rating rating) {
  const Fight fight(tuning, std::array{equipped_hero(*tuning, {.armor = {rating}})}, 1);
  return armor_text(fight, fight.player());
}

TEST(ScreenWords, TheHudNamesTheRatingOfTheArmorThatIsWorn) {
  EXPECT_EQ(armor_words(test::shipped_tuning(), Rating::high), "High armor · Midweight");
  for (const Rating rating : every<Rating>()) {
    EXPECT_THAT(armor_words(test::shipped_tuning(), rating),
                StartsWith(display_name(name_of(rating)) + " armor"));
  }
  auto twins = std::make_shared<Tuning>(*test::shipped_tuning());
  twins->adventure.armor[Rating::low] = twins->adventure.armor[Rating::high];
  EXPECT_EQ(armor_words(twins, Rating::high), "Midweight");
}

TEST(ScreenWords, NoWeightOfArmorReadsLikeARating) {
  for (const ArmorClass weight : every<ArmorClass>()) {
    for (const Rating rating : every<Rating>()) {
      EXPECT_THAT(armor_class_text(weight), Not(testing::HasSubstr(display_name(name_of(rating)))));
    }
  }
}

TEST(ScreenWords, OnlyABuildingThatCanStillBeBoughtHasAPrice) {
  FixedCamp access;
  add_gnome(access.held.camp);
  const auto hut = [&access] { return building_entries(access).at(0); };
  const auto a_price = Contains(Field(&CampLine::text, StartsWith("Costs")));
  EXPECT_THAT(hut().lines, a_price);
  access.held.camp.built[Building::gnome_hut] = true;
  EXPECT_THAT(hut().lines, Not(a_price));
  EXPECT_EQ(hut().row.value, "Yours");
}

TEST(ScreenWords, TheLoadoutNamesItsGnomesAndHidesFiguresWhenBlind) {
  const Tuning& tuning = *test::shipped_tuning();
  const Camp camp =
      test::camp_of({{GnomeRole::adventure_support}, {}, {GnomeRole::adventure_fighter}});
  Loadout loadout{.gnomes = aids_of(tuning, camp)};
  const std::string party =
      "Gnomes: " + camp.gnomes[0].name + " heals. " + camp.gnomes[2].name + " fights.";
  EXPECT_THAT(company_lines(tuning, camp, loadout), ElementsAre(party));
  EXPECT_THAT(company_lines(tuning, {}, loadout),
              ElementsAre("Gnomes: A gnome heals. A gnome fights."));

  loadout.armor.effect = tuning.effects.ids().front();
  const std::string& title = tuning.effects.entries.front().title;
  EXPECT_THAT(company_lines(tuning, camp, loadout), ElementsAre(StartsWith(title + ": "), party));
}

TEST(ScreenWords, NoNameTagLiesOnAnother) {
  Gui gui;
  gui.fit(platform::Window::kSmallestSize, platform::Window::kSmallestSize);
  gui.begin_frame({}, false);
  Camp camp = test::camp_of(std::vector<std::vector<GnomeRole>>(7));
  camp.gnomes[1].name = "Bartholomew the Long";
  view::CampView sight{.gnomes = std::vector<view::GnomeView>(camp.gnomes.size())};
  for (int second = 0; second < 13; ++second) {
    sight.time = static_cast<float>(second);
    const std::vector<NameTag> tags = name_tags(sight, camp);
    ASSERT_EQ(tags.size(), camp.gnomes.size());
    for (std::size_t i = 0; i < tags.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Point shared =
            glm::min(tags[i].box.max, tags[j].box.max) - glm::max(tags[i].box.min, tags[j].box.min);
        EXPECT_LE(std::min(shared.x, shared.y), 0) << i << " and " << j << " at " << second;
      }
    }
  }
  gui.end_frame();
}

TEST(ScreenWords, AQuirksRuleOfThumbFollowsItsFiguresAndTheLoadout) {
  const Tuning& tuning = *test::shipped_tuning();
  const auto cost = [&](const char* name, bool answered) {
    return quirk_cost_text(tuning.quirks[tuning.quirks.find(name).value()], answered);
  };
  EXPECT_EQ(cost("hardened_shell", false), "Roughly: ×2 the time");
  EXPECT_EQ(cost("hardened_shell", true), "");
  EXPECT_EQ(cost("pack_leader", true), "Roughly: ×1.3 the damage");
  EXPECT_EQ(cost("aerial_phase", false), "Roughly: 20% of your HP");
}

}  // namespace
}  // namespace plusone::ui
