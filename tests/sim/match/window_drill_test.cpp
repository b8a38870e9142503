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
