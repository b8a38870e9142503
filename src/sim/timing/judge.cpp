#include "sim/timing/judge.hpp"

namespace plusone {

PressTiming judge_press(Window window, Duration press) {
  if (press < window.open) return PressTiming::early;
  return press <= window.close ? PressTiming::inside : PressTiming::late;
}

std::optional<Verdict> judge(Window window, Window counted, Duration press,
                             std::optional<Verdict> obstacle) {
  if (!counted.contains(press)) return std::nullopt;
  const PressTiming timing = judge_press(window, press);
  if (timing == PressTiming::inside) return obstacle.value_or(Verdict::extended);
  return timing == PressTiming::early ? Verdict::early : Verdict::late;
}

Window with_grace(Window window, Duration grace) {
  return {window.open - grace, window.close + grace};
}

std::optional<Verdict> judge_declared(const WindowSpec& spec, Window window, Duration press,
                                      bool held, std::optional<Verdict> obstacle) {
  const auto verdict = judge(window, with_grace(window, spec.grace), press, obstacle);
  const bool counts = !held || holds_fighter(*spec.anchor) || verdict == Verdict::late;
  return counts ? verdict : std::nullopt;
}

Verdict verdict_without_press(const std::optional<Window>& window) {
  return window ? Verdict::no_press : Verdict::no_window;
}

Verdict judge_timing(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                     Proficiency proficiency, Duration press) {
  const auto window = n_plus_one_window(tuning, weapon, stun, proficiency);
  if (!window) return Verdict::no_window;
  // Any press in the stun counts, and one that was kept from before it.
  const Window counted{Duration::min(), stun + tuning.n_plus_one.late_grace};
  return judge(*window, counted, press).value_or(Verdict::no_press);
}

std::optional<Ruling> judge_skill(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                                  Proficiency proficiency, Duration press,
                                  std::optional<Verdict> obstacle) {
  const Verdict timing = judge_timing(tuning, weapon, stun, proficiency, press);
  if (timing == Verdict::extended) {
    return Ruling{obstacle.value_or(timing),
                  !obstacle && perfect_window(tuning, weapon, stun).contains(press)};
  }
  const bool mistimed = timing == Verdict::early || timing == Verdict::late;
  if (!mistimed || obstacle == Verdict::not_charged) return std::nullopt;
  return Ruling{timing};
}

PressTiming judge_stray_press(Duration press) {
  return press < Duration::zero() ? PressTiming::early : PressTiming::late;
}

std::optional<Verdict> judge_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon,
                                        Duration stun, NPlusTwoHit hit, Duration press,
                                        std::optional<Verdict> obstacle) {
  const Window window = n_plus_two_window(tuning, weapon, stun, hit);
  if (judge(window, window, press, obstacle) != Verdict::extended) return std::nullopt;
  return hit == NPlusTwoHit::first ? Verdict::n_plus_two_half : Verdict::n_plus_two;
}

}  // namespace plusone
