#include <gmock/gmock.h>

#include <fstream>
#include <functional>
#include <numeric>

#include "gfx/unicode.hpp"
#include "platform/fonts.hpp"
#include "sim/match/wave_spawner.hpp"
#include "support/paths.hpp"
#include "view/camp/camp_view.hpp"
#include "view/render/draw_captions.hpp"
#include "view/rendering.hpp"
#include "view/scene/layout.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using testing::HasSubstr;

glm::u8vec4 pixel_at(vec2 place) {
  glm::u8vec4 pixel{};
  glReadPixels(static_cast<int>(place.x), kWindowSize.y - 1 - static_cast<int>(place.y), 1, 1,
               GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return pixel;
}

SceneFrame empty_dojo() {
  SceneFrame frame = Staging().frame();
  frame.figures.clear();
  frame.camera.origin = glm::round(frame.camera.origin);
  return frame;
}

TEST_F(Rendering, ABackdropPaintedInSlicesStartsSoftAndEndsAsIfPaintedWhole) {
  const SceneFrame frame = empty_dojo();
  SceneRenderer(shaders.path()).draw(frame);
  const Pixels whole = all_pixels();
  SceneRenderer renderer(shaders.path());
  renderer.draw(frame, Painting::in_slices);
  const int unlike_at_first = count_unlike(all_pixels(), whole);
  EXPECT_GT(unlike_at_first, 1000);
  EXPECT_LT(unlike_at_first, std::ssize(whole) / 4);
  for (int i = 0; i < 5; ++i) renderer.draw(frame, Painting::in_slices);
  EXPECT_LT(count_unlike(all_pixels(), whole), unlike_at_first);
  renderer.draw(frame);
  EXPECT_EQ(count_unlike(all_pixels(), whole), 0);
}

TEST_F(Rendering, APannedBackdropIsTheSameAsOneDrawnAfresh) {
  SceneFrame frame = empty_dojo();
  SceneRenderer renderer(shaders.path());
  const auto draw_afresh = [&] {
    SceneFrame closer = frame;
    closer.camera.zoom += 1;
    renderer.draw(closer);
    renderer.draw(frame);
  };
  for (const vec2 pan : {vec2(7, -3), vec2(90, 0), vec2(-130, 55), vec2(0, -70)}) {
    // Both views are painted first, as painting makes it draw afresh.
    SceneFrame before = frame;
    frame.camera.origin += pan;
    draw_afresh();
    const Pixels afresh = all_pixels();
    for (int i = 0; i < 2; ++i) renderer.draw(before);
    renderer.draw(frame);
    EXPECT_EQ(count_unlike(all_pixels(), afresh), 0) << pan.x << ", " << pan.y;
  }
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

// Making the renderer compiles every shader.
Setup crowd_of(int foes) {
  const SharedTuning tuning = without_criticals();
  Setup setup{.fighters = {default_player(*tuning)}};
  for (int foe = 0; foe < foes; ++foe) {
    const int row = foe / 10;
    setup.fighters.push_back({.unit = tuning->units.find("warrior").value(),
                              .position = Vec2{1.5 * (foe % 10) - 6.75, 1.5 * row - 2.25},
                              .ai = Tier::none});
  }
  return setup;
}

TEST(Extras, OnlyACrowdHasThemAndTheyGetNoPlates) {
  const auto extras_in = [](const SceneFrame& frame) {
    return std::ranges::count_if(frame.figures, &FigureView::is_extra);
  };
  EXPECT_EQ(extras_in(Staging(crowd_of(29)).frame()), 0);
  Staging crowd(crowd_of(40));
  crowd.advance_to(kStart + std::chrono::seconds(1));
  const SceneFrame frame = crowd.frame();
  EXPECT_EQ(extras_in(frame), 39);
  EXPECT_EQ(frame.plates.size(), 1U);
  EXPECT_FALSE(frame.figures[39].is_extra || frame.figures[40].is_extra);
}

TEST_F(Rendering, ASlowMachineDrawsExtrasAsPicturesThatLookLikeThem) {
  Staging staging(crowd_of(40));
  staging.advance_to(kStart + std::chrono::seconds(1));
  const SceneFrame crowd = staging.frame();
  SceneRenderer renderer(shaders.path());
  while (!renderer.effects_reduced()) renderer.note_frame_time(std::chrono::seconds(1));
  const auto pixels_with = [&](const std::function<void(std::vector<FigureView>&)>& edit) {
    SceneFrame frame = crowd;
    edit(frame.figures);
    for (int i = 0; i < 3; ++i) renderer.draw(frame);
    return all_pixels();
  };
  const Pixels in_full = pixels_with([](auto& figures) {
    for (FigureView& figure : figures) figure.is_extra = false;
  });
  const Pixels without = pixels_with([](auto& figures) {
    std::erase_if(figures, [](const auto& each) { return each.is_extra; });
  });
  const Pixels as_pictures = pixels_with([](auto& /*figures*/) {});
  const auto distance = [&](const Pixels& other) {
    return std::transform_reduce(other.begin(), other.end(), in_full.begin(), 0.0, std::plus(),
                                 [](auto a, auto b) { return (a.g - b.g) * (a.g - b.g); });
  };
  EXPECT_GT(distance(as_pictures), 0);
  EXPECT_LT(distance(as_pictures), distance(without) / 2);
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

TEST_F(Rendering, DrawsTheSameWithOpenGlEs) {
  Staging staging;
  staging.land_finisher();
  const auto picture = [&] {
    SceneRenderer renderer(shaders.path());
    // The last frame copies the backdrop from its cache.
    for (int i = 0; i < 2; ++i) renderer.draw(staging.frame());
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
    return all_pixels();
  };
  EXPECT_FALSE(gfx::is_opengl_es());
  const Pixels desktop = picture();
  switch_to_opengl_es();
  ASSERT_TRUE(gfx::is_opengl_es());
  EXPECT_EQ(count_unlike(picture(), desktop), 0);
}

TEST_F(Rendering, BlamesTheFileThatHoldsTheFaultAmongThoseOfAShader) {
  SceneRenderer renderer(shaders.path());
  std::ofstream(shaders / "landscape.glsl", std::ios::app) << "float unfinished() {";
  EXPECT_THAT(renderer.reload_shaders().value_or(""), HasSubstr("landscape.glsl: "));
}

TEST_F(Rendering, DrawsLettersBeyondAsciiAsThemselves) {
  if (!platform::find_font(platform::FontWeight::heavy)) GTEST_SKIP() << "no font";
  gfx::Typeface typeface;
  // The Cyrillic letter is the Latin one's twin, and an accent takes no room.
  EXPECT_NEAR(typeface.width("Н", 40), typeface.width("H", 40), 0.5);
  EXPECT_NEAR(typeface.width("é", 40), typeface.width("e", 40), 0.5);
}

// This needs a font for them, such as fonts-wqy-microhei.
TEST_F(Rendering, DrawsChineseJapaneseAndKoreanAndLeavesRoomForThem) {
  SceneRenderer renderer(shaders.path());
  SceneFrame frame = empty_dojo();
  const auto picture_of = [&](const char* text) {
    frame.texts = {
        {.text = text, .color = kWhite, .box = {{0, 0}, {400, 400}}, .size = 90, .age = 1}};
    renderer.draw(frame);
    return all_pixels();
  };
  const Pixels unknown = picture_of("\uFDD0");
  for (const char* letter : {"剑", "か", "검"}) {
    EXPECT_GT(count_unlike(picture_of(letter), unknown), 500) << letter;
  }
  EXPECT_GE(text_extent("冰霜巨龙的猛击", 40).x, gfx::Typeface().width("冰霜巨龙的猛击", 40));
}

TEST_F(Rendering, DrawsTheWindowWhereItIsAlsoWithEffectsReducedOrAShaderBroken) {
  Staging staging;
  staging.land_finisher();
  const SceneFrame frame = staging.frame();
  const Rect track = track_of(frame.bars.at(0), frame.unit);
  SceneRenderer renderer(shaders.path());
  const auto yellow_places = [&] {
    glClear(GL_COLOR_BUFFER_BIT);
    renderer.draw(frame);
    std::vector<bool> yellow;
    for (const float share : {0.69F, 0.71F, 0.94F, 0.96F}) {
      const glm::u8vec4 pixel = pixel_at(track.point({share, 0.5F}));
      yellow.push_back(pixel.r > 200 && pixel.g > 160 && pixel.b < 110);
    }
    return yellow;
  };
  const auto only_the_window = testing::ElementsAre(false, true, true, false);
  EXPECT_THAT(yellow_places(), only_the_window);

  for (int i = 0; i < 20; ++i) renderer.note_frame_time(std::chrono::milliseconds(40));
  EXPECT_TRUE(renderer.effects_reduced());
  std::ofstream(shaders / "shape.frag", std::ios::app) << "half written";
  EXPECT_THAT(renderer.reload_shaders().value_or(""), HasSubstr("shape.frag"));
  EXPECT_THAT(yellow_places(), only_the_window);
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

TEST_F(Rendering, TakesUpAnEditedShaderAndNamesAMissingOne) {
  SceneRenderer renderer(shaders.path());
  std::ofstream(shaders / "arena.frag")
      << "\xEF\xBB\xBFvec3 wall_color(vec2 p) { return vec3(0, 1, 0); }\r\n"
         "vec3 floor_color(vec2 p) { return vec3(0, 0, 1); }\r\n";
  EXPECT_EQ(renderer.reload_shaders(), std::nullopt);
  Staging staging;
  staging.scene.options().backdrop = "arena";
  renderer.draw(staging.frame());
  EXPECT_GT(pixel_at(staging.scene.to_screen({4, -4.3F}, 0.2F)).g, 250);
  EXPECT_GT(pixel_at(staging.scene.to_screen({4, -4})).b, 250);

  SceneFrame from_afar = staging.frame();
  from_afar.camera = {from_afar.camera.stage, vec2(kWindowSize) / 2.0F, 9};
  renderer.draw(from_afar);
  for (const float x : {0.0F, 1279.0F}) {
    EXPECT_GT(pixel_at({x, 0}).g, 250);
    EXPECT_GT(pixel_at({x, 719}).b, 250);
  }

  std::filesystem::remove(shaders / "noise.glsl");
  EXPECT_THAT([&] { const SceneRenderer another(shaders.path()); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("noise.glsl")));
}

TEST_F(Rendering, DrawsABossWithItsQuirkOnItsRoute) {
  const Tuning& tuning = *test::shipped_tuning();
  const FighterSetup hero = dojo_setup(tuning, {}, 1).fighters.front();
  const RouteId route = tuning.routes.find("volcano_core").value();
  Staging staging(adventure_setup(hero, {route, Length::short_route, 99}, 1));
  staging.scene.options().backdrop = tuning.routes[route].look;
  staging.advance_to(next_wave_moment(staging.fight()) + std::chrono::seconds(1));
  SceneFrame frame = staging.frame();
  SceneRenderer renderer(shaders.path());
  const auto picture = [&] {
    renderer.draw(frame);
    return all_pixels();
  };
  // From the second frame on, the backdrop is copied by whole pixels.
  renderer.draw(frame);
  const auto weak_to_spear = picture();
  EXPECT_TRUE(picture() == weak_to_spear);
  for (FigureView& figure : frame.figures) {
    if (figure.boss) figure.quirk.weakness = &weapon_look_named("bow");
  }
  EXPECT_FALSE(picture() == weak_to_spear);
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

TEST_F(Rendering, DrawsEachGnomeAtItsPlaceAndAHomeOnceItIsBuilt) {
  SceneRenderer renderer(shaders.path());
  SceneFrame frame = Staging().frame();
  frame.figures.clear();
  CampView camp;
  const auto seen_at = [&](vec2 place) {
    frame.camp = std::make_shared<const CampView>(camp);
    renderer.draw(frame);
    return pixel_at(camp_placement(camp, kWindowSize)(place));
  };
  const auto is_red = [](glm::u8vec4 pixel) { return pixel.r > 2 * pixel.g; };
  for (int activity = 0; activity <= static_cast<int>(GnomeActivity::waiting); ++activity) {
    camp.gnomes = {{static_cast<GnomeActivity>(activity)}};
    const GnomePosition where = gnome_position(camp, 0);
    const vec2 hat = where.place + vec2(3 * where.facing, 50);
    EXPECT_TRUE(is_red(seen_at(hat))) << activity;
    camp.gnomes.clear();
    EXPECT_FALSE(is_red(seen_at(hat))) << activity;
  }
  constexpr vec2 kHutsCap{307, 333};
  EXPECT_FALSE(is_red(seen_at(kHutsCap)));
  camp.settlement.homes[0] = true;
  EXPECT_TRUE(is_red(seen_at(kHutsCap)));
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

TEST(Letters, AreReadAsUtf8AndBrokenBytesAsOneMarkEach) {
  EXPECT_EQ(gfx::decode_utf8("Zoë Ж€😀"), U"Zoë Ж€😀");
  EXPECT_EQ(gfx::decode_utf8("a\xE2\x82z\x80\xFF"), U"a\uFFFDz\uFFFD\uFFFD");
  EXPECT_EQ(gfx::decode_utf8("cut\xE2\x82"), U"cut\uFFFD");
}

TEST(CameraRig, KeepsEveryoneInViewAndHoldsItsZoomWhileTheyShuffle) {
  const Framing framing{.area = {{0, 0}, {1280, 720}}, .closest_zoom = 150};
  CameraRig rig;
  const auto zoom_after = [&](float apart, int frames) {
    const std::array<Subject, 2> subjects{{{{-apart / 2, 0}, 1.8F}, {{apart / 2, 0}, 1.8F}}};
    for (int i = 0; i < frames; ++i) rig.follow(subjects, framing, 1.0F / 60);
    EXPECT_LE(rig.camera().zoom, frame_subjects(subjects, framing).zoom);
    return rig.camera().zoom;
  };
  EXPECT_EQ(zoom_after(1, 1), 150);
  const float wide = zoom_after(12, 120);
  EXPECT_EQ(zoom_after(12.3F, 30), wide);
  EXPECT_EQ(zoom_after(11.7F, 30), wide);
  EXPECT_EQ(zoom_after(1, 240), 150);
}

TEST(Fonts, PreferInterThenAFallbackThenNone) {
  using platform::FontWeight;
  const test::ScratchDir folder;
  const std::array folders{folder / "missing", folder.path()};
  EXPECT_EQ(platform::find_font(FontWeight::bold, folders), std::nullopt);
  std::ofstream(folder / "DejaVuSans-Bold.ttf") << "font";
  EXPECT_EQ(platform::find_font(FontWeight::bold, folders), folder / "DejaVuSans-Bold.ttf");
  std::filesystem::create_directory(folder / "inter");
  std::ofstream(folder / "inter/Inter-Bold.otf") << "font";
  EXPECT_EQ(platform::find_font(FontWeight::bold, folders), folder / "inter/Inter-Bold.otf");
}

}  // namespace
}  // namespace plusone::view
