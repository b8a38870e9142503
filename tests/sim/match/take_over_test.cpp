#include "sim/match/take_over.hpp"

#include <gmock/gmock.h>

#include "sim/match/session.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;

std::ptrdiff_t presses_made_for_the_player(Session& session, Duration time) {
  Events events;
  session.advance_to(session.now() + time, events);
  return std::ranges::count_if(events, [](const Event& event) {
    const auto* order = event.as<Order>();
    return order != nullptr && order->by == kPlayer &&
           std::holds_alternative<Press>(order->command);
  });
}

TEST(TakeOver, LeavesThePlayerToThePersonWhateverMovedItBefore) {
  const SharedTuning tuning = test::shipped_tuning();
  const plusone::Setup dojo{.fighters = {default_player(*tuning), default_enemy(*tuning)}};
  std::vector<plusone::Setup> setups(3, dojo);
  setups[0].fighters.front().ai = Tier::expert;
  setups[1].bot = default_bot(*tuning);
  setups[2].steps.assign(40, Step{.press = {Move::attack}});

  for (const plusone::Setup& setup : setups) {
    Session session(tuning, setup);
    ASSERT_GT(presses_made_for_the_player(session, 5s), 0);
    Events unseen;
    for (const Input& input : take_over_inputs(session.fight())) session.apply(input, unseen);
    EXPECT_EQ(presses_made_for_the_player(session, 20s), 0);
    EXPECT_EQ(session.fight().player().motion.heading, Vec2{});

    session.apply(Reset{played_by_hand(setup)}, unseen);
    EXPECT_EQ(presses_made_for_the_player(session, 20s), 0);
  }
}

}  // namespace
}  // namespace plusone
