#include "analysis/lab/results.hpp"

#include "base/words.hpp"
#include "wording/names.hpp"

namespace plusone::lab {

RatedWindow rated_window(const Tuning& tuning, WindowId window) {
  return {tuning.windows[window].name, one_line(window_title(tuning, window)), share_for(window)};
}

std::uint64_t seed_of_run(std::uint64_t base_seed, std::int64_t run) {
  // The largest prime that a double holds exactly.
  constexpr std::uint64_t kSeeds = (std::uint64_t{1} << 53U) - 111;
  return (base_seed * static_cast<std::uint64_t>(kMostRuns) + static_cast<std::uint64_t>(run)) %
         kSeeds;
}

std::vector<std::size_t> Results::place_of(std::size_t cell) const {
  std::vector<std::size_t> place(axes.size());
  for (std::size_t axis = axes.size(); axis-- > 0;) {
    place[axis] = cell % axes[axis].labels.size();
    cell /= axes[axis].labels.size();
  }
  return place;
}

std::size_t Results::cell_at(std::span<const std::size_t> place) const {
  std::size_t cell = 0;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    cell = cell * axes[axis].labels.size() + place[axis];
  }
  return cell;
}

Duration Results::simulated() const {
  Duration sum{};
  for (const Cell& cell : cells) sum += cell.totals.simulated;
  return sum;
}

}  // namespace plusone::lab
