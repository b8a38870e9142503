#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/random.hpp"

namespace plusone {

struct Dice {
  static constexpr int kMostDice = 100;
  static constexpr int kLargestFigure = 1000;

  int count = 1;
  int sides = 1;
  int bonus = 0;

  bool operator==(const Dice&) const = default;
};

// Reads "2d8+4", "d6", "1D4 - 1" or a plain "5".
std::optional<Dice> parse_dice(std::string_view text);
std::string to_text(Dice dice);
double mean_of(Dice dice);
// Never below zero.
int roll(Dice dice, Random& random);

}  // namespace plusone
