// Opening and seeking in recordings of one hour and of ten. The cost for each line and for each
// seek should be the same in both, and memory should stay under 200 MB.
#include <benchmark/benchmark.h>

#include <random>

#include "replay/playback.hpp"
#include "support/long_recordings.hpp"

namespace plusone {
namespace {

void open_recording(benchmark::State& state) {
  const std::filesystem::path file = test::recording_of_hours(state.range(0));
  double lines = 0;
  for (replay::RecordingReader reader(file); reader.next();) ++lines;
  for ([[maybe_unused]] auto round : state)
    benchmark::DoNotOptimize(replay::Playback(file).length());
  state.counters["lines"] = lines;
  state.counters["per_line"] = {
      lines, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  state.counters["file_MB"] = static_cast<double>(file_size(file)) / 1e6;
  state.counters["peak_MB"] = test::peak_megabytes();
}

void seek_at_random(benchmark::State& state) {
  replay::Playback playback(test::recording_of_hours(state.range(0)));
  if (!playback.warnings().empty()) state.SkipWithError(playback.warnings().front().c_str());
  std::mt19937_64 random(1);
  std::uniform_int_distribution<Duration::rep> position(0, playback.length().count());
  for ([[maybe_unused]] auto round : state) playback.seek(Duration(position(random)));
  state.counters["peak_MB"] = test::peak_megabytes();
}

BENCHMARK(open_recording)->ArgName("hours")->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(seek_at_random)
    ->ArgName("hours")
    ->Arg(1)
    ->Arg(10)
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace plusone

BENCHMARK_MAIN();
