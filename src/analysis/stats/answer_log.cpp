#include "analysis/stats/answer_log.hpp"

#include <algorithm>

#include "sim/ai/tactics.hpp"

namespace plusone::analysis {
namespace {

constexpr std::chrono::seconds kLatestAnswer{2};

bool is_players_foe(FighterId who, const Fight& fight) {
  return !fight.has(who) || fight[who].side() != Side::player;
}

// A basic attack is no sign of anything: it is pressed all the time.
bool beats(const Fight& fight, Move skill, Move shown) {
  const auto answer = [&](bool ranged_foe) {
    return answer_to(*fight.tuning, fight.unit(fight.player()), shown, ranged_foe, false);
  };
  return skill != Move::attack && (skill == answer(false) || skill == answer(true));
}

}  // namespace

void AnswerLog::add(const Event& event, const Fight& fight) {
  if (const auto* charged = event.as<Charged>()) {
    if (charged->change != ChargeChange::began) return;
    if (charged->who == kPlayer) answer(fight, charged->skill, event.at);
    if (is_players_foe(charged->who, fight)) show(charged->who, charged->skill, event.at);
  } else if (const auto* stance = event.as<StanceChanged>()) {
    if (is_players_foe(stance->who, fight)) show(stance->who, stance->stance, event.at);
  } else if (const auto* began = event.as<MoveBegan>()) {
    if (began->by == kPlayer && began->technique == Technique::ordinary) {
      answer(fight, began->move, event.at);
    }
  }
}

void AnswerLog::show(FighterId who, std::optional<Move> skill, Instant at) {
  std::erase_if(showings_, [&](const Showing& showing) {
    return showing.by == who || at - showing.since > kLatestAnswer;
  });
  if (skill) showings_.push_back({who, *skill, at});
}

void AnswerLog::answer(const Fight& fight, Move skill, Instant at) {
  const auto answered = std::ranges::find_if(showings_, [&](const Showing& showing) {
    return at - showing.since <= kLatestAnswer && beats(fight, skill, showing.skill);
  });
  if (answered == showings_.end()) return;
  delays_.push_back(at - answered->since);
  showings_.erase(answered);
}

}  // namespace plusone::analysis
