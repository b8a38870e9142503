#include "analysis/stats/player_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/stats/sample.hpp"
#include "analysis/stats/summary_text.hpp"
#include "analysis/stats/truncated_normal.hpp"
#include "base/words.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

Fitted fitted_from(double milliseconds, double margin) {
  return {from_seconds(milliseconds / 1000), from_seconds(margin / 1000)};
}

// The real times at which the game notes a press.
Window noted_span(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (!record.tuning || attempt.id == kNPlusTwoWindow) return {Duration::zero(), attempt.stun};
  const Tuning& tuning = *record.tuning;
  const WindowSpec& spec = tuning.windows[attempt.id];
  const Window counted =
      is_declared(attempt.id)
          ? with_grace(*attempt.window, spec.grace)
          : Window{Duration::zero(), attempt.stun + tuning.n_plus_one.late_grace};
  Window span = presses_inside(tuning.target, counted).value_or(counted);
  if (spec.anchor != WindowAnchor::incoming) span.open = std::max(span.open, Duration::zero());
  return span;
}

// The error is that of the key, from where the bot would aim on the same target platform. N+1 notes
// an uncharged skill only inside the window, and one from before the finisher only by luck, so they
// would bias a fit. A skill that follows a try at N+2 is a second thought.
std::optional<Observation> aimed_press(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (!error_of(attempt) || attempt.first_attack) return std::nullopt;
  const Duration press = real_press(record);
  if (attempt.id == kNPlusOneWindow &&
      (press <= Duration::zero() || attempt.verdict == Verdict::not_charged)) {
    return std::nullopt;
  }
  const Duration aim = aim_at(record.tuning ? record.tuning->target : TargetRules{},
                              *attempt.window, attempt.centre);
  const Window span = noted_span(record);
  return Observation{to_milliseconds(press - aim), to_milliseconds(span.open - aim),
                     to_milliseconds(span.close - aim)};
}

struct AimedPresses {
  std::vector<Observation> presses;
  // With all but the fitted figures.
  PlayerFit fit;
};

AimedPresses presses_at(std::span<const SessionStats> sessions, std::string_view window) {
  AimedPresses aimed{.fit = {.window = std::string(window)}};
  const auto add = [&aimed](const AttemptRecord& record) {
    const std::optional<Observation> press = aimed_press(record);
    if (!press) return;
    if (!record.at_full_speed()) {
      ++aimed.fit.other_speeds;
      return;
    }
    aimed.presses.push_back(*press);
    if (std::ranges::count(aimed.fit.hands, record.hand) == 0)
      aimed.fit.hands.push_back(record.hand);
  };
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records)
      std::ranges::for_each(openings_of(record, window), add);
  }
  std::ranges::sort(aimed.fit.hands);
  return aimed;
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
  if (fit.window != kUsualWindow) {
    notes.push_back(fmt::format("The presses are those at the window {}.", fit.window));
  }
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

PlayerFit fit_player(std::span<const SessionStats> sessions, Duration think,
                     std::string_view window) {
  std::set<std::string_view> played;
  std::vector<double> delays;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) played.insert(record.window);
    for (const Duration delay : session.answer_delays) delays.push_back(to_milliseconds(delay));
  }
  AimedPresses aimed = presses_at(sessions, window);
  if (aimed.presses.size() >= kFewestToFit) played.clear();
  for (const std::string_view other : played) {
    AimedPresses its = presses_at(sessions, other);
    if (its.presses.size() > aimed.presses.size()) aimed = std::move(its);
  }
  PlayerFit fit = std::move(aimed.fit);
  fit_presses(aimed.presses, fit);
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
