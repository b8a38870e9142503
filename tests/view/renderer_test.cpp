#include <SDL.h>
#include <epoxy/gl.h>
#include <gmock/gmock.h>

#include <fstream>

#include "campaign/expedition.hpp"
#include "platform/fonts.hpp"
#include "support/paths.hpp"
#include "view/camp/sight.hpp"
#include "view/feedback/draw_captions.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using testing::HasSubstr;

constexpr glm::ivec2 kWindowSize{1280, 720};

// A GL context with no display, and a copy of the shaders that a test may spoil.
class Rendering : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(test::source_dir() / "shaders", shaders.path());
    ASSERT_EQ(SDL_VideoInit("offscreen"), 0) << SDL_GetError();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window_ = SDL_CreateWindow("", 0, 0, kWindowSize.x, kWindowSize.y, SDL_WINDOW_OPENGL);
    context_ = SDL_GL_CreateContext(window_);
    ASSERT_NE(context_, nullptr) << SDL_GetError();
  }

  void TearDown() override {
    SDL_GL_DeleteContext(context_);
    SDL_VideoQuit();
  }

  test::ScratchDir shaders;

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

glm::u8vec4 pixel_at(vec2 place) {
  glm::u8vec4 pixel{};
  glReadPixels(static_cast<int>(place.x), kWindowSize.y - 1 - static_cast<int>(place.y), 1, 1,
               GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return pixel;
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
      const glm::u8vec4 pixel = pixel_at(track.at({share, 0.5F}));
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
    std::vector<glm::u8vec4> pixels(static_cast<std::size_t>(kWindowSize.x) * kWindowSize.y);
    glReadPixels(0, 0, kWindowSize.x, kWindowSize.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
  };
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
  CampSight sight;
  const auto seen_at = [&](vec2 place) {
    frame.camp = std::make_shared<const CampSight>(sight);
    renderer.draw(frame);
    return pixel_at(camp_placement(sight, kWindowSize)(place));
  };
  const auto is_red = [](glm::u8vec4 pixel) { return pixel.r > 2 * pixel.g; };
  for (int pastime = 0; pastime <= static_cast<int>(Pastime::waiting); ++pastime) {
    sight.gnomes = {{static_cast<Pastime>(pastime)}};
    const Whereabouts where = whereabouts(sight, 0);
    const vec2 hat = where.place + vec2(3 * where.facing, 50);
    EXPECT_TRUE(is_red(seen_at(hat))) << pastime;
    sight.gnomes.clear();
    EXPECT_FALSE(is_red(seen_at(hat))) << pastime;
  }
  constexpr vec2 kHutsCap{307, 333};
  EXPECT_FALSE(is_red(seen_at(kHutsCap)));
  sight.settlement.homes[0] = true;
  EXPECT_TRUE(is_red(seen_at(kHutsCap)));
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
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
