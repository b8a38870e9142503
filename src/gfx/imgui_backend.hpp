#pragma once

#include <imgui.h>

namespace plusone::gfx {

// Draws the interface. Make, use and destroy it where the OpenGL context is current.
class ImGuiBackend {
 public:
  ImGuiBackend();
  ImGuiBackend(const ImGuiBackend&) = delete;
  ImGuiBackend& operator=(const ImGuiBackend&) = delete;
  ~ImGuiBackend();

  static void upload_fonts(ImDrawData* frame);
  static void draw(ImDrawData* frame);
};

}  // namespace plusone::gfx
