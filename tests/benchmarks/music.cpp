// What the music costs the mixer, in the browser's buffers, where it shares the main thread.
#include <benchmark/benchmark.h>

#include "view/sound/music_player.hpp"

namespace plusone::view {
namespace {

void mix_music(benchmark::State& state, MusicDirection direction) {
  constexpr std::size_t kPairs = 1024;
  MusicPlayer player;
  platform::Mixer mixer;
  mixer.set_stream(player);
  std::vector<float> stereo(2 * kPairs);
  for ([[maybe_unused]] auto round : state) {
    player.direct(direction);
    mixer.mix(stereo);
    benchmark::DoNotOptimize(stereo.data());
  }
  state.counters["cpu_per_second"] = {
      static_cast<double>(kPairs) / platform::kSampleRate,
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void start_music(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    MusicPlayer player;
    benchmark::DoNotOptimize(&player);
  }
}

BENCHMARK_CAPTURE(mix_music, silent, {})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mix_music, calm, {{Theme::title}, 1})->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mix_music, fullest, {{Theme::volcano_core, Intensity::later_phase}, 1})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(start_music)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace plusone::view

BENCHMARK_MAIN();
