#include "ui/hud/press_strip.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/stats/summary_text.hpp"
#include "sim/timing/target_platform.hpp"
#include "view/common/messages.hpp"

namespace plusone::ui {
namespace {

// The window is the middle third of the track.
float strip_share(double place) {
  return static_cast<float>(std::clamp((place + 1) / 3, 0.0, 1.0));
}

std::optional<Duration> skill_press_of(const analysis::AttemptRecord& record) {
  return record.attempt.press ? record.attempt.press : analysis::press_beyond_grace(record);
}

// A press is judged on a frame, so each of the window's frames gets a frame's width. Otherwise a
// window of one frame would have none.
Window strip_window(const analysis::AttemptRecord& record) {
  const Window window = *record.attempt.window;
  const TargetRules target = record.tuning ? record.tuning->target : TargetRules{};
  const std::optional<FrameRange> frames = frames_in(target, window);
  if (!frames || frames->count() == 0) return window;
  const Duration half = frame_time(target, 1) / 2;
  return {frame_time(target, frames->first) - half, frame_time(target, frames->last) + half};
}

bool has_designers_window(const Tuning& tuning) {
  return std::ranges::any_of(declared_windows(tuning), [&](const WindowSpec& window) {
    return !view::answer_in(tuning, id_of(tuning, window));
  });
}

}  // namespace

ImU32 mark_colour(analysis::Mark mark) {
  const EnumArray<analysis::Mark, ImU32> kColours{
      {colour::kGold, colour::kGood, colour::kEarly, colour::kLate, colour::kMuted}};
  return kColours[mark];
}

StripContent strip_content(std::span<const analysis::AttemptRecord> records) {
  analysis::Selection last;
  for (auto record = records.rbegin(); record != records.rend() && last.size() < kStripPresses;
       ++record) {
    if (!record->attempt.window || !skill_press_of(*record) || !record->speed) continue;
    if (last.empty() || record->speed == last.front()->speed) last.push_back(&*record);
  }
  if (last.empty()) return {};
  std::ranges::reverse(last);

  StripContent content;
  for (const analysis::AttemptRecord* record : last) {
    const Attempt& attempt = record->attempt;
    const Window window = strip_window(*record);
    content.ticks.push_back({to_seconds(*skill_press_of(*record) - window.open) /
                                 to_seconds(std::max(window.width(), kTick)),
                             analysis::mark_of(attempt)});
  }
  const analysis::Summary summary = analysis::summarise(last);
  content.tally = fmt::format("{} of {} landed", summary.extended(), summary.attempts);
  // The strip follows the window that was played last, so with several it must say which.
  if (const SharedTuning& tuning = last.back()->tuning;
      tuning && (is_declared(last.back()->attempt.id) || has_designers_window(*tuning)))
    content.tally = view::short_title(*tuning, last.back()->attempt.id) + ": " + content.tally;
  if (!last.back()->at_full_speed()) content.tally += fmt::format(" at {:g}×", *last.back()->speed);
  if (summary.beyond_grace > 0) {
    content.tally += fmt::format(", {} far too late", summary.beyond_grace);
  }
  if (!summary.error_ms.mean) return content;
  content.error = fmt::format("{:+} ", std::lround(*summary.error_ms.mean));
  if (summary.error_ms.sd) content.error += fmt::format("± {:.0f} ", *summary.error_ms.sd);
  content.error += "ms";
  return content;
}

void draw_press_strip(const Canvas& canvas, const Box& box, const StripContent& content) {
  if (content.ticks.empty()) return;
  canvas.plate(box);
  const Box inner{box.min + Point(12, 3), box.max - Point(12, 6)};
  const Box error = canvas.text(inner.point({1, 0}), content.error,
                                {Font::small, colour::kText, anchor::kTopRight});
  canvas.text(inner.min, fitted(content.tally, Font::small, error.min.x - 6 - inner.min.x),
              {Font::small, colour::kText});

  // The labels stand beside the track, where no tick can reach them.
  const Box row{inner.min + Point(0, 18), inner.max};
  const Box early =
      canvas.text(row.point({0, 0.5F}), "early", {Font::small, colour::kMuted, anchor::kLeft});
  const Box late =
      canvas.text(row.point({1, 0.5F}), "late", {Font::small, colour::kMuted, anchor::kRight});
  const Point margin(std::max(early.width(), late.width()) + 9, 0);
  const Box track{row.min + margin, row.max - margin};
  canvas.fill(track, colour::kInk, 3);
  canvas.fill(track.span(strip_share(0), strip_share(1)), faded(colour::kGood, 0.2F));

  std::size_t age = content.ticks.size();
  for (const StripTick& tick : content.ticks) {
    const float fresh = 1 - static_cast<float>(--age) / kStripPresses;
    const Point at = track.point({strip_share(tick.place), 0.5F});
    const ImU32 ink = mark_colour(tick.mark);
    if (age > 0) {
      canvas.fill(Box::around(at, {2, track.height() * (0.35F + 0.45F * fresh)}),
                  faded(ink, 0.3F + 0.6F * fresh));
    } else {
      canvas.fill(Box::around(at, {7, track.height() + 6}), colour::kInk, 3);
      canvas.fill(Box::around(at, {4, track.height() + 4}), ink, 2);
    }
  }
}

}  // namespace plusone::ui
