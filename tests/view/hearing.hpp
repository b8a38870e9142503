// Sound rendered through the game's mixer, and measures of it.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "base/time.hpp"
#include "platform/audio.hpp"

namespace plusone::test {

// Of the left channel.
using Samples = std::vector<float>;

inline std::size_t samples_in(Duration time) {
  return static_cast<std::size_t>(std::lround(to_seconds(time) * platform::kSampleRate));
}

// A speaker whose time passes only as it is listened to.
class MixingSpeaker : public platform::Speaker {
 public:
  platform::VoiceId play(const platform::Voice& voice, Duration delay) override {
    const auto wait = static_cast<platform::SampleTime>(samples_in(delay));
    return mixer_.play(voice, mixer_.position() + wait);
  }
  bool cancel(platform::VoiceId id) override { return mixer_.cancel(id); }
  void set_stream(platform::Stream& stream) override { mixer_.set_stream(stream); }

  void listen(Duration time, Samples& heard) {
    std::vector<float> stereo(2 * samples_in(time));
    mixer_.mix(stereo);
    for (std::size_t i = 0; i < stereo.size(); i += 2) heard.push_back(stereo[i]);
  }

 private:
  platform::Mixer mixer_;
};

inline double decibels(double amplitude) {
  return 20 * std::log10(std::max(amplitude, 1e-10));
}

inline float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

inline double rms_of(std::span<const float> samples) {
  double energy = 0;
  for (const double sample : samples) energy += sample * sample;
  return std::sqrt(energy / static_cast<double>(samples.size()));
}

// The most samples in a row that lie at the very top, as those of a clipped wave do.
inline int longest_flat_top(std::span<const float> samples) {
  const float top = 0.999F * peak_of(samples);
  int longest = 0;
  int run = 0;
  for (const float sample : samples) {
    run = std::abs(sample) > top ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

// The fourth difference is all but zero for sound without treble, and three times any step in it.
inline float largest_step(Samples samples) {
  for (int order = 0; order < 4; ++order) {
    std::adjacent_difference(samples.begin(), samples.end(), samples.begin());
  }
  return peak_of(samples) / 3;
}

inline constexpr std::chrono::milliseconds kSlice{25};

// The amplitude in each slice of time, within the third of an octave around `hertz`. For sound
// without treble a `stride` saves time.
inline std::vector<double> band_levels(std::span<const float> samples, double hertz,
                                       std::size_t stride = 1) {
  const double angle =
      2 * std::numbers::pi * hertz * static_cast<double>(stride) / platform::kSampleRate;
  const double width = std::sin(angle) / (2 * 2.8);
  const double turn = 2 * std::cos(angle) / (1 + width);
  const double keep = (1 - width) / (1 + width);
  struct BandPass {
    double first = 0;
    double second = 0;
  } early, late;
  const auto pass = [=](BandPass& filter, double sample) {
    const double fed = sample * width / (1 + width);
    const double out = fed + filter.first;
    filter = {turn * out + filter.second, -fed - keep * out};
    return out;
  };
  std::vector<double> levels;
  const std::size_t slice = samples_in(kSlice);
  for (std::size_t from = 0; from + slice <= samples.size(); from += slice) {
    double energy = 0;
    for (std::size_t i = from; i < from + slice; i += stride) {
      const double out = pass(late, pass(early, samples[i]));
      energy += out * out;
    }
    levels.push_back(std::sqrt(energy * static_cast<double>(stride) / static_cast<double>(slice)));
  }
  return levels;
}

// Thirds of an octave count from the A of 55 Hz.
inline double band_centre(int band) {
  return 55 * std::exp2(band / 3.0);
}

// For each slice of some music, how far its bands jump above their levels of the 100 ms before.
inline std::vector<double> onsets_of(std::span<const float> music) {
  constexpr std::ptrdiff_t kRemembered = 4;
  std::vector<double> jumps(music.size() / samples_in(kSlice));
  for (int band = 1; band_centre(band) < 1200; ++band) {
    const std::vector<double> levels = band_levels(music, band_centre(band), 12);
    for (std::size_t slice = kRemembered; slice < jumps.size(); ++slice) {
      const auto now = levels.begin() + static_cast<std::ptrdiff_t>(slice);
      const double jump = *now - *std::max_element(now - kRemembered, now);
      jumps[slice] = std::hypot(jumps[slice], std::max(jump, 0.0));
    }
  }
  return jumps;
}

}  // namespace plusone::test
