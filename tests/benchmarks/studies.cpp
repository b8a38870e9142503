// A report should take seconds for 500 results, in memory that hardly grows with their number. Its
// baseline is parsing the same files and doing nothing with them.
#include "support/studies.hpp"

#include <benchmark/benchmark.h>

#include "analysis/report/study/study_output.hpp"
#include "analysis/study/rehearsal.hpp"
#include "support/long_recordings.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone {
namespace {

struct Rehearsed {
  explicit Rehearsed(std::int64_t testers) {
    const BotProfile hands = default_bot(*test::shipped_tuning());
    for (std::uint64_t tester = 0; std::cmp_less(tester, testers); ++tester) {
      const study::Result result = analysis::rehearse_study(study->study, hands, tester, tester);
      files.push_back(test::write_file(folder / fmt::format("{}.json", tester),
                                       replay::result_text({study, result})));
    }
  }

  io::SharedStudy study = test::study_of(test::study_text(R"("attempts": 30)"));
  test::ScratchDir folder;
  std::vector<std::filesystem::path> files;
};

void only_parse(benchmark::State& state) {
  const Rehearsed rehearsed(state.range(0));
  for ([[maybe_unused]] auto round : state) {
    for (const std::filesystem::path& file : rehearsed.files)
      benchmark::DoNotOptimize(io::Document(file).has_comments());
  }
  state.counters["peak_MB"] = test::peak_megabytes();
}

void report(benchmark::State& state) {
  const Rehearsed rehearsed(state.range(0));
  for ([[maybe_unused]] auto round : state) {
    analysis::StudyResults results(rehearsed.study);
    for (const std::filesystem::path& file : rehearsed.files) results.add(file);
    benchmark::DoNotOptimize(analysis::study_html(analysis::make_study_report(results)));
    state.counters["counted"] = static_cast<double>(results.testers().size());
  }
  state.counters["peak_MB"] = test::peak_megabytes();
}

BENCHMARK(only_parse)->ArgName("results")->Arg(500)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(report)->ArgName("results")->Arg(50)->Arg(500)->Iterations(1)->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace plusone

BENCHMARK_MAIN();
