#include "analysis/stats/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"

namespace plusone::analysis {
namespace {

Duration whole_milliseconds(double value) {
  return std::chrono::milliseconds(std::llround(value));
}

// From the values whose ranks enclose the true median 95 times in 100, whatever their law.
double margin_of_median(std::vector<double> values, double median) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  const auto count = static_cast<double>(values.size());
  const auto outside =
      static_cast<std::size_t>(std::max(0.0, (count - 1 - kNormal95 * std::sqrt(count)) / 2));
  return std::max(median - values[outside], values[values.size() - 1 - outside] - median);
}

}  // namespace

int BeatTest::beat_at(Duration time) {
  constexpr Duration kMiddleLag = (Lag::kLeast + Lag::kMost) / 2;
  const double beats = to_seconds(time - kFirstBeat - kMiddleLag) / to_seconds(kBeat);
  return static_cast<int>(std::floor(beats + 0.5));
}

void BeatTest::press(Duration time) {
  const int beat = beat_at(time);
  if (beat < 0 || is_over(time)) return;
  if (beat <= last_beat_) {
    ++extra_presses_;
    return;
  }
  if (!is_warming_up()) errors_.push_back(time - time_of(beat));
  last_beat_ = beat;
  ++beats_pressed_;
}

bool BeatTest::is_over(Duration time) const {
  return errors_.size() >= kPressesNeeded || beat_at(time) - last_beat_ > kPatience;
}

LagEstimate BeatTest::estimate() const {
  std::vector<double> values;
  values.reserve(errors_.size());
  for (const Duration error : errors_) values.push_back(to_milliseconds(error));
  const double median = spread_of(values).median.value_or(0);
  const double margin = margin_of_median(values, median);
  for (double& value : values) value = std::abs(value - median);

  LagEstimate estimate{.presses = errors_.size(),
                       .median = whole_milliseconds(median),
                       .scatter = whole_milliseconds(spread_of(values).median.value_or(0)),
                       .margin = whole_milliseconds(std::ceil(margin))};
  if (estimate.presses < kPressesNeeded) {
    estimate.doubt = Doubt::too_few;
  } else if (extra_presses_ > beats_pressed_) {
    // The first of quick taps always falls near the start of a beat's stretch, and so looks steady.
    estimate.doubt = Doubt::mashed;
  } else if (estimate.scatter > kMostScatter) {
    estimate.doubt = Doubt::scattered;
  } else if (estimate.median < Lag::kLeast || estimate.median > Lag::kMost) {
    estimate.doubt = Doubt::out_of_range;
  }
  return estimate;
}

}  // namespace plusone::analysis
