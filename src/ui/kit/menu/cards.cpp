#include "ui/kit/menu/cards.hpp"

#include <algorithm>
#include <cmath>

#include "ui/kit/menu/rows.hpp"

namespace plusone::ui {
namespace {

constexpr float kCardGap = 8;

void choose_card(const Card& card) {
  if (card.enabled && card.choose) card.choose();
}

}  // namespace

void draw_card(const Canvas& canvas, const Card& card, const Box& box, bool selected) {
  canvas.fill(box, colour::kPanel, 10);
  draw_selectable(canvas, box, selected, 10);
  if (!selected) canvas.outline(box, colour::kLine, 10);
  canvas.fill({box.min + Point(8, 11), {box.min.x + 11, box.max.y - 11}},
              faded(card.accent, selected ? 1 : 0.45F), 2);

  const float above = std::clamp(std::round(box.height() / 2) - 26, 6.0F, 12.0F);
  const Box inner{box.min + Point(21, above), box.max - Point(14, 6)};
  const Box badge =
      canvas.text(inner.point({1, 0}) + Point(0, 2), card.badge,
                  {.font = Font::caption, .colour = card.accent, .anchor = anchor::kTopRight});
  canvas.text(inner.min, fitted(card.title, Font::bold, badge.min.x - inner.min.x - 8),
              {.font = Font::bold, .colour = card.enabled ? colour::kText : colour::kMuted});

  // Whole lines only.
  const Point top = inner.min + Point(0, 21);
  const float line = font_size(Font::small);
  const float bottom = top.y + std::floor((inner.max.y - top.y) / line) * line;
  const Box text = canvas.text_within({top, {box.max.x, bottom}}, top, card.text,
                                      {.font = Font::small,
                                       .colour = selected ? colour::kText : colour::kMuted,
                                       .wrap_width = inner.width()});
  if (card.decorate) card.decorate(canvas, {{inner.min.x, text.max.y + 6}, inner.max});
}

bool CardGrid::press(Control control, const std::vector<Card>& cards) {
  if (cards.empty()) return false;
  selected_ = std::min(selected_, cards.size() - 1);
  const std::size_t lines = lines_for(cards.size());
  if (confirms(control)) {
    choose_card(cards[selected_]);
  } else if ((control == Control::left || control == Control::right) && columns_ > 1) {
    selected_ = stepped(selected_, control == Control::left ? -1 : 1, cards.size());
  } else if ((control == Control::up || control == Control::down) && lines > 1) {
    const std::size_t line = stepped(selected_ / columns_, control == Control::up ? -1 : 1, lines);
    selected_ = std::min(line * columns_ + selected_ % columns_, cards.size() - 1);
  } else if (control == Control::to_start || control == Control::to_end) {
    selected_ = control == Control::to_start ? 0 : cards.size() - 1;
  } else {
    return false;
  }
  return true;
}

void CardGrid::draw(const Screen& screen, const Box& box, const std::vector<Card>& cards,
                    float lowest, float tallest) {
  if (cards.empty()) return;
  const float wheel = screen.pointer(box).wheel;
  if (wheel > 0 && selected_ >= columns_) selected_ -= columns_;
  if (wheel < 0) selected_ += columns_;
  selected_ = std::min(selected_, cards.size() - 1);

  const std::size_t lines = lines_for(cards.size());
  const Point room = box.size() + kCardGap;
  const Point pitch(std::floor(room.x / static_cast<float>(columns_)),
                    std::clamp(std::floor(room.y / static_cast<float>(lines)), lowest + kCardGap,
                               tallest + kCardGap));
  const auto shown = std::clamp<std::size_t>(static_cast<std::size_t>(room.y / pitch.y), 1, lines);
  const std::size_t line = selected_ / columns_;
  first_line_ = std::min({first_line_, line, lines - shown});
  if (line >= first_line_ + shown) first_line_ = line + 1 - shown;
  draw_scroll_mark(screen.canvas(), box, first_line_, shown, lines);

  bool clicked = false;
  const std::size_t lit = selected_;
  const std::size_t end = std::min(cards.size(), (first_line_ + shown) * columns_);
  for (std::size_t i = first_line_ * columns_; i < end; ++i) {
    const std::size_t down = i / columns_ - first_line_;
    const Box place = Box::at(box.min + pitch * Point(i % columns_, down), pitch - kCardGap);
    const Pointer pointer = screen.pointer(place);
    if (pointer.moved) selected_ = i;
    clicked = clicked || pointer.clicked;
    draw_card(screen.canvas(), cards[i], place, i == lit);
  }
  if (clicked) choose_card(cards[selected_]);
}

}  // namespace plusone::ui
