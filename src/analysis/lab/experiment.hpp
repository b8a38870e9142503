// What the lab plays, before any values are compared.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "meta/adventure/gear.hpp"
#include "sim/match/setup.hpp"

namespace plusone::lab {

// A drill is one attempt on the dummy. In the others the bot plays the whole fight.
enum class Activity : std::uint8_t { drill, n_plus_two_drill, duel, adventure };
constexpr auto enum_names(Activity /*tag*/) {
  return name_list("drill", "n_plus_two_drill", "duel", "adventure");
}

constexpr bool is_drill(Activity activity) {
  return activity == Activity::drill || activity == Activity::n_plus_two_drill;
}

// How the bot differs from the setup's own or, where that has none, from the tuning's.
struct BotOverrides {
  std::optional<Duration> bias;
  std::optional<Duration> spread;
  std::optional<Duration> reaction;
  std::optional<BotStyle> style;
  // Takes the place of that bot, and the figures above are laid over it.
  std::optional<BotProfile> person;

  bool operator==(const BotOverrides&) const = default;
};

// The tunables that a setup's own bot, or an experiment's hands, would hide.
struct BotKey {
  std::string_view key;
  Duration BotProfile::*in_profile;
  std::optional<Duration> BotOverrides::*in_overrides;
};
inline constexpr std::array kBotKeys{
    BotKey{"bot.bias", &BotProfile::bias, &BotOverrides::bias},
    BotKey{"bot.spread", &BotProfile::spread, &BotOverrides::spread},
    BotKey{"bot.reaction", &BotProfile::reaction, &BotOverrides::reaction}};

struct Experiment {
  // Such as "Drill with a sword".
  std::string title;
  Activity activity = Activity::duel;
  SharedTuning tuning;
  // Armor, gnomes and places follow from the tuning, so each compared one gets a setup of its own.
  std::function<Setup(const Tuning&)> stage;
  BotOverrides hands;
  // A run that lasts this long is unfinished. Where empty, long enough for any fight that can end.
  std::optional<Duration> time_limit;
  // Gives the title for other values, where it names a weapon or a boss that they may replace.
  std::function<std::string(const Tuning&)> title_for;
  // The one that is drilled, or whose rate is given beside the others.
  WindowId window = kNPlusOneWindow;
};

// The player gets a skill to press, and a dummy that does what it takes to open the window.
Experiment drill_experiment(const SharedTuning& tuning, const FighterSetup& player,
                            WindowId window = kNPlusOneWindow);
// Any match: a duel, or an adventure if the setup has a journey.
Experiment match_experiment(std::string title, const SharedTuning& tuning, const Setup& setup);
Experiment adventure_experiment(const SharedTuning& tuning, const Loadout& loadout,
                                const Journey& journey);

// "pine_vale (short)", or the boss's name where it is fought alone.
std::string journey_text(const Tuning& tuning, const Journey& journey);

// An experiment under one tuning: all that a run needs but its seed.
struct RunSetup {
  Activity activity = Activity::duel;
  SharedTuning tuning;
  // Has the bot, unless the player has a tier of its own and no hands were given.
  Setup setup;
  Duration time_limit{};
  WindowId window = kNPlusOneWindow;
};

// `tuning` holds every entry of the experiment's, in the same place.
RunSetup case_of(const Experiment& experiment, const SharedTuning& tuning);

// Whether every enemy is a dummy, so that the fight cannot be won.
bool is_practice(const Tuning& tuning, const Setup& setup);

}  // namespace plusone::lab
