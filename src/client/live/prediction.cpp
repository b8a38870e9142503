#include "client/live/prediction.hpp"

#include <algorithm>
#include <utility>

namespace plusone::client {
namespace {

// A press in between can shift the dice of a blow. It is still the same blow, and must not sound
// twice. One that has become a block, or a verdict that has changed, is something new.
bool same_to_the_eye(const Event& a, const Event& b) {
  if (a.at != b.at || a.what.index() != b.what.index()) return false;
  if (const auto* hit = a.as<Hit>()) {
    const Hit& other = *b.as<Hit>();
    return hit->by == other.by && hit->target == other.target && hit->outcome == other.outcome;
  }
  if (const Attempt* settled = attempt_settled_by(a)) {
    const Attempt& other = *attempt_settled_by(b);
    return settled->by == other.by && settled->id == other.id && settled->verdict == other.verdict;
  }
  if (const auto* vitals = a.as<VitalsChanged>()) {
    const VitalsChanged& other = *b.as<VitalsChanged>();
    return vitals->who == other.who && vitals->cause == other.cause;
  }
  return a == b;
}

// Removes one event like this, and returns whether there was one.
bool strike_off(Events& events, const Event& event) {
  const auto found = std::ranges::find_if(
      events, [&event](const Event& listed) { return same_to_the_eye(listed, event); });
  if (found == events.end()) return false;
  events.erase(found);
  return true;
}

}  // namespace

void Prediction::confirm(std::span<const Event> events) {
  for (const Event& event : events) {
    if (!strike_off(foreseen_, event)) news_.push_back(event);
  }
}

void Prediction::look(const Match& match, std::span<const HeldOrder> orders, Instant until) {
  std::erase_if(foreseen_, [&match](const Event& event) { return event.at < match.now(); });
  if (until <= match.now()) return;

  ahead_ = match;
  Events coming;
  for (const HeldOrder& held : orders) {
    if (held.due > until) break;
    ahead_.advance_to(held.due, coming);
    ahead_.give(held.order, coming);
  }
  ahead_.advance_to(until, coming);

  Events told = foreseen_;
  for (const Event& event : coming) {
    if (strike_off(told, event)) continue;
    foreseen_.push_back(event);
    news_.push_back(event);
  }
}

Events Prediction::take_news() {
  return std::exchange(news_, {});
}

}  // namespace plusone::client
