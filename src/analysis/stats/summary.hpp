// What a run of attempts adds up to. docs/analysis.md defines each figure.
#pragma once

#include <span>

#include "analysis/stats/attempt_record.hpp"
#include "analysis/stats/sample.hpp"

namespace plusone::analysis {

// Attempts in which the attack key was pressed while N+2 was allowed.
struct NPlusTwoTally {
  std::size_t tried = 0;
  std::size_t both = 0;
  std::size_t half = 0;
};

struct Summary {
  // The words for N+1 are its own.
  bool of_n_plus_one = true;
  // The openings, which for N+1 are the finishers.
  std::size_t finishers = 0;
  // Those with a press. Rates are shares of these.
  std::size_t attempts = 0;
  std::size_t perfect = 0;
  // Finishers whose press came too late to be an attempt. Their verdict is `no_press`.
  std::size_t beyond_grace = 0;
  // Attempts that a what-if has put there.
  std::size_t now_beyond_grace = 0;
  // Of every finisher.
  EnumArray<Verdict, std::size_t> verdicts;
  std::size_t longest_streak = 0;
  std::size_t current_streak = 0;
  Spread error_ms;
  // How far outside the window the early and the late presses fell.
  Spread early_by_ms;
  Spread late_by_ms;
  std::optional<double> median_window_ms;
  NPlusTwoTally n_plus_two;

  std::size_t extended() const { return verdicts[Verdict::extended]; }
  std::optional<Rate> success() const { return rate(extended(), attempts); }
  std::optional<double> success_share() const { return share(extended(), attempts); }
  std::optional<double> perfect_share() const { return share(perfect, attempts); }
};

// Attempt records that are kept elsewhere, in their order.
using Selection = std::vector<const AttemptRecord*>;

Selection at_full_speed(std::span<const AttemptRecord> records);
// In milliseconds.
std::vector<double> errors_in(const Selection& records);
Summary summarise(const Selection& records);

struct Group {
  std::string name;
  Selection records;
};

// No group is empty. Weapons come in order of first use, widths from the narrowest.
std::vector<Group> by_weapon(const Selection& records);
std::vector<Group> by_window_width(const Selection& records);
// Those not at full speed: "0.5x" and so on from the slowest, then "changed or paused".
std::vector<Group> by_other_speed(std::span<const AttemptRecord> records);

// How a press is coloured in charts. `other` is well timed but unusable, or far too late.
enum class Mark : std::uint8_t { perfect, extended, early, late, other };
constexpr auto enum_names(Mark /*tag*/) {
  return name_list("perfect", "extended", "early", "late", "other");
}

Mark mark_of(const Attempt& attempt);

// The errors, in bins that hold their lower edge.
struct Histogram {
  double from_ms = 0;
  double bin_ms = 1;
  std::vector<EnumArray<Mark, std::size_t>> bins;
  // Wild presses, which would squeeze all others into one bin.
  std::size_t below = 0;
  std::size_t above = 0;

  double edge_ms(std::size_t bin) const { return from_ms + bin_ms * static_cast<double>(bin); }
  double to_ms() const { return edge_ms(bins.size()); }
  std::size_t count(std::size_t bin) const;
  std::size_t tallest() const;
  // The nearest place on its axis.
  double clamped_ms(Duration error) const {
    return std::clamp(to_milliseconds(error), from_ms, to_ms());
  }
};

// It spans at least the window of median width.
Histogram histogram_of(const Selection& records);
// In the bins of `scale`.
Histogram histogram_of(const Selection& records, const Histogram& scale);

// The windows that were pressed at, counted from their centres.
struct WindowRange {
  // What is inside every one, and what is inside any.
  Window inner;
  Window outer;

  bool is_one() const { return inner == outer; }
};

std::optional<WindowRange> window_range(const Selection& records);

}  // namespace plusone::analysis
