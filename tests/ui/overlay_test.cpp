#include <gmock/gmock.h>

#include "gfx/imgui_backend.hpp"
#include "gfx/overlay_renderer.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/imgui_context.hpp"
#include "view/rendering.hpp"

namespace plusone::ui {
namespace {

using gfx::ImGuiBackend;
using gfx::OverlayRenderer;
using gfx::PixelBox;
using gfx::TileDigests;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(TileDigests, NameOnlyWhatChangedAppearedOrWent) {
  TileDigests tiles;
  const PixelBox plate{{10, 10}, {70, 40}};
  const PixelBox plate_tiles{{0, 0}, {96, 64}};
  const auto frame = [&](std::optional<std::uint64_t> dot) {
    tiles.begin_frame({200, 100});
    tiles.add(plate, 1);
    if (dot) tiles.add({{195, 97}, {230, 130}}, *dot);
    return tiles.changed();
  };
  const PixelBox corner{{192, 96}, {200, 100}};
  EXPECT_THAT(frame({}), ElementsAre(PixelBox{{0, 0}, {200, 100}}));
  EXPECT_THAT(frame({}), IsEmpty());
  EXPECT_THAT(frame(2), ElementsAre(corner));
  EXPECT_THAT(tiles.covered(), ElementsAre(plate_tiles, corner));
  EXPECT_THAT(frame(3), ElementsAre(corner));
  EXPECT_THAT(frame({}), ElementsAre(corner));
  EXPECT_THAT(tiles.covered(), ElementsAre(plate_tiles));
}

using Overlays = view::Rendering;

TEST_F(Overlays, LookAsImGuiDrawsThemWhileTheyChange) {
  Gui gui;
  const ImGuiBackend backend;
  OverlayRenderer renderer(shaders.path());
  // A window at which a unit is no whole number of pixels.
  constexpr platform::PixelSize kSize{1100, 650};
  gui.fit(kSize, kSize);
  for (int step = 0; step < 4; ++step) {
    gui.begin_frame({}, false);
    const Canvas canvas = Canvas::over_scene();
    const float moved = 37.3F * static_cast<float>(step);
    canvas.plate({{20, 20}, {500, 200}});
    canvas.text({40, 40}, "Stands still", {Font::display});
    if (step != 2) canvas.disc({100 + moved, 190}, 30, faded(colour::kGold, 0.5F));
    canvas.list().PushClipRect({300.4F, 60.7F}, {330.9F + moved, 90.2F + moved});
    canvas.fill({{250, 30}, {700, 400}}, colour::kText);
    canvas.list().PopClipRect();
    ImDrawData* frame = gui.end_frame();
    if (step == 0) ImGuiBackend::upload_fonts(frame);

    const auto on_grey = [](const auto& draw) {
      glClearColor(0.5F, 0.5F, 0.5F, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      draw();
      return view::all_pixels();
    };
    const view::Pixels direct = on_grey([&] { ImGuiBackend::draw(frame); });
    const view::Pixels kept = on_grey([&] { renderer.draw(frame, {kSize.width, kSize.height}); });
    EXPECT_EQ(view::count_unlike(kept, direct), 0) << "step " << step;
    EXPECT_GT(view::count_unlike(kept, on_grey([] {})), 50'000);
  }
}

}  // namespace
}  // namespace plusone::ui
