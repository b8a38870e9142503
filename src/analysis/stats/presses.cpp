#include "analysis/stats/presses.hpp"

#include <algorithm>
#include <set>

#include "sim/ai/window_play.hpp"
#include "sim/timing/judge.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone::analysis {
namespace {

// The real times at which the game notes a press.
Window noted_span(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (attempt.id == kNPlusTwoWindow) return {Duration::zero(), attempt.stun};
  const Tuning& tuning = *record.tuning;
  const WindowSpec& spec = tuning.windows[attempt.id];
  const Window counted =
      is_declared(attempt.id)
          ? with_grace(*attempt.window, spec.grace)
          : Window{Duration::zero(), attempt.stun + tuning.n_plus_one.late_grace};
  Window span = presses_inside(tuning.target, counted).value_or(counted);
  if (spec.anchor != WindowAnchor::incoming) span.open = std::max(span.open, Duration::zero());
  return span;
}

void add_hand(std::vector<PlayedBy>& hands, PlayedBy hand) {
  if (std::ranges::count(hands, hand) == 0)
    hands.insert(std::ranges::upper_bound(hands, hand), hand);
}

bool is_on_a_dummy(const AttemptRecord& record) {
  if (!record.blow) return false;
  const auto& units = record.blow->tuning->units;
  return units[record.blow->target.unit].practice || units[record.blow->attacker.unit].practice;
}

// A player who is free to let a window go has lapsed only if they were practising it: on a dummy,
// and with a press before and after no more than this many openings without one.
constexpr std::size_t kLongestRunOfLapses = 3;

void add_session(const SessionStats& session, PersonsPresses& person) {
  // Those since the last press.
  std::optional<std::vector<TimedChance>> passed;
  for (const AttemptRecord& whole : session.records) {
    for (const AttemptRecord& record : openings_of(whole, person.window)) {
      std::optional<TimedChance> chance = chance_of(record);
      if (chance && chance->error && !record.at_full_speed()) ++person.other_speeds;
      if (!chance || !record.at_full_speed()) continue;
      chance->owed = session.every_opening_counts || is_on_a_dummy(record);
      if (!chance->error && !session.every_opening_counts) {
        if (passed && chance->owed) passed->push_back(*chance);
        continue;
      }
      if (passed && passed->size() <= kLongestRunOfLapses)
        std::ranges::copy(*passed, std::back_inserter(person.chances));
      passed.emplace();
      add_hand(person.hands, record.hand);
      person.chances.push_back(*chance);
    }
  }
}

PersonsPresses presses_at(std::span<const SessionStats> sessions, std::string_view window) {
  PersonsPresses person{.window = std::string(window)};
  for (const SessionStats& session : sessions) {
    add_session(session, person);
    std::ranges::copy(session.answer_delays, std::back_inserter(person.answer_delays));
  }
  return person;
}

}  // namespace

std::size_t PersonsPresses::count() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      chances, [](const TimedChance& chance) { return chance.error.has_value(); }));
}

void PersonsPresses::add(const PersonsPresses& more) {
  if (chances.empty()) window = more.window;
  std::ranges::copy(more.chances, std::back_inserter(chances));
  std::ranges::copy(more.answer_delays, std::back_inserter(answer_delays));
  for (const PlayedBy hand : more.hands) add_hand(hands, hand);
  other_speeds += more.other_speeds;
}

// The error is that of the key, from where the bot would aim on the same target platform. N+1 notes
// an uncharged skill only inside the window, and one from before the finisher only by luck, so they
// would bias a fit. A skill that follows a try at N+2 is a second thought.
std::optional<TimedChance> chance_of(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (!attempt.window || attempt.first_attack) return std::nullopt;
  if (!attempt.press && attempt.interrupted) return std::nullopt;
  if (attempt.press && attempt.id == kNPlusOneWindow &&
      (real_press(record) <= Duration::zero() || attempt.verdict == Verdict::not_charged)) {
    return std::nullopt;
  }
  const Duration aim = aim_at(record.tuning->target, *attempt.window, attempt.centre);
  const Window span = noted_span(record);
  return TimedChance{wait_before(*record.tuning, attempt, aim),
                     attempt.press ? std::optional(real_press(record) - aim) : std::nullopt,
                     Window{span.open - aim, span.close - aim}};
}

PersonsPresses presses_in(std::span<const SessionStats> sessions, std::string_view window) {
  PersonsPresses person = presses_at(sessions, window);
  if (person.count() >= kFewestToFit) return person;
  std::set<std::string_view> played;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) played.insert(record.window);
  }
  for (const std::string_view other : played) {
    PersonsPresses its = presses_at(sessions, other);
    if (its.count() > person.count()) person = std::move(its);
  }
  return person;
}

}  // namespace plusone::analysis
