#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/report_charts.hpp"
#include "analysis/report/report_tables.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/text.hpp"

namespace plusone::analysis {
namespace {

std::string figure_line(std::string_view name, std::string_view value) {
  return fmt::format("  {:<17} {}\n", name, value);
}

std::string what_if_text(const Report& report) {
  if (!report.question.what_if) return {};
  std::string text = "\nWhat if\n";
  const WhatIf& what_if = *report.question.what_if;
  for (const auto& [key, value] : what_if.assignments) {
    text += fmt::format("  {} = {}{}\n", key, printable(to_text(value)),
                        std::ranges::count(what_if.not_followed, key) > 0 ? " (not followed)" : "");
  }
  return text + fmt::format("  {}\n  {}\n  Every figure below is under these values.\n",
                            what_if_in_words(report.as_recorded, report.overall, report.hands),
                            assumption_in_words(report.question.assumption));
}

std::string figures_text(const Summary& summary) {
  std::string text;
  if (summary.attempts > 0) {
    const Spread& error = summary.error_ms;
    text +=
        figure_line("Landed", rate_in_words(summary.success()) + ": " + tally_in_words(summary));
    if (summary.of_n_plus_one) {
      text +=
          figure_line("Perfect", fmt::format("{}: {} of {}",
                                             rate_in_words(rate(summary.perfect, summary.attempts)),
                                             summary.perfect, summary.attempts));
    }
    text += figure_line("Streak", fmt::format("longest {}, last {}", summary.longest_streak,
                                              summary.current_streak));
    text += figure_line("Error", fmt::format("mean {}, median {}, SD {}", mean_in_words(error),
                                             signed_millis(error.median), millis(error.sd)));
  }
  if (summary.n_plus_two.tried > 0) {
    text += figure_line("N+2", n_plus_two_in_words(summary.n_plus_two));
  }
  return text.empty() ? text : "\n" + text;
}

std::string causes_text(const Summary& summary) {
  std::string text;
  for (const Cause& cause : causes_of(summary)) {
    text += figure_line(cause.title, fmt::format("{}{}{}", cause.count,
                                                 cause.detail.empty() ? "" : ", ", cause.detail));
  }
  return text.empty() ? text : fmt::format("\n{}\n{}", words_for(summary).misses, text);
}

std::string histogram_text(const Histogram& histogram, std::string_view hit) {
  if (histogram.bins.empty()) return {};
  constexpr std::size_t kLongestBar = 40;
  const double signs_a_press = *share(kLongestBar, std::max(histogram.tallest(), kLongestBar));
  std::string text = fmt::format("\nPress minus window centre ({})\n", histogram_signs(hit));
  const auto line = [&text](std::string_view label, std::size_t count, std::string_view bar) {
    text += fmt::format("  {:>17} {:>5}{}{}\n", label, count, bar.empty() ? "" : " ", bar);
  };
  if (histogram.below > 0) line("earlier", histogram.below, "");
  for (std::size_t bin = 0; bin < histogram.bins.size(); ++bin) {
    line(fmt::format("{:g} to {:g} ms", histogram.edge_ms(bin), histogram.edge_ms(bin + 1)),
         histogram.count(bin), histogram_bar(histogram, bin, signs_a_press));
  }
  if (histogram.above > 0) line("later", histogram.above, "");
  return text;
}

std::string fit_text(const Report& report) {
  if (report.overall.attempts == 0) return {};
  const Question& question = report.question;
  std::string text =
      fmt::format("\nThe window for {}\n  {}\n", percent(question.target),
                  fit_in_words(report.fit, question.target, report.overall.attempts));
  if (!report.fit) return text;
  text += fmt::format("  {}\n ", assumption_in_words(question.assumption));
  for (const auto& [key, value] : report.fit->values)
    text += fmt::format(" --set {}={}", key, to_text(value));
  return text + '\n';
}

}  // namespace

std::string report_text(const Report& report) {
  const double target = report.question.target;
  std::string text = headline(report) + '\n' + what_if_text(report) + figures_text(report.overall) +
                     causes_text(report.overall) +
                     histogram_text(report.histogram, words_for(report.overall).hit);
  text += titled_table("Worst misses", miss_table(report.worst_misses));
  if (!report.worst_misses.empty()) text += fmt::format("  {}\n", kHowToWatchAMiss);
  text += titled_table("By weapon", group_table("Weapon", report.weapons, target));
  text += titled_table("By window width", group_table("Width", report.widths, target));
  text += titled_table("At other speeds, not counted above",
                       group_table("Speed", report.other_speeds, target));
  if (report.sessions.size() > 1) text += titled_table("Trend", session_table(report.sessions));
  return text + fit_text(report);
}

}  // namespace plusone::analysis
