#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

namespace plusone::gfx {

// In pixels, with y down. `high` is just outside.
struct PixelBox {
  glm::ivec2 low{};
  glm::ivec2 high{};

  bool operator==(const PixelBox&) const = default;
  bool empty() const { return high.x <= low.x || high.y <= low.y; }
  PixelBox within(const PixelBox& other) const {
    return {glm::max(low, other.low), glm::min(high, other.high)};
  }
};

// Tells which parts of a picture differ from the last, by a digest of what is drawn on each tile.
class TileDigests {
 public:
  static constexpr int kSide = 32;

  // At a new size, all of it has changed.
  void begin_frame(glm::ivec2 size);
  // In the order of drawing.
  void add(const PixelBox& box, std::uint64_t drawn);

  // Few boxes, which do not overlap.
  std::vector<PixelBox> changed() const;
  std::vector<PixelBox> covered() const;

 private:
  std::vector<PixelBox> boxes_of(const std::vector<bool>& chosen) const;

  glm::ivec2 size_{};
  glm::ivec2 count_{};
  std::vector<std::uint64_t> now_;  // zero where nothing is drawn
  std::vector<std::uint64_t> before_;
};

// `digest` with one more word in it.
constexpr std::uint64_t hash_combine(std::uint64_t digest, std::uint64_t word) {
  const std::uint64_t mixed = (digest ^ word) * 0x9E3779B97F4A7C15U;
  return mixed ^ (mixed >> 29U);
}

}  // namespace plusone::gfx
