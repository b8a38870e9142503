// The lab's rates and means under one type, for charts and panels that treat them alike.
#pragma once

#include <variant>

#include "analysis/lab/results_text.hpp"

namespace plusone::lab {

class Metric {
 public:
  using Kind = std::variant<Share, Figure, Failure>;

  Metric(Kind kind, Activity activity) : kind_(kind), activity_(activity) {}

  bool operator==(const Metric&) const = default;

  // With a capital, as "Win rate".
  std::string title() const;
  bool is_share() const { return !std::holds_alternative<Figure>(kind_); }
  bool is_failure() const { return std::holds_alternative<Failure>(kind_); }
  Scale scale() const { return is_share() ? Scale::share : Scale::amount; }
  Scale change_scale() const { return is_share() ? Scale::share_change : Scale::amount_change; }

  std::optional<Interval> of(const Totals& totals) const;
  // From the cell's baseline; empty if it has none. The win rate and the means are paired run by
  // run. The other rates get the wider interval of two independent samples.
  std::optional<Interval> change(const Results& results, std::size_t cell) const;

 private:
  Kind kind_;
  Activity activity_;
};

// What matters most in these results, the win rate first, without those that no run could tell.
std::vector<Metric> chief_metrics(const Results& results);

// "±3.1" for the interval's longer side, in points for a share. Empty where it is unknown, and in
// words where the runs are all alike.
std::string margin_text(const std::optional<Interval>& interval, const Metric& metric);

}  // namespace plusone::lab
