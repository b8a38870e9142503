#include "ui/kit/menu/rows.hpp"

#include <algorithm>

namespace plusone::ui {
namespace {

constexpr float kRowGap = 4;
constexpr float kRowHeadingRoom = 25;
constexpr float kRowPadding = 12;
constexpr float kArrowRoom = 24;

void use_row(const Row& row, int step) {
  if (!row.enabled) return;
  if (step == 0 && row.choose) {
    row.choose();
  } else if (row.change) {
    row.change(step == 0 ? 1 : step);
  }
}

// One past the last row that fits, counting from `first`.
std::size_t end_of_shown(const std::vector<Row>& rows, std::size_t first, float room, float pitch) {
  std::size_t end = first;
  for (room += kRowGap; end < rows.size(); ++end) {
    room -= pitch + (rows[end].heading.empty() ? 0 : kRowHeadingRoom);
    if (room < 0 && end > first) break;
  }
  return end;
}

Box value_box(const Box& row) {
  return {row.point({0.42F, 0}), row.max - Point(2, 0)};
}

Box arrow_box(const Box& row, int step) {
  const Box value = value_box(row);
  return Box::at({step < 0 ? value.min.x : value.max.x - kArrowRoom, row.min.y},
                 {kArrowRoom, row.height()});
}

void draw_chevron(const Canvas& canvas, Point centre, int step, ImU32 ink) {
  const Point tip = centre + Point(2.5F * static_cast<float>(step), 0);
  for (const float arm : {-5.0F, 5.0F}) {
    canvas.line(tip, tip + Point(-5 * static_cast<float>(step), arm), ink, 2);
  }
}

void draw_row_value(const Screen& screen, const Row& row, const Box& box, bool selected) {
  const Canvas& canvas = screen.canvas();
  ImU32 ink = selected ? colour::kGold : colour::kText;
  if (!row.enabled) ink = colour::kMuted;
  if (!row.change) {
    canvas.text(box.point({1, 0.5F}) - Point(kRowPadding, 0), row.value,
                {.colour = ink, .anchor = anchor::kRight});
    return;
  }
  const Box value = value_box(box);
  canvas.text(value.centre(), fitted(row.value, Font::bold, value.width() - 2 * kArrowRoom + 6),
              {.font = Font::bold, .colour = ink, .anchor = anchor::kCentre});
  for (const int step : {-1, 1}) {
    draw_chevron(canvas, arrow_box(box, step).centre(), step,
                 selected && row.enabled ? colour::kGold : colour::kLine);
  }
}

void draw_list_row(const Screen& screen, const Row& row, const Box& box, bool selected,
                   const RowLook& look) {
  const Canvas& canvas = screen.canvas();
  draw_selectable(canvas, box, selected, 7);
  ImU32 ink = row.enabled ? colour::kText : colour::kMuted;
  if (row.primary && row.enabled) {
    canvas.fill(box, selected ? colour::kGold : faded(colour::kGold, 0.16F), 7);
    ink = selected ? colour::kInk : colour::kGold;
  }
  const bool noted = look.with_notes && !row.note.empty();
  const Font font = row.primary && look.font == Font::body ? Font::bold : look.font;
  const float inset = noted ? kRowPadding + 6 : kRowPadding;
  const float end = row.change ? value_box(box).min.x
                               : box.max.x - kRowPadding - text_size(row.value, Font::body).x;
  const Point left = box.point({0, 0.5F}) + Point(inset, 0);
  canvas.text(left - Point(0, noted ? 9 : 0), fitted(row.label, font, end - left.x),
              {.font = font, .colour = ink, .anchor = anchor::kLeft});
  if (noted) {
    canvas.text(left + Point(0, 12), fitted(row.note, Font::small, end - left.x),
                {.font = Font::small, .colour = faded(ink, 0.68F), .anchor = anchor::kLeft});
  }
  draw_row_value(screen, row, box, selected);
  if (row.decorate) row.decorate(screen, box, selected);
}

int step_under_pointer(const Screen& screen, const Row& row, const Box& box) {
  if (!row.change) return 0;
  if (screen.pointer(arrow_box(box, -1).grown(4)).over) return -1;
  return screen.pointer(value_box(box)).over ? 1 : 0;
}

}  // namespace

bool RowList::press(Control control, const std::vector<Row>& rows) {
  if (rows.empty()) return false;
  selected_ = std::min(selected_, rows.size() - 1);
  switch (control) {
    case Control::up: selected_ = stepped(selected_, -1, rows.size()); return true;
    case Control::down: selected_ = stepped(selected_, 1, rows.size()); return true;
    case Control::to_start: selected_ = 0; return true;
    case Control::to_end: selected_ = rows.size() - 1; return true;
    case Control::left: use_row(rows[selected_], -1); return true;
    case Control::right: use_row(rows[selected_], 1); return true;
    default:
      if (confirms(control)) use_row(rows[selected_], 0);
      return confirms(control);
  }
}

void RowList::draw(const Screen& screen, const Box& box, const std::vector<Row>& rows,
                   const RowLook& look) {
  if (rows.empty()) return;
  selected_ = std::min(selected_, rows.size() - 1);
  const float wheel = screen.pointer(box).wheel;
  if (wheel > 0 && selected_ > 0) --selected_;
  if (wheel < 0 && selected_ + 1 < rows.size()) ++selected_;

  const auto end_from = [&](std::size_t first) {
    return end_of_shown(rows, first, box.height(), look.height + kRowGap);
  };
  first_shown_ = std::min(first_shown_, selected_);
  while (end_from(first_shown_) <= selected_) ++first_shown_;
  while (first_shown_ > 0 && end_from(first_shown_ - 1) == rows.size()) --first_shown_;
  const std::size_t end = end_from(first_shown_);
  draw_scroll_mark(screen.canvas(), box, first_shown_, end - first_shown_, rows.size());

  std::optional<int> clicked_step;
  const std::size_t lit = selected_;
  Box place = Box::at(box.min, {box.width(), look.height});
  for (std::size_t i = first_shown_; i < end; ++i) {
    if (!rows[i].heading.empty()) {
      screen.canvas().text(place.min + Point(2, 6), rows[i].heading,
                           {.font = Font::caption, .colour = colour::kGold});
      place = place.moved({0, kRowHeadingRoom});
    }
    const Pointer pointer = screen.pointer(place);
    if (pointer.moved) selected_ = i;
    if (pointer.clicked) clicked_step = step_under_pointer(screen, rows[i], place);
    draw_list_row(screen, rows[i], place, i == lit, look);
    place = place.moved({0, look.height + kRowGap});
  }
  if (clicked_step) use_row(rows[selected_], *clicked_step);
}

std::size_t stepped(std::size_t index, int step, std::size_t count) {
  const auto size = static_cast<std::ptrdiff_t>(count);
  if (size == 0) return 0;
  return static_cast<std::size_t>(((static_cast<std::ptrdiff_t>(index) + step) % size + size) %
                                  size);
}

void draw_scroll_mark(const Canvas& canvas, const Box& list, std::size_t first, std::size_t shown,
                      std::size_t count) {
  if (shown >= count) return;
  const Box track = Box::at({list.max.x + 6, list.min.y}, {4, list.height()});
  const auto share = [count](std::size_t line) {
    return static_cast<float>(line) / static_cast<float>(count);
  };
  canvas.fill(track, colour::kControl, 2);
  canvas.fill({track.point({0, share(first)}), track.point({1, share(first + shown)})},
              colour::kMuted, 2);
}

}  // namespace plusone::ui
