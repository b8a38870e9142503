// What many runs of one case come to. A figure is empty where no run can tell it.
#pragma once

#include "analysis/lab/sums.hpp"

namespace plusone::lab {

enum class Notable : std::uint8_t { worst, median, best };
constexpr auto enum_names(Notable /*tag*/) {
  return name_list("worst", "median", "best");
}

struct Totals {
  std::int64_t runs{};
  Duration simulated{};
  EnumArray<Figure, Moments> figures;
  EnumArray<Share, RatioSums> shares;
  // Shares of the finishers.
  EnumArray<Failure, RatioSums> failures;
  EnumArray<Defeat, std::int64_t> defeats;
  EnumArray<NoWindow, std::int64_t> no_windows;
  // In milliseconds, to three significant digits.
  Histogram lengths;
  Histogram merits;

  bool operator==(const Totals&) const = default;

  // Runs count from zero.
  void add(const RunOutcome& outcome, std::int64_t run);
  void merge(const Totals& other);

  // The length is in seconds.
  std::optional<Interval> mean(Figure figure) const;
  std::optional<Interval> rate(Share share) const { return share_of(shares[share]); }
  std::optional<Interval> rate(Failure failure) const { return share_of(failures[failure]); }
  // Empty also where so few runs had a try that an answer should not rest on it.
  std::optional<Interval> telling_rate(Share share) const;
  // A share of all runs.
  std::optional<Interval> rate(Defeat defeat) const;
  std::optional<Duration> length_at(double quantile) const;
  // The number of that run, the lower of two in the middle; seed_of_run gives its seed.
  std::optional<std::int64_t> notable_run(Notable which) const;
};

// A case less its baseline, run by run on the same seeds. Luck that both share drops out.
struct Differences {
  std::int64_t runs{};
  Moments wins;
  EnumArray<Figure, Moments> figures;

  bool operator==(const Differences&) const = default;

  void add(const RunOutcome& outcome, const RunOutcome& baseline);
  void merge(const Differences& other);

  std::optional<Interval> win_rate() const { return paired_share_of(wins, runs); }
  std::optional<Interval> mean(Figure figure) const;
};

}  // namespace plusone::lab
