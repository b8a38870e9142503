#include "replay/journal.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "replay/recorder.hpp"

namespace plusone::replay {
namespace {

// A session and a tuning edit take about as much memory as this many orders.
constexpr std::size_t kWeightOfACopy = 250;
constexpr std::size_t kWeightOfAnEdit = 20;
// Hours of play, in tens of megabytes.
constexpr std::size_t kHeaviestJournal = 500'000;
constexpr std::size_t kHeaviestStretch = kHeaviestJournal / 4;

}  // namespace

void Journal::join(const Session& session) {
  const Duration position =
      kept_.empty() ? Duration::zero() : position_of(kept_.back().stretch.until);
  kept_.push_back({{session, position, {}, session.now()}, kWeightOfACopy});
  weight_ += kWeightOfACopy;
  while (weight_ > kHeaviestJournal) {
    weight_ -= kept_.front().weight;
    kept_.pop_front();
  }
}

void Journal::add(const TimedInput& input, const Session& session) {
  reach(input.at);
  Kept& last = kept_.back();
  if (breaks_the_clock(input.input) || last.weight > kHeaviestStretch) return join(session);
  last.stretch.inputs.add(input.at, input.input);
  const std::size_t weight = std::holds_alternative<Retune>(input.input) ? kWeightOfAnEdit : 1;
  last.weight += weight;
  weight_ += weight;
}

void Journal::reach(Instant now) {
  Instant& until = kept_.back().stretch.until;
  until = std::max(until, now);
}

const Stretch* Journal::stretch_at(Duration position) const {
  const auto after = std::ranges::upper_bound(
      kept_, position, {}, [](const Kept& kept) { return kept.stretch.position; });
  return after == kept_.begin() ? nullptr : &std::prev(after)->stretch;
}

Duration record_part(const Stretch& stretch, Duration from, Duration to,
                     const std::filesystem::path& file) {
  Session session = stretch.start;
  const Instant begin = std::clamp(stretch.clock_at(from), session.now(), stretch.until);
  const Instant end = std::clamp(stretch.clock_at(to), begin, stretch.until);
  Events events;
  InputLog::Cursor next = stretch.inputs.begin();
  for (; next != stretch.inputs.end() && (*next).at < begin; ++next) {
    session.advance_to((*next).at, events);
    session.apply((*next).input, events);
    events.clear();
  }
  if (begin > session.now()) session.advance_to(begin, events);
  events.clear();

  if (!session.can_lead_in())
    throw Error("this match is too long to show its misses; reset it, and later ones will show");
  Recorder recorder(file, session);
  for (; next != stretch.inputs.end() && (*next).at <= end; ++next) {
    const TimedInput timed = *next;
    session.advance_to(timed.at, events);
    recorder.add(std::exchange(events, {}));
    recorder.add(timed);
    session.apply(timed.input, events);
  }
  session.advance_to(end, events);
  recorder.add(events);
  recorder.finish(end);
  recorder.flush();
  if (const auto failure = recorder.failure()) throw Error(*failure);
  return stretch.position_of(begin);
}

}  // namespace plusone::replay
