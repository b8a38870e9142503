#include <fmt/format.h>
#include "analysis/report/estimate_json.hpp"
#include "analysis/report/study/study_output.hpp"
#include "analysis/stats/attempt_record.hpp"

namespace plusone::analysis {
namespace {

io::Json known_or_null(std::optional<double> value) {
  return value ? io::Json(*value) : io::Json();
}

io::Json milliseconds_or_null(std::optional<Duration> time) {
  return time ? io::Json(to_milliseconds(*time)) : io::Json();
}

io::Json figures_json(const StudyFigures& figures, const study::Study& study) {
  io::Json object{{"success_rate", estimate_json(figures.success_rate)},
                  {"error_ms", estimate_json(figures.error_ms)},
                  {"error_sd_ms", estimate_json(figures.error_sd_ms)},
                  {"answers", io::Json::array()}};
  for (std::size_t index = 0; index < study.questions.size(); ++index) {
    io::Json answer{{"ask", study.questions[index].ask}, {"scale", study.questions[index].scale}};
    answer.update(estimate_json(figures.answers[index]));
    object["answers"].push_back(answer);
  }
  if (study.counts_fights) {
    object["win_rate"] = estimate_json(figures.win_rate);
    object["hp_left"] = estimate_json(figures.hp_left);
  }
  return object;
}

io::Json score_json(const RoundScore& round, const study::Study& study) {
  io::Json object{{"round", round.round},
                  {"attempts", round.attempts.tries},
                  {"hits", round.attempts.hits},
                  {"success_rate", known_or_null(round.attempts.rate())},
                  {"early", round.early},
                  {"late", round.late},
                  {"no_press", round.no_press},
                  {"error_ms", known_or_null(round.error_ms.mean)},
                  {"error_sd_ms", known_or_null(round.error_ms.sd)}};
  if (study.counts_fights) {
    object.update({{"fights", round.wins.tries},
                   {"wins", round.wins.hits},
                   {"hp_left", known_or_null(round.hp_left)}});
  }
  return object;
}

io::Json identity_json(const TesterScore& tester) {
  return {{"tester", tester.label},
          {"played_by", tester.is_bot ? "bot" : "person"},
          {"file", tester.file}};
}

io::Json machine_facts(const study::Machine& machine) {
  return {{"in_browser", machine.in_browser},
          {"frames_per_second", known_or_null(machine.frames_per_second())},
          {"clock_step_ms", milliseconds_or_null(machine.clock_step)},
          {"display_lag_ms", to_milliseconds(machine.lag.display)},
          {"focus_losses", machine.focus_losses},
          {"reloads", machine.reloads}};
}

io::Json tester_json(const TesterScore& tester, const study::Study& study) {
  io::Json object = identity_json(tester);
  object["machine"] = machine_facts(tester.machine);
  for (std::size_t index = 0; index < tester.rounds.size(); ++index) {
    io::Json& round = object["conditions"][study.conditions[index].name];
    round = score_json(tester.rounds[index], study);
    round["answers"] = tester.rounds[index].answers;
  }
  return object;
}

io::Json csv_columns(const TesterScore& tester, const RoundScore& round,
                     const std::string& condition, const study::Study& study) {
  io::Json row = identity_json(tester);
  row["condition"] = condition;
  row.update(score_json(round, study));
  for (std::size_t index = 0; index < study.questions.size(); ++index) {
    row[fmt::format("answer_{}", index + 1)] =
        index < round.answers.size() ? io::Json(round.answers[index]) : io::Json();
  }
  row.update(machine_facts(tester.machine));
  return row;
}

io::Json size_json(const PlannedSize& size, std::string_view noun) {
  io::Json object{{noun, size.count},
                  {"testers", size.testers ? io::Json(*size.testers) : io::Json()}};
  for (std::size_t index = 0; index < size.power.size(); ++index)
    object["power"][std::to_string(kPlannedTesters[index])] = estimate_json(size.power[index]);
  return object;
}

}  // namespace

std::string study_json(const StudyReport& report) {
  const study::Study& study = report.study();
  io::Json object{{"title", study.title},
                  {"window", study.window},
                  {"fingerprint", report.results.study()->fingerprint},
                  {"summary", report.summary},
                  {"cautions", report.cautions},
                  {"testers", report.results.testers().size()},
                  {"bots", report.bots}};
  for (const ConditionReport& condition : report.conditions) {
    io::Json own{{"attempts", condition.attempts}, {"testers_by_round", condition.by_round}};
    if (study.counts_fights) own["fights"] = condition.fights;
    own.update(figures_json(condition.figures, study));
    object["conditions"][condition.name] = own;
    if (condition.difference)
      object["differences"][condition.name] = figures_json(*condition.difference, study);
  }
  for (const std::optional<Rate>& rate : report.by_round)
    object["rounds"].push_back(estimate_json(rate));
  object["order_effect"] = estimate_json(report.order_effect);
  object["practice_effect"] = estimate_json(report.practice_effect);
  object["left_out"] = io::Json::array();
  for (const LeftOut& file : report.results.left_out())
    object["left_out"].push_back({{"file", file.file}, {"why", file.why}});
  object["each_tester"] = io::Json::array();
  for (const TesterScore& tester : report.results.testers())
    object["each_tester"].push_back(tester_json(tester, study));
  return io::json_text(object) + '\n';
}

std::string study_csv(const StudyReport& report) {
  const study::Study& study = report.study();
  io::Table table;
  const io::Json blank = csv_columns({}, {}, "", study);
  for (const auto& column : blank.items()) table.columns.push_back(column.key());
  for (const TesterScore& tester : report.results.testers()) {
    for (std::size_t index = 0; index < tester.rounds.size(); ++index) {
      const io::Json row =
          csv_columns(tester, tester.rounds[index], study.conditions[index].name, study);
      // An object's iterators throw if a vector asks for their distance.
      std::vector<io::Json>& cells = table.rows.emplace_back();
      for (const io::Json& cell : row) cells.push_back(cell);
    }
  }
  return io::table_csv(table);
}

io::Table presses_table(const study::Result& result, const study::Study& study,
                        std::span<const study::RoundTally> tallies) {
  io::Table table{{"player", "condition", "round", "attempt", "hit", "verdict", "target_ms",
                   "press_ms", "error_ms", "open_ms", "close_ms"}};
  for (std::size_t round = 1; round <= tallies.size(); ++round) {
    std::size_t number = 0;
    for (const study::CountedAttempt& counted : tallies[round - 1].attempts()) {
      const Attempt& attempt = counted.attempt;
      const Window window = attempt.window.value_or(Window{attempt.centre, attempt.centre});
      table.rows.push_back({result.label(), study.conditions[result.rounds[round].condition].name,
                            round, ++number, counted.hit, name_of(attempt.verdict),
                            to_milliseconds(attempt.centre), milliseconds_or_null(attempt.press),
                            milliseconds_or_null(error_of(attempt)), to_milliseconds(window.open),
                            to_milliseconds(window.close)});
    }
  }
  return table;
}

std::string plan_json(const study::Study& study, std::span<const PlannedDifference> plans,
                      std::string_view players) {
  io::Json object{{"title", study.title},
                  {"played_by", "bot"},
                  {"players", players},
                  {"rate", study.counts_fights ? "win_rate" : "success_rate"},
                  {"wanted_power", kWantedPower}};
  for (const PlannedDifference& plan : plans) {
    io::Json own{{"baseline_rate", plan.baseline_rate},
                 {"rate", plan.rate},
                 {"expected", estimate_json(plan.expected)},
                 {"testers", nullptr},
                 {"sizes", io::Json::array()}};
    for (const PlannedSize& size : plan.sizes) {
      own["sizes"].push_back(size_json(size, study.counts_fights ? "fights" : "attempts"));
      if (size.count == study.count && size.testers) own["testers"] = *size.testers;
    }
    object["differences"][plan.name] = own;
  }
  return io::json_text(object) + '\n';
}

}  // namespace plusone::analysis
