#include "analysis/stats/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace plusone::analysis {
namespace {

// Each band holds its lower edge. 150 and 300 are where the shipped cues change colour.
constexpr std::array kWidthEdgesMs{50, 100, 150, 200, 300, 500};
constexpr int kMostBins = 36;

std::string width_band_name(std::size_t band) {
  if (band == 0) return fmt::format("under {} ms", kWidthEdgesMs.front());
  if (band == kWidthEdgesMs.size()) return fmt::format("{} ms or more", kWidthEdgesMs.back());
  return fmt::format("{}-{} ms", kWidthEdgesMs.at(band - 1), kWidthEdgesMs.at(band) - 1);
}

void count_verdicts(const Selection& records, Summary& summary) {
  for (const AttemptRecord* record : records) {
    const Attempt& attempt = record->attempt;
    ++summary.finishers;
    summary.of_n_plus_one = attempt.id == kNPlusOneWindow;
    ++summary.verdicts[attempt.verdict];
    if (attempt.press) ++summary.attempts;
    if (press_beyond_grace(*record)) ++summary.beyond_grace;
    if (attempt.press && attempt.verdict == Verdict::no_press &&
        record->obstacle != Verdict::not_charged) {
      ++summary.now_beyond_grace;
    }
    if (attempt.perfect) ++summary.perfect;
    if (attempt.first_attack || attempt.second_attack) ++summary.n_plus_two.tried;
  }
  summary.n_plus_two.both = summary.verdicts[Verdict::n_plus_two];
  summary.n_plus_two.half = summary.verdicts[Verdict::n_plus_two_half];
}

void count_streaks(const Selection& records, Summary& summary) {
  std::size_t recording = 0;
  for (const AttemptRecord* record : records) {
    if (!record->attempt.press) continue;
    const bool landed = record->attempt.verdict == Verdict::extended;
    if (!landed || record->recording != recording) summary.current_streak = 0;
    if (landed) ++summary.current_streak;
    summary.longest_streak = std::max(summary.longest_streak, summary.current_streak);
    recording = record->recording;
  }
}

void measure_errors(const Selection& records, Summary& summary) {
  std::vector<double> errors;
  std::vector<double> early;
  std::vector<double> late;
  std::vector<double> widths;
  for (const AttemptRecord* record : records) {
    const Attempt& attempt = record->attempt;
    const auto error = error_of(attempt);
    if (!error) continue;
    errors.push_back(to_milliseconds(*error));
    widths.push_back(to_milliseconds(attempt.window->width()));
    if (attempt.verdict == Verdict::early) {
      early.push_back(to_milliseconds(attempt.window->open - *attempt.press));
    } else if (attempt.verdict == Verdict::late) {
      late.push_back(to_milliseconds(*attempt.press - attempt.window->close));
    }
  }
  summary.error_ms = spread_of(std::move(errors));
  summary.early_by_ms = spread_of(std::move(early));
  summary.late_by_ms = spread_of(std::move(late));
  summary.median_window_ms = spread_of(std::move(widths)).median;
}

// Counted from their centres.
std::vector<Window> windows_pressed_at(const Selection& records) {
  std::vector<Window> windows;
  for (const AttemptRecord* record : records) {
    const Attempt& attempt = record->attempt;
    if (!error_of(attempt)) continue;
    windows.push_back(
        {attempt.window->open - attempt.centre, attempt.window->close - attempt.centre});
  }
  return windows;
}

// Empty bins over the window and every error within three quartile ranges of the middle half.
Histogram bins_for(const Selection& records, Window window) {
  std::vector<double> errors = errors_in(records);
  std::ranges::sort(errors);
  const double lower = quantile(errors, 0.25);
  const double upper = quantile(errors, 0.75);
  const double fence = std::max(3 * (upper - lower), to_milliseconds(window.width()));
  const double least = *std::ranges::lower_bound(errors, lower - fence);
  const double most = *std::prev(std::ranges::upper_bound(errors, upper + fence));
  const double from = std::min(least, to_milliseconds(window.open));
  const double to = std::max(most, to_milliseconds(window.close));

  Histogram histogram{.bin_ms = std::max(1.0, round_step(to - from, kMostBins))};
  histogram.from_ms = std::floor(from / histogram.bin_ms) * histogram.bin_ms;
  histogram.bins.resize(static_cast<std::size_t>((to - histogram.from_ms) / histogram.bin_ms) + 1);
  return histogram;
}

}  // namespace

Selection at_full_speed(std::span<const AttemptRecord> records) {
  Selection chosen;
  chosen.reserve(records.size());
  for (const AttemptRecord& record : records) {
    if (record.at_full_speed()) chosen.push_back(&record);
  }
  return chosen;
}

std::vector<double> errors_in(const Selection& records) {
  std::vector<double> errors;
  for (const AttemptRecord* record : records) {
    if (const auto error = error_of(record->attempt)) errors.push_back(to_milliseconds(*error));
  }
  return errors;
}

Summary summarise(const Selection& records) {
  Summary summary;
  count_verdicts(records, summary);
  count_streaks(records, summary);
  measure_errors(records, summary);
  return summary;
}

std::vector<Group> by_weapon(const Selection& records) {
  std::vector<Group> groups;
  for (const AttemptRecord* record : records) {
    auto group = std::ranges::find(groups, record->weapon, &Group::name);
    if (group == groups.end()) group = groups.insert(group, {.name = record->weapon});
    group->records.push_back(record);
  }
  return groups;
}

std::vector<Group> by_window_width(const Selection& records) {
  std::array<Selection, kWidthEdgesMs.size() + 1> bands;
  for (const AttemptRecord* record : records) {
    if (!record->attempt.window) continue;
    const double width = to_milliseconds(record->attempt.window->width());
    const auto band = std::ranges::count_if(kWidthEdgesMs, [width](int e) { return e <= width; });
    bands.at(static_cast<std::size_t>(band)).push_back(record);
  }
  std::vector<Group> groups;
  for (std::size_t band = 0; band < bands.size(); ++band) {
    if (!bands[band].empty()) groups.push_back({width_band_name(band), std::move(bands[band])});
  }
  return groups;
}

std::vector<Group> by_other_speed(std::span<const AttemptRecord> records) {
  std::map<double, Selection> steady;
  Selection unsteady;
  for (const AttemptRecord& record : records) {
    if (!record.at_full_speed())
      (record.speed ? steady[*record.speed] : unsteady).push_back(&record);
  }
  std::vector<Group> groups;
  groups.reserve(steady.size() + 1);
  for (const auto& [speed, chosen] : steady)
    groups.push_back({fmt::format("{:g}x", speed), chosen});
  if (!unsteady.empty()) groups.push_back({"changed or paused", unsteady});
  return groups;
}

Mark mark_of(const Attempt& attempt) {
  switch (attempt.verdict) {
    case Verdict::extended: return attempt.perfect ? Mark::perfect : Mark::extended;
    case Verdict::early: return Mark::early;
    case Verdict::late: return Mark::late;
    default: return Mark::other;
  }
}

std::size_t Histogram::count(std::size_t bin) const {
  return std::accumulate(bins[bin].items.begin(), bins[bin].items.end(), std::size_t{0});
}

std::size_t Histogram::tallest() const {
  std::size_t most = 0;
  for (std::size_t bin = 0; bin < bins.size(); ++bin) most = std::max(most, count(bin));
  return most;
}

Histogram histogram_of(const Selection& records) {
  std::vector<Window> windows = windows_pressed_at(records);
  if (windows.empty()) return {};
  const auto middle = windows.begin() + std::ssize(windows) / 2;
  std::ranges::nth_element(windows, middle, {}, &Window::width);
  return histogram_of(records, bins_for(records, *middle));
}

Histogram histogram_of(const Selection& records, const Histogram& scale) {
  Histogram histogram{.from_ms = scale.from_ms, .bin_ms = scale.bin_ms};
  histogram.bins.resize(scale.bins.size());
  for (const AttemptRecord* record : records) {
    const auto error = error_of(record->attempt);
    if (!error) continue;
    const double place = (to_milliseconds(*error) - histogram.from_ms) / histogram.bin_ms;
    if (place < 0) {
      ++histogram.below;
    } else if (const auto bin = static_cast<std::size_t>(place); bin < histogram.bins.size()) {
      ++histogram.bins[bin][mark_of(record->attempt)];
    } else {
      ++histogram.above;
    }
  }
  return histogram;
}

std::optional<WindowRange> window_range(const Selection& records) {
  std::optional<WindowRange> range;
  for (const Window window : windows_pressed_at(records)) {
    const auto [inner, outer] = range.value_or(WindowRange{window, window});
    range = {{std::max(inner.open, window.open), std::min(inner.close, window.close)},
             {std::min(outer.open, window.open), std::max(outer.close, window.close)}};
  }
  return range;
}

}  // namespace plusone::analysis
