#include "meta/training/window_drills.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "sim/ai/sparring.hpp"
#include "sim/match/dojo.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::training {
namespace {

constexpr int kWindowDrillTries = 10;
constexpr EnumArray<Medal, int> kWindowDrillMedals{{5, 8, 10}};

std::string keyed(const Tuning& tuning, Move move) {
  return fmt::format("{{{}}}", tuning.skills[move].name);
}

std::string opening_keys(const Tuning& tuning, const WindowSpec& spec, const FighterSetup& player) {
  std::string keys;
  for (const Move move : presses_that_open(tuning, spec, tuning.units[player.unit],
                                           tuning.weapons[player.weapon_in_hand(tuning)])) {
    keys += keyed(tuning, move);
  }
  return keys;
}

}  // namespace

std::string instruction_for(const Tuning& tuning, WindowId window) {
  return instruction_for(tuning, window, default_player(tuning));
}

std::string instruction_for(const Tuning& tuning, WindowId window, const FighterSetup& player) {
  const WindowSpec& spec = tuning.windows[window];
  const std::string key =
      keyed(tuning, key_for(tuning, spec, tuning.units[player.unit]).value_or(Move::attack));
  const char* blow = spec.is_against(BlowClass::light) ? "the blow" : "the big blow";
  if (spec.on == MoveFilter::finisher) blow = "the chain's last blow";
  switch (*spec.anchor) {
    case WindowAnchor::incoming: return fmt::format("Press {} just before {} lands.", key, blow);
    case WindowAnchor::hit_taken:
      return fmt::format("Take {}, then press {} in the window.", blow, key);
    case WindowAnchor::fall: return fmt::format("When you are down, press {} in the window.", key);
    case WindowAnchor::charged:
      return fmt::format("Charge with {}, then press {} in the window.",
                         opening_keys(tuning, spec, player), key);
    case WindowAnchor::own_hit: break;
  }
  return fmt::format("{}, then {} in {}.", opening_keys(tuning, spec, player), key,
                     window == kNPlusTwoWindow ? "each of the two windows" : "the window");
}

std::vector<Drill> window_drills(const SharedTuning& tuning) {
  std::vector<Drill> drills;
  for (const WindowId id : windows_of_player(*tuning, default_player(*tuning).unit)) {
    if (!is_declared(id)) continue;
    const WindowSpec& spec = tuning->windows[id];
    Drill drill;
    // No drill file can have this name.
    drill.id = "window/" + spec.name;
    drill.title = spec.title == spec.name ? capitalised(spaced(spec.name)) : spec.title;
    drill.about = drill.instruction = instruction_for(*tuning, id);
    drill.goal = {.feat = Feat::window, .window = id};
    drill.tuning = tuning;
    drill.stages = {dojo_setup(*tuning, {.window = id}, Setup{}.seed)};
    drill.limits.tries = kWindowDrillTries;
    drill.medals = kWindowDrillMedals;
    drills.insert(drills.begin(), std::move(drill));
  }
  return drills;
}

}  // namespace plusone::training
