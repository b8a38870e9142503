#include "analysis/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/numbers.hpp"
#include "rules/words.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kNoValue = "-";

std::string_view owner_of(std::span<const Hand> hands) {
  if (hands.size() != 1) return "the";
  constexpr EnumArray<Hand, std::string_view> kOwners{{"your", "the script's", "the bot's"}};
  return kOwners[hands.front()];
}

std::string by_how_much(const Spread& spread) {
  if (!spread.mean) return {};
  return fmt::format("by {}{}", millis(spread.mean), spread.count > 1 ? " on average" : "");
}

}  // namespace

std::string percent(std::optional<double> share) {
  if (!share) return std::string(kNoValue);
  // Only none is 0%, and only all is 100%.
  if (*share > 0 && *share < 0.005) return "<1%";
  if (*share < 1 && *share >= 0.995) return ">99%";
  return fmt::format("{}%", std::lround(*share * 100));
}

std::string millis(std::optional<double> value) {
  return value ? fmt::format("{:.1f} ms", to_tenths(*value)) : std::string(kNoValue);
}

std::string signed_millis(std::optional<double> value) {
  return value ? fmt::format("{:+.1f} ms", to_tenths(*value)) : std::string(kNoValue);
}

std::string interval(const std::optional<Rate>& rate) {
  if (!rate) return std::string(kNoValue);
  return fmt::format("{}-{}%", std::lround(rate->low * 100), std::lround(rate->high * 100));
}

std::string players_in_words(std::span<const Hand> hands) {
  std::string words;
  for (const Hand hand : hands) {
    words += fmt::format("{}a {}", words.empty() ? "" : " and ", name_of(hand));
  }
  return words;
}

std::string short_date(std::string_view iso) {
  constexpr std::size_t kToTheMinute = 16;
  std::string date(iso.substr(0, kToTheMinute));
  std::ranges::replace(date, 'T', ' ');
  return date;
}

std::string_view assumption_in_words(Assumption assumption) {
  return assumption == Assumption::follow
             ? "Assuming that the player follows the window, with the same error."
             : "Assuming that the player presses at the same times.";
}

std::string what_if_in_words(const Summary& recorded, const Summary& judged,
                             std::span<const Hand> hands) {
  if (judged.attempts == 0) return "There are no attempts to judge again.";
  const std::string before = percent(recorded.success_share());
  const std::string after = percent(judged.success_share());
  return fmt::format("At these values {} of {} {} would land, {}.", after, owner_of(hands),
                     counted(judged.attempts, "attempt"),
                     before == after ? "as before" : "not " + before);
}

std::string fit_in_words(const std::optional<WindowFit>& fit, double target) {
  if (!fit) return "There is no press that a window could take in.";
  const std::string finding =
      fmt::format("window of {:.0f} ms, from {:.1f}% to {:.1f}% of the stun, would land {}.",
                  fit->width_ms, fit->start * 100, fit->end * 100, percent(fit->success));
  if (fit->reaches_target) return "A " + finding;
  return fmt::format("No window would land {}. At best, a {}", percent(target), finding);
}

std::string n_plus_two_in_words(const NPlusTwoTally& tally) {
  return fmt::format("{} of {} landed both hits, {} only the first, {} neither.", tally.both,
                     tally.tried, tally.half, tally.tried - tally.both - tally.half);
}

std::vector<Cause> causes_of(const Summary& summary) {
  std::vector<Cause> causes{{Verdict::early, "Early", 0, by_how_much(summary.early_by_ms)},
                            {Verdict::late, "Late", 0, by_how_much(summary.late_by_ms)},
                            {Verdict::not_charged, "Not charged"},
                            {Verdict::cooldown, "On cooldown"},
                            {Verdict::no_stamina, "No stamina"},
                            {Verdict::out_of_range, "Out of range"},
                            {Verdict::no_press, "No press in time"},
                            {Verdict::no_window, "No window"}};
  for (Cause& cause : causes) cause.count = summary.verdicts[cause.verdict];
  std::erase_if(causes, [](const Cause& cause) { return cause.count == 0; });
  std::ranges::stable_sort(causes, std::greater{}, &Cause::count);
  return causes;
}

}  // namespace plusone::analysis
