#include "ui/stats/analyst.hpp"

#include "platform/background.hpp"
#include "ui/tuning/errand.hpp"

namespace plusone::ui {
namespace {

analysis::Question question_of(const Inquiry& inquiry) {
  analysis::Question question{.assumption = inquiry.assumption, .target = inquiry.target};
  if (inquiry.what_if) {
    question.what_if = {analysis::Changes(with_values(*inquiry.what_if, inquiry.tried))};
  }
  return question;
}

}  // namespace

analysis::Report answer(const Inquiry& inquiry) {
  analysis::Question question = question_of(inquiry);
  if (auto& what_if = question.what_if) {
    analysis::Effects effects = analysis::effects_of(what_if->changes, *inquiry.sittings);
    what_if->assignments = std::move(effects.followed);
    what_if->not_followed = std::move(effects.not_followed);
  }
  return analysis::make_report(*inquiry.sittings, question);
}

void Analyst::ask(const Inquiry& inquiry) {
  if (platform::has_finished(working_)) {
    try {
      report_ = working_.get();
      problem_.clear();
    } catch (const TuningError& error) {
      problem_ = error.cause();
    }
  }
  if (working_.valid() || inquiry == asked_ || !inquiry.sittings) return;
  asked_ = inquiry;
  working_ = std::async(std::launch::async, [inquiry] {
    analysis::Report report = analysis::make_report(*inquiry.sittings, question_of(inquiry));
    report.trials = analysis::Trials();
    return report;
  });
}

}  // namespace plusone::ui
