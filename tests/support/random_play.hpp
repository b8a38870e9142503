// Seeded fights with random commands, for property tests.
#pragma once

#include <vector>

#include "sim/match/session.hpp"

namespace plusone::test {

struct RandomPlay {
  SharedTuning tuning;
  Setup setup;
  // Orders for any fighter, in order of time.
  std::vector<TimedInput> inputs;
  Instant end;
};

// `designed` adds skills of random parts, and windows of random anchors and rewards.
enum class Content : std::uint8_t { shipped, designed };

// Two to five fighters of any unit, weapon and tier, or now and then an adventure.
RandomPlay random_play(std::uint64_t seed, Duration length, Content content = Content::shipped);

// Plays it in slices of up to `longest_slice`, and calls `look` after each.
template <class Look>
Session play_sliced(const RandomPlay& play, Duration longest_slice, Events& events, Look look) {
  Session session(play.tuning, play.setup);
  Random slicer(play.setup.seed, static_cast<std::uint64_t>(longest_slice.count()));
  const auto advance = [&](Instant time) {
    while (session.now() < time) {
      const Duration slice = scaled(longest_slice, slicer.between(0.01, 1));
      session.advance_to(std::min(time, session.now() + slice), events);
      look(session.fight());
    }
  };
  for (const TimedInput& timed : play.inputs) {
    advance(timed.at);
    session.apply(timed.input, events);
  }
  advance(play.end);
  return session;
}

inline Session play_whole(const RandomPlay& play, Events& events) {
  return play_sliced(play, std::chrono::hours(1), events, [](const Fight& /*fight*/) {});
}

// Calls `visit(time, what)` for each event of one kind.
template <class Kind, class Visit>
void for_each(const Events& events, Visit visit) {
  for (const Event& event : events) {
    if (const Kind* what = event.as<Kind>()) visit(event.at, *what);
  }
}

}  // namespace plusone::test
