#include "analysis/report/report.hpp"

#include "base/words.hpp"

namespace plusone::analysis {
namespace {

AttemptRecords pooled(std::span<const SessionStats> sessions) {
  AttemptRecords records;
  for (std::size_t index = 0; index < sessions.size(); ++index) {
    for (const AttemptRecord& record : sessions[index].records)
      records.emplace_back(record).recording = index;
  }
  return records;
}

std::vector<GroupRow> rows_of(const std::vector<Group>& groups, const Question& question) {
  std::vector<GroupRow> rows;
  rows.reserve(groups.size());
  for (const Group& group : groups) {
    rows.push_back({group.name, summarise(group.records),
                    fit_window(group.records, question.target, question.assumption)});
  }
  return rows;
}

std::vector<SessionRow> rows_of(std::span<const SessionStats> sessions, const Selection& records) {
  std::vector<Selection> parts(sessions.size());
  for (const AttemptRecord* record : records) parts[record->recording].push_back(record);
  std::vector<SessionRow> rows;
  rows.reserve(sessions.size());
  for (std::size_t index = 0; index < sessions.size(); ++index) {
    const SessionStats& session = sessions[index];
    rows.push_back({session.name, session.started, session.hand, summarise(parts[index])});
  }
  return rows;
}

}  // namespace

Report make_report(std::span<const SessionStats> sessions, const Question& question) {
  Report report{.question = question, .records = pooled(sessions)};
  report.hands = hands_of(report.records);
  if (report.hands.empty() && !sessions.empty()) report.hands = {sessions.front().hand};
  report.as_recorded = summarise(at_full_speed(report.records));
  for (const AttemptRecord& record : report.records)
    report.recorded_verdicts.push_back(record.attempt.verdict);
  if (question.what_if) {
    report.records = rejudge(report.records, question.what_if->changes, question.assumption);
  }

  const Selection counted = at_full_speed(report.records);
  report.overall = summarise(counted);
  report.fit = fit_window(counted, question.target, question.assumption);
  report.windows = window_range(counted);
  report.histogram = histogram_of(counted);
  report.weapons = rows_of(by_weapon(counted), question);
  report.widths = rows_of(by_window_width(counted), question);
  report.other_speeds = rows_of(by_other_speed(report.records), question);
  report.sessions = rows_of(sessions, counted);
  return report;
}

}  // namespace plusone::analysis
