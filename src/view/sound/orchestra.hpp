// The instruments of the music, and the room that they play in.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <vector>

#include "base/screen_geometry.hpp"
#include "platform/audio_mixer.hpp"
#include "view/sound/themes.hpp"

namespace plusone::view {

// The last two are struck. The others swell, and sound until they are released.
enum class Instrument : std::uint8_t { flute, reed, horn, strings, tremolo, bass, harp, drum };
constexpr auto enum_names(Instrument /*tag*/) {
  return name_list("flute", "reed", "horn", "strings", "tremolo", "bass", "harp", "drum");
}

struct Note {
  Instrument instrument{};
  Pitch pitch{};
  float level{};

  bool operator==(const Note&) const = default;
};

// It allocates nothing once it is made, so it can play on the audio thread.
class Orchestra {
 public:
  static constexpr std::size_t kBlockPairs = 128;
  static constexpr std::chrono::microseconds kBlockTime{kBlockPairs * 1'000'000 /
                                                        platform::kSampleRate};
  using Block = std::array<vec2, kBlockPairs>;

  Orchestra();

  void begin(const Note& note);
  void release(const Note& note);
  void play(Block& block);
  // Ends every note and echo at once, which clicks unless nothing is being heard.
  void stop();

 private:
  // The music has no treble, so it is worked out at a fraction of the mixer's rate.
  static constexpr std::size_t kStride = 4;
  static constexpr float kOwnRate = static_cast<float>(platform::kSampleRate) / kStride;
  static constexpr std::size_t kMostNotes = 64;
  static constexpr std::size_t kWaveSteps = 256;
  using Wave = std::array<float, kWaveSteps + 1>;
  using CoarseBlock = std::array<vec2, kBlockPairs / kStride>;

  struct Sounding {
    Note note;
    float hertz{};
    // In seconds.
    float age{};
    // From 0 to 1, and back once it is released.
    float swell{};
    bool released{};
    float gain{};
    // Of two players, who are slightly out of tune with each other. A cycle is the type's range.
    std::array<std::uint32_t, 2> phases{};
  };
  struct Echo {
    std::vector<float> line;
    std::size_t at{};
  };
  struct LowPass {
    float feed{};
    float back_one{};
    float back_two{};
    vec2 first{};
    vec2 second{};
  };

  void add(Sounding& sounding, CoarseBlock& block) const;
  vec2 reverberate(vec2 dry);
  vec2 cut_treble(vec2 sample);

  EnumArray<Instrument, Wave> waves_;
  std::vector<Sounding> sounding_;
  std::array<Echo, 4> echoes_;
  std::array<LowPass, 4> filters_;
};

}  // namespace plusone::view
