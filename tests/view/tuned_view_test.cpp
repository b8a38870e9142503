// How the scene shows, and in a blind test hides, what was tuned.
#include <gmock/gmock.h>

#include "io/tuning/look_names.hpp"
#include "support/standard_skills.hpp"
#include "view/art/looks.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using namespace std::string_literals;

SceneFrame frame_with_start(double start, Duration press, bool blind) {
  Staging staging({}, without_criticals([start](Tuning& tuning) {
                    tuning.n_plus_one.start = start;
                    tuning.n_plus_two.enabled = start < 0.7;
                    for (WeaponSpec& weapon : tuning.weapons.entries)
                      weapon.speed_class = SpeedClass::fast;
                  }));
  staging.scene.options().hide_windows = blind;
  staging.advance_to(staging.land_finisher().began + press);
  staging.press(kSmash);
  return staging.frame();
}

// All that the player's bar and the words on screen are drawn from.
std::string feedback_of(const SceneFrame& frame) {
  const TimingBar& bar = frame.bars.at(0).bar;
  std::ostringstream out;
  out << bar.cursor << bar.window.value_or(BarSpan{}).from << bar.perfect.value_or(BarSpan{}).from
      << bar.n_plus_two.size() << (bar.cue ? name_of(*bar.cue) : "") << bar.window_width.count()
      << bar.open << bar.forfeit << bar.error.value_or(Duration{}).count() << bar.ticks.at(0).at;
  for (const TextView& text : frame.texts) out << '|' << text.text;
  return out.str();
}

TEST(BlindTest, TwoWindowsLookAlikeForAPressThatBothJudgeAlike) {
  for (const int time : {400, 920, 990}) {
    const std::chrono::milliseconds press(time);
    EXPECT_EQ(feedback_of(frame_with_start(0.75, press, true)),
              feedback_of(frame_with_start(0.6, press, true)));
    EXPECT_NE(feedback_of(frame_with_start(0.75, press, false)),
              feedback_of(frame_with_start(0.6, press, false)));
  }
  EXPECT_THAT(frame_with_start(0.75, std::chrono::milliseconds(400), true).texts,
              testing::Contains(testing::Field(&TextView::text, "Early")));
}

TEST(StunBar, ThePerfectMarkStaysInsideANarrowWindow) {
  const TimingBar bar = frame_with_start(0.94, {}, false).bars.at(0).bar;
  EXPECT_FLOAT_EQ(bar.perfect.value().from, 0.94F);
  EXPECT_FLOAT_EQ(bar.perfect.value().to, 0.95F);
}

TEST(LookNames, AnyLetterCaseFindsTheDrawing) {
  const SharedTuning tuning = test::shipped_with({{"weapons.sword.look", "Claymore"s},
                                                  {"units.dummy.look", "Beetle_Lord"s},
                                                  {"quirks.split.look", "WEB_TRAP"s},
                                                  {"routes.meadow_path.look", "Pine_Vale"s}});
  const SceneFrame frame = Staging({}, tuning).frame();
  std::vector<std::string_view> drawn;
  for (const auto& figure : frame.figures) {
    drawn.insert(drawn.end(), {figure.costume.look->name, figure.costume.weapon->name});
  }
  EXPECT_THAT(drawn, testing::IsSupersetOf({"claymore", "beetle_lord"}));
  EXPECT_EQ(quirk_look_named(tuning->quirks.entries.front().look), QuirkLook::web);
  EXPECT_EQ(scenery_named(tuning->routes.entries.front().look).name, "pine_vale");
}

TEST(LookNames, AreThoseOfTheDrawings) {
  const auto names_of = [](const auto& drawings) {
    std::vector<std::string_view> names;
    names.reserve(drawings.size());
    for (const auto& drawing : drawings) names.push_back(drawing.name);
    return names;
  };
  std::vector<std::string_view> units = names_of(all_looks());
  units.push_back(look_named("").name);
  EXPECT_THAT(units, testing::UnorderedElementsAreArray(io::kUnitLookNames));
  EXPECT_THAT(names_of(all_weapon_looks()),
              testing::UnorderedElementsAreArray(io::kWeaponLookNames));
  EXPECT_THAT(names_of(all_scenery()), testing::UnorderedElementsAreArray(io::kSceneryNames));
  // Each but `none`, in the order of the enum.
  int look = 0;
  for (const std::string_view name : io::kQuirkLookNames) {
    EXPECT_EQ(quirk_look_named(name), static_cast<QuirkLook>(++look)) << name;
  }
  EXPECT_EQ(static_cast<QuirkLook>(look), QuirkLook::core);
}

}  // namespace
}  // namespace plusone::view
