// `stats` should cost the same for each line of a one-hour and a ten-hour recording, in under
// 200 MB. Its baseline is reading the file and doing nothing. The panels should take a small part
// of the main thread's millisecond, however long the session; their baseline is an empty frame.
#include <benchmark/benchmark.h>

#include "client/tools/stats_tool.hpp"
#include "client/tools/tuning_tool.hpp"
#include "replay/recording_reader.hpp"
#include "support/long_recordings.hpp"
#include "support/paths.hpp"
#include "ui/kit/imgui_context.hpp"
#include "ui/panels/stats/stats_panel.hpp"
#include "ui/panels/tuning/tuning_panel.hpp"

namespace plusone {
namespace {

double count_lines(const std::filesystem::path& file) {
  double lines = 0;
  for (replay::RecordingReader reader(file); reader.next();) ++lines;
  return lines;
}

void report_cost(benchmark::State& state, double lines) {
  state.counters["lines"] = lines;
  state.counters["per_line"] = {
      lines, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  state.counters["peak_MB"] = test::peak_megabytes();
}

void only_read(benchmark::State& state) {
  const std::filesystem::path file = test::recording_of_hours(state.range(0));
  double lines = 0;
  for ([[maybe_unused]] auto round : state) lines = count_lines(file);
  report_cost(state, lines);
}

// With a what-if, and every form of output.
void stats(benchmark::State& state) {
  const std::filesystem::path file = test::recording_of_hours(state.range(0));
  for ([[maybe_unused]] auto round : state) {
    const analysis::SessionStats session = analysis::read_session_stats(file);
    const analysis::Changes changes(Assignments{{"n_plus_one.start", 0.6}});
    const analysis::Report report =
        analysis::make_report(std::span(&session, 1), {analysis::WhatIf{changes}});
    for (const auto write : {analysis::report_text, analysis::report_json, analysis::report_csv,
                             analysis::report_html}) {
      benchmark::DoNotOptimize(write(report));
    }
    state.counters["attempts"] = static_cast<double>(report.overall.attempts);
  }
  report_cost(state, count_lines(file));
}

void draw_column(const char* name, float left, const std::function<void()>& contents) {
  ImGui::SetNextWindowPos({left, 0});
  ImGui::SetNextWindowSize({344, 700});
  ImGui::Begin(name);
  contents();
  ImGui::End();
}

enum class Panels { shut, open, dragging };

// After an hour of play. The CPU column is the main thread's alone.
void panel_frame(benchmark::State& state, Panels panels) {
  const test::ScratchDir folder;
  const io::TuningFiles files({});
  ui::Gui gui;
  gui.fit({1280, 720}, {1280, 720});
  const os::UserDirs dirs{folder.path(), folder.path()};
  client::TuningTool tuning(files, dirs, folder / "tuning.json");
  client::StatsTool statistics(tuning.editor(), dirs);
  ui::TuningPanel tuning_panel;
  ui::StatsPanel stats_panel;
  replay::RecordingReader reader(test::recording_of_hours(1));
  statistics.follow(Session(files.tuning(), reader.state().setup()));
  while (const auto record = reader.next()) {
    if (const Event* event = record->event()) statistics.observe(*event);
  }

  SharedTuning running = files.tuning();
  int frame = 0;
  for ([[maybe_unused]] auto round : state) {
    gui.begin_frame(std::chrono::milliseconds(16), false);
    if (panels == Panels::dragging)
      tuning.editor().drag({"n_plus_one.start", ++frame % 90 / 100.0});
    tuning.follow(running);
    if (SharedTuning edit = tuning.take_edit()) running = std::move(edit);
    if (panels != Panels::shut) {
      draw_column("statistics", 0,
                  [&] { statistics.carry_out(stats_panel.draw(statistics.refreshed_view())); });
      draw_column("tuning", 900, [&] { tuning.carry_out(tuning_panel.draw(tuning.view())); });
      ui::draw_press_strip(ui::Canvas::over_scene(), ui::Box::at({440, 600}, {400, 44}),
                           statistics.strip());
    }
    benchmark::DoNotOptimize(gui.end_frame());
  }
}

BENCHMARK(only_read)->ArgName("hours")->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(stats)->ArgName("hours")->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(panel_frame, shut, Panels::shut)->Iterations(2000);
BENCHMARK_CAPTURE(panel_frame, open, Panels::open)->Iterations(2000);
BENCHMARK_CAPTURE(panel_frame, dragging, Panels::dragging)->Iterations(2000);

}  // namespace
}  // namespace plusone

BENCHMARK_MAIN();
