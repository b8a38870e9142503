#pragma once

#include "os/paths.hpp"
#include "ui/hud/press_strip.hpp"
#include "ui/panels/stats/analyst.hpp"
#include "ui/panels/stats/what_if_page.hpp"
#include "ui/panels/tuning/tuning_panel.hpp"

namespace plusone::ui {

// Timing statistics of the session and of past recordings. During a blind test it shows nothing.
class StatsPanel {
 public:
  // `tuning` must outlive it.
  StatsPanel(TuningPanel& tuning, const os::UserDirs& dirs);

  // Give it the session's start, and then every input and event.
  analysis::TrialLog& log() { return log_; }

  // This session as it stands, and the same pointer until the log changes.
  SessionStatsList session();

  // Into the current window.
  void draw();
  // The last presses against the window, in about 400 by 44. Nothing before the first press.
  void draw_strip(const Canvas& canvas, const Box& box);

 private:
  // Hours of play, and a bound on what a session left running can take.
  static constexpr std::size_t kMostAttempts = 4000;

  enum class Page : std::uint8_t { summary, what_if, trend };

  void draw_source();
  void draw_summary();
  void draw_what_if();
  void draw_trend();
  void draw_archive_notes();
  void draw_export(const StatsQuery& query);
  SessionStatsList chosen_sessions();
  // Null, with a word on why, while there is nothing to show.
  const analysis::Report* report_from(Analyst& analyst, const StatsQuery& query) const;

  TuningPanel* tuning_;
  std::filesystem::path reports_folder_;
  analysis::TrialLog log_{kMostAttempts};
  SessionStatsList session_;
  std::size_t session_revision_ = 0;
  StripContent strip_;
  std::size_t strip_revision_ = 0;
  Archive archive_;

  Page page_ = Page::summary;
  bool uses_recordings_ = false;
  int last_frame_drawn_ = 0;
  Analyst summary_;
  Analyst what_if_;
  Analyst trend_;
  WhatIfPage what_if_page_;
  BackgroundJob job_;
  Notice notice_;
};

}  // namespace plusone::ui
