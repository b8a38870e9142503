#include "sim/rules/dice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/words.hpp"

namespace plusone {
namespace {

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

bool take_symbol(std::string_view& text, char symbol) {
  skip_spaces(text);
  if (text.empty() || lower_letter(text[0]) != symbol) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<int> take_figure(std::string_view& text) {
  skip_spaces(text);
  int figure = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), figure);
  if (error != std::errc() || figure < 0 || figure > Dice::kLargestFigure) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return figure;
}

std::optional<int> take_bonus(std::string_view& text) {
  if (take_symbol(text, '+')) return take_figure(text);
  if (!take_symbol(text, '-')) return 0;
  const auto figure = take_figure(text);
  return figure ? std::optional(-*figure) : std::nullopt;
}

}  // namespace

std::optional<Dice> parse_dice(std::string_view text) {
  const auto count = take_figure(text);
  if (!take_symbol(text, 'd')) {
    return count && text.empty() ? std::optional(Dice{0, 1, *count}) : std::nullopt;
  }
  const auto sides = take_figure(text);
  const auto bonus = take_bonus(text);
  skip_spaces(text);
  if (!sides || !bonus || !text.empty()) return std::nullopt;
  if (*sides < 1 || count == 0 || count > Dice::kMostDice) return std::nullopt;
  return Dice{count.value_or(1), *sides, *bonus};
}

std::string to_text(Dice dice) {
  if (dice.count == 0) return fmt::format("{}", dice.bonus);
  if (dice.bonus == 0) return fmt::format("{}d{}", dice.count, dice.sides);
  return fmt::format("{}d{}{:+}", dice.count, dice.sides, dice.bonus);
}

double mean_of(Dice dice) {
  return dice.count * (dice.sides + 1) / 2.0 + dice.bonus;
}

int roll(Dice dice, Random& random) {
  int total = dice.bonus;
  for (int i = 0; i < dice.count; ++i) total += random.die(dice.sides);
  return std::max(0, total);
}

}  // namespace plusone
