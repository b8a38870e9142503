#include "analysis/stats/player_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"
#include "analysis/stats/summary_text.hpp"
#include "analysis/stats/truncated_normal.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

Fitted fitted_from(double milliseconds, double margin) {
  return {from_seconds(milliseconds / 1000), from_seconds(margin / 1000)};
}

// The game notes every press of a charged skill from the finisher until a little after the stun.
// It notes an uncharged one only inside the window, and the others only by luck, so they would
// bias a fit. A skill that follows a try at N+2 is a second thought.
std::optional<Observation> aimed_press(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  const std::optional<Duration> error = error_of(attempt);
  if (!error || *attempt.press <= Duration::zero() || attempt.first_attack ||
      attempt.verdict == Verdict::not_charged) {
    return std::nullopt;
  }
  const Duration last =
      attempt.stun + (record.tuning ? record.tuning->n_plus_one.late_grace : Duration::zero());
  return Observation{to_milliseconds(*error), to_milliseconds(-attempt.centre),
                     to_milliseconds(last - attempt.centre)};
}

void fit_presses(std::span<const Observation> presses, PlayerFit& fit) {
  fit.presses = presses.size();
  if (presses.size() < kFewestToFit) return;
  const std::optional<NormalFit> law = fit_truncated_normal(presses);
  if (!law) return;
  fit.strays = law->strays;
  fit.presses -= law->strays;
  const double reach = student_95(std::max<std::size_t>(fit.presses, 2));
  fit.bias = fitted_from(law->mean, reach * law->mean_error);
  // A deviation errs by a factor, so its interval reaches farther up than down.
  const double log_error = law->sd > 0 ? std::min(law->sd_error / law->sd, 1.0) : 0;
  fit.spread = fitted_from(law->sd, law->sd * std::expm1(reach * log_error));
}

// The most values that lie within `width` of each other.
std::vector<double> densest(std::vector<double> values, double width) {
  std::ranges::sort(values);
  std::span<const double> best;
  for (auto first = values.begin(); first != values.end(); ++first) {
    const std::span<const double> run(first, std::upper_bound(first, values.end(), *first + width));
    if (run.size() > best.size()) best = run;
  }
  return {best.begin(), best.end()};
}

// Prompt answers bunch together, while coincidences and those of a busy player scatter. The bot
// acts at its first decision after it has reacted, which is half a `think` later on average.
void fit_answers(std::vector<double> delays, Duration think, PlayerFit& fit) {
  constexpr double kBunchMs = 250;
  const Spread prompt = spread_of(densest(std::move(delays), kBunchMs));
  fit.answers = prompt.count;
  if (prompt.count < kFewestToFit) return;
  fit.reaction =
      fitted_from(std::max(0.0, *prompt.mean - to_milliseconds(think) / 2), *prompt.margin());
}

struct ModelFigure {
  std::string_view name;
  std::optional<Duration> given;
  std::optional<Fitted> fitted;
  // Such as "12 presses".
  std::string evidence;
  bool has_sign = false;
};

Duration choose_figure(const ModelFigure& figure, Duration usual, std::vector<std::string>& notes) {
  Duration value = usual;
  std::string origin = fmt::format("the default, not fitted ({})", figure.evidence);
  if (figure.given) {
    value = *figure.given;
    origin = "as given";
  } else if (figure.fitted) {
    value = figure.fitted->value;
    origin = fmt::format("fitted to {}, within {}", figure.evidence,
                         millis(to_milliseconds(figure.fitted->margin)));
  }
  const auto in_words = figure.has_sign ? signed_millis : millis;
  notes.push_back(fmt::format("{} {}: {}.", figure.name, in_words(to_milliseconds(value)), origin));
  return value;
}

void note_left_out(const PlayerFit& fit, std::vector<std::string>& notes) {
  if (fit.strays > 0) {
    notes.push_back(fmt::format("Set aside as stray: {}.", counted(fit.strays, "press")));
  }
  if (fit.other_speeds > 0) {
    notes.push_back(
        fmt::format("Left out: {} at other speeds.", counted(fit.other_speeds, "attempt")));
  }
  if (!fit.hands.empty() && fit.hands != std::vector{PlayedBy::person}) {
    notes.push_back(fmt::format("The presses were made by {}.", players_in_words(fit.hands)));
  }
}

std::optional<std::string> doubt_about_presses(const PlayerFit& fit) {
  const std::string attempts = counted(fit.presses, "timed attempt");
  if (fit.presses < kFewestToFit) {
    return fmt::format("Too few attempts to fit bias and spread: {}, and it takes {}.", attempts,
                       kFewestToFit);
  }
  if (!fit.bias) return "The presses gather round no moment, so bias and spread are not fitted.";
  if (fit.presses >= kEnoughToFit) return std::nullopt;
  return fmt::format("Too few attempts for a close fit: {}, and it takes {}.", attempts,
                     kEnoughToFit);
}

}  // namespace

PlayerFit fit_player(std::span<const SessionStats> sessions, Duration think) {
  PlayerFit fit;
  std::vector<Observation> presses;
  std::vector<double> delays;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) {
      const std::optional<Observation> press = aimed_press(record);
      if (!press) continue;
      if (!record.at_full_speed()) {
        ++fit.other_speeds;
        continue;
      }
      presses.push_back(*press);
      if (std::ranges::count(fit.hands, record.hand) == 0) fit.hands.push_back(record.hand);
    }
    for (const Duration delay : session.answer_delays) delays.push_back(to_milliseconds(delay));
  }
  std::ranges::sort(fit.hands);
  fit_presses(presses, fit);
  fit_answers(std::move(delays), think, fit);
  return fit;
}

PlayerModel player_model(const PlayerFit& fit, const BotProfile& defaults,
                         const GivenTiming& given) {
  PlayerModel model{.bot = defaults};
  const std::string presses = counted(fit.presses, "press");
  const std::string answers = counted(fit.answers, "answer") + " to a foe's charge or stance";
  model.bot.bias =
      choose_figure({"Bias", given.bias, fit.bias, presses, true}, defaults.bias, model.notes);
  model.bot.spread =
      choose_figure({"Spread", given.spread, fit.spread, presses}, defaults.spread, model.notes);
  model.bot.reaction = choose_figure({"Reaction", given.reaction, fit.reaction, answers},
                                     defaults.reaction, model.notes);
  note_left_out(fit, model.notes);

  if (const auto doubt = doubt_about_presses(fit); doubt && !(given.bias && given.spread)) {
    model.warnings.push_back(*doubt);
  }
  if (fit.reaction && !given.reaction && fit.answers < kEnoughToFit) {
    model.warnings.push_back(
        fmt::format("The reaction time is rough: {}, and a close fit takes {}.",
                    counted(fit.answers, "answer"), kEnoughToFit));
  }
  return model;
}

}  // namespace plusone::analysis
