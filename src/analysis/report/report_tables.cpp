#include "analysis/report/report_tables.hpp"

#include <fmt/format.h>

#include "analysis/stats/summary_text.hpp"
#include "base/words.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::analysis {
namespace {

void add_summary_columns(TextTable& table) {
  for (const char* title :
       {"Attempts", "Landed", "Interval", "Perfect", "Early", "Late", "Mean", "SD"}) {
    table.columns.push_back({title});
  }
}

void add_summary_cells(std::vector<std::string>& row, const Summary& summary) {
  row.insert(row.end(), {std::to_string(summary.attempts), percent(summary.success_share()),
                         interval(summary.success()), percent(summary.perfect_share()),
                         std::to_string(summary.verdicts[Verdict::early]),
                         std::to_string(summary.verdicts[Verdict::late]),
                         signed_millis(summary.error_ms.mean), millis(summary.error_ms.sd)});
}

// Not as a path, which on Windows must be sound UTF-8.
std::string without_folders(const std::string& name) {
  const std::string separators{'/', static_cast<char>(std::filesystem::path::preferred_separator)};
  return name.substr(name.find_last_of(separators) + 1);
}

std::string whole_millis(std::optional<double> value) {
  return value ? fmt::format("{:.0f} ms", *value) : millis(value);
}

std::string correction_text(const std::vector<Lag>& lags) {
  if (lags.empty() || lags == std::vector{Lag{}}) return {};
  std::string text;
  for (const Lag& lag : lags) {
    text += fmt::format("{} {:g} ms", text.empty() ? ", corrected for a display lag of" : ", then",
                        to_milliseconds(lag.display));
    if (lag.audio) text += fmt::format(" (audio {:g} ms)", to_milliseconds(*lag.audio));
  }
  return text;
}

}  // namespace

TextTable group_table(std::string title, const std::vector<GroupRow>& rows, double target) {
  TextTable table{.columns = {{std::move(title), false}}};
  add_summary_columns(table);
  table.columns.push_back({"Window"});
  table.columns.push_back({"For " + percent(target)});
  table.columns.push_back({"Expect"});
  for (const GroupRow& group : rows) {
    auto& row = table.rows.emplace_back(1, group.name);
    add_summary_cells(row, group.summary);
    row.push_back(whole_millis(group.summary.median_window_ms));
    if (const auto& fit = group.fit; fit && fit->reaches_target) {
      row.push_back(whole_millis(fit->width_ms));
      row.push_back(fmt::format("{} ({})", percent(fit->expected.mean), interval(fit->expected)));
    } else {
      row.insert(row.end(), {fit ? "none" : "too few", "-"});
    }
  }
  return table;
}

TextTable session_table(const std::vector<SessionRow>& rows) {
  TextTable table{.columns = {{"#"}, {"Recording", false}, {"Started, UTC", false}, {"By", false}}};
  add_summary_columns(table);
  for (const SessionRow& session : rows) {
    std::vector<std::string> row{std::to_string(table.rows.size() + 1),
                                 without_folders(session.name), short_date(session.started),
                                 std::string(name_of(session.hand))};
    add_summary_cells(row, session.summary);
    table.rows.push_back(std::move(row));
  }
  return table;
}

TextTable miss_table(std::span<const Miss> misses) {
  TextTable table{.columns = {{"#"},
                              {"Window", false},
                              {"Press", false},
                              {"Weapon", false},
                              {"At"},
                              {"Recording", false},
                              {"From, s"}}};
  for (const Miss& miss : misses) {
    const std::string speed = miss.speed == 1 ? "" : fmt::format(" at {:g}x", miss.speed);
    table.rows.push_back({std::to_string(table.rows.size() + 1), miss.title,
                          verdict_text(miss.attempt) + speed, miss.weapon,
                          exact_clock_text(miss.pressed_at()), without_folders(miss.recording),
                          miss.is_live ? std::string(kNoValue)
                                       : fmt::format("{:.3f}", to_seconds(miss.replay_from()))});
  }
  return table;
}

std::string headline(const Report& report) {
  const std::string window = report.overall.of_n_plus_one ? "" : " at " + one_line(report.title);
  return fmt::format("{}{} in {}, played by {}{}", counted(report.overall.attempts, "attempt"),
                     window, counted(report.sessions.size(), "recording"),
                     players_in_words(report.hands), correction_text(lags_of(report.records)));
}

}  // namespace plusone::analysis
