#include "view/sound/orchestra.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::view {
namespace {

// In hertz. The cues lie above it.
constexpr float kMusicCeiling = 1100;
constexpr float kBlockSeconds = std::chrono::duration<float>(Orchestra::kBlockTime).count();

// Times are in seconds.
struct Timbre {
  std::array<float, 10> harmonics{};
  // A struck instrument has no swell, and `fade` is the time in which it falls to a third.
  float swell{};
  float fade{};
  // These are shares of the pitch. `bend` is how sharp it begins.
  float vibrato{};
  float bend{};
  float tremolo{};
  float pan{};
};

constexpr EnumArray<Instrument, Timbre> kTimbres{{{
    {.harmonics = {1, 0.25F, 0.1F}, .swell = 0.24F, .fade = 0.28F, .vibrato = 0.004F, .pan = 0.1F},
    {.harmonics = {0.85F, 0.1F, 0.55F, 0.1F, 0.3F},
     .swell = 0.24F,
     .fade = 0.28F,
     .vibrato = 0.002F,
     .pan = 0.1F},
    {.harmonics = {0.75F, 0.6F, 0.42F, 0.28F, 0.18F, 0.1F, 0.06F},
     .swell = 0.26F,
     .fade = 0.3F,
     .vibrato = 0.002F,
     .bend = -0.012F,
     .pan = -0.1F},
    {.harmonics = {0.85F, 0.45F, 0.3F, 0.22F, 0.17F, 0.13F, 0.1F},
     .swell = 0.55F,
     .fade = 0.6F,
     .vibrato = 0.002F},
    {.harmonics = {0.75F, 0.5F, 0.38F, 0.3F, 0.24F, 0.18F, 0.12F},
     .swell = 0.5F,
     .fade = 0.55F,
     .vibrato = 0.002F,
     .tremolo = 0.35F},
    // Small loudspeakers play only its overtones.
    {.harmonics = {0.8F, 0.5F, 0.3F, 0.2F, 0.12F, 0.1F, 0.05F, 0.05F}, .swell = 0.4F, .fade = 0.4F},
    {.harmonics = {0.9F, 0.4F, 0.2F, 0.1F}, .fade = 0.3F, .pan = -0.3F},
    {.harmonics = {1, 0.3F, 0.15F}, .fade = 0.11F, .bend = 0.9F},
}}};

float wobble(float age, float hertz) {
  return std::sin(2 * kPi * hertz * age);
}

}  // namespace

Orchestra::Orchestra() {
  sounding_.reserve(kMostNotes);
  for (const Instrument instrument : every<Instrument>()) {
    float turns = 0;
    for (const float harmonic : kTimbres[instrument].harmonics) {
      ++turns;
      // Harmonics that are out of step make a lower peak for the same loudness.
      for (std::size_t step = 0; harmonic > 0 && step <= kWaveSteps; ++step) {
        const float angle = 2 * kPi * static_cast<float>(step) / kWaveSteps;
        waves_[instrument][step] += harmonic * std::sin(turns * (angle + 0.7F * turns));
      }
    }
  }
  constexpr std::array<std::size_t, 4> kEchoLengths{431, 613, 797, 1009};
  for (std::size_t i = 0; i < echoes_.size(); ++i) echoes_[i].line.resize(kEchoLengths[i]);
  // Together they are a Butterworth filter of the eighth order.
  const float warp = std::tan(kPi * kMusicCeiling / platform::kSampleRate);
  for (std::size_t i = 0; i < filters_.size(); ++i) {
    const float damping = 2 * std::cos(kPi * static_cast<float>(2 * i + 1) / 16);
    const float scale = 1 / (1 + damping * warp + warp * warp);
    filters_[i] = {.feed = warp * warp * scale,
                   .back_one = 2 * (warp * warp - 1) * scale,
                   .back_two = (1 - damping * warp + warp * warp) * scale};
  }
}

void Orchestra::begin(const Note& note) {
  // One that is still fading swells again, since a second of the same pitch could cancel it.
  const auto fading = std::ranges::find(sounding_, note, &Sounding::note);
  if (fading != sounding_.end() && fading->released && kTimbres[note.instrument].swell > 0) {
    fading->released = false;
  } else if (sounding_.size() < kMostNotes) {
    sounding_.push_back({.note = note, .hertz = hertz_of(note.pitch)});
  }
}

void Orchestra::release(const Note& note) {
  for (Sounding& sounding : sounding_) sounding.released |= sounding.note == note;
}

void Orchestra::stop() {
  sounding_.clear();
  for (Echo& echo : echoes_) std::ranges::fill(echo.line, 0.0F);
  for (LowPass& filter : filters_) filter.first = filter.second = {};
}

void Orchestra::play(Block& block) {
  CoarseBlock coarse{};
  for (Sounding& sounding : sounding_) add(sounding, coarse);
  std::erase_if(sounding_, [](const Sounding& one) { return one.released && one.gain <= 0; });
  for (std::size_t i = 0; i < coarse.size(); ++i) {
    const vec2 sample = reverberate(coarse[i]);
    for (std::size_t k = 0; k < kStride; ++k) block[i * kStride + k] = cut_treble(sample);
  }
}

void Orchestra::add(Sounding& sounding, CoarseBlock& block) const {
  const Timbre& timbre = kTimbres[sounding.note.instrument];
  const float age = sounding.age += kBlockSeconds;
  // Each pitch wavers at a rate of its own, so that a chord has no common beat.
  const float quirk = scatter(sounding.note.pitch, 3);
  float gain = sounding.note.level;
  if (timbre.swell > 0) {
    const float change = kBlockSeconds / (sounding.released ? -timbre.fade : timbre.swell);
    sounding.swell = std::clamp(sounding.swell + change, 0.0F, 1.0F);
    gain *= std::sin(kPi / 2 * sounding.swell) * (1 + timbre.tremolo * wobble(age, 13 + 4 * quirk));
  } else {
    sounding.released = age > 7 * timbre.fade;
    gain *= sounding.released ? 0 : ramp(age, 0, 0.006F) * std::exp(-age / timbre.fade);
  }
  const float off_pitch = timbre.bend * std::exp(-age / 0.04F) +
                          timbre.vibrato * ramp(age, 0.2F, 0.7F) * wobble(age, 4.6F + quirk);
  const float cycles = sounding.hertz * (1 + off_pitch) / kOwnRate * 0x1p32F;
  const std::array steps{static_cast<std::uint32_t>(cycles),
                         static_cast<std::uint32_t>(cycles * (1.002F + 0.002F * quirk))};

  const Wave& wave = waves_[sounding.note.instrument];
  const auto next_of = [&](std::size_t player) {
    const std::uint32_t phase = sounding.phases[player] += steps[player];
    const float between = static_cast<float>(phase & 0xFFFFFFU) * 0x1p-24F;
    return wave[phase >> 24U] + between * (wave[(phase >> 24U) + 1] - wave[phase >> 24U]);
  };
  const float slope = (gain - sounding.gain) / static_cast<float>(block.size());
  for (vec2& sample : block) {
    sounding.gain += slope;
    const float first = sounding.gain * next_of(0);
    // The second player widens the sound and cancels in mono, where the two would throb.
    const float second = sounding.gain * next_of(1) * 0.2F;
    sample += vec2(first * (1 - timbre.pan) + second, first * (1 + timbre.pan) - second);
  }
  sounding.gain = gain;
}

// Four delay lines that feed each other.
vec2 Orchestra::reverberate(vec2 dry) {
  constexpr float kFeedback = 0.36F;
  constexpr float kDry = 0.85F;
  constexpr float kWet = 0.12F;
  // Keeps a dying echo from the denormal numbers, which are slow.
  constexpr float kFloor = 1e-12F;
  const auto heard = [this](std::size_t i) { return echoes_[i].line[echoes_[i].at]; };
  const vec2 sums{heard(0) + heard(1), heard(2) + heard(3)};
  const vec2 gaps{heard(0) - heard(1), heard(2) - heard(3)};
  const std::array mixed{sums.x + sums.y, gaps.x + gaps.y, sums.x - sums.y, gaps.x - gaps.y};
  for (std::size_t i = 0; i < echoes_.size(); ++i) {
    Echo& echo = echoes_[i];
    echo.line[echo.at] = kFeedback * mixed[i] + (dry.x + dry.y) / 2 + kFloor;
    if (++echo.at == echo.line.size()) echo.at = 0;
  }
  return kDry * dry + kWet * vec2(sums.x, gaps.y);
}

vec2 Orchestra::cut_treble(vec2 sample) {
  for (LowPass& filter : filters_) {
    const vec2 fed = filter.feed * sample;
    sample = fed + filter.first;
    filter.first = 2.0F * fed - filter.back_one * sample + filter.second;
    filter.second = fed - filter.back_two * sample;
  }
  return sample;
}

}  // namespace plusone::view
