// What one tester did in a study. It holds no verdict: those come from playing it again.
#pragma once

#include "meta/study/study.hpp"
#include "sim/match/input_log.hpp"

namespace plusone::study {

// One match: a fight, or the stretch of a drill until it was done or the page was closed.
struct Part {
  InputLog inputs;
  Instant until;
};

struct Round {
  std::size_t condition{};
  std::vector<Part> parts;
  // To the questions so far.
  std::vector<int> answers;
};

// What is known of how well the tester's machine kept time.
struct Machine {
  bool in_browser = false;
  // While rounds were played.
  std::int64_t frames = 0;
  Duration played{};
  // Set if its clock moves in coarse steps.
  std::optional<Duration> clock_step;
  // From the calibration, if there was one.
  Lag lag;
  int focus_losses = 0;
  int reloads = 0;

  std::optional<double> frames_per_second() const;
};

struct Result {
  // Drawn at random. It tells one tester's file from another's, and decides the dice.
  std::uint64_t tester{};
  // Empty unless the tester has typed one.
  std::string name;
  std::optional<BotProfile> bot;
  Machine machine;
  // The first is the warm-up, so a round's place is its number.
  std::vector<Round> rounds;

  // The first digits of `tester`.
  std::string short_id() const;
  // Such as "Sam (3fa81c07)", "tester 3fa81c07" or "bot 3fa81c07".
  std::string label() const;
};

// With no round played. The warm-up is under the condition that comes first, so that practice
// favours none of them.
Result new_result(const Study& study, std::uint64_t tester, std::uint64_t tester_number);

}  // namespace plusone::study
