// Text that names keys by what they do, as in "Press {attack} three times", so that it is right
// under any binding.
#pragma once

#include <string_view>
#include <vector>

namespace plusone::training {

// The four keys that walk, and the one that swaps weapons. Every other has the name of its move.
inline constexpr std::string_view kWalkKeys = "move";
inline constexpr std::string_view kSwapKey = "swap";

struct Piece {
  // A word, or the name between two braces.
  std::string_view text;
  bool is_key = false;
  bool after_space = false;

  bool operator==(const Piece&) const = default;
};

// The pieces point into `text`. A brace that is never closed is part of a word.
std::vector<Piece> pieces_of(std::string_view text);

}  // namespace plusone::training
