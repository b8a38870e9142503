#include "ui/hud/frame_meter_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "ui/kit/fight_colours.hpp"
#include "ui/kit/menu/screen.hpp"
#include "wording/verdicts.hpp"

namespace plusone::ui {
namespace {

using analysis::FighterState;

constexpr float kMeterPadding = 10;
constexpr float kMeterLine = 17;
constexpr float kWindowLane = 13;
constexpr std::size_t kWindowLanes = 2;
constexpr float kCellHeight = 17;
// A wide meter has its legend beside the foe's line. A narrow one leaves out the clock, and the
// states that it does not show.
constexpr float kWideMeter = 980;
constexpr float kNarrowMeter = 540;

constexpr EnumArray<FighterState, std::string_view> kStateWords{
    {"Startup", "Hit", "Recovery", "Stun", "Down", "Charge", "Stance", "Invuln.", "Free"}};

// A strip of the meter, measured in frames.
struct MeterTrack {
  Box box;
  MeterScale scale;

  float x_of(std::int64_t frame) const {
    return box.min.x + static_cast<float>(frame - scale.first) * scale.pitch;
  }
  std::int64_t end() const {
    return scale.first + static_cast<std::int64_t>(box.width() / scale.pitch);
  }
  // The part of these frames that is in view.
  Box cells(std::int64_t first, std::int64_t count) const {
    return {{x_of(std::clamp(first, scale.first, end())), box.min.y},
            {x_of(std::clamp(first + count, scale.first, end())), box.max.y}};
  }
};

float pixels_a_unit() {
  return ImGui::GetIO().DisplayFramebufferScale.x;
}

void draw_meter_cells(const Canvas& canvas, const MeterTrack& track, const analysis::MeterRun& run,
                      ImU32 ink) {
  const Point gap(1 / pixels_a_unit(), 0);
  // A hit stands out by its shape too.
  const Point reach(0, run.state == FighterState::hit ? 2 : 0);
  const std::int64_t end = std::min(run.first + run.frames, track.end());
  for (std::int64_t frame = std::max(run.first, track.scale.first); frame < end; ++frame) {
    const Box cell = track.cells(frame, 1);
    canvas.fill({cell.min - reach, cell.max + reach - gap}, ink);
  }
}

void draw_run_length(const Canvas& canvas, const MeterTrack& track, const analysis::MeterRun& run,
                     std::int64_t length) {
  const Box all = track.cells(run.first, run.frames);
  const std::string count = std::to_string(length);
  const float width = text_size(count, Font::caption).x + 3;
  if (run.state == FighterState::hit || width > all.width()) return;
  const Box ground{{all.max.x - width, all.min.y}, all.max - Point(1 / pixels_a_unit(), 0)};
  canvas.fill(ground, state_colour(run.state));
  const ImU32 ink = run.state == FighterState::free ? colour::kMuted : colour::kInk;
  canvas.text(ground.centre(), count, {Font::caption, ink, anchor::kCentre});
}

void draw_meter_row(const Canvas& canvas, const MeterTrack& track, const analysis::MeterRow& row) {
  const analysis::MeterRun blank{FighterState::free, 0, track.end()};
  draw_meter_cells(canvas, track, blank, faded(colour::kControl, 0.6F));
  std::int64_t hit_cells = 0;
  for (const analysis::MeterRun& run : row.runs) {
    draw_meter_cells(canvas, track, run, state_colour(run.state));
    // A hit's cell is the first of its recovery.
    const std::int64_t length = run.frames + (run.state == FighterState::recovery ? hit_cells : 0);
    hit_cells = run.state == FighterState::hit ? run.frames : 0;
    const bool is_the_rest = run.state == FighterState::free && &run == &row.runs.back();
    if (!is_the_rest) draw_run_length(canvas, track, run, length);
  }
}

bool is_clear_of(const std::vector<Box>& boxes, const Box& box) {
  return std::ranges::none_of(boxes, [&](const Box& other) { return other.overlaps(box); });
}

// Inside the band or beside it, wherever nothing runs through it. Empty if there is no such place.
Box place_for_label(const Box& band, float width, const Box& track, const std::vector<Box>& taken) {
  const float inside = width <= band.width() ? band.min.x : band.max.x;
  constexpr float kFurthest = 40;
  for (const float left : {inside, band.max.x, band.min.x - width, band.max.x + kFurthest / 2,
                           band.max.x + kFurthest}) {
    const Box label = Box::at({left, band.min.y}, {width, band.height()});
    if (track.holds(label) && is_clear_of(taken, label)) return label;
  }
  return {};
}

// Each takes the lowest lane that has room for it. The minor ones choose last.
void draw_meter_windows(const Canvas& canvas, const MeterTrack& track,
                        const analysis::FrameMeter& meter) {
  std::vector<analysis::MeterWindow> windows = meter.windows;
  std::ranges::stable_sort(windows, {}, &analysis::MeterWindow::minor);
  std::vector<Box> taken;
  for (const analysis::MeterWindow& window : windows) {
    Box band = track.cells(window.first, std::max<std::int64_t>(window.frames, 1));
    band.min.y = band.max.y - kWindowLane + 1;
    for (std::size_t lane = 1; lane < kWindowLanes && !is_clear_of(taken, band); ++lane)
      band = band.moved({0, -kWindowLane});
    if (band.empty() || !is_clear_of(taken, band)) continue;
    const ImU32 ink = is_success(window.verdict) ? colour::kGold : colour::kText;
    canvas.fill(band, faded(ink, window.minor ? 0.1F : 0.25F));
    canvas.outline(band, faded(ink, window.minor ? 0.35F : 0.9F));

    std::vector<Box> in_the_way = taken;
    for (const analysis::MeterPress& press : meter.presses)
      in_the_way.push_back(track.cells(press.frame, 1));
    const std::string words = fmt::format("{}, {} F", window.title, window.frames);
    const Box label =
        place_for_label(band, text_size(words, Font::caption).x + 8, track.box, in_the_way);
    taken.insert(taken.end(), {band, label});
    if (label.empty()) continue;
    canvas.text(label.centre(), words,
                {Font::caption, window.minor ? colour::kMuted : ink, anchor::kCentre});
  }
}

// From the newest, so that it is an older label that gives way.
void draw_meter_presses(const Canvas& canvas, const MeterTrack& track, float foot,
                        const analysis::FrameMeter& meter,
                        const std::function<std::string(Move)>& key_of) {
  float free_until = track.box.max.x;
  for (std::size_t left_over = meter.presses.size(); left_over > 0; --left_over) {
    const analysis::MeterPress& press = meter.presses[left_over - 1];
    const Box cell = track.cells(press.frame, 1);
    if (cell.empty()) continue;
    const ImU32 ink = press.attempt ? verdict_colour(press.attempt->verdict) : colour::kText;
    const float x = cell.centre().x;
    canvas.fill({{x - 1, track.box.max.y - 2}, {x + 1, foot}},
                faded(ink, press.attempt ? 1 : 0.6F));
    const std::string key = key_of(press.move);
    const float half_key = text_size(key, Font::caption).x / 2;
    std::string words = press.attempt ? key + "  " + verdict_text(*press.attempt) : key;
    const float width = text_size(words, Font::caption).x;
    float left = std::max(x - half_key, track.box.min.x);
    // A verdict is worth moving aside for.
    if (press.attempt) left = std::min(left, free_until - width);
    if (left + width > free_until || left + width < x || left < track.box.min.x) continue;
    canvas.text({left, track.box.centre().y - 1}, words, {Font::caption, ink, anchor::kLeft});
    free_until = left - 3;
  }
}

// Ends at the right of `line`, and returns where it begins.
float draw_meter_legend(const Canvas& canvas, const Box& line, const analysis::FrameMeter& meter) {
  const auto is_shown = [&meter](FighterState state) {
    return std::ranges::count(meter.player.runs, state, &analysis::MeterRun::state) > 0 ||
           std::ranges::count(meter.foe.runs, state, &analysis::MeterRun::state) > 0;
  };
  float x = line.max.x;
  for (std::size_t index = kStateWords.items.size(); index-- > 0;) {
    const auto state = static_cast<FighterState>(index);
    if (line.width() < kNarrowMeter && !is_shown(state)) continue;
    const Box words = canvas.text({x, line.centre().y}, kStateWords[state],
                                  {Font::caption, colour::kMuted, anchor::kRight});
    const Box swatch = Box::around({words.min.x - 6, line.centre().y}, {6, 11});
    canvas.fill(swatch, state_colour(state));
    x = swatch.min.x - 8;
  }
  return x;
}

void draw_meter_line(const Canvas& canvas, const Box& line, const analysis::MeterRow& row) {
  constexpr float kWidestName = 110;
  const Box name = canvas.text(line.point({0, 0.5F}), fitted(row.name, Font::small, kWidestName),
                               {Font::small, colour::kGold, anchor::kLeft});
  canvas.text_within(line, {name.max.x + 10, line.centre().y}, meter_line(row),
                     {Font::small, colour::kText, anchor::kLeft});
}

}  // namespace

Colour state_colour(FighterState state) {
  constexpr EnumArray<FighterState, Colour> kColours{
      {colour::kGood, colour::kBad, colour::kEarly, colour::kGold, colour::kKnockdown,
       colour::kLate, colour::kMuted, colour::kText, colour::kLine}};
  return kColours[state];
}

float frame_meter_height(float width) {
  const float lines = width < kWideMeter ? 4 : 3;
  return lines * kMeterLine + kWindowLanes * kWindowLane + 2 * kCellHeight + 16;
}

MeterScale meter_scale(const analysis::FrameMeter& meter, float width, float pixels) {
  constexpr std::array<float, 3> kPitches{6, 4, 3};
  std::int64_t end = meter.frames;
  for (const analysis::MeterWindow& window : meter.windows)
    end = std::max(end, window.first + window.frames);
  MeterScale scale;
  std::int64_t room = 0;
  for (const float pitch : kPitches) {
    scale.pitch = std::max(2.0F, std::round(pitch * pixels)) / pixels;
    room = static_cast<std::int64_t>(width / scale.pitch);
    if (end <= room) return scale;
  }
  scale.first = std::min(end - room, meter.frames - room / 2);
  // What is read afterwards is the last press, and not the end of the fall that followed.
  if (meter.still && !meter.presses.empty())
    scale.first = std::min(scale.first, meter.presses.back().frame - 2 * room / 3);
  scale.first = std::max<std::int64_t>(scale.first, 0);
  return scale;
}

std::string meter_line(const analysis::MeterRow& row) {
  std::string line;
  if (const auto& move = row.last_move) {
    line = fmt::format("{}   Startup {} F   Recovery {} F   ", move->title, move->startup,
                       move->recovery);
  }
  if (row.advantage) line += fmt::format("Advantage {:+} F", *row.advantage);
  return line;
}

void draw_frame_meter(const Box& box, const analysis::FrameMeter& meter, const MoveKeys& keys,
                      const Bindings& bindings) {
  const Canvas canvas = Canvas::over_scene();
  canvas.plate(box);
  const Clip clip(canvas, box);
  const float left = std::round((box.min.x + kMeterPadding) * pixels_a_unit()) / pixels_a_unit();
  const float width = box.max.x - kMeterPadding - left;
  const MeterScale scale = meter_scale(meter, width, pixels_a_unit());
  float y = box.min.y + 4;
  const auto next_strip = [&](float height, float gap = 0) {
    y += height + gap;
    return Box::at({left, y - height}, {width, height});
  };

  Box heading = next_strip(kMeterLine);
  if (width >= kNarrowMeter) {
    const std::string clock = meter.still ? "" : fmt::format("Frame {} at ", meter.frames);
    const Box words =
        canvas.text(heading.point({1, 0.5F}), fmt::format("{}{:g} fps", clock, meter.fps),
                    {Font::small, colour::kMuted, anchor::kRight});
    heading.max.x = words.min.x - 8;
  }
  if (meter.frames == 0) {
    canvas.text_within(heading, heading.point({0, 0.5F}),
                       "The frame meter starts with the next move.",
                       {Font::small, colour::kMuted, anchor::kLeft});
  }
  draw_meter_line(canvas, heading, meter.player);
  const MeterTrack presses{next_strip(kMeterLine), scale};
  draw_meter_windows(canvas, {next_strip(kWindowLanes * kWindowLane), scale}, meter);
  draw_meter_presses(canvas, presses, y + 2, meter,
                     [&](Move move) { return keys.label(bindings, move); });
  draw_meter_row(canvas, {next_strip(kCellHeight, 3), scale}, meter.player);
  draw_meter_row(canvas, {next_strip(kCellHeight, 3), scale}, meter.foe);
  Box footing = next_strip(kMeterLine, 2);
  if (box.width() < kWideMeter) {
    draw_meter_legend(canvas, next_strip(kMeterLine), meter);
  } else {
    footing.max.x = draw_meter_legend(canvas, footing, meter);
  }
  draw_meter_line(canvas, footing, meter.foe);
}

}  // namespace plusone::ui
