#include "meta/study/round_play.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/match/session.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone::study {
namespace {

// Bounds the events that pile up while a tester is away.
constexpr Duration kPartStride = std::chrono::seconds(30);
// A pause this shortly before an anchor has broken the player's rhythm too.
constexpr Duration kRhythmTime = std::chrono::seconds(1);

bool is_fought(const Study& study, std::size_t round) {
  return study.counts_fights && round > 0;
}

}  // namespace

PartStart part_start(const Study& study, const Result& result, std::size_t round,
                     std::size_t part) {
  const Condition& condition = study.conditions[result.rounds[round].condition];
  Setup setup = is_fought(study, round) ? condition.fight : condition.drill;
  // As many bits as survive a reader that takes numbers for doubles.
  constexpr unsigned kSpareBits = 11;
  setup.seed =
      TextHash().add(fmt::format("{} {} {} {}.", part, round, setup.seed, result.tester)).value() >>
      kSpareBits;
  if (is_fought(study, round)) setup.bot = result.bot;
  return {condition.tuning, std::move(setup)};
}

Match play_part(const PartStart& start, const Part& part, const PartListener& listener) {
  Session session(start.tuning, start.setup);
  Events events;
  const auto tell = [&] {
    std::ranges::for_each(events, std::cref(listener.observe));
    events.clear();
  };
  const auto advance_to = [&](Instant time) {
    do {
      session.advance_to(std::min(time, session.now() + kPartStride), events);
      tell();
    } while (session.now() < time);
  };
  for (const TimedInput& timed : part.inputs) {
    advance_to(timed.at);
    session.apply(timed.input, events);
    listener.applied(timed);
    tell();
  }
  advance_to(part.until);
  return session.match();
}

RoundTally::RoundTally(const Study& study, const Result& result, std::size_t round)
    : tuning_(study.conditions[result.rounds[round].condition].tuning),
      window_(study.conditions[result.rounds[round].condition].window),
      counts_fights_(is_fought(study, round)),
      needed_(static_cast<std::size_t>(round == 0 ? study.warm_up : study.count)) {}

void RoundTally::begin_part(std::size_t part) {
  part_ = part;
  last_pause_.reset();
}

void RoundTally::applied(const TimedInput& input) {
  if (std::holds_alternative<SetSpeed>(input.input)) last_pause_ = input.at;
}

void RoundTally::observe(const Event& event) {
  const Attempt* settled = attempt_settled_by(event);
  if (settled == nullptr || settled->by != kPlayer || is_complete()) return;
  if (settled->id != (is_declared(window_) ? window_ : kNPlusOneWindow)) return;
  CountedAttempt counted{*settled, settled->verdict == Verdict::extended, part_, event.at};
  if (window_ == kNPlusTwoWindow) {
    const std::vector<Attempt> parts = openings_in(*tuning_, *settled);
    const auto first = std::ranges::find(parts, kNPlusTwoWindow, &Attempt::id);
    counted.attempt = first != parts.end() ? *first : Attempt{.began = settled->began};
    counted.hit = settled->verdict == Verdict::n_plus_two;
  }
  if (was_in_view(counted.attempt) && (counted.attempt.press || !counts_fights_))
    attempts_.push_back(counted);
}

bool RoundTally::was_in_view(const Attempt& attempt) const {
  const Instant opens = attempt.began + attempt.window.value_or(Window{}).open;
  const bool leads = tuning_->windows[window_].anchor == WindowAnchor::incoming;
  if (leads && opens - mean_delay(tuning_->target) < kStart) return false;
  return !last_pause_ || *last_pause_ < std::min(opens, attempt.began) - kRhythmTime;
}

bool RoundTally::count_fight(const Match& match) {
  if (!counts_fights_ || is_complete()) return false;
  if (!match.over() && match.now() < kStart + kLongestFight) return false;
  fights_.push_back({match.fight().winner == Side::player, match.fight().player().hp});
  return true;
}

void RoundTally::play(const PartStart& start, const Part& part, std::size_t number) {
  begin_part(number);
  count_fight(play_part(start, part,
                        {[this](const TimedInput& input) { applied(input); },
                         [this](const Event& event) { observe(event); }}));
}

RoundTally play_round(const Study& study, const Result& result, std::size_t round) {
  RoundTally tally(study, result, round);
  const std::vector<Part>& parts = result.rounds[round].parts;
  for (std::size_t part = 0; part < parts.size(); ++part)
    tally.play(part_start(study, result, round, part), parts[part], part);
  return tally;
}

}  // namespace plusone::study
