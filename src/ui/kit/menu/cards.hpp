#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

struct Card {
  std::string title;
  // A word or two at the top right, such as "1 v 4" or "Locked".
  std::string badge;
  // Wraps, and is cut off at the card's edge.
  std::string text;
  ImU32 accent = colour::kGold;
  // A disabled card can be selected, so that it can be read, but not chosen.
  bool enabled = true;
  std::function<void()> choose;
  // Draws more into the room under the text.
  std::function<void(const Canvas&, const Box&)> decorate;
};

void draw_card(const Canvas& canvas, const Card& card, const Box& box, bool selected);

// Cards in lines of `columns`: the arrows select and Enter chooses. It scrolls by lines.
class CardGrid {
 public:
  explicit CardGrid(std::size_t columns = 1) : columns_(columns) {}

  // Returns whether it used the key. Left and right are free in a single column, and up and down
  // in a single line.
  bool press(Control control, const std::vector<Card>& cards);
  // Also carries out what the mouse does. Cards are lower than `tallest` if that lets all be seen,
  // but never lower than `lowest`.
  void draw(const Screen& screen, const Box& box, const std::vector<Card>& cards, float lowest,
            float tallest);

  std::size_t selected() const { return selected_; }
  void select(std::size_t card) { selected_ = card; }

 private:
  std::size_t lines_for(std::size_t cards) const { return (cards + columns_ - 1) / columns_; }

  std::size_t columns_;
  std::size_t selected_ = 0;
  std::size_t first_line_ = 0;
};

}  // namespace plusone::ui
