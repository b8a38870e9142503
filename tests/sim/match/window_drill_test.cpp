#include "sim/match/window_drill.hpp"

#include <gmock/gmock.h>

#include "sim/match/dojo.hpp"
#include "sim/match/match.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;

int openings_in_a_minute(WindowAnchor anchor, const std::string& on) {
  const double edge = anchor == WindowAnchor::incoming ? -0.1 : 0.1;
  const SharedTuning tuning =
      test::shipped_with({{"windows.w.anchor", std::string(name_of(anchor))},
                          {"windows.w.on", on},
                          {"windows.w.start", edge},
                          {"windows.w.end", edge},
                          {"windows.w.press", std::string("counter")}});
  Setup setup = dojo_setup(*tuning, {}, 1);
  setup.steps = opening_steps(*tuning, practised_window(*tuning, {}), setup.fighters.front());
  Events events;
  Match(tuning, setup).advance_to(kStart + 60s, events);
  return static_cast<int>(std::ranges::count_if(
      events, [](const Event& event) { return event.as<WindowOpened>() != nullptr; }));
}

TEST(WindowDrill, TheDummyKeepsOpeningAWindowThatAFoeMust) {
  for (const WindowAnchor anchor :
       {WindowAnchor::incoming, WindowAnchor::hit_taken, WindowAnchor::fall}) {
    for (const char* on : {"any", "finisher", "skill", "windmill", "lunge"}) {
      EXPECT_GE(openings_in_a_minute(anchor, on), 8) << name_of(anchor) << " on " << on;
    }
  }
}

TEST(WindowDrill, ARollOutOfReachStillGetsItsVerdict) {
  const SharedTuning tuning = test::shipped_with({{"skills.roll.instant", true},
                                                  {"skills.roll.step", 4.0},
                                                  {"windows.w.anchor", std::string("incoming")},
                                                  {"windows.w.start", -0.3},
                                                  {"windows.w.end", -0.2},
                                                  {"windows.w.press", std::string("roll")}});
  Match match(tuning, dojo_setup(*tuning, {}, 1));
  Events events;
  const Action& blow = match.fight()[kDojoDummy].action;
  while (blow.phase != Phase::startup && match.now() < kStart + 10s)
    match.advance_to(match.now() + 10ms, events);
  match.advance_to(blow.lands - 250ms, events);
  match.give({kPlayer, Press{*tuning->skills.find("roll")}}, events);
  match.advance_to(match.now() + 1s, events);
  EXPECT_TRUE(std::ranges::any_of(events, [](const Event& event) {
    const Attempt* settled = attempt_settled_by(event);
    return settled != nullptr && is_success(settled->verdict);
  }));
}

TEST(WindowDrill, ThePlayersStepsOpenAnyOtherOnce) {
  for (const char* on : {"any", "finisher", "skill", "windmill"}) {
    EXPECT_EQ(openings_in_a_minute(WindowAnchor::own_hit, on), 1) << on;
  }
  for (const char* on : {"any", "skill", "windmill"}) {
    EXPECT_EQ(openings_in_a_minute(WindowAnchor::charged, on), 1) << on;
  }
}

}  // namespace
}  // namespace plusone
