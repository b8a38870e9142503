// The frame meter, and the way from the statistics to a miss and its retry.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "replay/playback.hpp"
#include "replay/rerun.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

class LearningFromMisses : public testing::Test {
 protected:
  LearningFromMisses() { rig.tap(SDL_SCANCODE_RIGHTBRACKET); }

  StatsTool& stats() { return rig.game.tools.stats(); }
  analysis::FrameMeter meter() {
    rig.frames();
    return rig.game.display.frame_meter().value();
  }
  void finish_jobs() {
    while (queue.run_slices({})) {
    }
  }
  void settle() {
    for (int round = 0; round < 4; ++round) {
      rig.frames();
      finish_jobs();
    }
  }
  // The window is 700 to 950 ms after the finisher. Returns when the Smash was pressed.
  Instant smash_after(Duration after) {
    rig.tap_each({SDL_SCANCODE_J, SDL_SCANCODE_J, SDL_SCANCODE_J});
    while (!rig.fight().player().attempt) rig.wait(10ms);
    const Instant at = rig.fight().player().attempt->began + after;
    rig.wait(at - rig.fight().now);
    rig.tap(SDL_SCANCODE_K);
    rig.wait(5s);
    return at;
  }
  ui::StatsView page(ui::StatsPage wanted) {
    ui::StatsOptions options = stats().refreshed_view().options;
    options.page = wanted;
    stats().carry_out({.options = options, .list_recordings = true});
    for (int round = 0; round < 4; ++round) {
      stats().refreshed_view();
      finish_jobs();
    }
    return stats().refreshed_view();
  }
  void visit(std::size_t place, bool retry) {
    const ui::StatsView view = page(ui::StatsPage::misses);
    stats().carry_out({.options = view.options, .visit = {{place, retry}}});
    settle();
  }
  // From the start of a loop, whose run-up is 1.5 s up to the finisher.
  std::optional<Verdict> try_smash_after(Duration after) {
    rig.wait(1500ms + after);
    rig.tap(SDL_SCANCODE_K);
    const std::optional<Attempt> judged = meter().presses.back().attempt;
    return judged ? std::optional(judged->verdict) : std::nullopt;
  }

  os::JobQueue queue{os::JobQueue::Runs::in_slices};
  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
};

TEST_F(LearningFromMisses, EachStepAddsOneFrameToTheMeterAtAnyRate) {
  for (const double fps : {0.0, 30.0, 144.0}) {
    rig.game.live.apply(Retune{with_values(rig.game.live.tuning(), {{"target.fps", fps}})});
    rig.tap_each({SDL_SCANCODE_R, SDL_SCANCODE_PERIOD, SDL_SCANCODE_J});
    for (int frames = 1; frames < 12; ++frames) {
      ASSERT_EQ(meter().frames, frames) << fps;
      rig.tap(SDL_SCANCODE_PERIOD);
    }
  }
  rig.tap(SDL_SCANCODE_RIGHTBRACKET);
  rig.frames();
  EXPECT_FALSE(rig.game.display.frame_meter());
}

TEST_F(LearningFromMisses, TheReplayOfAnUnrecordedMissHasTheSameMeterForwardsAndBackwards) {
  rig.wait(10s);
  smash_after(500ms);
  const analysis::FrameMeter live = meter();
  visit(0, false);
  EXPECT_EQ(meter().frames, 0);
  rig.wait(1500ms);
  rig.tap(SDL_SCANCODE_P);
  const analysis::FrameMeter at_the_finisher = meter();
  rig.tap(SDL_SCANCODE_PERIOD, true);
  EXPECT_EQ(meter().frames, at_the_finisher.frames - 1);
  rig.tap(SDL_SCANCODE_PERIOD);
  EXPECT_EQ(meter(), at_the_finisher);
  rig.tap(SDL_SCANCODE_END);
  EXPECT_EQ(meter(), live);
}

TEST_F(LearningFromMisses, AWatchedMissStopsSoonAfterItsPress) {
  rig.wait(10s);
  smash_after(500ms);
  smash_after(800ms);
  visit(0, false);
  rig.wait(20s);
  const analysis::FrameMeter stopped = meter();
  EXPECT_FALSE(stopped.still);
  EXPECT_EQ(stopped.presses.back().attempt.value().verdict, Verdict::early);
  rig.tap(SDL_SCANCODE_P);
  rig.wait(20s);
  EXPECT_NE(meter(), stopped);
}

TEST_F(LearningFromMisses, ARetryLoopsUntilItLandsAndLeavesTheSessionAlone) {
  rig.tap(SDL_SCANCODE_F9);
  rig.wait(3s);
  smash_after(1000ms);
  rig.tap(SDL_SCANCODE_R);
  rig.wait(3s);
  smash_after(400ms);
  const Instant left_at = rig.fight().now;
  visit(0, true);
  EXPECT_EQ(stats().misses().visited()->by(), -300ms);

  EXPECT_EQ(try_smash_after(690ms), Verdict::early);
  rig.wait(1300ms);
  EXPECT_EQ(try_smash_after(960ms), Verdict::late);
  rig.wait(1300ms);
  EXPECT_THAT(stats().misses().mended(), testing::IsEmpty());
  EXPECT_EQ(try_smash_after(800ms), Verdict::extended);
  rig.wait(2s);
  EXPECT_EQ(meter().presses.size(), 4) << "it does not loop again";
  EXPECT_EQ(stats().misses().mended().size(), 1);

  rig.tap(SDL_SCANCODE_RETURN);
  settle();
  EXPECT_EQ(stats().misses().visited()->by(), 50ms);
  EXPECT_EQ(try_smash_after(800ms), Verdict::extended);

  rig.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(rig.fight().now, left_at);
  EXPECT_EQ(stats().session()->front().records.size(), 2);
  EXPECT_EQ(rig.game.live.recording().close(rig.fight().now), std::nullopt);
  const auto file = *std::filesystem::directory_iterator(dir / "recordings");
  EXPECT_EQ(replay::verify_recording(file).difference, std::nullopt);
  EXPECT_EQ(analysis::read_session_stats(file).records.size(), 2);
  EXPECT_FALSE(std::filesystem::exists(dir / "saves"));
}

TEST_F(LearningFromMisses, AComparisonSaysThatARecordingIsAPartOfTheSession) {
  rig.tap(SDL_SCANCODE_F9);
  smash_after(800ms);
  rig.tap(SDL_SCANCODE_F9);
  smash_after(500ms);
  settle();
  const analysis::Comparison* comparison = page(ui::StatsPage::compare).comparison;
  ASSERT_NE(comparison, nullptr);
  EXPECT_EQ(comparison->shared_presses, 1U);
}

TEST_F(LearningFromMisses, AnOpenedRecordingHasItsOwnMissesAndCanBeCompared) {
  EXPECT_THAT(page(ui::StatsPage::compare).waiting_for.words, testing::HasSubstr("no recording"));
  smash_after(800ms);
  test::RecordedPlay play(
      test::shipped_with({{"critical.chance", 0.0}, {"n_plus_one.start", 0.6}}));
  play.record_to(dir / "friend.jsonl");
  play.wait(3s);
  play.attempt(-300ms);
  play.stop_recording();
  rig.director.go_to(mode_for(
      ToReplay{std::make_shared<replay::Playback>(dir / "friend.jsonl"), dir / "friend.jsonl"}));
  rig.tap(SDL_SCANCODE_F4);
  settle();
  visit(0, true);
  EXPECT_EQ(try_smash_after(650ms), Verdict::extended) << "under the recording's values";
  rig.tap_each({SDL_SCANCODE_F4, SDL_SCANCODE_ESCAPE});
  rig.frames();
  EXPECT_EQ(Tunables(rig.game.live.tuning()).get("n_plus_one.start"), Value(0.7));
  EXPECT_TRUE(page(ui::StatsPage::misses).misses->empty());

  const analysis::Comparison* comparison = page(ui::StatsPage::compare).comparison;
  ASSERT_NE(comparison, nullptr);
  EXPECT_EQ(comparison->sessions[0].name, "friend");
  EXPECT_EQ(comparison->sessions[1].name, "This session");
  EXPECT_EQ(comparison->shared_presses, 0U);
  EXPECT_EQ(comparison->tuning.at(0).key, "n_plus_one.start");
  stats().carry_out(
      {.options = {.page = ui::StatsPage::compare}, .export_as = ui::ReportFormat::json});
  rig.tap(SDL_SCANCODE_F4);
  settle();
  EXPECT_THAT(test::file_bytes(dir / "reports" / "comparison.json"), testing::HasSubstr("bias_ms"));
}

}  // namespace
}  // namespace plusone::client
