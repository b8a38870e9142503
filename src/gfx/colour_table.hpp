// Few colours that stand for many.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace plusone::gfx {

using Rgb = std::array<std::uint8_t, 3>;

// Squared, and weighted as the eye weighs the channels. One step in all three is 9.
int colour_gap(Rgb a, Rgb b);

// At most `most` colours that are near all the samples: the group with the largest error is split
// until there are enough.
std::vector<Rgb> typical_colours(std::vector<Rgb> samples, std::size_t most);

// Finds the nearest of up to 255 colours, and remembers the answer for all that look alike.
class ColourTable {
 public:
  explicit ColourTable(std::vector<Rgb> colours = {});

  std::span<const Rgb> colours() const { return colours_; }
  // The table must not be empty.
  std::uint8_t nearest(Rgb colour);

 private:
  std::vector<Rgb> colours_;
  std::vector<std::uint8_t> known_;
};

}  // namespace plusone::gfx
