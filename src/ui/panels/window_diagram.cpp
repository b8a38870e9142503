#include "ui/panels/window_diagram.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"
#include "ui/kit/widgets.hpp"
#include "view/common/timing_bar.hpp"

namespace plusone::ui {
namespace {

std::string range_text(Window window) {
  return fmt::format("{:.0f} to {:.0f} ms", to_milliseconds(window.open),
                     to_milliseconds(window.close));
}

std::string_view anchor_words(WindowAnchor anchor) {
  constexpr EnumArray<WindowAnchor, std::string_view> kWords{{"your blow lands", "a blow stuns you",
                                                              "the blow arrives", "you fall",
                                                              "the charge is full"}};
  return kWords[anchor];
}

void draw_frame_rulings(const Box& bar, const view::TimingBar& shown) {
  for (const float share : shown.frames) {
    Canvas::in_window().line(bar.point({share, 0.6F}), bar.point({share, 1}), colour::kInk);
  }
}

void frames_readout(const TargetRules& target, std::string_view name, Window window) {
  const std::optional<FrameRange> frames = frames_in(target, window);
  if (!frames) return;
  const std::string label = fmt::format("{} at {:g} fps", name, target.fps);
  if (frames->count() == 0) {
    readout(label, "no frame", colour::kBad);
  } else if (frames->count() == 1) {
    readout(label, fmt::format("frame {} only", frames->first));
  } else {
    readout(label, fmt::format("{}, {} to {}", counted(frames->count(), "frame"), frames->first,
                               frames->last));
  }
}

}  // namespace

void draw_window_diagram(const Tuning& tuning, WindowId id, const WeaponSpec& weapon,
                         Duration span) {
  const WindowSpec& spec = tuning.windows[id];
  const std::optional<Window> window = window_of(tuning, id, weapon, span);
  if (!window) {
    note("No stun, so no window.");
    return;
  }
  const Move skill = single_move(spec.on).value_or(Move::attack);
  const view::TimingBar shown = view::timing_bar_of(
      tuning, {.stun = span, .window = window, .id = id, .cause = {skill}}, false, kStart);
  const Box bar = reserve({0, 14});
  const Canvas canvas = Canvas::in_window();
  const ImU32 cue = colour::of(cue_for(tuning, *window));
  canvas.fill(bar, colour::kControl, 4);
  Box part = bar.span(shown.window->from, shown.window->to);
  part.min.x = std::min(part.min.x, part.max.x - 2);
  canvas.fill(part, cue, 2);
  draw_frame_rulings(bar, shown);
  if (const std::optional<float> share = shown.landmark)
    canvas.line(bar.point({*share, -0.15F}), bar.point({*share, 1.15F}), colour::kText, 2);
  readout(range_text(*window), fmt::format("{:.0f} ms wide", to_milliseconds(window->width())),
          cue);
  frames_readout(tuning.target, "Window", *window);
  note(fmt::format("Times count from when {}.", anchor_words(spec.anchor.value())));
}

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
    frames_readout(tuning.target, "N+1", *window);
  } else {
    note("N+1 is off.");
  }
  if (n_plus_two) {
    const Window first = n_plus_two_part(tuning, weapon, stun, NPlusTwoHit::first);
    const Window second = n_plus_two_part(tuning, weapon, stun, NPlusTwoHit::second);
    mark(first, colour::kKnockdown);
    mark(second, colour::kKnockdown);
    readout("N+2", range_text(first) + ", " + range_text(second), colour::kKnockdown);
    frames_readout(tuning.target, "First N+2", first);
    frames_readout(tuning.target, "Second N+2", second);
  }
  draw_frame_rulings(bar, view::timing_bar_of(tuning, {.stun = stun}, false, kStart));
}

}  // namespace plusone::ui
