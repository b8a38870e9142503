#include "gfx/tile_digests.hpp"

#include <algorithm>
#include <utility>

namespace plusone::gfx {

void TileDigests::begin_frame(glm::ivec2 size) {
  std::swap(now_, before_);
  if (std::exchange(size_, size) != size) before_.clear();
  count_ = (size + kSide - 1) / kSide;
  now_.assign(static_cast<std::size_t>(count_.x) * static_cast<std::size_t>(count_.y), 0);
}

void TileDigests::add(const PixelBox& box, std::uint64_t drawn) {
  const PixelBox seen = box.within({{}, size_});
  if (seen.empty()) return;
  for (int y = seen.low.y / kSide; y * kSide < seen.high.y; ++y) {
    for (int x = seen.low.x / kSide; x * kSide < seen.high.x; ++x) {
      const int index = y * count_.x + x;
      std::uint64_t& so_far = now_[static_cast<std::size_t>(index)];
      so_far = hash_combine(so_far, drawn) | 1U;
    }
  }
}

std::vector<PixelBox> TileDigests::changed() const {
  std::vector<bool> chosen(now_.size(), true);
  for (std::size_t i = 0; i < before_.size(); ++i) chosen[i] = now_[i] != before_[i];
  return boxes_of(chosen);
}

std::vector<PixelBox> TileDigests::covered() const {
  std::vector<bool> chosen(now_.size());
  for (std::size_t i = 0; i < now_.size(); ++i) chosen[i] = now_[i] != 0;
  return boxes_of(chosen);
}

// Each run of a row joins the box above it, if that is as wide.
std::vector<PixelBox> TileDigests::boxes_of(const std::vector<bool>& chosen) const {
  std::vector<PixelBox> boxes;
  auto row = chosen.begin();
  for (int y = 0; y < count_.y; ++y, row += count_.x) {
    const auto end = row + count_.x;
    for (auto first = std::find(row, end, true); first != end;) {
      const auto gap = std::find(first, end, false);
      const PixelBox run =
          PixelBox{glm::ivec2(first - row, y) * kSide, glm::ivec2(gap - row, y + 1) * kSide}.within(
              {{}, size_});
      const auto above = std::ranges::find_if(boxes, [&run](const PixelBox& box) {
        return box.high == glm::ivec2(run.high.x, run.low.y) && box.low.x == run.low.x;
      });
      if (above == boxes.end()) {
        boxes.push_back(run);
      } else {
        above->high = run.high;
      }
      first = std::find(gap, end, true);
    }
  }
  return boxes;
}

}  // namespace plusone::gfx
