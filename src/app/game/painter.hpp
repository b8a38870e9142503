#pragma once

#include <atomic>

#include "platform/file_watcher.hpp"
#include "platform/presenter.hpp"
#include "platform/screenshot.hpp"
#include "storage/locations.hpp"
#include "ui/gui_renderer.hpp"
#include "ui/notices.hpp"
#include "ui/overlay/renderer.hpp"
#include "ui/panels/debug_panel.hpp"
#include "view/scene.hpp"

namespace plusone::app {

// One finished frame.
struct Picture {
  platform::PixelSize size;
  bool new_fonts = false;
  view::SceneFramePtr scene;
  // ImGui's own, so no new ImGui frame may begin until the painter is idle again.
  ImDrawData* overlays = nullptr;
  bool keep_pixels = false;
  // With no deadline, a slow frame is no reason to drop decoration.
  bool has_deadline = true;
};

// Draws pictures on the presenter's thread, and reloads the shaders there when they change.
class Painter {
 public:
  Painter(platform::Window& window, platform::Threading threading);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  bool idle() { return presenter_.idle(); }
  void finish() { presenter_.finish(); }
  void show(Picture picture);

  // These three only while idle.
  ui::FrameCost last_cost() const;
  void report_shaders(ui::Notices& notices);
  std::optional<platform::Screenshot> take_screenshot();

 private:
  struct Renderers {
    view::SceneRenderer scene{storage::shaders_dir()};
    ui::GuiRenderer gui;
    ui::OverlayRenderer overlays{storage::shaders_dir()};
  };
  struct ShaderReload {
    std::optional<std::string> error;
  };

  void draw(const Picture& picture);

  platform::Presenter presenter_;
  std::unique_ptr<Renderers> renderers_;
  std::optional<ShaderReload> reload_;
  std::optional<platform::Screenshot> screenshot_;
  std::atomic<bool> shaders_changed_ = false;
  platform::FileWatcher watcher_;
};

}  // namespace plusone::app
