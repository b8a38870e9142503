// The report and the comparison as JSON, and the report as CSV. Scripts rely on these names: add
// freely, but never rename or remove.
#include "analysis/report/comparison_report.hpp"
#include "analysis/stats/summary_text.hpp"
#include "io/table/table.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::analysis {
namespace {

using io::Json;
using io::name_or_null;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json ms_or_null(std::optional<Duration> value) {
  return value ? Json(to_milliseconds(*value)) : Json();
}

// Only N+1 extends: the other windows are hit.
std::string verdict_name(Verdict verdict, const Summary& summary) {
  return std::string(verdict == Verdict::extended ? words_for(summary).hit : name_of(verdict));
}

Json verdicts_json(const Summary& summary) {
  Json object = Json::object();
  for (const Verdict verdict : every<Verdict>()) object[std::string(name_of(verdict))] = 0;
  object["hit"] = 0;
  for (const Verdict verdict : every<Verdict>())
    object[verdict_name(verdict, summary)] = summary.verdicts[verdict];
  return object;
}

Json json_of(const Spread& spread) {
  return {{"mean_ms", or_null(spread.mean)},
          {"median_ms", or_null(spread.median)},
          {"sd_ms", or_null(spread.sd)}};
}

Json json_of(const std::optional<Rate>& rate) {
  if (!rate) return {};
  return {{"mean", rate->mean}, {"low", rate->low}, {"high", rate->high}};
}

Json json_of(const std::optional<WindowFit>& fit) {
  if (!fit) return {};
  return {{"start", fit->start},
          {"end", fit->end},
          {"width_ms", fit->width_ms},
          {"success_rate", fit->expected.mean},
          {"success_low", fit->expected.low},
          {"success_high", fit->expected.high},
          {"fitted_rate", fit->fitted},
          {"reaches_target", fit->reaches_target},
          {"measure", name_of(fit->measure)},
          {"values", io::assignments_json(fit->values)}};
}

// Adds the summary's fields after those that `object` has.
Json with_summary(Json object, const Summary& summary) {
  object["attempts"] = summary.attempts;
  object["extended"] = summary.extended();
  object["landed"] = summary.extended();
  object["early"] = summary.verdicts[Verdict::early];
  object["late"] = summary.verdicts[Verdict::late];
  object.update(json_of(summary.error_ms));
  object["mean_margin_ms"] = or_null(summary.error_ms.margin());
  object["perfect"] = summary.perfect;
  object["beyond_grace"] = summary.beyond_grace;
  object["finishers"] = summary.finishers;
  object["openings"] = summary.finishers;
  object["success_rate"] = json_of(summary.success());
  object["perfect_rate"] = json_of(rate(summary.perfect, summary.attempts));
  object["longest_streak"] = summary.longest_streak;
  object["current_streak"] = summary.current_streak;
  object["early_by"] = json_of(summary.early_by_ms);
  object["late_by"] = json_of(summary.late_by_ms);
  object["window_ms"] = or_null(summary.median_window_ms);
  object["verdicts"] = verdicts_json(summary);
  const NPlusTwoTally& tally = summary.n_plus_two;
  object["n_plus_two"] = {{"tried", tally.tried}, {"both", tally.both}, {"half", tally.half}};
  return object;
}

Json json_of(const std::vector<GroupRow>& rows, const char* name_key) {
  Json array = Json::array();
  for (const GroupRow& row : rows) {
    array.push_back(with_summary({{name_key, row.name}}, row.summary));
    array.back()["target_window"] = json_of(row.fit);
    array.back()["too_few_attempts"] = !row.fit;
  }
  return array;
}

Json json_of(const std::vector<SessionRow>& rows) {
  Json array = Json::array();
  for (const SessionRow& row : rows) {
    array.push_back(with_summary({{"recording", row.name},
                                  {"started", row.started.empty() ? Json() : Json(row.started)},
                                  {"played_by", name_of(row.hand)}},
                                 row.summary));
  }
  return array;
}

Json json_of(const Histogram& histogram) {
  Json bins = Json::array();
  for (std::size_t bin = 0; bin < histogram.bins.size(); ++bin) {
    bins.push_back({{"from_ms", histogram.edge_ms(bin)},
                    {"to_ms", histogram.edge_ms(bin + 1)},
                    {"count", histogram.count(bin)}});
  }
  return {{"bins", bins}, {"below", histogram.below}, {"above", histogram.above}};
}

Json json_of(const std::vector<Lag>& lags) {
  Json array = Json::array();
  for (const Lag& lag : lags) {
    array.push_back(
        {{"display_ms", to_milliseconds(lag.display)}, {"audio_ms", ms_or_null(lag.audio)}});
  }
  return array;
}

Json json_of(const std::vector<Miss>& misses) {
  Json array = Json::array();
  for (const Miss& miss : misses) {
    array.push_back(
        {{"recording", miss.recording},
         {"window", miss.window},
         {"verdict", name_of(miss.attempt.verdict)},
         {"by_ms", to_milliseconds(std::chrono::abs(miss.by()))},
         {"error_ms", ms_or_null(error_of(miss.attempt))},
         {"weapon", miss.weapon},
         {"move", miss.move},
         {"speed", miss.speed},
         {"press_t", to_seconds(miss.pressed_at())},
         {"replay_from", miss.is_live ? Json() : Json(to_seconds(miss.replay_from()))}});
  }
  return array;
}

Json json_of(const ComparedSession& session) {
  return {{"name", session.name},
          {"recordings", session.recordings},
          {"played_by", session.hands.size() == 1 ? name_of(session.hands.front()) : "mixed"},
          {"retuned", session.was_retuned}};
}

Json json_of(const ComparedPresses& presses) {
  return {{"attempts", presses.summary.attempts},
          {"landed", presses.summary.extended()},
          {"early", presses.summary.verdicts[Verdict::early]},
          {"late", presses.summary.verdicts[Verdict::late]},
          {"window_ms", or_null(presses.summary.median_window_ms)},
          {"weapons", presses.weapons},
          {"other_speeds", presses.other_speeds},
          {"histogram", json_of(presses.histogram)}};
}

Json json_of(const ComparedWindow& window) {
  constexpr EnumArray<Figure, const char*> kKeys{{"success_rate", "bias_ms", "spread_ms"}};
  Json object{
      {"window", window.name}, {"a", json_of(window.sides[0])}, {"b", json_of(window.sides[1])}};
  for (const Figure figure : every<Figure>()) {
    const ComparedFigure& compared = window.figures[figure];
    object[kKeys[figure]] = {{"a", json_of(compared.sides[0])},
                             {"b", json_of(compared.sides[1])},
                             {"difference", json_of(compared.difference)},
                             {"finding", name_of(compared.finding)}};
  }
  return object;
}

Json what_if_json(const Report& report) {
  if (!report.question.what_if) return {};
  return {{"values", io::assignments_json(report.question.what_if->assignments)},
          {"not_followed", report.question.what_if->not_followed},
          {"recorded", with_summary(Json::object(), report.as_recorded)}};
}

std::vector<Json> csv_row(const Report& report, std::size_t index) {
  const AttemptRecord& record = report.records[index];
  const Attempt& attempt = record.attempt;
  const auto& window = attempt.window;
  return {report.sessions[record.recording].name,
          name_of(record.hand),
          to_seconds(attempt.began),
          or_null(record.speed),
          record.weapon,
          attempt.focus,
          attempt.critical,
          to_milliseconds(attempt.stun),
          window ? Json(to_milliseconds(window->open)) : Json(),
          window ? Json(to_milliseconds(window->close)) : Json(),
          name_or_null(attempt.cue),
          attempt.skill ? Json(record.tuning->skills[*attempt.skill].name) : Json(),
          ms_or_null(attempt.press),
          ms_or_null(error_of(attempt)),
          verdict_name(attempt.verdict, report.overall),
          attempt.perfect,
          ms_or_null(attempt.first_attack),
          ms_or_null(attempt.second_attack),
          verdict_name(report.recorded_verdicts[index], report.overall),
          report.question.what_if ? Json(name_of(report.question.assumption)) : Json(),
          to_milliseconds(record.lag.display),
          ms_or_null(record.lag.audio),
          record.position && !report.sessions[record.recording].is_live
              ? Json(to_seconds(*record.position))
              : Json(),
          ms_or_null(press_beyond_grace(record))};
}

}  // namespace

std::string report_json(const Report& report) {
  Json top = with_summary(Json::object(), report.overall);
  top["window"] = report.question.window;
  top["played_by"] = report.hands.size() == 1 ? name_of(report.hands.front()) : "mixed";
  top["lags"] = json_of(lags_of(report.records));
  top["assumption"] = name_of(report.question.assumption);
  top["what_if"] = what_if_json(report);
  top["target"] = report.question.target;
  top["target_window"] = json_of(report.fit);
  top["too_few_attempts"] = !report.fit;
  top["histogram"] = json_of(report.histogram);
  top["by_weapon"] = json_of(report.weapons, "weapon");
  top["by_window_width"] = json_of(report.widths, "width");
  top["other_speeds"] = json_of(report.other_speeds, "speed");
  top["recordings"] = json_of(report.sessions);
  top["worst_misses"] = json_of(report.worst_misses);
  return io::json_text(top) + '\n';
}

std::string comparison_json(const Comparison& comparison) {
  Json top{{"a", json_of(comparison.sessions[0])},
           {"b", json_of(comparison.sessions[1])},
           {"windows", Json::array()},
           {"tuning", Json::array()}};
  for (const ComparedWindow& window : comparison.windows) top["windows"].push_back(json_of(window));
  for (const auto& [key, sides] : comparison.tuning) {
    top["tuning"].push_back({{"key", key},
                             {"a", sides[0] ? io::value_json(*sides[0]) : Json()},
                             {"b", sides[1] ? io::value_json(*sides[1]) : Json()}});
  }
  return io::json_text(top) + '\n';
}

std::string report_csv(const Report& report) {
  io::Table table{.columns = {"recording",
                              "played_by",
                              "t",
                              "speed",
                              "weapon",
                              "focus",
                              "critical",
                              "stun_ms",
                              "open_ms",
                              "close_ms",
                              "cue",
                              "skill",
                              "press_ms",
                              "error_ms",
                              "verdict",
                              "perfect",
                              "first_attack_ms",
                              "second_attack_ms",
                              "recorded_verdict",
                              "assumption",
                              "display_lag_ms",
                              "audio_lag_ms",
                              "replay_t",
                              "beyond_grace_ms"}};
  table.rows.reserve(report.records.size());
  for (std::size_t index = 0; index < report.records.size(); ++index) {
    table.rows.push_back(csv_row(report, index));
  }
  return io::table_csv(table);
}

}  // namespace plusone::analysis
