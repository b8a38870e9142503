#include "analysis/lab/cautions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/lab/results_text.hpp"
#include "base/words.hpp"

namespace plusone::lab {
namespace {

using Cautions = std::vector<std::string>;

constexpr EnumArray<NoWindow, std::string_view> kNoWindowCauses{name_list(
    "no finisher: an attack of the chain did not land",
    "no finisher: the combo timed out between two hits, as the weapon's hit_to_hit is longer than "
    "both its stun and combo.timeout",
    "no finisher: the chain knocked its target down before its last hit",
    "no window: the finisher knocked its target down",
    "no window: the finisher did not stun, for the weapon's stun or the target's Focus",
    "no window: n_plus_one.enabled is off", "no window: n_plus_two.enabled is off",
    "no window: N+2 needs a fast weapon, one whose speed_class is fast or very_fast",
    "no window: its \"enabled\" is off, or that of a window that it comes after",
    "no window: its \"who\" leaves out the player's unit, or that of a window that it comes after",
    "no window: a unit lacks the skill to open it or to press",
    "no window: the one that it comes after could not be hit",
    "no window: its blow did not stun, for the move's stun, the target's Focus or a knockdown",
    "no window: the blow, the fall or the charge that opens it never came")};

void note_missing_windows(const Results& results, Cautions& lines) {
  // The other values of a solve are only its way to the answer.
  const std::optional<Solution>& solution = results.solution;
  const Cell* answer = solution && solution->reached ? &results.cells[solution->cell] : nullptr;
  for (const NoWindow cause : every<NoWindow>()) {
    const auto has_it = [&](const Cell& cell) {
      return cell.totals.no_windows[cause] > 0 && (answer == nullptr || answer == &cell);
    };
    const auto first = std::ranges::find_if(results.cells, has_it);
    if (first == results.cells.end()) continue;
    const auto others = std::ranges::count_if(results.cells, has_it) - 1;
    std::string where =
        cell_label(results, static_cast<std::size_t>(first - results.cells.begin()));
    if (!where.empty()) where = fmt::format(" ({})", where);
    lines.push_back(fmt::format(
        "{} of {}{} had {}{}", first->totals.no_windows[cause], counted(first->totals.runs, "run"),
        where, kNoWindowCauses[cause],
        others > 0 ? fmt::format("; likewise in {}", counted(others, "other setting")) : ""));
  }
}

// Whether cells that differ on this axis alone were played, and all such have the same sums.
bool changes_nothing(const Results& results, std::size_t axis) {
  std::vector<const Totals*> first_in_line(results.cells.size());
  bool compared = false;
  for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
    const Totals& totals = results.cells[cell].totals;
    if (totals.runs == 0) continue;
    std::vector<std::size_t> place = results.place_of(cell);
    place[axis] = 0;
    const Totals*& first = first_in_line[results.cell_at(place)];
    if (first && *first != totals) return false;
    compared = compared || first != nullptr;
    first = &totals;
  }
  return compared;
}

void note_idle_axes(const Results& results, Cautions& lines) {
  if (results.layout == Layout::grid || results.layout == Layout::population) return;
  for (std::size_t axis = 0; axis < results.axes.size(); ++axis) {
    const std::string& key = results.axes[axis].name;
    const bool explained = std::ranges::any_of(results.warnings, [&](const std::string& warning) {
      return warning.starts_with(no_effect_text(key, ""));
    });
    if (explained || !changes_nothing(results, axis)) continue;
    lines.push_back(fmt::format("{} changed nothing in {}",
                                results.layout == Layout::comparison ? "the new values" : key,
                                counted(results.runs, "run")));
  }
}

bool has_lost_a_spread(const Cell& cell) {
  return cell.totals.runs > 1 && std::ranges::any_of(every<Figure>(), [&](Figure figure) {
           return !std::isfinite(cell.totals.mean(figure).value().high);
         });
}

}  // namespace

std::string no_effect_text(std::string_view name, std::string_view cause) {
  return fmt::format("{} has no effect: {}", name, cause);
}

std::string_view no_window_text(NoWindow cause) {
  return kNoWindowCauses[cause];
}

std::vector<std::string> cautions(const Results& results) {
  Cautions lines = results.warnings;
  note_missing_windows(results, lines);
  note_idle_axes(results, lines);
  std::int64_t unfinished = 0;
  std::int64_t played = 0;
  for (const Cell& cell : results.cells) {
    unfinished += cell.totals.shares[Share::unfinished].part.sum;
    played += cell.totals.runs;
  }
  if (unfinished > 0) {
    lines.push_back(fmt::format("{} of {} had no winner after {:g} s, and count as not won",
                                unfinished, counted(played, "run"),
                                to_seconds(results.time_limit)));
  }
  const auto unplayed = std::ranges::count_if(
      results.cells, [&](const Cell& cell) { return cell.totals.runs < results.runs; });
  if (unplayed > 0 && results.layout == Layout::sweep) {
    lines.push_back(fmt::format("left out {} whose values contradict each other",
                                counted(unplayed, "setting")));
  }
  if (results.sampling.target_error && results.ending == Ending::all_runs) {
    lines.push_back(
        fmt::format("the target error was not met in {}", counted(results.runs, "run")));
  }
  if (std::ranges::any_of(results.cells, has_lost_a_spread)) {
    lines.emplace_back("the shards lack the spread of a very large amount; run them again for it");
  }
  return lines;
}

}  // namespace plusone::lab
