#include "gfx/typeface.hpp"

#include <utility>

#include "gfx/gl_api.hpp"
#include "gfx/unicode.hpp"
#include "platform/font_face.hpp"

namespace plusone::gfx {
namespace {

constexpr auto kSceneWeight = platform::FontWeight::heavy;
constexpr int kAtlasSide = 2048;
constexpr float kLargestGlyph = 220;
constexpr float kCapHeight = 0.72F;
// The outline needs more room than the font leaves.
constexpr float kTracking = 1.015F;
constexpr float kWordSpacing = 1.4F;

// Spreads coverage by one pixel. Straight and diagonal steps in turn grow a round outline.
std::vector<unsigned char> spread(const std::vector<unsigned char>& from, std::size_t width,
                                  bool diagonals) {
  std::vector<unsigned char> to(from.size());
  for (std::size_t i = width + 1; i + width + 1 < from.size(); ++i) {
    to[i] = std::max({from[i], from[i - 1], from[i + 1], from[i - width], from[i + width]});
    if (!diagonals) continue;
    to[i] = std::max({to[i], from[i - width - 1], from[i - width + 1], from[i + width - 1],
                      from[i + width + 1]});
  }
  return to;
}

}  // namespace

Typeface::Typeface() : atlas_(make_texture(kAtlasSide, kAtlasSide)), packer_(kAtlasSide) {}

void Typeface::begin_frame() {
  if (!std::exchange(full_, false)) return;
  glyphs_.clear();
  packer_ = ShelfPacker(kAtlasSide);
}

float Typeface::width(std::string_view text, float size) {
  float sum = 0;
  for (const char32_t letter : decode_utf8(text)) sum += glyph(letter, size).advance;
  return sum;
}

void Typeface::draw(SpriteBatch& canvas, std::string_view text, vec2 centre,
                    const TextStyle& style) {
  const vec2 start = vec2(-width(text, style.size), style.size * kCapHeight) / 2.0F;
  const Placement line{
      glm::round(centre + start * style.zoom), {style.zoom, 0}, vec2(-style.slant, 1) * style.zoom};
  const std::u32string letters = decode_utf8(text);
  const auto draw_layer = [&](Sprite Glyph::*layer, float drop, Color color) {
    float pen = 0;
    for (const char32_t letter : letters) {
      const Glyph& shape = glyph(letter, style.size);
      canvas.sprite(shape.*layer, line * Placement{{std::round(pen), drop}}, color);
      pen += shape.advance;
    }
  };
  draw_layer(&Glyph::outline, std::floor(style.size / 20), kInk.faded(ease_in(style.color.a)));
  draw_layer(&Glyph::fill, 0, style.color);
}

const Typeface::Glyph& Typeface::glyph(char32_t letter, float size) {
  const std::pair key{static_cast<int>(std::lround(std::clamp(size, 4.0F, kLargestGlyph))), letter};
  auto found = glyphs_.find(key);
  if (found == glyphs_.end()) found = glyphs_.emplace(key, rasterise(letter, key.first)).first;
  return found->second;
}

Typeface::Glyph Typeface::rasterise(char32_t letter, int pixels) {
  const platform::FontFace* face = platform::face_with(letter, kSceneWeight);
  // The main face has a sign for a letter that no font has.
  if (!face) face = platform::main_face(kSceneWeight);
  if (!face) return {};
  const stbtt_fontinfo* font = &face->info();
  const auto code = static_cast<int>(letter);
  const float scale = stbtt_ScaleForMappingEmToPixels(font, static_cast<float>(pixels));
  int advance = 0;
  stbtt_GetCodepointHMetrics(font, code, &advance, nullptr);
  glm::ivec2 low{};
  glm::ivec2 high{};
  stbtt_GetCodepointBitmapBox(font, code, scale, scale, &low.x, &low.y, &high.x, &high.y);

  const int outline = 2 + pixels / 22;
  const int margin = outline + 1;
  const glm::ivec2 size = high - low + 2 * margin;
  const auto stride = static_cast<std::size_t>(size.x);
  std::vector<unsigned char> coverage(stride * static_cast<std::size_t>(size.y));
  stbtt_MakeCodepointBitmap(font, &coverage[static_cast<std::size_t>(margin) * (stride + 1)],
                            high.x - low.x, high.y - low.y, size.x, scale, scale, code);
  Glyph made{
      .fill = store(coverage, size, low - margin),
      .advance = static_cast<float>(advance) * scale * (letter == ' ' ? kWordSpacing : kTracking)};
  for (int step = 0; step < outline; ++step) coverage = spread(coverage, stride, step % 2 == 1);
  made.outline = store(coverage, size, low - margin);
  return made;
}

Sprite Typeface::store(const std::vector<unsigned char>& coverage, glm::ivec2 size,
                       glm::ivec2 offset) {
  const glm::ivec2 corner = packer_.place(size);
  full_ = packer_.height() > kAtlasSide;
  if (full_) return {};
  glBindTexture(GL_TEXTURE_2D, atlas_.id());
  // WebGL cannot spread one channel over four.
  const std::vector<glm::u8vec4> white(coverage.begin(), coverage.end());
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  white.data());
  // Half a texel in, so that filtering never reads a neighbour.
  const Rect texels = Rect{corner, corner + size}.grown(-0.5F);
  constexpr auto kSide = static_cast<float>(kAtlasSide);
  return {atlas_.id(),
          {texels.min / kSide, texels.max / kSide},
          Rect{offset, offset + size}.grown(-0.5F)};
}

}  // namespace plusone::gfx
