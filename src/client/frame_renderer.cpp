#include "client/frame_renderer.hpp"

#include <utility>

#include "gfx/x11_software_gl.hpp"

namespace plusone::client {
namespace {

platform::GlContext& best_context(platform::Window& window) {
#ifdef PLUSONE_X11
  window.replace_x11_context(gfx::make_x11_software_context);
#endif
  return window.context();
}

}  // namespace

FrameRenderer::FrameRenderer(platform::Window& window, platform::Threading threading)
    : context_(best_context(window)),
      presenter_(context_, threading),
      watcher_({os::shaders_dir()}, [this] { shaders_changed_ = true; }) {
  window.set_icon(os::assets_dir() / "icon.png");
  presenter_.run([this] { renderers_ = std::make_unique<Renderers>(); });
}

FrameRenderer::~FrameRenderer() {
  presenter_.run_last([this] { renderers_.reset(); });
}

bool FrameRenderer::restore() {
  const std::optional<int> generation = context_.generation();
  if (std::exchange(generation_, generation) == generation) return generation.has_value();
  presenter_.run([this] { renderers_.reset(); });
  try {
    if (generation) presenter_.run([this] { renderers_ = std::make_unique<Renderers>(); });
  } catch (const std::runtime_error&) {
    // No shader compiles in a context that has been lost again.
    if (context_.generation()) throw;
    generation_.reset();
  }
  return generation_.has_value();
}

void FrameRenderer::show(Picture picture) {
  watcher_.poll();
  presenter_.present({.draw = [this, picture = std::move(picture)] { draw(picture); },
                      .finish = gfx::wait_until_drawn,
                      .touch_buffer = gfx::touch_back_buffer});
}

void FrameRenderer::draw(const Picture& picture) {
  if (shaders_changed_.exchange(false)) reload_ = {renderers_->scene.reload_shaders()};
  if (!std::exchange(renderers_->has_fonts, true) || picture.new_fonts) {
    gfx::ImGuiBackend::upload_fonts(picture.overlays);
    renderers_->overlays.forget();
  }
  if (picture.has_deadline) {
    renderers_->scene.note_frame_time(std::chrono::round<Duration>(presenter_.draw_time()));
  }
  renderers_->scene.draw(*picture.scene,
                         picture.keep_pixels ? view::Painting::whole : view::Painting::in_slices);
  renderers_->overlays.draw(picture.overlays, {picture.size.width, picture.size.height});
  if (picture.keep_pixels) screenshot_ = gfx::read_screenshot(picture.size);
}

ui::FrameCost FrameRenderer::last_cost() const {
  return {.drawing = std::chrono::round<Duration>(presenter_.draw_time()),
          .effects_reduced = renderers_->scene.effects_reduced(),
          .drawing_thread = presenter_.threading() == platform::Threading::drawing_thread};
}

void FrameRenderer::report_shaders(ui::Notices& notices) {
  if (!reload_) return;
  if (reload_->error) {
    notices.hold("shaders", "Keeping the last good shader.\n" + *reload_->error);
  } else {
    notices.say("shaders", "Shaders reloaded", ui::Tone::good);
  }
  reload_.reset();
}

std::optional<gfx::Screenshot> FrameRenderer::take_screenshot() {
  return std::exchange(screenshot_, std::nullopt);
}

}  // namespace plusone::client
