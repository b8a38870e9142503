#include "gfx/painter.hpp"

#include "gfx/gl_api.hpp"
#include "gfx/shelf_packer.hpp"

namespace plusone::gfx {
namespace {

constexpr int kSheetWidth = 1024;
constexpr int kSheetMipLevels = 2;
// Keeps neighbours apart in the smallest mipmap.
constexpr int kSheetGutter = 1 << kSheetMipLevels;

// Half the width of a form, roughly: it sets how deep the shadow side is.
float thickness_of(const Outline& form) {
  float twice_area = 0;
  float perimeter = 0;
  for (std::size_t i = 0; i < form.size(); ++i) {
    const vec2 next = form[(i + 1) % form.size()];
    twice_area += glm::dot(perpendicular(form[i]), next);
    perimeter += glm::distance(form[i], next);
  }
  return perimeter > 0 ? std::abs(twice_area) / perimeter : 0;
}

void set_outline(const ActiveShader& shader, const char* points, const char* count,
                 const Outline& outline) {
  const std::size_t used = std::min(outline.size(), Painter::kMostPoints);
  shader.set(points, std::span(outline).first(used));
  shader.set(count, static_cast<int>(used));
}

}  // namespace

// One level for the whole sheet: choosing it for each pixel doubles a software renderer's work.
void SpriteSheet::prepare_for(float pixels_per_unit) {
  const int wanted = std::clamp(
      static_cast<int>(std::log2(1.15F * texels_per_unit / pixels_per_unit)), 0, kSheetMipLevels);
  if (wanted == level) return;
  level = wanted;
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
}

Painter::Painter(Shaders& shaders) : shaders_(shaders) {
  shaders.add("area.vert", {"noise.glsl", "paint.frag"});
}

SpriteSheet Painter::paint_sheet(std::span<const Drawing> drawings, float texels_per_unit) const {
  SpriteSheet sheet{.texels_per_unit = texels_per_unit};
  ShelfPacker packer(kSheetWidth);
  for (const Drawing& drawing : drawings) {
    const Rect bounds = drawing.bounds().grown(2 / texels_per_unit);
    const vec2 size = bounds.size() * texels_per_unit;
    const vec2 corner = packer.place(glm::ivec2(size) + 2 * kSheetGutter) + kSheetGutter;
    sheet.sprites.push_back({.texels = {corner, corner + size}, .bounds = bounds});
  }
  const glm::ivec2 size{kSheetWidth, (packer.height() / kSheetGutter + 1) * kSheetGutter};
  sheet.texture = make_texture(size.x, size.y);
  {
    const GlRenderTarget target(sheet.texture, size.x, size.y);
    for (std::size_t i = 0; i < drawings.size(); ++i) {
      Sprite& sprite = sheet.sprites[i];
      const vec2 low = sprite.bounds.min - sprite.texels.min / texels_per_unit;
      paint(drawings[i].strokes(), {low, low + vec2(size) / texels_per_unit}, size);
      sprite.texels = {sprite.texels.min / vec2(size), sprite.texels.max / vec2(size)};
      sprite.texture = drawings[i].empty() ? 0 : sheet.texture.id();
    }
  }
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, kSheetMipLevels);

  glGenerateMipmap(GL_TEXTURE_2D);
  return sheet;
}

void Painter::paint(std::span<const Stroke> strokes, const Rect& view, glm::ivec2 size) const {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const ActiveShader shader = shaders_.use("paint");
  shader.set("texel", view.size().x / static_cast<float>(size.x));
  for (const Stroke& stroke : strokes) {
    set_outline(shader, "form", "form_count", stroke.form);
    set_outline(shader, "mask", "mask_count", stroke.mask);
    shader.set("thickness", thickness_of(stroke.form));
    shader.set("paint", stroke.color);
    shader.set("finish", static_cast<int>(stroke.finish));
    shader.set("line_width", stroke.line_width);
    shader.set("blur", stroke.blur);
    cover(shader, stroke.bounds(), view);
  }
}

void Painter::cover(const ActiveShader& shader, const Rect& area, const Rect& view) const {
  shader.set("corners", std::array{area.min, area.max, view.min, view.max});
  glBindVertexArray(no_attributes_.id());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace plusone::gfx
