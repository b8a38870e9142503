#include "ui/panels/window_diagram.hpp"

#include <fmt/format.h>

#include "sim/timing/reachable.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

std::string range_text(Window window) {
  return fmt::format("{:.0f} to {:.0f} ms", to_milliseconds(window.open),
                     to_milliseconds(window.close));
}

}  // namespace

void draw_window_diagram(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                         Proficiency proficiency, bool n_plus_two) {
  if (stun <= Duration::zero()) {
    note("No stun, so no window.");
    return;
  }
  const Box bar = reserve({0, 14});
  const Canvas canvas = Canvas::in_window();
  const auto mark = [&](Window window, ImU32 colour) {
    const auto share = [stun](Duration time) {
      return static_cast<float>(to_seconds(time) / to_seconds(stun));
    };
    canvas.fill(bar.span(share(window.open), share(window.close)), colour, 2);
  };
  canvas.fill(bar, colour::kControl, 4);

  if (const auto window = n_plus_one_window(tuning, weapon, stun, proficiency)) {
    const ImU32 cue = colour::of(cue_for(tuning, *window));
    mark(*window, cue);
    mark(perfect_part(tuning, weapon, stun, *window), colour::kText);
    readout(fmt::format("{} of {:.0f}", range_text(*window), to_milliseconds(stun)),
            fmt::format("{:.0f} ms wide", to_milliseconds(window->width())), cue);
  } else {
    note("N+1 is off.");
  }
  if (n_plus_two) {
    const Window first = n_plus_two_part(tuning, weapon, stun, NPlusTwoHit::first);
    const Window second = n_plus_two_part(tuning, weapon, stun, NPlusTwoHit::second);
    mark(first, colour::kKnockdown);
    mark(second, colour::kKnockdown);
    readout("N+2", range_text(first) + ", " + range_text(second), colour::kKnockdown);
  }
}

}  // namespace plusone::ui
