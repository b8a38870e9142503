#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/report_charts.hpp"
#include "analysis/report/report_tables.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

// More would run together.
constexpr std::size_t kMostDots = 400;

std::string windows_note(const std::optional<WindowRange>& windows) {
  if (!windows) return "no window";
  const std::string outer = millis(to_milliseconds(windows->outer.width()));
  if (windows->is_one()) return "window " + outer;
  return fmt::format("windows {:.1f} to {}", to_milliseconds(windows->inner.width()), outer);
}

Html headline_tiles(const Report& report) {
  const Summary& summary = report.overall;
  const Spread& error = summary.error_ms;
  const std::string margin = error.margin() ? "within " + millis(error.margin()) + "; " : "";
  return element(
      "div", "tiles",
      tile("Landed", percent(summary.success_share()),
           fmt::format("{}; 95% interval {}", tally_in_words(summary),
                       interval(summary.success()))) +
          (summary.of_n_plus_one
               ? tile("Perfect", percent(summary.perfect_share()),
                      fmt::format("{} of {}; 95% interval {}", summary.perfect, summary.attempts,
                                  interval(rate(summary.perfect, summary.attempts))))
               : Html{}) +
          tile("Mean error", signed_millis(error.mean),
               margin + "median " + signed_millis(error.median)) +
          tile("Standard deviation", millis(error.sd), windows_note(report.windows)) +
          tile("Longest streak", std::to_string(summary.longest_streak),
               fmt::format("last {}", summary.current_streak)));
}

Html what_if_card(const Report& report) {
  if (!report.question.what_if) return {};
  Html body =
      element("p", "lead", what_if_in_words(report.as_recorded, report.overall, report.hands)) +
      element("p", "note", assumption_in_words(report.question.assumption));
  for (const Assignment& assignment : report.question.what_if->assignments) {
    body += element("code", "", assignment.key + " = " + to_text(assignment.value));
  }
  if (const auto& keys = report.question.what_if->not_followed; !keys.empty()) {
    body += element("p", "note", not_followed_in_words(keys));
  }
  return card("What if", "Every figure on this page is under these values.", body);
}

Html fit_card(const Report& report) {
  if (report.overall.attempts == 0) return {};
  const Question& question = report.question;
  Html body =
      element("p", "lead", fit_in_words(report.fit, question.target, report.overall.attempts));
  if (report.fit) {
    body += element("p", "note", assumption_in_words(question.assumption));
    for (const auto& [key, value] : report.fit->values)
      body += element("code", "", key + " = " + to_text(value));
  }
  return card("The window for " + percent(question.target),
              "The narrowest that gives this player that rate, by the model of their timing.",
              body);
}

Html causes_card(const Summary& summary) {
  std::vector<Bar> bars;
  for (const Cause& cause : causes_of(summary)) {
    bars.push_back({std::string(cause.title), cause.detail, static_cast<double>(cause.count),
                    std::to_string(cause.count),
                    name_of(ink_of(mark_of({.verdict = cause.verdict})))});
  }
  const WindowWords words = words_for(summary);
  return card(words.misses, "By cause, out of " + counted(summary.finishers, words.opening) + ".",
              bar_list(bars));
}

Html n_plus_two_card(const NPlusTwoTally& tally) {
  if (tally.tried == 0) return {};
  return card("N+2", "Finishers followed by a press of the attack key.",
              element("p", "lead", n_plus_two_in_words(tally)));
}

Html histogram_card(const Report& report) {
  const Histogram& histogram = report.histogram;
  if (!report.windows) return {};
  const double top = static_cast<double>(histogram.tallest()) * 1.08;
  const Html chart =
      histogram_chart(histogram, *report.windows, words_for(report.overall).hit,
                      {.up = {.high = top, .title = "presses", .whole = true}, .size = kWideChart});
  std::string note = bands_in_words(*report.windows);
  if (histogram.below + histogram.above > 0) {
    note += fmt::format(" Off the chart: {} earlier, {} later.", histogram.below, histogram.above);
  }
  return card("Where the presses fell", note, chart + histogram_legend(report.overall));
}

// One band for each run of presses at the same window.
void shade_windows(Chart& chart, std::span<const AttemptRecord* const> records,
                   double first_number) {
  const auto edges = [&](std::size_t index) {
    const Attempt& attempt = records[index]->attempt;
    return std::pair(to_milliseconds(attempt.window->open - attempt.centre),
                     to_milliseconds(attempt.window->close - attempt.centre));
  };
  const auto left_of = [&](std::size_t index) {
    return first_number + static_cast<double>(index) - 0.5;
  };
  for (std::size_t from = 0, to = 0; from < records.size(); from = to) {
    while (to < records.size() && edges(to) == edges(from)) ++to;
    chart.band({left_of(from), edges(from).first}, {left_of(to), edges(from).second}, Ink::good);
  }
}

Html presses_card(const Report& report) {
  Selection all = at_full_speed(report.records);
  std::erase_if(all, [](const AttemptRecord* record) { return !error_of(record->attempt); });
  if (all.size() < 2) return {};
  const auto shown = std::span(all).last(std::min(all.size(), kMostDots));
  auto number = static_cast<double>(all.size() - shown.size() + 1);
  const double reach = 1.05 * std::max(-report.histogram.from_ms, report.histogram.to_ms());
  Chart chart({number - 0.5, static_cast<double>(all.size()) + 0.5, "attempt", "", true},
              {-reach, reach, "error, ms (late is up)"}, kWideChart);
  shade_windows(chart, shown, number);
  for (const AttemptRecord* record : shown) {
    const double error = to_milliseconds(*error_of(record->attempt));
    const Verdict verdict = record->attempt.verdict;
    chart.dot({number++, error}, ink_of(mark_of(record->attempt)),
              fmt::format(
                  "{}: {}, {}", record->weapon, signed_millis(error),
                  verdict == Verdict::extended ? words_for(report.overall).hit : name_of(verdict)));
  }
  return card(
      "Press by press",
      fmt::format("{} presses in order, each against its own window.",
                  shown.size() < all.size() ? fmt::format("The last {}", shown.size()) : "All"),
      chart.svg("The error of each press in order"));
}

Axis recordings_axis(const std::vector<SessionRow>& rows) {
  return {0.5, static_cast<double>(rows.size()) + 0.5, "recording", "", true};
}

Html success_trend(const std::vector<SessionRow>& rows) {
  Chart chart(recordings_axis(rows), {0, 100, "landed, with its 95% interval", "%"}, kHalfChart);
  std::vector<Spot> spots;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto success = rows[index].summary.success();
    if (!success) continue;
    spots.push_back({static_cast<double>(index + 1), 100 * success->mean});
    chart.estimate(spots.back(), 100 * success->low, 100 * success->high, Ink::gold,
                   rows[index].name + ": " + percent(success->mean));
  }
  chart.line(spots, Ink::gold);
  return chart.svg("Success rate of each recording");
}

Html error_trend(const std::vector<SessionRow>& rows) {
  double reach = 10;
  for (const SessionRow& row : rows) {
    const Spread& error = row.summary.error_ms;
    reach = std::max(reach, 1.1 * (std::abs(error.mean.value_or(0)) + error.sd.value_or(0)));
  }
  Chart chart(recordings_axis(rows), {-reach, reach, "mean error and one SD either way, ms"},
              kHalfChart);
  std::vector<Spot> spots;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Spread& error = rows[index].summary.error_ms;
    if (!error.mean) continue;
    spots.push_back({static_cast<double>(index + 1), *error.mean});
    chart.estimate(spots.back(), *error.mean - error.sd.value_or(0),
                   *error.mean + error.sd.value_or(0), Ink::early,
                   rows[index].name + ": " + signed_millis(error.mean));
  }
  chart.line(spots, Ink::early);
  return chart.svg("Timing error of each recording");
}

Html recordings_card(const std::vector<SessionRow>& rows) {
  const Html list = html_table(session_table(rows));
  if (rows.size() < 2) return card("Recording", "", list);
  return card("Trend across recordings", "",
              element("div", "pair", success_trend(rows) + error_trend(rows)) + list);
}

}  // namespace

std::string report_html(const Report& report) {
  const double target = report.question.target;
  const std::string widths = fmt::format(
      "Window is the median width. The last two columns are the width that holds {} of "
      "these presses, and the rate to expect of new ones. Intervals are of 95%.",
      percent(target));
  const Html body =
      what_if_card(report) + headline_tiles(report) + histogram_card(report) +
      element("div", "pair", causes_card(report.overall) + fit_card(report)) +
      n_plus_two_card(report.overall.n_plus_two) + presses_card(report) +
      card("Worst misses", kHowToWatchAMiss, html_table(miss_table(report.worst_misses))) +
      card("By weapon", widths, html_table(group_table("Weapon", report.weapons, target))) +
      card("By window width", "", html_table(group_table("Width", report.widths, target))) +
      card("At other speeds", "Not counted in any other figure. Times are the fight's.",
           html_table(group_table("Speed", report.other_speeds, target))) +
      recordings_card(report.sessions) +
      element(
          "p", "note",
          fmt::format("An attempt is {}. Its error is the press minus the window's centre, so a "
                      "negative error is ahead of the centre.",
                      report.overall.of_n_plus_one ? "a finisher with a skill's press"
                                                   : "an opening of the window with a press"));
  return html_page("Timing report", headline(report), body);
}

}  // namespace plusone::analysis
