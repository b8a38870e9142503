#include "analysis/stats/misses.hpp"

#include <algorithm>

#include "wording/names.hpp"

namespace plusone::analysis {
namespace {

bool is_a_miss(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  return (attempt.verdict == Verdict::early || attempt.verdict == Verdict::late) && attempt.press &&
         attempt.window && record.position && record.speed;
}

Miss miss_of(const AttemptRecord& record, const SessionStats& session) {
  const Tuning& tuning = *record.tuning;
  return {.recording = session.name,
          .is_live = session.is_live,
          .window = record.window,
          .move = tuning.skills[record.attempt.skill.value_or(Move::attack)].name,
          .title = window_title(tuning, record.attempt.id),
          .weapon = record.weapon,
          .attempt = record.attempt,
          .position = *record.position,
          .speed = *record.speed};
}

// Of two that are equally bad, the earlier stays ahead.
void rank_among(std::vector<Miss>& worst, Miss miss) {
  const auto badness = [](const Miss& each) { return std::chrono::abs(each.by()); };
  const auto place = std::ranges::upper_bound(worst, badness(miss), std::greater{}, badness);
  worst.insert(place, std::move(miss));
  if (worst.size() > kMostMisses) worst.pop_back();
}

}  // namespace

Duration Miss::by() const {
  const Window& edges = *attempt.window;
  return *attempt.press - (attempt.verdict == Verdict::early ? edges.open : edges.close);
}

Duration Miss::pressed_at() const {
  return std::max(Duration::zero(), position + *attempt.press);
}

Duration Miss::replay_from() const {
  // Long enough for the chain before a finisher, and for a foe's wind-up.
  constexpr std::chrono::milliseconds kRunUp{1500};
  const Duration first = std::min({Duration::zero(), attempt.window->open, *attempt.press});
  return std::max<Duration>(
      Duration::zero(), std::chrono::floor<std::chrono::milliseconds>(position + first - kRunUp));
}

std::vector<Miss> worst_misses(std::span<const AttemptRecord> openings,
                               std::span<const SessionStats> sessions) {
  std::vector<Miss> worst;
  for (const AttemptRecord& opening : openings) {
    if (is_a_miss(opening)) rank_among(worst, miss_of(opening, sessions[opening.recording]));
  }
  return worst;
}

std::vector<Miss> worst_misses(std::span<const SessionStats> sessions) {
  std::vector<Miss> worst;
  for (const SessionStats& session : sessions) {
    for (const AttemptRecord& record : session.records) {
      if (is_a_miss(record)) rank_among(worst, miss_of(record, session));
      const std::string& n_plus_two = record.tuning->windows[kNPlusTwoWindow].name;
      for (const AttemptRecord& part : openings_of(record, n_plus_two)) {
        if (is_a_miss(part)) rank_among(worst, miss_of(part, session));
      }
    }
  }
  return worst;
}

}  // namespace plusone::analysis
