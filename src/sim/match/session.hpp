#pragma once

#include <optional>

#include "sim/match/history.hpp"
#include "sim/match/match.hpp"

namespace plusone {

// What brings a new session to the state of a running one, its saved state included: start from
// `tuning` and `setup`, advance to each input and apply it, then advance to `until`.
struct LeadIn {
  SharedTuning tuning;
  Setup setup;
  InputLog inputs;
  Instant until;
  Lag lag;
};

// A session at the game: one match after another, with a saved state. It is a copyable value.
class Session {
 public:
  Session(const SharedTuning& tuning, const Setup& setup);
  explicit Session(const LeadIn& lead_in);

  const Match& match() const { return current_.match; }
  const Fight& fight() const { return match().fight(); }
  const SharedTuning& tuning() const { return fight().tuning; }
  // What the current match started from.
  const Setup& setup() const { return current_.history.setup(); }
  Instant now() const { return match().now(); }
  double speed() const { return speed_; }
  const Lag& lag() const { return lag_; }
  bool has_saved_state() const { return saved_.has_value(); }

  void advance_to(Instant time, Events& events) { current_.match.advance_to(time, events); }
  // As advance_to, but the clock stops at the moment that one side is dead.
  void play_until(Instant time, Events& events) { current_.match.play_until(time, events); }

  // Applies the input at now(), so advance to its time first.
  void apply(const Input& input, Events& events);

  // False once a match has outgrown its History.
  bool can_lead_in() const { return current_.history.is_whole(); }
  bool can_lead_in_to_saved_state() const { return saved_ && saved_->history.is_whole(); }
  // Lets a recording begin in the middle of play, if it can.
  LeadIn lead_in() const;

 private:
  struct State {
    Match match;
    History history;
  };

  void restore(Events& events);

  State current_;
  std::optional<State> saved_;
  double speed_ = 1;
  Lag lag_;
};

}  // namespace plusone
