#include "analysis/stats/answer_log.hpp"

#include <algorithm>

#include "sim/ai/tactics.hpp"

namespace plusone::analysis {
namespace {

constexpr std::chrono::seconds kLatestAnswer{2};

bool is_players_foe(FighterId who, std::span<const FighterSetup> fighters) {
  const auto index = static_cast<std::size_t>(who);
  return index >= fighters.size() || fighters[index].side != Side::player;
}

// A basic attack is no sign of anything: it is pressed all the time.
bool beats(Move skill, Move shown) {
  return skill != Move::attack && (skill == answer_to(shown, {.ranged = false}, false) ||
                                   skill == answer_to(shown, {.ranged = true}, false));
}

}  // namespace

void AnswerLog::add(const Event& event, std::span<const FighterSetup> fighters) {
  if (const auto* charged = event.as<Charged>()) {
    if (charged->change != ChargeChange::began) return;
    if (charged->who == kPlayer) answer(charged->skill, event.at);
    if (is_players_foe(charged->who, fighters)) show(charged->who, charged->skill, event.at);
  } else if (const auto* stance = event.as<StanceChanged>()) {
    if (is_players_foe(stance->who, fighters)) show(stance->who, stance->stance, event.at);
  } else if (const auto* began = event.as<MoveBegan>()) {
    if (began->by == kPlayer && began->technique == Technique::ordinary) {
      answer(began->move, event.at);
    }
  }
}

void AnswerLog::show(FighterId who, std::optional<Move> skill, Instant at) {
  std::erase_if(showings_, [&](const Showing& showing) {
    return showing.by == who || at - showing.since > kLatestAnswer;
  });
  if (skill) showings_.push_back({who, *skill, at});
}

void AnswerLog::answer(Move skill, Instant at) {
  const auto answered = std::ranges::find_if(showings_, [&](const Showing& showing) {
    return at - showing.since <= kLatestAnswer && beats(skill, showing.skill);
  });
  if (answered == showings_.end()) return;
  delays_.push_back(at - answered->since);
  showings_.erase(answered);
}

}  // namespace plusone::analysis
