#pragma once

#include <algorithm>

#include "analysis/report/report.hpp"
#include "sim/match/dojo.hpp"
#include "support/paths.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::test {

// A recorded session in the dojo, without criticals: a sword's window is 700 to 950 ms.
class Practice : public RecordedPlay {
 public:
  explicit Practice(const Assignments& assignments = {}, const DojoOptions& options = {})
      : Practice(options, with_values(*shipped_with({{"critical.chance", 0.0}}), assignments)) {}

  // Each a chain, and a Smash that many milliseconds from the window's centre.
  Practice& errors(std::initializer_list<int> milliseconds) {
    for (const int error : milliseconds) attempt(std::chrono::milliseconds(error));
    return *this;
  }

  // Returns at the instant of the finisher.
  void chain() {
    const Fight& fight = session().fight();
    for (int hit = 0; hit < fight.weapon(fight.player()).hits; ++hit) press(Move::attack);
    Session ahead = session();
    Events events;
    const auto is_finisher = [](const Event& event) { return event.as<AttemptBegan>() != nullptr; };
    while (std::ranges::none_of(events, is_finisher)) {
      ahead.advance_to(ahead.now() + std::chrono::milliseconds(20), events);
      if (ahead.now() > session().now() + std::chrono::seconds(9))
        throw std::logic_error("no finisher");
    }
    wait(std::ranges::find_if(events, is_finisher)->at - session().now());
  }

  void chain_then(Move move, Duration after) {
    chain();
    wait(after);
    press(move);
    wait(std::chrono::seconds(5));
  }

  void retune(const Assignments& assignments) {
    apply(Retune{with_values(*session().tuning(), assignments)});
  }

  analysis::SessionStats finish() {
    stop_recording();
    return analysis::read_session_stats(folder_ / "practice.jsonl");
  }

 private:
  Practice(const DojoOptions& options, const SharedTuning& tuning)
      : RecordedPlay(tuning, dojo_setup(*tuning, options, 1)) {
    record_to(folder_ / "practice.jsonl");
  }

  ScratchDir folder_;
};

inline analysis::Question what_if(
    const Assignments& assignments,
    analysis::Assumption assumption = analysis::Assumption::same_times) {
  return {analysis::WhatIf{analysis::Changes(assignments), assignments}, assumption};
}

inline analysis::Report report_on(const analysis::SessionStats& session,
                                  const analysis::Question& question = {}) {
  return analysis::make_report(std::span(&session, 1), question);
}

inline std::vector<Verdict> verdicts_in(const analysis::Report& report) {
  std::vector<Verdict> verdicts;
  for (const analysis::AttemptRecord& record : report.records)
    verdicts.push_back(record.attempt.verdict);
  return verdicts;
}

}  // namespace plusone::test
