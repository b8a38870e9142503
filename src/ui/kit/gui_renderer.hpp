#pragma once

#include <imgui.h>

namespace plusone::ui {

// Draws the interface. Make, use and destroy it where the OpenGL context is current.
class GuiRenderer {
 public:
  GuiRenderer();
  GuiRenderer(const GuiRenderer&) = delete;
  GuiRenderer& operator=(const GuiRenderer&) = delete;
  ~GuiRenderer();

  static void upload_fonts(ImDrawData* frame);
  static void draw(ImDrawData* frame);
};

}  // namespace plusone::ui
