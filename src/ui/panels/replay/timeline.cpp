#include "ui/panels/replay/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "ui/kit/fight_colours.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/replay/key_buttons.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

// Marks closer than this would only paint over each other.
constexpr float kMarkPitch = 3;

constexpr auto kPositionOf = &replay::AttemptMark::position;

int weight_of(const replay::AttemptMark& mark) {
  if (is_success(mark.verdict)) return 2;
  return mark.verdict == Verdict::no_press || mark.verdict == Verdict::no_window ? 0 : 1;
}

std::optional<Control> draw_transport_keys(const Box& row, bool paused, const Bindings& bindings) {
  const std::array<KeyButton, 7> buttons{{
      {paused ? "Play" : "Pause", Control::pause},
      {"Take over", Control::take_over},
      {"Attempt", Control::previous_attempt, Control::next_attempt},
      {"Seek", Control::left, Control::right},
      {"Speed", Control::slower, Control::faster},
      {"Step 1 ms, a frame", Control::step_millisecond, Control::step_frame},
      {"Frame meter", Control::frame_meter},
  }};
  return draw_key_buttons(row, buttons, bindings);
}

}  // namespace

Timeline::Timeline(const replay::Playback& playback, std::string title)
    : playback_(playback), title_(std::move(title)) {
  const auto& marks = playback.marks();
  const auto successes = std::ranges::count_if(marks, is_success, &replay::AttemptMark::verdict);
  if (marks.empty()) {
    tally_ = "No attempts";
  } else if (std::ranges::any_of(marks, is_declared, &replay::AttemptMark::window)) {
    tally_ = fmt::format("{} of {} landed", successes, counted(std::ssize(marks), "window"));
  } else {
    tally_ = fmt::format("{} of {} extended", successes, counted(std::ssize(marks), "finisher"));
  }
}

TimelineRequest Timeline::draw(const Box& box, Transport transport,
                               const Bindings& bindings) const {
  begin_bar("timeline", box);
  const auto row = [&box](float top, float height) {
    return Box::at(box.min + Point(14, top), {box.width() - 28, height});
  };
  draw_heading(row(8, 22), transport);
  const TimelineRequest request{
      .seek = draw_track(row(35, 26)),
      .control = draw_transport_keys(row(67, 28), transport.paused, bindings)};
  ImGui::End();
  return request;
}

float Timeline::share_of(Duration position) const {
  return static_cast<float>(to_seconds(position) / to_seconds(std::max(playback_.length(), kTick)));
}

void Timeline::draw_heading(const Box& row, Transport transport) const {
  const Canvas canvas = Canvas::in_window();
  const Point left = row.point({0, 0.5F});
  canvas.text(left, exact_clock_text(playback_.position()),
              {.font = Font::bold, .anchor = anchor::kLeft});
  // Digits differ in width, and what follows them should stand still.
  std::string widest = exact_clock_text(playback_.length());
  std::ranges::replace_if(
      widest, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  const Box total = canvas.text(left + Point(text_size(widest, Font::bold).x + 6, 0),
                                "/ " + clock_text(playback_.length()),
                                {.colour = colour::kMuted, .anchor = anchor::kLeft});
  const Box speed =
      canvas.text({total.max.x + 14, left.y},
                  fmt::format("{:g}×{}", transport.speed, transport.paused ? "  Paused" : ""),
                  {.font = Font::bold, .colour = colour::kGold, .anchor = anchor::kLeft});
  for (const std::string& words : {title_ + "  ·  " + tally_, tally_}) {
    if (speed.max.x + 14 + text_size(words, Font::small).x > row.max.x) continue;
    canvas.text(row.point({1, 0.5F}), words,
                {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kRight});
    break;
  }
}

// Each loop skips to the next free pixel, so its cost does not grow with the recording.
void Timeline::draw_marks(const Box& track) const {
  const Canvas canvas = Canvas::in_window();
  const Duration pitch = scaled(playback_.length(), kMarkPitch / track.width());
  const auto& breaks = playback_.breaks();
  for (auto at = breaks.begin(); at != breaks.end();
       at = std::upper_bound(at, breaks.end(), *at + pitch)) {
    canvas.line(track.point({share_of(*at), 0}), track.point({share_of(*at), 1}), colour::kLine);
  }
  const auto& marks = playback_.marks();
  for (auto first = marks.begin(); first != marks.end();) {
    // One moment can open several windows, and the one that was tried must not be hidden.
    const auto moment_ends =
        std::ranges::upper_bound(first, marks.end(), first->position, {}, kPositionOf);
    const auto mark = std::ranges::max_element(first, moment_ends, {}, weight_of);
    first = std::ranges::upper_bound(first, marks.end(), mark->position + pitch, {}, kPositionOf);
    // Successes stand taller, so that they differ by more than colour.
    const Point centre = track.point({share_of(mark->position), 0.5F});
    canvas.fill(Box::around(centre, {3, is_success(mark->verdict) ? 20 : 10}),
                verdict_colour(mark->verdict), 1.5F);
    if (mark->perfect) canvas.disc(centre - Point(0, 10), 3, colour::kText);
  }
}

std::optional<Duration> Timeline::draw_track(const Box& track) const {
  const Canvas canvas = Canvas::in_window();
  const float share = share_of(playback_.position());
  canvas.fill(track, colour::kInk, 5);
  if (share > 0) canvas.fill(track.span(0, share), colour::kControl, 5);
  draw_marks(track);
  const Point head = track.point({share, 0.5F});
  canvas.fill(Box::around(head, {7, track.height() + 8}), colour::kInk, 3);
  canvas.fill(Box::around(head, {3, track.height() + 6}), colour::kText, 1.5F);

  ImGui::SetCursorScreenPos(to_imgui(track.min));
  ImGui::InvisibleButton("track", to_imgui(track.size()));
  const float pointed =
      std::clamp((ImGui::GetIO().MousePos.x - track.min.x) / track.width(), 0.0F, 1.0F);
  const Duration position = scaled(playback_.length(), pointed);
  tooltip(exact_clock_text(position));
  if (ImGui::IsItemActive()) return position;
  return std::nullopt;
}

}  // namespace plusone::ui
