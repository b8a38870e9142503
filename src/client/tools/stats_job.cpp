#include "client/tools/stats_job.hpp"

namespace plusone::client {
namespace {

analysis::Question question_of(const StatsQuery& query) {
  analysis::Question question{
      .assumption = query.assumption, .target = query.target, .window = query.window};
  if (query.what_if) {
    question.what_if = {analysis::Changes(with_values(*query.what_if, query.tried))};
  }
  return question;
}

}  // namespace

analysis::Report full_report(const StatsQuery& query) {
  analysis::Question question = question_of(query);
  if (auto& what_if = question.what_if) {
    analysis::Effects effects =
        analysis::effects_of(what_if->changes, *query.sessions, query.window);
    what_if->assignments = std::move(effects.followed);
    what_if->not_followed = std::move(effects.not_followed);
  }
  return analysis::make_report(*query.sessions, question);
}

void StatsJob::ask(const StatsQuery& query) {
  if (working_.finished()) {
    try {
      report_ = working_.take();
      problem_.clear();
    } catch (const TuningError& error) {
      problem_ = error.cause();
    }
  }
  if (working_.started() || query == asked_ || !query.sessions) return;
  asked_ = query;
  working_ = os::jobs().start([query] {
    analysis::Report report = analysis::make_report(*query.sessions, question_of(query));
    report.records = analysis::AttemptRecords();
    return report;
  });
}

}  // namespace plusone::client
