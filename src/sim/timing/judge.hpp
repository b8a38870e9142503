// The judge: every verdict on a press is decided here. The fight, what-if, the statistics, the lab
// and the lessons all ask these functions, so they cannot disagree. Times count from the window's
// anchor, and a press's is its judged_time. An `obstacle` is what keeps the move from being made,
// such as a cooldown. That is a fact of the fight, which sim/combat looks up.
#pragma once

#include <optional>

#include "sim/timing/target_platform.hpp"

namespace plusone {

enum class PressTiming : std::uint8_t { early, inside, late };

PressTiming judge_press(Window window, Duration press);

// The verdict on a press for any window: early, late, the obstacle, or `extended` for a hit. Empty
// for one outside `counted`, the span in which a press settles the opening.
std::optional<Verdict> judge(Window window, Window counted, Duration press,
                             std::optional<Verdict> obstacle = {});

// That span, for a declared window.
Window with_grace(Window window, Duration grace);

// A declared window. `held` is a fighter who is stunned or down as it presses.
std::optional<Verdict> judge_declared(const WindowSpec& spec, Window window, Duration press,
                                      bool held, std::optional<Verdict> obstacle);

// What stands until a press is judged.
Verdict verdict_without_press(const std::optional<Window>& window);

// A press that was buffered before the finisher landed is never moved into the window.
inline constexpr Verdict kVerdictOnBufferedPress = Verdict::early;

// What timing alone says of a usable skill's press: extended, early, late, no_window, or no_press
// when it comes too long after the stun to count.
Verdict judge_timing(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                     Proficiency proficiency, Duration press);

struct Ruling {
  Verdict verdict{};
  bool perfect{};
};

// N+1. Empty for a press that the attempt takes no note of: without a window, beyond the grace, or
// of an uncharged skill outside the window, which only starts its charge.
std::optional<Ruling> judge_skill(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                                  Proficiency proficiency, Duration press,
                                  std::optional<Verdict> obstacle);

// For a drill, in which even a press that the attempt took no note of is a miss.
PressTiming judge_stray_press(Duration press);

// N+2: the verdict that an attack press earns the attempt, or none if it misses.
std::optional<Verdict> judge_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon,
                                        Duration stun, NPlusTwoHit hit, Duration press,
                                        std::optional<Verdict> obstacle = {});

}  // namespace plusone
