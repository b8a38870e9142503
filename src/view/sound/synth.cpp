#include "view/sound/synth.hpp"

#include "base/screen_geometry.hpp"
#include "platform/audio_mixer.hpp"

namespace plusone::view {
namespace {

constexpr auto kRate = static_cast<float>(platform::kSampleRate);

// One ingredient of a sound. Its pitch glides from `from` to `to`, in hertz; times are in seconds.
struct Layer {
  float from = 0;
  float to = 0;
  float length = 0;
  float gain = 0;
  float delay = 0;
  float attack = 0.001F;
};

class Recipe {
 public:
  Recipe& tone(const Layer& layer) {
    float phase = 0;
    return add(layer, [&](float pitch, int /*index*/) {
      phase = glm::fract(phase + pitch / kRate);
      return std::sin(2 * kPi * phase);
    });
  }

  // Noise through a band-pass filter at the layer's pitch.
  Recipe& noise(const Layer& layer) {
    float low = 0;
    float band = 0;
    return add(layer, [&](float pitch, int index) {
      const float tuning = 2 * std::sin(kPi * pitch / kRate);
      low += tuning * band;
      band += tuning * (2 * scatter(index, 7) - 1 - low - 0.7F * band);
      return band * 0.6F / std::sqrt(tuning);
    });
  }

  Recipe& bell(float pitch, float length, float gain, float delay = 0) {
    return tone({pitch, pitch, length, gain, delay})
        .tone({2 * pitch, 2 * pitch, 0.6F * length, 0.45F * gain, delay})
        .tone({3.01F * pitch, 3.01F * pitch, 0.35F * length, 0.25F * gain, delay});
  }

  Recipe& horn(float pitch, float length, float gain, float delay = 0) {
    for (const float harmonic : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F}) {
      tone({0.985F * pitch * harmonic, pitch * harmonic, length, gain / harmonic, delay, 0.05F});
    }
    return *this;
  }

  Recipe& heavy_blow(float gain) {
    return tone({150, 42, 0.34F, 0.6F * gain})
        .noise({900, 160, 0.26F, 0.4F * gain})
        .noise({2400, 900, 0.05F, 0.25F * gain});
  }

  std::vector<float> samples() const { return samples_; }

 private:
  template <class Source>
  Recipe& add(const Layer& layer, Source source) {
    const auto start = static_cast<std::size_t>(layer.delay * kRate);
    const auto count = static_cast<std::size_t>(layer.length * kRate);
    samples_.resize(std::max(samples_.size(), start + count));
    const float glide = std::pow(layer.to / layer.from, 1 / static_cast<float>(count));
    float pitch = layer.from;
    for (std::size_t i = 0; i < count; ++i) {
      const float time = static_cast<float>(i) / kRate;
      const float left = ramp(time, layer.length, layer.attack);
      const float envelope = ramp(time, 0, layer.attack) * left * left * left;
      samples_[start + i] += layer.gain * envelope * source(pitch, static_cast<int>(i));
      pitch *= glide;
    }
    return *this;
  }

  std::vector<float> samples_;
};

// What an enemy shows of its next blow, or of its state.
void add_sign(Recipe& recipe, Sfx sound) {
  switch (sound) {
    // The player reacts to these two, so they begin sharply, and differ in pitch and in kind.
    case Sfx::guard_cue: recipe.bell(2637, 0.12F, 0.22F).noise({7000, 6000, 0.03F, 0.12F}); break;
    case Sfx::dodge_cue:
      recipe.tone({392, 784, 0.16F, 0.3F}).tone({588, 1176, 0.16F, 0.16F});
      recipe.tone({1568, 2349, 0.16F, 0.15F}).noise({1200, 2400, 0.04F, 0.14F});
      break;
    case Sfx::brace:
      recipe.noise({1500, 3200, 0.09F, 0.13F, 0, 0.01F}).tone({260, 200, 0.07F, 0.12F});
      break;
    // It swells without an edge, so that nobody presses on it.
    case Sfx::wind_up:
      recipe.tone({62, 110, 0.6F, 0.3F, 0, 0.22F}).noise({160, 420, 0.6F, 0.16F, 0, 0.25F});
      break;
    case Sfx::exposed:
      recipe.noise({4200, 1500, 0.16F, 0.2F, 0.08F}).horn(392, 0.3F, 0.1F, 0.12F);
      recipe.horn(523, 0.3F, 0.1F, 0.22F).horn(659, 0.6F, 0.1F, 0.32F);
      break;
    case Sfx::read: recipe.horn(311, 0.25F, 0.1F).horn(220, 0.5F, 0.12F, 0.16F); break;
    case Sfx::lost_read: recipe.horn(220, 0.2F, 0.08F, 0.1F).horn(330, 0.35F, 0.08F, 0.22F); break;
    case Sfx::phase:
      recipe.horn(65, 1.4F, 0.2F).horn(92, 1.3F, 0.14F, 0.1F);
      recipe.noise({240, 900, 1.1F, 0.24F, 0, 0.15F}).tone({120, 34, 0.6F, 0.3F});
      break;
    default: break;
  }
}

}  // namespace

std::vector<float> synthesise(Sfx sound) {
  Recipe recipe;
  switch (sound) {
    case Sfx::hit: recipe.tone({210, 70, 0.14F, 0.45F}).noise({1900, 500, 0.09F, 0.35F}); break;
    case Sfx::skill: recipe.heavy_blow(0.85F); break;
    case Sfx::extension:
      recipe.heavy_blow(0.7F).noise({6000, 3500, 0.2F, 0.14F});
      recipe.bell(1047, 0.5F, 0.17F).bell(1568, 0.7F, 0.17F, 0.06F);
      break;
    case Sfx::perfect:
      recipe.heavy_blow(0.65F).noise({7000, 5000, 0.4F, 0.12F}).bell(1319, 0.5F, 0.15F);
      recipe.bell(1568, 0.6F, 0.14F, 0.05F)
          .bell(2093, 0.7F, 0.14F, 0.1F)
          .bell(3136, 1, 0.13F, 0.15F);
      break;
    case Sfx::n_plus_two:
      recipe.tone({240, 80, 0.1F, 0.35F}).noise({5000, 2500, 0.08F, 0.2F}).bell(1760, 0.3F, 0.2F);
      break;
    // Short and sharp, since the player times a press by it.
    case Sfx::window: recipe.bell(1760, 0.09F, 0.3F); break;
    case Sfx::miss: recipe.bell(196, 0.14F, 0.25F).bell(147, 0.26F, 0.25F, 0.1F); break;
    case Sfx::block:
      recipe.noise({3800, 2000, 0.05F, 0.25F}).tone({620, 610, 0.2F, 0.18F});
      recipe.tone({1490, 1480, 0.26F, 0.14F}).tone({2370, 2360, 0.16F, 0.1F});
      break;
    case Sfx::swing: recipe.noise({450, 2200, 0.19F, 0.17F, 0, 0.07F}); break;
    case Sfx::knockdown:
      recipe.tone({95, 36, 0.35F, 0.55F})
          .noise({380, 110, 0.3F, 0.3F})
          .tone({80, 40, 0.15F, 0.2F, 0.19F});
      break;
    case Sfx::charged: recipe.bell(523, 0.16F, 0.1F).bell(784, 0.3F, 0.1F, 0.07F); break;
    case Sfx::shot: recipe.tone({340, 170, 0.13F, 0.25F}).noise({3000, 1100, 0.16F, 0.14F}); break;
    case Sfx::wave: recipe.horn(196, 0.4F, 0.14F).horn(294, 0.9F, 0.14F, 0.2F); break;
    case Sfx::boss:
      recipe.horn(73, 1.8F, 0.2F).horn(104, 1.6F, 0.14F, 0.42F);
      recipe.tone({90, 32, 0.8F, 0.35F, 0.42F}).noise({420, 120, 1.3F, 0.18F, 0.42F, 0.08F});
      break;
    // Low and slow, so that nobody takes it for the window's cue.
    case Sfx::warning: recipe.horn(233, 0.3F, 0.24F).horn(233, 0.45F, 0.24F, 0.24F); break;
    case Sfx::quirk:
      recipe.noise({260, 1500, 0.6F, 0.22F, 0, 0.1F}).tone({110, 330, 0.7F, 0.25F, 0, 0.05F});
      break;
    case Sfx::swap:
      recipe.noise({2200, 5200, 0.14F, 0.14F, 0, 0.04F}).bell(880, 0.12F, 0.08F, 0.08F);
      break;
    // It has no blow in it, as the window's reward brings its own sound.
    case Sfx::timed: recipe.bell(1175, 0.35F, 0.15F).bell(2349, 0.55F, 0.13F, 0.06F); break;
    case Sfx::guard:
      recipe.noise({6500, 3000, 0.07F, 0.25F}).tone({180, 90, 0.1F, 0.25F});
      recipe.tone({1870, 1860, 0.6F, 0.16F}).tone({2810, 2800, 0.45F, 0.11F});
      break;
    case Sfx::evade: recipe.noise({5200, 900, 0.26F, 0.2F, 0, 0.03F}); break;
    case Sfx::freed:
      recipe.tone({130, 520, 0.22F, 0.3F}).noise({1200, 6000, 0.25F, 0.2F}).bell(988, 0.3F, 0.1F);
      break;
    case Sfx::step:
      recipe.noise({700, 240, 0.24F, 0.18F, 0, 0.04F}).tone({120, 60, 0.1F, 0.2F, 0.16F});
      break;
    case Sfx::cone:
      recipe.noise({2600, 300, 0.4F, 0.3F, 0, 0.02F}).tone({140, 70, 0.25F, 0.2F});
      break;
    case Sfx::line: recipe.tone({1500, 260, 0.24F, 0.2F}).noise({6000, 2400, 0.2F, 0.16F}); break;
    case Sfx::mark: recipe.tone({110, 30, 0.55F, 0.45F}).noise({1400, 120, 0.5F, 0.3F}); break;
    default: add_sign(recipe, sound);
  }
  return recipe.samples();
}

}  // namespace plusone::view
