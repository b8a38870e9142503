#include "sim/timing/judge.hpp"

namespace plusone {

PressTiming judge_press(Window window, Duration press) {
  if (press < window.open) return PressTiming::early;
  return press <= window.close ? PressTiming::inside : PressTiming::late;
}

Verdict verdict_without_press(const std::optional<Window>& window) {
  return window ? Verdict::no_press : Verdict::no_window;
}

Verdict judge_timing(const Tuning& tuning, Duration stun, Proficiency proficiency, Duration press) {
  const auto window = n_plus_one_window(tuning, stun, proficiency);
  if (!window) return Verdict::no_window;
  const PressTiming timing = judge_press(*window, press);
  if (timing == PressTiming::early) return Verdict::early;
  if (timing == PressTiming::inside) return Verdict::extended;
  return press <= stun + tuning.n_plus_one.late_grace ? Verdict::late : Verdict::no_press;
}

std::optional<Ruling> judge_skill(const Tuning& tuning, Duration stun, Proficiency proficiency,
                                  Duration press, std::optional<Verdict> obstacle) {
  const Verdict timing = judge_timing(tuning, stun, proficiency, press);
  if (timing == Verdict::extended) {
    return Ruling{obstacle.value_or(timing),
                  !obstacle && perfect_window(tuning, stun).contains(press)};
  }
  const bool mistimed = timing == Verdict::early || timing == Verdict::late;
  if (!mistimed || obstacle == Verdict::not_charged) return std::nullopt;
  return Ruling{timing};
}

PressTiming judge_stray_press(Duration press) {
  return press < Duration::zero() ? PressTiming::early : PressTiming::late;
}

std::optional<Verdict> judge_n_plus_two(const Tuning& tuning, Duration stun, NPlusTwoHit hit,
                                        Duration press, std::optional<Verdict> obstacle) {
  if (obstacle || !n_plus_two_window(tuning, stun, hit).contains(press)) return std::nullopt;
  return hit == NPlusTwoHit::first ? Verdict::n_plus_two_half : Verdict::n_plus_two;
}

}  // namespace plusone
