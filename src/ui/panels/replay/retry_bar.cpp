#include "ui/panels/replay/retry_bar.hpp"

#include <fmt/format.h>

#include "ui/kit/fight_colours.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/panels/replay/key_buttons.hpp"

namespace plusone::ui {
namespace {

// The newest first, and as many as fit.
void draw_retry_tries(const Box& row, std::span<const RetryTry> tries) {
  const Canvas canvas = Canvas::in_window();
  float x = row.min.x;
  for (std::size_t number = tries.size(); number > 0; --number) {
    const RetryTry& each = tries[number - 1];
    const std::string words = fmt::format("Try {}: {}", number, each.words);
    const Box chip = Box::at({x, row.min.y}, {text_size(words, Font::small).x + 16, row.height()});
    if (chip.max.x > row.max.x) return;
    const ImU32 ink = verdict_colour(each.verdict);
    canvas.fill(chip, faded(ink, 0.2F), 5);
    if (number == tries.size()) canvas.outline(chip, ink, 5);
    canvas.text(chip.centre(), words, {Font::small, colour::kText, anchor::kCentre});
    x = chip.max.x + 6;
  }
}

}  // namespace

std::optional<Control> draw_retry_bar(const Box& box, const RetryView& view,
                                      const Bindings& bindings) {
  begin_bar("retry", box);
  const auto line = [&box](float top, float height) {
    return Box::at(box.min + Point(14, top), {box.width() - 28, height});
  };
  const auto write = [](const Box& room, const std::string& words, Font font, ImU32 ink) {
    Canvas::in_window().text(room.point({0, 0.5F}), fitted(words, font, room.width()),
                             {font, ink, anchor::kLeft});
  };
  write(line(6, 22), view.heading, Font::bold, colour::kText);
  if (view.tries.empty()) write(line(31, 22), view.advice, Font::small, colour::kMuted);
  draw_retry_tries(line(31, 22), view.tries);
  std::vector<KeyButton> buttons{{"Again", Control::reset},
                                 {"Watch the miss", Control::dismiss},
                                 {"Speed", Control::slower, Control::faster},
                                 {"Frame meter", Control::frame_meter}};
  if (view.has_next) buttons.insert(buttons.begin(), {"Next miss", Control::confirm});
  const std::optional<Control> asked = draw_key_buttons(line(56, 28), buttons, bindings);
  ImGui::End();
  return asked;
}

}  // namespace plusone::ui
