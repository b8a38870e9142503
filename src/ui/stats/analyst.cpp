#include "ui/stats/analyst.hpp"

#include <algorithm>

#include "platform/background.hpp"
#include "ui/tuning/errand.hpp"

namespace plusone::ui {
namespace {

// Every timing value is laid over the attempts, but only those that alter one are listed.
analysis::WhatIf what_if_of(const Inquiry& inquiry) {
  const SharedTuning tuning = with_values(*inquiry.what_if, inquiry.tried);
  const std::vector<std::string> keys = analysis::Changes::timing_keys(*tuning);
  const Tunables tunables(*tuning);
  analysis::WhatIf what_if{.changes = analysis::Changes(*tuning, keys)};
  for (const std::string& key : keys) {
    const analysis::Changes one(*tuning, std::span(&key, 1));
    const bool alters = std::ranges::any_of(
        *inquiry.sittings,
        [&one](const analysis::Sitting& sitting) { return one.alter_any(sitting.trials); });
    if (alters) what_if.assignments.push_back({key, tunables.get(key)});
  }
  return what_if;
}

}  // namespace

analysis::Report answer(const Inquiry& inquiry) {
  analysis::Question question{.assumption = inquiry.assumption, .target = inquiry.target};
  if (inquiry.what_if) question.what_if = what_if_of(inquiry);
  return analysis::make_report(*inquiry.sittings, question);
}

void Analyst::ask(const Inquiry& inquiry) {
  if (platform::has_finished(working_)) {
    try {
      report_ = working_.get();
      problem_.clear();
    } catch (const TuningError& error) {
      problem_ = error.cause();
    }
  }
  if (working_.valid() || inquiry == asked_ || !inquiry.sittings) return;
  asked_ = inquiry;
  working_ = std::async(std::launch::async, [inquiry] {
    analysis::Report report = answer(inquiry);
    report.trials = analysis::Trials();
    return report;
  });
}

}  // namespace plusone::ui
