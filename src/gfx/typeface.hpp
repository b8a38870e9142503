#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "gfx/gl.hpp"
#include "gfx/shelf_packer.hpp"
#include "gfx/sprite_batch.hpp"

namespace plusone::gfx {

struct TextStyle {
  float size = 16;  // pixels to the em
  Color color = kWhite;
  float zoom = 1;  // stretches the glyphs made for `size`, for animation
  float slant = 0;
};

// Draws outlined UTF-8 text. Glyphs are rasterised at the size asked for, when first needed.
// On a machine with no font at all it draws nothing.
class Typeface {
 public:
  Typeface();
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  // Call between frames: a full atlas starts afresh here.
  void begin_frame();

  float width(std::string_view text, float size);
  void draw(SpriteBatch& canvas, std::string_view text, vec2 centre, const TextStyle& style);

 private:
  struct Glyph {
    Sprite fill;
    Sprite outline;
    float advance = 0;
  };

  const Glyph& glyph(char32_t letter, float size);
  Glyph rasterise(char32_t letter, int pixels);
  Sprite store(const std::vector<unsigned char>& coverage, glm::ivec2 size, glm::ivec2 offset);

  GlTexture atlas_;
  ShelfPacker packer_;
  bool full_ = false;
  std::map<std::pair<int, char32_t>, Glyph> glyphs_;
};

}  // namespace plusone::gfx
