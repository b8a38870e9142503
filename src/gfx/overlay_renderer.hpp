#pragma once

#include <imgui.h>

#include <filesystem>
#include <span>
#include <vector>

#include "gfx/sprite_renderer.hpp"
#include "gfx/tile_digests.hpp"

namespace plusone::gfx {

// Lays ImGui's frames over the scene. Its many thin triangles cost a software renderer more than
// the whole scene does, and few of them change. So they are kept in a texture, and drawn again
// only where they differ. For the drawing thread, while an ImGuiBackend lives.
class OverlayRenderer {
 public:
  explicit OverlayRenderer(const std::filesystem::path& shader_folder);

  // Onto the bound framebuffer, which is `size` pixels large.
  void draw(ImDrawData* frame, glm::ivec2 size);

  // Call when the fonts' texture has been replaced.
  void forget() { tiles_ = {}; }

 private:
  // One of ImGui's lists, as it falls on the pixels.
  struct ListBounds {
    std::vector<PixelBox> clips;      // for each command
    std::vector<PixelBox> triangles;  // for each three indices
    // What is to be drawn of it. These stand in for the list's own during the drawing.
    ImVector<ImDrawCmd> commands;
    ImVector<ImDrawIdx> indices;
  };

  void measure(const ImDrawData& frame, const ImDrawList& list, ListBounds& found);
  void redraw(ImDrawData* frame, std::span<const PixelBox> boxes);
  static void select(const ImDrawData& frame, const ImDrawList& list, const PixelBox& box,
                     ListBounds& found);

  Shaders shaders_;
  SpriteRenderer renderer_{shaders_};
  SpriteBatch canvas_;
  GlTexture texture_;
  glm::ivec2 size_{};
  TileDigests tiles_;
  std::vector<ListBounds> bounds_;
};

}  // namespace plusone::gfx
