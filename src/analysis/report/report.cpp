#include "analysis/report/report.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "wording/names.hpp"

namespace plusone::analysis {
namespace {

AttemptRecords pooled(std::span<const SessionStats> sessions, std::string_view window) {
  AttemptRecords records;
  for (std::size_t index = 0; index < sessions.size(); ++index) {
    for (const AttemptRecord& record : sessions[index].records) {
      if (record.window == recorded_as(window)) records.emplace_back(record).recording = index;
    }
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
    rows.push_back(
        {session.name, session.started, session.hand, summarise(parts[index]), session.is_live});
  }
  return rows;
}

// The records as made and as judged, which a what-if can give other parts of N+2.
void add_openings(const AttemptRecords& made, const AttemptRecords& judged, Report& report) {
  const std::string& window = report.question.window;
  AttemptRecords recorded;
  for (std::size_t index = 0; index < made.size(); ++index) {
    AttemptRecords were = openings_of(made[index], window);
    AttemptRecords are = openings_of(judged[index], window);
    for (std::size_t part = 0; part < are.size(); ++part) {
      report.recorded_verdicts.push_back(part < were.size() ? were[part].attempt.verdict
                                                            : Verdict::no_window);
    }
    std::ranges::move(were, std::back_inserter(recorded));
    std::ranges::move(are, std::back_inserter(report.records));
  }
  report.as_recorded = summarise(at_full_speed(recorded));
}

}  // namespace

std::vector<NamedWindow> windows_in(std::span<const SessionStats> sessions) {
  std::vector<NamedWindow> windows;
  const auto entry_for = [&windows](const Tuning& tuning, WindowId id) -> NamedWindow& {
    const std::string& name = tuning.windows[id].name;
    const auto known = std::ranges::find(windows, name, &NamedWindow::name);
    if (known != windows.end()) return *known;
    return windows.emplace_back(NamedWindow{name, window_title(tuning, id)});
  };
  for (const SessionStats& session : sessions) {
    if (!session.tuning) continue;
    for (const WindowId id : session.tuning->windows.ids()) entry_for(*session.tuning, id);
    for (const AttemptRecord& record : session.records) {
      entry_for(*record.tuning, record.attempt.id).played |= record.attempt.press.has_value();
      entry_for(*record.tuning, kNPlusTwoWindow).played |= record.attempt.first_attack.has_value();
    }
  }
  return windows;
}

std::vector<NamedWindow> joined_windows(std::vector<NamedWindow> first,
                                        const std::vector<NamedWindow>& second) {
  for (const NamedWindow& window : second) {
    const auto known = std::ranges::find(first, window.name, &NamedWindow::name);
    if (known == first.end()) {
      first.push_back(window);
    } else {
      known->played |= window.played;
    }
  }
  return first;
}

Report make_report(std::span<const SessionStats> sessions, const Question& question) {
  const std::vector<NamedWindow> windows = windows_in(sessions);
  const auto named = std::ranges::find(windows, question.window, &NamedWindow::name);
  Report report{.question = question,
                .title = named != windows.end() ? named->title : display_name(question.window)};
  const AttemptRecords made = pooled(sessions, question.window);
  report.hands = hands_of(made);
  if (report.hands.empty() && !sessions.empty()) report.hands = {sessions.front().hand};
  if (question.what_if) {
    add_openings(made, rejudge(made, question.what_if->changes, question.assumption), report);
  } else {
    add_openings(made, made, report);
  }

  const Selection counted = at_full_speed(report.records);
  report.overall = summarise(counted);
  report.overall.of_n_plus_one = question.window == kUsualWindow;
  report.fit = fit_window(counted, question.target, question.assumption);
  report.windows = window_range(counted);
  report.histogram = histogram_of(counted);
  report.weapons = rows_of(by_weapon(counted), question);
  report.widths = rows_of(by_window_width(counted), question);
  report.other_speeds = rows_of(by_other_speed(report.records), question);
  report.sessions = rows_of(sessions, counted);
  report.worst_misses = worst_misses(report.records, sessions);
  return report;
}

}  // namespace plusone::analysis
