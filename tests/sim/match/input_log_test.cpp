#include "sim/match/input_log.hpp"

#include <gtest/gtest.h>

namespace plusone {
namespace {

// Every seventh is not an order, and each tells its place by its time.
void add_numbered(InputLog& log, int from, int to) {
  for (int place = from; place < to; ++place) {
    const Instant at = kStart + Duration(place);
    log.add(at, place % 7 == 0 ? Input(SetSpeed{1.0 * place}) : Order{.command = Press{}});
  }
}

void expect_numbered(const InputLog& log, int count) {
  int place = 0;
  for (const TimedInput& timed : log) {
    EXPECT_EQ(timed.at, kStart + Duration(place));
    const auto* change = std::get_if<SetSpeed>(&timed.input);
    EXPECT_EQ(change ? change->speed : -1, place % 7 == 0 ? place : -1);
    ++place;
  }
  EXPECT_EQ(place, count);
  EXPECT_EQ(log.size(), count);
}

TEST(InputLog, KeepsTheOrderAcrossPagesAndACopyStaysAsItWas) {
  for (const int split : {0, 1, 127, 128, 129, 256, 400}) {
    InputLog first;
    add_numbered(first, 0, split);
    InputLog rest;
    add_numbered(rest, split, 400);
    InputLog whole = first;
    whole.append(rest);
    expect_numbered(whole, 400);
    expect_numbered(first, split);
  }
}

}  // namespace
}  // namespace plusone
