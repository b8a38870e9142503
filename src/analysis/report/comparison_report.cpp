#include "analysis/report/comparison_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "analysis/report/report_charts.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/words.hpp"
#include "wording/numbers.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kNoAttemptsToCompare = "Neither session has an attempt.";
constexpr std::string_view kSameTuning = "Both were played under the same tuning.";
constexpr std::string_view kHowToReadFigures =
    "Bias is the mean of the press minus the window's centre, and spread is its standard "
    "deviation. In brackets are 95% intervals, which hold for these two sessions only.";

std::string with_interval(const EstimateWords& words) {
  return words.interval.empty() ? words.value : fmt::format("{} ({})", words.value, words.interval);
}

std::string session_line(const Comparison& comparison, std::size_t side) {
  const ComparedSession& session = comparison.sessions.at(side);
  return fmt::format("{}: {}{}, played by {}", kSideNames.at(side), one_line(session.name),
                     session.recordings > 1 ? ", " + counted(session.recordings, "recording") : "",
                     players_in_words(session.hands));
}

TextTable figures_table(const ComparedWindow& window) {
  TextTable table{.columns = {{"", false}, {"A"}, {"B"}, {"B - A"}, {"Finding", false}}};
  const auto add = [&](const char* title, auto words) {
    table.rows.push_back({title, words(window.sides[0]), words(window.sides[1]), "", ""});
  };
  add("Attempts",
      [](const ComparedPresses& side) { return std::to_string(side.summary.attempts); });
  add("Window", width_in_words);
  add("Weapons",
      [](const ComparedPresses& side) { return fmt::format("{}", fmt::join(side.weapons, ", ")); });
  for (const Figure figure : every<Figure>()) {
    const ComparedFigure& compared = window.figures[figure];
    table.rows.push_back({std::string(figure_title(figure)),
                          with_interval(side_in_words(figure, compared.sides[0])),
                          with_interval(side_in_words(figure, compared.sides[1])),
                          with_interval(difference_in_words(figure, compared.difference)),
                          finding_in_words(figure, compared.finding)});
  }
  return table;
}

TextTable paired_histogram_table(const ComparedWindow& window) {
  constexpr double kLongestBar = 24;
  TextTable table{.columns = {{"Error, ms"}, {"A"}, {"", false}, {"B"}, {"", false}}};
  const Histogram& scale = window.sides[0].histogram;
  const auto add_wild = [&](const char* label, std::size_t Histogram::*wild) {
    const std::size_t a = scale.*wild;
    const std::size_t b = window.sides[1].histogram.*wild;
    if (a + b > 0) table.rows.push_back({label, std::to_string(a), "", std::to_string(b), ""});
  };
  add_wild("earlier", &Histogram::below);
  for (std::size_t bin = 0; bin < scale.bins.size(); ++bin) {
    auto& row = table.rows.emplace_back(
        1, fmt::format("{:g} to {:g}", scale.edge_ms(bin), scale.edge_ms(bin + 1)));
    for (const ComparedPresses& side : window.sides) {
      const std::size_t attempts = std::max<std::size_t>(side.summary.attempts, 1);
      row.push_back(std::to_string(side.histogram.count(bin)));
      row.push_back(
          histogram_bar(side.histogram, bin,
                        kLongestBar / window.tallest_share() / static_cast<double>(attempts)));
    }
  }
  add_wild("later", &Histogram::above);
  return table;
}

Html compared_window_card(const ComparedWindow& window) {
  Html charts;
  for (std::size_t side = 0; side < window.sides.size(); ++side) {
    const ComparedPresses& presses = window.sides.at(side);
    if (!presses.windows) continue;
    const Axis up{.high = 108 * window.tallest_share(),
                  .title = fmt::format("share of {}'s presses", kSideNames.at(side)),
                  .unit = "%"};
    charts +=
        histogram_chart(presses.histogram, *presses.windows, words_for(presses.summary).hit,
                        {up, 100 / static_cast<double>(presses.summary.attempts), kHalfChart});
  }
  if (!charts.empty())
    charts = element("div", "pair", charts) + histogram_legend(window.sides[0].summary);
  return card(window.title, off_the_charts(window), html_table(figures_table(window)) + charts);
}

}  // namespace

std::string_view figure_title(Figure figure) {
  constexpr EnumArray<Figure, std::string_view> kTitles{{"Landed", "Bias", "Spread"}};
  return kTitles[figure];
}

EstimateWords side_in_words(Figure figure, const std::optional<Rate>& estimate) {
  if (!estimate || figure == Figure::bias) return difference_in_words(figure, estimate);
  if (figure == Figure::success) return {percent(estimate->mean), interval(estimate)};
  return {fmt::format("{:.0f} ms", estimate->mean),
          fmt::format("{:.0f}-{:.0f}", estimate->low, estimate->high)};
}

EstimateWords difference_in_words(Figure figure, const std::optional<Rate>& difference) {
  if (!difference) return {std::string(kNoValue), ""};
  const bool is_share = figure == Figure::success;
  const auto whole = [is_share](double value) {
    return std::llround(is_share ? 100 * value : value);
  };
  return {fmt::format("{:+} {}", whole(difference->mean), is_share ? "points" : "ms"),
          figure == Figure::bias
              ? fmt::format("±{}", whole(difference->margin()))
              : fmt::format("{:+} to {:+}", whole(difference->low), whole(difference->high))};
}

std::string finding_in_words(Figure figure, Finding finding) {
  constexpr EnumArray<Figure, const char*> kLower{
      {"B lands less", "B is earlier", "B is steadier"}};
  constexpr EnumArray<Figure, const char*> kHigher{
      {"B lands more", "B is later", "B is less steady"}};
  if (finding == Finding::too_few) return "too few attempts";
  if (finding == Finding::unclear) return "no clear difference";
  return finding == Finding::lower ? kLower[figure] : kHigher[figure];
}

std::string off_the_charts(const ComparedWindow& window) {
  const auto wild = [](const ComparedPresses& side) {
    return side.histogram.below + side.histogram.above;
  };
  if (wild(window.sides[0]) + wild(window.sides[1]) == 0) return "";
  return fmt::format("Too far out for the charts: {} of A, and {} of B.",
                     counted(wild(window.sides[0]), "press"), wild(window.sides[1]));
}

std::string width_in_words(const ComparedPresses& side) {
  const bool varies = side.windows && !side.windows->is_one();
  return millis(side.summary.median_window_ms) + (varies ? " at the median" : "");
}

std::vector<std::string> cautions_on(const Comparison& comparison) {
  std::vector<std::string> cautions;
  if (comparison.shared_presses > 0) {
    cautions.push_back(fmt::format("A and B share {}, which hides a difference between them.",
                                   counted(comparison.shared_presses, "attempt")));
  }
  const auto is_too_few = [](const ComparedWindow& window) {
    return window.figures[Figure::success].finding == Finding::too_few;
  };
  if (std::ranges::any_of(comparison.windows, is_too_few)) {
    cautions.push_back(
        fmt::format("A finding takes {} attempts at a window on each side.", kFewestForAdvice));
  }
  for (std::size_t side = 0; side < kSideNames.size(); ++side) {
    std::size_t apart = 0;
    for (const ComparedWindow& window : comparison.windows)
      apart += window.sides.at(side).other_speeds;
    if (apart > 0) {
      cautions.push_back(fmt::format("Left out of {}, as not at full speed: {}.",
                                     kSideNames.at(side), counted(apart, "attempt")));
    }
    if (comparison.sessions.at(side).was_retuned) {
      cautions.push_back(
          fmt::format("The tuning changed during {}. That of its last attempt is compared.",
                      kSideNames.at(side)));
    }
  }
  return cautions;
}

TextTable tuning_table(const Comparison& comparison) {
  constexpr std::size_t kMostRows = 20;
  const auto words = [](const std::optional<Value>& value) {
    const std::string text = value ? to_text(*value) : std::string(kNoValue);
    return text.empty() ? "none" : text;
  };
  TextTable table{.columns = {{"Key", false}, {"A"}, {"B"}}};
  for (const ComparedValue& value : comparison.tuning) {
    if (table.rows.size() == kMostRows) {
      table.rows.push_back(
          {fmt::format("and {} more", comparison.tuning.size() - kMostRows), "", ""});
      break;
    }
    table.rows.push_back({value.key, words(value.sides[0]), words(value.sides[1])});
  }
  return table;
}

std::string comparison_text(const Comparison& comparison) {
  std::string text = session_line(comparison, 0) + '\n' + session_line(comparison, 1) + '\n';
  if (comparison.windows.empty()) text += fmt::format("\n{}\n", kNoAttemptsToCompare);
  for (const ComparedWindow& window : comparison.windows) {
    text += titled_table(window.title, figures_table(window));
    if (const TextTable bins = paired_histogram_table(window); !bins.rows.empty())
      text += '\n' + table_text(bins, "  ");
  }
  text += comparison.tuning.empty() ? fmt::format("\n{}\n", kSameTuning)
                                    : titled_table("Tuning that differs", tuning_table(comparison));
  if (comparison.windows.empty()) return text;
  text += fmt::format("\n{}\nBars are shares of each side's presses ({}).\n", kHowToReadFigures,
                      histogram_signs("landed"));
  for (const std::string& caution : cautions_on(comparison)) text += caution + '\n';
  return text;
}

std::string comparison_html(const Comparison& comparison) {
  Html body;
  for (const std::string& caution : cautions_on(comparison)) body += element("p", "note", caution);
  if (comparison.windows.empty()) body += element("p", "lead", kNoAttemptsToCompare);
  for (const ComparedWindow& window : comparison.windows) body += compared_window_card(window);
  body += card("Tuning that differs", "",
               comparison.tuning.empty() ? element("p", "", kSameTuning)
                                         : html_table(tuning_table(comparison)));
  return html_page("Two sessions compared",
                   session_line(comparison, 0) + ". " + session_line(comparison, 1) + ".",
                   body + element("p", "note", kHowToReadFigures));
}

}  // namespace plusone::analysis
