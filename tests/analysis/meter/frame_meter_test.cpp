#include "analysis/meter/frame_meter.hpp"

#include <gmock/gmock.h>
#include <set>

#include "analysis/handoff/frame_data.hpp"
#include "analysis/meter/replayed_log.hpp"
#include "sim/match/dojo.hpp"
#include "support/duels.hpp"
#include "support/paths.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;

// A session with a log that follows it.
class MeteredPlay {
 public:
  MeteredPlay(const SharedTuning& tuning, const plusone::Setup& setup)
      : session(tuning, setup), log(session.fight()) {}
  explicit MeteredPlay(const SharedTuning& tuning)
      : MeteredPlay(tuning, dojo_setup(*tuning, {}, 1)) {}

  void wait(Duration time) {
    Events events;
    session.advance_to(session.now() + time, events);
    for (const Event& event : events) log.add(event);
  }
  void press(Move move) {
    const Order order{kPlayer, Press{move}};
    Events events;
    log.add(TimedInput{session.now(), order});
    session.apply(order, events);
    for (const Event& event : events) log.add(event);
  }
  // A chain, and a Smash this long after its finisher.
  void chain_then_smash(Duration after) {
    for (int hit = 0; hit < 3; ++hit) press(Move::attack);
    while (!session.fight().player().attempt) wait(10ms);
    wait(session.fight().player().attempt->began + after - session.now());
    press(kSmash);
  }
  FrameMeter meter() const { return frame_meter(log, session.now()); }

  Session session;
  FrameLog log;
};

// A hit of 100 ms and 200 ms, which stuns for 500 ms. The finisher's window is 700 to 950 ms.
SharedTuning round_figures(double fps = 0) {
  return test::shipped_with({{"critical.chance", 0.0},
                             {"target.fps", fps},
                             {"weapons.sword.hit1.startup", 0.1},
                             {"weapons.sword.hit1.recovery", 0.2},
                             {"weapons.sword.hit1.stun", 0.5}});
}

TEST(FrameMeter, CountsTheFramesOfOneHitAndThenHoldsStill) {
  MeteredPlay play(round_figures());
  EXPECT_EQ(play.meter().frames, 0);
  play.wait(1234567us);
  play.press(Move::attack);
  play.wait(50ms);
  EXPECT_EQ(play.meter().frames, 4);
  EXPECT_FALSE(play.meter().still);
  play.wait(1s);

  const FrameMeter meter = play.meter();
  using enum FighterState;
  EXPECT_EQ(
      meter.player.runs,
      (std::vector<MeterRun>{{startup, 0, 6}, {hit, 6, 1}, {recovery, 7, 11}, {free, 18, 19}}));
  EXPECT_EQ(meter.foe.runs, (std::vector<MeterRun>{{free, 0, 6}, {stun, 6, 30}, {free, 36, 1}}));
  EXPECT_EQ(meter.player.last_move, (MeterMove{"Hit 1", 6, 12}));
  EXPECT_EQ(meter.player.advantage, 18);
  EXPECT_EQ(meter.foe.advantage, -18);
  EXPECT_TRUE(meter.still);
  play.wait(1min);
  EXPECT_EQ(play.meter(), meter);
  play.press(Move::attack);
  EXPECT_EQ(play.meter().frames, 1);
}

TEST(FrameMeter, GivesAMoveTheFiguresOfTheFrameData) {
  const SharedTuning tuning = test::shipped_with({{"critical.chance", 0.0}});
  MeteredPlay play(tuning);
  play.press(Move::attack);
  play.wait(2s);
  const MoveFrames hit = measure_frames(*tuning, {.weapon = test::weapon_named("sword")}).front();
  const FrameCounter counter(*tuning);
  EXPECT_EQ(play.meter().player.last_move, (MeterMove{"Hit 1", counter.frames(hit.startup.value()),
                                                      counter.frames(hit.recovery.value())}));
  EXPECT_EQ(play.meter().player.advantage, counter.frames(hit.on_hit.value()));
}

TEST(FrameMeter, ShowsAnAnswersWindowBeforeTheBlowLands) {
  const SharedTuning tuning = round_figures();
  MeteredPlay play(tuning, dojo_setup(*tuning, {.window = tuning->windows.find("timed_guard")}, 1));
  const Fighter& dummy = play.session.fight().fighters.at(1);
  while (dummy.action.phase != Phase::startup || dummy.action.commits) play.wait(10ms);
  const auto guard = [&] {
    const std::vector<MeterWindow> windows = play.meter().windows;
    EXPECT_EQ(std::ranges::count(windows, "Guard", &MeterWindow::title), 1);
    const auto found = std::ranges::find(windows, "Guard", &MeterWindow::title);
    return found == windows.end() ? MeterWindow{} : *found;
  };
  const MeterWindow ahead = guard();
  play.wait(dummy.action.lands - play.session.now() + 10ms);
  EXPECT_EQ(guard(), ahead);
}

TEST(FrameMeter, RunsAtTheTargetsRate) {
  MeteredPlay play(round_figures(30));
  play.press(Move::attack);
  play.wait(1s);
  EXPECT_EQ(play.meter().fps, 30);
  EXPECT_EQ(play.meter().foe.runs.at(1), (MeterRun{FighterState::stun, 3, 15}));
}

TEST(FrameMeter, ShowsAPressOnTheSideOfTheEdgeThatItsVerdictSays) {
  const auto place_in_window = [](Duration after, Verdict verdict) {
    MeteredPlay play(round_figures());
    play.chain_then_smash(after);
    const FrameMeter meter = play.meter();
    const auto window = std::ranges::find(meter.windows, "N+1", &MeterWindow::title);
    EXPECT_EQ(meter.presses.size(), 4);
    EXPECT_EQ(meter.presses.back().attempt.value().verdict, verdict);
    if (window == meter.windows.end()) return std::int64_t{-99};
    EXPECT_EQ(window->frames, 16);
    return meter.presses.back().frame - window->first;
  };
  EXPECT_EQ(place_in_window(600ms, Verdict::early), -6);
  EXPECT_EQ(place_in_window(700ms - kTick, Verdict::early), -1);
  EXPECT_EQ(place_in_window(700ms, Verdict::extended), 0);
  EXPECT_EQ(place_in_window(950ms, Verdict::extended), 15);
  EXPECT_EQ(place_in_window(950ms + kTick, Verdict::late), 16);
}

plusone::Setup metered_duel(std::string_view foe, std::string_view weapon, std::uint64_t seed) {
  plusone::Setup setup =
      test::duel(*test::shipped_tuning(),
                 {test::fighter("hero", Side::player, weapon), test::fighter(foe, Side::enemy)});
  setup.seed = seed;
  return setup;
}

FighterState logged_state(const FrameLog& log, FighterId id) {
  if (!log.exchange() || !log.exchange()->lanes.contains(id)) return FighterState::free;
  return log.exchange()->lanes.at(id).changes.back().state;
}

TEST(FrameLog, HasEveryStateThatTheRealFightHas) {
  std::set<FighterState> seen;
  std::uint64_t seed = 0;
  for (const char* weapon : {"sword", "dagger", "bow", "claymore"}) {
    for (const char* foe : {"knight", "scout", "militia"}) {
      MeteredPlay play(test::shipped_tuning(), metered_duel(foe, weapon, ++seed));
      while (play.session.now() < kStart + 25s && !play.session.fight().winner) {
        play.wait(23ms);
        const FrameLog log = play.log.as_of(play.session.now());
        for (const Fighter& fighter : play.session.fight().fighters) {
          const FighterState state = state_of(play.session.fight(), fighter);
          seen.insert(state);
          ASSERT_EQ(name_of(logged_state(log, fighter.id)), name_of(state))
              << weapon << " against " << foe << " at " << to_seconds(play.session.now());
        }
      }
    }
  }
  // All but `hit`.
  EXPECT_EQ(seen.size(), 8);
}

TEST(FrameMeter, IsTheSameHoweverTheTimeIsSliced) {
  MeteredPlay coarse(test::shipped_tuning(), metered_duel("knight", "sword", 3));
  MeteredPlay fine = coarse;
  for (int second = 0; second < 10; ++second) {
    coarse.wait(1s);
    for (int slice = 0; slice < 125; ++slice) fine.wait(8ms);
    EXPECT_EQ(fine.meter(), coarse.meter());
  }
  EXPECT_FALSE(fine.meter().presses.empty());
}

TEST(FrameMeter, IsTheSameAfterASeekAsAfterPlayingThere) {
  const test::ScratchDir dir;
  test::RecordedPlay play(test::shipped_tuning(), metered_duel("knight", "sword", 5));
  play.record_to(dir / "play.jsonl");
  play.wait(25s);
  play.apply(Reset{dojo_setup(*test::shipped_tuning(), {}, 1)});
  play.attempt(-200ms);
  play.wait(40s);
  play.attempt(0ms);
  play.stop_recording();

  replay::Playback straight(dir / "play.jsonl");
  replay::Playback jumping(dir / "play.jsonl");
  FrameLog log = seek_with_log(straight, {});
  for (Duration at = 300ms; at < straight.length(); at += 1900ms) {
    Events events;
    advance_with_log(straight, at, events, log);
    const FrameLog sought = seek_with_log(jumping, at);
    const FrameMeter meter = frame_meter(log, straight.fight().now);
    ASSERT_EQ(frame_meter(sought, jumping.fight().now), meter) << to_seconds(at);
    EXPECT_TRUE(at < 5s || meter.frames > 0);
  }
}

}  // namespace
}  // namespace plusone::analysis
