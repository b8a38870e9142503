#include "analysis/stats/summary_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "wording/verdicts.hpp"

namespace plusone::analysis {
namespace {

std::string_view owner_of(std::span<const PlayedBy> hands) {
  if (hands.size() != 1) return "the";
  constexpr EnumArray<PlayedBy, std::string_view> kOwners{{"your", "the script's", "the bot's"}};
  return kOwners[hands.front()];
}

std::string by_how_much(const Spread& spread) {
  if (!spread.mean) return {};
  return fmt::format("by {}{}", millis(spread.mean), spread.count > 1 ? " on average" : "");
}

std::string edges_in_words(const WindowFit& fit) {
  if (fit.window == kNPlusTwoWindow) {
    return fmt::format("{:.1f}% of the stun to each side of its mark", (fit.end - fit.start) * 50);
  }
  if (fit.measure == EdgeMeasure::seconds) {
    return fmt::format("from {:.0f} to {:.0f} ms", fit.start * 1000, fit.end * 1000);
  }
  return fmt::format("from {:.1f}% to {:.1f}% of the {}", fit.start * 100, fit.end * 100,
                     fit.anchor == WindowAnchor::fall ? "fall" : "stun");
}

}  // namespace

std::string interval(const std::optional<Rate>& rate) {
  if (!rate) return std::string(kNoValue);
  // Rounding must not make a certainty of it.
  return fmt::format("{}-{}%", std::min(std::lround(rate->low * 100), 99L),
                     std::max(std::lround(rate->high * 100), 1L));
}

std::string rate_in_words(const std::optional<Rate>& rate) {
  if (!rate) return std::string(kNoValue);
  return fmt::format("{} (95% interval {})", percent(rate->mean), interval(rate));
}

std::string mean_in_words(const Spread& spread) {
  const auto margin = spread.margin();
  if (!margin) return signed_millis(spread.mean);
  return fmt::format("{} (95% interval {:+.1f} to {:+.1f})", signed_millis(spread.mean),
                     to_tenths(*spread.mean - *margin), to_tenths(*spread.mean + *margin));
}

std::string tally_in_words(const Summary& summary) {
  std::string tally = fmt::format("{} of {}", summary.extended(), summary.attempts);
  if (summary.beyond_grace == 0) return tally;
  return fmt::format("{}, and {} beyond the grace", tally, summary.beyond_grace);
}

std::string bands_in_words(const WindowRange& windows) {
  const std::string inner = millis(to_milliseconds(windows.inner.width()));
  if (windows.is_one()) return fmt::format("The shaded band is the window, {}.", inner);
  return fmt::format(
      "The windows differ: the inner band, {}, is inside all of them, and the outer, {}, inside "
      "some. Each press has the colour of its own verdict.",
      inner, millis(to_milliseconds(windows.outer.width())));
}

std::string players_in_words(std::span<const PlayedBy> hands) {
  std::string words;
  for (const PlayedBy hand : hands) {
    words += fmt::format("{}a {}", words.empty() ? "" : " and ", name_of(hand));
  }
  return words;
}

std::string_view assumption_in_words(Assumption assumption) {
  return assumption == Assumption::follow
             ? "Assuming that the player follows the window, with the same error."
             : "Assuming that the player presses at the same times.";
}

std::string what_if_in_words(const Summary& recorded, const Summary& judged,
                             std::span<const PlayedBy> hands) {
  if (judged.attempts == 0) return "There are no attempts to judge again.";
  const std::string before = percent(recorded.success_share());
  const std::string after = percent(judged.success_share());
  const std::string attempts =
      fmt::format("{} {}", owner_of(hands), counted(judged.attempts, "attempt"));
  // Percentages of different totals, or that round alike, would hide the change.
  const bool same_total = judged.attempts == recorded.attempts;
  if (!same_total || (before == after && judged.extended() != recorded.extended())) {
    return fmt::format("At these values {} of {} would land, not {} of {}.", judged.extended(),
                       attempts, recorded.extended(), recorded.attempts);
  }
  return fmt::format("At these values {} of {} would land, {}.", after, attempts,
                     before == after ? "as before" : "not " + before);
}

std::string not_followed_in_words(std::span<const std::string> keys) {
  constexpr std::size_t kMostNamed = 3;
  std::string names;
  for (const std::string& key : keys.first(std::min(keys.size(), kMostNamed))) {
    names += (names.empty() ? "" : ", ") + key;
  }
  if (keys.size() > kMostNamed) names += fmt::format(" and {} more", keys.size() - kMostNamed);
  return fmt::format(
      "Not followed: {}. A what-if keeps the fight as it happened, with its blows, wounds, falls "
      "and stamina, and then none of these windows moves. A simulation plays it anew.",
      names);
}

std::string fit_in_words(const std::optional<WindowFit>& fit, double target, std::size_t attempts) {
  if (attempts < kFewestForAdvice) {
    return fmt::format("No advice: too few attempts. It takes {}, and there {} {}.",
                       kFewestForAdvice, attempts == 1 ? "is" : "are", attempts);
  }
  if (!fit) return "No advice: too few attempts could land in any window.";
  const std::string finding = fmt::format(
      "window of {:.0f} ms, {}, holds {} of these presses. Of new ones, expect {}.", fit->width_ms,
      edges_in_words(*fit), percent(fit->fitted), rate_in_words(fit->expected));
  if (fit->reaches_target) return "A " + finding;
  return fmt::format("No window would land {}. At best, a {}", percent(target), finding);
}

std::string n_plus_two_in_words(const NPlusTwoTally& tally) {
  return fmt::format("{} of {} landed both hits, {} only the first, {} neither.", tally.both,
                     tally.tried, tally.half, tally.tried - tally.both - tally.half);
}

WindowWords words_for(const Summary& summary) {
  if (summary.of_n_plus_one) return {"finisher", "extended", "Not extended"};
  return {"opening", "hit", "Missed"};
}

std::vector<Cause> causes_of(const Summary& summary) {
  std::vector<Cause> causes;
  const auto add = [&](Verdict verdict, std::string detail = {}) {
    causes.push_back(
        {verdict, verdict_title(verdict), summary.verdicts[verdict], std::move(detail)});
  };
  add(Verdict::early, by_how_much(summary.early_by_ms));
  add(Verdict::late, by_how_much(summary.late_by_ms));
  for (const Verdict obstacle :
       {Verdict::not_charged, Verdict::cooldown, Verdict::no_stamina, Verdict::out_of_range})
    add(obstacle);
  causes.push_back(
      {Verdict::no_press, "No press in time",
       summary.verdicts[Verdict::no_press] - summary.beyond_grace - summary.now_beyond_grace});
  add(Verdict::no_window);
  causes.push_back({Verdict::no_press, "Beyond the grace", summary.beyond_grace});
  causes.push_back({Verdict::no_press,
                    summary.of_n_plus_one ? "Now far too late" : "Now outside the grace",
                    summary.now_beyond_grace});
  std::erase_if(causes, [](const Cause& cause) { return cause.count == 0; });
  std::ranges::stable_sort(causes, std::greater{}, &Cause::count);
  return causes;
}

}  // namespace plusone::analysis
