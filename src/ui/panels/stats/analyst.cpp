#include "ui/panels/stats/analyst.hpp"

#include "os/background.hpp"
#include "ui/kit/background_job.hpp"

namespace plusone::ui {
namespace {

analysis::Question question_of(const StatsQuery& query) {
  analysis::Question question{.assumption = query.assumption, .target = query.target};
  if (query.what_if) {
    question.what_if = {analysis::Changes(with_values(*query.what_if, query.tried))};
  }
  return question;
}

}  // namespace

analysis::Report answer(const StatsQuery& query) {
  analysis::Question question = question_of(query);
  if (auto& what_if = question.what_if) {
    analysis::Effects effects = analysis::effects_of(what_if->changes, *query.sessions);
    what_if->assignments = std::move(effects.followed);
    what_if->not_followed = std::move(effects.not_followed);
  }
  return analysis::make_report(*query.sessions, question);
}

void Analyst::ask(const StatsQuery& query) {
  if (os::has_finished(working_)) {
    try {
      report_ = working_.get();
      problem_.clear();
    } catch (const TuningError& error) {
      problem_ = error.cause();
    }
  }
  if (working_.valid() || query == asked_ || !query.sessions) return;
  asked_ = query;
  working_ = std::async(std::launch::async, [query] {
    analysis::Report report = analysis::make_report(*query.sessions, question_of(query));
    report.trials = analysis::Trials();
    return report;
  });
}

}  // namespace plusone::ui
