// All that `plusone stats` says, worked out once and then written in any form.
#pragma once

#include "analysis/stats/misses.hpp"
#include "analysis/stats/session_stats.hpp"
#include "analysis/stats/what_if.hpp"
#include "analysis/stats/window_fit.hpp"

namespace plusone::analysis {

inline constexpr double kUsualTarget = 0.8;

struct WhatIf {
  Changes changes;
  // Those of them that the user gave, as they are shown.
  Assignments assignments;
  // As in Effects.
  std::vector<std::string> not_followed;
};

struct Question {
  std::optional<WhatIf> what_if;
  Assumption assumption = Assumption::same_times;
  // The success rate to find a window for.
  double target = kUsualTarget;
  std::string window = kUsualWindow;
};

struct GroupRow {
  std::string name;
  Summary summary;
  std::optional<WindowFit> fit;
};

struct SessionRow {
  std::string name;
  std::string started;
  PlayedBy hand{};
  Summary summary;
  bool is_live = false;
};

// With a what-if, every figure but `as_recorded` is under its values. All but `other_speeds`, the
// misses and the records leave out the attempts that were not at full speed.
struct Report {
  Question question;
  // The window's, on screen.
  std::string title;
  // Who pressed, each once.
  std::vector<PlayedBy> hands;
  Summary overall;
  Summary as_recorded;
  std::optional<WindowFit> fit;
  std::optional<WindowRange> windows;
  Histogram histogram;
  std::vector<GroupRow> weapons;
  std::vector<GroupRow> widths;
  std::vector<GroupRow> other_speeds;
  std::vector<SessionRow> sessions;
  std::vector<Miss> worst_misses;
  AttemptRecords records;
  // The verdict that each attempt really had.
  std::vector<Verdict> recorded_verdicts;
};

struct NamedWindow {
  std::string name;
  std::string title;
  // Whether the player made a press at it.
  bool played{};
};

// Those of the sessions' own content, each once and N+1 first.
std::vector<NamedWindow> windows_in(std::span<const SessionStats> sessions);
std::vector<NamedWindow> joined_windows(std::vector<NamedWindow> first,
                                        const std::vector<NamedWindow>& second);

// The sessions stay in the order given. Throws TuningError as `rejudge` does.
Report make_report(std::span<const SessionStats> sessions, const Question& question);

// For a terminal.
std::string report_text(const Report& report);
// One line.
std::string report_json(const Report& report);
// A row for each opening.
std::string report_csv(const Report& report);
// One page that needs no other file.
std::string report_html(const Report& report);

}  // namespace plusone::analysis
