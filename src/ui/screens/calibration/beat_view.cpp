#include "ui/screens/calibration/beat_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/words.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

using analysis::BeatTest;

constexpr float kBeatRing = 30;
constexpr float kBeatSpacing = 230;
constexpr float kPressDot = 4.5F;

void draw_beat_mark(const Canvas& canvas, Point centre, float opacity) {
  const auto diamond = [&](float reach, ImU32 ink) {
    canvas.list().AddQuadFilled(
        to_imgui(centre - Point(0, reach)), to_imgui(centre + Point(reach, 0)),
        to_imgui(centre + Point(0, reach)), to_imgui(centre - Point(reach, 0)), ink);
  };
  diamond(26, faded(colour::kGold, 0.16F * opacity));
  diamond(19, faded(colour::kGold, opacity));
  diamond(7, faded(colour::kText, opacity));
}

// From a press's error to its place along the plot, which spans one beat.
float plot_share(Duration error) {
  constexpr Duration kMiddle = (Lag::kLeast + Lag::kMost) / 2;
  const double share = 0.5 + to_seconds(error - kMiddle) / to_seconds(BeatTest::kBeat);
  return static_cast<float>(std::clamp(share, 0.0, 1.0));
}

void draw_lag_axis(const Canvas& canvas, const Box& plot) {
  using std::chrono::milliseconds;
  for (Duration tick = milliseconds(-100); tick < Lag::kMost; tick += milliseconds(100)) {
    const bool beat = tick == Duration::zero();
    const Point foot = plot.point({plot_share(tick), 1});
    canvas.line({foot.x, plot.min.y}, foot + Point(0, 4),
                beat ? colour::kMuted : faded(colour::kLine, 0.6F));
    canvas.text(foot + Point(0, 6), beat ? "the beat" : milliseconds_text(tick),
                {Font::small, beat ? colour::kText : colour::kMuted, anchor::kTop});
  }
}

}  // namespace

void draw_beat_track(const Canvas& canvas, const Box& box, Duration time, bool flashes) {
  const Point ring = box.centre();
  const Box lane = Box::around(ring, {box.width(), 2 * kBeatRing + 24});
  canvas.fill(lane, colour::kInk, lane.height() / 2);
  canvas.outline(lane, colour::kLine, lane.height() / 2);
  canvas.line(lane.point({0.04F, 0.5F}), lane.point({0.96F, 0.5F}), colour::kControl, 2);

  const double beats = to_seconds(time - BeatTest::kFirstBeat) / to_seconds(BeatTest::kBeat);
  const double last = std::floor(beats);
  if (flashes && last >= 0) {
    const float glow = std::max(0.0F, 1 - 3 * static_cast<float>(beats - last));
    canvas.disc(ring, kBeatRing, faded(colour::kGold, 0.5F * glow));
    canvas.arc(ring, kBeatRing + 26 * (1 - glow), 0, 1, faded(colour::kGold, glow), 3);
  }
  canvas.arc(ring, kBeatRing, 0, 1, colour::kText, 3);
  for (const float side : {-1.0F, 1.0F}) {
    canvas.line(ring + Point(0, side * kBeatRing), ring + Point(0, side * (kBeatRing + 22)),
                colour::kText, 3);
  }

  const float reach = lane.width() / 2 - kBeatRing;
  for (int ahead = 0; ahead <= 3; ++ahead) {
    if (last + ahead < 0) continue;
    const float past = static_cast<float>(beats - last - ahead) * kBeatSpacing;
    const float opacity = std::min(1.0F, past > 0 ? 1 - past / 70 : (reach + past) / 60);
    if (opacity > 0) draw_beat_mark(canvas, ring + Point(past, 0), opacity);
  }
}

void draw_loudspeaker(const Canvas& canvas, Point centre, bool audible) {
  const ImU32 ink = audible ? colour::kGold : colour::kMuted;
  canvas.disc(centre, 62, colour::kInk);
  canvas.arc(centre, 62, 0, 1, colour::kLine, 1);
  const Point mouth = centre - Point(2, 0);
  canvas.fill(Box::at(mouth - Point(33, 10), {16, 20}), ink, 3);
  canvas.list().AddQuadFilled(to_imgui(mouth - Point(20, 10)), to_imgui(mouth - Point(0, 27)),
                              to_imgui(mouth + Point(0, 27)), to_imgui(mouth - Point(20, -10)),
                              ink);
  if (audible) {
    for (const float radius : {14.0F, 26.0F, 38.0F}) {
      canvas.arc(mouth, radius, 0.13F, 0.37F, faded(ink, 1.3F - radius / 46), 4);
    }
    return;
  }
  for (const float rise : {-11.0F, 11.0F}) {
    canvas.line(mouth + Point(12, rise), mouth + Point(34, -rise), colour::kBad, 4);
  }
}

void draw_press_count(const Canvas& canvas, const Box& box, const BeatTest& test) {
  constexpr std::size_t kNeeded = BeatTest::kPressesNeeded;
  const std::size_t counted = test.errors().size();
  for (std::size_t press = 0; press < kNeeded; ++press) {
    const Point centre = box.point({(static_cast<float>(press) + 0.5F) / kNeeded, 0.2F});
    canvas.disc(centre, 5.5F, press < counted ? colour::kGold : colour::kControl);
  }
  canvas.text(box.point({0.5F, 0.7F}),
              test.is_warming_up()
                  ? fmt::format("Find the rhythm: the first {} presses are practice",
                                BeatTest::kWarmUpPresses)
                  : fmt::format("{} of {}", counted, kNeeded),
              {Font::bold, colour::kMuted, anchor::kCentre});
}

void draw_press_plot(const Canvas& canvas, const Box& box, const BeatTest& test) {
  const analysis::LagEstimate estimate = test.estimate();
  const ImU32 ink = estimate.doubt ? colour::kLate : colour::kGold;
  const Box plot{box.min, box.max - Point(0, 26)};
  canvas.fill(plot, colour::kInk, 8);
  draw_lag_axis(canvas, plot);
  if (test.errors().empty()) return;

  canvas.fill(plot.span(plot_share(estimate.median - estimate.scatter),
                        plot_share(estimate.median + estimate.scatter)),
              faded(ink, 0.16F));
  const float median = plot_share(estimate.median);
  canvas.line(plot.point({median, 0}), plot.point({median, 1}), ink, 2);

  constexpr float kPitch = 2 * kPressDot + 1;
  std::map<int, int> columns;
  int tallest = 0;
  for (const Duration error : test.errors()) {
    const auto column = static_cast<int>(std::lround(plot_share(error) * plot.width() / kPitch));
    tallest = std::max(tallest, ++columns[column]);
  }
  const float rise = std::min(kPitch, (plot.height() - 2 * kPitch) / static_cast<float>(tallest));
  for (const auto& [column, count] : columns) {
    for (int dot = 0; dot < count; ++dot) {
      canvas.disc({plot.min.x + static_cast<float>(column) * kPitch,
                   plot.max.y - kPitch - static_cast<float>(dot) * rise},
                  kPressDot, colour::kText);
    }
  }
}

std::string estimate_text(const analysis::LagEstimate& estimate) {
  const std::string scatter = milliseconds_text(estimate.scatter);
  if (!estimate.doubt) {
    return fmt::format(
        "The median of {} presses, good to {} either way. Half of them were within {} of it.",
        estimate.presses, milliseconds_text(estimate.margin), scatter);
  }
  if (estimate.doubt == analysis::Doubt::too_few) {
    return fmt::format("Only {} of the {} presses that it takes. Keep to the beat until the end.",
                       estimate.presses, BeatTest::kPressesNeeded);
  }
  if (estimate.doubt == analysis::Doubt::mashed) {
    return "There were over two presses to a beat. Tap once for each.";
  }
  if (estimate.doubt == analysis::Doubt::scattered) {
    return fmt::format(
        "The presses scatter too much: half were over {} from their median, and the limit is {}. "
        "Tap in rhythm, and do not wait for each beat.",
        scatter, milliseconds_text(BeatTest::kMostScatter));
  }
  return fmt::format(
      "The median was {}, and a lag can be from {} to {}. The presses may have fallen between the "
      "beats.",
      milliseconds_text(estimate.median), milliseconds_text(Lag::kLeast),
      milliseconds_text(Lag::kMost));
}

}  // namespace plusone::ui
