#include "analysis/stats/player_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

Fitted fitted_figure(const TimingModel& model, Duration BotProfile::*figure) {
  const Rate found =
      model.estimate([figure](const BotProfile& hands) { return to_milliseconds(hands.*figure); });
  return {model.hands().*figure, from_milliseconds(found.margin())};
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
  fit.reaction = {from_milliseconds(std::max(0.0, *prompt.mean - to_milliseconds(think) / 2)),
                  from_milliseconds(*prompt.margin())};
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
  if (fit.presses >= kEnoughToFit) return std::nullopt;
  return fmt::format("Too few attempts for a close fit: {}, and it takes {}.", attempts,
                     kEnoughToFit);
}

}  // namespace

PlayerFit fit_player(const PersonsPresses& person, Duration think) {
  PlayerFit fit{.presses = person.count(),
                .missing = person.chances.size() - person.count(),
                .other_speeds = person.other_speeds,
                .hands = person.hands,
                .window = person.window};
  if (fit.presses >= kFewestToFit) {
    const TimingModel model(person.chances);
    fit.bias = fitted_figure(model, &BotProfile::bias);
    fit.spread = fitted_figure(model, &BotProfile::spread);
    fit.human = model.hands().human;
  }
  std::vector<double> delays;
  std::ranges::transform(person.answer_delays, std::back_inserter(delays), to_milliseconds);
  fit_answers(std::move(delays), think, fit);
  return fit;
}

std::string traits_in_words(const HumanTraits& traits) {
  return fmt::format(
      "That is after a wait of {:.0f} ms; twice the wait gives {:.1f} times the spread. The tails "
      "have {:.0f} degrees of freedom, and {:.1f}% of presses lapse.",
      to_milliseconds(traits.wait), law_at({0, 1}, traits, 2 * traits.wait).spread, traits.degrees,
      100 * traits.lapse_rate);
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
  model.bot.human = fit.human;
  model.bot = with_given(model.bot, given);
  if (model.bot.human) model.notes.push_back(traits_in_words(*model.bot.human));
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
