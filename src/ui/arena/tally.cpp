#include "ui/arena/tally.hpp"

#include <algorithm>

namespace plusone::ui {
namespace {

void count_hit(Tally& tally, const Hit& hit) {
  const bool landed = hit.outcome == Outcome::landed;
  if (hit.by == kPlayer && landed) {
    tally.dealt += hit.damage;
    tally.best_combo = std::max(tally.best_combo, hit.combo);
  }
  if (hit.target != kPlayer || hit.outcome == Outcome::immune) return;
  ++tally.faced;
  tally.avoided += landed ? 0 : 1;
  tally.taken += landed ? hit.damage : 0;
  tally.absorbed += landed ? hit.absorbed : 0;
}

void count_attempt(Tally& tally, const Attempt& attempt) {
  if (attempt.by != kPlayer || attempt.verdict == Verdict::no_press ||
      attempt.verdict == Verdict::no_window) {
    return;
  }
  ++tally.attempts;
  if (attempt.verdict == Verdict::extended || attempt.verdict == Verdict::n_plus_two) {
    ++tally.extensions;
    tally.perfect += attempt.perfect ? 1 : 0;
  }
}

}  // namespace

void Tally::add(const Event& event) {
  // The extension that ends a fight is settled just after it, at the same instant.
  if (ended && event.at > *ended) return;
  if (const auto* hit = event.as<Hit>()) count_hit(*this, *hit);
  if (const auto* settled = event.as<AttemptSettled>()) count_attempt(*this, settled->attempt);
  if (const auto* vitals = event.as<VitalsChanged>(); vitals && vitals->who == kPlayer) {
    taken += std::max(0, -vitals->hp);
  }
  if (event.as<FightEnded>()) ended = event.at;
}

}  // namespace plusone::ui
