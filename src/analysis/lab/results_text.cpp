#include "analysis/lab/results_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"

namespace plusone::lab {
namespace {

std::string doubt_text(const Solution& solution, const Interval& found) {
  if (solution.low < solution.high) {
    return fmt::format(
        "Values from {:g} to {:g} cannot be told from the answer with this many runs.",
        solution.low, solution.high);
  }
  return holds(found, solution.target) ? "The values next to it clearly miss the target."
                                       : "It jumps past the target there.";
}

}  // namespace

std::string_view title_of(Figure figure) {
  constexpr EnumArray<Figure, std::string_view> kTitles{
      name_list("length, s", "damage dealt", "damage taken", "HP left", "stamina spent",
                "stamina drained", "wounds dealt", "wounds taken", "times knocked down")};
  return kTitles[figure];
}

std::string_view title_of(Share share, Activity activity) {
  constexpr EnumArray<Share, std::string_view> kTitles{
      name_list("win rate", "unfinished", "N+1 rate", "N+2 rate", "perfect", "window rate")};
  return share == Share::win && is_drill(activity) ? "success rate" : kTitles[share];
}

std::string_view title_of(Failure failure) {
  constexpr EnumArray<Failure, std::string_view> kTitles{
      name_list("early", "late", "not charged", "on cooldown", "no stamina", "out of range",
                "N+2 missed", "interrupted", "no press", "no window")};
  return kTitles[failure];
}

std::string_view title_of(Defeat defeat) {
  constexpr EnumArray<Defeat, std::string_view> kTitles{
      name_list("a foe's blow", "a boss's blow", "bleeding", "burning", "reflection")};
  return kTitles[defeat];
}

std::string number_text(double value, Scale scale) {
  if (scale == Scale::share) return fmt::format("{:.1f}%", 100 * value);
  if (scale == Scale::amount) return fmt::format("{:.1f}", value);
  const double tenths = std::round((scale == Scale::share_change ? 1000 : 10) * value);
  return tenths == 0 ? "0.0" : fmt::format("{:+.1f}", tenths / 10);
}

std::string range_text(const std::optional<Interval>& interval, Scale scale) {
  if (!interval || !std::isfinite(interval->high)) return "-";
  if (interval->low == interval->high) return "all runs alike";
  return fmt::format("{} to {}", number_text(interval->low, scale),
                     number_text(interval->high, scale));
}

std::string interval_text(const std::optional<Interval>& interval, Scale scale) {
  if (!interval) return "-";
  if (!std::isfinite(interval->high)) return number_text(interval->mean, scale);
  return fmt::format("{} ({})", number_text(interval->mean, scale), range_text(interval, scale));
}

std::string mean_text(const std::optional<Interval>& interval, Scale scale) {
  return interval ? number_text(interval->mean, scale) : "-";
}

std::string cell_label(const Results& results, std::size_t cell) {
  const std::vector<std::size_t> place = results.place_of(cell);
  const bool of_tunables = results.layout == Layout::sweep || results.layout == Layout::solve;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < place.size(); ++i) {
    const Axis& axis = results.axes[i];
    const std::string& label = axis.labels[place[i]];
    parts.push_back(of_tunables ? fmt::format("{}={}", axis.name, label) : label);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string seed_text(const Results& results, std::size_t cell, Notable which) {
  const std::optional<std::int64_t> run = results.cells[cell].totals.notable_run(which);
  return run ? std::to_string(seed_of_run(results.sampling.seed, *run)) : "-";
}

std::string bot_text(const Results& results) {
  if (!results.bot) return "The player fights by its own tier, not as the bot.";
  if (results.layout == Layout::population)
    return "Played by bots with the timing of the 10th, 50th and 90th percentile player.";
  const BotProfile& bot = *results.bot;
  const auto figure = [&](std::string_view name, Duration value) {
    const std::string key = fmt::format("bot.{}", name);
    const bool swept =
        std::ranges::any_of(results.axes, [&](const Axis& axis) { return axis.name == key; });
    return swept ? fmt::format("{} varied", name)
                 : fmt::format("{} {:.4g} ms", name, to_milliseconds(value));
  };
  std::string text = fmt::format("Played by a bot: {}, {}", figure("bias", bot.bias),
                                 figure("spread", bot.spread));
  if (bot.human) {
    text += fmt::format(" after {:.0f} ms, heavy tails, {:.1f}% lapses",
                        to_milliseconds(bot.human->wait), 100 * bot.human->lapse_rate);
  }
  if (!is_drill(results.activity)) text += fmt::format(", {}", figure("reaction", bot.reaction));
  if (bot.style != BotStyle::timed) text += fmt::format(", {}", name_of(bot.style));
  return text + '.';
}

std::string sampling_text(const Results& results) {
  std::string text = counted(results.runs, "run");
  if (results.cells.size() > 1) {
    text += fmt::format(" of each of {} settings, on the same seeds", results.cells.size());
  }
  text += fmt::format("; --seed {}; {:.0f} s simulated.", results.sampling.seed,
                      to_seconds(results.simulated()));
  if (results.tells(Share::window))
    text += fmt::format(" The window rate is that of {}.", results.window.title);
  if (results.ending == Ending::target_error) text += " The target error is met.";
  if (results.ending == Ending::interrupted) text += " Interrupted.";
  return text;
}

std::string_view opening_noun(const Results& results) {
  return is_drill(results.activity) && results.window.is_declared() ? "opening" : "finisher";
}

std::string solution_text(const Results& results) {
  if (!results.solution) return {};
  const Solution& solution = *results.solution;
  std::string rate(title_of(solution.share, results.activity));
  if (!rate.ends_with("rate")) rate += " rate";
  const std::string target = number_text(solution.target, Scale::share);
  const std::string label = cell_label(results, solution.cell);
  const std::optional<Interval> found =
      results.cells[solution.cell].totals.telling_rate(solution.share);
  const Axis& axis = results.axes.front();
  const std::string range = fmt::format("from {} to {}", axis.labels.front(), axis.labels.back());
  if (!found) {
    return fmt::format("The {} is unknown: there are too few tries at every value tried {}.", rate,
                       range);
  }
  const std::string figure = interval_text(found, Scale::share);
  std::string text =
      solution.reached
          ? fmt::format("The {} crosses {} at {}, where it is {}. {}", rate, target, label, figure,
                        doubt_text(solution, *found))
          : fmt::format(
                "The {} does not reach {} at any value tried {}. The nearest is {}, with {}.", rate,
                target, range, label, figure);
  if (!solution.monotonic) {
    text +=
        " The rate is not monotonic: it both rises and falls, so other values may give the "
        "target. Narrow the range to find them.";
  }
  return text;
}

std::string lengths_text(const Totals& totals) {
  // With fewer, not one run lies outside the middle 90%.
  constexpr std::int64_t kFewestForTails = 20;
  const auto at = [&](double share) {
    const double seconds = to_seconds(totals.length_at(share).value());
    // Lengths are kept to three digits.
    return fmt::format("{:.{}f}", seconds, seconds < 100 ? 1 : 0);
  };
  if (totals.runs == 1) return fmt::format("The one run took {} s.", at(0));
  const std::string spread =
      totals.runs < kFewestForTails
          ? fmt::format("the {} runs took from {} to {}", totals.runs, at(0), at(1))
          : fmt::format("90% lie from {} to {}", at(0.05), at(0.95));
  return fmt::format("The median length is {} s; {} s.", at(0.5), spread);
}

}  // namespace plusone::lab
