#include "view/scene/layout.hpp"

#include "gfx/unicode.hpp"

namespace plusone::view {

Rect Layout::reserve(const Rect& wanted) {
  return taken_.emplace_back(wanted.moved(wanted.shift_into(area_)));
}

std::optional<Rect> Layout::claim(const Rect& wanted, float range) {
  const Rect start = wanted.moved(wanted.shift_into(area_));
  if (is_free(start)) return taken_.emplace_back(start);

  // The nearest free place touches the top or the bottom of something that is taken.
  constexpr float kGap = 0.5F;
  std::optional<Rect> best;
  for (const Rect& other : taken_) {
    for (const float move : {other.min.y - start.max.y - kGap, other.max.y - start.min.y + kGap}) {
      const Rect candidate = start.moved({0, move});
      // Texts rise, so making way upwards looks the more natural.
      const float cost = move < 0 ? -move : 2 * move;
      if (cost > range || candidate.shift_into(area_).y != 0 || !is_free(candidate)) continue;
      best = candidate;
      range = cost;
    }
  }
  if (best) taken_.push_back(*best);
  return best;
}

bool Layout::is_free(const Rect& rect) const {
  return std::none_of(taken_.begin(), taken_.end(),
                      [&](const Rect& other) { return other.overlaps(rect); });
}

vec2 text_extent(std::string_view text, float size) {
  // From here up, nearly all letters are the square ones of Chinese, Japanese and Korean.
  constexpr char32_t kFirstFullWidth = 0x2E80;
  float ems = 0.5F;
  for (const char32_t letter : gfx::decode_utf8(text))
    ems += letter < kFirstFullWidth ? 0.58F : 1.02F;
  return vec2(ems, 1.1F) * size;
}

}  // namespace plusone::view
