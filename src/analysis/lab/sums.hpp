// Sums over runs, and the 95% intervals that follow from them. They are whole numbers, so parts
// add up to the same in any order, and their size does not grow with the number of runs.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "analysis/lab/outcome.hpp"
#include "analysis/stats/sample.hpp"

namespace plusone::lab {

// A mean and its 95% interval.
using Interval = analysis::Rate;

constexpr bool holds(const Interval& interval, double value) {
  return interval.low <= value && value <= interval.high;
}

// For sums of products, which outgrow 64 bits. It wraps around at 128.
struct WideSum {
  std::uint64_t high{};
  std::uint64_t low{};

  bool operator==(const WideSum&) const = default;
  WideSum& operator+=(const WideSum& other);
  explicit operator double() const;
};

// Of one amount a run.
struct Moments {
  std::int64_t sum{};
  WideSum squares{};

  bool operator==(const Moments&) const = default;

  // These throw std::overflow_error rather than give a wrong sum.
  void add(std::int64_t value);
  void merge(const Moments& other);
};

// By Student's t, so runs that are all alike give an interval without width. It is unbounded with
// one run, or where the squares are too small for the sum. With no run there is no mean.
std::optional<Interval> mean_of(const Moments& moments, std::int64_t runs);

// For differences of two wins, each -1, 0 or 1. By Agresti and Min's method, so that two settings
// that have never differed still get an interval.
std::optional<Interval> paired_share_of(const Moments& differences, std::int64_t runs);

// Of a part and a whole a run, such as extensions and presses.
struct RatioSums {
  Moments part;
  Moments whole;
  WideSum products{};
  // The runs whose whole was not zero.
  std::int64_t runs{};

  bool operator==(const RatioSums&) const = default;

  void add(Count count);
  void merge(const RatioSums& other);
};

// Wilson's interval, for as many independent tries as the spread between runs is worth: the tries
// of one run are alike. Empty without a try.
std::optional<Interval> share_of(const RatioSums& sums);

// Counts runs by a value that has a bounded number of steps.
struct Histogram {
  struct Bin {
    std::int64_t count{};
    // The lowest number of a run in it.
    std::int64_t first_run{};

    bool operator==(const Bin&) const = default;
  };
  using Bins = std::map<std::int64_t, Bin>;

  Bins bins;

  bool operator==(const Histogram&) const = default;

  void add(std::int64_t value, const Bin& runs);
  void merge(const Histogram& other);
  std::int64_t runs() const;
  // The bin of the run that has `rank` lower ones. There must be a run.
  const Bins::value_type& at_rank(std::int64_t rank) const;
  // From 0 for the lowest value to 1, interpolated between neighbouring runs. There must be a run.
  double quantile(double share) const;
};

}  // namespace plusone::lab
