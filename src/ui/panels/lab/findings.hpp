// The figures that the Lab panel shows.
#pragma once

#include "analysis/lab/metrics.hpp"
#include "analysis/lab/plan.hpp"
#include "analysis/stats/player_fit.hpp"

namespace plusone::ui {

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
  std::optional<lab::RunSetup> played;

  // The win rate comes first.
  std::vector<Finding> figures;
  std::int64_t runs = 0;
  std::int64_t runs_planned = 0;
  EnumArray<lab::Notable, std::uint64_t> seeds;
  std::vector<std::string> cautions;
  // Why there are no figures, or empty.
  std::string problem;
};

}  // namespace plusone::ui
