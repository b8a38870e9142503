#include "gfx/colour_table.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace plusone::gfx {
namespace {

constexpr std::array kChannelWeights{3, 4, 2};
constexpr std::uint8_t kNotLookedUp = 255;
// Colours that differ only below these bits share an answer.
constexpr unsigned kLookUpBits = 6;

struct ColourGroup {
  std::span<Rgb> samples;
  Rgb mean{};
  std::size_t widest_channel = 0;
  double error = 0;
};

ColourGroup group_of(std::span<Rgb> samples) {
  ColourGroup group{samples};
  const auto count = static_cast<double>(samples.size());
  for (std::size_t channel = 0; channel < group.mean.size(); ++channel) {
    double sum = 0;
    double squares = 0;
    for (const Rgb& sample : samples) {
      sum += sample[channel];
      squares += sample[channel] * sample[channel];
    }
    group.mean[channel] = static_cast<std::uint8_t>(sum / count);
    const double error = kChannelWeights[channel] * (squares - sum * sum / count);
    if (error <= group.error) continue;
    group.error = error;
    group.widest_channel = channel;
  }
  return group;
}

}  // namespace

int colour_gap(Rgb a, Rgb b) {
  const int red = a[0] - b[0];
  const int green = a[1] - b[1];
  const int blue = a[2] - b[2];
  return kChannelWeights[0] * red * red + kChannelWeights[1] * green * green +
         kChannelWeights[2] * blue * blue;
}

std::vector<Rgb> typical_colours(std::vector<Rgb> samples, std::size_t most) {
  if (samples.empty()) return {};
  std::vector<ColourGroup> groups{group_of(samples)};
  while (groups.size() < most) {
    ColourGroup& worst = *std::ranges::max_element(groups, {}, &ColourGroup::error);
    if (worst.error < 1) break;
    const std::span<Rgb> all = worst.samples;
    const auto above = std::partition(all.begin(), all.end(), [&worst](const Rgb& sample) {
      return sample[worst.widest_channel] <= worst.mean[worst.widest_channel];
    });
    worst = group_of({all.begin(), above});
    groups.push_back(group_of({above, all.end()}));
  }
  std::vector<Rgb> colours(groups.size());
  std::ranges::transform(groups, colours.begin(), &ColourGroup::mean);
  return colours;
}

ColourTable::ColourTable(std::vector<Rgb> colours)
    : colours_(std::move(colours)), known_(std::size_t{1} << (3 * kLookUpBits), kNotLookedUp) {}

std::uint8_t ColourTable::nearest(Rgb colour) {
  constexpr unsigned kDropped = 8 - kLookUpBits;
  std::size_t key = 0;
  for (std::uint8_t& channel : colour) {
    const unsigned cell = unsigned{channel} >> kDropped;
    key = (key << kLookUpBits) | cell;
    // The middle of the cell, so that the answer does not depend on who asks first.
    channel = static_cast<std::uint8_t>((cell << kDropped) | (1U << (kDropped - 1)));
  }
  std::uint8_t& known = known_[key];
  if (known != kNotLookedUp) return known;
  int least = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < colours_.size(); ++i) {
    const int gap = colour_gap(colours_[i], colour);
    if (gap >= least) continue;
    least = gap;
    known = static_cast<std::uint8_t>(i);
  }
  return known;
}

}  // namespace plusone::gfx
