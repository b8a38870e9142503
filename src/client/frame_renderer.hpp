#pragma once

#include <atomic>

#include "gfx/imgui_backend.hpp"
#include "gfx/overlay_renderer.hpp"
#include "gfx/screenshot.hpp"
#include "os/file_watcher.hpp"
#include "os/paths.hpp"
#include "platform/presenter.hpp"
#include "ui/kit/notices.hpp"
#include "ui/panels/debug_panel.hpp"
#include "view/scene/scene.hpp"

namespace plusone::client {

// One finished frame.
struct Picture {
  platform::PixelSize size;
  bool new_fonts = false;
  view::SceneFramePtr scene;
  // ImGui's own, so no new ImGui frame may begin until the renderer is idle again.
  ImDrawData* overlays = nullptr;
  bool keep_pixels = false;
  // With no deadline, a slow frame is no reason to drop decoration.
  bool has_deadline = true;
};

// Draws pictures on the presenter's thread, and reloads the shaders there when they change.
class FrameRenderer {
 public:
  FrameRenderer(platform::Window& window, platform::Threading threading);
  FrameRenderer(const FrameRenderer&) = delete;
  FrameRenderer& operator=(const FrameRenderer&) = delete;
  ~FrameRenderer();

  bool idle() { return presenter_.idle(); }
  void finish() { presenter_.finish(); }
  void show(Picture picture);

  // False while the context is lost. When it is back, this makes all textures and shaders anew.
  bool restore();
  platform::Sync sync() const { return context_.sync(); }

  // These only while idle.
  std::optional<platform::SwapTiming> take_timing() { return presenter_.take_timing(); }
  ui::FrameCost last_cost() const;
  void report_shaders(ui::Notices& notices);
  std::optional<gfx::Screenshot> take_screenshot();

 private:
  struct Renderers {
    view::SceneRenderer scene{os::shaders_dir()};
    gfx::ImGuiBackend imgui;
    gfx::OverlayRenderer overlays{os::shaders_dir()};
    bool has_fonts = false;
  };
  struct ShaderReload {
    std::optional<std::string> error;
  };

  void draw(const Picture& picture);

  platform::GlContext& context_;
  platform::Presenter presenter_;
  // Of the context, when the renderers were made.
  std::optional<int> generation_ = context_.generation();
  std::unique_ptr<Renderers> renderers_;
  std::optional<ShaderReload> reload_;
  std::optional<gfx::Screenshot> screenshot_;
  std::atomic<bool> shaders_changed_ = false;
  os::FileWatcher watcher_;
};

}  // namespace plusone::client
