#include "ui/hud/recording_badge.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ui/kit/dock.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {

void draw_recording_badge(Duration length, Duration lit_for, const Bindings& bindings) {
  constexpr float kLightRoom = 20;
  const std::string text =
      fmt::format("REC {} · {}", clock_text(length), bindings.label(Control::record));
  const Point size(text_size(text, Font::caption).x + 1.5F * kLightRoom, kMargin);
  const Box badge = Box::at(window_area().point({0.5F, 1}) - size * Point(0.5F, 1), size);
  const auto beat = static_cast<float>(0.65 + 0.35 * std::cos(to_seconds(lit_for) * 4));
  const Point middle = badge.point({0, 0.5F});

  const Canvas canvas(*ImGui::GetForegroundDrawList());
  canvas.fill(badge, blend(colour::kInk, colour::kBad, 0.55F), 4);
  canvas.fill(Box::around(middle + Point(kLightRoom / 2, 0), {7, 7}), faded(colour::kText, beat),
              3.5F);
  canvas.text(middle + Point(kLightRoom, 0), text,
              {.font = Font::caption, .anchor = anchor::kLeft});
}

}  // namespace plusone::ui
