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

analysis::Comparison comparison_for(const StatsQuery& query) {
  return analysis::compare({query.names[0], *query.against}, {query.names[1], *query.sessions},
                           query.every_window ? std::nullopt : std::optional(query.window));
}

StatsJob::Answer StatsJob::answer_to(const StatsQuery& query) {
  if (query.page == ui::StatsPage::compare) return comparison_for(query);
  const bool of_misses = query.page == ui::StatsPage::misses;
  if (of_misses && query.every_window) return analysis::worst_misses(*query.sessions);
  analysis::Report report = analysis::make_report(*query.sessions, question_of(query));
  if (of_misses) return std::move(report.worst_misses);
  report.records = analysis::AttemptRecords();
  return report;
}

void StatsJob::ask(const StatsQuery& query) {
  if (working_.finished()) {
    try {
      answer_ = working_.take();
      problem_.clear();
    } catch (const TuningError& error) {
      problem_ = error.cause();
    }
  }
  if (working_.started() || query == asked_ || !query.sessions) return;
  asked_ = query;
  working_ = os::jobs().start([query] { return answer_to(query); });
}

}  // namespace plusone::client
