// The colour-blind palette and the limit on flashes.
#include <gmock/gmock.h>

#include <glm/glm.hpp>

#include "support/standard_skills.hpp"
#include "ui/kit/imgui_context.hpp"
#include "view/common/palette.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using namespace std::chrono_literals;
using Colors = std::vector<Color>;

// In CIE76. Two is the least that can be seen side by side.
constexpr float kApartAtAGlance = 20;

// Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB, row by row: normal,
// protan, deutan and tritan vision.
const std::array<glm::mat3, 4> kVisions{
    glm::mat3(1),
    glm::mat3(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116,
              1.051998),
    glm::mat3(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940,
              0.968881),
    glm::mat3(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367,
              0.303900)};

// Relative to white.
glm::vec3 xyz_as_seen(Color color, const glm::mat3& vision) {
  const auto linear = [](float value) {
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
  };
  const glm::mat3 to_xyz(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
  const glm::vec3 light(linear(color.r), linear(color.g), linear(color.b));
  return glm::clamp(light * vision, 0.0F, 1.0F) * to_xyz / glm::vec3(0.95047, 1, 1.08883);
}

glm::vec3 lab_as_seen(Color color, const glm::mat3& vision) {
  const auto bend = [](float t) { return t > 0.008856F ? std::cbrt(t) : 7.787F * t + 16.0F / 116; };
  const glm::vec3 xyz = xyz_as_seen(color, vision);
  return {116 * bend(xyz.y) - 16, 500 * (bend(xyz.x) - bend(xyz.y)),
          200 * (bend(xyz.y) - bend(xyz.z))};
}

float least_distance(const Colors& colors) {
  float least = 1000;
  for (const glm::mat3& vision : kVisions) {
    for (std::size_t a = 0; a < colors.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        least = std::min(
            least, glm::distance(lab_as_seen(colors[a], vision), lab_as_seen(colors[b], vision)));
      }
    }
  }
  return least;
}

Color color_from(ImU32 packed) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(packed);
  return {parts.x, parts.y, parts.z, 1};
}

Colors shown_in(Palette palette, const std::vector<RoleColor>& roles) {
  Colors colors;
  for (const RoleColor& role : roles) colors.push_back(role.in(palette));
  return colors;
}

ImU32 shown_in(Palette palette, ui::Colour colour) {
  ui::set_palette(palette);
  const ImU32 shown = colour;
  ui::set_palette(Palette::normal);
  return shown;
}

// The colour that reaches the screen when the colour-blind palette is chosen.
ImU32 drawn_for_colour_blind(const std::function<ImU32()>& choose) {
  ui::Gui gui;
  gui.fit({1280, 720}, {1280, 720}, {.colour_blind = true});
  gui.begin_frame(16ms, false);
  ui::Canvas::over_scene().fill({{0, 0}, {9, 9}}, choose());
  return gui.end_frame()->CmdLists[0]->VtxBuffer[0].col;
}

TEST(SafePalette, KeepsTheScenesCuesApartWhereTheUsualOneDoesNot) {
  const std::vector<std::vector<RoleColor>> groups{
      {color_of(Cue::green), color_of(Cue::yellow), color_of(Cue::red), kNPlusTwo, kWhite},
      {kTooEarly, kTooLate, kGold, kPerfect, kNPlusTwo, kHarm},
      {color_of(MoveStyle::strike), color_of(MoveStyle::spin), color_of(MoveStyle::dash),
       color_of(MoveStyle::block), color_of(MoveStyle::riposte), color_of(MoveStyle::heal), kHarm},
      {color_of(MoveStyle::shot), color_of(MoveStyle::cone), color_of(MoveStyle::line),
       color_of(MoveStyle::mark), color_of(MoveStyle::step), kHarm},
      {color_of(Reflex::guard), color_of(Reflex::dodge), color_of(Reflex::break_out), kGold},
      {kFriend, kFoe, kVigor},
      {kGold, kPerfect, kNPlusTwo, kFoeExtension}};
  for (const auto& group : groups) {
    EXPECT_GT(least_distance(shown_in(Palette::colour_blind, group)), kApartAtAGlance)
        << group.size();
  }
  EXPECT_LT(least_distance(shown_in(Palette::normal, groups[1])), kApartAtAGlance / 2);
}

TEST(SafePalette, KeepsTheOverlaysColoursApartAndReadable) {
  using namespace ui::colour;
  Colors usual;
  Colors safe;
  for (const ui::Colour ink : {kGood, ui::colour::kGold, kBad, kEarly, kLate, kKnockdown, kMuted}) {
    usual.push_back(color_from(shown_in(Palette::normal, ink)));
    safe.push_back(color_from(shown_in(Palette::colour_blind, ink)));
    const auto brightness = [](Color color) { return xyz_as_seen(color, kVisions[0]).y + 0.05F; };
    EXPECT_GT(brightness(safe.back()) / brightness(color_from(kPanel)), 4.5) << usual.size();
  }
  EXPECT_GT(least_distance(safe), kApartAtAGlance);
  EXPECT_LT(least_distance(usual), kApartAtAGlance / 2);
  EXPECT_GT(least_distance({color_from(shown_in(Palette::colour_blind, kHealth)),
                            color_from(shown_in(Palette::colour_blind, kStamina)),
                            color_from(shown_in(Palette::colour_blind, kKnockdown))}),
            kApartAtAGlance);
}

TEST(SafePalette, ReachesTheOverlaysAndTheScene) {
  const ImU32 drawn = drawn_for_colour_blind([] { return ui::faded(ui::colour::kBad, 0.5F); });
  EXPECT_NE(drawn, ui::faded(shown_in(Palette::normal, ui::colour::kBad), 0.5F));
  EXPECT_EQ(drawn, ui::faded(shown_in(Palette::colour_blind, ui::colour::kBad), 0.5F));

  Staging staging;
  staging.scene.options().safe_palette = true;
  staging.advance_to(staging.land_finisher().began + 600ms);
  staging.press(kSmash);
  staging.advance_to(staging.fight().now + 700ms);
  const SceneFrame frame = staging.frame();
  EXPECT_THAT(frame.texts, ::testing::Contains(::testing::Field(&TextView::color, kTooEarly)));
  EXPECT_EQ(frame.resolve(kTooEarly), rgb(0x9CC2FF));
  EXPECT_NE(frame.resolve(color_of(Cue::red)), color_of(Cue::red).in(Palette::normal));
}

TEST(SafePalette, LeavesAColourThatOnlyEqualsARoles) {
  const ImU32 like_bad = shown_in(Palette::normal, ui::colour::kBad);
  EXPECT_EQ(like_bad, IM_COL32(240, 98, 92, 255));
  EXPECT_EQ(drawn_for_colour_blind([like_bad] { return like_bad; }), like_bad);
  EXPECT_EQ(shown_in(Palette::colour_blind, ui::colour::kBad), IM_COL32(195, 103, 95, 255));

  const SceneFrame frame{.palette = Palette::colour_blind};
  const Color like_harm = kHarm.in(Palette::normal);
  EXPECT_EQ(frame.resolve(like_harm), like_harm);
  EXPECT_NE(frame.resolve(kHarm), like_harm);
}

// The frames, of 10 ms each, in which the screen or any fighter lit up.
std::vector<int> flashes_in(Staging& staging, const std::function<void(int step)>& play) {
  staging.presentation.elapsed = 10ms;
  std::vector<int> lit;
  std::map<int, float> before;
  for (int step = 0; step < 600; ++step) {
    play(step);
    const SceneFrame frame = staging.frame();
    std::map<int, float> light{{-1, frame.flash.r + frame.flash.g + frame.flash.b}};
    for (const FigureView& figure : frame.figures) {
      light[static_cast<int>(figure.id)] = figure.animation.whitening;
    }
    const auto rose = [&before](const auto& entry) { return entry.second > before[entry.first]; };
    if (std::ranges::any_of(light, rose)) lit.push_back(step);
    before = light;
  }
  return lit;
}

void expect_three_a_second_at_most(const std::vector<int>& lit) {
  ASSERT_GT(lit.size(), 3U);
  for (std::size_t i = 3; i < lit.size(); ++i) EXPECT_GT(lit[i] - lit[i - 3], 100);
}

std::vector<int> flashes_in_a_brawl(int speed, bool flashes) {
  const Tuning& tuning = *test::shipped_tuning();
  plusone::Setup setup{.fighters = {default_player(tuning)}, .bot = default_bot(tuning)};
  for (const UnitId unit : tuning.units.ids()) {
    if (setup.fighters.size() == 11 || tuning.units[unit].tier == Tier::none) continue;
    setup.fighters.push_back(
        {.unit = unit, .side = setup.fighters.size() % 2 == 0 ? Side::player : Side::enemy});
  }
  line_up(tuning, setup.fighters);
  Staging staging(setup);
  staging.scene.options().flashes = flashes;
  return flashes_in(staging, [&](int step) { staging.advance_to(kStart + 10ms * step * speed); });
}

TEST(Flashes, OfEveryKindTogetherComeAtMostThreeASecondAtAnySpeed) {
  for (const int speed : {1, 2, 8}) {
    SCOPED_TRACE(speed);
    expect_three_a_second_at_most(flashes_in_a_brawl(speed, true));
  }
  EXPECT_THAT(flashes_in_a_brawl(2, false), ::testing::IsEmpty());
}

// Five hits in 0.6 s, which is as fast as one fighter gets.
TEST(Flashes, ComeAtMostThreeASecondInNPlusTwoWithKnuckles) {
  Staging staging({.weapon = test::weapon_named("knuckles")},
                  without_criticals([](Tuning& tuning) { tuning.n_plus_two.enabled = true; }));
  int extra_hits = 0;
  staging.listener = [&extra_hits](const Event& event) {
    const auto* hit = event.as<Hit>();
    if (hit && hit->technique == Technique::n_plus_two) ++extra_hits;
  };
  expect_three_a_second_at_most(flashes_in(staging, [&staging](int step) {
    staging.advance_to(kStart + 10ms * step);
    const auto& attempt = staging.fight().player().attempt;
    const auto since = attempt ? (staging.fight().now - attempt->began) / 10ms : 0;
    if (step % 200 < 3 || since == 12 || since == 22) staging.press(Move::attack);
  }));
  EXPECT_GE(extra_hits, 2);
}

TEST(Shake, TheSwitchHoldsTheCameraStill) {
  const auto camera_after_a_blow = [](bool shake) {
    Staging staging;
    staging.scene.options().shake = shake;
    const Instant began = staging.land_finisher().began;
    const vec2 at_the_blow = staging.frame().camera.origin;
    staging.advance_to(began + 20ms);
    return glm::distance(at_the_blow, staging.frame().camera.origin);
  };
  EXPECT_GT(camera_after_a_blow(true), 1);
  EXPECT_LT(camera_after_a_blow(false), 0.1);
}

}  // namespace
}  // namespace plusone::view
