#pragma once

#include <span>

#include "sim/match/match.hpp"

namespace plusone::client {

// An order that waits for the fight's clock.
struct HeldOrder {
  Instant due;
  Order order;
};

// A copy of the match, played on to the time that the screen shows. Its events are news as soon as
// they are foreseen, and not again when a later copy or the match itself comes to them.
class Prediction {
 public:
  explicit Prediction(Match match) : ahead_(std::move(match)) {}

  // What has really happened. Whatever was not foreseen is news.
  void confirm(std::span<const Event> events);
  // Plays a new copy to `until`, with the orders that fall due, which are sorted by time.
  void look(const Match& match, std::span<const HeldOrder> orders, Instant until);
  // The match has jumped.
  void forget() { foreseen_.clear(); }

  // As of the last look that was ahead of the match.
  const Fight& fight() const { return ahead_.fight(); }
  Events take_news();

 private:
  Match ahead_;
  // Told, and yet to happen.
  Events foreseen_;
  Events news_;
};

}  // namespace plusone::client
