// Lessons and drills, as their files describe them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/match/input.hpp"

namespace plusone::training {

// What the player is asked to do.
enum class Feat : std::uint8_t {
  chain,
  watch,
  skill,
  extension,
  combo,
  stance,
  n_plus_two,
  window,
  breather,
  swap,
  reading,
  opening,
  win
};
constexpr auto enum_names(Feat /*tag*/) {
  return name_list("chain", "watch", "skill", "extension", "combo", "stance", "n_plus_two",
                   "window", "breather", "swap", "reading", "opening", "win");
}

struct Goal {
  Feat feat = Feat::extension;
  // Where empty, any skill that suits the feat will do.
  std::optional<Move> skill;
  // For Feat::combo: the extension must be this hit of its combo, or a later one.
  int hits = 0;
  // A declared one for Feat::window.
  WindowId window = kNPlusOneWindow;
};

// What a lesson and a drill have in common. Texts may name keys: see keyed_text.hpp.
struct Exercise {
  // Its progress is kept under this name.
  std::string id;
  std::string title;
  std::string instruction;
  std::string about;
  Goal goal;
  SharedTuning tuning;
  // Never empty, and all have the same units. Each success moves on to the next, and round again.
  std::vector<Setup> stages;

  // Whether its first foe would strike a player who did nothing.
  bool foe_strikes() const;
  const Setup& stage_after(int successes) const;
  // The refits that bring the stage after this many successes; none if there is only one.
  std::vector<Input> refits_after(int successes) const;
};

struct Lesson : Exercise {
  int count = 1;
  // The speed while the stun bar runs.
  double slow_motion = 1;
  // After this many misses in a row the bar slows by `easing`, until the next success.
  int patience = 3;
  double easing = 0.6;
  std::string praise;
};

enum class Scoring : std::uint8_t { landed, points, narrowest, combo };
constexpr auto enum_names(Scoring /*tag*/) {
  return name_list("landed", "points", "narrowest", "combo");
}

enum class Medal : std::uint8_t { bronze, silver, gold };
constexpr auto enum_names(Medal /*tag*/) {
  return name_list("bronze", "silver", "gold");
}

// What Scoring::points gives for the window's very centre. Its edges give none.
inline constexpr int kCentrePoints = 100;

// A run ends at the first of these that it reaches. At least one is set.
struct Limits {
  std::optional<int> tries;
  std::optional<int> lives;
  std::optional<Duration> time;
};

struct Drill : Exercise {
  Limits limits;
  Scoring scoring = Scoring::landed;
  EnumArray<Medal, int> medals;
  // No bar, no sound and no figure tells where the window is.
  bool hides_window = false;
  // Each success leaves this share of the window's width, about the same centre.
  double narrows = 1;

  bool is_better(int score, int other) const;
  std::optional<Medal> medal_for(std::optional<int> score) const;
  // All that makes it hard or easy, as a line of text. A best counts only under the terms that it
  // was set under, so an edit to the drill or to the content neither earns nor destroys one.
  std::string terms() const;
};

// The stun that the finisher of the first fighter of `stage` gives its first foe.
Duration finisher_stun(const SharedTuning& tuning, const Setup& stage);

}  // namespace plusone::training
