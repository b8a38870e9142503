#include "gfx/overlay_renderer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "gfx/gl_api.hpp"
#include "gfx/imgui_backend.hpp"

namespace plusone::gfx {
namespace {

glm::vec2 pixel_of(const ImDrawData& frame, float x, float y) {
  return {(x - frame.DisplayPos.x) * frame.FramebufferScale.x,
          (y - frame.DisplayPos.y) * frame.FramebufferScale.y};
}

// As ImGui's backend rounds it for the scissors: from the bottom left corner, and then the size.
PixelBox clip_of(const ImDrawData& frame, const ImDrawCmd& command, int height) {
  const glm::vec2 low = pixel_of(frame, command.ClipRect.x, command.ClipRect.y);
  const glm::vec2 high = pixel_of(frame, command.ClipRect.z, command.ClipRect.w);
  const glm::ivec2 size = high - low;
  const auto left = static_cast<int>(low.x);
  const int bottom = height - static_cast<int>(static_cast<float>(height) - high.y);
  return {{left, bottom - size.y}, {left + size.x, bottom}};
}

// The clip rectangle that the backend rounds to exactly these pixels.
ImVec4 clip_rect_for(const ImDrawData& frame, const PixelBox& box) {
  const glm::vec2 scale{frame.FramebufferScale.x, frame.FramebufferScale.y};
  const glm::vec2 corner{frame.DisplayPos.x, frame.DisplayPos.y};
  const glm::vec2 low = (glm::vec2(box.low) + glm::vec2(0.25F, -0.5F)) / scale + corner;
  const glm::vec2 high = (glm::vec2(box.high) + glm::vec2(0.5F, -0.25F)) / scale + corner;
  return {low.x, low.y, high.x, high.y};
}

std::uint64_t with_vertex(std::uint64_t digest, const ImDrawVert& vertex) {
  digest = hash_combine(digest, std::bit_cast<std::uint64_t>(vertex.pos));
  digest = hash_combine(digest, std::bit_cast<std::uint64_t>(vertex.uv));
  return hash_combine(digest, vertex.col);
}

}  // namespace

OverlayRenderer::OverlayRenderer(const std::filesystem::path& shader_folder)
    : shaders_(shader_folder) {}

void OverlayRenderer::draw(ImDrawData* frame, glm::ivec2 size) {
  if (size.x <= 0 || size.y <= 0) return;
  if (std::exchange(size_, size) != size) {
    texture_ = make_texture(size.x, size.y);
    set_filter(texture_, Filter::nearest);
  }
  tiles_.begin_frame(size);
  bounds_.resize(static_cast<std::size_t>(frame->CmdListsCount));
  for (int i = 0; i < frame->CmdListsCount; ++i) {
    measure(*frame, *frame->CmdLists[i], bounds_[static_cast<std::size_t>(i)]);
  }
  if (const std::vector<PixelBox> changed = tiles_.changed(); !changed.empty()) {
    redraw(frame, changed);
  }

  const auto texel_at = [size](glm::ivec2 pixel) {
    return glm::vec2(pixel.x, size.y - pixel.y) / glm::vec2(size);
  };
  canvas_.clear();
  for (const PixelBox& box : tiles_.covered()) {
    canvas_.layer({texture_.id(), {texel_at(box.low), texel_at(box.high)}, {box.low, box.high}});
  }
  // Mesa leaves its fast path wherever the scene shares a flush with these.
  glFlush();
  renderer_.draw(canvas_, size);
}

void OverlayRenderer::measure(const ImDrawData& frame, const ImDrawList& list, ListBounds& found) {
  found.clips.clear();
  found.triangles.resize(static_cast<std::size_t>(list.IdxBuffer.Size) / 3);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const PixelBox clip = found.clips.emplace_back(clip_of(frame, command, size_.y));
    const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
    const std::uint64_t clip_digest =
        hash_combine(hash_combine(0, std::bit_cast<std::uint64_t>(clip.low)),
                     std::bit_cast<std::uint64_t>(clip.high));
    for (unsigned i = command.IdxOffset; i < command.IdxOffset + command.ElemCount; i += 3) {
      const ImDrawVert& a = vertices[list.IdxBuffer.Data[i]];
      const ImDrawVert& b = vertices[list.IdxBuffer.Data[i + 1]];
      const ImDrawVert& c = vertices[list.IdxBuffer.Data[i + 2]];
      const auto [left, right] = std::minmax({a.pos.x, b.pos.x, c.pos.x});
      const auto [top, bottom] = std::minmax({a.pos.y, b.pos.y, c.pos.y});
      const PixelBox box =
          PixelBox{pixel_of(frame, left, top), pixel_of(frame, right, bottom) + 1.0F}.within(clip);
      found.triangles[i / 3] = box;
      tiles_.add(box, with_vertex(with_vertex(with_vertex(clip_digest, a), b), c));
    }
  }
}

void OverlayRenderer::select(const ImDrawData& frame, const ImDrawList& list, const PixelBox& box,
                             ListBounds& found) {
  auto clip = found.clips.begin();
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const PixelBox pixels = (clip++)->within(box);
    if (pixels.empty()) continue;
    ImDrawCmd part = command;
    part.ClipRect = clip_rect_for(frame, pixels);
    part.IdxOffset = static_cast<unsigned>(found.indices.Size);
    for (unsigned i = command.IdxOffset; i < command.IdxOffset + command.ElemCount; i += 3) {
      if (found.triangles[i / 3].within(box).empty()) continue;
      for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + i, 3)) {
        found.indices.push_back(index);
      }
    }
    part.ElemCount = static_cast<unsigned>(found.indices.Size) - part.IdxOffset;
    if (part.ElemCount > 0) found.commands.push_back(part);
  }
}

void OverlayRenderer::redraw(ImDrawData* frame, std::span<const PixelBox> boxes) {
  const GlRenderTarget target(texture_, size_.x, size_.y, GlRenderTarget::Content::kept);
  glEnable(GL_SCISSOR_TEST);
  glClearColor(0, 0, 0, 0);
  for (const PixelBox& box : boxes) {
    glScissor(box.low.x, size_.y - box.high.y, box.high.x - box.low.x, box.high.y - box.low.y);
    glClear(GL_COLOR_BUFFER_BIT);
  }
  glDisable(GL_SCISSOR_TEST);

  const auto for_each_list = [&](const auto& act) {
    for (int i = 0; i < frame->CmdListsCount; ++i) {
      act(*frame->CmdLists[i], bounds_[static_cast<std::size_t>(i)]);
    }
  };
  const auto trade_places = [](ImDrawList& list, ListBounds& found) {
    list.CmdBuffer.swap(found.commands);
    list.IdxBuffer.swap(found.indices);
  };
  for_each_list([&](const ImDrawList& list, ListBounds& found) {
    found.commands.shrink(0);
    found.indices.shrink(0);
    for (const PixelBox& box : boxes) select(*frame, list, box, found);
  });
  for_each_list(trade_places);
  ImGuiBackend::draw(frame);
  for_each_list(trade_places);
}

}  // namespace plusone::gfx
