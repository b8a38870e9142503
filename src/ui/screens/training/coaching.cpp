#include "ui/screens/training/coaching.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "analysis/stats/attempt_record.hpp"
#include "base/words.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/timing/reachable.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

using training::Remark;

// A press in the first part of the wait was no attempt at the window.
constexpr double kHastyShare = 0.4;
// Less of a lean than this is not worth correcting.
constexpr double kSlightLeanMilliseconds = 8;

std::string early_words(const Attempt& attempt, bool window_shows) {
  if (!is_declared(attempt.id) &&
      attempt.press < scaled(attempt.window.value().open, kHastyShare)) {
    return "Too soon: that gives up the window. After the last hit, wait.";
  }
  return window_shows ? "A little early. Let the marker enter the colour first."
                      : "A little early. Wait a moment longer.";
}

std::string n_plus_two_words(Remark remark) {
  switch (remark) {
    case Remark::first_missing: return "After the chain, press {attack} on the first mark.";
    case Remark::first_early: return "Early for the first mark. No extra taps: wait for it.";
    case Remark::first_late: return "Late for the first mark. It is halfway along the bar.";
    case Remark::second_missing: return "That is one. Press {attack} again on the second mark.";
    case Remark::second_early: return "One landed. Wait longer for the second mark.";
    default: return "One landed. The second mark comes just before the end.";
  }
}

// For a press at a blow that is on its way. Empty where the usual words will do.
std::string answer_words(Remark remark, const std::string& title, const std::string& key) {
  switch (remark) {
    case Remark::early:
      return fmt::format("Early. Hold {} back until the blow is about to land.", key);
    case Remark::late:
      return fmt::format("Late: it had landed. Press {} just before it does.", key);
    case Remark::no_press:
      return fmt::format("That blow wanted {}: {} just before it lands.", title, key);
    case Remark::cooldown: return "One press is all you get: an early one leaves it cooling down.";
    default: return "";
  }
}

std::string remark_words(const training::Finding& finding, const training::Exercise& exercise,
                         bool window_shows) {
  const Tuning& tuning = *exercise.tuning;
  const std::optional<Move> pressed = finding.attempt ? finding.attempt->skill : std::nullopt;
  const WindowSpec& window =
      tuning.windows[finding.attempt ? finding.attempt->id : exercise.goal.window];
  const Move skill = exercise.goal.skill.value_or(
      pressed.value_or(key_for(tuning, window, hero_of(tuning)).value_or(Move::attack)));
  const std::string key = fmt::format("{{{}}}", tuning.skills[skill].name);
  const std::string title = move_title(tuning, skill);
  if (window.anchor == WindowAnchor::incoming) {
    if (std::string words = answer_words(finding.remark, title, key); !words.empty()) return words;
  }
  switch (finding.remark) {
    case Remark::success: return "";
    case Remark::out_of_reach: return "Out of reach. Step closer with {move}.";
    case Remark::chain_dropped: return "The chain broke off. Tap {attack} again without a pause.";
    case Remark::skill_too_soon: return "Land the whole chain with {attack} first.";
    case Remark::no_press:
      return fmt::format("The window went by. Press {} while it is open.", key);
    case Remark::early: return early_words(finding.attempt.value(), window_shows);
    case Remark::late:
      return window_shows ? "Late. Press as the marker enters the colour, not after."
                          : "Late. Press a moment sooner.";
    case Remark::not_charged:
      return fmt::format("{} was not charged. Press {} before the chain, too.", title, key);
    case Remark::cooldown: return "That skill is still cooling down. Its number counts the wait.";
    case Remark::no_stamina: return "Too little stamina. Rest for a moment.";
    case Remark::no_window: return "That hit opened no window. Start a fresh chain.";
    case Remark::interrupted: return "You were struck first. Start a fresh chain.";
    case Remark::wrong_skill: return fmt::format("This one is about {}: {}.", title, key);
    case Remark::hands_off: return "Not yet. This time only watch the marker cross the colour.";
    case Remark::charging: return "Charging. Wait for the ring to fill.";
    case Remark::charged: return fmt::format("Charged. Now press {} again.", key);
    case Remark::chain_again: return "Keep going: {attack} again, at once!";
    case Remark::combo_dropped: return "The foe recovered. Tap {attack} right after the extension.";
    case Remark::struck: return fmt::format("Your guard was down. Press {} before the blow.", key);
    case Remark::guard_up: return "Good. Now stand still and let it come.";
    case Remark::let_it_strike:
      return fmt::format("Attacking drops your guard. Press {} and wait.", key);
    case Remark::wrong_answer:
      return fmt::format("The wrong answer. This one wants {}: {}.", title, key);
    case Remark::take_the_blow:
      return fmt::format("This time let the blow land. Then press {}.", key);
    case Remark::ready_to_chain:
      return "Charged, and it keeps. Now the chain: {attack}{attack}{attack}.";
    case Remark::winded: return "You are winded. Now stand still, and watch it come back.";
    case Remark::wrong_weapon: return "Your other weapon suits this foe better. Press {swap}.";
    case Remark::swapped: return "Now strike with {attack}.";
    case Remark::plain_chains_only:
      return "Well timed, but that hides your habits. Only {attack} for now.";
    case Remark::read: return "It has read you! Stop attacking, and answer its next blow in time.";
    case Remark::exposed:
      return fmt::format("Exposed! Get close: {{attack}}{{attack}}{{attack}}, then {}.", key);
    case Remark::not_exposed: return "It was not exposed. First answer one of its big moves.";
    case Remark::defeated: return "You fell. Answer its blows first, and then strike back.";
    default: return n_plus_two_words(finding.remark);
  }
}

ImU32 remark_colour(Remark remark) {
  switch (remark) {
    case Remark::success:
    case Remark::charged:
    case Remark::chain_again:
    case Remark::ready_to_chain:
    case Remark::swapped:
    case Remark::exposed:
    case Remark::guard_up: return colour::kGood;
    case Remark::wrong_answer:
    case Remark::defeated: return colour::kBad;
    case Remark::early:
    case Remark::first_early:
    case Remark::second_early: return colour::kEarly;
    case Remark::late:
    case Remark::first_late:
    case Remark::second_late: return colour::kLate;
    default: return colour::kText;
  }
}

std::string irregular_count(int count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

Advice advice_on(const training::Finding& finding, const training::Exercise& exercise,
                 bool window_shows) {
  return {remark_words(finding, exercise, window_shows), remark_colour(finding.remark)};
}

Advice advice_in(const training::LessonRun& run) {
  const std::optional<training::Finding>& finding = run.finding();
  if (!finding || run.passed()) return {};
  Advice advice = advice_on(*finding, run.lesson(), true);
  if (finding->succeeded()) {
    const bool perfect = finding->attempt && finding->attempt->perfect;
    const int left = run.lesson().count - run.successes();
    advice.text = fmt::format("{} {}", perfect ? "Perfect!" : "Yes!",
                              left == 1 ? "Once more." : fmt::format("{} more.", left));
  } else if (run.eased() && finding->is_try) {
    advice.text += " The next try runs slower.";
  }
  return advice;
}

Advice advice_in(const training::DrillRun& run) {
  if (run.ended()) return {};
  if (run.finding()) return advice_on(*run.finding(), run.drill(), !run.drill().hides_window);
  if (run.started()) return {};
  return {run.drill().about, colour::kText};
}

std::string score_text(const training::Drill& drill, int score) {
  switch (drill.scoring) {
    case training::Scoring::points: return counted(score, "point");
    case training::Scoring::narrowest: return fmt::format("{} ms", score);
    case training::Scoring::combo: return counted(score, "hit");
    default: return fmt::format("{} landed", score);
  }
}

std::string limits_text(const training::Limits& limits) {
  std::vector<std::string> parts;
  if (limits.tries) parts.push_back(irregular_count(*limits.tries, "try", "tries"));
  if (limits.time) parts.push_back(fmt::format("{:g} s", to_seconds(*limits.time)));
  if (limits.lives) parts.push_back(irregular_count(*limits.lives, "life", "lives"));
  return fmt::format("{}", fmt::join(parts, " · "));
}

std::string unranked_text(training::Unranked reason) {
  switch (reason) {
    case training::Unranked::bot: return "a bot played";
    case training::Unranked::other_speed: return "not at normal speed";
    case training::Unranked::paused: return "paused during a try";
    case training::Unranked::restored: return "a state was restored";
    default: return "values were changed";
  }
}

std::string lean_text(std::span<const training::Finding> tries) {
  double sum = 0;
  int presses = 0;
  for (const training::Finding& finding : tries) {
    const auto error = finding.attempt ? analysis::error_of(*finding.attempt) : std::nullopt;
    if (!error) continue;
    sum += to_milliseconds(*error);
    ++presses;
  }
  if (presses == 0) return "";
  const double mean = sum / presses;
  if (std::abs(mean) < kSlightLeanMilliseconds) return "On average you were right on the centre.";
  return fmt::format("On average you were {:.0f} ms {} the centre.", std::abs(mean),
                     mean < 0 ? "ahead of" : "behind");
}

}  // namespace plusone::ui
