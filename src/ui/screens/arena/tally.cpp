#include "ui/screens/arena/tally.hpp"

#include <algorithm>

namespace plusone::ui {
namespace {

// Returns the HP that the change takes away.
int follow_hp(Tally& tally, const Fight& fight, FighterId who, int change) {
  const Fighter& fighter = fight[who];
  if (fight.unit(fighter).practice || fighter.setup.assists.revives) return std::max(0, -change);
  const int most = fight.max_hp(fighter);
  int& hp = tally.hp.try_emplace(who, fighter.setup.hp.value_or(most)).first->second;
  const int lost = std::clamp(-change, 0, hp);
  hp = std::clamp(hp + change, 0, most);
  return lost;
}

void count_hit(Tally& tally, const Hit& hit, const Fight& fight) {
  const bool landed = hit.outcome == Outcome::landed;
  const int lost = landed ? follow_hp(tally, fight, hit.target, -hit.damage) : 0;
  if (hit.by == kPlayer && landed) {
    tally.dealt += lost;
    tally.best_combo = std::max(tally.best_combo, hit.combo);
  }
  if (hit.target != kPlayer || hit.outcome == Outcome::immune) return;
  ++tally.faced;
  tally.avoided += landed ? 0 : 1;
  tally.taken += lost;
  tally.absorbed += landed ? hit.absorbed : 0;
}

void count_attempt(Tally& tally, const Attempt& attempt) {
  if (attempt.by != kPlayer || attempt.verdict == Verdict::no_press ||
      attempt.verdict == Verdict::no_window) {
    return;
  }
  ++tally.attempts;
  if (is_success(attempt.verdict)) {
    ++tally.extensions;
    tally.perfect += attempt.perfect ? 1 : 0;
  }
}

}  // namespace

void Tally::add(const Event& event, const Fight& fight) {
  // The extension that ends a fight is settled just after it, at the same instant.
  if (ended && event.at > *ended) return;
  if (const auto* hit = event.as<Hit>()) count_hit(*this, *hit, fight);
  if (const auto* settled = event.as<AttemptSettled>()) count_attempt(*this, settled->attempt);
  if (const auto* vitals = event.as<VitalsChanged>()) {
    const int lost = follow_hp(*this, fight, vitals->who, vitals->hp);
    if (vitals->who == kPlayer) taken += lost;
  }
  if (event.as<FightEnded>()) ended = event.at;
}

}  // namespace plusone::ui
