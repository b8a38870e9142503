#include "analysis/stats/reenacted_fight.hpp"

#include "sim/combat/reenact.hpp"

namespace plusone::analysis {

void ReenactedFight::coast_to(Instant time) {
  plusone::coast_to(fight_, time);
}

void ReenactedFight::follow(const Input& input) {
  SharedTuning tuning = fight_.tuning;
  std::visit(Overloaded{[&](const Retune& retune) { tuning = retune.tuning; },
                        [&](const Refit& change) { refit(change); },
                        [&](const Reset& reset) {
                          fight_ = Fight(tuning, reset.setup.fighters, reset.setup.seed);
                        },
                        [&](const SaveState&) { saved_ = fight_; },
                        [&](const RestoreState&) {
                          if (saved_) fight_ = *saved_;
                        },
                        [](const auto&) {}},
             input);
  if (fight_.tuning != tuning) fight_.set_tuning(std::move(tuning));
}

void ReenactedFight::follow(const Event& event) {
  if (is_about_known_fighters(fight_, event)) follow_stun_lock(event);
  reenact(fight_, event);
}

void ReenactedFight::refit(const Refit& refit) {
  if (!fight_.has(refit.who)) return;
  FighterSetup& setup = fight_[refit.who].setup;
  const FighterSetup old = std::exchange(setup, refit.setup);
  setup.unit = old.unit;
  setup.side = old.side;
}

// No event says when a run of stuns began, and `stun.longest` counts from then.
void ReenactedFight::follow_stun_lock(const Event& event) {
  const auto begin_if_free = [&](FighterId who) {
    Stun& stun = fight_[who].stun;
    if (event.at > stun.span.ends) stun.locked_since = event.at;
  };
  if (const auto* hit = event.as<Hit>()) {
    begin_if_free(hit->target);
  } else if (const auto* changed = event.as<ConditionChanged>()) {
    begin_if_free(changed->who);
  } else if (const auto* settled = event.as<AttemptSettled>()) {
    const Attempt& attempt = settled->attempt;
    if (attempt.verdict == Verdict::extended) fight_[attempt.target].stun.locked_since = event.at;
  }
}

}  // namespace plusone::analysis
