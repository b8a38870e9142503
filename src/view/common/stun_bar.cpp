#include "view/common/stun_bar.hpp"

#include "sim/timing/reachable.hpp"

namespace plusone::view {

bool chose_n_plus_two(const Tuning& tuning, const Attempt& attempt) {
  return attempt.n_plus_two && attempt.first_attack &&
         n_plus_two_window(tuning, tuning.weapons[attempt.weapon], attempt.stun, NPlusTwoHit::first)
             .contains(*attempt.first_attack);
}

StunBar stun_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now) {
  const auto share = [&](Duration time) {
    return static_cast<float>(to_seconds(time) / to_seconds(attempt.stun));
  };
  const auto span = [&](Window window) { return BarSpan{share(window.open), share(window.close)}; };
  const bool extended = settled && attempt.verdict == Verdict::extended && attempt.press;
  // An extension replaces the stun, so the bar stops at its press.
  const Duration elapsed = extended ? *attempt.press : now - attempt.began;
  const bool doubled = chose_n_plus_two(tuning, attempt);

  StunBar bar{.cursor = std::clamp(share(elapsed), 0.0F, 1.0F),
              .cue = attempt.cue,
              .critical = attempt.critical,
              .forfeit = doubled || (settled && !extended)};
  if (attempt.window) {
    bar.window = span(*attempt.window);
    bar.perfect =
        span(perfect_part(tuning, tuning.weapons[attempt.weapon], attempt.stun, *attempt.window));
    bar.window_width = attempt.window->width();
    bar.open = !settled && !doubled && attempt.window->contains(elapsed);
  }
  if (attempt.press) bar.ticks.push_back({share(*attempt.press), extended});
  if (extended) bar.error = *attempt.press - attempt.centre;
  if (!attempt.n_plus_two) return bar;

  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    const Window window =
        n_plus_two_part(tuning, tuning.weapons[attempt.weapon], attempt.stun, hit);
    const auto press = hit == NPlusTwoHit::first ? attempt.first_attack : attempt.second_attack;
    bar.n_plus_two.push_back(span(window));
    if (press) bar.ticks.push_back({share(*press), doubled && window.contains(*press)});
  }
  return bar;
}

StunBar without_windows(StunBar bar) {
  return {.cursor = bar.cursor, .ticks = std::move(bar.ticks), .critical = bar.critical};
}

std::optional<Attempt> live_attempt(const Fight& fight, const Fighter& fighter) {
  std::optional<Attempt> attempt = fighter.attempt;
  if (!attempt || !attempt->window || !fighter.charge) return attempt;
  const Proficiency proficiency{fighter.setup.ranks[fighter.charge->skill], attempt->mastery};
  attempt->window = n_plus_one_window(*fight.tuning, fight.tuning->weapons[attempt->weapon],
                                      attempt->stun, proficiency);
  if (attempt->window) attempt->cue = cue_for(*fight.tuning, *attempt->window);
  return attempt;
}

}  // namespace plusone::view
