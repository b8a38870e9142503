// What the Lab panel asks of the lab, and what it gets back. Nothing here draws.
#pragma once

#include "analysis/lab/metrics.hpp"
#include "analysis/lab/plan.hpp"
#include "analysis/stats/player_fit.hpp"
#include "sim/match/session.hpp"
#include "ui/panels/stats/archive.hpp"

namespace plusone::ui {

// The session's match from its start, without its seed. A dojo has its fighters as they are now.
Setup match_to_rerun(const Session& session);

struct LabBrief {
  // One that cannot be won, as the dojo, is played as a drill.
  Setup setup;
  SharedTuning before;
  // The one that `setup` refers to.
  SharedTuning now;
  // For a drill.
  bool n_plus_two = false;
  lab::Hands hands;
  // If set, the bot is fitted to what a person pressed in these.
  SessionStatsList fit_to;

  bool operator==(const LabBrief&) const = default;
};

struct Finding {
  lab::Metric metric;
  // Only `now` is there while the values are those of before.
  std::optional<lab::Interval> before;
  std::optional<lab::Interval> now;
  std::optional<lab::Interval> change;
};

struct ChangedValue {
  std::string key;
  std::string before;
  std::string now;
};

struct LabFindings {
  std::string title;
  std::vector<ChangedValue> changes;
  std::optional<BotProfile> bot;
  std::string bot_words;
  // Of a fitted bot.
  std::optional<analysis::PlayerModel> model;
  // The case under the present values, for watching one of its runs.
  std::optional<lab::Case> played;

  // The win rate comes first.
  std::vector<Finding> figures;
  std::int64_t runs = 0;
  std::int64_t runs_planned = 0;
  EnumArray<lab::Notable, std::uint64_t> seeds;
  std::vector<std::string> cautions;
  // Why there are no figures, or empty.
  std::string problem;
};

// Fills in all of `findings` that needs no run. Throws TuningError or Error for values
// that cannot be played.
lab::Plan plan_brief(const LabBrief& brief, LabFindings& findings);

// Fills in the rest, from the results of that plan so far. They hold at least one run.
void note_results(const lab::Results& results, LabFindings& findings);

}  // namespace plusone::ui
