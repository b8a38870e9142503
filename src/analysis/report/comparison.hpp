// Two sessions side by side, worked out once and then written in any form.
#pragma once

#include <array>

#include "analysis/report/report.hpp"

namespace plusone::analysis {

// The share that landed, and the mean and the standard deviation of the error in milliseconds.
enum class Figure : std::uint8_t { success, bias, spread };
constexpr auto enum_names(Figure /*tag*/) {
  return name_list("success", "bias", "spread");
}

// Of B against A.
enum class Finding : std::uint8_t { too_few, unclear, lower, higher };
constexpr auto enum_names(Finding /*tag*/) {
  return name_list("too_few", "unclear", "lower", "higher");
}

inline constexpr std::array<std::string_view, 2> kSideNames{"A", "B"};

struct ComparedFigure {
  std::array<std::optional<Rate>, 2> sides;
  // B less A.
  std::optional<Rate> difference;
  Finding finding = Finding::too_few;
};

// One session's attempts at a window, at full speed.
struct ComparedPresses {
  Summary summary;
  // Both sides have the same bins.
  Histogram histogram;
  std::optional<WindowRange> windows;
  std::vector<std::string> weapons;
  // Attempts that are left out.
  std::size_t other_speeds = 0;
};

struct ComparedWindow {
  std::string name;
  std::string title;
  std::array<ComparedPresses, 2> sides;
  EnumArray<Figure, ComparedFigure> figures;

  // As a share of a side's attempts, so that sessions of any length go on one scale.
  double tallest_share() const;
};

struct ComparedSession {
  std::string name;
  std::size_t recordings = 0;
  std::vector<PlayedBy> hands;
  // Its attempts were not all made under the values that are compared, which are its last one's.
  bool was_retuned = false;
};

// A side that lacks the entry has no value.
struct ComparedValue {
  std::string key;
  std::array<std::optional<Value>, 2> sides;
};

struct Comparison {
  std::array<ComparedSession, 2> sessions;
  std::vector<ComparedWindow> windows;
  // Those that differ. The keys that both sides have come first.
  std::vector<ComparedValue> tuning;
  // Presses that are on both sides, as when one is a recording of a part of the other.
  std::size_t shared_presses = 0;
};

// One recording, or several that are pooled. There is at least one.
struct NamedSessions {
  std::string name;
  std::span<const SessionStats> sessions;
};

// At one window, or else at each that either side pressed at.
Comparison compare(const NamedSessions& a, const NamedSessions& b,
                   const std::optional<std::string>& window);

}  // namespace plusone::analysis
