#include "ui/screens/study/findings_sheet.hpp"

#include <fmt/format.h>

#include "analysis/stats/summary_text.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {
namespace {

constexpr float kConditionPitch = 30;
constexpr float kConditionNameWidth = 150;
constexpr float kConditionFigureWidth = 140;

// One tester has only the interval of their own attempts.
std::optional<analysis::Rate> rate_to_show(const analysis::StudyReport& report,
                                           std::size_t condition) {
  const bool fights = report.study().counts_fights;
  if (report.results.testers().size() == 1) {
    const analysis::RoundScore& round = report.results.testers().front().rounds[condition];
    const analysis::Score score = fights ? round.wins : round.attempts;
    return analysis::rate(score.hits, score.tries);
  }
  const analysis::StudyFigures& figures = report.conditions[condition].figures;
  return fights ? figures.win_rate : figures.success_rate;
}

void draw_condition_rate(const Canvas& canvas, const Box& line, const std::string& name,
                         const std::optional<analysis::Rate>& rate) {
  canvas.text(line.point(anchor::kLeft), fitted(name, Font::bold, kConditionNameWidth - 8),
              {.font = Font::bold, .anchor = anchor::kLeft});
  const float middle = line.centre().y;
  const Box track{{line.min.x + kConditionNameWidth, middle - 5},
                  {line.max.x - kConditionFigureWidth, middle + 5}};
  canvas.fill(track, colour::kControl, 5);
  if (!rate) return;
  canvas.fill(track.span(static_cast<float>(rate->low), static_cast<float>(rate->high)),
              colour::kDeepGold, 5);
  canvas.disc(track.point({static_cast<float>(rate->mean), 0.5F}), 7, colour::kGold);
  canvas.text(line.point(anchor::kRight),
              fmt::format("{} ({})", percent(rate->mean), analysis::interval(rate)),
              {.anchor = anchor::kRight});
}

std::string answers_in_words(const analysis::StudyReport& report, std::size_t question) {
  std::string words;
  for (const analysis::ConditionReport& condition : report.conditions) {
    const std::optional<analysis::Rate>& answer = condition.figures.answers[question];
    if (!answer) return {};
    words += fmt::format("{}{} {:.2g}", words.empty() ? "" : "; ", condition.name, answer->mean);
    if (report.results.testers().size() > 1)
      words += fmt::format(" ({:.1f} to {:.1f})", answer->low, answer->high);
  }
  const study::Question& asked = report.study().questions[question];
  return fmt::format("{} Out of {}: {}.", asked.ask, asked.scale, words);
}

}  // namespace

void draw_study_findings(const Canvas& canvas, const Box& box, const analysis::StudyReport& report,
                         std::span<const std::string> conditions) {
  const Clip clip(canvas, box.grown(4));
  Point pen = box.min;
  const auto write = [&](const std::string& words, Font font, ImU32 ink) {
    if (words.empty()) return;
    pen.y =
        canvas.text(pen, words, {.font = font, .colour = ink, .wrap_width = box.width()}).max.y +
        10;
  };
  const auto describe_conditions = [&] {
    write("THE CONDITIONS", Font::caption, colour::kGold);
    for (const std::string& line : conditions) write(line, Font::small, colour::kMuted);
  };
  if (report.results.testers().empty()) {
    write("No result counts yet.", Font::bold, colour::kText);
    for (const char* step : {"1. Make the page, and send that one file to your testers.",
                             "2. Each plays it in a browser, blind, and sends one file back.",
                             "3. Drop those files on this window, today or any other day."}) {
      write(step, Font::body, colour::kText);
    }
    return describe_conditions();
  }
  write(report.summary, report.conditions.size() > 3 ? Font::small : Font::bold, colour::kText);
  write(report.study().counts_fights ? "FIGHTS WON, WITH 95% INTERVALS"
                                     : "ATTEMPTS HIT, WITH 95% INTERVALS",
        Font::caption, colour::kGold);
  for (std::size_t index = 0; index < report.conditions.size(); ++index) {
    draw_condition_rate(canvas, Box::at(pen - Point(0, 6), {box.width(), kConditionPitch}),
                        report.conditions[index].name, rate_to_show(report, index));
    pen.y += kConditionPitch;
  }
  for (std::size_t question = 0; question < report.study().questions.size(); ++question)
    write(answers_in_words(report, question), Font::body, colour::kText);
  for (const std::string& caution : report.cautions) write(caution, Font::small, colour::kLate);
  describe_conditions();
}

}  // namespace plusone::ui
