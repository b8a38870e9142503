#include <algorithm>
#include <array>

#include "analysis/report/report.hpp"
#include "fuzz/readers/readers.hpp"
#include "replay/playback.hpp"
#include "replay/scenario_runner.hpp"
#include "sim/match/dojo.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

using namespace std::chrono_literals;

// A recording may claim hours, which take their time to play. Those are read but not played.
constexpr Instant kLatestPlayed = kStart + 3min;

bool has_brief_lead_in(const std::filesystem::path& file) {
  const replay::RecordingReader reader(file);
  const LeadIn& start = reader.header().start;
  Instant latest = start.until;
  for (const TimedInput& input : start.inputs) latest = std::max(latest, input.at);
  return latest < kLatestPlayed;
}

bool has_brief_records(const std::filesystem::path& file) {
  replay::RecordingReader reader(file);
  Instant latest = kStart;
  while (const auto record = reader.next()) latest = std::max(latest, record->at());
  return latest < kLatestPlayed;
}

void watch(const std::filesystem::path& file) {
  replay::Playback playback(file);
  Events events;
  playback.advance_to(playback.length(), events);
  const Fight& fight = playback.fight();
  for (const Fighter& fighter : fight.fighters) fight.position(fighter);
  playback.seek(playback.length() / 2);
  if (std::optional<Session> session = playback.take_over()) {
    session->apply(TakeOver{}, events);
    session->advance_to(session->now() + 2s, events);
  }
  if (!playback.warnings().empty()) replay::verify_recording(file);
}

void analyse(const std::filesystem::path& file) {
  const std::array sessions{analysis::read_session_stats(file)};
  if (sessions[0].records.empty()) return;
  static const analysis::WhatIf what_if{analysis::Changes(test::shipped_tuning())};
  const analysis::Report report = analysis::make_report(sessions, {});
  analysis::report_text(report);
  analysis::report_csv(report);
  analysis::report_html(report);
  analysis::report_json(analysis::make_report(sessions, {what_if, analysis::Assumption::follow}));
}

void use_recording(const std::filesystem::path& file) {
  const bool is_brief = has_brief_records(file);
  if (!has_brief_lead_in(file)) return;
  if (is_brief) watch(file);
  analyse(file);
}

// Without the header's values that are the declared ones, which would draw most mutations.
std::string slimmed(const std::filesystem::path& recording) {
  const std::string text = test::file_bytes(recording);
  const std::size_t header_end = text.find('\n');
  io::Json header = io::Json::parse(text.substr(0, header_end));
  const Tunables tunables(*test::shipped_tuning());
  for (const Tunable& tunable : tunables.all()) {
    if (tunables.get(tunable.key) == tunable.initial) header["tuning"].erase(tunable.key);
  }
  return io::json_text(header) + text.substr(header_end);
}

// With a lead-in and every kind of input.
void record_practice(const std::filesystem::path& file) {
  test::RecordedPlay play(test::shipped_tuning());
  play.apply(SaveState{});
  play.attempt(0ms);
  play.record_to(file);
  play.attempt(10ms);
  play.apply(Retune{test::shipped_with({{"n_plus_one.start", 0.6}})});
  play.attempt(-150ms);
  play.apply(RestoreState{});
  play.apply(SetSpeed{0.5});
  play.apply(Order{kPlayer, Walk{{1, 0}}});
  play.apply(Refit{kPlayer, default_player(*test::shipped_tuning())});
  play.apply(Reset{dojo_setup(*test::shipped_tuning(), {}, 2)});
  play.apply(TakeOver{});
  play.attempt(0ms);
  play.stop_recording();
}

Texts recording_seeds() {
  const test::ScratchDir folder;
  const std::filesystem::path file = folder / "seed.jsonl";
  record_practice(file);
  Texts seeds{slimmed(file)};
  Texts scenarios = texts_in({"tests/scenarios/bosses", "tests/fuzz/seeds/scenario"});
  for (std::string& text : scenarios) {
    io::Scenario scenario =
        io::read_scenario(std::make_shared<const io::Document>(io::Source{"seed", std::move(text)}),
                          *test::shipped_tuning());
    scenario.length = std::min<Duration>(scenario.length, 8s);
    replay::ScenarioRunner runner({.recording = file});
    runner.run(scenario);
    runner.finish();
    seeds.push_back(slimmed(file));
  }
  return seeds;
}

}  // namespace

Reader recording_reader() {
  return {"recording", use_recording, recording_seeds};
}

}  // namespace plusone::fuzz
